"""How units are related at school: the ladders that are climbed a rung at a time, and the rates between systems."""

from fractions import Fraction

from tutoros_tui.maths.topics.measures.amount import Amount, scale
from tutoros_tui.maths.values import units
from tutoros_tui.words import words

Rate = tuple[Amount, Amount]
"""Two amounts that are worth the same."""

_LADDERS = (
    ("mm", "cm", "m", "km"),
    ("inches", "feet", "miles"),
    ("inches", "feet", "yards"),
    ("mg", "g", "kg", "tonnes"),
    ("oz", "lb", "tons"),
    ("oz", "lb", "stone"),
    ("fl oz", "cups", "pints", "quarts", "gallons"),
    ("s", "min", "h", "days", "weeks"),
    ("s", "min", "h", "days", "years"),
)
_CUSTOMARY = frozenset({"inches", "feet", "yards", "miles", "acres", "oz", "lb", "stone", "tons"})
# The rate that is taught, a closer one, and then others that books print
_STANDARD = {
    ("miles", "km"): "1.6 1.609 1.61 1/0.62 1/0.621",
    ("mph", "km/h"): "1.6 1.609 1.61 1/0.62 1/0.621",
    ("inches", "cm"): "2.54 2.54 2.5 1/0.39 1/0.394",
    ("feet", "m"): "0.3 0.305 1/3.28 1/3.3",
    ("yards", "m"): "0.9 0.914 0.91 1/1.09 1/1.1",
    ("kg", "lb"): "2.2 2.2 2.205 1/0.45 1/0.454",
    ("oz", "g"): "28 28.35 28.3",
}


def rungs(old: str, new: str) -> list[str]:
    """The units to go through, with both ends."""
    for ladder in _LADDERS:
        if old in ladder and new in ladder and {old, new} != {"mm", "m"}:
            low, high = sorted((ladder.index(old), ladder.index(new)))
            return list(ladder[low : high + 1])[:: 1 if ladder[low] == old else -1]
    return [old, new]


def side_of(unit: str) -> tuple[str, int]:
    """The cm and the 2 of cm²."""
    said = words("maths/units").get(unit, {})
    return (said["square"], 2) if "square" in said else (said["cubic"], 3) if "cubic" in said else (unit, 1)


def crosses_systems(old: str, new: str) -> bool:
    first, second = (side_of((*units.parts_of(unit), unit)[0])[0] in _CUSTOMARY for unit in (old, new))
    return first != second and bool(scale(old, new))


def standard_rates(old: str, new: str) -> list[Rate]:
    """Those of the pair that is nearest to these two units, and last the exact one."""

    def distance(pair: tuple[str, str]) -> Fraction:
        near = pair[::-1] if crosses_systems(old, pair[0]) else pair
        factors = [scale(*each) or Fraction(1) for each in zip((old, new), near, strict=True)]
        return sum((max(factor, 1 / factor) for factor in factors), Fraction())

    if not (pairs := [pair for pair in _STANDARD if scale(old, pair[0])]):
        return []
    big, small = pair = min(pairs, key=distance)
    sizes = [1 / Fraction(text[2:]) if "/" in text else Fraction(text) for text in _STANDARD[pair].split()]
    one = Amount(Fraction(1), big)
    return [*((one, Amount(size, small)) for size in sizes), (one, one.to(small))]
