"""Where a class's folder may be, found without touching any drive, since one may be a share that has died."""

import os
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from string import ascii_uppercase
from threading import Thread
from time import monotonic

from tutoros_tui.classroom.folder import classes_in, folder_name
from tutoros_tui.classroom.membership import known_folders
from tutoros_tui.settings import Settings

_PLUGGED_IN_AT = ("/media/", "/run/media/", "/Volumes/")
_ON_STICKS = re.compile(r"vfat|msdos|exfat|ntfs3?|fuseblk|fuse\.(fusefat|exfat)|udf")
_ON_NETWORKS = re.compile(r"cifs|smb.*|nfs.*|afpfs|webdav|davfs|9p|vboxsf|autofs|fuse\..*")
_REMOVABLE, _FIXED, _REMOTE = 2, 3, 4


@dataclass(frozen=True)
class Place:
    path: Path
    is_stick: bool = False


def places(settings: Settings) -> list[Place]:
    """The folders that this machine has been told of, and every drive that is plugged in."""
    found, known = drives(), known_folders(settings)
    sticks = [drive.path for drive in found if drive.is_stick]
    off_sticks = [Place(folder) for folder in known if not any(map(folder.is_relative_to, sticks))]
    return list(dict.fromkeys([*off_sticks, *found]))


def top_in(place: Place, class_id: str, known: list[Path]) -> Path | None:
    """The folder there that holds the class. A stick may have had another letter or mount point when it was named."""
    return next((top for top in _tops(place, known) if os.path.isdir(top / folder_name(class_id))), None)  # noqa: PTH112


def _tops(place: Place, known: list[Path]) -> Iterator[Path]:
    yield place.path
    if place.is_stick:
        yield from (place.path.joinpath(*top.parts[start:]) for top in known for start in range(1, len(top.parts)))
        yield from sorted(place.path.glob("[!.$]*/"))


def is_kept_by_syncthing(top: Path) -> bool:
    return any((folder / ".stfolder").exists() for folder in (top, *top.parents))


def likely_folders(settings: Settings) -> list[Path]:
    """To offer the teacher: those that answer within a second, with any that hold a class first."""
    folders, holds_a_class = dict.fromkeys((*known_folders(settings), *(drive.path for drive in drives()))), {}

    def look_in(folder: Path) -> None:
        with suppress(OSError):
            holds_a_class[folder] = bool(classes_in(folder))

    threads, deadline = [Thread(target=look_in, args=[folder], daemon=True) for folder in folders], monotonic() + 1
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join(deadline - monotonic())
    return sorted((folder for folder in folders if folder in holds_a_class), key=lambda it: not holds_a_class[it])


def drives() -> list[Place]:
    if sys.platform == "win32":
        from ctypes import windll

        # Otherwise a card reader with no card in it puts up a dialog.
        windll.kernel32.SetErrorMode(1)
        letters = windll.kernel32.GetLogicalDrives()
        roots = (f"{letter}:\\" for bit, letter in enumerate(ascii_uppercase) if letters >> bit & 1 and letter != "C")
        kinds = ((root, windll.kernel32.GetDriveTypeW(root)) for root in roots)
        return [Place(Path(root), kind == _REMOVABLE) for root, kind in kinds if kind in (_REMOVABLE, _FIXED, _REMOTE)]
    return [
        Place(Path(path), bool(_ON_STICKS.fullmatch(kind)) or not _ON_NETWORKS.fullmatch(kind))
        for path, kind in _mounts()
        if path.startswith(_PLUGGED_IN_AT) or (_ON_STICKS.fullmatch(kind) and not path.startswith("/boot"))
    ]


def _mounts() -> Iterator[tuple[str, str]]:
    """Each mount point, with its kind of file system."""
    with suppress(OSError):
        if (table := Path("/proc/self/mounts")).exists():
            for _, path, kind, *_ in map(str.split, os.fsdecode(table.read_bytes()).splitlines()):
                yield re.sub(r"\\([0-7]{3})", lambda escape: chr(int(escape[1], 8)), path), kind
        else:
            printed = subprocess.run(["/sbin/mount"], capture_output=True, check=False).stdout
            yield from re.findall(r"(?m) on (/.*) \((\w+)", os.fsdecode(printed))
