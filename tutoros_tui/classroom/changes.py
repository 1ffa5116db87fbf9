"""Tells what has changed since the last sync with a folder from sizes and dates, without reading anyone's work."""

import hashlib
import os
import time
from dataclasses import dataclass, field
from pathlib import Path

from tutoros_tui.storage import files

_A_TICK = 0.02
"""Seconds within which two writes may be given one date."""


@dataclass
class LastSync:
    """It can always be lost, at the price of one slower sync."""

    name: str = ""
    size: int = 0
    """Of the class."""
    work: str = ""
    heard: str = ""
    """Digests of the folder's listing: of the files with work and decisions, and of those with machines' stamps."""
    decisions: str = ""
    here: dict[str, str] = field(default_factory=dict)
    given: dict[str, str] = field(default_factory=dict)
    taken: dict[str, int] = field(default_factory=dict)
    """By pupil, digests of their work: on this machine, in its files in the folder, and in the other files there."""
    put_off: list[str] = field(default_factory=list)
    """Pupils with news in the folder that has not been taken in."""
    stamped: str = ""
    by_teacher: bool = False

    @classmethod
    def load(cls, path: Path) -> "LastSync":
        return files.load(path, lambda data: cls(**data), []) or cls()

    def save(self, path: Path) -> None:
        files.save(path, vars(self))


def digest(*facts: object) -> str:
    return hashlib.sha256(ascii(facts).encode()).hexdigest()[:16]


def of_decisions(class_folder: Path) -> str:
    return _of_paths(class_folder, "class.json", "signatures.json", "post.json")


def of_pupil(data_dir: Path, pupil: str) -> str:
    """Every save renames a file in one of these folders, which changes the folder's date."""
    return _of_paths(data_dir / "learners" / pupil, "lessons", "current", "carried")


def _of_paths(folder: Path, *names: str) -> str:
    found = [_status(os.path.join(folder, name)) for name in names]  # noqa: PTH118
    if any(abs(time.time() - date / 1e9) < _A_TICK for date, *_ in found):
        # Whatever else is written with that same date is then there to be read.
        time.sleep(_A_TICK)
    return digest(found)


def _status(path: str) -> tuple[int, ...]:
    try:
        status = os.stat(path)  # noqa: PTH116
    except OSError:
        return (0,)
    return status.st_mtime_ns, status.st_size, status.st_ino
