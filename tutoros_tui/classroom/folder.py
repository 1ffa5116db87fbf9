"""One class's part of a stick or a shared folder: sealed files under names that say nothing of anyone.

A machine has the same five files however long the class runs, so seeing that nothing has changed never costs more.
"""

import errno
import math
import os
import re
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from time import monotonic
from typing import Literal
from zlib import crc32

from tutoros_tui.classroom.keys import ID, Damaged, SyncKey
from tutoros_tui.classroom.parcels import Parcel, Section, is_well_formed, parcel_in, unpacked, without
from tutoros_tui.classroom.wording import Track, told, untracked
from tutoros_tui.errors import TutorError
from tutoros_tui.storage import files

_PREFIX, _SUFFIX = "tutoros-class-", ".sealed"
_LARGEST = 256 << 20
_IN_USE = re.compile(r"[0-9a-f]{12}-(class|old|new|heard|seat)\.sealed")
_HALF_WRITTEN = re.compile(r"\.[0-9a-f].*\.sealed\..*\.tmp")

Kind = Literal["class", "old", "new", "heard", "seat"]
Listing = dict[str, tuple[int, int]]
"""Each file's size and date, by name."""


def classes_in(folder: Path) -> list[str]:
    names = (re.fullmatch(f"{_PREFIX}({ID})", path.name.lower()) for path in folder.iterdir())
    return sorted(name[1] for name in names if name)


def folder_name(class_id: str) -> str:
    return _PREFIX + class_id


def top_of(folder: Path) -> Path:
    """A teacher may well pick the class's own folder instead of the one that holds it."""
    return folder.resolve().parent if folder.resolve().name.startswith(_PREFIX) else folder


def kind_of(name: str) -> str:
    """Empty for a stray, which no machine will write again: a conflict copy, or a file from an earlier version."""
    return found[1] if (found := _IN_USE.fullmatch(name)) else ""


@dataclass(frozen=True)
class _File:
    status: tuple[int, int]
    parcel: Parcel | None
    """None if it is damaged."""


class Folder:
    """Remembers what it has read, and reads a file again only once its size or date has changed."""

    def __init__(self, top: Path, key: SyncKey, machine: str) -> None:
        self.path, self._key, self._mine = top / folder_name(key.class_id), key, key.name_for(machine)
        self._files: dict[str, _File] = {}
        self._half_written: list[str] = []
        self.waiting_since = math.inf
        """When it began to wait for the disk, if it is waiting."""

    def listing(self) -> Listing:
        found, self._half_written = {}, []
        with self.waiting(), os.scandir(self.path) as entries:
            for entry in entries:
                if _HALF_WRITTEN.fullmatch(entry.name):
                    self._half_written.append(entry.name)
                elif _SUFFIX in entry.name and not entry.name.startswith((".", "~")):
                    with suppress(FileNotFoundError):
                        found[entry.name] = _status(entry.stat())
        return found

    def read(self, listing: Listing, kinds: Collection[str], track: Track = untracked) -> None:
        self._files = {name: file for name, file in self._files.items() if name in listing}
        held = {name: file.status for name, file in self._files.items() if file.parcel is not None}
        stale = sorted(name for name in listing if kind_of(name) in kinds and held.get(name) != listing[name])
        for name in track(stale, told("sync.reading")):
            before = self._files.pop(name, None)
            with suppress(FileNotFoundError):
                self._files[name] = now = _File(listing[name], self._opened(self.path / name))
                if now.parcel is None and before and not self.is_mine(name):
                    # On a share, a file that is being replaced can look damaged for a moment.
                    self._files[name] = before

    def is_mine(self, name: str) -> bool:
        return name.lstrip(".").startswith(self._mine)

    def parcels(self, strays: bool = True) -> dict[str, Parcel]:
        return {name: f.parcel for name, f in self._files.items() if f.parcel is not None and (strays or kind_of(name))}

    def sections(self, name: str, strays: bool = True) -> list[Section]:
        """Many machines say the very same of the class, and that is unpacked once."""
        return [*map(unpacked, dict.fromkeys(p[name] for p in self.parcels(strays).values() if name in p))]

    def digest(self, section: str, own: bool) -> int:
        """Changes with that section in this machine's files, or with it in the others."""
        parcels = (parcel for name, parcel in self.parcels().items() if self.is_mine(name) == own)
        return sum({crc32(parcel[section].encode()) for parcel in parcels if section in parcel})

    def mine(self, kind: Kind) -> Parcel:
        file = self._files.get(self._name(kind))
        return dict(file.parcel or {}) if file else {}

    def write(self, kind: Kind, parcel: Parcel) -> None:
        if (file := self._files.get(self._name(kind))) is None or file.parcel != parcel:
            self._write(self._name(kind), parcel)

    def as_read(self) -> Listing:
        return {name: file.status for name, file in self._files.items()}

    def damage(self) -> list[str]:
        """A sentence for each file that could not be read."""
        names = [name for name, file in self._files.items() if file.parcel is None and name.endswith(_SUFFIX)]
        return [told("sync.own_damaged" if self.is_mine(n) else "sync.damaged", file=n) for n in names]

    def cut_offs(self) -> list[str]:
        """A sentence for each half-written file. This machine's own are cleared away, unless a seat may be writing."""
        names = [name for name in self._half_written if "-seat." not in name]
        self.delete(mine := [name for name in names if self.is_mine(name)])
        return [told("sync.own_cut_off" if name in mine else "sync.cut_off") for name in names]

    def damaged_strays(self) -> list[str]:
        return [name for name, file in self._files.items() if file.parcel is None and not kind_of(name)]

    def delete(self, names: Iterable[str]) -> None:
        for name in names:
            with self.waiting():
                (self.path / name).unlink(missing_ok=True)
            self._files.pop(name, None)

    def purge(self, pupils: Collection[str]) -> None:
        """Takes removed pupils out of every file, whoever wrote it. A machine that loses a write by it writes again."""
        for name, parcel in self.parcels().items():
            if (kept := without(parcel, pupils)) != parcel:
                self._write(name, kept)

    def purge_versions(self, pupils: Collection[str]) -> None:
        """Syncthing can be set to keep the files that it replaces, in a folder that each machine has to itself."""
        with self.waiting():
            folders = (top / ".stversions" / self.path.relative_to(top) for top in self.path.parents)
            paths = [path for folder in folders for path in folder.glob(f"*{_SUFFIX}*")]
        for path in paths:
            if (parcel := self._opened(path)) is None or without(parcel, pupils) != parcel:
                path.unlink()

    def flush(self) -> None:
        """Makes sure that a stick has the new names as well as the new contents. Windows needs and allows no more."""
        with self.waiting(), suppress(OSError):
            descriptor = os.open(self.path, os.O_RDONLY)
            try:
                os.fsync(descriptor)
            finally:
                os.close(descriptor)

    def _opened(self, path: Path) -> Parcel | None:
        try:
            with self.waiting(), path.open("rb") as file:
                data = self._key.unseal(file.read(min(_LARGEST, os.fstat(file.fileno()).st_size + 1)))
        except FileNotFoundError:
            raise
        except (Damaged, OSError):
            return None
        if data["format"] > files.FORMAT:
            raise TutorError(files.told("newer", path=path))
        return parcel if is_well_formed(parcel := parcel_in(data)) else None

    def _write(self, name: str, parcel: Parcel) -> None:
        """A stick dates files to two seconds, so each new file is given a size unlike the last."""
        path, before, padding = self.path / name, self._files.get(name), ""
        while len(content := self._key.seal({"sections": parcel, "padding": padding})) == (before and before.status[0]):
            padding += files.new_id()
        with self.waiting():
            if not self.path.is_dir():
                # Otherwise the folder would be made again where the stick was mounted.
                raise OSError(errno.ENOENT, os.strerror(errno.ENOENT))
            files.write_atomically(path, content)
            self._files[name] = _File((len(content), path.stat().st_mtime_ns), parcel)

    @contextmanager
    def waiting(self) -> Iterator[None]:
        self.waiting_since = monotonic()
        try:
            yield
        finally:
            self.waiting_since = math.inf

    def _name(self, kind: Kind) -> str:
        return f"{self._mine}-{kind}{_SUFFIX}"


def _status(status: os.stat_result) -> tuple[int, int]:
    return status.st_size, status.st_mtime_ns
