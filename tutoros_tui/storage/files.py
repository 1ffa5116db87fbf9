"""One JSON file, read and written safely. A checksum shows up any damage or edit, and a spare copy undoes it."""

import json
import os
import sys
import time
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from tutoros_tui.errors import TutorError
from tutoros_tui.words import Phrasebook

told = Phrasebook("storage")

if TYPE_CHECKING:
    from filelock import BaseFileLock

FORMAT = 2
"""Raised whenever an older version could not read what is stored. In 2, a sitting may hold a topic's own goal."""
DAMAGED = ".damaged-"
_SPARE = ".spare"
_PAUSES = (0.002, 0.005, 0.01, 0.02, *[0.05] * 60) if sys.platform == "win32" else ()
T = TypeVar("T")
Parse = Callable[[dict[str, Any]], T]


class Damaged(Exception):
    """It is not what was saved, or no longer makes sense."""


def load(path: Path, parse: Parse[T], notices: list[str]) -> T | None:
    """None if the file is missing, or damaged beyond recovery and now set aside. A newer format is left untouched."""
    try:
        return read(path, parse)
    except Damaged:
        pass
    try:
        return _recovered(path, parse, notices)
    except FileNotFoundError:
        # Another copy of the app set it aside first.
        return None
    except OSError as error:
        raise TutorError(told("cannot_set_aside", path=path, reason=error.strerror)) from None


def load_vital(path: Path, parse: Parse[T], notices: list[str]) -> T | None:
    """For a file that is the only way to other work: its spare also stands in if it has been deleted by hand."""
    return load(path, parse, notices) or load(spare_of(path), parse, notices)


def read(path: Path, parse: Parse[T]) -> T | None:
    """As `load`, but changing nothing."""
    try:
        data = json.loads(patiently(path.read_bytes))
        if data.pop("format") <= FORMAT:
            if data.pop("check") != _checksum(data):
                raise Damaged
            return parse(data)
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise TutorError(told("unreadable", path=path, reason=error.strerror)) from None
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise Damaged from None
    raise TutorError(told("newer", path=path))


def save(path: Path, data: dict[str, Any]) -> None:
    """The spare copy is written first, so that it never holds what has been deleted from the file."""
    content = json.dumps({"format": FORMAT, "check": _checksum(data), **data}, separators=(",", ":")).encode()
    write_atomically(spare_of(path), content, durable=False)
    write_atomically(path, content)


def remove(path: Path) -> None:
    patiently(lambda: spare_of(path).unlink(missing_ok=True))
    patiently(lambda: path.unlink(missing_ok=True))


def spare_of(path: Path) -> Path:
    return path.with_name(f".{path.name}{_SPARE}")


def leftovers(folder: Path) -> list[Path]:
    """Damaged files that were set aside, half-written ones, and the spare copies of deleted files."""
    spares = folder.rglob(f".*{_SPARE}")
    orphans = (spare for spare in spares if not spare.with_name(spare.stem[1:]).exists())
    return list({*folder.rglob(f"*{DAMAGED}*"), *folder.rglob(".*.tmp"), *orphans})


def write_atomically(path: Path, content: bytes, durable: bool = True) -> None:
    """After a kill, and if `durable` a power cut, the file is the old one or the new one, whole."""
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f".{path.name}.{new_id()[:8]}.tmp")
    try:
        with temporary.open("wb") as file:
            file.write(content)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        patiently(lambda: temporary.replace(path))
    except BaseException:
        with suppress(OSError):
            temporary.unlink()
        raise


def patiently(action: Callable[[], T]) -> T:
    """Windows refuses to touch a file for the moment that a virus scanner or a reader on a share has it open."""
    for pause in _PAUSES:
        with suppress(PermissionError):
            return action()
        time.sleep(pause)
    return action()


def aside_of(path: Path) -> Path:
    return path.with_name(f"{path.name}{DAMAGED}{new_id()[:8]}")


def new_id() -> str:
    return os.urandom(10).hex()


def lock(folder: Path) -> "BaseFileLock":
    """Held by one copy of the app at a time. Giving up on it is an OSError, like any other failure to save."""
    from filelock import FileLock

    return FileLock(folder / ".lock", timeout=10)


def _recovered(path: Path, parse: Parse[T], notices: list[str]) -> T | None:
    spare, aside = spare_of(path), aside_of(path)
    try:
        value = read(spare, parse)
    except Damaged:
        value = None
        patiently(lambda: spare.rename(aside_of(spare)))
    if value is None:
        patiently(lambda: path.rename(aside))
    else:
        # Copied and not renamed, so that there is no moment without the file.
        write_atomically(aside, path.read_bytes())
        write_atomically(path, spare.read_bytes())
    notices.append(told("damaged" if value is None else "recovered", path=aside))
    return value


def _checksum(data: dict[str, Any]) -> int:
    """Covers only the values, so reformatting the file does not change it."""
    return zlib.crc32(json.dumps(data, sort_keys=True).encode())
