"""The one action that carries a class both ways between this machine and a folder.

The machine takes in what has changed, then adds to its own files whatever it holds that the folder lacks. So what was
in a lost or damaged file is put back by the next machine that has it, and a new stick is filled by the first.
"""

from collections.abc import Collection, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import asdict, dataclass, field, replace
from datetime import datetime
from pathlib import Path

from tutoros_tui.classroom import changes, wishes
from tutoros_tui.classroom.changes import LastSync, digest
from tutoros_tui.classroom.exchange import Exchange
from tutoros_tui.classroom.folder import Folder, Listing, kind_of
from tutoros_tui.classroom.keys import Key, SyncKey
from tutoros_tui.classroom.machines import ONE_VISIT, Machines
from tutoros_tui.classroom.membership import this_machine
from tutoros_tui.classroom.parcels import CLASS, MACHINES, is_about, packed, unpacked
from tutoros_tui.classroom.room import Room
from tutoros_tui.classroom.wording import Track, explained, told, untracked
from tutoros_tui.errors import TutorError
from tutoros_tui.settings import Settings
from tutoros_tui.storage import files
from tutoros_tui.storage.classes import ClassLog, entries_in
from tutoros_tui.storage.postbox import Postbox
from tutoros_tui.storage.progress import Clock, system_clock

Only = Collection[str] | None
_WORK, _HEARD = ("class", "old", "new", ""), ("heard",)


@dataclass
class Synced:
    name: str = ""
    joined: bool = False
    pupils: int = 0
    received: int = 0
    sent: int = 0
    """Finished problems."""
    has_news: bool = False
    """Decisions or work may have arrived."""
    troubles: list[str] = field(default_factory=list)

    def __str__(self) -> str:
        return told("sync.joined" if self.joined else "sync.done", **asdict(self))


class Link:
    """Between one class on this machine and one folder. With the teacher's key it also does what only they may."""

    def __init__(self, settings: Settings, key: Key | SyncKey, top: Path, clock: Clock | None = None) -> None:
        self._settings, self._key, self._top, self._clock = settings, key, top, clock or system_clock
        self.folder = Folder(top, key.for_sync if isinstance(key, Key) else key, this_machine(settings))
        self._home = ClassLog(settings.data_dir, key.class_id, []).folder
        self._notes = self._home / "folders" / digest(str(top.absolute())) / "last-sync.json"
        self._last_look: Listing = {}

    def sync(self, only: Only = None, track: Track = untracked, glance: bool = False) -> Synced:
        """With `only`, other pupils' news waits in the folder, so that a lesson's machine has little to do.

        A `glance` sends everything and takes in decisions, but takes other machines' work to be as it last was.
        """
        with explained("sync.interrupted", self._top), ExitStack() as held:
            with self.folder.waiting():
                # Whoever has this lock may itself be waiting on the folder.
                held.enter_context(_locked(self._notes.parent))
            last, listing, result = LastSync.load(self._notes), self._listing(glance), Synced()
            now, result.troubles = replace(last), self.folder.cut_offs()
            if has_work := self._has_work(last, listing, only):
                self.folder.read(listing, _WORK + _HEARD, track)
                result.troubles += self.folder.damage()
                now = self._carry(Room(self._settings, self._key, self._clock), last, only, track, result)
            if has_work or last.heard != _digest_of(listing, _HEARD) or self._is_long_since(last.stamped):
                # Last, so that a machine whose sync was cut off is not taken to have been heard from.
                self._stamp(now, None if has_work else listing, result)
                self.folder.flush()
                now.save(self._notes)
        return replace(result, name=now.name, pupils=now.size, troubles=list(dict.fromkeys(result.troubles)))

    def _listing(self, glance: bool) -> Listing:
        found = self.folder.listing()
        if not glance:
            self._last_look = found
            return found
        watched = {name for name in found if self.folder.is_mine(name) or kind_of(name) == "class"}
        earlier = {name: status for name, status in self._last_look.items() if name in found and name not in watched}
        return earlier | {name: status for name, status in found.items() if name in watched}

    @contextmanager
    def _working_here(self, room: Room) -> Iterator[None]:
        """One link at a time changes this machine's copy of the class, and never waits on its folder meanwhile."""
        with room.saving(), _locked(self._home / "folders"):
            yield

    def _has_work(self, last: LastSync, listing: Listing, only: Only) -> bool:
        data_dir = self._settings.data_dir
        return (
            last.work != _digest_of(listing, _WORK)
            or last.decisions != changes.of_decisions(self._home)
            or any(changes.of_pupil(data_dir, pupil) != before for pupil, before in last.here.items())
            or any(only is None or pupil in only for pupil in last.put_off)
            or (isinstance(self._key, Key) and not last.by_teacher)
        )

    def _is_long_since(self, stamped: str) -> bool:
        return not stamped or abs(self._clock() - datetime.fromisoformat(stamped)) > ONE_VISIT

    def _carry(self, room: Room, last: LastSync, only: Only, track: Track, result: Synced) -> LastSync:
        folder, result.joined = self.folder, not room.register.name
        with self._working_here(room):
            decided_before = changes.of_decisions(self._home)
            self._take_decisions(room)
            register, decisions = room.register, changes.of_decisions(self._home)
            about_the_class = room.signatures.to_give() | {"boxes": Postbox(self._home, room.notices).boxes()}
            everyone = [who for who in (*register.pupils, *register.merged) if who not in register.removed]
            strays, exchange = self._strays(room), Exchange(room, folder, everyone, track)
            here = {pupil: changes.of_pupil(self._settings.data_dir, pupil) for pupil in everyone}
            own = [p for p in everyone if here[p] != last.here.get(p) or self._given(room, p) != last.given.get(p)]
            own = everyone if strays else own
            news = [p for p in everyone if p not in own and folder.digest(p, own=False) != last.taken.get(p)]
            put_off = [pupil for pupil in news if only is not None and pupil not in only]
            exchange.run([pupil for pupil in (*own, *news) if pupil not in put_off])
        # In this order, a record that moves from the new file to the old is always in one of them.
        folder.write("class", {CLASS: packed(about_the_class)})
        folder.write("old", exchange.old)
        folder.write("new", exchange.new)
        self._tidy(room, strays)
        result.received, result.sent, result.troubles = exchange.received, exchange.sent, result.troubles + room.notices
        result.has_news = decisions != decided_before or exchange.has_news
        put_off = [pupil for pupil in put_off if pupil not in exchange.here]
        return LastSync(
            register.name,
            len(register.pupils),
            # A listing with damage in it is not trusted, so that the damage is reported until it is mended.
            work="" if folder.damage() else _digest_of(folder.as_read(), _WORK),
            decisions=decisions,
            here=here | exchange.here,
            given={pupil: self._given(room, pupil) for pupil in everyone},
            taken={pupil: folder.digest(pupil, own=False) for pupil in everyone if pupil not in put_off},
            put_off=put_off,
            by_teacher=room.is_teachers,
        )

    def _take_decisions(self, room: Room) -> None:
        sections = self.folder.sections(CLASS)
        if room.is_teachers and sections and not any(section["signatures"] for section in sections):
            # Only earlier versions have written to this folder, and each of them did so with the passphrase.
            room.adopt([entry for section in sections for entry in entries_in(section)])
        room.take_in(room.signatures.vouched_for(sections))
        if not room.register.name:
            raise TutorError(told("sync.cannot_join"))
        if room.is_teachers:
            room.enrol()
        before = ClassLog(self._settings.data_dir, room.register.replaces, [])
        left_behind = Postbox(before.folder, []).boxes() if before.id else []
        # Every machine passes on every box, so that a file does not show where one was posted.
        wishes.take_in(room, [*left_behind, *(box for section in sections for box in section["boxes"])])

    def _given(self, room: Room, pupil: str) -> str:
        """A ruling or a merge changes what this machine has to give, as does the loss of one of its files."""
        return digest(self.folder.digest(pupil, own=True), sorted(room.rulings_on(pupil)), room.register.merged)

    def _strays(self, room: Room) -> list[str]:
        """Those that can go once this machine has written out what it took from them."""
        register, held = room.register, {entry.id for entry in room.log.entries()}
        known, strays = {CLASS, MACHINES, *register.pupils, *register.merged, *register.removed}, []
        for name, parcel in self.folder.parcels().items():
            if not kind_of(name) and ("-seat." in name or parcel.keys() <= known):
                entries = unpacked(parcel[CLASS])["entries"] if CLASS in parcel else ()
                strays += [name] * all(entry["id"] in held or is_about(entry, register.removed) for entry in entries)
        return strays

    def _tidy(self, room: Room, strays: list[str]) -> None:
        folder, removed = self.folder, room.register.removed
        if strays:
            with self._working_here(room):
                self._machines(room).save()
        # The teacher has been told of a damaged stray, and nothing will ever mend it.
        folder.delete([*strays, *(folder.damaged_strays() if room.is_teachers else ())])
        if removed and room.is_teachers:
            folder.read(folder.listing(), ["seat"])
            folder.purge(removed)
        if removed:
            folder.purge_versions(removed)

    def _machines(self, room: Room) -> Machines:
        machines = Machines(room)
        for stamps in self.folder.sections(MACHINES):
            machines.take_in(stamps)
        return machines

    def _stamp(self, now: LastSync, unread: Listing | None, result: Synced) -> None:
        folder, room = self.folder, Room(self._settings, self._key, self._clock)
        if unread is not None:
            folder.read(unread, _HEARD)
            result.troubles += folder.damage()
        with self._working_here(room):
            # A machine counts as heard from only once all of its work is here.
            machines = Machines(room) if now.put_off else self._machines(room)
            sat_here = (pupil for pupil in room.register.pupils if room.progress(pupil).last_sitting())
            now.stamped = machines.stamp(sat_here, has_news=bool(result.sent or result.received))
        mine = unpacked(text) if (text := folder.mine("heard").get(MACHINES)) else {}
        folder.write("heard", {MACHINES: packed(machines.to_give(mine, folder.sections(MACHINES)))})
        now.heard = "" if folder.damage() else _digest_of(folder.as_read(), _HEARD)


def _digest_of(listing: Listing, kinds: Collection[str]) -> str:
    return digest(sorted(item for item in listing.items() if kind_of(item[0]) in kinds))


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    folder.mkdir(parents=True, exist_ok=True)
    with files.lock(folder):
        yield
