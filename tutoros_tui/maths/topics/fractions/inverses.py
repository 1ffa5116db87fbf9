"""The number that multiplies with another to make one, and the number that adds to it to make zero."""

from fractions import Fraction
from random import Random
from typing import ClassVar

from tutoros_tui.maths.answers.numerals import still_wanted
from tutoros_tui.maths.answers.stepping import said
from tutoros_tui.maths.goals.specs import Figure
from tutoros_tui.maths.mistakes.parts import plain_fraction
from tutoros_tui.maths.questions import slots
from tutoros_tui.maths.questions.kind import Declined
from tutoros_tui.maths.questions.stated import Stated, number_in
from tutoros_tui.maths.step import Step
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.values.arithmetic import evaluate
from tutoros_tui.maths.values.styles import written


def over(top: int, bottom: int) -> str:
    """As it stands, even over 1."""
    return f"{written(Fraction(top))}/{bottom}"


class OfANumber(Stated):
    slots: ClassVar = {"number": slots.NUMBER}

    @property
    def size(self) -> Fraction:
        return evaluate(self.node("number"))


class Reciprocal(OfANumber):
    obeys = ("form",)

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        return {"number": chance.choice(("3/7", "5/9", "8", "2 1/3", "0.4", "−2/5", "1 3/4"))}

    def route(self) -> list[Step]:
        form = self.facts.get("form", "fraction")
        if not self.size or form not in ("fraction", "decimal", "mixed"):
            raise Declined
        answer, number = written(1 / self.size, form), self.facts["number"]
        if form == "decimal" and "/" in answer:
            raise Declined
        first = self.stage("as_one_fraction", f"{number} = {over(*self.size.as_integer_ratio())}")
        return [*[first][: not plain_fraction(self.node("number"))], self.stage("turn_over", answer)]

    def lacks(self, text: str) -> str:
        number = number_in(text)
        return said(key) if number and (key := still_wanted(number, self.facts.get("form", ""))) else ""


class Opposite(OfANumber):
    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        return {"number": f"{chance.choice(('', '−'))}{chance.randint(3, 19)}"}

    def route(self) -> list[Step]:
        style = "decimal" if tree.has_decimals(self.node("number")) else "fraction"
        return [self.stage("opposite", written(-self.size, style))]

    @property
    def picture(self) -> Figure:
        points = [self.facts["number"], self.answer]
        return {"kind": "number-line", "points": points, "labels": [points[0], "?"]}
