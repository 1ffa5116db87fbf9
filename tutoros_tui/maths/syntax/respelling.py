"""A message in other spellings, from respellings.toml. Each remembers where its characters stood in what was typed."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from operator import methodcaller
from typing import NamedTuple

from tutoros_tui.locales import per_language
from tutoros_tui.maths.syntax.span import Span
from tutoros_tui.maths.syntax.tokens import Token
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
        spelling = self
        for pattern, replacement in rules:
            for found in reversed([*pattern.finditer(spelling.text)]):
                spelling = spelling.with_text(found.span(), replacement(found))
        return spelling

    def with_text(self, span: Span, new: str) -> "Spelling":
        (start, end), origins = span, self.origins
        if len(new) != end - start:
            origins = (*origins[:start], *[(origins[start][0], origins[end - 1][1])] * len(new), *origins[end:])
        return Spelling(self.text[:start] + new + self.text[end:], origins)

    def with_tokens(self, old: Sequence[Token], new: Sequence[Token]) -> "Spelling":
        """Writes in the tokens that have taken the place of others. One that is shorter is padded with spaces."""
        spelling, kept, pending = self, set(old), ""
        edits = []
        for token in (token for token in new if token not in kept):
            pending += token.text
            if token.start < token.end:
                edits.append((token.span, pending.ljust(token.end - token.start)))
                pending = ""
        for span, text in reversed(edits):
            spelling = spelling.with_text(span, text)
        return spelling

    def blanked(self, *spans: Span) -> "Spelling":
        spelling = self
        for start, end in spans:
            spelling = spelling.with_text((start, end), " " * (end - start))
        return spelling


def as_typed(text: str) -> Spelling:
    return Spelling(text, tuple(pairwise(range(len(text) + 1))))


def without_markup(text: str) -> str:
    """LaTeX, Markdown and a word processor's italics, as plain maths."""
    return _unmarked(text).text if _is_marked_up(text) else text


def without_latex(text: str) -> str:
    """The same, with signs for money and degrees kept, since in a question they are its units."""
    return as_typed(text).after((_TYPESET, _in_plain_type), *_rules("markup")).text if _is_marked_up(text) else text


def in_plain_notation(text: str) -> Spelling:
    """Without markup, ticks, set brackets and the like."""
    return _unmarked(text).after(*_rules("notation"))


def guesses(spelling: Spelling, letters: frozenset[str], has_a_ratio: bool) -> Iterator[Spelling]:
    """Other things that a message could mean."""
    rules = _rules("guesses") + ([] if letters & {"x", "X"} else _rules("where_x_is_no_letter"))
    rules += [] if has_a_ratio else _rules("where_there_is_no_ratio")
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
