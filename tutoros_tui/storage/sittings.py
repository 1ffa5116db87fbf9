"""The sittings that a learner has not finished, a small file to each. Callers hold the learner's lock to write."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tutoros_tui.learner.records import ASSIGNED
from tutoros_tui.storage import files
from tutoros_tui.storage.codec import from_json, to_json

if TYPE_CHECKING:
    from tutoros_tui.kernel.state import State

_FORK = "~"


@dataclass(frozen=True)
class Sitting:
    id: str
    key: str
    """A lesson id, or a stand-in that starts with an underscore."""
    state: "State"
    fork: str = ""
    """Set when two copies of the app had the same sitting open, so that each keeps its own file."""
    day: int = field(default=0, compare=False)
    order: int = field(default=0, compare=False)
    """When it was last saved, as a record would have it."""
    began: int = field(default=0, compare=False)
    seconds: int = field(default=0, compare=False)
    """Of the problem in hand, as its record will have them."""

    @property
    def task(self) -> str:
        return self.key if self.key.startswith(ASSIGNED) else ""

    @property
    def as_stored(self) -> "Sitting":
        """The sitting as it is saved, without the learner's own words."""
        chat = tuple(message.as_stored for message in self.state.chat)
        return replace(self, state=replace(self.state, chat=chat))

    @property
    def name(self) -> str:
        return f"{self.key}{_FORK}{self.fork}" if self.fork else self.key


@dataclass(frozen=True)
class Glimpse:
    """Enough of a sitting for the home screen."""

    title: str
    problem: str


class Sittings:
    def __init__(self, folder: Path, notices: list[str]) -> None:
        self._folder, self._notices = folder / "current", notices
        self._stamps: dict[str, tuple[int, ...] | None] = {}

    def names(self) -> list[str]:
        return sorted(path.stem for path in self._folder.glob("[!.]*.json"))

    def keys(self) -> set[str]:
        return {name.partition(_FORK)[0] for name in self.names()}

    def all(self) -> Iterator[Sitting]:
        return filter(None, map(self.load, self.names()))

    def oldest_first(self, prefix: str) -> list[str]:
        return sorted((name for name in self.names() if name.startswith(prefix)), key=lambda n: self._stamp(n) or ())

    def find(self, key: str) -> Sitting | None:
        """The sitting of that name, or else a fork of it."""
        names = (name for name in self.names() if key in (name, name.partition(_FORK)[0]))
        return next(filter(None, (self._load(name, _playable) for name in names)), None)

    def load(self, name: str) -> Sitting | None:
        return self._load(name, _sitting)

    def glimpse(self, name: str) -> Glimpse | None:
        def parse(data: dict[str, Any]) -> Glimpse:
            return Glimpse(str(data["state"]["title"]), str(data["problem"]))

        return files.load(self._path(name), parse, self._notices)

    def save(self, sitting: Sitting) -> Sitting:
        """Removes a sitting that is over. Another copy's file is never touched: this one takes a new name instead."""
        if self._stamp(sitting.name) not in (None, self._stamps.get(sitting.name)):
            sitting = replace(sitting, fork=files.new_id()[:6])
            self._notices.append(files.told("two_copies"))
        if work := sitting.state.work:
            files.save(self._path(sitting.name), {"problem": work.part.text, **to_json(sitting.as_stored)})
            self._stamps[sitting.name] = self._stamp(sitting.name)
        else:
            self.remove(sitting.name)
        return sitting

    def adopt(self, sitting: Sitting) -> None:
        """Takes in another learner's sitting, once. It waits behind one of the same name."""
        if all(held.id != sitting.id for held in self.all()):
            self.save(replace(sitting, fork=sitting.id[:6] if sitting.key in self.keys() else ""))

    def remove(self, name: str) -> None:
        files.remove(self._path(name))

    def _load(self, name: str, parse: files.Parse[Sitting]) -> Sitting | None:
        """Read again if it changed meanwhile, by another copy of the app or by being recovered."""
        self._stamps[name] = stamp = self._stamp(name)
        sitting = files.load(self._path(name), parse, self._notices)
        return sitting if stamp == self._stamp(name) else self._load(name, parse)

    def _stamp(self, name: str) -> tuple[int, ...] | None:
        with suppress(OSError):
            status = self._path(name).stat()
            return status.st_mtime_ns, status.st_size, status.st_ino
        return None

    def _path(self, name: str) -> Path:
        return self._folder / f"{name}.json"


def _sitting(data: dict[str, Any]) -> Sitting:
    return from_json(Sitting, data)


def _playable(data: dict[str, Any]) -> Sitting:
    """Maths that another version saved may no longer read, and would then stop the lesson each time it was opened."""
    from tutoros_tui.kernel.goals import goal_in

    sitting = _sitting(data)
    if not all(goal_in(work).steps for work in (sitting.state.work, *sitting.state.waiting) if work):
        raise files.Damaged
    return sitting
