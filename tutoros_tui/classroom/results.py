"""How one pupil has done on one assignment."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum

from tutoros_tui.classroom.history import History, Piece
from tutoros_tui.classroom.wording import told
from tutoros_tui.kernel.labels import Outcome, Stage
from tutoros_tui.learner.assignment import Assignment
from tutoros_tui.learner.records import Record
from tutoros_tui.learner.set_work import earns_a_mark, mostly_skipped

Question = tuple[int, int]
"""Which of the assignment's sittings, and which question of it. Both count from 0."""
Plan = list[tuple[str, int]]


class Status(StrEnum):
    DONE = "done"
    LATE = "late"
    """Done, after the day that it was due."""
    SKIPPED = "skipped"
    """Most of it was passed over without a try."""
    SHORT = "short"
    """It ended before enough were right, or before the last question."""
    STARTED = "started"
    NOT_STARTED = "not_started"
    NO_NEWS = "no_news"
    """No work has arrived, but some machine has still to be heard from."""
    NOT_OPEN = "not_open"


@dataclass(frozen=True)
class Result:
    status: Status
    out_of: int
    answers: Mapping[Question, Piece]
    right: int = 0
    seconds: int = 0
    overdue: bool = False
    marks: Mapping[Question, int] = field(default_factory=dict)
    """What each answer earned."""
    is_weighted: bool = False

    @property
    def is_done(self) -> bool:
        return self.status in (Status.DONE, Status.LATE)

    @property
    def is_marked(self) -> bool:
        """Work that is under way or missing has no mark yet, and is in no average."""
        return self.is_done or self.status in (Status.SKIPPED, Status.SHORT)

    @property
    def share(self) -> float | None:
        return self.right / self.out_of if self.is_marked and self.out_of else None

    @property
    def looked_up(self) -> int:
        return sum(verdict_on(piece) == "looked_up" for piece in self.answers.values())

    @property
    def score(self) -> str:
        return told("assign.marks" if self.is_weighted else "assign.score", right=self.right, count=self.out_of)

    @property
    def state(self) -> str:
        status = told(f"status.{self.status}")
        return told("status.overdue", status=status) if self.overdue else status

    def __str__(self) -> str:
        score = self.score if self.is_marked else ""
        looked_up = told("assign.looked_up", count=self.looked_up) if self.looked_up else ""
        return ", ".join(filter(None, (score, self.state * (self.status is not Status.DONE), looked_up)))


def verdict_on(piece: Piece) -> str:
    """A key of [verdict] in the teacher's words."""
    attempt = piece.attempt
    if earns_a_mark(attempt):
        return "right"
    if attempt.stage is Stage.QUIZ and attempt.outcome is Outcome.SOLVED:
        return "looked_up"
    if attempt.outcome is Outcome.SKIPPED:
        return "skipped"
    return "helped" if attempt.help_level and attempt.stage is not Stage.QUIZ else "wrong"


class Marker:
    """Marks one assignment. `plans` has the name and worth of each question of each sitting."""

    def __init__(self, work: Assignment, plans: list[Plan], today: date, is_closed: bool, all_heard: bool) -> None:
        self._work, self._plans, self._today, self._is_closed = work, plans, today.toordinal(), is_closed
        self._is_weighted = not work.until and any(worth > 1 for plan in plans for _, worth in plan)
        self._tasks = list(work.tasks)
        idle = Status.NOT_STARTED if all_heard else Status.NO_NEWS
        self._idle = Status.NOT_OPEN if work.opens > self._today else idle
        self._is_past_due = is_closed or 0 < work.due < self._today

    def result(self, pupil: History) -> Result:
        work, right, out_of = self._work, 0, 0
        answers: dict[Question, Piece] = {}
        marks: dict[Question, int] = {}
        for sitting, (task, plan) in enumerate(zip(self._tasks, self._plans, strict=True)):
            found = self._placed([piece for piece in pupil.first_goes(task) if self._is_in_time(piece.record)], plan)
            worth = {} if work.until else {place: each for place, (_, each) in enumerate(plan)}
            for place, piece in found.items():
                answers[sitting, place] = piece
                marks[sitting, place] = worth.get(place, 1) * earns_a_mark(piece.attempt)
            most = work.until or sum(worth.values())
            right, out_of = right + min(most, sum(marks[sitting, place] for place in found)), out_of + most
        if not (pieces := [piece for task in self._tasks for piece in pupil.by_task.get(task, ())]):
            return Result(self._idle, out_of, {}, overdue=self._is_past_due and self._idle is Status.NOT_STARTED)
        status, seconds = self._status(pupil, answers, right, out_of), sum(piece.record.seconds for piece in pieces)
        overdue = self._is_past_due and status in (Status.STARTED, Status.SKIPPED)
        return Result(status, out_of, answers, right, seconds, overdue, marks, self._is_weighted)

    def _placed(self, pieces: list[Piece], plan: Plan) -> dict[int, Piece]:
        """A stand-in for a problem that was revealed or too hard is practice, and earns no mark in its place."""
        if self._work.questions:
            return {piece.record.place: piece for piece in pieces}
        if self._work.until:
            return dict(enumerate(pieces))
        places = {name: place for place, (name, _) in enumerate(plan)}
        placed: dict[int, Piece] = {}
        for piece in pieces:
            place = places.get(piece.attempt.form, places.get(piece.attempt.stage))
            # One that was swapped without a try, as for a harder one, gives its place up.
            if place is not None and (
                place not in placed or (placed[place].attempt.is_untouched and piece.attempt.fresh)
            ):
                placed[place] = piece
        return dict(sorted(placed.items()))

    def _status(self, pupil: History, answers: dict[Question, Piece], right: int, out_of: int) -> Status:
        handed_in = all(pupil[task].handed_in for task in self._tasks)
        planned = 0 if self._work.until else sum(map(len, self._plans))
        is_whole = right >= out_of if self._work.until else len(answers) >= planned
        ended = handed_in or self._is_closed or is_whole
        attempts = [piece.attempt for piece in answers.values()]
        if mostly_skipped(attempts, 0 if ended else planned) and (ended or not self._work.questions):
            return Status.SKIPPED
        if not ended:
            return Status.STARTED
        if not is_whole:
            return Status.SHORT
        days = (piece.record.at.toordinal() for piece in answers.values() if self._is_dated(piece.record))
        return Status.LATE if 0 < self._work.due < max(days, default=0) else Status.DONE

    def _is_in_time(self, record: Record) -> bool:
        return not (self._work.has_closed(record.at) and self._is_dated(record))

    def _is_dated(self, record: Record) -> bool:
        """A wrong clock costs no pupil a mark."""
        return self._work.is_believable(record.at) and record.at.toordinal() <= self._today
