"""A request, as TutorBench sends it."""

import re
from contextlib import suppress
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from tutoros_tui import locales
from tutoros_tui.errors import TutorError

_Text = Annotated[str, Field(max_length=20_000)]


class Entry(BaseModel):
    role: Literal["student", "tutor"]
    text: _Text


class Case(BaseModel):
    """Ids, and whatever else a benchmark sends, are never read."""

    context: _Text | None = Field(default="", alias="initialContext")
    objective: _Text | None = Field(default="", alias="learningObjective")
    conversation: Annotated[list[Entry], Field(max_length=200)] = []
    message: _Text = Field(alias="currentStudentMessage")
    locale: _Text | None = None

    @property
    def language(self) -> str | None:
        """None for one that is not installed. Only a code is taken, so that a request cannot name a folder."""
        if code := re.match(r"[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8})?(?=$|[-_.])", self.locale or ""):
            with suppress(TutorError):
                return locales.named(code[0])
        return None

    @property
    def earlier(self) -> list[Entry]:
        """Some benchmarks end the conversation with the current message, which must not be heard twice."""
        repeats = self.conversation[-1:] == [Entry(role="student", text=self.message)]
        return self.conversation[:-1] if repeats else self.conversation
