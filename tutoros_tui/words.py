"""Looks up what the tutor says or listens for, in the language being spoken."""

import re
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from functools import reduce
from operator import getitem
from typing import Any

from tutoros_tui import locales

_IN_ASCII = str.maketrans(
    dict(zip("−–×□“”‘’·●○▸✓✗─━│┃┳▲↓", "--*_\"\"''.*o>+x-=||+^v", strict=True))
    | {"÷": "/", "≤": "<=", "≥": ">=", "±": "+/-", "√": "sqrt", "°": " deg", "→": "->", "←": "<-", "£": "GBP "}
    | {"¿": "", "¡": "", "€": "EUR ", "⁻": "-", "∛": "cbrt", "π": "pi", "≈": "~", "≠": "!="}
)
_ACCENTED = re.compile("[À-ÖØ-öø-ɏ]")

words = locales.table


class WordFile:
    """A word file that a module can keep, since each entry is looked up in the language of the moment."""

    def __init__(self, path: str) -> None:
        self._path = path

    def __getitem__(self, key: str) -> Any:
        return words(self._path)[key]


class Phrasebook(WordFile):
    """Called with a key, such as `home.title`, it fills in that phrase of a word file."""

    def __call__(self, key: str, /, **facts: object) -> str:
        entry: Any = reduce(getitem, key.split("."), words(self._path))
        return str(counted(entry, facts["count"]) if isinstance(entry, list | dict) else entry).format(**facts)

    def command(self, typed: str) -> str | None:
        """The action that a typed word stands for."""
        word, commands = unaccented(" ".join(typed.strip(" .¡!/").lower().split())), words(self._path)["commands"]
        return next((name for name, spellings in commands.items() if word in map(unaccented, spellings)), None)


command_in = Phrasebook("interface").command


def counted(forms: list[str] | dict[str, str], count: Any) -> str:
    """The wording for a count. `forms` is a pair for one and for any other, or a table of Unicode's plural forms."""
    form = _plural_rule()(count)
    return forms[form != "one"] if isinstance(forms, list) else forms.get(form, forms["other"])


def unaccented(text: str) -> str:
    """Children often leave accents out. Only Latin letters change, so the dot over a recurring digit stays."""
    if text.isascii():
        return text
    return _ACCENTED.sub(lambda letter: unicodedata.normalize("NFD", letter[0])[0], unicodedata.normalize("NFC", text))


def singular(word: str) -> str:
    """Without a plural's ending. It is for comparing words, and may not be a word itself."""
    word, endings = unaccented(word), words("maths/numbers")["plural_endings"]
    return next((word.removesuffix(ending) for ending in endings if word.endswith(ending)), word)


@locales.per_language()
def _plural_rule() -> Callable[[Any], str]:
    """Babel is loaded only for another language. One that it does not know counts as English does."""
    if (base := locales.code().partition("-")[0]) != locales.DEFAULT:
        from babel import Locale, UnknownLocaleError

        with suppress(UnknownLocaleError):
            return Locale.parse(base).plural_form
    return lambda count: "one" if count == 1 else "other"


def printable(text: str, ascii_only: bool = False) -> str:
    """Text that cannot drive a terminal. In ASCII, maths is spelled so that it can still be typed back."""
    text = re.sub(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]", " ", text)
    if not ascii_only or text.isascii():
        return text
    text = re.sub("[⁻⁺]?[⁰¹²³⁴-⁹ⁿ]+", r"^\g<0>", text).translate(_IN_ASCII)
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text)).encode("ascii", "replace").decode()
