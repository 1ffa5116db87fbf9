"""Whether a translated entry can stand in for the English one. One that cannot would crash whatever reads it."""

from string import Formatter
from typing import Any

_KINDS = {int: float}
"""Any number may stand for any other."""
_ENOUGH_TO_TELL = 8


def has_the_shape_of(english: Any, own: Any) -> bool:
    """A list of sentences cannot be empty, but a list of words to listen for can."""
    if isinstance(english, list) and isinstance(own, dict):
        return "other" in own and has_the_shape_of(english, list(own.values()))
    if isinstance(english, list) and isinstance(own, list):
        if not own:
            return not any(isinstance(text, str) and text.endswith((".", "?")) and " " in text for text in english)
        return not english or all(any(has_the_shape_of(model, item) for model in english) for item in own)
    if isinstance(english, dict) and isinstance(own, dict):
        return all(
            has_the_shape_of(english[key], value) if key in english else is_like_the_rest(english, value)
            for key, value in own.items()
        )
    return _KINDS.get(type(own), type(own)) is _KINDS.get(type(english), type(english))


def is_like_the_rest(english: dict[str, Any], added: Any) -> bool:
    """Where every English entry is one text, as in a table of spellings, an added entry must be too."""
    return (
        isinstance(added, str)
        or len(english) < _ENOUGH_TO_TELL
        or not all(isinstance(entry, str) for entry in english.values())
    )


def is_like_its_namesakes(english: dict[str, Any], name: str, added: Any) -> bool:
    """An entry that is added to one of these tables must be shaped as it is in the others."""
    namesakes = [table[name] for table in english.values() if isinstance(table, dict) and name in table]
    return not namesakes or any(has_the_shape_of(entry, added) for entry in namesakes)


def can_be_filled(english: Any, own: Any) -> bool:
    """Its braces are paired, and name only what the English names."""
    if not any("{" in text or "}" in text for text in texts_in(own)) or (offered := _blanks(english)) is None:
        return True
    return (wanted := _blanks(own)) is not None and wanted <= offered


def texts_in(value: Any) -> list[str]:
    if isinstance(value, dict | list):
        return [text for item in (value.values() if isinstance(value, dict) else value) for text in texts_in(item)]
    return [value] if isinstance(value, str) else []


def _blanks(value: Any) -> set[str] | None:
    """None if a brace is left open. A regular expression's `{3}` is no blank."""
    try:
        names = {name for text in texts_in(value) for _, name, _, _ in Formatter().parse(text) if name is not None}
    except ValueError:
        return None
    return {name for name in names if not name[:1].isdigit()}
