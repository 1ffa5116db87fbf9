"""One JSON file, read and written safely."""

import json
import os
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from tutoros_tui.errors import TutorError
from tutoros_tui.words import words

if TYPE_CHECKING:
    from filelock import BaseFileLock

FORMAT = 1
DAMAGED = ".damaged-"
T = TypeVar("T")


def load(path: Path, parse: Callable[[dict[str, Any]], T], notices: list[str]) -> T | None:
    """None if the file is missing, or damaged and now set aside. A newer format is left untouched."""
    try:
        data = json.loads(path.read_bytes())
        if data["format"] > FORMAT:
            raise TutorError(told("newer", path=path))
        return parse(data)
    except (FileNotFoundError, NotADirectoryError):
        return None
    except TutorError:
        raise
    except OSError as error:
        raise TutorError(told("unreadable", path=path, reason=error.strerror)) from None
    except (ValueError, KeyError, TypeError, RecursionError):
        _set_aside(path, notices)
        return None


def _set_aside(path: Path, notices: list[str]) -> None:
    aside = path.with_name(f"{path.name}{DAMAGED}{new_id()[:8]}")
    try:
        path.rename(aside)
    except FileNotFoundError:
        return
    except OSError as error:
        raise TutorError(told("cannot_set_aside", path=path, reason=error.strerror)) from None
    notices.append(told("damaged", path=aside))


def told(key: str, **facts: object) -> str:
    return str(words("storage/words")[key]).format(**facts)


def new_id() -> str:
    return os.urandom(10).hex()


def lock(folder: Path) -> "BaseFileLock":
    """Held by one copy of the app at a time. Giving up on it is an OSError, like any other failure to save."""
    from filelock import FileLock

    return FileLock(folder / ".lock", timeout=10)


def save(path: Path, data: dict[str, Any]) -> None:
    write_atomically(path, json.dumps({"format": FORMAT, **data}, separators=(",", ":")).encode())


def write_atomically(path: Path, content: bytes) -> None:
    """After a kill or a power cut, the file is the old one or the new one, whole."""
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f".{path.name}.{new_id()[:8]}.tmp")
    try:
        with temporary.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)
