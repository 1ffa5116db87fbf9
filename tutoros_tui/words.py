"""Looks up what the tutor says or listens for, in the language being spoken."""

import re
import unicodedata
from functools import reduce
from operator import getitem
from typing import Any

from tutoros_tui import locales

_IN_ASCII = str.maketrans(
    dict(zip("−–×□“”‘’·●○▸✓✗─━│┃┳▲↓", "--*_\"\"''.*o>+x-=||+^v", strict=True))
    | {"÷": "/", "≤": "<=", "≥": ">=", "±": "+/-", "√": "sqrt", "°": " deg", "→": "->", "←": "<-", "£": "GBP "}
)


words = locales.table


class Phrasebook:
    """Called with a key, such as `home.title`, it fills in that phrase of a word file."""

    def __init__(self, path: str) -> None:
        self._path = path

    def __call__(self, key: str, /, **facts: object) -> str:
        entry: Any = reduce(getitem, key.split("."), words(self._path))
        # A pair is for a `count` of one, and for any other.
        return str(entry[facts["count"] != 1] if isinstance(entry, list) else entry).format(**facts)

    def command(self, typed: str) -> str | None:
        """The action that a typed word stands for."""
        word = " ".join(typed.strip(" .!/").lower().split())
        return next((name for name, spellings in words(self._path)["commands"].items() if word in spellings), None)


command_in = Phrasebook("interface").command


def printable(text: str, ascii_only: bool = False) -> str:
    """Text that cannot drive a terminal. In ASCII, maths is spelled so that it can still be typed back."""
    text = re.sub(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]", " ", text)
    if not ascii_only or text.isascii():
        return text
    text = re.sub("[⁰¹²³⁴-⁹]+", r"^\g<0>", text).translate(_IN_ASCII)
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text)).encode("ascii", "replace").decode()
