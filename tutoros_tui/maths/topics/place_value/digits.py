"""A number's digits, and the names of their places. A place is known by its power of ten."""

from fractions import Fraction
from itertools import cycle
from random import Random

from tutoros_tui.maths.goals.specs import Figure
from tutoros_tui.words import singular, words


def digit_at(size: Fraction, power: int) -> int:
    return int(abs(size) / Fraction(10) ** power) % 10


def digits_of(numeral: str) -> dict[int, int]:
    """Each digit as it is written, by its place, from the left."""
    wholes, _, decimals = numeral.partition(".")
    return {len(wholes) - 1 - index: int(digit) for index, digit in enumerate(wholes + decimals)}


def place_name(power: int) -> str:
    """Empty for a place that is too far out to have a name."""
    return str(words("topics/place_value/names")["places"].get(str(power), ""))


def place_named(name: str) -> int | None:
    """`ten-thousands`, `tenthousand` and `Ten thousands` are one place."""
    said, wanted = words("topics/place_value/names"), _bare(name)
    places = {_bare(each): int(power) for power, each in said["places"].items()}
    return (places | {_bare(each): power for each, power in said["other_places"].items()}).get(wanted)


def chart_of(*numerals: str) -> Figure:
    return {"kind": "place-value", "numbers": list(numerals)}


def _bare(name: str) -> str:
    return singular("".join(filter(str.isalpha, name.lower())))


def with_other_digits(numeral: str, chance: Random) -> str:
    """The same shape for a twin: its zeros and its point stay, and the other digits differ as far as they can."""
    fresh = cycle(chance.sample("23456789", 8))
    return "".join(next(fresh) if mark in "123456789" else mark for mark in numeral)
