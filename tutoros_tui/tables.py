"""Checks a TOML table that a person wrote against the shape that it should have."""

from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError


class Table(BaseModel):
    """A rule between keys goes in `model_post_init`, and raises ValueError."""

    model_config = ConfigDict(frozen=True, extra="forbid", coerce_numbers_to_str=True, defer_build=True)


T = TypeVar("T", bound=Table)


class Misfit(Exception):
    """The first fault in a table. A key that does not belong comes first, since it may be a missing one misspelt."""

    def __init__(self, error: ValidationError) -> None:
        fault = min(error.errors(), key=lambda fault: fault["type"] != "extra_forbidden")
        kind, self.where = fault["type"], fault["loc"]
        self.rule = fault.get("ctx", {}).get("error")
        """What a `model_post_init` raised."""
        self.reason = str(self.rule or fault["msg"])
        self.unknown_key = str(self.where[-1]) if kind == "extra_forbidden" else ""
        self.missing_key = str(self.where[-1]) if kind == "missing" else ""
        self.wanted_type = kind.partition("_")[0] if kind.endswith(("_type", "_parsing", "_from_float")) else ""
        if self.unknown_key or self.missing_key:
            self.where = self.where[:-1]


def fitted(table: dict[str, Any], shape: type[T]) -> T:
    try:
        return shape.model_validate(table)
    except ValidationError as error:
        raise Misfit(error) from None
