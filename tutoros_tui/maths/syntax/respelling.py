"""A message in other spellings, from respellings.toml. Each remembers where its characters stood in what was typed."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from operator import methodcaller
from typing import NamedTuple

from tutoros_tui.locales import per_language
from tutoros_tui.maths.syntax.span import Span
from tutoros_tui.words import words

_Rule = tuple[re.Pattern[str], Callable[[re.Match[str]], str]]
_TYPESET = re.compile("[⁰¹²³⁴-⁹]+[⁄/][₀-₉]+|[\U0001d400-\U0001d7ffℎ]")


class Spelling(NamedTuple):
    text: str
    origins: tuple[Span, ...]
    """For each character, what was typed in its place."""

    def typed_at(self, span: Span | None) -> Span | None:
        covered = self.origins[slice(*span)] if span else ()
        return (covered[0][0], covered[-1][1]) if covered else None

    def after(self, *rules: _Rule) -> "Spelling":
        text, origins = self.text, list(self.origins)
        for pattern, replacement in rules:
            for found in reversed([*pattern.finditer(text)]):
                (start, end), new = found.span(), replacement(found)
                text = text[:start] + new + text[end:]
                if len(new) != end - start:
                    origins[start:end] = [(origins[start][0], origins[end - 1][1])] * len(new)
        return Spelling(text, tuple(origins))


def as_typed(text: str) -> Spelling:
    return Spelling(text, tuple((place, place + 1) for place in range(len(text))))


def without_markup(text: str) -> str:
    """LaTeX, Markdown and a word processor's italics, as plain maths."""
    return _unmarked(text).text if _is_marked_up(text) else text


def without_latex(text: str) -> str:
    """The same, with signs for money and degrees kept, since in a question they are its units."""
    return as_typed(text).after((_TYPESET, _in_plain_type), *_rules("markup")).text if _is_marked_up(text) else text


def without_words(text: str, *, unknown: str | None, units: bool) -> Spelling:
    if re.search(words("maths/respellings")["takes_back"], text.lower()):
        return _unmarked(text)
    plain = _unmarked(text).after(*_rules("wording"))
    ends_in_a_term = unknown and re.search(rf"(?m)[0-9] ?{unknown}[ .]*$", plain.text)
    return plain.after(*_rules("units")) if units and not ends_in_a_term else plain


def guesses(spelling: Spelling, letters: frozenset[str]) -> Iterator[Spelling]:
    """Other things that a message could mean."""
    rules = _rules("guesses") + ([] if letters & {"x", "X"} else _rules("where_x_is_no_letter"))
    return (spelling.after(rule) for rule in rules if rule[0].search(spelling.text))


def _is_marked_up(text: str) -> bool:
    return not text.isascii() or bool(re.search(r'[\\$"`{]|\*\*', text))


def _unmarked(text: str) -> Spelling:
    return as_typed(text).after((_TYPESET, _in_plain_type), *_rules("markup"), *_rules("signs"))


def _in_plain_type(found: re.Match[str]) -> str:
    """A fraction gets a space in front, to part it from a whole number."""
    return " " * (len(found[0]) > 1) + unicodedata.normalize("NFKC", found[0])


@per_language()
def _rules(name: str) -> list[_Rule]:
    pairs = words("maths/respellings")[name]
    return [(re.compile(pattern, re.IGNORECASE), methodcaller("expand", meaning)) for pattern, meaning in pairs]
