"""What a worksheet is made of."""

from dataclasses import dataclass
from typing import NamedTuple

from tutoros_tui.classroom.wording import told
from tutoros_tui.maths.goals.specs import Figure
from tutoros_tui.maths.step import Step


@dataclass(frozen=True)
class Printed:
    """One part of a problem."""

    label: str
    prompt: str
    maths: str
    figure: Figure | None
    options: tuple[str, ...]
    steps: list[Step]
    is_worked: bool = True

    @property
    def answer(self) -> str:
        return self.steps[-1].line or told("sheet.no_key")

    @property
    def working(self) -> list[Step]:
        """Empty where the answer is a teacher's, and the tutor has no steps to it."""
        return [step for step in self.steps if step.reason and self.is_worked]


class Question(NamedTuple):
    number: int
    parts: list[Printed]
    marks: int


class Sheet(NamedTuple):
    title: str
    label: str
    """The seed, which matches a sheet to its key and prints the same sheet again."""
    questions: list[Question]
