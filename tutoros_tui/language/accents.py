"""Children often leave accents out, so messages and word lists are both compared without them."""

import re
from typing import Any
from unicodedata import normalize

_ACCENTED = re.compile("[À-ÖØ-öø-ɏ]")


def unaccented(text: str) -> str:
    """Only Latin letters change. The dot over a recurring digit stays."""
    if text.isascii():
        return text
    return _ACCENTED.sub(lambda letter: normalize("NFD", letter[0])[0], normalize("NFC", text))


def all_unaccented(data: Any) -> Any:
    """Every text in a word file's table, keys included."""
    if isinstance(data, dict):
        return {unaccented(key): all_unaccented(value) for key, value in data.items()}
    if isinstance(data, list):
        return [all_unaccented(item) for item in data]
    return unaccented(data) if isinstance(data, str) else data
