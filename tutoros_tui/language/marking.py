"""Sorts a message's tokens into maths, words and stops. A sign that is none of these stays in, as an unknown word."""

import re
from collections.abc import Iterator, Sequence

from tutoros_tui.language.patterns import grammar, listed, table
from tutoros_tui.language.spelling import is_product
from tutoros_tui.maths.syntax.conventions import neighbours
from tutoros_tui.maths.syntax.operators import Role
from tutoros_tui.maths.syntax.spelt_out import with_numbers
from tutoros_tui.maths.syntax.tokens import JOINS, NUMERALS, STARTS_AN_OPERAND, Token, tokens_in

_STOPS = frozenset(",;:.…!?&→")
# Quotation marks, and the signs of units, which quantities.py reads.
_PASSED_OVER = frozenset("'\"“”‘’`´#«»£$€°˚º")
_SIGNS = JOINS - {Role.COLON} | {Role.OPEN, Role.CLOSE, Role.PERCENT, Role.PREFIX, Role.SUPERSCRIPT}
_HYPHEN = re.compile(r"(?<=[a-zA-Z]{2})[-/](?=[a-zA-Z]{2})|(?<=[xy])-(?=[a-z]{4})")
_DASH = re.compile(r"(?<=[a-z]{3}) [-–—] (?=[a-z]{2})|\n|->")


def marked(text: str, letters: frozenset[str], spelt_out: bool = False) -> str:
    """Each run of maths stands between « and », and each stop is a comma. `spelt_out` takes number words as maths."""
    text = _HYPHEN.sub(" ", _DASH.sub(", ", text))
    tokens = tokens_in(text)
    tokens = _with_numbers(tokens) if spelt_out else tokens
    parts: list[str] = []
    run, end, ends_in_words = "", 0, False
    for token, is_maths in zip(tokens, _which_are_maths(text, tokens, letters), strict=True):
        typed = text[token.start : token.end]
        in_words = token.role in (Role.NUMBER, Role.SLASH) and (not typed or typed[-1].isalpha())
        # A number in words is a run by itself, until the rewrites in notation.toml join it to its neighbours.
        stands_apart = in_words and typed[:1].isalpha()
        if not is_maths or stands_apart or (ends_in_words and not in_words):
            parts.append(_as_run(run))
            run = ""
        if is_maths:
            run += text[end : token.start] + (token.text if in_words else typed)
        else:
            parts.append(_as_word(typed))
        end, ends_in_words = token.end, in_words
    return re.sub(",(?: ,)+", ",", " ".join(filter(None, (*parts, _as_run(run)))))


def _with_numbers(tokens: Sequence[Token]) -> list[Token]:
    """The last word of "that one" is no number."""
    shielded = [
        token._replace(role=Role.UNKNOWN)
        if listed("notation", "not_a_number").fullmatch(f"{before.text} {token.text}".lower())
        else token
        for before, token, _ in neighbours(tokens)
    ]
    return with_numbers(shielded)


def _which_are_maths(text: str, tokens: Sequence[Token], letters: frozenset[str]) -> Iterator[bool]:
    depth = 0
    for before, token, after in neighbours(tokens):
        depth += (token.role is Role.OPEN) - (token.role is Role.CLOSE)
        between_numbers = before.role in NUMERALS and (after.role in NUMERALS or after.text == "−")
        if token.role is Role.WORD:
            yield token.text.isascii() and is_product(text, token.span, letters)
        elif token.role is Role.LETTER:
            yield _is_a_letter(text, (before, token, after), letters)
        elif token.role is Role.COMMA:
            yield between_numbers and token.text == "," and (depth > 0 or before.end + 1 == after.start)
        elif token.role is Role.COLON:
            yield between_numbers and before.touches(token) == token.touches(after)
        elif token.role is Role.PREFIX and text[token.start].isalpha():
            yield after.role in STARTS_AN_OPERAND
        else:
            yield token.role not in (Role.STOP, Role.BLANK, Role.UNKNOWN) or token.text == "\\"


def _is_a_letter(text: str, tokens: tuple[Token, Token, Token], letters: frozenset[str]) -> bool:
    """Some letters are words too: a, i, u, y."""
    before, token, after = tokens
    if not (word := table("notation")["letter_words"].get(token.text.lower())):
        return True
    follows_a_sign = before.role in JOINS and before.role is not Role.COLON
    is_a_term = before.touches(token) and (before.role in NUMERALS or follows_a_sign)
    if is_a_term or (follows_a_sign and word != token.text.lower()):
        return True
    in_prose = grammar("word_next").match(text, token.end)
    in_prose = None if listed("notation", "after_a_letter").match(text, token.end + 1) else in_prose
    return not in_prose and (token.text in letters or not _SIGNS.isdisjoint((before.role, after.role)))


def _as_word(typed: str) -> str:
    if typed[:1] in _STOPS:
        return ","
    return "" if typed in _PASSED_OVER else str(table("notation")["letter_words"].get(typed.lower(), typed.lower()))


def _as_run(run: str) -> str:
    if not (run := run.strip()):
        return ""
    # Brackets and dashes are punctuation too.
    run = re.sub(r"^\) *| [-–—]$| *\($", "", run)
    run = re.sub(r"^\(([^()]*[=<>≤≥][^()]*)\)$|^\(([^()]*)$|^([^()]*)\)$", r"\1\2\3", run).strip()
    return f"«{run}»" if re.search(r"\w", run) else str(table("notation")["sign_words"].get(run, ","))
