"""Questions about a list of numbers, or a frequency table."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from statistics import multimode
from typing import ClassVar

from tutoros_tui.maths.derivations.formulas import Formula, Working
from tutoros_tui.maths.derivations.kind import Derivation
from tutoros_tui.maths.derivations.sizes import OCCASIONS
from tutoros_tui.maths.goals.specs import Quantity
from tutoros_tui.maths.questions import slots
from tutoros_tui.maths.questions.items import Item
from tutoros_tui.maths.questions.kind import Declined, Kind
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.amounts import without_its_unit
from tutoros_tui.maths.topics.statistics import measures
from tutoros_tui.maths.topics.statistics.grouped import CombinedMean, EndFromRange, GroupedMean, TotalFromMean
from tutoros_tui.maths.topics.statistics.measures import added, number
from tutoros_tui.maths.topics.statistics.rows import in_columns, row_slots
from tutoros_tui.maths.values import styles
from tutoros_tui.maths.values.arithmetic import evaluate
from tutoros_tui.words import words

_AMOUNT = slots.amount(bare=True)
_IN_ORDER = ("median", "lower", "upper", "interquartile")


def _in_figures(item: Item) -> str:
    """In "these five: 3, 4, 8", the word is a count and no value."""
    return "" if item.typed.isalpha() else _AMOUNT.takes(item)


_VALUE = slots.Slot(_in_figures)


class Data(Derivation):
    kept: ClassVar[tuple[str, ...]] = ("count", "measured_in", "span")

    def numbers(self, *names: str) -> list[Fraction]:
        return [evaluate(without_its_unit(node) or node) for name in names for node in self.nodes(name)]

    @property
    def unit(self) -> str:
        """That of every value, or of the last alone."""
        sizes = (tree.unsigned(node)[1] for node in self.nodes("values"))
        found = [size.unit if isinstance(size, tree.Measured) else "" for size in sizes]
        unit = self.facts.get("measured_in", found[-1])
        if (len(set(found)) > 1 and any(found[:-1])) or found[-1] not in ("", unit):
            raise Declined
        return unit

    @property
    def givens(self) -> dict[str, str]:
        return {}

    def is_possible(self, working: Working) -> bool:
        return True

    def solution(self) -> Quantity:
        return replace(super().solution(), unit_named=True, signed=True)


class Summary(Data):
    """An average or a spread."""

    slots: ClassVar = {
        **row_slots(_VALUE),
        "count": slots.WHOLE,
        "measured_in": slots.UNIT,
        "span": OCCASIONS,
    }
    answer_type = "statistic"

    def __init__(self, name: str, facts: dict[str, str]) -> None:
        super().__init__(name, in_columns(facts))

    @cached_property
    def counts(self) -> dict[Fraction, int]:
        values, frequencies = self.numbers("values"), list(map(int, self.numbers("frequencies")))
        if (
            not len(values) == len(set(values)) == len(frequencies)
            or not 1 < sum(frequencies) <= measures.MOST_IN_A_TABLE
        ):
            raise Declined
        return dict(zip(values, frequencies, strict=True))

    @cached_property
    def values(self) -> list[Fraction]:
        is_a_table = "frequencies" in self.facts
        values = (
            [value for value, times in self.counts.items() for _ in range(times)]
            if is_a_table
            else self.numbers("values")
        )
        if any(int(self.facts.get(name, len(values))) != len(values) for name in ("count", "span")):
            raise Declined
        return values

    @property
    def formulas(self) -> Sequence[Formula]:
        if self.facts.keys() >= {"loosely", "of_speeds"}:
            # An average speed is a distance over a time, and no mean.
            raise Declined
        if self.wanted == "mode":
            return [measures.mode_of(self.values)]
        if "frequencies" in self.facts and self.values:
            return measures.for_a_table(self.wanted, self.counts)
        return measures.for_a_list(self.wanted, self.values)

    def solution(self) -> Quantity:
        wanted = super().solution()
        if self.wanted == "mode" and len(modes := multimode(self.values)) > 1:
            # Books differ on the mode of a list in which nothing stands out.
            if len(modes) == len(set(self.values)):
                raise Declined
            return Quantity(_listed(sorted(modes)), steps=(self.step("modes"),), type="unordered")
        if self.wanted in _IN_ORDER and "frequencies" not in self.facts:
            in_order = self.step("put_in_order", _listed(sorted(self.values)))
            wanted = wanted if self.values == sorted(self.values) else replace(wanted, steps=(in_order, *wanted.steps))
        return replace(wanted, also_right=tuple(self._by_other_conventions(self.wanted)))

    def on_other_routes(self) -> Iterator[str]:
        yield from super().on_other_routes()
        yield from (
            _listed(sorted(self.values, reverse=down)) for down in (False, True) if "frequencies" not in self.facts
        )
        for name in ("lower", "upper") if self.wanted == "interquartile" else ():
            yield from self._by_other_conventions(name)

    def _by_other_conventions(self, name: str) -> Iterator[str]:
        for lower, upper in measures.quartiles(self.values)[1:] if name in _IN_ORDER[1:] else ():
            yield styles.written({"lower": lower, "upper": upper}.get(name, upper - lower))

    @property
    def asked(self) -> str:
        said = words("topics/statistics/questions")["summary"]
        lists = {name: self.facts.get(name, "").replace(";", ",") for name in ("values", "frequencies")}
        wording = said["asked"]["table" if lists["frequencies"] else "list"]
        return " ".join((wording.format(wanted=said["names"][self.wanted], **lists), *self._instructions()))


class MissingValue(Data):
    """The mean is given, and all of the values but one."""

    slots: ClassVar = {
        **dict.fromkeys(("values", "later"), slots.many(_VALUE, 1, unbroken=True)),
        "mean": _VALUE,
        "letter": slots.maths(lambda node: isinstance(node, tree.Letter)),
        **dict.fromkeys(("count", "told"), slots.WHOLE),
    }
    kept = ("count", "told")
    wanted = "missing"

    @property
    def known(self) -> list[Fraction]:
        return self.numbers(*(name for name in ("values", "later") if name in self.facts))

    @property
    def formulas(self) -> Sequence[Formula]:
        count, mean = len(self.known) + 1, number(self.numbers("mean")[0])
        is_counted = self.facts.get("count", str(count) if self.facts.keys() & {"letter", "one_more"} else "") == str(
            count
        )
        has_one_unit = getattr(self.node("mean"), "unit", "") in ("", self.unit) or not self.unit
        if not (is_counted and has_one_unit) or int(self.facts.get("told", count - 1)) != count - 1:
            raise Declined
        return (
            Formula("total", f"{mean} × {count}", "total_from_mean", missing_value_not_counted=f"{mean} × {count - 1}"),
            Formula("known", added(self.known), "add_known" if count > 2 else ""),
            Formula(
                "missing",
                "total − known",
                "rest_of_total",
                mean_as_missing_value=mean,
                known_values_averaged=f"known ÷ {count - 1}",
            ),
        )

    @property
    def asked(self) -> str:
        values = "; ".join(self.facts[name] for name in ("values", "later") if name in self.facts).replace(";", ",")
        wording = words("topics/statistics/questions")["missing_value"]["asked"]
        return " ".join((wording.format(values=values, mean=self.facts["mean"]), *self._instructions()))


def _listed(values: Sequence[Fraction]) -> str:
    return ", ".join(map(styles.written, values))


KINDS: dict[str, type[Kind]] = {
    "summary": Summary,
    "missing_value": MissingValue,
    "grouped": GroupedMean,
    "total": TotalFromMean,
    "combined": CombinedMean,
    "end_from_range": EndFromRange,
}
