"""The problems that pupils have left unfinished, which is where a stuck pupil's lines are.

A desk is one pupil's unfinished problems on one machine. Only that machine changes it, so the highest version wins.
The chat is no part of it.
"""

from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Any

from tutoros_tui.classroom.membership import this_machine
from tutoros_tui.classroom.room import Room
from tutoros_tui.learner.records import OWN_PROBLEMS, Kind, Record
from tutoros_tui.storage import files
from tutoros_tui.storage.codec import record_from, to_json

Desk = dict[str, Any]
"""A `version`, and `records` as JSON."""


class Desks:
    def __init__(self, room: Room) -> None:
        self._room, self._path = room, room.log.folder / "desks.json"
        self._all: dict[str, dict[str, Desk]] = files.load(self._path, lambda d: dict(d["desks"]), room.notices) or {}
        self._machine = this_machine(room.settings)

    def of(self, pupil: str) -> dict[str, Desk]:
        """By machine, with this one's as it is now."""
        desks, records = self._all.setdefault(pupil, {}), [to_json(record) for record in self._here(pupil)]
        before = desks.get(self._machine, {"version": 0, "records": []})
        if records != before["records"]:
            desks[self._machine] = {"version": before["version"] + 1, "records": records}
        return desks

    def unfinished(self, pupil: str) -> list[Record]:
        return [record_from(record) for desk in self.of(pupil).values() for record in desk["records"]]

    def take_in(self, pupil: str, desks: dict[str, Desk]) -> bool:
        """True if any was new."""
        held = self._all.setdefault(pupil, {})
        new = {
            name: desk for name, desk in desks.items() if desk["version"] > held.get(name, {"version": 0})["version"]
        }
        held |= new
        return bool(new)

    def save(self) -> None:
        removed = self._room.register.removed
        files.save(self._path, {"desks": {who: desks for who, desks in self._all.items() if who not in removed}})

    def _here(self, pupil: str) -> Iterator[Record]:
        for sitting in self._room.progress(pupil).sittings.all():
            # This loads the engine, which a sync with nothing new does without.
            from tutoros_tui.sittings.opener import left_unfinished

            if attempt := left_unfinished(sitting.state):
                place, at = len(sitting.state.finished), datetime.fromordinal(sitting.day or 1).replace(tzinfo=UTC)
                at = datetime.fromtimestamp(sitting.began // 1000, UTC) if sitting.began > 0 else at
                yield Record(
                    f"{sitting.id}-{place}",
                    Kind.ATTEMPT,
                    attempt.lesson or OWN_PROBLEMS,
                    sitting.order,
                    sitting.day,
                    at,
                    attempt,
                    sitting.id,
                    place,
                    task=sitting.task,
                    began=sitting.began,
                    seconds=sitting.seconds,
                )
