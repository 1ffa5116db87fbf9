"""Units by name: what each measures, how big it is, and how it is written. Their words are in the locale."""

import tomllib
from fractions import Fraction
from functools import cache
from pathlib import Path

from tutoros_tui.locales import per_language
from tutoros_tui.words import words


def unit_named(name: str) -> dict[str, str]:
    """A unit that is not in the list, such as `sweets`, is only ever shown."""
    return dict(words("maths/units").get(name, {"symbol": name, "spoken": name, "measures": ""}))


@per_language()
def spellings() -> dict[str, str]:
    """Each spelling, in small letters, with its unit's name."""
    listed = words("maths/units").items()
    return {spelling: name for name, unit in listed for spelling in (*unit["spellings"], *unit.get("shorthand", ()))}


def dimension(name: str) -> str:
    """length, mass, money and so on. Empty for a unit that is only shown."""
    return next((dimension for dimension, sizes in _sizes().items() if name in sizes), "")


def factor(old: str, new: str) -> Fraction | None:
    """How many of the new unit make one of the old. None if they measure different things."""
    if old == new:
        return Fraction(1)
    sizes = next((sizes for sizes in _sizes().values() if old in sizes and new in sizes), None)
    return Fraction(sizes[old]) / Fraction(sizes[new]) if sizes else None


def is_money(name: str) -> bool:
    """A currency, whose sign goes in front. Pence and cents are not."""
    return name in ("$", "£", "€")


def with_unit(size: str, name: str) -> str:
    symbol = unit_named(name)["symbol"]
    if is_money(name):
        return f"−{symbol}{size[1:]}" if size.startswith("−") else f"{symbol}{size}"
    return f"{size}{'' if symbol in ('°', '%') else ' '}{symbol}".strip()


@cache
def _sizes() -> dict[str, dict[str, str]]:
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
