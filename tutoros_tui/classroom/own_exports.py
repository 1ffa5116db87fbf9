"""Tells a file that TutorOS wrote, and nobody has changed since, from a person's own.

Only digests are kept, in the cache. If they are lost, nothing is written over.
"""

import hashlib
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

from tutoros_tui.storage.files import write_atomically

_REMEMBERED = 500


def is_ours(path: Path) -> bool:
    return _digest(path) in _known()


def remember(path: Path) -> None:
    with suppress(OSError):
        if path.is_file():
            write_atomically(_list(), b"\n".join([*_known(), _digest(path)][-_REMEMBERED:]), durable=False)


def _known() -> list[bytes]:
    with suppress(OSError):
        return _list().read_bytes().split()
    return []


def _digest(path: Path) -> bytes:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest().encode()


def _list() -> Path:
    return user_cache_path("tutoros", appauthor=False) / "exported.txt"
