"""One step of a solution, with everything a tutor can say about it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from tutoros_tui.maths.syntax.span import Span


@dataclass(frozen=True)
class Expects:
    """The replies that an open question expects: `yes`, `no`, a few words, or a piece of maths."""

    right: tuple[str, ...] = ()
    wrong: tuple[str, ...] = ()

    @classmethod
    def of(cls, table: Mapping[str, Sequence[str]] | None, facts: Mapping[str, object]) -> "Expects":
        """From a word file's `{ right = [...], wrong = [...] }`, whose entries may name facts."""
        return cls(**{key: tuple(text.format(**facts) for text in texts) for key, texts in (table or {}).items()})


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
    expects: Expects = field(default_factory=Expects)
    """For the question in `notice`."""
    idea_expects: Expects = field(default_factory=Expects)
