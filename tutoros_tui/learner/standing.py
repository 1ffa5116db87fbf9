"""What the records show of one skill. It is built a record at a time, so it can be cached and always rebuilt."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from tutoros_tui.kernel.labels import Mastery, Outcome, Stage
from tutoros_tui.learner.calendar import week_of
from tutoros_tui.learner.guessing import doubt_after, may_be_luck
from tutoros_tui.learner.memory import Memory
from tutoros_tui.learner.records import Kind, Record

if TYPE_CHECKING:
    from tutoros_tui.kernel.state import Attempt

RULES = 3
"""Raise this when the rules below change, and every cached standing is rebuilt."""

# Conventional knowledge-tracing values, not fitted ones.
PRIOR, LEARN, SLIP, GUESS = 0.3, 0.15, 0.1, 0.2
SURE = 0.9
CHOICES_FOR_ONE = 3


@dataclass(frozen=True)
class Standing:
    attempts: int = 0
    fresh: int = 0
    """Attempts that are evidence."""
    alone: int = 0
    without_success: int = 0
    """Problems since the last one done alone."""
    taught: bool = False
    """The lesson itself was opened, and not only met in a quiz."""
    flagged: bool = False
    """A problem was flagged for the teacher, and none has been done alone since."""

    known: float = PRIOR
    last_form: str | None = None
    """The form of the last problem, if it was done alone."""
    varied: bool = False
    """The present run of problems done alone has two forms in it."""
    choices: int = 0
    doubt: int = 0
    """How much the learner had been guessing, in any lesson, after the last attempt at this one."""

    memory: Memory | None = None
    """Set while the skill is mastered."""
    recheck: bool = False
    retained: bool = False
    ever_mastered: bool = False
    mastered_in: str = ""
    """The sitting in which it last became mastered."""

    week: int = 0
    alone_that_week: int = 0
    """The last week with a problem done alone, and how many it had. A quiz's marks may be secret, so it has no part."""

    unlocked: bool = False
    handed_in: bool = False
    placed: bool | None = None
    """Whether the placement check took it to be known."""
    order: int = 0
    worked: int = 0
    """The order of the last record, and of the last attempt in the lesson itself."""

    @property
    def mastery(self) -> Mastery:
        if self.memory:
            return Mastery.RETAINED if self.retained else Mastery.MASTERED
        if not self.attempts:
            return Mastery.NOT_STARTED
        return Mastery.DEVELOPING if self.fresh >= 2 else Mastery.INSUFFICIENT_EVIDENCE

    def after(self, records: Iterable[Record]) -> "Standing":
        for record in records:
            self = replace(_after(self, record), order=record.order)
        return self

    def after_one_alone(self, form: str, guessable: bool, day: int) -> "Standing":
        """With one more fresh problem done alone, and no doubt that it was luck."""
        if guessable and self.choices + 1 < CHOICES_FOR_ONE:
            return replace(self, choices=self.choices + 1)
        return _succeeded(replace(self, choices=0) if guessable else self, form, day)

    def alone_in_week_of(self, day: int) -> int:
        return self.alone_that_week if self.week == week_of(day) else 0


def _after(standing: Standing, record: Record) -> Standing:
    if record.kind is Kind.UNLOCK:
        return replace(standing, unlocked=True)
    if record.kind is Kind.HANDED_IN:
        return replace(standing, handed_in=True)
    if record.kind is Kind.PLACEMENT:
        return replace(standing, placed=record.right)
    if not (attempt := record.attempt):
        return standing
    standing = _counted(standing, attempt, record)
    if attempt.outcome is Outcome.REVEALED or _is_passed_over(attempt):
        return replace(standing, last_form=None, varied=False, choices=0)
    if not attempt.fresh:
        return standing
    standing = replace(standing, fresh=standing.fresh + 1)
    if not attempt.alone:
        return _slipped(standing, record.day)
    if may_be_luck(attempt, record.doubt):
        return standing
    now = standing.after_one_alone(attempt.form, attempt.guessable, record.day)
    return replace(now, mastered_in=record.sitting) if now.memory and not standing.memory else now


def _is_passed_over(attempt: "Attempt") -> bool:
    """Left untouched in a lesson, which is no slip. In a quiz or a review, a skip is the answer "I don't know"."""
    return attempt.is_untouched and not attempt.flagged and attempt.stage not in (Stage.QUIZ, Stage.REVIEW)


def _counted(standing: Standing, attempt: "Attempt", record: Record) -> Standing:
    taught = attempt.stage not in (Stage.QUIZ, Stage.REVIEW)
    if attempt.alone and attempt.stage is not Stage.QUIZ and week_of(record.day) >= standing.week:
        standing = replace(
            standing, week=week_of(record.day), alone_that_week=standing.alone_in_week_of(record.day) + 1
        )
    return replace(
        standing,
        attempts=standing.attempts + 1,
        alone=standing.alone + attempt.alone,
        without_success=standing.without_success + (not attempt.alone),
        flagged=standing.flagged or attempt.flagged,
        taught=standing.taught or taught,
        worked=record.order if taught else standing.worked,
        doubt=doubt_after(record.doubt, attempt),
    )


def _succeeded(standing: Standing, form: str, day: int) -> Standing:
    known, varied = _traced(standing.known, True), standing.varied or standing.last_form not in (None, form)
    standing = replace(
        standing, known=known, last_form=form, varied=varied, recheck=False, without_success=0, flagged=False
    )
    if not (memory := standing.memory):
        return replace(standing, memory=Memory.first(day), ever_mastered=True) if known >= SURE and varied else standing
    return replace(standing, memory=memory.reviewed(day, True), retained=True) if memory.is_due(day) else standing


def _slipped(standing: Standing, day: int) -> Standing:
    """One slip after mastery brings a recheck. A second in a row means the skill has to be shown again."""
    standing = replace(standing, known=_traced(standing.known, False), last_form=None, varied=False, choices=0)
    if not (memory := standing.memory) or standing.recheck:
        return replace(standing, memory=None, recheck=False, retained=False)
    return replace(standing, memory=memory.reviewed(day, False) if memory.is_due(day) else memory, recheck=True)


def _traced(known: float, alone: bool) -> float:
    if_known, if_not = (1 - SLIP, GUESS) if alone else (SLIP, 1 - GUESS)
    known = known * if_known / (known * if_known + (1 - known) * if_not)
    # Short of certainty, or no amount of failure could move it after a long run.
    return min(known + (1 - known) * LEARN, 0.999)
