"""One class's part of a stick or a shared folder: sealed files under names that say nothing."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from tutoros_tui.classroom.keys import ID, Damaged, Key
from tutoros_tui.classroom.wording import Track, told
from tutoros_tui.errors import TutorError
from tutoros_tui.storage import files

_PREFIX, _SUFFIX = "tutoros-class-", ".sealed"
_LARGEST = 64 << 20

Parcel = dict[str, Any]
"""What one file holds."""


def classes_in(folder: Path) -> list[str]:
    names = (re.fullmatch(f"{_PREFIX}({ID})", path.name.lower()) for path in folder.iterdir())
    return sorted(name[1] for name in names if name)


def folder_name(key: Key) -> str:
    return _PREFIX + key.class_id


def top_of(folder: Path) -> Path:
    """A teacher may well pick the class's own folder instead of the one that holds it."""
    return folder.resolve().parent if folder.resolve().name.startswith(_PREFIX) else folder


class Folder:
    """A machine has one file for the class and one for each pupil it has news of, and writes to no others."""

    def __init__(self, top: Path, key: Key, machine: str) -> None:
        self._path, self._key, self._machine = top / folder_name(key), key, machine
        self._mine = key.pseudonym("machine", machine)[:12]
        self._parcels: dict[Path, Parcel] = {}
        self.troubles: list[str] = []

    def read(self, track: Track) -> list[Parcel]:
        for path in track(sorted(self._path.glob(f"[!.]*{_SUFFIX}")), told("sync.reading")):
            self._read(path)
        self.troubles += self._cut_off()
        return list(self._parcels.values())

    def mine(self, subject: str) -> Parcel:
        return self._parcels.get(self._file(subject), {})

    def write(self, subject: str, parcel: Parcel) -> None:
        """An empty parcel takes the file away."""
        if parcel == self.mine(subject):
            return
        if parcel:
            files.write_atomically(self._file(subject), self._key.seal(parcel))
        else:
            self._file(subject).unlink()
        self._parcels[self._file(subject)] = parcel

    def _read(self, path: Path) -> None:
        try:
            with path.open("rb") as file:
                parcel = self._key.unseal(file.read(_LARGEST))
        except FileNotFoundError:
            return
        except (Damaged, OSError):
            is_mine = path.name.startswith(self._mine)
            self.troubles.append(told("sync.own_damaged" if is_mine else "sync.damaged", file=path.name))
            if is_mine:
                path.replace(files.aside_of(path))
            return
        if parcel.pop("format") > files.FORMAT:
            raise TutorError(files.told("newer", path=path))
        self._parcels[path] = parcel

    def _cut_off(self) -> Iterator[str]:
        for path in self._path.glob(f".[0-9a-f]*{_SUFFIX}.*.tmp"):
            is_mine = path.name.startswith(f".{self._mine}")
            yield told("sync.own_cut_off" if is_mine else "sync.cut_off")
            if is_mine:
                with suppress(FileNotFoundError):
                    path.unlink()

    def _file(self, subject: str) -> Path:
        return self._path / f"{self._mine}-{self._key.pseudonym('file', self._machine, subject)}{_SUFFIX}"
