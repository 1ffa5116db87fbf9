"""One polynomial over another, where a letter stays below the line."""

from dataclasses import dataclass
from fractions import Fraction

from tutoros_tui.maths.values.factors import highest_factor
from tutoros_tui.maths.values.polynomial import ONE, Polynomial, term


@dataclass(frozen=True)
class Ratio:
    """Cancelled, in whole numbers, with a positive first term below. `divided` makes them."""

    above: Polynomial
    below: Polynomial

    def __neg__(self) -> "Ratio":
        return Ratio(-self.above, self.below)

    def __add__(self, other: "Polynomial | Ratio") -> "Polynomial | Ratio":
        above, below = parts_of(other)
        return _cancelled(self.above * below + above * self.below, self.below * below)

    def __sub__(self, other: "Polynomial | Ratio") -> "Polynomial | Ratio":
        return self + -other

    def __rsub__(self, other: Polynomial) -> "Polynomial | Ratio":
        return -self + other

    def __mul__(self, other: "Polynomial | Ratio | Fraction | int") -> "Polynomial | Ratio":
        above, below = parts_of(term(other) if isinstance(other, Fraction | int) else other)
        return _cancelled(self.above * above, self.below * below)

    __radd__, __rmul__ = __add__, __mul__

    @property
    def leading(self) -> Fraction:
        return self.above.leading / self.below.leading


def parts_of(value: Polynomial | Ratio) -> tuple[Polynomial, Polynomial]:
    return (value.above, value.below) if isinstance(value, Ratio) else (value, ONE)


def divided(first: Polynomial | Ratio, second: Polynomial | Ratio) -> Polynomial | Ratio:
    """By something that is not zero."""
    if isinstance(first, Polynomial) and isinstance(second, Polynomial):
        return _cancelled(first, second)
    (a, b), (c, d) = parts_of(first), parts_of(second)
    return _cancelled(a * d, b * c)


def multiple_of(first: Polynomial | Ratio, second: Polynomial | Ratio) -> bool:
    """Whether one polynomial is a number times another."""
    if isinstance(first, Ratio) or isinstance(second, Ratio) or not first or first.tops.keys() != second.tops.keys():
        return False
    return len(first) == 1 or first.monic() == second.monic()


def _cancelled(above: Polynomial, below: Polynomial) -> Polynomial | Ratio:
    if below.is_a_number:
        return above.scaled(below.bottom, below.tops[""])
    if multiple_of(above, below):
        return term(above.leading / below.leading)
    if (shared := highest_factor(above, below)) != ONE:
        above, below = above // shared, below // shared
    if below.is_a_number:
        return _cancelled(above, below)
    plain = below.primitive()
    above *= plain.leading / below.leading
    return Ratio(Polynomial(above.tops), plain * above.bottom)
