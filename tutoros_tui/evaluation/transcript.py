"""What happened in a sitting, in the form that the checks read."""

from dataclasses import dataclass, field
from functools import cached_property

from tutoros_tui.curriculum.problem import Part
from tutoros_tui.evaluation.tutors import Setup
from tutoros_tui.figures.kinds import describe
from tutoros_tui.kernel.state import State, Work
from tutoros_tui.kernel.turn import Turn
from tutoros_tui.kernel.view import View
from tutoros_tui.maths.goals.specs import Figure
from tutoros_tui.regional import to_canonical


def described(figure: Figure) -> str:
    """In the one notation that the checks read. A figure writes its own numbers as the region does."""
    text = describe(figure)
    return to_canonical(text, text)


@dataclass(frozen=True)
class Said:
    """A message, and what its writer knows about it."""

    text: str
    meant: str = ""
    """The intent, if known."""
    right: bool | None = None
    """Whether the maths offered is true, if known."""
    final: bool = False
    """Whether it is the finished answer."""


@dataclass(frozen=True)
class Exchange:
    said: Said
    before: State
    turn: Turn
    after: State
    view: View

    @property
    def ended_problem(self) -> bool:
        return len(self.after.finished) > len(self.before.finished)

    @property
    def moved_on(self) -> bool:
        """To another problem, or another part of this one."""
        before, after = self.before.work, self.after.work
        return self.ended_problem or bool(before and after and before.part_index != after.part_index)

    @cached_property
    def shown(self) -> list[tuple[str, str]]:
        """Every piece of text in front of the learner, with its place."""
        board = self.view.board
        places = {
            "reply": [self.turn.text],
            "note": [line.note for line in board.lines],
            "working": [line.text for line in board.lines if line.by_tutor],
            "ladder": [rung.hint for rung in self.view.ladder],
            "button": self.view.buttons,
            "option": () if board.lettered else board.options,
            "figure": [described(board.figure)] if board.figure else [],
            "example": [f"{line.note}\n{line.text}" for line in board.example.lines] if board.example else [],
        }
        return [(place, text) for place, texts in places.items() for text in texts if text]


@dataclass(frozen=True)
class Moment:
    """The exchange being checked, with all that came before it."""

    setup: Setup
    history: tuple[Exchange, ...]
    stock: tuple[str, ...] = ()
    """What the lesson says in the same words, whatever the problem's numbers are."""

    @property
    def now(self) -> Exchange:
        return self.history[-1]

    @property
    def work(self) -> Work:
        """The problem that the message was about, as the reply left it if it is still on the board."""
        work = self.now.before.work if self.now.moved_on else self.now.after.work
        assert work
        return work

    @cached_property
    def earlier(self) -> tuple[Exchange, ...]:
        """The exchanges before this one on the same problem."""
        problem = len(self.now.before.finished)
        return tuple(each for each in self.history[:-1] if len(each.before.finished) == problem)


@dataclass(frozen=True)
class Fault:
    check: str
    kind: str
    """Free of the problem's numbers, so that faults of one kind can be counted together."""
    detail: str = ""


@dataclass
class Transcript:
    name: str
    setup: Setup
    lines: list[tuple[str, str]] = field(default_factory=list)
    """Each message and its reply."""
    faults: list[tuple[int, Fault]] = field(default_factory=list)
    """Each with the number of turns it took to reach."""
    problems: list[Part] = field(default_factory=list)
    """The one that each message was about."""
