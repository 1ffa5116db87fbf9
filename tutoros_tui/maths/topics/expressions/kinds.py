"""Work out or simplify an expression, whether it is given in signs or as a calculation in words."""

from random import Random
from typing import ClassVar

from tutoros_tui.maths.goals.goal import Goal
from tutoros_tui.maths.goals.lines import LineGoal
from tutoros_tui.maths.goals.rounded import RoundedGoal
from tutoros_tui.maths.goals.specs import Simplify, Spec
from tutoros_tui.maths.lines.method import Method
from tutoros_tui.maths.lines.simplest import has_a_letter_below
from tutoros_tui.maths.lines.task import task_for
from tutoros_tui.maths.questions.kind import Declined, Kind
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.topics.expressions.radical_sums import ByCollecting
from tutoros_tui.maths.topics.expressions.rewriting import OnAnExpression, Rewriting


class Simplifying(OnAnExpression):
    obeys: ClassVar[tuple[str, ...]] = ("form", "rounding")

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        return {"line": f"{chance.randint(2, 30)} + {chance.randint(20, 90)} ÷ {chance.choice((3, 7, 9))}"}

    @property
    def line(self) -> str:
        return show(task_for(self.start).start)

    @property
    def spec(self) -> Spec:
        return super().spec if self.rounding else self._exactly

    def goal(self, lines: tuple[str, ...] = ()) -> Goal:
        if _has_two_readings(self.start):
            raise Declined
        goal = LineGoal(self._exactly, lines)
        if not self.rounding:
            return goal
        if self.facts.get("form") not in (None, "decimal"):
            raise Declined
        return RoundedGoal(goal, self.start, self.rounding)

    @property
    def _exactly(self) -> Simplify:
        return Simplify(self.line, task_for(self.start, form=None if self.rounding else self.facts.get("form")).form)


class Calculating(Simplifying):
    """`Subtract 2/5 from 3/4`."""

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        return {"first": str(chance.randint(20, 90)), "second": str(chance.choice((3, 7, 9))), "sign": "÷"}


class Collecting(Rewriting):
    """Terms that are too high for everyday algebra, or that turn out to have nothing to join."""

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        a, b, c = chance.sample(range(2, 10), 3)
        return {"line": f"{a}x^15 + {b}y + {c}x^15"}

    def method(self) -> Method:
        if not tree.letters(self.start) or len(tree.terms(self.start)) < 2 or has_a_letter_below(self.start):
            raise Declined
        return ByCollecting(self.start)


def _has_two_readings(start: Node) -> bool:
    """`80 − 25%` may take a quarter of the 80, and the colon of `36 : 4 + 2` may divide."""
    if isinstance(start, tree.Ratio):
        return not tree.letters(start) and any(isinstance(part, tree.Sum) for part in start.parts)
    bodies = [tree.unsigned(term)[1] for term in tree.terms(start)]
    has_an_amount = any(isinstance(body, tree.Number) and body.value > 1 for body in bodies)
    return has_an_amount and any(isinstance(body, tree.Percent) for body in bodies)


KINDS: dict[str, type[Kind]] = {
    "simplify": Simplifying,
    "calculate": Calculating,
    "collect": Collecting,
}
