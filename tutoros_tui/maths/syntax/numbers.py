"""The numbers that are written in digits in a piece of text, without their signs."""

import re
from fractions import Fraction
from functools import lru_cache

_NUMBER = re.compile(r"[0-9]+(?:\.[0-9]+)?")
_value = lru_cache(maxsize=1024)(Fraction)


def numbers_in(text: str) -> set[Fraction]:
    return set(numbers_in_order(text))


def numbers_in_order(text: str) -> list[Fraction]:
    return [_value(digits[:60]) for digits in _NUMBER.findall(text)]
