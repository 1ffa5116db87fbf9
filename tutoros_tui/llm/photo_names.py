"""Whether some text names a photo. It loads nothing, since every problem that is typed is asked this."""

import re
from os.path import expanduser
from pathlib import Path

_ENDING = re.compile(r"\.(?:jpe?g|png|webp|heic)$", re.IGNORECASE)


def photo_named(typed: str) -> Path | None:
    """A file that is dropped on a terminal arrives in quotes, or with a backslash before each space."""
    name = typed.strip().strip("'\"")
    return Path(expanduser(name.replace("\\ ", " "))) if _ENDING.search(name) and name.isprintable() else None  # noqa: PTH111
