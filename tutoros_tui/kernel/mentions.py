"""Finds the maths in a piece of prose, whether it is written in digits or in words."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from tutoros_tui.locales import per_language
from tutoros_tui.maths.questions.prose import BLANK, as_prose_and_maths, without_hyphens
from tutoros_tui.maths.syntax import spelt_out, tree
from tutoros_tui.maths.syntax.amounts import with_units
from tutoros_tui.maths.syntax.conventions import neighbours
from tutoros_tui.maths.syntax.numbers import numbers_in
from tutoros_tui.maths.syntax.operators import Role
from tutoros_tui.maths.syntax.reader import as_maths, parse
from tutoros_tui.maths.syntax.respelling import as_typed
from tutoros_tui.maths.syntax.tokens import JOINS, NUMERALS, Commas, Token, tokens_in
from tutoros_tui.maths.verdict import Refusal
from tutoros_tui.words import words

# Every line of the working is looked at again on every turn.
_TEXTS_REMEMBERED = 512
_SIGNS = (*spelt_out.SIGNS, spelt_out.RELATIONS, ("kernel/guard", "signs"))
_PROSE = (Role.WORD, Role.STOP, Role.COMMA, Role.UNKNOWN, Role.UNIT)


class Mention(NamedTuple):
    node: tree.Node
    before: str
    typed: str
    after: str


@per_language(_TEXTS_REMEMBERED)
def in_symbols(text: str) -> str:
    """`x is minus five` as `x = − 5`."""
    tokens = _tokens(text)
    return as_typed(text).with_tokens(tokens, spelt_out.with_signs(_with_numbers(tokens), _SIGNS)).text


@per_language(_TEXTS_REMEMBERED)
def numbers_said(text: str) -> frozenset[Fraction]:
    """In digits or in words. The word that names a fraction's parts, as in `3 tenths`, is not counted."""
    tokens = _tokens(text)
    spelt = {token.start for token in tokens if token.role is Role.WORD}
    said = (token.text for token in _with_numbers(tokens) if token.role is Role.NUMBER and token.start in spelt)
    return frozenset(numbers_in(" ".join((text, *said))))


@per_language(_TEXTS_REMEMBERED)
def maths_in(text: str) -> tuple[Mention, ...]:
    """Each stretch of maths that can be read, with the prose round it."""
    return tuple(_mentions(text))


def _mentions(text: str) -> Iterator[Mention]:
    for run in as_prose_and_maths(without_hyphens(with_units(text, _tokens(text), spaced=True, glued=False))):
        while run and run[0].role is Role.RELATION:
            run = run[1:]
        while run and run[-1].role in JOINS:
            run = run[:-1]
        if not run or (len(run) == 1 and run[0].role in _PROSE) or any(token.text == BLANK for token in run):
            continue
        try:
            node = parse(as_maths(run))
        except Refusal:
            continue
        start, end = run[0].start, run[-1].end
        yield Mention(node, text[:start], text[start:end], text[end:])


def _tokens(text: str) -> list[Token]:
    return [
        token._replace(role=Role.STOP, text=".") if _is_only_prose(before, token, after) else token
        for before, token, after in neighbours(tokens_in(text, Commas.THOUSANDS))
    ]


def _is_only_prose(before: Token, token: Token, after: Token) -> bool:
    """The colon of `Step 1: 3x = 6`, the a of `a true line`, and the one of `this one`."""
    said = words("kernel/guard")
    if token.role is Role.COLON:
        return before.touches(token) and not token.touches(after)
    if token.role is Role.LETTER:
        is_a_word = token.text in words("maths/questions")["letter_words"].split() and after.role is Role.WORD
        return is_a_word and before.role not in JOINS and not before.touches(token) and after.text not in said["verbs"]
    if token.text.lower() == said["one"]:
        return before.text.lower() in said["before_one"] or after.text.lower() in said["after_one"]
    return False


def _with_numbers(tokens: Sequence[Token]) -> list[Token]:
    """With `two point five` as one number."""
    found: list[Token] = []
    for token in spelt_out.with_numbers(tokens):
        has_a_point = len(found) > 1 and found[-1].text.lower() == words("kernel/guard")["point"]
        if has_a_point and found[-2].role in NUMERALS and (found[-2].text + token.text).isdecimal():
            found[-2:] = [found[-2]._replace(text=f"{found[-2].text}.{token.text}", end=token.end)]
        else:
            found.append(token)
    return found
