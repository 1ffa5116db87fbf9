"""The one tokeniser. Every character but a space lands in a token, so nothing typed can be dropped unseen."""

import re
from collections.abc import Iterable, Iterator
from enum import StrEnum, auto
from functools import cache
from string import ascii_letters
from typing import NamedTuple

from tutoros_tui.maths.syntax import operators
from tutoros_tui.maths.syntax.operators import Role
from tutoros_tui.maths.syntax.span import Span
from tutoros_tui.maths.values.units import unit_spelt
from tutoros_tui.words import unaccented, words

NUMERALS = frozenset({Role.NUMBER, Role.RECURRING, Role.MIXED, Role.VULGAR})
ENDS_AN_OPERAND = NUMERALS | {Role.LETTER, Role.CLOSE, Role.END_FENCE, Role.SUPERSCRIPT, Role.PERCENT, Role.UNIT}
STARTS_AN_OPERAND = NUMERALS | {Role.LETTER, Role.OPEN, Role.FENCE, Role.PREFIX, Role.CURRENCY}
JOINS = frozenset({Role.SIGN, Role.SCALE, Role.SLASH, Role.CARET, Role.RELATION, Role.COLON})

_RAISED, _VULGAR, _GREEK = "⁰¹²³⁴-⁹", "¼-¾⅐-⅞", "α-ω"
_RAISED_POINT = "·"
"""It is times first, and a decimal point if that makes the line true."""
_ALPHA = rf"[^\W\d_{_RAISED}{_VULGAR}{_GREEK}ˆº]"
_POINT = re.compile(r"\D")
_LOOKALIKES = {ord(space): " " for space in "\t\r\n\u00a0\u2009\u200b\u202f\u3000\ufeff✓✔¿¡"} | {ord("х"): "x"}
_LOOKALIKES |= {wide: chr(wide - 0xFEE0) for wide in range(0xFF01, 0xFF5F)}


class Commas(StrEnum):
    """What a mark between digits does, where it can part thousands, stand for the point, or part a list."""

    USUAL = auto()
    DECIMAL = auto()
    THOUSANDS = auto()
    LIST = auto()


class Token(NamedTuple):
    role: Role
    text: str
    """In one spelling: an operator's printed sign, a number with a plain point, a unit's name, a word unaccented."""
    start: int
    end: int

    @property
    def span(self) -> Span:
        return self.start, self.end

    def touches(self, following: "Token") -> bool:
        return self.end == following.start


EDGE = Token(Role.STOP, "", -1, -1)
"""Stands before a line's first token and after its last."""


def tokens_in(text: str, commas: Commas = Commas.USUAL) -> list[Token]:
    plain = text if text.isascii() and text.isprintable() else text.translate(_LOOKALIKES)
    return with_small_words(_scanned(plain, commas))


def with_small_words(tokens: list[Token]) -> list[Token]:
    """In Spanish, the y of `12 y 18` is no letter, and the sin of `sin calculadora` is no sine."""
    said = words("maths/numbers")
    letters, functions = said["joining_letters"], said["functions_that_are_words"]
    for place, token in enumerate(tokens) if letters or functions else ():
        before, after = tokens[max(0, place - 2) : place], tokens[place + 1 : place + 3]
        if (token.text in letters and _joins(before, token, after)) or (
            token.text in functions and after and after[0].role is Role.WORD and after[0].text.islower()
        ):
            tokens[place] = token._replace(role=Role.WORD)
    return tokens


def _joins(before: list[Token], letter: Token, after: list[Token]) -> bool:
    """It has a space on each side, and maths or a unit beyond each space: `de $40 a $50`, `3 m a cm`."""
    if not (before and after) or before[-1].touches(letter) or letter.touches(after[0]):
        return False
    is_a_unit = before[0].role in NUMERALS and before[-1].role in (Role.WORD, Role.UNKNOWN)
    is_a_negative = after[0].text == "−" and after[0].touches(after[-1])
    goes_on = is_a_negative or after[0].role in STARTS_AN_OPERAND or bool(unit_spelt(after[0].text))
    return goes_on and (is_a_unit or before[-1].role in ENDS_AN_OPERAND)


def _scanned(text: str, commas: Commas) -> list[Token]:
    usual, tokens = _usual_tokens(), list[Token]()
    for found in _pattern(commas).finditer(text):
        if known := usual.get(found[0]):
            # Twice as fast as Token's own constructor
            tokens.append(tuple.__new__(Token, known + found.span()))
        else:
            tokens += _unusual(found)
    return tokens


def _unusual(found: re.Match[str]) -> Iterable[Token]:
    typed, kind, (start, end) = found[0], found.lastgroup or "", found.span()
    if kind == "decimal":
        return [Token(Role.NUMBER, typed if typed.isdigit() else _POINT.sub(".", typed).rstrip("."), start, end)]
    if kind == "grouped":
        return [Token(Role.NUMBER, _with_point(found["wholes"], found["places"]), start, end)]
    if kind == "operator":
        sign = operators.spelt(typed.replace(" ", ""))
        return [Token(sign.role, sign.sign, start, end) if sign else Token(Role.UNKNOWN, typed, start, end)]
    return _word(typed, start) if kind == "WORD" else [Token(Role[kind], typed, start, end)]


@cache
def _usual_tokens() -> dict[str, tuple[Role, str]]:
    """Signs, letters and small numbers make up most of any line, and mean the same in every language."""
    signs = operators.spellings(operators.CORE).items()
    usual = {typed: (operator.role, operator.sign) for typed, operator in signs if not typed.isalpha()}
    usual |= {letter: (Role.LETTER, letter) for letter in ascii_letters}
    return usual | {str(number): (Role.NUMBER, str(number)) for number in range(200)}


def _with_point(wholes: str, places: str | None) -> str:
    return re.sub(r"\D", "", wholes) + (f".{places}" if places else "")


def _word(typed: str, start: int) -> Iterator[Token]:
    """A function's name may follow letters with no space, as in `xsqrt(2)`."""
    end = start + len(typed)
    if constant := words("maths/numbers")["constants"].get(typed.lower()):
        yield Token(Role.LETTER, constant, start, end)
    elif operator := operators.spelt(typed):
        # A fence's name stands in front of what it holds: abs(−3).
        yield Token(Role.PREFIX if operator.role is Role.FENCE else operator.role, operator.sign, start, end)
    elif typed.endswith("sqrt"):
        yield from _scanned(" " * start + typed[:-4], Commas.USUAL)
        yield Token(Role.PREFIX, "√", end - 4, end)
    else:
        yield Token(Role.WORD, unaccented(typed), start, end)


@cache
def _pattern(commas: Commas) -> re.Pattern[str]:
    """Numbers reach the tokeniser in one notation, whatever the language: see regional.py."""
    points = {Commas.USUAL: [".", ","], Commas.DECIMAL: [".", ",", _RAISED_POINT]}.get(commas, ["."])
    groups = [" "] if commas is Commas.DECIMAL else [",", " "]
    point, group = _any_of(points), _any_of([] if commas is Commas.LIST else groups)
    long_signs = [typed for typed in operators.spellings(operators.CORE) if len(typed) > 1 and not typed.isalpha()]
    wholes = rf"[1-9][0-9]{{0,2}}(?:{group}[0-9]{{3}})+"
    price = rf"(?<=[£$€])[0-9]+{_RAISED_POINT}[0-9]{{2}}(?![0-9])"
    parts = {
        "LETTER": rf"[a-zA-Z](?!{_ALPHA}|['’]{_ALPHA})|[{_GREEK}]",
        "RECURRING": r"[0-9]*\.[0-9]+(?:\.\.+|…)",
        "MIXED": r"[0-9]+ +[0-9]+[/⁄][0-9]+(?![0-9]|\.[0-9])",
        "VULGAR": rf"(?:[0-9]+ ?)?[{_VULGAR}]",
        "grouped": rf"(?P<wholes>{wholes})(?![0-9])(?:\.(?P<places>[0-9]+))?",
        # A calculator's 6e5. With a small e and a sign it is algebra: 2e + 3.
        "NUMBER": r"[0-9]+(?:\.[0-9]+)?(?:e|E[-+]?)[0-9]{1,2}(?![0-9])",
        "decimal": rf"{price}|[0-9]+{point}[0-9]+|(?<!\w)\.[0-9]+|[0-9]+(?:\.(?= *[=<>≤≥)]))?",
        "SUPERSCRIPT": rf"⁻?[{_RAISED}]+",
        "WORD": rf"{_ALPHA}+(?:['’]{_ALPHA}+)?",
        "COMMA": "[,;]",
        "STOP": r"[.…]+|[?!]",
        "BLANK": "_{2,}|[□▢☐⬜]|(?<!\\w)_(?!\\w)",
        "operator": rf"[<>] ?/? ?=|{_any_of(long_signs)}|[^ ]",
    }
    named = "|".join(f"(?P<{name}>{part})" for name, part in parts.items())
    # For speed, a space is passed over at once, and the commonest signs and numbers are tried first.
    plain = r"[-−()/^×÷]|[+=](?![/=<>])|[1-9]?[0-9](?=[-−+=()/^×÷xy]|$| [-−+=×÷])"
    return re.compile(rf"(?=[^ ])(?:{plain}|{named})")


def _any_of(marks: list[str]) -> str:
    return f"(?:{'|'.join(map(re.escape, marks))})" if marks else "(?!)"
