"""Holds records until they are safely on disk: for a moment, while a disk is full, or for good if there is none."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from itertools import count
from typing import Any, TypeVar

from tutoros_tui.errors import TutorError
from tutoros_tui.learner.records import Kind, Record
from tutoros_tui.learner.standing import Standing
from tutoros_tui.storage import files
from tutoros_tui.storage.progress import Clock, Progress, system_clock
from tutoros_tui.storage.sittings import Sitting

T = TypeVar("T")


class Notebook:
    def __init__(self, progress: Progress | None, clock: Clock | None, renamed: Mapping[str, str]) -> None:
        self._progress, self._clock, self._renamed = progress, clock or system_clock, renamed
        self.notices = progress.notices if progress else []
        self._records: list[Record] = []
        self._sittings: dict[str, Sitting] = {}
        self._orders = count(1 << 62)
        self._last_read: dict[str, Any] = {}
        self._trouble = ""

    def today(self) -> int:
        progress = self._progress
        return self._read("", progress.today) if progress else self._clock().toordinal()

    def standings(self) -> dict[str, Standing]:
        standings = self._progress.standings() if self._progress else {}
        for record in self._records:
            standings[record.lesson] = standings.get(record.lesson, Standing()).after([record])
        return standings

    def lately(self, lesson: str) -> tuple[Standing, list[Record]]:
        lesson = self._renamed.get(lesson, lesson)
        standing, recent = (
            self._read(lesson, partial(self._progress.lately, lesson)) if self._progress else (Standing(), [])
        )
        held = [record for record in self._records if record.lesson == lesson]
        return standing.after(held), [*recent, *held]

    def sitting(self, key: str) -> Sitting | None:
        if held := self._sittings.get(key):
            return held if held.state.work else None
        return self._progress.sittings.find(key) if self._progress else None

    def note(self, kind: Kind, lesson: str, **details: Any) -> None:
        lesson = self._renamed.get(lesson, lesson)
        self._records.append(
            Record(files.new_id(), kind, lesson, next(self._orders), self.today(), self._clock(), **details)
        )

    def save(self, sitting: Sitting) -> Sitting:
        """Records are saved before the sitting, so a crash in between loses only a reply that was not yet shown."""
        if not self._progress:
            return sitting
        self._sittings[sitting.key] = sitting
        try:
            if self._records:
                self._progress.add(self._records)
                self._records = []
            for key, held in list(self._sittings.items()):
                saved = self._progress.save_sitting(held)
                sitting = replace(sitting, fork=saved.fork) if key == sitting.key else sitting
                del self._sittings[key]
            self._trouble = ""
        except OSError as error:
            self._trouble = files.told("unsaved", reason=error.strerror or error)
        except TutorError as error:
            self._trouble = files.told("unsaved", reason=error)
        return sitting

    def news(self) -> list[str]:
        """What the learner should be told about their saved work. Trouble saving is repeated until it ends."""
        told, self.notices[:] = [*dict.fromkeys(self.notices), *filter(None, [self._trouble])], []
        return told

    def _read(self, name: str, read: Callable[[], T]) -> T:
        """A folder that stops being readable in the middle of a sitting must not end it."""
        try:
            value = self._last_read[name] = read()
        except TutorError:
            if name not in self._last_read:
                raise
            value = self._last_read[name]
        return value
