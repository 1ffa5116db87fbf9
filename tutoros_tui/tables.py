"""Checks a TOML table that a person wrote against the shape that it should have."""

import re
from typing import Any, TypeVar

from msgspec import Struct, ValidationError, convert

T = TypeVar("T")


class Table(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    """A rule between keys goes in `__post_init__`, and raises ValueError."""


class Misfit(Exception):
    """The first fault in a table."""

    def __init__(self, error: ValidationError) -> None:
        self.reason, _, path = str(error).partition(" - at `$")
        self.where = tuple(name or int(index) for name, index in re.findall(r"\.(\w+)|\[(\d+)\]", path))
        self.rule = error.__cause__
        """What a `__post_init__` raised."""
        self.unknown_key = self._after("Object contains unknown field")
        self.missing_key = self._after("Object missing required field")
        self.wanted_type = self._after("Expected").partition(" ")[0] if ", got " in self.reason else ""

    def _after(self, opening: str) -> str:
        return self.reason.split("`")[1] if self.reason.startswith(f"{opening} `") else ""


def fitted(table: dict[str, Any], shape: type[T]) -> T:
    """Quotes round a number make no difference, whether text or a number is wanted."""
    try:
        return convert(_numbers_as_text(table), shape, strict=False)
    except ValidationError as error:
        raise Misfit(error) from None


def _numbers_as_text(value: object) -> object:
    if isinstance(value, dict):
        return {key: _numbers_as_text(item) for key, item in value.items()}
    if isinstance(value, list):
        return list(map(_numbers_as_text, value))
    return str(value) if type(value) in (int, float) else value
