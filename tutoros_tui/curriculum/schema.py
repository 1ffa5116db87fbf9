"""What a lesson file may hold."""

from pathlib import Path
from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from tutoros_tui.curriculum.card import table_in


class _Table(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class StepTable(_Table):
    explain: str
    ask: str = ""
    answer: str = ""
    notice: str = ""
    move: str = ""


class MistakeTable(_Table):
    id: str
    gives: str
    ask: str


class PartTable(_Table):
    prompt: str = ""
    figure: dict[str, Any] | None = None
    solve: str = ""
    unknown: str | None = None
    simplify: str = ""
    form: str | None = None
    answer: str = ""
    unit: str = ""
    direction: str = ""
    options: tuple[str, ...] = ()
    steps: tuple[StepTable, ...] = ()
    mistakes: tuple[MistakeTable, ...] = ()


class Form(PartTable):
    """A family of problems. It is its own single part, unless it lists `parts`."""

    name: str
    challenge: bool = False
    numbers: dict[str, str] = {}
    let: dict[str, str] = {}
    where: tuple[str, ...] = ()
    parts: tuple[PartTable, ...] = ()

    @model_validator(mode="after")
    def _one_goal_per_part(self) -> Self:
        if any(sum(map(bool, (part.solve, part.simplify, part.answer))) != 1 for part in self.parts or (self,)):
            raise ValueError("give exactly one of solve, simplify or answer")
        return self


class Opening(_Table):
    """A fixed problem for the first time through."""

    form: str
    numbers: dict[str, int]


class Lesson(_Table):
    format: Literal[1]
    id: str = Field(pattern=r"^[a-z0-9][a-z0-9-]{0,79}$")
    title: str
    intro: str = ""
    analogy: str = ""
    why: tuple[str, ...] = ()
    needs: tuple[str, ...] = ()
    helped_by: tuple[str, ...] = ()
    keywords: tuple[str, ...] = ()
    once_called: tuple[str, ...] = ()
    always_open: bool = False
    position: int = 100
    opening: tuple[Opening, ...] = ()
    forms: tuple[Form, ...] = Field(min_length=1)

    def form(self, name: str) -> Form | None:
        return next((form for form in self.forms if form.name == name), None)


def load(path: Path) -> Lesson:
    return Lesson.model_validate(table_in(path))
