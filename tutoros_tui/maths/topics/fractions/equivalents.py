"""Writing a number as a fraction: another equal one, or one of whole numbers."""

from fractions import Fraction
from random import Random
from typing import ClassVar

from tutoros_tui.maths.answers.answer import solved
from tutoros_tui.maths.goals.specs import Figure
from tutoros_tui.maths.goals.stated import progress
from tutoros_tui.maths.mistakes.parts import plain_fraction
from tutoros_tui.maths.questions import slots
from tutoros_tui.maths.questions.kind import Declined
from tutoros_tui.maths.questions.stated import number_in
from tutoros_tui.maths.step import Step
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.lists import items_in
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.topics.fractions.inverses import OfANumber, over
from tutoros_tui.maths.values.arithmetic import evaluate
from tutoros_tui.maths.verdict import Check

_MOST_WANTED = 6


def _is_of_integers(node: Node) -> bool:
    body = tree.unsigned(node)[1]
    parts = (tree.whole(tree.unsigned(part)[1]) for part in tree.children(body))
    return isinstance(body, tree.Quotient) and not body.signed and None not in parts


class AsAFraction(OfANumber):
    """There are many right answers, so the learner's own is the one that is written."""

    obeys = ("form",)

    def offered(self, text: str) -> list[Node]:
        """`2/3 = 4/6` offers 4/6."""
        found: list[Node] = []
        for item in items_in(text):
            is_equality = isinstance(item, tree.Relation | tree.Chain) and not set(text) & set("<>≤≥")
            sides = tree.children(item) if is_equality else (item,)
            found += sides[1:] if len(sides) > 1 and sides[0] == self.node("number") else [item]
        return found if all(number_in(show(node)) == node for node in found) else []

    def refusal(self, offered: list[Node], lines: tuple[str, ...]) -> Check | None:
        """For the first that has another value."""
        wrong = next((node for node in offered if evaluate(node) != self.size), None)
        return super().judge(show(wrong), lines) if wrong else None


class Equivalent(AsAFraction):
    slots: ClassVar = {"number": slots.maths(plain_fraction), "count": slots.WHOLE}

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        return {"number": chance.choice(("2/3", "3/4", "2/5", "3/8", "5/6"))}

    @property
    def parts(self) -> tuple[int, int]:
        return plain_fraction(self.node("number")) or (0, 1)

    @property
    def count(self) -> int:
        return int(self.facts.get("count", 1))

    def route(self) -> list[Step]:
        if not 0 < self.count <= _MOST_WANTED or self.facts.get("form", "fraction") != "fraction":
            raise Declined
        top, bottom = self.parts
        others = (over(top * times, bottom * times) for times in range(2, 2 + self.count))
        return [self.stage("scale_both", ", ".join(others))]

    def meant(self, text: str) -> Fraction | None:
        return next(map(evaluate, self.offered(text)), None)

    def judge(self, text: str, lines: tuple[str, ...]) -> Check | None:
        if not (offered := self.offered(text)) or (refusal := self.refusal(offered, lines)):
            return refusal if offered else None
        earlier = (node for line in lines for node in self.offered(line))
        found = [node for node in (*earlier, *offered) if _is_of_integers(node) and node != self.node("number")]
        if len(set(found)) >= self.count:
            return solved(", ".join(map(show, dict.fromkeys(found))))
        return progress(", ".join(map(show, offered)), self.say("another"))

    @property
    def picture(self) -> Figure | None:
        return {"kind": "fraction-bars", "fractions": [self.facts["number"]]} if 0 < self.size < 1 else None


class RatioOfIntegers(AsAFraction):
    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        return {"number": f"{chance.randint(1, 9)}.{chance.randint(1, 9)}{chance.choice('1379')}"}

    def route(self) -> list[Step]:
        body = tree.unsigned(self.node("number"))[1]
        if not isinstance(body, tree.Number | tree.Mixed) or self.facts.get("form", "ratio") not in (
            "ratio",
            "fraction",
        ):
            raise Declined
        bottom = body.bottom if isinstance(body, tree.Mixed) else 10**body.places
        key = "mixed_over" if isinstance(body, tree.Mixed) else "decimal_over" if bottom > 1 else "whole_over"
        return [self.stage(key, over(int(self.size * bottom), bottom))]

    def meant(self, text: str) -> Fraction | None:
        return next(map(evaluate, self.offered(text.replace(":", "/"))), None)

    def judge(self, text: str, lines: tuple[str, ...]) -> Check | None:
        if not (offered := self.offered(text.replace(":", "/"))) or (refusal := self.refusal(offered, lines)):
            return refusal if offered else None
        line = show(offered[-1])
        return solved(line) if _is_of_integers(offered[-1]) else progress(line, self.say("two_integers"))
