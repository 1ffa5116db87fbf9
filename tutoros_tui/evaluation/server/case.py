"""A request, as TutorBench sends it."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

_Text = Annotated[str, Meta(max_length=20_000)]


class Entry(Struct):
    role: Literal["student", "tutor"]
    text: _Text


class Case(Struct, kw_only=True):
    """Ids, and whatever else a benchmark sends, are never read."""

    context: _Text | None = field(default="", name="initialContext")
    objective: _Text | None = field(default="", name="learningObjective")
    conversation: Annotated[list[Entry], Meta(max_length=200)] = []
    message: _Text = field(name="currentStudentMessage")

    @property
    def earlier(self) -> list[Entry]:
        """Some benchmarks end the conversation with the current message, which must not be heard twice."""
        repeats = self.conversation[-1:] == [Entry(role="student", text=self.message)]
        return self.conversation[:-1] if repeats else self.conversation
