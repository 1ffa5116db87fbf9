"""Writing numbers in one form, so that they can be compared at a glance."""

import math
from fractions import Fraction

from tutoros_tui.maths.mistakes.parts import plain_fraction
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.values.reals import exact, near
from tutoros_tui.maths.values.rounding import rounded

_LARGEST_BOTTOM = 120
_MOST_PLACES = 8


def written_alike(numbers: list[Node]) -> tuple[str, list[str]]:
    """The name of the way, and a true line for each number that it changes."""
    values = [near(exact(number)) for number in numbers]
    common = math.lcm(*(found[1] if (found := plain_fraction(number)) else 1 for number in numbers))
    if all(map(plain_fraction, numbers)) and common <= _LARGEST_BOTTOM:
        way, news = "common_bottom", [f"{value * common}/{common}".replace("-", "−") for value in values]
    else:
        is_plain = all(isinstance(tree.unsigned(number)[1], tree.Number) for number in numbers)
        places = _places_to_show(values)
        way, news = "same_places" if is_plain else "as_decimals", [_decimal(value, places) for value in values]
    pairs = zip(numbers, news, strict=True)
    signs = ((show(old), "=" if exact(old) == exact(read(new)) else "≈", new) for old, new in pairs)
    return way, [" ".join(line) for line in signs if line[0] != line[2]]


def _places_to_show(values: list[Fraction]) -> int:
    """All of them for a decimal that ends, and enough to tell the others apart."""
    ending = [tree.number(abs(value), decimal=True) for value in values]
    fewest = max(node.places if isinstance(node, tree.Number) and node.places < _MOST_PLACES else 3 for node in ending)
    enough = (n for n in range(fewest, _MOST_PLACES) if len({rounded(v, n) for v in values}) == len(set(values)))
    return next(enough, _MOST_PLACES)


def _decimal(value: Fraction, places: int) -> str:
    return "−" * (value < 0) + show(tree.Number(abs(rounded(value, places)), places))
