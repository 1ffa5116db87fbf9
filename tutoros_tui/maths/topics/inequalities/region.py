"""The part of the number line where some inequalities hold."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import pairwise

from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.values.arithmetic import holds, links
from tutoros_tui.maths.values.roots import roots_of
from tutoros_tui.maths.verdict import Unreadable, Unsupported
from tutoros_tui.words import words

_INTERVAL = re.compile(r"\s*(?:[a-z] *(?:∈|in) *)?([\[(])([^,]+),([^,]+)([\])])[\s.]*", re.IGNORECASE)
_ENDLESS = re.compile(r"\s*[-−+]? *(?:∞|inf(?:inity)?|oo)\s*")


@dataclass(frozen=True)
class Region:
    parts: tuple[tree.Relation | tree.Chain, ...]
    is_either: bool = False
    """Any one part is enough, and otherwise all must hold."""

    def __str__(self) -> str:
        return str(words("maths/solving")["or" if self.is_either else "and"]).join(map(show, self.parts))

    def has(self, value: Fraction) -> bool:
        fits = (holds(part, dict.fromkeys(tree.letters(part), value)) for part in self.parts)
        return any(fits) if self.is_either else all(fits)

    @cached_property
    def edges(self) -> list[Fraction]:
        edges = {edge for part in self.parts for link in links(part) for edge in roots_of(link) or ()}
        if not all(isinstance(edge, Fraction) for edge in edges):
            raise Unsupported("inequality_not_linear")
        return sorted(edge for edge in edges if isinstance(edge, Fraction))

    def differences(self, other: "Region") -> list[Fraction]:
        """Numbers that are in only one of the two: one from every stretch where they disagree."""
        edges = sorted({*self.edges, *other.edges}) or [Fraction(0)]
        trials = (*edges, *((low + high) / 2 for low, high in pairwise(edges)), edges[0] - 1, edges[-1] + 1)
        return [value for value in trials if self.has(value) != other.has(value)]

    def halves(self) -> Iterator["Region"]:
        return (Region((link,)) for part in self.parts for link in links(part))

    def finished(self, letter: str, decimal: bool) -> "Region":
        """As an answer is written. Raises Unsupported for no numbers, all of them, or single ones."""
        turns = [edge for edge in self.edges if len({self.has(edge + nudge) for nudge in self._nudges}) == 2]
        ends = [(tree.number(edge, decimal), "≤" if self.has(edge) else "<") for edge in turns]
        name, starts_inside = tree.Letter(letter), bool(self.edges) and self.has(self.edges[0] - 1)
        if len(ends) == 2 and not starts_inside:
            answer = Region((tree.Chain((ends[0][0], name, ends[1][0]), (ends[0][1], ends[1][1])),))
        else:
            rays = (
                tree.Relation(name, sign if starts_inside and not place else tree.TURNED[sign], size)
                for place, (size, sign) in enumerate(ends)
            )
            answer = Region(tuple(rays), is_either=True)
        if len(ends) not in (1, 2) or self.differences(answer):
            raise Unsupported("not_taken")
        return answer

    @property
    def _nudges(self) -> tuple[Fraction, Fraction]:
        small = min((high - low for low, high in pairwise(self.edges)), default=Fraction(1)) / 2
        return -small, small


def region_in(text: str, letter: str) -> Region:
    """`−1 < x ≤ 4`, `x < 2 or x > 5`, `x > 1, x < 3`, `(−1, 4]`. Raises Unreadable."""
    said = words("topics/inequalities/steps")["says"]
    pieces = re.split(said["either"], text)
    is_either = len(pieces) > 1
    if not is_either and not _INTERVAL.fullmatch(text):
        pieces = re.split(said["both"], text)
    parts = [read(_without_interval(piece, letter)) for piece in pieces]
    relations = tuple(part for part in parts if isinstance(part, tree.Relation | tree.Chain))
    if len(relations) < len(parts):
        raise Unreadable("number_for_a_range", letter=letter)
    return Region(relations, is_either)


def _without_interval(text: str, letter: str) -> str:
    if not (found := _INTERVAL.fullmatch(text)):
        return text
    opening, low, high, closing = found.groups()
    above, below = "≤" if opening == "[" else "<", "≤" if closing == "]" else "<"
    if _ENDLESS.fullmatch(high):
        return f"{letter} {tree.TURNED[above]} {low}"
    return f"{'' if _ENDLESS.fullmatch(low) else f'{low} {above}'} {letter} {below} {high}"
