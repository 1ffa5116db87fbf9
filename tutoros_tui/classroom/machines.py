"""When each of a class's machines was last heard from, so that no news of a pupil is not taken for no work."""

import platform
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from tutoros_tui.classroom.membership import this_machine
from tutoros_tui.classroom.room import Room
from tutoros_tui.learner.calendar import FIRST_REAL_DATE
from tutoros_tui.storage import files

ONE_VISIT = timedelta(minutes=10)
"""A second sync this soon, with nothing new, is not written down."""

Stamp = dict[str, Any]
"""What a machine says of its last sync: a `version`, its `name`, the time `at`, its `pupils` and the `codes` it had."""


@dataclass(frozen=True)
class Heard:
    name: str
    at: datetime
    pupils: frozenset[str]
    """Those who have worked at it."""
    codes: frozenset[str]


class Machines:
    def __init__(self, room: Room) -> None:
        self._room, self._this_one, self._path = room, this_machine(room.settings), room.log.folder / "machines.json"
        saved = files.load(self._path, lambda data: (dict(data["stamps"]), dict(data["arrived"])), room.notices)
        self._stamps: dict[str, Stamp] = saved[0] if saved else {}
        self._arrived: dict[str, str] = saved[1] if saved else {}

    def others(self) -> list[Heard]:
        """The longest silent first."""
        found = (self._heard(machine, stamp) for machine, stamp in self._stamps.items() if machine != self._this_one)
        return sorted(found, key=lambda heard: (heard.at, heard.name))

    def take_in(self, stamps: dict[str, Stamp]) -> None:
        for machine, stamp in stamps.items():
            if stamp["version"] > self._stamps.get(machine, {"version": 0})["version"]:
                self._stamps[machine], self._arrived[machine] = stamp, self._room.clock().isoformat()

    def stamp(self, pupils: Iterable[str], has_news: bool) -> str:
        """Returns the time on this machine's stamp."""
        now, last = self._room.clock(), self._stamps.get(self._this_one, {"version": 0})
        # A year's codes on thirty machines are far quicker to read and write as one string each.
        codes = " ".join(sorted(self._room.register.assignments))
        facts = {"name": platform.node(), "pupils": sorted(pupils), "codes": codes}
        is_the_same = facts.items() <= last.items()
        if not is_the_same or abs(now - datetime.fromisoformat(last["at"])) > ONE_VISIT * (not has_news):
            self.take_in({self._this_one: facts | {"at": now.isoformat(), "version": last["version"] + 1}})
        self.save()
        return str(self._stamps[self._this_one]["at"])

    def save(self) -> None:
        files.save(self._path, {"stamps": self._stamps, "arrived": self._arrived})

    def to_give(self, mine: dict[str, Stamp], there: Collection[dict[str, Stamp]]) -> dict[str, Stamp]:
        """What this machine's file in the folder holds that is still the latest, and what no file there holds."""
        return {
            machine: stamp
            for machine, stamp in self._stamps.items()
            if mine.get(machine) == stamp or all(stamps.get(machine) != stamp for stamps in there)
        }

    def _heard(self, machine: str, stamp: Stamp) -> Heard:
        """If its clock cannot be right, the time that its news got here stands in."""
        said, arrived = map(datetime.fromisoformat, (stamp["at"], self._arrived[machine]))
        at = said if said.toordinal() >= FIRST_REAL_DATE and said <= arrived else arrived
        codes = stamp["codes"].split() if isinstance(stamp["codes"], str) else stamp["codes"]
        return Heard(stamp["name"] or machine[:6], at, frozenset(stamp["pupils"]), frozenset(codes))
