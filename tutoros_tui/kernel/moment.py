"""A message that has been read and judged, with the board that it leaves."""

from dataclasses import dataclass
from functools import cached_property

from tutoros_tui.kernel import ladder
from tutoros_tui.kernel.assess import Assessment
from tutoros_tui.kernel.goals import goal_in
from tutoros_tui.kernel.ladder import Level
from tutoros_tui.kernel.state import Context, Line, State, Work
from tutoros_tui.language.meaning import Meaning
from tutoros_tui.maths.check import check_step
from tutoros_tui.maths.goals.goal import Goal
from tutoros_tui.maths.step import Step
from tutoros_tui.maths.verdict import Verdict


@dataclass(frozen=True)
class Moment:
    state: State
    """With the message's effect on the board already in it."""
    context: Context
    message: str
    meaning: Meaning
    found: Assessment

    @property
    def work(self) -> Work:
        return self.found.work

    @cached_property
    def goal(self) -> Goal:
        return goal_in(self.work)

    @property
    def step(self) -> Step:
        return self.goal.steps[0]

    @property
    def ceiling(self) -> Level:
        return ladder.ceiling(self.state, self.work)

    @property
    def wrong_line(self) -> Line | None:
        return next(reversed(self.work.wrong_since_accepted), None)

    @cached_property
    def slip_carried_on(self) -> Line | None:
        """The earlier wrong line that this one follows from rightly. The fault is there, and not in this step."""
        if self.found.finding != Verdict.WRONG or not self.work.part.maths:
            return None
        *earlier, line = self.work.wrong_since_accepted
        sound = (Verdict.PROGRESS, Verdict.SOLVED)
        return next((slip for slip in earlier if check_step(slip.text, line.text).verdict in sound), None)
