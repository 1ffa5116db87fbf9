"""Turns the maths in a reply into the words a teacher would say. Numbers stay as digits, which voices read well."""

import re
import unicodedata
from collections.abc import Iterable
from typing import Any

from tutoros_tui.words import words

_SPELLINGS = {"<=": "≤", ">=": "≥", "!=": "≠", "**": "^", "*": "×", "sqrt": "√", "⁄": "/", "[": "(", "]": ")"}
_NUMBER = r"\d+(?:[.,]\d+)*"
_LETTER = r"(?<![A-Za-z'’])[A-Za-z](?![A-Za-z'’])"
_SIGN = "[-+−×÷/=<>≤≥≠^²³]"
_HYPHEN_AS_MINUS = re.compile(r"(?<![A-Za-z]{2})-(?![A-Za-z]{2})|(?<=\d[a-z]{2})-|(?<![\w)])-(?=[a-z]{2}\b)")
_BEFORE_A_SUBTRACTION = re.compile(rf"(?:[\d)²³⁴-⁹%°□]|{_LETTER}|\d[a-z]{{2,3}}) ?$")
_BRACKETS = re.compile(r"\(([^()]*)\)")
_A_WORD = re.compile(r"(?<!\d)[A-Za-z]{3}")
_OPEN, _CLOSE = "⟦", "⟧"


def sentences(text: str) -> list[str]:
    """What to say, a sentence at a time, so that speech can begin with the first."""
    pieces = map(spoken, re.split(r"(?<=\w[.?!]|[)°%²³”□][.?!])\s+|\n+", text))
    return [piece for piece in pieces if any(map(str.isalnum, piece))]


def spoken(text: str) -> str:
    for step in (
        _one_spelling,
        _letters_like_words,
        _brackets,
        _negatives,
        _fractions,
        _units,
        _powers,
        _terms,
        _signs,
    ):
        text = step(text)
    return re.sub(r"[ ,]*([.?!:;,])(?!\d)", r"\1", " ".join(text.split())).strip(" ,")


def _said(name: str) -> Any:
    return words("language/spoken")[name]


def _any_of(options: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(options, key=len, reverse=True)))


def _counted(number: str, names: list[str]) -> str:
    return f"{number} {names[number != '1']} "


def _one_spelling(text: str) -> str:
    text = re.sub("[¼-¾⅐-⅞]", lambda found: " " + unicodedata.normalize("NFKC", found[0]), text)
    text = re.sub(_any_of(_SPELLINGS), lambda found: _SPELLINGS[found[0]], text)
    return _HYPHEN_AS_MINUS.sub("−", re.sub("_{2,}", "□", text))


def _letters_like_words(text: str) -> str:
    """Marks an `a` that is maths, by the signs round it, and leaves the one in "a − 5 on the left" alone."""
    letter = f"[{''.join(_said('letters'))}]"
    in_maths = (
        rf"(?<=[\d(]){letter}(?![A-Za-z ])|(?<=\d){letter}\b|(?:(?<={_SIGN})|(?<={_SIGN} )){letter}\b"
        rf"|(?<![\w'’]){letter}(?={_SIGN}(?![a-z]{{2}})| [+−×÷=<>≤≥≠] | is\b|[.?,)]|$)"
    )
    return re.sub(in_maths, lambda found: found[0] + "\u2060", text)


def _brackets(text: str) -> str:
    """Brackets round maths are said, and those round words are a pause."""

    def marked(found: re.Match[str]) -> str:
        return f", {found[1]}, " if _A_WORD.search(found[1]) else f"{_OPEN}{found[1]}{_CLOSE}"

    while (fewer := _BRACKETS.sub(marked, text)) != text:
        text = fewer
    text = re.sub(rf"(?<=[\w\u2060{_CLOSE}])(?={_OPEN})|(?<={_CLOSE})(?=[A-Za-z\d])", " × ", text)
    return text.replace(_OPEN, "(").replace(_CLOSE, ")")


def _negatives(text: str) -> str:
    def said(found: re.Match[str]) -> str:
        before = text[: found.start()].replace("a\u2060", "x")
        subtracts = _BEFORE_A_SUBTRACTION.search(before) and not re.search(r"\b[aI] $", before)
        return found[0] if subtracts else f" {_said('negative')} "

    return re.sub(r"−(?=[\w(.√£$€])", said, text)


def _fractions(text: str) -> str:
    def said(found: re.Match[str]) -> str:
        whole, top, bottom = found.groups()
        names = _said("fractions").get(bottom)
        part = _counted(top, names) if names and len(top) < 3 and int(top) < int(bottom) else f"{top}/{bottom}"
        return f"{whole} {_said('mixed')} {part}" if whole else part

    return re.sub(r"(?<![\w./^])(?:(\d+) +)?(\d+)/(\d+)(?![\w/^]|\.\d)", said, text)


def _units(text: str) -> str:
    """A one-letter unit needs its space: `4 m` is a length, and `4m` is algebra."""
    plurals = {unit["symbol"]: unit["spoken"] for unit in words("maths/units").values()} | _said("units")
    units = {symbol: [re.sub(_said("plural"), "", name), name] for symbol, name in plurals.items()}
    text = re.sub(rf"([£$€])({_NUMBER})", r"\2 \1", text)
    with_unit = rf"({_NUMBER}|□)(?: |(?![A-Za-z][²³]?\b))({_any_of(units)})(?![\w'’])"
    text = re.sub(with_unit, lambda found: _counted(found[1], units[found[2]]), text)
    alone = rf"(?<![\w/])({_any_of(unit for unit in units if len(unit) > 1 and unit != 'min')})(?![\w/])"
    return re.sub(alone, lambda found: units[found[1]][1], text)


def _powers(text: str) -> str:
    def said(found: re.Match[str]) -> str:
        power = unicodedata.normalize("NFKC", found[0]).lstrip("^ ")
        return f" {_said('powers').get(power) or _said('power') + ' ' + power} "

    return re.sub(rf"⁻?[⁰¹²³⁴-⁹]+|\^ ?(?:{_NUMBER})?", said, text)


def _terms(text: str) -> str:
    """`3xy` is said a letter at a time, and `2nd` as it stands."""
    names = _said("letters")
    text = re.sub(r"(\w)\u2060", lambda found: f" {names[found[1]]} ", text)
    after_number = r"(?<=\d)(?!(?:st|nd|rd|th)\b)[A-Za-z]{1,3}\b"
    text = re.sub(after_number, lambda found: "".join(f" {names.get(letter, letter)}" for letter in found[0]), text)
    return re.sub(r"(?<=\d)(?::| : )(?=\d)", f" {_said('ratio')} ", text)


def _signs(text: str) -> str:
    signs = _said("signs") | {"(": f", {_said('open')},", ")": f", {_said('close')},"}
    return re.sub(_any_of(signs), lambda found: f" {signs[found[0]]} ", text)
