"""One step of a solution, with everything a tutor can say about it."""

from dataclasses import dataclass

from tutoros_tui.maths.span import Span


@dataclass(frozen=True)
class Question:
    """A smaller question whose answer is judged."""

    ask: str
    answer: str
    """Maths that the reader takes; any line of the same value is right."""
    hint: str = ""


@dataclass(frozen=True)
class Step:
    """The hints run from least to most: notice, idea, move, frame, then the line itself."""

    kind: str
    line: str
    reason: str
    notice: str
    idea: str
    move: str
    frame: str = ""
    """The line with a blank, □, to fill. Empty where a frame would give it all away."""
    why: str = ""
    question: Question | None = None
    focus: Span | None = None
    """The characters of the line above that this step is about."""
    operation: str = ""
    """What is done to both sides, such as `− 5`. Empty when the step only tidies."""
    final: bool = False
    """Whether the line is the answer."""
