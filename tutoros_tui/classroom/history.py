"""Each pupil's work, finished and not, gathered from this machine for a report."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain
from zlib import crc32

from tutoros_tui.classroom.looked_up_answers import strike_seen
from tutoros_tui.classroom.room import Room
from tutoros_tui.classroom.unfinished_work import Desks
from tutoros_tui.classroom.wording import Track, told, untracked
from tutoros_tui.kernel.state import Attempt, Line
from tutoros_tui.learner.records import Record, ruled
from tutoros_tui.learner.set_work import first_goes
from tutoros_tui.learner.standing import Standing


@dataclass(frozen=True)
class Piece:
    """One problem of one pupil's."""

    record: Record
    attempt: Attempt
    finished: bool = True
    overruled: frozenset[int] = frozenset()
    """The lines that the tutor called wrong and the teacher has marked right."""

    @property
    def result(self) -> str:
        attempt = self.attempt
        how = (
            "alone"
            if attempt.alone
            else "helped"
            if attempt.help_level
            else "fixed"
            if attempt.wrong_lines
            else "other"
        )
        outcome = how if attempt.outcome == "solved" else attempt.outcome
        return told(f"result.{outcome if self.finished else 'unfinished'}")


@dataclass(frozen=True)
class History:
    id: str
    name: str
    pieces: tuple[Piece, ...]
    """Oldest first."""
    standings: Mapping[str, Standing]

    def __getitem__(self, lesson: str) -> Standing:
        return self.standings.get(lesson) or Standing()

    @cached_property
    def left_open(self) -> list[Piece]:
        """Unfinished problems, unless the pupil has gone on with that lesson at another seat."""
        latest = {piece.record.lesson: piece for piece in self.pieces}
        return [piece for piece in latest.values() if not piece.finished]

    @cached_property
    def lessons(self) -> set[str]:
        return {piece.record.lesson for piece in self.pieces}

    @cached_property
    def by_task(self) -> dict[str, list[Piece]]:
        found = defaultdict(list)
        for piece in self.pieces:
            found[piece.record.task].append(piece)
        return dict(found)

    def first_goes(self, task: str) -> list[Piece]:
        pieces = {piece.record.id: piece for piece in self.by_task.get(task, ()) if piece.finished}
        return [pieces[record.id] for record in first_goes(piece.record for piece in pieces.values())]

    @cached_property
    def done(self) -> list[Attempt]:
        """Finished problems. One of an assignment's that was done again at another seat is here once."""
        own = (piece for piece in self.by_task.get("", ()) if piece.finished)
        return [piece.attempt for piece in chain(own, *(self.first_goes(task) for task in self.by_task if task))]

    def alone_in(self, lesson: str) -> str:
        return self._counts.get(lesson, "")

    @cached_property
    def _counts(self) -> dict[str, str]:
        alone = defaultdict(list)
        for attempt in self.done:
            alone[attempt.lesson].append(attempt.alone)
        return {lesson: told("assign.alone", alone=sum(each), count=len(each)) for lesson, each in alone.items()}

    def wrong_lines(self, pieces: tuple[Piece, ...]) -> Iterator["Written"]:
        for piece in pieces:
            yield from (Written(self, piece, n) for n, line in enumerate(piece.attempt.lines) if not line.right)


@dataclass(frozen=True)
class Written:
    """One line, with who wrote it and where."""

    pupil: History
    piece: Piece
    index: int

    @property
    def line(self) -> Line:
        return self.piece.attempt.lines[self.index]

    @property
    def number(self) -> int:
        """The same in every report, however it is narrowed or sorted, and after other lines are ruled on."""
        record = self.piece.record
        return 10_000 + crc32(f"{record.sitting or record.id} {record.place} {self.index}".encode()) % 90_000

    @property
    def after(self) -> str:
        """The last accepted line above it, or else the problem."""
        above = (line.text for line in reversed(self.piece.attempt.lines[: self.index]) if line.right)
        return next(above, self.piece.attempt.problem).strip()


def gather(room: Room, track: Track = untracked) -> list[History]:
    room.settle()
    desks, register = Desks(room), room.register
    aliases = {pupil.id: [pupil.id] for pupil in room.pupils}
    for duplicate in register.merged:
        aliases.get(register.current(duplicate), []).append(duplicate)
    with room.saving():
        records = {pupil.id: room.progress(pupil.id).records() for pupil in track(room.pupils, told("report.reading"))}
        left = {pupil: [record for name in aliases[pupil] for record in desks.unfinished(name)] for pupil in records}
        strike_seen(room, records, left)
        return [_history(room, pupil, records[pupil], left[pupil]) for pupil in records]


def names(pupils: Iterator[History] | list[History]) -> str:
    listed = [pupil.name for pupil in pupils]
    return ("; " if any("," in name for name in listed) else ", ").join(listed)


def nameless(histories: list[History]) -> list[History]:
    """In an order that says nothing of the alphabet."""
    shuffled = sorted(histories, key=lambda history: history.id)
    return [replace(history, name=told("report.nameless", number=n)) for n, history in enumerate(shuffled, 1)]


def _history(room: Room, pupil: str, records: list[Record], on_desks: list[Record]) -> History:
    progress = room.progress(pupil)
    finished = progress.attempts(records)
    as_marked = {record.id: record.attempt for record in records}
    done = {(record.sitting, record.place) for record in finished}
    latest = {record.id: record for record in sorted(on_desks, key=lambda record: record.order)}
    pieces = [Piece(r, r.attempt, True, _overruled(as_marked.get(r.id), r.attempt)) for r in finished if r.attempt]
    pieces += [_unfinished(room, record) for record in latest.values() if (record.sitting, record.place) not in done]
    pieces.sort(key=lambda piece: (piece.record.order, piece.record.id))
    return History(pupil, room.register.pupils[pupil].name, tuple(pieces), progress.standings())


def _unfinished(room: Room, record: Record) -> Piece:
    assert record.attempt
    here = (r for r in room.register.rulings.values() if (r["sitting"], r["place"]) == (record.sitting, record.place))
    attempt = ruled(record.attempt, {ruling["line"]: ruling["right"] for ruling in here})
    return Piece(record, attempt, False, _overruled(record.attempt, attempt))


def _overruled(marked: Attempt | None, now: Attempt) -> frozenset[int]:
    pairs = zip(marked.lines if marked else (), now.lines, strict=False)
    return frozenset(place for place, (before, after) in enumerate(pairs) if after.right and not before.right)
