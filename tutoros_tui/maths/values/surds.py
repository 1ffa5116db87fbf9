"""The irrational roots of a quadratic, which can be found and compared without SymPy."""

import math
from fractions import Fraction
from functools import cached_property
from typing import Any

from tutoros_tui.maths.values.reals import DIGITS, Irrational, Real, real, symbolic
from tutoros_tui.maths.values.whole_numbers import rational_root


class Surd(Irrational):
    """`rational + times × √square`. Arithmetic with another irrational number is left to SymPy."""

    def __init__(self, square: Fraction, times: Fraction = Fraction(1), rational: Fraction = Fraction()) -> None:
        self.square, self.times, self.rational = square, times, rational

    @cached_property
    def expression(self) -> Any:
        root = symbolic(self.square) ** Fraction(1, 2)
        return (symbolic(self.rational) + symbolic(self.times) * root).expand()

    @cached_property
    def near(self) -> Fraction:
        """With digits to spare, since the two parts may nearly cancel."""
        (top, bottom), scale = self.square.as_integer_ratio(), 10 ** (3 * DIGITS)
        return self.rational + self.times * Fraction(math.isqrt(top * bottom * scale**2), bottom * scale)

    def __neg__(self) -> "Surd":
        return Surd(self.square, -self.times, -self.rational)

    def __add__(self, other: Real | int) -> Real:
        if isinstance(other, Irrational):
            return super().__add__(other)
        return Surd(self.square, self.times, self.rational + other)

    def __mul__(self, other: Real | int) -> Real:
        if isinstance(other, Irrational):
            return super().__mul__(other)
        return Surd(self.square, self.times * other, self.rational * other) if other else Fraction()

    def __sub__(self, other: Real | int) -> Real:
        return self + -other

    def __truediv__(self, other: Real | int) -> Real:
        return super().__truediv__(other) if isinstance(other, Irrational) else self * (1 / Fraction(other))

    __radd__, __rmul__ = __add__, __mul__


def square_root(square: Real) -> Real:
    if isinstance(square, Irrational) or square < 0:
        return real(symbolic(square) ** Fraction(1, 2))
    root = rational_root(square, 2)
    return Surd(square) if root is None else root
