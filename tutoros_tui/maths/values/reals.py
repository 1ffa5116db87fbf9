"""Exact real numbers. A rational one is a Fraction, and any other holds SymPy's expression for it.

SymPy is slow to import and large, so it is loaded by the first value that needs it.
"""

import operator
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import cached_property, total_ordering
from typing import Any

from tutoros_tui.maths.limits import MAX_DIGITS, MAX_IRRATIONAL_PIECES, MAX_IRRATIONAL_POWER
from tutoros_tui.maths.syntax import operators, tree
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.values.arithmetic import Inexact, evaluate
from tutoros_tui.maths.verdict import Unreadable, Unsupported

# Far more digits than a line may hold, so that no decimal that can be typed decides a comparison by chance.
DIGITS = MAX_DIGITS + 40
_DIGITS_HASHED = 12


def _both_ways(operate: Callable[[Any, Any], Any]) -> tuple[Callable[..., "Real"], Callable[..., "Real"]]:
    return (
        lambda self, other: real(operate(self.expression, symbolic(other))),
        lambda self, other: real(operate(symbolic(other), self.expression)),
    )


@total_ordering
class Irrational:
    """Mixes with Fractions and whole numbers in arithmetic, comparisons and sets."""

    def __init__(self, expression: Any) -> None:
        self.expression = expression

    @cached_property
    def near(self) -> Fraction:
        return Fraction(str(self.expression.evalf(DIGITS)))

    def __eq__(self, other: object) -> bool:
        """sin 35° and cos 55° are one number, though SymPy writes them differently."""
        if not isinstance(other, Irrational):
            return False
        if type(self) is type(other) is Irrational and self.expression == other.expression:
            return True
        return bool(abs(self.near - other.near) * 10 ** (DIGITS - 5) < abs(self.near))

    def __hash__(self) -> int:
        return hash(f"{float(self.near):.{_DIGITS_HASHED}g}")

    def __lt__(self, other: "Real | int") -> bool:
        return self != other and self.near < near(other)

    def __neg__(self) -> "Irrational":
        return Irrational(-self.expression)

    def __abs__(self) -> "Irrational":
        return -self if self.near < 0 else self

    __add__, __radd__ = _both_ways(operator.add)
    __sub__, __rsub__ = _both_ways(operator.sub)
    __mul__, __rmul__ = _both_ways(operator.mul)
    __truediv__, __rtruediv__ = _both_ways(operator.truediv)


Real = Fraction | Irrational


def exact(node: Node, values: Mapping[str, Real] | None = None) -> Real:
    """A tree's value, given a number for each letter but π."""
    if isinstance(node, tree.Number):
        return node.value
    return _exact(node, values) if values else _constant(node)


@tree.remembered
def _constant(node: Node) -> Real:
    return _exact(node, {})


def _exact(node: Node, values: Mapping[str, Real]) -> Real:
    given = {name: value for name, value in values.items() if isinstance(value, Fraction)}
    if len(given) == len(values) and tree.PI not in tree.letters(node):
        try:
            return evaluate(node, given)
        except Inexact:
            pass
    if strangers := tree.letters(node) - {tree.PI, *values}:
        raise Unreadable("no_letters", node.span, letter=min(strangers))
    return real(expression_of(node, values), node)


def near(value: Real | int) -> Fraction:
    """Close enough to round from, since an irrational number never lies on a half."""
    return value.near if isinstance(value, Irrational) else Fraction(value) if isinstance(value, int) else value


def symbolic(value: Real | int) -> Any:
    import sympy

    return value.expression if isinstance(value, Irrational) else sympy.Rational(value.numerator, value.denominator)


def real(expression: Any, where: Node | None = None) -> Real:
    import sympy

    if not expression.is_Rational:
        has_a_sum_below = any(power.exp.is_negative and power.base.is_Add for power in expression.atoms(sympy.Pow))
        expression = sympy.expand(sympy.radsimp(expression) if has_a_sum_below else expression)
    if expression.is_Rational:
        return Fraction(int(expression.p), int(expression.q))
    if not (size := expression.evalf(5)).is_Float:
        raise Unsupported("not_real", where.span if where else None)
    if not sympy.Rational(1, 10**MAX_DIGITS) < abs(size) < 10**MAX_DIGITS:
        raise Unreadable("too_big", where.span if where else None, limit=MAX_DIGITS)
    return Irrational(expression)


def expression_of(node: Node, values: Mapping[str, Real] | None = None) -> Any:
    """A tree as a SymPy expression, built piece by piece. Any letter with no value is a positive number."""
    import sympy

    if len(tree.pieces(node)) > MAX_IRRATIONAL_PIECES:
        raise Unsupported("long_irrational", node.span)
    if isinstance(node, tree.Letter):
        if values and node.name in values:
            return symbolic(values[node.name])
        return sympy.pi if node.name == tree.PI else sympy.Symbol(node.name, positive=True)
    parts = [expression_of(child, values) for child in tree.children(node)]
    match node:
        case tree.Negative() | tree.Minus():
            return -parts[0]
        case tree.Sum():
            return sympy.Add(*parts)
        case tree.Product():
            return sympy.Mul(*parts)
        case tree.Quotient() | tree.Ratio() if len(parts) == 2:
            if parts[1] == 0:
                raise Unreadable("division_by_zero", node.span)
            return parts[0] / parts[1]
        case tree.Percent():
            return parts[0] / 100
        case tree.Power():
            return _power(node, *parts)
        case tree.Applied(operator=name) if value := operators.named(name).value:
            return value(parts[0])
    return symbolic(evaluate(node))


def _power(node: tree.Power, base: Any, exponent: Any) -> Any:
    """A power of a sum is multiplied out later, so it is the one that must stay small."""
    import sympy

    most = MAX_IRRATIONAL_POWER if base.has(sympy.Add) or not exponent.is_Integer else MAX_DIGITS
    size = max(abs(exponent.p), exponent.q) if exponent.is_Rational else 0 if exponent.free_symbols else most + 1
    if size > most or any(isinstance(piece, tree.Power) for piece in tree.pieces(node.base) if base.has(sympy.Add)):
        raise Unsupported("odd_power", node.span)
    power = base**exponent
    if any(max(abs(number.p), number.q) >= 10**MAX_DIGITS for number in power.atoms(sympy.Rational)):
        raise Unreadable("too_big", node.span, limit=MAX_DIGITS)
    return power
