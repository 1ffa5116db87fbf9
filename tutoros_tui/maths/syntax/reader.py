"""Reads a line as people type it. A tree's spans point into what was typed."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from tutoros_tui.locales import per_language
from tutoros_tui.maths import limits
from tutoros_tui.maths.syntax import conventions
from tutoros_tui.maths.syntax.grammar import OutOfPlace, Parser
from tutoros_tui.maths.syntax.operators import Role
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.tokens import EDGE, JOINS, NUMERALS, Commas, Token, tokens_in
from tutoros_tui.maths.syntax.tree import Node, children
from tutoros_tui.maths.verdict import Unreadable
from tutoros_tui.words import words

LONGEST_PRODUCT = 3
"""More letters in a row are a word."""
_HARMLESS = JOINS | {Role.LETTER}
_TRAILING = (Role.STOP, Role.COMMA)
_NOT_MATHS = (Role.UNKNOWN, Role.STOP, Role.BLANK)
_TWO_WAY_MARK = re.compile(r"[,\\]|/(?! *[0-9.]+(?: *[-−+=×÷]|$))|[^ -~−×÷²³]")
"""Text with none of these has only one reading. Nor does a slash over a number that ends its term give another."""


@per_language(32)
def read(text: str) -> Node:
    """The usual reading of a line. Raises Unreadable, naming the cause."""
    return parse(_maths_in(text))


def read_as_set(text: str) -> Node:
    """A problem has no line above it to say which reading is true, so it is read as textbooks mean it."""
    return parse_as_set(_maths_in(text))


def readings(text: str) -> Iterator[Node]:
    """The usual reading, then any other ordinary one: `1,250` as a decimal, `10u/9v` over 9v, `8 (3/7)` mixed."""
    yield read(text)
    if not _TWO_WAY_MARK.search(text):
        return
    usual = _maths_in(text)
    decimal = usual if text.isascii() and "," not in text else _maths_in(text, Commas.DECIMAL)
    # No one means 23 by 23,000.
    decimal = usual if any(token.text.endswith(".000") for token in decimal) else decimal
    for other in (decimal, conventions.with_long_slashes(usual), conventions.with_mixed_numbers(usual)):
        if other != usual:
            with suppress(Unreadable):
                yield parse(other)


def written_out(line: Node) -> str:
    """A line as the tutor prints it. Spaces and brackets are added, so a long one may now be past a limit."""
    text = show(line)
    if len(text) > limits.MAX_CHARACTERS or text.count("(") > limits.MAX_BRACKETS:
        read(text)
    return text


def parse_as_set(tokens: Sequence[Token]) -> Node:
    return parse(conventions.left_to_right(conventions.with_long_slashes(tokens, between_terms_only=True)))


def parse(tokens: Sequence[Token]) -> Node:
    _screen(tokens)
    try:
        node = Parser(tokens).line()
    except OutOfPlace as fault:
        raise _gap(tokens, fault.place) from None
    if len(tokens) > limits.MAX_NESTING:
        _limit_nesting(node)
    return node


def as_maths(tokens: Sequence[Token]) -> list[Token]:
    """With each word as the letters that it multiplies, and each sign in the role that it has where it stands."""
    roles = {token.role for token in tokens}
    tokens = conventions.with_times_signs(tokens)
    if Role.WORD in roles:
        tokens = [each for place in range(len(tokens)) for each in _letters(tokens, place)]
    if Role.PREFIX in roles:
        tokens = conventions.with_angles(tokens)
    if Role.FENCE in roles:
        tokens = conventions.with_fences_paired(tokens)
    return conventions.with_spaced_slashes(tokens) if Role.SLASH in roles else list(tokens)


def _maths_in(text: str, commas: Commas = Commas.USUAL) -> list[Token]:
    if len(text) > limits.MAX_CHARACTERS:
        raise Unreadable("too_long", limit=limits.MAX_CHARACTERS)
    tokens = tokens_in(text, commas)
    while tokens and tokens[-1].role in _TRAILING:
        tokens.pop()
    return as_maths(tokens)


def _letters(tokens: Sequence[Token], place: int) -> list[Token]:
    word = tokens[place]
    if word.role is not Role.WORD:
        return [word]
    is_a_name = word.text.lower() in words("maths/numbers")["functions"].split()
    if is_a_name or len(word.text) > LONGEST_PRODUCT or not word.text.isascii() or _reads_as_prose(tokens, place):
        key = "two_things" if word.text.lower() in words("maths/notes")["pair_words"] else "strange"
        raise Unreadable(key, word.span, text=word.text[:20])
    roles = (Role.LETTER if letter.isalpha() else Role.UNKNOWN for letter in word.text)
    return [Token(role, word.text[n], word.start + n, word.start + n + 1) for n, role in enumerate(roles)]


def _reads_as_prose(tokens: Sequence[Token], place: int) -> bool:
    """A short word that stands free, before a number, another word or a whole line: `is 5`, `so x = 5`, `Ans: 5`."""
    word, following = tokens[place], tokens[place + 1 : place + 3]
    if not following or (place and tokens[place - 1].touches(word)):
        return False
    roles = [token.role for token in following]
    if word.touches(following[0]):
        return not place and roles[0] is Role.COLON and word.text.istitle() and len(word.text) == LONGEST_PRODUCT
    is_a_word = roles[0] is Role.WORD and len(following[0].text) >= LONGEST_PRODUCT
    return roles[0] in NUMERALS or is_a_word or roles == [Role.LETTER, Role.RELATION]


def _screen(tokens: Sequence[Token]) -> None:
    """Refuses what the grammar would take but no one means, and brackets that do not pair."""
    if not tokens:
        raise Unreadable("empty")
    opened: list[Token] = []
    before = EDGE
    for token in tokens:
        if token.role in _HARMLESS:
            pass
        elif token.role in NUMERALS:
            if before.role not in JOINS:
                _screen_number(before, token)
        elif token.role is Role.OPEN:
            opened.append(token)
            if len(opened) > limits.MAX_BRACKETS:
                raise Unreadable("too_deep", limit=limits.MAX_BRACKETS)
        elif token.role is Role.CLOSE:
            if not opened:
                raise Unreadable("closed_bracket", token.span)
            opened.pop()
        elif token.role in _NOT_MATHS or (token.role is Role.COMMA and not opened):
            if before.role in NUMERALS and before.touches(token) and token.text in ".," and token is not tokens[-1]:
                _screen_number(before, tokens[tokens.index(token) + 1])
            raise Unreadable("strange", token.span, text=token.text if token.text.isprintable() else "\ufffd")
        before = token
    if opened:
        raise Unreadable("open_bracket", opened[-1].span)


def _screen_number(before: Token, number: Token) -> None:
    if before.role is Role.LETTER and before.text.isascii() and number.text[0].isdecimal():
        raise Unreadable("number_after_letter", (before.start, number.start + 1), letter=before.text)
    if before.role in NUMERALS and number.role in NUMERALS:
        raise Unreadable("side_by_side", (before.end - 1, number.start + 1))


def _gap(tokens: Sequence[Token], place: int) -> Unreadable:
    before, here = tokens[place - 1] if place else None, tokens[place] if place < len(tokens) else None
    if before and here and (before.role, here.role) == (Role.OPEN, Role.CLOSE):
        return Unreadable("empty_brackets", (before.start, here.end))
    if before and (before.role in JOINS or before.role is Role.PREFIX):
        return Unreadable("missing_after", before.span, text=before.text)
    opened = [token for token in tokens[:place] if token.role in (Role.OPEN, Role.FENCE)]
    if not here or (
        len(opened) > sum(token.role is Role.CLOSE for token in tokens[:place]) and here.role is Role.RELATION
    ):
        return Unreadable("open_bracket", (opened or tokens)[-1].span)
    return Unreadable("missing_before", here.span, text=here.text)


def _limit_nesting(node: Node) -> None:
    level = [node]
    for _ in range(limits.MAX_NESTING):
        level = [child for piece in level for child in children(piece)]
    if level:
        raise Unreadable("too_nested", limit=limits.MAX_NESTING)
