"""Keeps one class in step with one place. It has its own threads, so a place that has died holds up no other."""

import math
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from threading import Event, Thread
from time import monotonic

from tutoros_tui import faults
from tutoros_tui.classroom.auto_sync.courier import News
from tutoros_tui.classroom.folder import Folder
from tutoros_tui.classroom.keys import Key, SyncKey
from tutoros_tui.classroom.link import Link, Synced
from tutoros_tui.classroom.live import Beacon, Lookout
from tutoros_tui.classroom.membership import known_folders, this_machine
from tutoros_tui.classroom.removable_drives import Place, is_kept_by_syncthing, top_in
from tutoros_tui.classroom.seat import Seat
from tutoros_tui.classroom.wording import told
from tutoros_tui.errors import TutorError
from tutoros_tui.settings import Settings

_BETWEEN_SYNCS, _BETWEEN_LOOKS, _BETWEEN_READINGS = 2.0, 1.0, 60
_PATIENCE = 1.0
"""Seconds without an answer, after which a shared folder is not waited for."""
_LOST = 10


@dataclass
class Orders:
    """What the app has said, for every errand to read."""

    say: Callable[[News], None]
    is_teachers: bool
    seat: Seat | None = None
    hurries: int = 0
    """Goes up whenever there is something that a stick should have."""
    classes: dict[str, str] = field(default_factory=dict)
    """The class of each pupil."""
    closing: Event = field(default_factory=Event)


class Errand:
    def __init__(self, settings: Settings, key: Key | SyncKey, place: Place, orders: Orders) -> None:
        self._settings, self._key, self._place, self._orders = settings, key, place, orders
        self._top: Path | None = None
        self._link: Link | None = None
        self._is_stick, self._is_over, self._looking_since = place.is_stick, False, math.inf
        self._hurries: int | None = None
        """As of the last sync. None until there has been one since the folder appeared."""
        self._trouble, self._seen, self._seen_at = "", list[Seat](), -math.inf
        self._live: tuple[Path, Beacon, Lookout] | None = None
        self._looked_for: tuple[list[str], float] = [], -math.inf
        self.is_writing, self._was_away = place.is_stick, False
        self._alarms = Event(), Event()
        jobs = zip((self._sync, self._keep_live), (_BETWEEN_SYNCS, _BETWEEN_LOOKS), self._alarms, strict=True)
        self._threads = [Thread(target=self._repeat, args=job, daemon=True) for job in jobs]
        for thread in self._threads:
            thread.start()

    @property
    def seats(self) -> list[Seat] | None:
        """None unless this is a shared folder that is answering."""
        return self._seen if monotonic() - self._seen_at < _LOST else None

    @property
    def is_running(self) -> bool:
        return any(thread.is_alive() for thread in self._threads)

    def is_worth_waiting_for(self, is_late: bool) -> bool:
        since = min(self._looking_since, self._link.folder.waiting_since if self._link else math.inf)
        is_answering = not is_late and monotonic() - since < _PATIENCE
        return self._threads[0].is_alive() and (is_answering or bool(self._is_stick and self._top))

    def wake(self) -> None:
        for alarm in self._alarms:
            alarm.set()

    def end(self) -> None:
        self._is_over = True
        self.wake()
        if self._top and self._is_stick and not self._trouble:
            self._orders.say(News("gone"))

    def _repeat(self, job: Callable[[bool], None], pause: float, alarm: Event) -> None:
        while not self._is_over:
            alarm.clear()
            is_last = self._orders.closing.is_set()
            try:
                with suppress(OSError, TutorError):
                    job(is_last)
            except Exception as error:
                self._orders.say(News("notice", faults.report(error)))
                return
            if is_last:
                return
            alarm.wait(pause)

    def _sync(self, is_last: bool) -> None:
        hurries = self._orders.hurries
        try:
            if (link := self._reach()) and (is_last or hurries != self._hurries or not self._is_stick):
                is_first, self._hurries, self.is_writing = self._hurries is None, hurries, self._is_stick
                self._sync_with(link, is_first, is_last)
        finally:
            self.is_writing = False

    def _sync_with(self, link: Link, is_first: bool, is_last: bool) -> None:
        orders, seat = self._orders, self._orders.seat
        takes_all = self._is_stick or orders.is_teachers
        # A stick that stays in through a lesson is written to without a word.
        is_told = self._is_stick and (is_first or is_last or orders.is_teachers)
        if is_told:
            orders.say(News("writing", told("sync.writing")))
        try:
            if not takes_all:
                self._carry_one(link, [seat.pupil] if seat else [], is_first)
            # On a share, a seat takes in the rest of the class only as the app opens.
            if takes_all or (is_first and not is_last):
                self._report(self._carry(link, None), is_told, is_back=is_first and self._was_away)
        except TutorError as error:
            # A share that is out of reach is tried again without a word.
            is_news = str(error) != self._trouble and (self._is_stick or not isinstance(error.__context__, OSError))
            if is_told or is_news:
                orders.say(News("failed", str(error)))
            self._trouble = str(error)

    def _report(self, result: Synced, is_told: bool, is_back: bool) -> None:
        if is_told:
            troubles = result.troubles if self._orders.is_teachers else []
            self._orders.say(News("done", " ".join([told("sync.synced", name=result.name), *troubles])))
        elif is_back and not self._is_stick:
            # It may be a stick that the system does not mark as one.
            self._orders.say(News("back", told("sync.back", name=result.name, path=self._top)))

    def _carry_one(self, link: Link, pupil: list[str], is_first: bool) -> None:
        """If every seat read every other's files as they changed, a full room would swamp its share."""
        who, when = self._looked_for
        glance = not is_first and pupil == who and monotonic() - when < _BETWEEN_READINGS
        self._carry(link, pupil, glance=glance)
        self._looked_for = (who, when) if glance else (pupil, monotonic())

    def _carry(self, link: Link, only: list[str] | None, glance: bool = False) -> Synced:
        result, self._trouble = link.sync(only, glance=glance), ""
        if result.has_news:
            self._orders.say(News("arrived"))
        return result

    def _reach(self) -> Link | None:
        self._looking_since = monotonic()
        top = top_in(self._place, self._key.class_id, known_folders(self._settings))
        self._was_away |= not top and not self._trouble
        if top != self._top:
            if self._top and self._is_stick and not self._trouble:
                self._orders.say(News("gone"))
            self._is_stick = self._place.is_stick and not (top and is_kept_by_syncthing(top))
            self._link = Link(self._settings, self._key, top) if top else None
            self._top, self._hurries = top, None
            self._alarms[1].set()
        self._looking_since = math.inf
        return self._link

    def _keep_live(self, is_last: bool) -> None:
        if not (top := self._top) or self._is_stick:
            return
        if not self._live or self._live[0] != top:
            key = self._key.for_sync if isinstance(self._key, Key) else self._key
            folder = Folder(top, key, this_machine(self._settings))
            self._live = top, Beacon(folder), Lookout(folder)
        _, beacon, lookout = self._live
        if self._orders.is_teachers:
            self._seen, self._seen_at = lookout.seats(), monotonic()
        else:
            seat = None if is_last else self._orders.seat
            beacon.show(seat if seat and self._orders.classes.get(seat.pupil) == self._key.class_id else None)
