"""Solve a linear equation or inequality, or make a letter the subject of a formula."""

from random import Random
from typing import ClassVar

from tutoros_tui.maths.goals.goal import Goal
from tutoros_tui.maths.goals.lines import LineGoal
from tutoros_tui.maths.goals.rounded import RoundedGoal
from tutoros_tui.maths.goals.specs import Solve, Spec
from tutoros_tui.maths.lines.task import Task, task_for
from tutoros_tui.maths.questions import slots
from tutoros_tui.maths.questions.items import Item
from tutoros_tui.maths.questions.kind import Declined, Kind
from tutoros_tui.maths.questions.slots import Slot
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.amounts import without_its_unit
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.topics.linear.missing import MissingNumber, ValueAfterSolving
from tutoros_tui.maths.values.units import is_money

_NUMBER_FORMS = (None, "fraction", "improper", "mixed", "decimal")


def _equation_in(item: Item) -> str:
    """`x + 40° = 180°` is solved as plain numbers, since no one needs asking what an angle or a price is in."""
    if not isinstance(item.node, tree.Relation) or not (line := without_its_unit(item.node)):
        return ""
    names = {piece.unit for piece in tree.pieces(item.node) if isinstance(piece, tree.Measured)}
    return show(line) if slots.is_plain(line) and all(name == "degrees" or is_money(name) for name in names) else ""


class Solving(Kind):
    slots: ClassVar = {"line": Slot(_equation_in), "unknown": slots.LETTER, "others": slots.many(slots.LETTER, 1)}
    obeys: ClassVar[tuple[str, ...]] = ("form", "rounding")
    manner = "solve"

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        times, added, answer = chance.randint(2, 9), chance.randint(2, 12), chance.randint(2, 12)
        return {"line": f"{times}x + {added} = {times * answer + added}"}

    def twin(self, chance: Random) -> Kind:
        """An answer that is to be rounded should need it."""
        line = f"{chance.choice((3, 7, 9))}x + {chance.randint(2, 9)} = {chance.randint(20, 60)}"
        return (
            Solving(self.name, {"line": line, "rounding": self.facts["rounding"]})
            if self.rounding
            else super().twin(chance)
        )

    @property
    def line(self) -> str:
        return show(self._task.start)

    @property
    def spec(self) -> Spec:
        return super().spec if self.rounding else self._exactly

    def goal(self, lines: tuple[str, ...] = ()) -> Goal:
        if not self.rounding:
            return LineGoal(self._exactly, lines)
        answer = read(next((step.line for step in reversed(LineGoal(self._exactly).steps)), self.line))
        if not isinstance(answer, tree.Relation) or answer.sign != "=":
            raise Declined
        return RoundedGoal(LineGoal(self._exactly, lines), answer, self.rounding)

    @property
    def _exactly(self) -> Solve:
        return Solve(self.line, self._task.unknown, form=self.facts.get("form"))

    @property
    def _task(self) -> Task:
        line, named = (
            self.node("line"),
            {self.facts.get("unknown"), *self.facts.get("others", "").split("; ")} - {None, ""},
        )
        letters = {letter.lower() for letter in tree.letters(line)}
        if self.facts.get("form") not in _NUMBER_FORMS or not all(str(name).lower() in letters for name in named):
            raise Declined
        return task_for(line, self.facts.get("unknown"))


KINDS: dict[str, type[Kind]] = {"solve": Solving, "missing": MissingNumber, "value": ValueAfterSolving}
