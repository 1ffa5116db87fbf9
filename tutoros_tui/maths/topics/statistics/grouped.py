"""Data that comes already summed up: in classes, or as a mean and a count."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise
from typing import ClassVar

from tutoros_tui.maths.derivations.formulas import Formula
from tutoros_tui.maths.derivations.kind import ByItsTable, Derivation
from tutoros_tui.maths.derivations.sizes import Size
from tutoros_tui.maths.goals.specs import Quantity
from tutoros_tui.maths.questions import slots
from tutoros_tui.maths.questions.kind import Declined
from tutoros_tui.maths.questions.patterns import BETWEEN_ITEMS
from tutoros_tui.maths.questions.vocabulary import listed
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.topics.statistics import measures
from tutoros_tui.maths.topics.statistics.rows import in_columns, row_slots
from tutoros_tui.maths.values.styles import written

_CLASS = re.compile(r"([0-9.]+) (?:−|[<≤] [a-zA-Z] [<≤]) ([0-9.]+)")
_CLASS_SLOT = slots.maths(lambda node: _CLASS.fullmatch(show(node)))
_AMOUNT = slots.maths(lambda node: re.fullmatch(r"\D?[0-9.]*[1-9][0-9.]*(?: \D+)?", show(node)))
_KIND = slots.Slot(lambda item: slots.NOUN.takes(item) or item.word * (item.word in listed("counted_things")))
_COUNT = slots.maths(tree.whole)


class GroupedMean(Derivation):
    slots: ClassVar = row_slots(_CLASS_SLOT) | {"count": slots.WHOLE, "measured_in": slots.UNIT, "letter": slots.LETTER}
    kept = ("values",)
    wanted = "mean"
    givens: ClassVar = {}

    def __init__(self, name: str, facts: dict[str, str]) -> None:
        super().__init__(name, in_columns(facts))

    @property
    def unit(self) -> str:
        return self.facts.get("measured_in", "")

    @property
    def classes(self) -> list[tuple[Fraction, Fraction]]:
        ends = [(Fraction(low), Fraction(high)) for low, high in _CLASS.findall(self.facts["values"])]
        if any(low >= high for low, high in ends) or any(one[1] > other[0] for one, other in pairwise(ends)):
            raise Declined
        return ends

    @property
    def midpoints(self) -> list[Fraction]:
        return [(low + high) / 2 for low, high in self.classes]

    @property
    def formulas(self) -> Sequence[Formula]:
        if "frequencies" not in self.facts:
            raise Declined
        frequencies = list(map(int, self.facts["frequencies"].split(BETWEEN_ITEMS)))
        if len(frequencies) != len(self.classes) or not 1 < sum(frequencies) <= measures.MOST_IN_A_TABLE:
            raise Declined
        if int(self.facts.get("count", sum(frequencies))) != sum(frequencies):
            raise Declined
        total, *others = measures.for_a_table("mean", dict(zip(self.midpoints, frequencies, strict=True)))
        lows, highs = (
            measures.added(ends[end] * times for ends, times in zip(self.classes, frequencies, strict=True))
            for end in (0, 1)
        )
        total.slips = {"top_of_class_used": highs, "bottom_of_class_used": lows}
        return total, *others

    def on_other_routes(self) -> Iterator[str]:
        yield from super().on_other_routes()
        yield from map(written, self.midpoints)

    def solution(self) -> Quantity:
        wanted, first = super().solution(), self.step("midpoints", ", ".join(map(written, self.midpoints)))
        return replace(wanted, steps=(first, *wanted.steps), unit_named=True)


class TotalFromMean(ByItsTable):
    slots: ClassVar = {"mean": _AMOUNT, "count": _COUNT}
    measured = ("mean",)
    table = (Formula("total", "mean × count", "total_from_mean", mean_shared_again="mean ÷ count"),)


class EndFromRange(ByItsTable):
    """The range is given, with the `smallest` or the `largest`."""

    slots: ClassVar = dict.fromkeys(("range", "smallest", "largest"), _AMOUNT)

    @property
    def unit(self) -> str:
        if len(found := {Size.of(fact).unit for name, fact in self.facts.items() if name in self.slots}) > 1:
            raise Declined
        return found.pop()

    @property
    def formulas(self) -> Sequence[Formula]:
        is_up = "smallest" in self.facts
        return [Formula("end", "smallest + range" if is_up else "largest − range", "other_end_of_range")]


class CombinedMean(ByItsTable):
    slots: ClassVar = {
        **dict.fromkeys(("mean", "other_mean"), _AMOUNT),
        **dict.fromkeys(("count", "other_count", "in_all"), _COUNT),
        **dict.fromkeys(("one_kind", "other_kind", "all_kinds"), _KIND),
    }
    measured = ("mean", "other_mean")
    table = (
        Formula("first", "mean × count", "total_of_first_group"),
        Formula("second", "other_mean × other_count", "total_of_second_group"),
        Formula(
            "both",
            "(first + second) ÷ (count + other_count)",
            "mean_of_both_groups",
            ["first + second", "count + other_count"],
            means_averaged="(mean + other_mean) ÷ 2",
        ),
    )

    def is_possible(self, working: object) -> bool:
        """If what is asked about is just one of the groups, the other is a part of it, or beside the point."""
        if [self.facts["one_kind"], self.facts["other_kind"]].count(self.facts.get("all_kinds", "")) == 1:
            return False
        in_all = int(self.facts["count"]) + int(self.facts["other_count"])
        return int(self.facts.get("in_all", in_all)) == in_all
