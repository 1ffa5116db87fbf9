"""The three questions that every goal answers: how is this line judged, what is next, and what is secret."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import cached_property

from tutoros_tui.maths.goals.specs import Figure
from tutoros_tui.maths.step import Step
from tutoros_tui.maths.verdict import Check


@dataclass(frozen=True)
class Offer:
    """What a learner put forward, with what the words round it said."""

    maths: str = ""
    unit: str = ""
    direction: str = ""
    option: int | None = None
    described: bool = False
    """The number stood among the story's own words, so it may only repeat a given."""
    named: bool = False
    """The number was called something that the question does not ask for, so it is working."""
    mislabelled: bool = False
    final: bool = False
    """The number was called the answer."""


@dataclass(frozen=True)
class Secrets:
    answer: str
    """The answer as the tutor would write it."""
    lines: tuple[str, ...] = ()
    """The lines on the way to it."""
    operation: str = ""
    """What the next step does to both sides."""


class Goal(ABC):
    """A goal together with the lines accepted towards it so far."""

    knows_answer = True
    letters: frozenset[str] = frozenset()
    """Those that a line may hold."""
    options: tuple[str, ...] = ()
    unit: str | None = None
    """The unit that an amount is wanted in, or empty for none. None if the answer is no amount."""

    @abstractmethod
    def judge(self, offer: Offer) -> Check:
        """How is this line judged? It never raises."""

    @abstractmethod
    def plan(self) -> list[Step]:
        """What is the next step, and each one after it? The last is `final`, and its line is the answer."""

    @cached_property
    def steps(self) -> list[Step]:
        return self.plan()

    @property
    def secrets(self) -> Secrets | None:
        """What must not be said yet?"""
        *lines, answer = (step.line for step in self.steps)
        return Secrets(answer, tuple(lines), self.steps[0].operation)

    def reads(self, text: str) -> bool:
        """Whether all of this text is an answer in a notation of the goal's own, such as `x = 2 or x = 3`."""
        return False

    def is_answer(self, offer: Offer) -> bool:
        """Whether a line is put forward as the final answer, true or not."""
        return True

    def is_number_to_work_with(self, text: str) -> bool:
        """Whether this is a common factor or denominator for the next step, offered by itself."""
        return False

    def try_out(self, wrong_line: str) -> str:
        """Tests a wrong line with the learner's own numbers. Empty if it cannot."""
        return ""

    @property
    def instruction(self) -> str:
        """What is wanted, where the maths alone does not say."""
        return ""

    @property
    def aim(self) -> str:
        """What the problem is after, in other words than its own."""
        return ""

    @property
    def proof(self) -> str:
        """Once it is solved: how the learner can see that for themselves."""
        return ""

    @property
    def picture(self) -> Figure | str | None:
        """A figure for the last accepted line, or a line for the figures package to find one for."""
        return None

    @property
    def drawing(self) -> Figure | None:
        """The question's own figure with the working so far filled in, where it has one that changes."""
        return None
