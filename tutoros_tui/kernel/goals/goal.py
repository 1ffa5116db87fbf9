"""The three questions that every goal answers."""

import re
from abc import ABC, abstractmethod
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from tutoros_tui.curriculum.problem import Figure
from tutoros_tui.language.meaning import Hearing, Meaning, SaidMove
from tutoros_tui.maths.step import Step
from tutoros_tui.maths.verdict import Check


class MoveKind(StrEnum):
    RIGHT = "move_right"
    AWKWARD = "move_awkward"
    UNHELPFUL = "move_unhelpful"
    ONE_SIDE = "move_one_side"
    BY_ORDER = "move_by_order"
    UNCLEAR = "move_unclear"


@dataclass(frozen=True)
class MoveCheck:
    kind: MoveKind
    key: str
    """The entry in voice.toml that says why."""
    facts: dict[str, str]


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

    @abstractmethod
    def judge(self, meaning: Meaning) -> Check:
        """How is this line judged?"""

    @cached_property
    def steps(self) -> list[Step]:
        """What is the next step, and each one after it?"""
        return self.plan()

    @abstractmethod
    def plan(self) -> list[Step]: ...

    @property
    def secrets(self) -> Secrets:
        """What must not be said yet?"""
        *lines, answer = (step.line for step in self.steps)
        return Secrets(answer, tuple(lines), self.steps[0].operation)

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
    def hearing(self) -> Hearing:
        return Hearing()

    @property
    def figure(self) -> Figure | None:
        """A picture of the last accepted line."""
        return None

    @property
    def offered_moves(self) -> tuple[str, ...]:
        return ()

    def is_answer(self, meaning: Meaning) -> bool:
        """Whether a line is put forward as the final answer, true or not."""
        return True

    def is_number_to_work_with(self, text: str) -> bool:
        """Whether this is a common factor or denominator for the next step, offered by itself."""
        return False

    def judge_move(self, move: SaidMove) -> MoveCheck:
        """A calculation named in words is right if it is the whole of the next step. Otherwise its result will tell."""
        if self.hearing.options:
            return MoveCheck(MoveKind.UNCLEAR, "move_needs_option", {})
        frame = self.steps[0].frame
        if re.fullmatch(rf"[0-9.]+ {re.escape(move.action)} [0-9.]+ = □", frame) and move.amount in (
            "",
            *frame.split(),
        ):
            return MoveCheck(MoveKind.RIGHT, "move_right_calculation", {})
        return MoveCheck(MoveKind.UNCLEAR, "move_needs_calculation", {})

    def try_out(self, wrong_line: str) -> str:
        """Tests a wrong line with the learner's own numbers. Empty if it cannot."""
        return ""
