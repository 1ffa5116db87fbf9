"""A built-in lesson's text is kept apart from its maths, and looked up by key, so that translations share the maths."""

import os
import re
from contextlib import suppress
from pathlib import Path
from typing import Any

from tutoros_tui import locales

FOLDER = "lessons"
_PROSE = {
    *("title", "keywords", "intro", "analogy", "why", "guess", "says", "ask", "hint", "then", "expects"),
    *(
        "prompt",
        "which_way",
        "options",
        "notice",
        "explain",
        "move",
        "reason",
        "teach",
        "hint_expects",
        "doubts",
        "used_for",
    ),
}
_PROSE_IF_WORDED = {
    "problem",
    "maths",
    "unit",
    "labels",
    "label",
    "names",
    "lines",
    "notes",
    "mark",
    "rows",
    "caption",
    "headings",
    "across",
    "up",
}
_COPIES_OF_AN_OPTION = {"answer", "gives"}
_WORD = re.compile(r"\b(?!sqrt|sin|cos|tan)[^\W\d_²³]{3}")


def folder_of(language: str) -> Path:
    return Path(locales.__file__).with_name(language) / FOLDER


def stamp() -> str:
    """Changes when the language does, or any text that is read in it."""
    times: list[int] = []
    for folder in locales.layers(FOLDER):
        with suppress(OSError):
            times += (entry.stat().st_mtime_ns for entry in os.scandir(folder))
    return f"{locales.language()} {sum(times)}"


def joined(maths: Any, text: Any) -> Any:
    """Text that is written in the lesson's own file stands."""
    if isinstance(maths, dict) and isinstance(text, dict):
        found = {key: joined(value, text[key]) if key in text else value for key, value in maths.items()}
        return found | {key: value for key, value in text.items() if key not in maths}
    if isinstance(maths, list) and isinstance(text, dict):
        return [joined(item, text.get(key, {})) for key, item in zip(_keys(maths), maths, strict=True)]
    return text if maths == [] else maths


def parted(table: dict[str, Any], is_a_choice: bool = False) -> tuple[dict[str, Any], dict[str, Any]]:
    """The maths and the text of a lesson, or of any table in it."""
    maths, text = dict[str, Any](), dict[str, Any]()
    is_a_choice = is_a_choice or "options" in table
    for key, value in table.items():
        if (
            key in _PROSE
            or (key in _PROSE_IF_WORDED and _has_words(value))
            or (is_a_choice and key in _COPIES_OF_AN_OPTION and _has_words(value))
        ):
            text[key] = value
        else:
            maths[key], inside = _parted_value(key, value, is_a_choice)
            text |= {key: inside} if inside else {}
    return maths, text


def _parted_value(key: str, value: Any, is_a_choice: bool) -> tuple[Any, dict[str, Any]]:
    if key == "pick":
        picks = {name: _parted_pick(entries) for name, entries in value.items()}
        return {name: pair[0] for name, pair in picks.items()}, {
            name: pair[1] for name, pair in picks.items() if pair[1]
        }
    if key in ("figure", "key_idea"):
        return parted(value)
    if key in ("frames", "forms", "parts", "steps", "mistakes") and all(isinstance(item, dict) for item in value):
        return _by_key(value, [parted(item, is_a_choice) for item in value])
    return value, {}


def _parted_pick(entries: list[Any]) -> tuple[list[Any], Any]:
    """A list of words leaves an empty list behind, since the order of the picks decides each draw."""
    if not all(isinstance(entry, dict) for entry in entries):
        return ([], entries) if _has_words(entries) else (entries, None)
    worded = {key for row in entries for key, value in row.items() if len(key) > 1 and _has_words(value)}
    if all(row.keys() <= worded for row in entries):
        return [], entries
    halves = [[{key: row[key] for key in row if (key in worded) == side} for row in entries] for side in (False, True)]
    return _by_key(halves[0], list(zip(*halves, strict=True)))


def _by_key(items: list[Any], halves: list[tuple[Any, Any]]) -> tuple[list[Any], dict[str, Any]]:
    return [maths for maths, _ in halves], {
        key: text for key, (_, text) in zip(_keys(items), halves, strict=True) if text
    }


def _keys(items: list[Any]) -> list[str]:
    """A form is known by its name, a mistake by its id, and anything else by its place."""
    names = [str(item.get("name") or item.get("id") or "") if isinstance(item, dict) else "" for item in items]
    return [name if name and names.count(name) == 1 else str(place) for place, name in enumerate(names, 1)]


def _has_words(value: Any) -> bool:
    if isinstance(value, dict | list):
        return any(map(_has_words, value.values() if isinstance(value, dict) else value))
    return isinstance(value, str) and bool(_WORD.search(re.sub(r"\{[^{}]*\}", "", value)))
