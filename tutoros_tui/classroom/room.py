"""One class on this machine, opened with its passphrase, or only for a sync with the key that the machine keeps."""

import base64
import re
from collections.abc import Collection, Iterable, Mapping
from contextlib import AbstractContextManager, suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from tutoros_tui.classroom import membership
from tutoros_tui.classroom.keys import ID, Key, SyncKey
from tutoros_tui.classroom.signatures import Signatures
from tutoros_tui.classroom.wording import explained, told
from tutoros_tui.curriculum.library import Library
from tutoros_tui.errors import TutorError
from tutoros_tui.learner.records import LESSON_NAME, Kind, Record
from tutoros_tui.settings import Settings
from tutoros_tui.sittings import carried
from tutoros_tui.sittings.base_school import renames_in
from tutoros_tui.storage import files
from tutoros_tui.storage.classes import ClassLog, Entry
from tutoros_tui.storage.learners import Learners
from tutoros_tui.storage.people import pick, plain_words
from tutoros_tui.storage.progress import Clock, Progress, Sitting, system_clock
from tutoros_tui.storage.register import Pupil, Register

Decision = tuple[str, dict[str, Any]]


class Room:
    def __init__(self, settings: Settings, key: Key | SyncKey, clock: Clock | None = None) -> None:
        self.settings, self._key, self.clock = settings, key, clock or system_clock
        self.is_teachers, self.sync_key = isinstance(key, Key), key.for_sync if isinstance(key, Key) else key
        self.learners = Learners(settings.data_dir)
        self.notices = self.learners.notices
        self.log = ClassLog(settings.data_dir, key.class_id, self.notices)
        self.signatures = Signatures(self.log, self.sync_key, self.notices)
        self.register = Register(self.log.id, self.log.entries())

    @property
    def key(self) -> Key:
        if not isinstance(self._key, Key):
            raise TutorError(told("no_passphrase"))
        return self._key

    @cached_property
    def library(self) -> Library:
        return Library.of(self.settings)

    @property
    def keys(self) -> list[Key]:
        """The class's own, and then those that it had before it was recovered."""
        return [self.key, *(self.key.unseal_keys(self.register.former_keys) if self.register.former_keys else ())]

    @property
    def shelf(self) -> Path:
        """Where lessons that came with a sync are kept."""
        return self.settings.lesson_folders[-1] / "class"

    @property
    def pupils(self) -> list[Pupil]:
        return sorted(self.register.pupils.values(), key=lambda pupil: (plain_words(pupil.name), pupil.id))

    def pupil(self, name: str) -> Pupil:
        return pick(name, ((pupil.name, pupil) for pupil in self.pupils))

    def title(self, lesson: str) -> str:
        card = self.library.cards.get(lesson)
        return card.title if card else told("own_problems") if lesson.startswith("_") else lesson

    def progress(self, pupil: str, writing: bool = False) -> Progress:
        """A pupil gets a folder on this machine only when there is something to put in it."""
        name = self.register.pupils[pupil].name if pupil in self.register.pupils else files.told("default_name")
        learner = self.learners.ensure(pupil, name) if writing else self.learners.at(pupil, name)
        return Progress(learner, self.clock, renames_in(self.library), self.notices)

    def decide(self, decisions: Iterable[Decision]) -> None:
        first = max((entry.order for entry in self.log.entries()), default=0) + 1
        self.adopt([Entry(files.new_id(), order, *decision) for order, decision in enumerate(decisions, first)])

    def adopt(self, entries: list[Entry]) -> None:
        """Signs decisions as the teacher's own, so that other machines will take them."""
        with self.saving():
            self.signatures.sign(entries, self.key)
        self.take_in(entries)

    def enrol(self) -> None:
        """From now on this machine syncs with no passphrase. Decisions from before there were signatures get theirs."""
        if not membership.kept_key(self.settings, self.log.id):
            self.adopt(self.log.entries())
            with self.saving():
                membership.keep(self.settings, self.sync_key)

    def take_in(self, entries: Iterable[Entry]) -> None:
        with self.saving():
            self.log.merge(entries)
            self.register = Register(self.log.id, self.log.entries())
            for duplicate, pupil in self.register.merged.items():
                for sitting in list(self.progress(duplicate).sittings.all()):
                    self._hand_over(sitting, duplicate, pupil)

    def follow_moves(self, records: Mapping[str, list[Record]]) -> None:
        """An unfinished sitting goes to whichever of these pupils now has its latest finished problem."""
        for pupil, held in records.items():
            has_moved = any(record.kind is Kind.MOVE for record in held)
            for sitting in list(self.progress(pupil).sittings.all()) if has_moved else ():
                places = ((r.place, who) for who in records for r in records[who] if r.sitting == sitting.id)
                self._hand_over(sitting, pupil, max(places, default=(0, pupil))[1])

    def saving(self) -> AbstractContextManager[None]:
        return explained("cannot_save", self.settings.data_dir)

    def settle(self, ruled_on: Collection[str] | None = None) -> None:
        """Carries out standing decisions. Work that they apply to can arrive long after they were made.

        `ruled_on` narrows the rulings to those on some pupils.
        """
        with self.saving():
            # One merge at a time and in order, so that every machine gives moved work the same ids.
            for duplicate, pupil in self.register.merged.items():
                if work := [record.id for record in self.progress(duplicate).records() if not record.erases]:
                    self.progress(duplicate, writing=True).move(work, self.progress(pupil, writing=True))
            for pupil in self.register.pupils if ruled_on is None else ruled_on:
                self._rule_on_finished_work(pupil)
            for pupil in {*self.register.merged, *self.register.removed}:
                if self.register.current(pupil) in self.register.removed:
                    self._erase(self.progress(pupil))
            self._shelve_lessons()

    def _hand_over(self, sitting: Sitting, pupil: str, to: str) -> None:
        if (heir := self.register.current(to)) != pupil and heir in self.register.pupils:
            self.progress(pupil).hand_over(sitting, self.progress(heir, writing=True))

    def rulings_on(self, pupil: str) -> dict[str, dict[str, Any]]:
        rulings = self.register.rulings.items()
        return {identity: ruling for identity, ruling in rulings if self.register.current(ruling["pupil"]) == pupil}

    def _rule_on_finished_work(self, pupil: str) -> None:
        """A ruling on a problem that was still unfinished becomes a correction once its record exists."""
        records = self.progress(pupil).records() if (rulings := self.rulings_on(pupil)) else []
        corrections = {
            _correction(identity, ruling, record)
            for identity, ruling in rulings.items()
            for record in records
            if record.attempt and (record.sitting, record.place) == (ruling["sitting"], ruling["place"])
        }
        if not corrections <= set(records):
            self.progress(pupil, writing=True).merge(corrections)

    def _erase(self, progress: Progress) -> None:
        if progress.learner.is_on_disk:
            progress.delete_all()
            carried.forget(progress)
            self.learners.forget(progress.learner)

    def _shelve_lessons(self) -> None:
        """A teacher's own lesson travels with the assignment that sets it, but never replaces a file of theirs."""
        for lesson, file in self.register.lesson_files.items():
            path = self.shelf / f"{lesson}.{'txt' if file['listed'] else 'toml'}"
            card, content = self.library.cards.get(lesson), base64.b64decode(file["content"])
            if LESSON_NAME.fullmatch(lesson) and (not card or (card.path == path and path.read_bytes() != content)):
                files.write_atomically(path, content)
                del self.library


def classes_here(settings: Settings) -> list[Register]:
    logs = (log for log in ClassLog.all_in(settings.data_dir, []) if re.fullmatch(ID, log.id))
    return sorted(filter(lambda r: r.name, (Register(log.id, log.glance()) for log in logs)), key=lambda r: r.name)


def rooms_here(settings: Settings, passphrase: str, name: str | None = None, clock: Clock | None = None) -> list[Room]:
    """The classes that a passphrase opens, of which there is at least one."""
    registers = classes_named(settings, name)
    rooms = [Room(settings, key, clock) for r in registers if (key := Key.opening(r.id, passphrase))]
    if not rooms:
        raise TutorError(told("wrong_passphrase"))
    succeeded = {room.register.replaces for room in rooms}
    rooms = [room for room in rooms if room.register.id not in succeeded]
    for room in rooms:
        # A class on a disk that is full or read-only can still be looked at.
        with suppress(TutorError):
            room.enrol()
        if any(register.replaces == room.register.id for register in registers):
            room.notices.append(told("was_recovered", name=room.register.name))
    return rooms


def classes_named(settings: Settings, name: str | None) -> list[Register]:
    if not (registers := classes_here(settings)):
        raise TutorError(told("no_class"))
    if found := [register for register in registers if not name or register.name.casefold() == name.casefold()]:
        return found
    raise TutorError(told("no_such_class", name=name, names=", ".join(register.name for register in registers)))


def _correction(identity: str, ruling: dict[str, Any], of: Record) -> Record:
    """The same on every machine, so that it is one record however many of them make it."""
    verdict = {"targets": (of.id,), "line": ruling["line"], "right": ruling["right"]}
    return Record(identity + of.id, Kind.CORRECTION, of.lesson, of.order + ruling["order"], of.day, of.at, **verdict)
