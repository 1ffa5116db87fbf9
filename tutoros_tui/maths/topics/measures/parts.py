"""Calculating with amounts: `3 m + 50 cm`, `3/4 of 2 hours`."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from random import Random
from typing import ClassVar

from tutoros_tui.maths.goals.specs import Figure, Quantity, Stepping
from tutoros_tui.maths.questions import slots
from tutoros_tui.maths.questions.kind import Declined, Kind
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.amounts import read_with_units
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.topics.measures.amount import Amount, amount_in, common_unit, scale, spoken
from tutoros_tui.maths.topics.measures.judging import Leeway
from tutoros_tui.maths.topics.measures.links import in_units, units_in
from tutoros_tui.maths.topics.measures.measuring import Measuring, in_unit, measure
from tutoros_tui.maths.topics.measures.systems import crosses_systems
from tutoros_tui.maths.values.arithmetic import evaluate


def _is_part_of_an_amount(node: Node) -> bool:
    match node:
        case tree.Product((tree.Quotient(tree.Number(), tree.Number(), signed=False), whole)):
            return bool(units_in(whole) and amount_in(whole))
    return False


class PartOfAnAmount(Measuring):
    """`3/4 of 2 hours in minutes`."""

    slots: ClassVar = {"line": slots.maths(_is_part_of_an_amount), "unit": slots.UNIT}

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        return {"line": f"{chance.choice(('2/5', '3/4', '3/5'))} × {20 * chance.randint(2, 15)} kg"}

    def twin(self, chance: Random) -> Kind:
        part, size = chance.choice(("2/5", "3/4", "3/5")), 20 * chance.randint(2, 15)
        whole = Amount(Fraction(size), self.whole.unit)
        return type(self)(self.name, self.facts | {"line": f"{part} × {whole}"})

    @property
    def part(self) -> Node:
        return tree.children(self.node("line"))[0]

    @property
    def whole(self) -> Amount:
        whole = amount_in(tree.children(self.node("line"))[1])
        assert whole
        return whole

    @property
    def figure(self) -> Figure | None:
        is_drawn = 0 < evaluate(self.part) < 1
        return {"kind": "fraction-bars", "fractions": [show(self.part)]} if is_drawn else None

    def solution(self) -> Quantity:
        unit = self.facts.get("unit", self.whole.unit)
        if crosses_systems(self.whole.unit, unit):
            raise Declined
        size, (top, bottom) = self.whole.to(unit).number, map(show, tree.children(self.part))
        steps = [] if scale(self.whole.unit, unit) == 1 else [self.conversion(self.whole, unit)]
        steps.append(self.step("one_part", f"{size} ÷ {bottom}", bottom=bottom))
        steps += [self.step("all_parts", top=top)] if top != "1" else []
        in_old_unit = (f"{self.whole.number} ÷ {bottom}",)
        answer = f"{size} ÷ {bottom}" + (f" × {top}" if top != "1" else "")
        return self.quantity(answer, unit, steps, whole=size, unit_named=True, on_the_way=in_old_unit)


class AsFraction(Measuring):
    """`20 cm as a fraction of 1 m`."""

    slots: ClassVar = {"part": measure(bare=True), "whole": measure(bare=True), "single": slots.UNIT}
    obeys = ("form",)
    models = ({"part": "40 cm", "whole": "2 m"}, {"part": "20 min", "whole": "2 h"})
    varied = ("part",)

    def __init__(self, name: str, facts: Mapping[str, str]) -> None:
        super().__init__(name, facts)
        if "single" in facts:
            self.facts["whole"] = str(Amount(Fraction(1), self.facts.pop("single")))

    def solution(self) -> Quantity:
        if self.facts.get("form", "" if "unsaid" in self.facts else "fraction") != "fraction":
            raise Declined
        amounts, steps = [self.amount("part"), self.amount("whole")], list[Stepping]()
        unit = min(amounts, key=lambda amount: scale(amount.unit, amounts[0].unit) or 0).unit
        part, whole = (self.changed(name, unit, steps).number for name in ("part", "whole"))
        return self.quantity(f"{part} ÷ {whole}", "", [*steps, self.step("part_over_whole")], form="fraction")


def _degree(node: Node) -> int:
    """0 for a plain number and 1 for an amount. It declines an amount added to a number, and algebra."""
    if isinstance(node, tree.Measured) and amount_in(node):
        return 1
    if isinstance(node, tree.Number | tree.Mixed):
        return 0
    degrees = list(map(_degree, tree.children(node)))
    if isinstance(node, tree.Product | tree.Quotient):
        return sum(degrees) if isinstance(node, tree.Product) else degrees[0] - degrees[1]
    if not isinstance(node, tree.Sum | tree.Minus | tree.Negative) or len(set(degrees)) > 1:
        raise Declined
    return degrees[0]


def _is_a_calculation(node: Node) -> bool:
    is_one_amount = isinstance(tree.unsigned(node)[1], tree.Measured)
    return bool(units_in(node)) and not is_one_amount and not tree.letters(node)


class Calculating(Measuring):
    """`3 m + 50 cm`, `£4.50 × 6`, `2 L ÷ 250 ml`."""

    slots: ClassVar = {"line": slots.maths(_is_a_calculation)}
    models: ClassVar[tuple[dict[str, str], ...]] = ({"line": "4 m − 60 cm"}, {"line": "2 kg + 300 g"})
    varied: ClassVar[tuple[str, ...]] = ("line",)

    @property
    def start(self) -> Node:
        return self.node("line")

    @property
    def measured(self) -> list[Amount]:
        pieces = (piece for _, piece in tree.walk(self.start) if isinstance(piece, tree.Measured))
        return [amount for piece in pieces if (amount := amount_in(piece))]

    @property
    def leeway(self) -> Leeway:
        named = {amount.unit for amount in self.measured}
        pairs = (("h", "min"), ("min", "s"), ("feet", "inches"), ("lb", "oz"))
        is_free = not self.facts.keys() & {"unit", "rounding", "form"} and _degree(self.start) == 1
        return Leeway(split=next((pair for pair in pairs if is_free and named == set(pair)), ()))

    def solution(self) -> Quantity:
        degree, amounts = _degree(self.start), self.measured
        unit = self.facts.get("unit") or common_unit(amounts)
        crosses = any(crosses_systems(amount.unit, unit) for amount in amounts)
        if crosses or degree not in (0, 1) or (degree == 0 and "unit" in self.facts):
            raise Declined
        changing = [amount for amount in dict.fromkeys(amounts) if amount.to(unit).size != amount.size]
        steps: list[Stepping] = [self.conversion(amount, unit) for amount in changing]
        steps.append(self.step("same_unit" if changing else "one_unit_already", new=spoken(unit)))
        others = tuple(in_unit(one.number, one.unit, other.unit) for one in amounts for other in amounts)
        answer = show(in_units(self.start, (unit,)))
        wanted = self.quantity(answer, unit, steps, on_the_way=others, signed=True)
        return wanted if degree else replace(wanted, unit="", rounding="")


class CalculatingInWords(Calculating):
    """`Add 3 m and 50 cm`, `How many 250 ml glasses can be filled from 2 litres?`"""

    slots: ClassVar = {"first": measure(), "others": slots.many(measure(), 1), "unit": slots.UNIT}
    models = ({"first": "4 m", "others": "60 cm", "sign": "−"}, {"first": "2 kg", "others": "300 g", "sign": "+"})
    varied = ("first", "others")

    @property
    def start(self) -> Node:
        parts, sign = [self.node("first"), *self.nodes("others")], self.facts["sign"]
        unit = common_unit(amounts := [self.amount("first"), *self.amounts("others")])
        sizes = [amount.to(unit).size for amount in amounts]
        if "gap" in self.facts and sizes[0] < sizes[1]:
            parts, sizes = parts[::-1], sizes[::-1]
        # A story may want a part of a glass left out, or may not.
        if (
            (sign != "+" and len(parts) > 2)
            or (sign == "−" and sizes[0] < sizes[1])
            or (sign == "÷" and sizes[0] % sizes[1])
        ):
            raise Declined
        return read_with_units(f" {sign} ".join(f"({show(part)})" for part in parts))

    @property
    def asked(self) -> str:
        instructed = {name: fact for name, fact in self.facts.items() if name in self.obeys}
        return Calculating("measures.calculate", instructed | {"line": show(self.start)}).asked
