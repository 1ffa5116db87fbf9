"""Copies a bundle into a folder, on a stick or a machine, beside any version that is there.

Each version is a folder of its own, called a runtime here. `windows.txt` or `linux.txt` names the one that is
started, and is changed last. So a copy that is cut short breaks nothing, and an open tutor keeps its files.
"""

import json
import re
import shutil
import sys
import zlib
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from rich.progress import track

from tutoros_tui.bundling.systems import OWN_FILES, SYSTEMS, System
from tutoros_tui.errors import TutorError
from tutoros_tui.storage.files import write_atomically
from tutoros_tui.words import Phrasebook

_said = Phrasebook("bundling")
LAUNCHERS = Path(__file__).with_name("launchers")
_LIST = f"{OWN_FILES}/files.json"
_RUNTIME = re.compile(rf"(?P<system>{'|'.join(SYSTEMS)})-(?P<version>[\w.+]+)-(?P<made>\d{{14}})")


def new_name(system: System, version: str) -> str:
    return f"{system.name}-{version}-{datetime.now(UTC):%Y%m%d%H%M%S}"


def list_files(runtime: Path) -> None:
    files = sorted(file for file in runtime.rglob("*") if file.is_file())
    checks = {file.relative_to(runtime).as_posix(): zlib.crc32(file.read_bytes()) for file in files}
    write_atomically(runtime / _LIST, json.dumps(checks).encode())


def check_it_is_free(folder: Path) -> None:
    """Nothing of a person's own is ever written over."""
    try:
        if folder.exists() and any(folder.iterdir()) and not _runtimes(folder):
            raise TutorError(_said("not_empty", folder=folder, inside=folder / "TutorOS"))
    except OSError as error:
        raise _cannot_write(folder, error) from None


def place(runtime: Path, folder: Path, system: System) -> Path:
    """Doing it again mends a copy that is damaged or unfinished."""
    before = _current(folder, system)
    if before and _age(before) > _age(runtime.name):
        raise TutorError(_said("newer", folder=folder))
    try:
        _copy(runtime, placed := folder / runtime.name)
        _allow_to_run(placed / system.program)
        _write_launchers(folder, system)
        write_atomically(folder / f"{system.name}.txt", (runtime.name + system.newline).encode())
    except OSError as error:
        raise _cannot_write(folder, error) from None
    # The one before stays, since someone may be in a lesson on it.
    for old in _runtimes(folder) if before != runtime.name else ():
        if old.name.startswith(system.name) and old.name not in (runtime.name, before):
            shutil.rmtree(old, ignore_errors=True)
    return placed


def _copy(runtime: Path, to: Path) -> None:
    try:
        checks = json.loads(listing := (runtime / _LIST).read_bytes())
    except (OSError, ValueError):
        raise TutorError(_said("damaged", path=runtime / _LIST)) from None
    was_begun = to.exists()
    for folder in {(to / name).parent for name in checks}:
        folder.mkdir(parents=True, exist_ok=True)
    for name, check in track(checks.items(), description="", transient=True, disable=not sys.stdout.isatty()):
        if was_begun and _if_whole(to / name, check) is not None:
            continue
        if (content := _if_whole(runtime / name, check)) is None:
            raise TutorError(_said("damaged", path=runtime / name))
        (to / name).write_bytes(content)
    write_atomically(to / _LIST, listing)


def _if_whole(file: Path, check: int) -> bytes | None:
    with suppress(OSError):
        if zlib.crc32(content := file.read_bytes()) == check:
            return content
    return None


def _write_launchers(folder: Path, system: System) -> None:
    for name, parts in system.launchers.items():
        script = "".join((LAUNCHERS / part).read_text(encoding="ascii") for part in parts)
        write_atomically(folder / name, script.replace("\n", system.newline).encode())
        _allow_to_run(folder / name)
    write_atomically(folder / "README.txt", _said("readme").replace("\n", "\r\n").encode("utf-8-sig"))


def _allow_to_run(file: Path) -> None:
    # FAT has no such mark, and may refuse it.
    with suppress(OSError):
        file.chmod(0o755)


def _runtimes(folder: Path) -> list[Path]:
    return [inside for inside in folder.iterdir() if _RUNTIME.fullmatch(inside.name)]


def _current(folder: Path, system: System) -> str:
    with suppress(OSError, ValueError):
        if _RUNTIME.fullmatch(name := (folder / f"{system.name}.txt").read_text(encoding="ascii").strip()):
            return name if (folder / name).is_dir() else ""
    return ""


def _age(name: str) -> tuple[list[int], str]:
    _, version, made = name.split("-")
    return [int(number) for number in re.findall(r"\d+", version)[:3]], made


def _cannot_write(folder: Path, error: OSError) -> TutorError:
    return TutorError(_said("cannot_write", folder=folder, reason=error.strerror))
