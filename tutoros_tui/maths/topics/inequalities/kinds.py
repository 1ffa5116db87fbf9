"""Solve a compound inequality, list the integers that fit one, or find the greatest or least of them."""

import math
from contextlib import suppress
from fractions import Fraction
from functools import cached_property
from random import Random
from typing import ClassVar

from tutoros_tui.maths.goals.cases import step_to
from tutoros_tui.maths.goals.follow_on import FollowOnGoal
from tutoros_tui.maths.goals.goal import Goal
from tutoros_tui.maths.goals.lines import LineGoal
from tutoros_tui.maths.goals.route import RouteGoal
from tutoros_tui.maths.goals.specs import KnownMistake, Quantity, Solve
from tutoros_tui.maths.questions import slots
from tutoros_tui.maths.questions.kind import Declined, Kind
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.topics.inequalities.goal import IntegersGoal, RegionGoal
from tutoros_tui.maths.topics.inequalities.in_words import BetweenInWords
from tutoros_tui.maths.topics.inequalities.region import Region
from tutoros_tui.maths.values.arithmetic import links
from tutoros_tui.maths.values.roots import bars_in, coefficients, gap
from tutoros_tui.maths.verdict import Refusal
from tutoros_tui.words import words

_MOST_LISTED = 25


def _is_an_inequality(line: Node) -> bool:
    """Linear in one letter, or in one absolute value. The signs of a chain point one way."""
    if not isinstance(line, tree.Relation | tree.Chain) or len(tree.letters(line)) != 1 or not slots.is_plain(line):
        return False
    signs, bars = {link.sign for link in links(line)}, bars_in(line)
    if not (signs <= set("<≤") or signs <= set(">≥")) or len(links(line)) > 2 - bool(bars) or len(bars) > 1:
        return False
    is_below = any(isinstance(piece, tree.Quotient) and tree.letters(piece.bottom) for piece in tree.pieces(line))
    if is_below or (bars and tree.letters(tree.substituted(line, {bars[0]: tree.number(0)}))):
        return False
    with suppress(Refusal):
        opened = tree.substituted(line, {each: each.operand for each in bars})
        assert isinstance(opened, tree.Relation | tree.Chain)
        return all(len(coefficients(gap(link))) == 2 for link in links(opened))
    return False


class Compound(Kind):
    slots: ClassVar = {**dict.fromkeys(("first", "second"), slots.maths(_is_an_inequality)), "letter": slots.LETTER}
    manner = "solve"

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        times, added, low = chance.randint(2, 5), chance.randint(1, 9), chance.randint(-3, 1)
        high = low + chance.randint(3, 5)
        return {"first": f"{times * low + added} < {times}x + {added} ≤ {times * high + added}".replace("-", "−")}

    def twin(self, chance: Random) -> Kind:
        kept = {key: self.facts[key] for key in self.facts.keys() & {"end"}}
        if bars_in(first := self.node("first")) and isinstance(first, tree.Relation):
            fresh = f"|x − {chance.randint(1, 5)}| {first.sign} {chance.randint(2, 4)}"
            return type(self)(self.name, kept | {"first": fresh})
        return type(self)(self.name, self.sample(chance) | kept)

    @cached_property
    def region(self) -> Region:
        lines = [self.node(name) for name in ("first", "second") if name in self.facts]
        letters = frozenset().union(*map(tree.letters, lines))
        if letters != {self.facts.get("letter", min(letters))} or (len(lines) > 1 and any(map(bars_in, lines))):
            raise Declined
        return Region(
            tuple(line for line in lines if isinstance(line, tree.Relation | tree.Chain)), "either" in self.facts
        )

    @property
    def line(self) -> str:
        return str(self.region)

    def goal(self, lines: tuple[str, ...] = ()) -> Goal:
        if self._has_one_end:
            raise Declined
        return self._solving(lines)

    @property
    def _has_one_end(self) -> bool:
        return len(list(self.region.halves())) == 1 and not bars_in(self.node("first"))

    @property
    def _numbers_only(self) -> tuple[KnownMistake, ...]:
        """The mistakes that give integers, and not another inequality."""
        return tuple(known for known in self.known_mistakes() if known.gives and not set(known.gives) & set("<>≤≥"))

    def _solving(self, lines: tuple[str, ...]) -> RegionGoal:
        def from_line(region: Region) -> Kind:
            facts = dict(zip(("first", "second"), map(show, region.parts), strict=False))
            return Compound(self.name, facts | ({"either": "yes"} if region.is_either else {}))

        return RegionGoal(self.region, lines, lambda region: from_line(region).known_mistakes())


class Integers(Compound):
    @property
    def candidates(self) -> range:
        """Every integer that fits, and one more at each end."""
        edges = self.region.edges
        return range(math.floor(edges[0]) - 1, math.ceil(edges[-1]) + 2)

    def fitting(self, region: Region) -> list[int]:
        least = {"positive": 1, "whole": 0}.get(self.facts.get("only", ""))
        candidates = self.candidates if least is None else range(least, self.candidates.stop)
        if candidates.stop - candidates.start > _MOST_LISTED:
            raise Declined
        return [size for size in candidates if region.has(Fraction(size))]

    def goal(self, lines: tuple[str, ...] = ()) -> Goal:
        fitting = self.fitting(self.region)
        is_endless = self.region.has(self.region.edges[-1] + 1) or (
            "only" not in self.facts and self.region.has(self.region.edges[0] - 1)
        )
        # Books differ on whether a negative integer is a whole number.
        is_doubtful = self.facts.get("only") == "whole" and any(
            self.region.has(Fraction(n)) for n in range(self.candidates.start, 0)
        )
        if not fitting or is_endless or is_doubtful:
            raise Declined
        answer = ", ".join(show(tree.number(size)) for size in fitting)
        wanted = Quantity(answer, steps=(self.step("list"),), type="unordered", mistakes=self._numbers_only)
        listed = tuple(line for line in lines if not set(line) & set("<>≤≥"))
        return IntegersGoal(self._solving(lines), RouteGoal(wanted, listed))


class Extreme(Compound):
    """The greatest or the least integer that fits."""

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        return {"first": f"{chance.randint(3, 7)}x + 2 < {chance.randint(20, 50)}", "end": "greatest"}

    def twin(self, chance: Random) -> Kind:
        sign = "<" if self.facts["end"] == "greatest" else ">"
        return Extreme(self.name, {"first": self.sample(chance)["first"].replace("<", sign), "end": self.facts["end"]})

    @property
    def inwards(self) -> int:
        return -1 if self.facts["end"] == "greatest" else 1

    @property
    def extreme(self) -> int:
        near = sorted({math.floor(edge) + nudge for edge in self.region.edges for nudge in (-1, 0, 1, 2)})[
            :: self.inwards
        ]
        fitting = [size for size in near if self.region.has(Fraction(size))]
        if not fitting or fitting[0] == near[0] or ("only" in self.facts and fitting[0] < 0):
            raise Declined
        return fitting[0]

    def goal(self, lines: tuple[str, ...] = ()) -> Goal:
        solving = LineGoal(Solve(self.line), lines) if self._has_one_end else self._solving(lines)
        end = words("topics/inequalities/steps")["says"][self.facts["end"]]
        last = step_to(tree.number(self.extreme), "inequalities.extreme", end=end)
        return FollowOnGoal(solving, last, tree.Letter(min(solving.letters)), lambda: self._numbers_only)


KINDS: dict[str, type[Kind]] = {
    "compound": Compound,
    "integers": Integers,
    "extreme": Extreme,
    "in_words": BetweenInWords,
}
