"""What is on the whiteboard."""

from dataclasses import dataclass

from tutoros_tui.kernel.state import Example, Line
from tutoros_tui.maths.goals.specs import Figure
from tutoros_tui.maths.syntax.span import Span


@dataclass(frozen=True)
class Board:
    prompt: str = ""
    lines: tuple[Line, ...] = ()
    """The problem's own line first, if it has one."""
    focus: Span | None = None
    """The characters of the last accepted line that the tutor is talking about."""
    figure: Figure | None = None
    options: tuple[str, ...] = ()
    """Options or moves that can be picked. A pick is sent as an ordinary message."""
    example: Example | None = None
    just_solved: str = ""
    has_start: bool = False
    """Whether the first line is the problem itself."""
    lettered: bool = False
    """Whether the options are the problem's own, to be called A, B and C."""
    guess: str = ""
    """The opening guess, while it is being asked. The options are then its own, and the problem waits."""
    heading: str = ""
    """Names the page of Show Me that is on the board, in place of the learner's problem."""
    coming: str = ""
    """The problem that waits behind that page, or a note under a story."""
    marks: tuple[Span, ...] = ()
    """Where the prompt's numbers are, in a story."""
    takes_answer: bool = False
    """The answer can be given on the figure: as a point, as a mark on a number line, or in a table's blank."""

    @property
    def labelled_options(self) -> tuple[str, ...]:
        return tuple(f"{chr(65 + n)}. {option}" if self.lettered else option for n, option in enumerate(self.options))
