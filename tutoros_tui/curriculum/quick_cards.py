"""A built-in lesson's card from the first lines of its two files, so that a first start need not parse the course."""

import os
import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import tomli

_PAST_THE_CARD = re.compile(rb"\n(?:\[|analogy |why |key_idea |opening )")
_WORDED = {"title", "keywords", "intro"}


def top_of(path: str, text_folders: Sequence[Path]) -> dict[str, Any] | None:
    """The keys that a card needs. None if the files are laid out in another way, and must be read whole."""
    with suppress(OSError, ValueError, KeyError):
        keys, text = _top(path), dict[str, Any]()
        for folder in text_folders:
            with suppress(FileNotFoundError):
                text = _top(f"{folder}{os.sep}{keys['text']}.toml")
        # A translation with any of these further down, or left out, is read whole.
        if text.keys() >= _WORDED:
            return text | keys | {"forms": True}
    return None


def _top(path: str) -> dict[str, Any]:
    with open(path, "rb") as file:  # noqa: PTH123  (a Path for each file would add a fifth to the cost)
        return tomli.loads(_PAST_THE_CARD.split(file.read(), 1)[0].decode())
