"""When a number may stand for a value that no decimal can give exactly, such as 25π, √13 or 10/3."""

from collections.abc import Hashable
from fractions import Fraction
from functools import cached_property

from tutoros_tui.maths.answers.measure import rounding_of
from tutoros_tui.maths.answers.route import Route
from tutoros_tui.maths.answers.worth import worth
from tutoros_tui.maths.goals.specs import KnownMistake
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.values.reals import Irrational, Real, near
from tutoros_tui.maths.values.rounding import magnitude, ten_to

_CLASSROOM_PI = (Fraction("3.14"), Fraction("3.142"), Fraction(22, 7))
_DRIFT = Fraction(1, 80)
"""How far a result may stray when it is worked from values that were rounded."""


def is_endless(value: object) -> bool:
    if type(value) is Fraction:
        return not tree.has_an_exact_decimal(value)
    return isinstance(value, Irrational)


def is_about(value: Real, target: Real) -> bool:
    return abs(near(value) - near(target)) <= abs(near(target)) * _DRIFT


def is_a_rounding(number: Real, target: Real) -> bool:
    """To two figures or more, or cut short after three. π may have been taken as 3.14 or 22/7."""
    if not is_endless(target) or not number or not isinstance(number, Fraction) or (number < 0) != (target < 0):
        return False
    size = abs(number)
    if is_endless(number):
        return size in _versions(target)
    first = magnitude(size)
    if isinstance(target, Fraction) and abs(first - magnitude(abs(target))) > 1:
        return False
    # The zeros of 80 are figures, but that of 1260 may only hold a place.
    last = min(_last_place(size), first - 1, max(0, first - 2))
    if isinstance(target, Fraction) and number.denominator == 1:
        last = min(last, -1)
    unit = ten_to(last)
    above = unit if first - last > 1 or last < 0 else unit / 2
    return any(-unit / 2 <= version - size < above for version in _versions(target))


def _last_place(size: Fraction) -> int:
    """The power of ten of the last figure that is not zero."""
    power = magnitude(size)
    while size % ten_to(power):
        power -= 1
    return power


def _versions(target: Real) -> list[Fraction]:
    size = abs(near(target))
    if not isinstance(target, Irrational):
        return [size]
    import sympy

    if target.expression.has(sympy.Function):
        return [size]
    others = _CLASSROOM_PI if target.expression.has(sympy.pi) else ()
    values = (target.expression.xreplace({sympy.pi: sympy.Rational(pi)}) for pi in others)
    return [size, *(abs(Fraction(str(value if value.is_Rational else value.evalf()))) for value in values)]


class RoughRoute(Route):
    @cached_property
    def reached(self) -> set[Hashable]:
        values = super().reached
        numbers = [value for value in values if isinstance(value, Real)]
        return values | {stop for number in numbers for stop in self.stops_about(number)}

    def stops_about(self, value: Real) -> list[Real]:
        stops = (stop for stop in self.usual_stops if isinstance(stop, Real) and is_endless(stop))
        return [stop for stop in stops if is_about(value, stop) or is_a_rounding(value, stop)]

    def mistake_about(self, value: Real) -> KnownMistake | None:
        """A wrong answer is rounded like a right one, and a calculator in radians gives any number of places."""
        for known in self.wanted.mistakes:
            gives = worth(known.gives)
            if isinstance(gives, Real) and (value == gives or is_a_rounding(value, gives) or self._is(value, gives)):
                return known
        return None

    def _is(self, value: Real, gives: Real) -> bool:
        rounding = rounding_of(self.wanted)
        return value == rounding(gives) if rounding else False
