"""One learner's saved work: what the tutor adds turn by turn, and what a teacher or a sync does to all of it."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import asdict, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from tutoros_tui.errors import TutorError
from tutoros_tui.learner.calendar import Calendar
from tutoros_tui.learner.records import OWN_PROBLEMS, Kind, Record, corrected, handed_to, union, unrepeated
from tutoros_tui.learner.standing import Standing
from tutoros_tui.storage import files
from tutoros_tui.storage.clock import Clock, doubts_about, system_clock
from tutoros_tui.storage.learners import Learner
from tutoros_tui.storage.ledger import Head, Ledger
from tutoros_tui.storage.sittings import Sitting, Sittings

if TYPE_CHECKING:
    from filelock import BaseFileLock

__all__ = ["Clock", "Progress", "Sitting", "system_clock"]


class Progress:
    """Writing raises OSError when the disk refuses, and may be tried again. `renamed` maps former lesson ids."""

    def __init__(
        self,
        learner: Learner,
        clock: Clock | None = None,
        renamed: Mapping[str, str] | None = None,
        notices: list[str] | None = None,
    ) -> None:
        self.learner, self.clock = learner, clock or system_clock
        self.notices = [] if notices is None else notices
        self.notices += (doubt for doubt in doubts_about(self.clock()) if doubt not in self.notices)
        self.sittings = Sittings(learner.folder, self.notices)
        self._ledger = Ledger(learner.folder, self.notices, renamed or {})
        self._added: list[Record] = []

    # Everyday work, whose cost does not grow with the history.

    def today(self) -> int:
        return self._bookmark()[0].day

    def last_sitting(self) -> str:
        """The name of the sitting that was touched last. It may be over."""
        return self._bookmark()[1]

    def standings(self) -> dict[str, Standing]:
        """A lesson that cannot be read is left out, with a notice."""
        found = {}
        for lesson in set(map(self._ledger.filed_under, self._ledger.lessons())):
            try:
                found[lesson] = self._ledger.standing(lesson) or self.lately(lesson)[0]
            except TutorError as error:
                self.notices.append(str(error))
        return found

    def lately(self, lesson: str) -> tuple[Standing, list[Record]]:
        """The standing in a lesson, and its last dozen or so records."""
        if (head := self._ledger.head(lesson)).standing:
            return head.standing, head.recent
        names = self._ledger.names_of(lesson)
        with suppress(OSError), self._lock:
            self._ledger.refile(names)
            head = self._ledger.head(lesson)
        return head.standing or Standing().after(corrected(union(*map(self._ledger.read, names)))), head.recent

    def latest(self, enough: int) -> list[Record]:
        """The end of the history, with no gap in it, as far back as it can be had without opening an archive."""
        found, since = list[Record](), 0
        for lesson, standing in sorted(self.standings().items(), key=lambda each: -each[1].order):
            if standing.order < since:
                break
            recent = self.lately(lesson)[1]
            found = union(found, recent)
            if recent and self._ledger.has_archive(lesson):
                since = max(since, recent[0].order)
            if len(found) > enough:
                since = max(since, found[-enough].order)
        return [record for record in found if record.order >= since]

    def new(self, kind: Kind, lesson: str, **details: Any) -> Record:
        """Makes a record. It gets its place in the order when it is added."""
        return Record(files.new_id(), kind, lesson, 0, self.today(), self.clock(), **details)

    def add(self, records: Iterable[Record]) -> None:
        """Files new attempts, unlocks and placements after everything else. Adding one twice is harmless."""
        by_lesson = defaultdict(list)
        with self._writing():
            for record in self._ordered(records):
                by_lesson[self._ledger.filed_under(record.lesson)].append(record)
            for lesson, filed in by_lesson.items():
                head = Head(*self.lately(lesson))
                self._ledger.append(lesson, head, new := unrepeated(filed, head.recent))
                self._added += new

    def save_sitting(self, sitting: Sitting) -> Sitting:
        with self._writing():
            calendar, last = self._bookmark()
            sitting = self.sittings.save(replace(sitting, day=calendar.day, order=calendar.ticked().order))
            if last != sitting.name:
                self._save_bookmark(calendar, sitting.name)
        return sitting

    # The whole history.

    def records(self) -> list[Record]:
        """Every record in order, exactly as another machine should be given them."""
        return union(*map(self._ledger.read, self._ledger.lessons()))

    def attempts(self, records: list[Record] | None = None) -> list[Record]:
        """The finished problems in order, with a teacher's corrections applied and under today's lesson ids.

        A caller that has read `records` already can pass them in.
        """
        finished = (record for record in corrected(self.records() if records is None else records) if record.attempt)
        filed = ((record, self._ledger.filed_under(record.lesson)) for record in finished)
        return [record if lesson == record.lesson else replace(record, lesson=lesson) for record, lesson in filed]

    def merge(self, records: Iterable[Record]) -> list[Record]:
        """Takes in records from anywhere, in any order, any number of times. Returns those that were new."""
        records = list(records)
        with self._writing():
            calendar, last = self._bookmark()
            for record in records:
                calendar = calendar.having_seen(record.order, record.day)
            self._save_bookmark(calendar, last)
            self._sweep([record for record in records if record.erases])
            return self._ledger.refile(self._ledger.lessons(), records)

    def unlock(self, lesson: str) -> None:
        self.add([self.new(Kind.UNLOCK, lesson)])

    def correct(self, record_id: str, line: int, right: bool = True) -> None:
        """Overrules the verdict on one line of an attempt, counted from 0."""
        record = next((record for record in self.records() if record.id == record_id), None)
        if not (record and record.attempt and 0 <= line < len(record.attempt.lines)):
            raise TutorError(files.told("no_such_line"))
        self._rule([self.new(Kind.CORRECTION, record.lesson, targets=(record.id,), line=line, right=right)])

    def move(self, record_ids: Collection[str], to: "Progress") -> None:
        """Gives work to another learner, with its corrections. It arrives there before it leaves here."""
        if to.learner.id != self.learner.id:
            wanted = set(record_ids)
            moving = [
                record for record in self.records() if not record.erases and wanted & {record.id, *record.targets}
            ]
            to.merge(handed_to(to.learner.id, (record for record in moving if record.kind is not Kind.SEEN)))
            self._erase(moving, Kind.MOVE, to.learner.id)

    def hand_over(self, sitting: Sitting, to: "Progress") -> None:
        """Gives an unfinished sitting to another learner, who carries on from the same line."""
        with to._writing():
            to.sittings.adopt(sitting)
        with self._writing():
            self.sittings.remove(sitting.name)

    def delete(self, record_ids: Collection[str]) -> None:
        wanted = set(record_ids)
        self._erase([record for record in self.records() if record.id in wanted], Kind.DELETION)

    def delete_all(self, lesson: str | None = None) -> None:
        """Deletes one lesson's work or all work, with unfinished problems and files that were set aside."""
        names = self._ledger.names_of(lesson) if lesson else []
        with self._writing():
            self.delete([record.id for record in self.records() if not lesson or record.lesson in names])
            for sitting in list(self.sittings.all()):
                works = filter(None, (sitting.state.work, *sitting.state.waiting))
                if not lesson or any((work.problem.lesson or OWN_PROBLEMS) in names for work in works):
                    self.sittings.remove(sitting.name)
            for path in files.leftovers(self.learner.folder):
                if not lesson or {path.parent.name, path.name.lstrip(".").partition(".")[0]} & set(names):
                    path.unlink()

    def _erase(self, records: list[Record], kind: Kind, to: str = "") -> None:
        targets = defaultdict(list)
        for record in records:
            if not record.erases:
                targets[record.lesson].append(record.id)
        self._rule([self.new(kind, lesson, targets=tuple(ids), to=to) for lesson, ids in targets.items()])

    def _rule(self, records: list[Record]) -> None:
        with self._writing():
            self.merge(self._ordered(records))

    def _sweep(self, erasures: list[Record]) -> None:
        """Deleted work also lives on in the sitting that it was part of, and in any file that was set aside."""
        if not (erased := {target for record in erasures for target in record.targets}):
            return
        deleted = {target for record in erasures if record.kind is Kind.DELETION for target in record.targets}
        held = (record for lesson in self._ledger.lessons() for record in self._ledger.read(lesson))
        sittings = {record.sitting for record in held if record.id in deleted}
        for sitting in list(self.sittings.all()):
            if sitting.id in sittings:
                self.sittings.remove(sitting.name)
        for path in files.leftovers(self.learner.folder):
            if not (erased | sittings - {""}).isdisjoint(path.read_bytes().decode(errors="replace").split('"')):
                path.unlink()
        self._added = [record for record in self._added if record.id not in erased]

    def _ordered(self, records: Iterable[Record]) -> list[Record]:
        calendar, last = self._bookmark()
        ordered = []
        for record in records:
            known = self._ledger.standing(self._ledger.filed_under(record.lesson))
            calendar = calendar.ticked(known.order if known else 0)
            ordered.append(replace(record, order=calendar.order))
        self._save_bookmark(calendar, last)
        return ordered

    def _bookmark(self) -> tuple[Calendar, str]:
        def parse(data: dict[str, Any]) -> tuple[Calendar, str]:
            return Calendar(**{name: int(value) for name, value in dict(data["calendar"]).items()}), str(data["last"])

        now = self.clock()
        saved, last = files.load(self.learner.folder / "bookmark.json", parse, self.notices) or (None, "")
        calendar = saved.at(now) if saved else Calendar.starting(now)
        if saved and calendar.day != saved.day:
            # A day that has been seen must not be lost if the clock is wrong tomorrow.
            with suppress(OSError):
                self._save_bookmark(calendar, last)
        return calendar, last

    def _save_bookmark(self, calendar: Calendar, last: str) -> None:
        files.save(self.learner.folder / "bookmark.json", {"calendar": asdict(calendar), "last": last})

    @cached_property
    def _lock(self) -> "BaseFileLock":
        return files.lock(self.learner.folder)

    @contextmanager
    def _writing(self) -> Iterator[None]:
        with self._lock:
            if not self.learner.is_on_disk:
                self._ledger.refile(self._ledger.lessons(), self._added)
                self.learner.save()
                self.notices.append(files.told("vanished", path=self.learner.folder))
            yield
