"""The one action that carries a class both ways between this machine and a folder.

The machine takes in all that it can read, then adds to its own files whatever it holds that the folder lacks. So what
was in a lost or damaged file is put back by the next machine that has it, and a new stick is filled by the first.
"""

from collections import defaultdict
from dataclasses import asdict, dataclass, field
from pathlib import Path

from tutoros_tui.classroom import wishes
from tutoros_tui.classroom.assigning import send_edits
from tutoros_tui.classroom.folder import Folder, Parcel, classes_in, top_of
from tutoros_tui.classroom.keys import Key
from tutoros_tui.classroom.machines import Machines, Stamp
from tutoros_tui.classroom.removable_drives import remember
from tutoros_tui.classroom.room import Room, classes_here
from tutoros_tui.classroom.striking import strike_seen
from tutoros_tui.classroom.unfinished_work import Desks
from tutoros_tui.classroom.wording import Track, explained, told, untracked
from tutoros_tui.errors import TutorError
from tutoros_tui.learner.records import Record, union
from tutoros_tui.settings import Settings
from tutoros_tui.storage.classes import ClassLog, entries_in
from tutoros_tui.storage.codec import record_from, to_json
from tutoros_tui.storage.postbox import Postbox
from tutoros_tui.storage.progress import Clock


@dataclass
class Synced:
    name: str = ""
    joined: bool = False
    pupils: int = 0
    received: int = 0
    sent: int = 0
    """Finished problems."""
    troubles: list[str] = field(default_factory=list)

    def __str__(self) -> str:
        return told("sync.joined" if self.joined else "sync.done", **asdict(self))


def sync_all(
    settings: Settings, passphrase: str, folder: Path, track: Track = untracked, clock: Clock | None = None
) -> list[Synced]:
    """Every class that the passphrase opens, whether it is on this machine or in the folder."""
    here, folder = [register.id for register in classes_here(settings)], top_of(folder)
    with explained("sync.no_folder", folder):
        # Only the last step of the path is made: a missing parent is a stick that is not plugged in.
        there = classes_in(folder) if folder.exists() or not here or not folder.parent.is_dir() else []
    if not (candidates := list(dict.fromkeys([*here, *there]))):
        raise TutorError(told("sync.nothing", path=folder))
    keys = [key for name in track(candidates, told("sync.opening")) if (key := Key.opening(name, passphrase))]
    if not keys:
        raise TutorError(told("wrong_passphrase"))
    is_new = not folder.exists()
    results = [sync(Room(settings, key, clock), folder, track) for key in keys]
    remember(settings, folder)
    results[0].troubles += [told("sync.made", path=folder)] * is_new
    return results


def sync(room: Room, folder: Path, track: Track = untracked) -> Synced:
    with explained("sync.interrupted", folder):
        return _Sync(room, folder, track).run()


class _Sync:
    def __init__(self, room: Room, top: Path, track: Track) -> None:
        self._room, self._track, self._desks = room, track, Desks(room)
        self._folder = Folder(top, room.key, self._desks.machine)
        self._found: dict[str, list[Parcel]] = defaultdict(list)
        self._held: dict[str, list[Record]] = {}
        self._result = Synced(joined=not room.register.name)

    def run(self) -> Synced:
        room, result = self._room, self._result
        for parcel in self._folder.read(self._track):
            self._found[parcel.get("pupil", "")].append(parcel)
        room.take_in(entry for parcel in self._found[""] for entry in entries_in(parcel))
        if not (register := room.register).name:
            raise TutorError(told("sync.cannot_join"))
        everyone = [who for who in (*register.pupils, *register.merged) if who not in register.removed]
        with room.saving():
            for pupil in self._track(everyone, told("sync.taking")):
                self._take(pupil)
            room.follow_moves(self._held)
            edits = list(send_edits(room))
            room.settle()
            self._desks.save()
            settled = {*register.merged, *register.merged.values(), *(r["pupil"] for r in register.rulings.values())}
            self._held |= {pupil: room.progress(pupil).records() for pupil in settled & self._held.keys()}
            strike_seen(room, self._held, {pupil: self._desks.unfinished(pupil) for pupil in everyone})
            boxes = self._boxes()
        self._give_class(boxes)
        for pupil in self._track(everyone, told("sync.giving")):
            self._give(pupil, self._held[pupil])
        for pupil in register.removed:
            self._folder.write(pupil, {})
        # Last, so that a machine whose sync was cut off is not taken to have been heard from.
        self._give_class(boxes, self._stamps())
        result.name, result.pupils = register.name, len(register.pupils)
        result.troubles = list(dict.fromkeys([*self._folder.troubles, *edits, *room.notices]))
        return result

    def _boxes(self) -> list[str]:
        """Every machine passes on every box, so that a file does not show where one was posted."""
        before = ClassLog(self._room.settings.data_dir, self._room.register.replaces, [])
        left_behind = Postbox(before.folder, []).boxes() if before.id else []
        return wishes.take_in(self._room, [*left_behind, *(b for p in self._found[""] for b in p.get("boxes", ()))])

    def _stamps(self) -> dict[str, Stamp]:
        room, there = self._room, [parcel.get("machines", {}) for parcel in self._found[""]]
        machines = Machines(room, self._desks.machine)
        for stamps in there:
            machines.take_in(stamps)
        with room.saving():
            sat_here = (pupil for pupil in room.register.pupils if room.progress(pupil).last_sitting())
            machines.stamp(sat_here, has_news=bool(self._result.sent or self._result.received))
        return machines.to_give(self._folder.mine("").get("machines", {}), there)

    def _give_class(self, boxes: list[str], stamps: dict[str, Stamp] | None = None) -> None:
        stamps = self._folder.mine("").get("machines", {}) if stamps is None else stamps
        entries = [asdict(entry) for entry in self._room.log.entries()]
        self._folder.write("", {"entries": entries, "boxes": boxes, "machines": stamps})

    def _take(self, pupil: str) -> None:
        held = self._room.progress(pupil).records()
        known = {record.id for record in held}
        offered = {data["id"]: data for parcel in self._found[pupil] for data in parcel["records"]}
        merged = self._held[pupil] = union(held, (record_from(offered[name]) for name in offered.keys() - known))
        if new := [record for record in merged if record.id not in known]:
            self._room.progress(pupil, writing=True).merge(new)
            self._result.received += sum(bool(record.attempt) for record in new)
        for parcel in self._found[pupil]:
            self._desks.take_in(pupil, parcel["desks"])
        self._desks.of(pupil)

    def _give(self, pupil: str, held: list[Record]) -> None:
        """What is already in this machine's file stays there, unless it has since been erased."""
        mine = self._folder.mine(pupil) or {"records": [], "desks": {}}
        there = {data["id"] for parcel in self._found[pupil] for data in parcel["records"]}
        versions = {(name, desk["version"]) for parcel in self._found[pupil] for name, desk in parcel["desks"].items()}
        ids, new = {record.id for record in held}, [record for record in held if record.id not in there]
        records = [*(data for data in mine["records"] if data["id"] in ids), *map(to_json, new)]
        desks = {
            name: desk
            for name, desk in self._desks.of(pupil).items()
            if mine["desks"].get(name) == desk or (name, desk["version"]) not in versions
        }
        self._folder.write(pupil, {"pupil": pupil, "records": records, "desks": desks} if records or desks else {})
        self._result.sent += sum(bool(record.attempt) for record in new)
