"""One learner's finished attempts, a file to a lesson, and the sittings they have not finished."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from pathlib import Path
from typing import Any

from filelock import FileLock
from pydantic import TypeAdapter

from tutoros_tui.kernel.state import Attempt, State
from tutoros_tui.storage import files
from tutoros_tui.storage.learners import Learner

OWN_PROBLEMS = "_own"
"""Stands in for a lesson id. No lesson id can start with an underscore."""


@dataclass(frozen=True)
class Record:
    """Never changes once written, so two copies of a file merge by union."""

    id: str
    order: int
    """One more than any order before it in the file, because a school machine can lose the time."""
    at: datetime
    attempt: Attempt


@dataclass(frozen=True)
class Sitting:
    id: str
    key: str
    """Names its file: a lesson id, or a stand-in for one."""
    state: State


class Progress:
    def __init__(self, learner: Learner) -> None:
        self.learner = learner
        self.notices: list[str] = []

    def records(self, lesson: str) -> list[Record]:
        def parse(data: dict[str, Any]) -> list[Record]:
            return [_adapter(Record).validate_python(record) for record in data["records"]]

        return files.load(self._path("lessons", lesson), parse, self.notices) or []

    def attempts(self, lesson: str) -> list[Attempt]:
        return [record.attempt for record in self.records(lesson)]

    def record(self, attempts: Iterable[tuple[str, Attempt]], at: datetime) -> None:
        """Adds each attempt whose id is new."""
        for identity, attempt in attempts:
            lesson = attempt.lesson or OWN_PROBLEMS
            with FileLock(self.learner.folder / ".lock"):
                records = self.records(lesson)
                if all(record.id != identity for record in records):
                    records.append(
                        Record(identity, max((record.order for record in records), default=0) + 1, at, attempt)
                    )
                    files.save(self._path("lessons", lesson), {"records": [_dump(record) for record in records]})

    def sitting(self, key: str) -> Sitting | None:
        return files.load(self._path("current", key), _adapter(Sitting).validate_python, self.notices)

    def save_sitting(self, sitting: Sitting) -> None:
        files.save(self._path("current", sitting.key), _dump(sitting))

    def end_sitting(self, key: str) -> None:
        self._path("current", key).unlink(missing_ok=True)

    def unfinished(self) -> list[str]:
        """The keys of the sittings that can be carried on, latest first."""
        paths = (self.learner.folder / "current").glob("*.json")
        return [path.stem for path in sorted(paths, key=lambda path: -path.stat().st_mtime)]

    def _path(self, folder: str, name: str) -> Path:
        return self.learner.folder / folder / f"{name}.json"


@cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def _dump(value: Record | Sitting) -> dict[str, Any]:
    kind: type = type(value)
    return dict(_adapter(kind).dump_python(value, mode="json"))
