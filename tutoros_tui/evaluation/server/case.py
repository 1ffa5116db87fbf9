"""A request, as TutorBench sends it."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field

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

    @property
    def earlier(self) -> list[Entry]:
        """Some benchmarks end the conversation with the current message, which must not be heard twice."""
        repeats = self.conversation[-1:] == [Entry(role="student", text=self.message)]
        return self.conversation[:-1] if repeats else self.conversation
