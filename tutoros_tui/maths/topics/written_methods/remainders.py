"""A division whose remainder is asked for."""

from collections.abc import Hashable
from fractions import Fraction
from functools import cached_property
from random import Random
from typing import ClassVar

from tutoros_tui.maths.goals.specs import Figure
from tutoros_tui.maths.goals.stated import progress
from tutoros_tui.maths.questions import slots
from tutoros_tui.maths.questions.kind import Declined, Kind
from tutoros_tui.maths.questions.stated import Stated
from tutoros_tui.maths.step import Step
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.topics.written_methods import methods
from tutoros_tui.maths.topics.written_methods.calculations import fits, step_of
from tutoros_tui.maths.topics.written_methods.goal import with_remainder
from tutoros_tui.maths.topics.written_methods.methods import Method
from tutoros_tui.maths.values.arithmetic import evaluate
from tutoros_tui.maths.verdict import Check


class Remainder(Stated):
    """The quotient and its remainder, or with `only`, just the remainder."""

    slots: ClassVar = {
        "line": slots.maths(lambda node: isinstance(node, tree.Quotient) and all(map(tree.whole, tree.children(node)))),
        "first": slots.WHOLE,
        "second": slots.WHOLE,
    }

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        divisor = chance.randint(4, 9)
        return {"first": str(divisor * chance.randint(23, 89) + chance.randint(1, 3)), "second": str(divisor)}

    def twin(self, chance: Random) -> Kind:
        return type(self)(self.name, self.sample(chance) | dict.fromkeys(self.facts.keys() & {"only"}, ""))

    @cached_property
    def numbers(self) -> tuple[int, int]:
        parts = tree.children(self.node("line")) if "line" in self.facts else map(self.node, ("first", "second"))
        dividend, divisor = (int(evaluate(part)) for part in parts)
        if not 1 < divisor <= dividend or not fits(Fraction(dividend)):
            raise Declined
        return dividend, divisor

    @property
    def result(self) -> tuple[int, int]:
        dividend, divisor = self.numbers
        return divmod(dividend, divisor)

    @cached_property
    def method(self) -> Method:
        dividend, divisor = self.numbers
        return methods.long_division([tree.Number(Fraction(n)) for n in self.numbers], Fraction(dividend // divisor))

    def route(self) -> list[Step]:
        wholes, rest = self.result
        answer = str(rest) if "only" in self.facts else self.say("remainder", wholes=wholes, rest=rest)
        last = self.stage("left_over_only" if "only" in self.facts else "left_over", answer, divisor=self.numbers[1])
        return [*(step_of(self, stage, stage.line) for stage in self.method.stages), last]

    def meant(self, text: str) -> Hashable | None:
        wholes, rest = self.result
        if both := with_remainder(text):
            return rest if "only" in self.facts and both == (wholes, rest) else both
        number = super().meant(text)
        return (number, 0) if number is not None and "only" not in self.facts else number

    def judge(self, text: str, lines: tuple[str, ...]) -> Check | None:
        dividend, divisor = self.numbers
        number = None if with_remainder(text) else super().meant(text)
        if number in (dividend // divisor, Fraction(dividend, divisor)) and self.meant(text) != self.answer_meant:
            return progress(text, self.say("what_is_left"))
        return super().judge(text, lines)

    @property
    def figure(self) -> Figure:
        return self.method.layout(0)
