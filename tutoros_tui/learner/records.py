"""Everything known of a learner is a set of records that never change, so two copies merge by union."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from enum import StrEnum
from typing import TYPE_CHECKING

from tutoros_tui.kernel.labels import Outcome, Stage

if TYPE_CHECKING:
    from tutoros_tui.kernel.state import Attempt

OWN_PROBLEMS = "_own"
"""Stands in for a lesson id. No lesson id can start with an underscore."""
ASSIGNED = "_set-"
"""Starts the key of an assignment's sitting."""

LESSON_NAME = re.compile(r"[a-z0-9_][a-z0-9-]{0,79}")


class Kind(StrEnum):
    ATTEMPT = "attempt"
    UNLOCK = "unlock"
    """The lesson is open, by a passed check or a teacher's word."""
    PLACEMENT = "placement"
    """The placement check took the lesson to be known, or (`right` is false) not."""
    HANDED_IN = "handed_in"
    """An assignment's sitting was finished. Its key stands in for the lesson."""
    CORRECTION = "correction"
    """A teacher ruled that `line` of the target is `right`, or is not. The last ruling stands."""
    SEEN = "seen"
    """The target's answer had been met elsewhere, so it is no evidence. Unless `right`, it was looked up there."""
    DELETION = "deletion"
    MOVE = "move"
    """The targets were someone else's work, and are now under the learner `to`."""


@dataclass(frozen=True)
class Record:
    id: str
    kind: Kind
    lesson: str
    order: int
    """Higher than that of every record its machine had seen, whatever the clock said."""
    day: int
    """The day by the learner's calendar, which a wrong clock cannot throw far."""
    at: datetime
    """What the clock said. For showing only."""
    attempt: "Attempt | None" = None
    sitting: str = ""
    place: int = 0
    """Which of its sitting's problems the attempt was."""
    doubt: int = 0
    """How much the learner had been guessing just before it."""
    targets: tuple[str, ...] = ()
    line: int = 0
    right: bool = True
    to: str = ""
    task: str = ""
    """The key of the assignment's sitting, if the attempt was part of one."""
    began: int = 0
    """When the first message about the problem was sent, on the scale of `order`."""
    seconds: int = 0
    """Spent on the problem."""

    def __post_init__(self) -> None:
        # The lesson names a file, and records may come from another machine.
        if not LESSON_NAME.fullmatch(self.lesson) or (self.kind is Kind.ATTEMPT) != bool(self.attempt):
            raise ValueError(f"record {self.id} is malformed")

    @property
    def erases(self) -> bool:
        return self.kind in (Kind.DELETION, Kind.MOVE)


def union(*copies: Iterable[Record]) -> list[Record]:
    """Each record once, in order, less what was deleted or moved away. Order and repetition make no difference."""
    by_id: dict[str, Record] = {}
    for copy in copies:
        for record in copy:
            if (held := by_id.setdefault(record.id, record)) is not record and held != record:
                by_id[record.id] = min(held, record, key=repr)
    gone = {target for record in by_id.values() if record.erases for target in record.targets}
    kept = (record for record in by_id.values() if record.erases or gone.isdisjoint((record.id, *record.targets)))
    return sorted(kept, key=lambda record: (record.order, record.id))


def corrected(records: list[Record]) -> list[Record]:
    """The records with each attempt as the teacher's rulings, and what was seen elsewhere, leave it."""
    rulings: dict[str, dict[int, bool]] = defaultdict(dict)
    looked_up = defaultdict[str, bool](bool)
    for record in records:
        if record.kind is Kind.CORRECTION:
            for target in record.targets:
                rulings[target][record.line] = record.right
        elif record.kind is Kind.SEEN:
            looked_up[record.targets[0]] |= not record.right
    records = [_struck(record, looked_up[record.id]) if record.id in looked_up else record for record in records]
    return [
        replace(record, attempt=ruled(record.attempt, rulings[record.id]))
        if record.attempt and record.id in rulings
        else record
        for record in records
    ]


def _struck(record: Record, looked_up: bool) -> Record:
    if not (attempt := record.attempt):
        return record
    return replace(record, attempt=replace(attempt, fresh=False, help_level=max(attempt.help_level, int(looked_up))))


def unrepeated(new: Iterable[Record], recent: Sequence[Record]) -> list[Record]:
    """A problem can be finished twice: after a kill, or in two copies of the app. Only the first is evidence."""
    ids, done = {record.id for record in recent}, {(r.sitting, r.place): r.attempt for r in recent if r.attempt}
    kept = []
    for record in new:
        earlier = done.get((record.sitting, record.place))
        if record.id in ids or (earlier and earlier == record.attempt):
            continue
        again = earlier and record.attempt and record.sitting and earlier.problem == record.attempt.problem
        kept.append(
            replace(record, attempt=replace(record.attempt, fresh=False)) if again and record.attempt else record
        )
    return kept


def handed_to(learner_id: str, records: Iterable[Record]) -> list[Record]:
    """Copies of the records for another learner. Ids come from the old ones, so moving twice adds nothing."""

    def renamed(identity: str) -> str:
        return hashlib.sha256(f"{identity} {learner_id}".encode()).hexdigest()[:20]

    return [replace(record, id=renamed(record.id), targets=tuple(map(renamed, record.targets))) for record in records]


def ruled(attempt: "Attempt", rulings: dict[int, bool]) -> "Attempt":
    lines = tuple(
        replace(line, right=rulings[index], disputed=False, mistake=None if rulings[index] else line.mistake)
        if index in rulings
        else line
        for index, line in enumerate(attempt.lines)
    )
    # A quiz is marked on its last line.
    if attempt.stage is Stage.QUIZ and attempt.outcome is not Outcome.SKIPPED and lines and len(lines) - 1 in rulings:
        return replace(attempt, lines=lines, outcome=Outcome.SOLVED if lines[-1].right else Outcome.MISSED)
    return replace(attempt, lines=lines)
