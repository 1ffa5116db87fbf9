"""The folders worth offering for a sync, so that a teacher seldom has to type one."""

import os
from contextlib import suppress
from pathlib import Path
from string import ascii_uppercase

from tutoros_tui.classroom.folder import classes_in
from tutoros_tui.settings import Settings
from tutoros_tui.storage import files

_MOUNTS = ("media/*", "media/*/*", "run/media/*/*", "Volumes/*")


def likely_folders(settings: Settings) -> list[Path]:
    """The one used last, and any drive that is plugged in. Those that hold a class come first."""
    last = files.load(_memory(settings), lambda data: Path(data["folder"]), [])
    readable = {}
    for folder in filter(None, (last, *_drives())):
        with suppress(OSError):
            readable[folder] = bool(classes_in(folder))
    return sorted(readable, key=lambda folder: not readable[folder])


def remember(settings: Settings, folder: Path) -> None:
    with suppress(OSError):
        files.save(_memory(settings), {"folder": str(folder.resolve())})


def _memory(settings: Settings) -> Path:
    return settings.data_dir / "classes" / "last-folder.json"


def _drives() -> list[Path]:
    if os.name == "nt":
        return [Path(f"{letter}:/") for letter in ascii_uppercase[3:]]
    return [path for mounts in _MOUNTS for path in Path("/").glob(mounts) if os.path.ismount(path)]
