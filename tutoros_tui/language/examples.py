"""The messages that the reader learns from. A language learns from its own examples, with no English mixed in."""

import re
import tomllib

from tutoros_tui import locales

_REPLIES = "replies"


def examples() -> dict[str, list[str]]:
    """By label: an intent, then any topic. A label may have a list in more than one file."""
    found: dict[str, list[str]] = {}
    for path in sorted(locales.file("language/examples").glob("*.toml")):
        for label, said in _lists(path.stem).items() if path.stem != _REPLIES else ():
            found.setdefault(label, []).extend(said)
    return found


def replies() -> dict[str, list[str]]:
    """By the question that they answer."""
    return _lists(_REPLIES)


def _lists(name: str) -> dict[str, list[str]]:
    path = locales.file("language/examples") / f"{name}.toml"
    lists = tomllib.loads(path.read_text("utf-8-sig")) if path.exists() else {}
    return {key: re.split(r" \| |\n", text.strip()) for key, text in lists.items()}
