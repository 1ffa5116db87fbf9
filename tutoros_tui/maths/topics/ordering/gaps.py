"""Distances and middles on a number line, and temperatures that rise and fall."""

from fractions import Fraction
from functools import cached_property
from random import Random
from typing import ClassVar

from tutoros_tui.maths.goals.specs import Figure, Quantity
from tutoros_tui.maths.questions import slots
from tutoros_tui.maths.questions.kind import Calculation, Declined
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.topics.ordering.comparing import without_unit
from tutoros_tui.maths.values import units
from tutoros_tui.maths.values.arithmetic import evaluate
from tutoros_tui.maths.values.styles import written

_PLACE = slots.maths(lambda node: slots.is_plain_number(without_unit(node)))


class OnALine(Calculation):
    slots: ClassVar = dict.fromkeys(("first", "second"), _PLACE)

    @cached_property
    def ends(self) -> tuple[Fraction, Fraction]:
        return evaluate(without_unit(self.node("first"))), evaluate(without_unit(self.node("second")))

    @cached_property
    def unit(self) -> str:
        """A plain degree sign, or none, may stand beside a scale's own."""
        pieces = (piece for name in OnALine.slots for piece in tree.pieces(self.node(name)))
        found = {piece.unit for piece in pieces if isinstance(piece, tree.Measured)}
        scales = {unit for unit in found if units.dimension(unit) == "temperature"}
        if len(scales) > 1 or any(units.dimension(unit) not in ("temperature", "angle") for unit in found):
            raise Declined
        return next(iter(scales or found), "")

    @property
    def style(self) -> str:
        return "fraction" if "/" in self.facts["first"] + self.facts["second"] else "decimal"

    def shown(self, value: Fraction) -> Node:
        return tree.number(value, self.style == "decimal")

    def sum(self, first: Fraction, sign: str, second: Fraction) -> str:
        return show(
            tree.Sum((self.shown(first), self.shown(second) if sign == "+" else tree.Minus(self.shown(second))))
        )


class Halfway(OnALine):
    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        low = chance.randint(-9, -1)
        return {"first": written(Fraction(low)), "second": str(low + 2 * chance.randint(6, 9))}

    def solution(self) -> Quantity:
        low, high = sorted(self.ends)
        if low == high:
            raise Declined
        gap, half = self.sum(high, "−", low), (high - low) / 2
        steps = (
            self.step("whole_gap", gap),
            self.step("half_the_gap", f"{written(high - low, self.style)} ÷ 2"),
            self.step("go_halfway", self.sum(low, "+", half), low=show(self.shown(low))),
        )
        total = self.sum(low, "+", high)
        answer = f"({total}) ÷ 2"
        return Quantity(answer, self.unit, steps=steps, type="quantity", signed=True, on_the_way=(total,))

    @property
    def figure(self) -> Figure:
        low, high = sorted(self.ends)
        points = [written(value, self.style) for value in (low, (low + high) / 2, high)]
        ends = {"from": points[0], "to": points[2]}
        return {"kind": "number-line", "points": points, "labels": [points[0], "?", points[2]], **ends}


class Gap(OnALine):
    """`way` is what the question says has happened, if it says: a rise or a fall."""

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        return {"first": f"−{chance.randint(2, 9)} °C", "second": f"{chance.randint(10, 18)} °C"}

    def solution(self) -> Quantity:
        (first, second), (low, high) = self.ends, sorted(self.ends)
        if first == second or self.facts.get("way", "") not in ("", "rise" if first < second else "fall"):
            raise Declined
        if "number_line" not in self.facts and "temperature" not in (units.dimension(self.unit), *self.facts):
            raise Declined
        facts = {"low": show(self.shown(low)), "high": show(self.shown(high))}
        steps = (self.step("gap_one_side", **facts),)
        if low < 0 < high:
            steps = (self.step("gap_across_zero", self.sum(-low, "+", high), **facts),)
        answer, parts = self.sum(high, "−", low), tuple(show(self.shown(abs(end))) for end in (low, high))
        return Quantity(answer, self.unit, steps=steps, type="quantity", on_the_way=parts * (low < 0 < high))

    @property
    def figure(self) -> Figure:
        start, end = self.ends
        return {"kind": "number-line", "start": written(start), "jumps": [written(end - start)], "labels": ["?"]}


class NewTemperature(OnALine):
    """It starts at `first`, and goes one `way` by `second`. A time that is asked about must be the `later` one."""

    slots: ClassVar = OnALine.slots | dict.fromkeys(("later", "asked_at"), slots.NOUN)

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        way, start = chance.choice(("rise", "fall")), chance.randint(2, 6)
        first = f"{'−' * (way == 'rise')}{start} °C"
        return {"first": first, "second": f"{start + chance.randint(7, 9)} °C", "way": way, way: ""}

    @property
    def jump(self) -> Fraction:
        return self.ends[1] * (1 if self.facts["way"] == "rise" else -1)

    def solution(self) -> Quantity:
        start, size = self.ends
        if size <= 0 or "temperature" not in (units.dimension(self.unit), *self.facts):
            raise Declined
        if self.facts.get("asked_at") not in (None, self.facts.get("later")):
            raise Declined
        answer = self.sum(start, "+" if self.jump > 0 else "−", size)
        step = self.step(self.facts["way"], answer, start=show(self.shown(start)), size=show(self.shown(size)))
        return Quantity(answer, self.unit, steps=(step,), type="quantity", signed=True)

    @property
    def figure(self) -> Figure:
        return {"kind": "number-line", "start": written(self.ends[0]), "jumps": [written(self.jump)]}
