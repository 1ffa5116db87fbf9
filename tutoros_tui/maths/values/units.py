"""Units by name: what each measures, how big it is, and how it is written. Their words are in the locale."""

import re
from fractions import Fraction
from functools import cache, lru_cache
from pathlib import Path

import tomli

from tutoros_tui.locales import per_language
from tutoros_tui.words import unaccented, words


def unit_named(name: str) -> dict[str, str]:
    """A unit that is not in the list, such as `sweets`, is only ever shown."""
    return dict(words("maths/units").get(name, {"symbol": name, "spoken": name, "measures": ""}))


@per_language()
def spellings() -> dict[str, str]:
    """Each spelling that needs no number before it, in small letters, with its unit's name. See `unit_spelt`."""
    listed = words("maths/units")
    made = {spelling: name for name in listed for spelling in _made_for(name)}
    return made | {
        each: name for name, unit in listed.items() for each in (*unit["spellings"], *unit.get("shorthand", ()))
    }


@per_language(2048)
def unit_spelt(typed: str) -> str:
    """A unit's name, or nothing. A rate can be spelt in thousands of ways, so it is taken apart and not listed."""
    if name := spellings().get(small := unaccented(typed.lower())):
        return name
    plain = (spellings(), counted_spellings())
    for found in filter(None, (way.fullmatch(small) for way in _ways_to_write_a_rate())):
        top, bottom = (next((each[found[part]] for each in plain if found[part] in each), "") for part in ("a", "b"))
        if top and bottom and (rate := rate_of(top, bottom)):
            return rate
    return ""


@per_language()
def counted_spellings() -> dict[str, str]:
    """Those that are other words too, such as `in`, and so count only after a number."""
    return {spelling: name for name, unit in words("maths/units").items() for spelling in unit.get("counted", ())}


def rate_of(top: str, bottom: str) -> str:
    """The unit that is one per the other, such as mph, or nothing if there is none."""
    return next((name for name, unit in words("maths/units").items() if unit.get("per") == [top, bottom]), "")


def parts_of(rate: str) -> tuple[str, ...]:
    """The miles and hours of mph. Nothing for a unit that is no rate."""
    return tuple(words("maths/units").get(rate, {}).get("per", ()))


@lru_cache(maxsize=256)
def dimension(name: str) -> str:
    """length, mass, money and so on. Empty for a unit that is only shown."""
    return next((row.partition(".")[0] for row, sizes in _sizes().items() if name in sizes), "")


@lru_cache(maxsize=256)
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
    unit = unit_named(name)
    symbol = unit.get("one", unit["symbol"]) if size == "1" else unit["symbol"]
    if is_money(name):
        return f"−{symbol}{size[1:]}" if size.startswith("−") else f"{symbol}{size}"
    return f"{size}{'' if symbol in ('°', '%') else ' '}{symbol}".strip()


def _made_for(name: str) -> list[str]:
    """The spellings of an area or a volume that are put together from those of a length."""
    listed, ways = words("maths/units"), words("maths/unit_words")
    lengths = ((way, listed[listed[name][way]]) for way in ("square", "cubic") if way in listed[name])
    return [
        form.format(spelt)
        for way, length in lengths
        for spelt in (*length["spellings"], *length.get("counted", ()))
        for form in ways[way]
    ]


@per_language()
def _ways_to_write_a_rate() -> list[re.Pattern[str]]:
    forms = (re.escape(form).replace(r"\{", "{").replace(r"\}", "}") for form in words("maths/unit_words")["per"])
    return [re.compile(form.format("(?P<a>.+)", "(?P<b>.+)")) for form in forms]


@cache
def _sizes() -> dict[str, dict[str, str]]:
    return tomli.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
