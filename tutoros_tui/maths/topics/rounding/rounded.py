"""Rounding a number, or cutting it short."""

import math
from fractions import Fraction
from functools import cached_property
from random import Random
from typing import ClassVar

from tutoros_tui.maths.answers.numerals import sides_of
from tutoros_tui.maths.goals.specs import Figure
from tutoros_tui.maths.questions import slots
from tutoros_tui.maths.questions.kind import Declined, Kind
from tutoros_tui.maths.questions.stated import Stated, number_in
from tutoros_tui.maths.step import Step
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.topics.place_value.digits import digit_at, place_name, with_other_digits
from tutoros_tui.maths.values import units
from tutoros_tui.maths.values.arithmetic import evaluate
from tutoros_tui.maths.values.rounding import Rounding, magnitude
from tutoros_tui.maths.values.styles import written


def _numeral(node: Node) -> Node:
    while isinstance(node, tree.Negative | tree.Measured):
        node = node.operand
    return node


DECIMAL = slots.maths(lambda node: isinstance(_numeral(node), tree.Number))
"""With any sign and unit."""


class AboutRounding(Stated):
    """A number, perhaps with a unit, and how it is rounded."""

    slots: ClassVar = {"number": DECIMAL, "gap": slots.amount()}
    obeys = ("rounding", "unit")

    @cached_property
    def size(self) -> Fraction:
        return evaluate(_numeral(self.node("number"))) * (-1 if self.facts["number"].startswith("−") else 1)

    @cached_property
    def answer_unit(self) -> str:
        return _unit_of(self.node("number"))

    @cached_property
    def way(self) -> Rounding:
        """In the number's own unit, whichever the instruction names."""
        unit, rounding = self.facts.get("unit", self.answer_unit), self.rounding
        if "gap" in self.facts and not rounding:
            unit, gap = _unit_of(self.node("gap")), _numeral(self.node("gap"))
            rounding = Rounding("nearest", gap.value) if isinstance(gap, tree.Number) and gap.value else None
        elif "gap" in self.facts:
            raise Declined
        # To the nearest penny is stored as two places, which is true only of pounds.
        if not rounding or (self.answer_unit in ("pence", "cents") and rounding.way == "places"):
            raise Declined
        if unit == self.answer_unit or not self.answer_unit:
            return rounding
        if rounding.way != "nearest" or not (scale := units.factor(unit, self.answer_unit)):
            raise Declined
        if not isinstance(tree.number(gap_size := rounding.size * scale, decimal=True), tree.Number):
            raise Declined
        return Rounding("nearest", gap_size)

    @property
    def gap(self) -> Fraction:
        return self.way.step(self.size)

    @property
    def is_cut(self) -> bool:
        return "cut" in self.facts

    def with_unit(self, number: str) -> str:
        return units.with_unit(number, self.answer_unit)

    def bare(self, text: str) -> str:
        """Without the question's own unit."""
        before, _, after = self.with_unit("1").partition("1")
        return (text.replace(before, "") if before else text).removesuffix(after.strip()).strip()


class Round(AboutRounding):
    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        rounding = chance.choice(("places:1", "places:2", "figures:2", "nearest:10", "nearest:100"))
        digits = 10 * chance.randint(1001, 9999) + chance.randint(1, 9)
        return {"number": written(Fraction(digits, 1 if "nearest" in rounding else 1000)), "rounding": rounding}

    def twin(self, chance: Random) -> Kind:
        other = with_other_digits(written(self.size), chance)
        return type(self)(self.name, self.facts | {"number": self.with_unit(other)})

    @property
    def result(self) -> Node:
        return self.way.written(self.way.cut_short(self.size) if self.is_cut else self.size)

    def route(self) -> list[Step]:
        answer, size, power = self.with_unit(show(self.result)), abs(self.size), magnitude(self.gap)
        place = place_name(power) if self.gap == Fraction(10) ** power else ""
        if self.is_cut or size % self.gap == 0:
            return [self.stage("cut" if self.is_cut else "already_round", answer, way=self.way)]
        halfway = self.way.cut_short(size) + self.gap / 2
        side = f"{written(size)} {'<' if size < halfway else '>'} {written(halfway)}"
        if not place:
            steps = [self.stage("halfway", side, written(halfway), gap=written(self.gap), size=written(size))]
            return [*steps[: size != halfway], self.stage("nearer", answer, gap=written(self.gap))]
        digit, way = digit_at(size, power - 1), "up" if size >= halfway else "down"
        decider = str(digit) * (digit != evaluate(self.result))
        facts = {"place": place, "way": self.way, "digit": digit, "halfway": written(halfway)}
        first = self.stage(f"decider_{self.way.way}", side, decider, **facts)
        ending = "wholes" if self.gap > 1 else "decimals"
        return [*[first][: size != halfway], self.stage(f"round_{way}_{ending}", answer, place=place, digit=digit)]

    def meant(self, text: str) -> Fraction | None:
        number = self._offered(text)
        return evaluate(number) if number else None

    def lacks(self, text: str) -> str:
        given, wanted = (_numeral(node) for node in (self._offered(text) or self.result, self.result))
        if not (isinstance(given, tree.Number) and isinstance(wanted, tree.Number)):
            return self.say("as_decimal")
        if given.places == wanted.places:
            return ""
        return self.say("too_few_places" if given.places < wanted.places else "too_many_places", way=self.way)

    @property
    def picture(self) -> Figure:
        low = math.floor(self.size / self.gap) * self.gap
        points = list(map(written, (low, self.size, low + self.gap)))
        ends = {"from": points[0], "to": points[2]}
        return {"kind": "number-line", "points": points, "labels": ["?", "=", "?"], **ends}

    def _offered(self, text: str) -> Node | None:
        """`3456 ≈ 3500` offers 3500."""
        first, *others = sides_of(read(text := self.bare(text)))
        is_restated = len(others) == 1 and not tree.letters(first) and not set(text) & set("<>≤≥")
        return number_in(show(others[0]) if is_restated and evaluate(first) == self.size else text)


class CountFigures(Stated):
    slots: ClassVar = {"number": DECIMAL}

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        return {"number": f"0.0{chance.randint(1, 9)}0{chance.randint(1, 99)}"}

    @property
    def numeral(self) -> str:
        return show(_numeral(self.node("number")))

    def route(self) -> list[Step]:
        # The zeros at the end of 4500 may be significant or not.
        if "." not in self.numeral and self.numeral.endswith("0"):
            raise Declined
        figures = self.numeral.replace(".", "").lstrip("0")
        return [self.stage("count_figures", str(len(figures)), first=figures[:1])]


def _unit_of(node: Node) -> str:
    return next((piece.unit for piece in tree.pieces(node) if isinstance(piece, tree.Measured)), "")
