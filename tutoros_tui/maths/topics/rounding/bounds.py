"""What a rounded number could have been."""

import math
import re
from collections.abc import Hashable
from fractions import Fraction
from functools import cached_property
from random import Random
from typing import ClassVar

from tutoros_tui.maths.answers.numerals import is_a_number
from tutoros_tui.maths.answers.stepping import mistaken
from tutoros_tui.maths.goals.specs import Figure
from tutoros_tui.maths.goals.stated import progress
from tutoros_tui.maths.questions import slots
from tutoros_tui.maths.questions.items import Item
from tutoros_tui.maths.questions.kind import Declined, Kind
from tutoros_tui.maths.questions.stated import number_in
from tutoros_tui.maths.step import Step
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.lists import items_in
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.topics.rounding.rounded import DECIMAL, AboutRounding
from tutoros_tui.maths.values.arithmetic import evaluate, links
from tutoros_tui.maths.values.rounding import magnitude
from tutoros_tui.maths.values.styles import written
from tutoros_tui.maths.verdict import Check
from tutoros_tui.words import words


def _value_of_a_letter(item: Item) -> str:
    match item.node:
        case tree.Relation(tree.Letter(), "=", value):
            return DECIMAL.takes(Item(node=value))
    return DECIMAL.takes(item)


_LETTER = slots.Slot(lambda item: "" if item.is_spare else slots.LETTER.takes(item))


class Bounded(AboutRounding):
    slots: ClassVar = AboutRounding.slots | {"number": slots.Slot(_value_of_a_letter), "letter": _LETTER}

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        rounding, gap = chance.choice((("places:1", "0.1"), ("nearest:10", "10"), ("nearest:1", "1")))
        steps = 10 * chance.randint(1, 9) + chance.randint(1, 9)
        return {"number": written(steps * Fraction(gap)), "rounding": rounding}

    def twin(self, chance: Random) -> Kind:
        other = self.size + self.gap * chance.randint(2, 7)
        return type(self)(self.name, self.facts | {"number": self.with_unit(show(self.way.written(other)))})

    @cached_property
    def bounds(self) -> tuple[Fraction, Fraction]:
        if self.size <= 0 or self.size % self.gap:
            raise Declined
        if self.is_cut:
            return self.size, self.size + self.gap
        # Just below 100, the significant figures are worth ten times less.
        is_a_power = self.way.way == "figures" and self.size == Fraction(10) ** magnitude(self.size)
        return self.size - self.gap / (20 if is_a_power else 2), self.size + self.gap / 2

    @property
    def half_step(self) -> list[Step]:
        if self.is_cut or self.gap / 2 in self.bounds:
            return []
        half = f"{written(self.gap)} ÷ 2"
        return [self.stage("half_gap", f"{half} = {written(self.gap / 2)}", half, way=self.way, gap=written(self.gap))]

    @property
    def picture(self) -> Figure:
        points = [written(self.size + self.gap * steps) for steps in (-1, 0, 1)]
        return {"kind": "number-line", "points": points, "from": points[0], "to": points[2]}


class Bound(Bounded):
    """`side` is lower, upper or both. With `whole`, it is the whole number at that end."""

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        side = chance.choice(("lower", "upper"))
        return super().sample(chance) | {"side": side, side: ""}

    @property
    def wanted(self) -> list[Fraction]:
        low, high = self.bounds
        # With no unit, it may be a count, whose greatest value is below its upper bound.
        if "measured" in self.facts and not self.answer_unit:
            raise Declined
        if "decimal" in self.facts and self.gap >= 1 and self.bounds[0] % 1:
            raise Declined
        if "whole" in self.facts:
            if self.gap <= 1:
                raise Declined
            low, high = Fraction(math.ceil(low)), Fraction(math.ceil(high) - 1)
        return {"lower": [low], "upper": [high], "both": [low, high]}[self.facts["side"]]

    def route(self) -> list[Step]:
        key = "cut_bound" if self.is_cut else f"{self.facts['side']}_{'whole' if 'whole' in self.facts else 'bound'}"
        sum_to_do = f"{written(self.size)} {'−' if self.wanted[0] < self.size else '+'} {written(self.gap / 2)}"
        is_that_sum = [evaluate(read(sum_to_do))] == self.wanted
        answer = ", ".join(self.with_unit(written(bound)) for bound in self.wanted)
        return [*self.half_step, self.stage(key, answer, sum_to_do * is_that_sum, way=self.way)]

    def meant(self, text: str) -> frozenset[Fraction] | None:
        numbers = [number_in(show(item)) for item in items_in(self._only_numbers(text))]
        return frozenset(map(evaluate, filter(None, numbers))) if all(numbers) else None

    def judge(self, text: str, lines: tuple[str, ...]) -> Check | None:
        """Two bounds may come one at a time."""
        given, wanted = self.meant(text), set(self.wanted)
        if not (given and given < wanted):
            return super().judge(text, lines)
        if written(min(wanted - given)) in lines:
            return super().judge(self.answer, lines)
        return progress(written(min(given)), self.say("other_bound"))

    def _only_numbers(self, text: str) -> str:
        unnamed = re.sub(words("topics/rounding/steps")["says"]["bound_names"], " ", text, flags=re.IGNORECASE)
        return ", ".join(map(self.bare, unnamed.split(", ")))


def interval_in(text: str) -> tuple[Fraction, str, str, Fraction] | None:
    """The same whichever way round it is written, and whatever stands in the middle."""
    line = read(re.sub(r"(?<=[<>≤≥=]) *[a-zA-Z]{2,} *(?=[<>≤≥])", " x ", text))
    if not (isinstance(line, tree.Chain) and len(line.sides) == 3 and isinstance(line.sides[1], tree.Letter)):
        return None
    first, second = links(line)
    if not (is_a_number(first.left) and is_a_number(second.right)):
        return None
    if first.sign in ">≥":
        return evaluate(second.right), tree.TURNED[second.sign], tree.TURNED[first.sign], evaluate(first.left)
    return evaluate(first.left), first.sign, second.sign, evaluate(second.right)


class ErrorInterval(Bounded):
    def route(self) -> list[Step]:
        low, high = map(written, self.bounds)
        answer = f"{low} ≤ {self.facts.get('letter', 'x')} < {high}"
        if self.is_cut:
            return [self.stage("cut_bound", answer, way=self.way)]
        ends = zip(("lower_bound", "upper_bound"), "−+", self.bounds, strict=True)
        sums = [(key, f"{written(self.size)} {sign} {written(abs(end - self.size))}", end) for key, sign, end in ends]
        steps = [self.stage(key, f"{sum_} = {written(end)}", sum_, way=self.way) for key, sum_, end in sums]
        return [*self.half_step, *steps, self.stage("interval", answer, way=self.way)]

    def meant(self, text: str) -> Hashable | None:
        return interval_in(text)

    def judge(self, text: str, lines: tuple[str, ...]) -> Check | None:
        items = items_in(text) if not set(text) & set("<>≤≥") else ()
        if len(items) != 2 or not all(map(is_a_number, items)):
            return super().judge(text, lines)
        if set(map(evaluate, items)) != set(self.bounds):
            return mistaken(None)
        return progress(", ".join(map(show, items)), self.say("as_interval"))
