"""All rounding. It is always decided from the exact value, and halves go away from zero, as they do at school."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import islice

from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.values.reals import Real, near
from tutoros_tui.words import Phrasebook

_MOST_PLACES = 12
_ENDLESS_BOTTOMS = (3, 6, 7, 9, 11, 12)
_MOST_DECIMALS_TRIED = 6
_said = Phrasebook("maths/notes")


@dataclass(frozen=True)
class Rounding:
    way: str
    """places, figures or nearest."""
    size: Fraction

    @classmethod
    @lru_cache(maxsize=64)
    def of(cls, text: str) -> "Rounding":
        """As it is stored: `places:2`, `figures:3`, `nearest:100`. Raises ValueError for anything else."""
        way, _, size = text.partition(":")
        rounding = cls(way, Fraction(size))
        is_a_count = rounding.size.denominator == 1 and (way == "figures") <= rounding.size <= _MOST_PLACES
        if not (rounding.size > 0 if way == "nearest" else way in ("places", "figures") and is_a_count):
            raise ValueError(text)
        return rounding

    def step(self, value: Real) -> Fraction:
        """The gap between the results that this value could round to."""
        if self.way == "nearest":
            return self.size
        return ten_to(magnitude(value) + 1 - int(self.size) if self.way == "figures" else -int(self.size))

    def __call__(self, value: Real) -> Fraction:
        return _to_a_multiple(value, self.step(value), halves=1)

    def cut_short(self, value: Real) -> Fraction:
        return _to_a_multiple(value, self.step(value), halves=0)

    def written(self, value: Real) -> Node:
        """With the zeros that show its precision: 2.50."""
        result = self(value)
        step = self.step(result or value)
        body = tree.Number(abs(result), next(places for places in range(99) if 10**places % step.denominator == 0))
        return tree.Negative(body) if result < 0 else body

    def __str__(self) -> str:
        """In words: `to 2 decimal places`."""
        way = "whole" if self.way != "figures" and self.step(Fraction(1)) == 1 else self.way
        return _said(f"rounding.{way}", count=self.size, size=show(tree.number(self.size, decimal=True)))


def rounded(value: Real, places: Fraction | int = 0) -> Fraction:
    return _to_a_multiple(value, ten_to(-max(-_MOST_PLACES, min(_MOST_PLACES, int(places)))), halves=1)


def magnitude(value: Real) -> int:
    """The power of ten of the first figure that is not zero."""
    top, bottom = near(value).as_integer_ratio()
    power = len(str(abs(top))) - len(str(bottom))
    return power - (bottom * 10 ** max(power, 0) > abs(top) * 10 ** max(-power, 0)) if top else 0


@lru_cache(maxsize=64)
def ten_to(power: int) -> Fraction:
    return Fraction(10) ** power


def is_rounded(given: Node, exact: Real) -> bool:
    """Whether a decimal is this value rounded or cut short, and not the value itself."""
    sign, body = tree.unsigned(given)
    scale, body = (100, body.operand) if isinstance(body, tree.Percent) else (1, body)
    if not isinstance(body, tree.Number):
        return False
    unit, size = Fraction(1, 10**body.places), near(exact) * sign * scale
    # A whole number is no rounding, since 7/2 = 3 is a mistake; but 33% is how anyone rounds a third.
    if not body.places and (scale == 1 or isinstance(tree.number(size, decimal=True), tree.Number)):
        return False
    return size > 0 and (0 < size - body.value < unit or 0 < body.value - size <= unit / 2)


def unrounded(line: Node, given: Sequence[Node]) -> Iterator[tuple[Node, Node]]:
    """A decimal that may stand for a simple fraction, as 0.666 does for 2/3, and the line with that put in its place.

    Several such decimals are tried all together, and then each by itself. One that was `given` is exact.
    """
    decimals = (piece for piece in tree.pieces(line) if isinstance(piece, tree.Number) and piece.places > 1)
    meant: dict[Node, Node] = {
        each: tree.number(size) for each in decimals if each not in given and (size := _fraction_behind(each))
    }
    alone = [{each: meant[each]} for each in islice(meant, _MOST_DECIMALS_TRIED)]
    for some in [meant, *alone] if len(meant) > 1 else alone:
        yield next(iter(some)), tree.substituted(line, some)


def _fraction_behind(decimal: tree.Number) -> Fraction | None:
    nearest = (Fraction(round(decimal.value * bottom), bottom) for bottom in _ENDLESS_BOTTOMS)
    return next((size for size in nearest if size.denominator in _ENDLESS_BOTTOMS and is_rounded(decimal, size)), None)


def _to_a_multiple(value: Real, step: Fraction, halves: int) -> Fraction:
    """Towards zero, after moving away from it by this many half steps."""
    (top, bottom), (step_top, step_bottom) = near(value).as_integer_ratio(), step.as_integer_ratio()
    steps = (2 * abs(top) * step_bottom + halves * bottom * step_top) // (2 * bottom * step_top)
    return Fraction(steps * step_top * (-1 if top < 0 else 1), step_bottom)
