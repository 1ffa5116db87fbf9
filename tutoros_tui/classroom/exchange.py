"""Pupils' work, taken from the files that were read from a folder and made ready to go into this machine's own.

Nothing here waits on the folder, so a share that has died holds no lock that a lesson needs.
"""

from collections.abc import Collection, Iterable
from typing import Any, TypeVar

from tutoros_tui.classroom import changes
from tutoros_tui.classroom.folder import Folder
from tutoros_tui.classroom.looked_up_answers import strike_seen
from tutoros_tui.classroom.parcels import Parcel, Section, packed, unpacked
from tutoros_tui.classroom.room import Room
from tutoros_tui.classroom.unfinished_work import Desks
from tutoros_tui.classroom.wording import Track, told
from tutoros_tui.learner.records import Kind, Record, union
from tutoros_tui.sittings import carried
from tutoros_tui.storage.codec import record_from, to_json

T = TypeVar("T")
_NEW_RECORDS = 20
"""Beyond this many of one pupil's, they move to the file that is seldom written, so the busy one stays small."""


class Exchange:
    def __init__(self, room: Room, folder: Folder, everyone: Collection[str], track: Track) -> None:
        self._room, self._folder, self._everyone, self._track = room, folder, everyone, track
        self._desks, self._held = Desks(room), dict[str, list[Record]]()
        self.old, self.new = ({p: s for p, s in folder.mine(k).items() if p in everyone} for k in ("old", "new"))
        self.here: dict[str, str] = {}
        """Each pupil who was dealt with, and the digest of their files from just before those were read."""
        self.received, self.sent, self.has_news = 0, 0, False

    def run(self, pupils: list[str]) -> None:
        room, moves = self._room, [self._take(pupil) for pupil in self._track(pupils, told("sync.taking"))]
        if any(moves):
            # Only everyone's records show whom an unfinished sitting now belongs to.
            for pupil in [pupil for pupil in self._everyone if pupil not in self._held]:
                self._take(pupil)
            self._read_again()
            room.follow_moves(self._held)
        room.settle(self._held)
        self._read_again()
        strike_seen(room, self._held, {pupil: self._desks.unfinished(pupil) for pupil in self._held})
        self._read_again()
        for pupil in self._track(list(self._held), told("sync.giving")):
            self._give(pupil)
        self._desks.save()

    def _take(self, pupil: str) -> bool:
        """True if any of their work has ever been moved."""
        held, sections = self._read(pupil), self._folder.sections(pupil)
        known = {record.id for record in held}
        offered = {data["id"]: data for section in sections for data in section["records"]}
        merged = union(held, (record_from(offered[name]) for name in offered.keys() - known))
        if new := [record for record in merged if record.id not in known]:
            self._room.progress(pupil, writing=True).merge(new)
            self.received += sum(bool(record.attempt) for record in new)
        for section in sections:
            self.has_news |= self._desks.take_in(pupil, section.get("desks", {})) or bool(new)
        # Not this machine's own, which would bring back a sitting that has been deleted here.
        mine = unpacked(self.new[pupil]).get("carried", ()) if pupil in self.new else ()
        sittings = [sitting for section in sections for sitting in section.get("carried", ()) if sitting not in mine]
        carried.take_in(self._room.progress(pupil, writing=bool(sittings)), sittings, merged)
        has_sittings = bool(self._room.progress(pupil).sittings.names())
        return any(record.kind is Kind.MOVE for record in (merged if has_sittings else new))

    def _read(self, pupil: str) -> list[Record]:
        self.here[pupil] = changes.of_pupil(self._room.settings.data_dir, pupil)
        self._held[pupil] = self._room.progress(pupil).records()
        return self._held[pupil]

    def _read_again(self) -> None:
        for pupil, before in list(self.here.items()):
            if changes.of_pupil(self._room.settings.data_dir, pupil) != before:
                self._read(pupil)

    def _give(self, pupil: str) -> None:
        """Adds what the folder lacks. What is already in this machine's files stays, unless it has been erased."""
        held, there = self._held[pupil], self._folder.sections(pupil, strays=False)
        old, new = (unpacked(parcel[pupil]) if pupil in parcel else {} for parcel in (self.old, self.new))
        ids, given = {record.id for record in held}, {data["id"] for section in there for data in section["records"]}
        lacking = [record for record in held if record.id not in given]
        older = [data for data in old.get("records", ()) if data["id"] in ids]
        newer = [*(data for data in new.get("records", ()) if data["id"] in ids), *map(to_json, lacking)]
        if len(newer) > _NEW_RECORDS:
            older, newer = list({data["id"]: data for data in (*older, *newer)}.values()), []
        desks = _to_give(self._desks.of(pupil).items(), new.get("desks", {}).items(), _all(there, "desks"))
        sittings = carried.to_carry(self._room.progress(pupil), held)
        sittings = _to_give(sittings, new.get("carried", ()), [s for each in there for s in each.get("carried", ())])
        _put(self.old, pupil, old, {"records": older})
        _put(self.new, pupil, new, {"records": newer, "desks": dict(desks), "carried": sittings})
        self.sent += sum(bool(record.attempt) for record in lacking)


def _to_give(held: Iterable[T], mine: Collection[T], there: Collection[T]) -> list[T]:
    """What this machine's file holds that is still the latest, and what no file holds."""
    return [each for each in held if each in list(mine) or each not in there]


def _all(sections: list[Section], name: str) -> list[tuple[str, Any]]:
    return [item for section in sections for item in section.get(name, {}).items()]


def _put(parcel: Parcel, pupil: str, before: Section, now: Section) -> None:
    if not any(now.values()):
        parcel.pop(pupil, None)
    elif now != before:
        parcel[pupil] = packed(now)
