"""The exact value of a tree, given a number for each letter. Lesson formulas and plain sums need no algebra."""

import operator
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import reduce
from itertools import pairwise

from tutoros_tui.maths.limits import MAX_DIGITS, TOO_BIG
from tutoros_tui.maths.syntax import operators, tree
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.verdict import Unreadable, Unsupported

Rational = Fraction | int
COMPARE: dict[str, Callable[[Fraction, Fraction], bool]] = {
    "=": operator.eq,
    "<": operator.lt,
    ">": operator.gt,
    "≤": operator.le,
    "≥": operator.ge,
}


class Inexact(Unsupported):
    """The value is no fraction. `reals.exact` can still give it."""


def evaluate(node: Node, values: Mapping[str, Fraction] | None = None) -> Fraction:
    if isinstance(node, tree.Number):
        return node.value
    if not values or not tree.letters(node):
        return _constant(node)
    return _evaluate(node, values)


@tree.remembered
def _constant(node: Node) -> Fraction:
    return _evaluate(node, {})


def _bounded(node: Node, result: Fraction) -> Fraction:
    top, bottom = result.as_integer_ratio()
    if abs(top) >= TOO_BIG or bottom >= TOO_BIG:
        raise Unreadable("too_big", node.span, limit=MAX_DIGITS)
    return result


def links(node: tree.Relation | tree.Chain) -> list[tree.Relation]:
    if isinstance(node, tree.Relation):
        return [node]
    pairs = zip(pairwise(node.sides), node.signs, strict=True)
    return [tree.Relation(left, sign, right, span=(left.span[0], right.span[1])) for (left, right), sign in pairs]


def holds(node: tree.Relation | tree.Chain, values: Mapping[str, Fraction] | None = None) -> bool:
    return all(COMPARE[link.sign](evaluate(link.left, values), evaluate(link.right, values)) for link in links(node))


def whole_exponent(power: tree.Power, exponent: Rational, size: int) -> int:
    """The exponent, once it is known that raising a number of this size to it stays within the limit."""
    if exponent.denominator != 1:
        raise Inexact("odd_power", power.span)
    if size > 1 and abs(exponent.numerator) * (size.bit_length() - 1) > TOO_BIG.bit_length():
        raise Unreadable("too_big", power.span, limit=MAX_DIGITS)
    return exponent.numerator


def _evaluate(node: Node, values: Mapping[str, Fraction]) -> Fraction:
    result = combine(node, [plainest(evaluate(child, values)) for child in tree.children(node)], values)
    return _bounded(node, tree.as_fraction(result) if isinstance(result, int) else result)


def plainest(value: Fraction) -> Rational:
    """Sums with an int are many times faster."""
    top, bottom = value.as_integer_ratio()
    return top if bottom == 1 else value


def combine(node: Node, parts: list[Rational], values: Mapping[str, Fraction]) -> Rational:
    """A node's value, from the values of its children."""
    kind = type(node)
    if kind is tree.Sum:
        return reduce(operator.add, parts) if parts else 0
    if kind is tree.Product:
        return reduce(operator.mul, parts)
    if kind is tree.Negative or kind is tree.Minus:
        return -parts[0]
    match node:
        case tree.Quotient() | tree.Ratio() if len(parts) == 2:
            return _divide(node, *parts)
        case tree.Number(value) | tree.Recurring(value):
            return value
        case tree.Letter(name):
            if name not in values:
                raise Unreadable("no_letters", node.span, letter=name)
            return values[name]
        case tree.Mixed(whole, top, bottom):
            return _divide(node, whole * bottom + top, bottom)
        case tree.Percent():
            return _divide(node, parts[0], 100)
        case tree.Power():
            base = parts[0]
            exponent = whole_exponent(node, parts[1], max(abs(base.numerator), base.denominator))
            return base**exponent if exponent >= 0 else _divide(node, 1, base**-exponent)
        case tree.Applied():
            return _applied(node, Fraction(parts[0]))
        case tree.Point() | tree.Measured():
            raise Unsupported("not_a_plain_number", node.span)
    raise Unsupported("long_ratio" if isinstance(node, tree.Ratio) else "chain_problem", node.span)


def _divide(node: Node, top: Rational, bottom: Rational) -> Rational:
    (a, b), (c, d) = top.as_integer_ratio(), bottom.as_integer_ratio()
    if not c:
        raise Unreadable("division_by_zero", node.span)
    whole, rest = divmod(a * d, b * c)
    return Fraction(a * d, b * c) if rest else whole


def _applied(node: tree.Applied, operand: Fraction) -> Fraction:
    function = operators.named(node.operator)
    result = function.rational(operand) if function.rational else _through_sympy(function, operand)
    if result is None:
        raise Inexact("inexact_root", node.span)
    return result


def _through_sympy(function: operators.Operator, operand: Fraction) -> Fraction | None:
    import sympy

    result = function.value(sympy.Rational(*operand.as_integer_ratio())) if function.value else None
    return Fraction(int(result.p), int(result.q)) if result is not None and result.is_Rational else None
