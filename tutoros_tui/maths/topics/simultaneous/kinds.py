"""Solve a pair of linear equations, for both letters or for something made from them."""

from random import Random
from typing import ClassVar

from tutoros_tui.maths.goals.cases import step_to
from tutoros_tui.maths.goals.follow_on import FollowOnGoal
from tutoros_tui.maths.goals.goal import Goal
from tutoros_tui.maths.questions import slots
from tutoros_tui.maths.questions.kind import Declined, Kind
from tutoros_tui.maths.questions.patterns import BETWEEN_ITEMS
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.cases import is_equality
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.topics.simultaneous.goal import PairGoal
from tutoros_tui.maths.topics.simultaneous.pair import subject_of
from tutoros_tui.maths.values.arithmetic import evaluate
from tutoros_tui.maths.values.roots import polynomial

EQUATION = slots.maths(lambda node: isinstance(node, tree.Relation) and is_equality(node) and slots.is_plain(node))


class Simultaneous(Kind):
    slots: ClassVar = {
        "first": EQUATION,
        "second": EQUATION,
        "letters": slots.many(slots.LETTER),
        "point": slots.maths(lambda node: isinstance(node, tree.Point) and len(tree.letters(node)) == 2),
        "wanted": slots.IN_LETTERS,
    }
    obeys: ClassVar[tuple[str, ...]] = ("form",)
    manner = "solve"

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        (x, y), (a, c), b = chance.sample(range(2, 10), 2), chance.sample((2, 3, 5, 7), 2), chance.choice((2, 4))
        return {"first": f"{a}x + {b}y = {a * x + b * y}", "second": f"{c}x − y = {c * x - y}"}

    def twin(self, chance: Random) -> Kind:
        facts = self.sample(chance) | {key: self.facts[key] for key in self.facts.keys() & {"method"}}
        if any(subject_of(self.node(name)) for name in ("first", "second")):
            x, slope, start = chance.randint(2, 7), chance.randint(2, 4), chance.randint(1, 6)
            total = 3 * x + 2 * (slope * x + start)
            facts |= {"first": f"y = {show(polynomial('x', slope, start))}", "second": f"3x + 2y = {total}"}
        return type(self)(self.name, facts)

    @property
    def line(self) -> str:
        return f"{self.facts['first']}, {self.facts['second']}"

    def goal(self, lines: tuple[str, ...] = ()) -> Goal:
        return self._solving(lines)

    def _solving(self, lines: tuple[str, ...]) -> PairGoal:
        goal = PairGoal(self.node("first"), self.node("second"), lines, self.facts.get("method", ""))
        named = set(self.facts["letters"].split(BETWEEN_ITEMS)) if "letters" in self.facts else goal.letters
        in_order = tree.Point(tuple(map(tree.Letter, goal.pair.letters)))
        if named != goal.letters or self.facts.get("point", show(in_order)) != show(in_order):
            raise Declined
        if self.facts.get("form", "fraction") != "fraction":
            raise Declined
        return goal


class FromThePair(Simultaneous):
    """`If x + y = 10 and x − y = 4, find xy`."""

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        return super().sample(chance) | {"wanted": chance.choice(("xy", "x + y"))}

    def goal(self, lines: tuple[str, ...] = ()) -> Goal:
        solving, wanted = self._solving(lines), self.node("wanted")
        if not tree.letters(wanted) or not tree.letters(wanted) <= solving.letters:
            raise Declined
        value = tree.number(evaluate(wanted, solving.pair.solution), solving.pair.decimal)
        last = step_to(value, "linear.value_of", wanted=wanted)
        return FollowOnGoal(solving, last, wanted)


KINDS: dict[str, type[Kind]] = {"solve": Simultaneous, "value": FromThePair}
