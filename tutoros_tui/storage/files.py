"""One JSON file, read and written safely."""

import json
import os
import uuid
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from tutoros_tui.errors import TutorError

FORMAT = 1
T = TypeVar("T")


def load(path: Path, parse: Callable[[dict[str, Any]], T], notices: list[str]) -> T | None:
    """None if the file is missing, or damaged and now set aside. A newer format is left untouched."""
    try:
        data = json.loads(path.read_bytes())
        if data["format"] > FORMAT:
            raise TutorError(f"{path} was saved by a newer TutorOS; update TutorOS to open it.")
        return parse(data)
    except (FileNotFoundError, NotADirectoryError):
        return None
    except TutorError:
        raise
    except OSError as error:
        raise TutorError(f"{path} cannot be read ({error.strerror}); check its permissions.") from None
    except (ValueError, KeyError, TypeError, RecursionError):
        aside = path.with_name(f"{path.name}.damaged-{uuid.uuid4().hex[:8]}")
        path.rename(aside)
        notices.append(f"A saved file was damaged, so it was set aside as {aside}.")
        return None


def save(path: Path, data: dict[str, Any]) -> None:
    write_atomically(path, json.dumps({"format": FORMAT, **data}, separators=(",", ":")).encode())


def write_atomically(path: Path, content: bytes) -> None:
    """After a kill or a power cut, the file is the old one or the new one, whole."""
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with temporary.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)
