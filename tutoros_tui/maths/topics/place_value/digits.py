"""A number's digits, and the names of their places. A place is known by its power of ten."""

from fractions import Fraction

from tutoros_tui.words import words


def digit_at(size: Fraction, power: int) -> int:
    return int(abs(size) / Fraction(10) ** power) % 10


def digits_of(numeral: str) -> dict[int, int]:
    """Each digit as it is written, by its place, from the left."""
    wholes, _, decimals = numeral.partition(".")
    return {len(wholes) - 1 - index: int(digit) for index, digit in enumerate(wholes + decimals)}


def place_name(power: int) -> str:
    """Empty for a place that is too far out to have a name."""
    return str(words("topics/place_value/names")["places"].get(str(power), ""))
