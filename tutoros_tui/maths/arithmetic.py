"""The exact value of a tree, given a number for each letter. Lesson formulas and plain sums need no algebra."""

import math
import operator
from collections.abc import Callable, Mapping
from fractions import Fraction
from itertools import pairwise

from tutoros_tui.maths import tree
from tutoros_tui.maths.limits import MAX_DIGITS, TOO_BIG
from tutoros_tui.maths.tree import Node
from tutoros_tui.maths.verdict import Unreadable, Unsupported

COMPARE: dict[str, Callable[[Fraction, Fraction], bool]] = {
    "=": operator.eq,
    "<": operator.lt,
    ">": operator.gt,
    "≤": operator.le,
    "≥": operator.ge,
}


def evaluate(node: Node, values: Mapping[str, Fraction] | None = None) -> Fraction:
    result = _evaluate(node, {} if values is None else values)
    if abs(result.numerator) >= TOO_BIG or result.denominator >= TOO_BIG:
        raise Unreadable("too_big", node.span, limit=MAX_DIGITS)
    return result


def links(node: tree.Relation | tree.Chain) -> list[tree.Relation]:
    if isinstance(node, tree.Relation):
        return [node]
    pairs = zip(pairwise(node.sides), node.signs, strict=True)
    return [tree.Relation(left, sign, right, span=(left.span[0], right.span[1])) for (left, right), sign in pairs]


def holds(node: tree.Relation | tree.Chain, values: Mapping[str, Fraction] | None = None) -> bool:
    return all(COMPARE[link.sign](evaluate(link.left, values), evaluate(link.right, values)) for link in links(node))


def whole_exponent(power: tree.Power, exponent: Fraction, size: int) -> int:
    """The exponent, once it is known that raising a number of this size to it stays within the limit."""
    if exponent.denominator != 1:
        raise Unsupported("odd_power", power.span)
    if size > 1 and abs(exponent) * (size.bit_length() - 1) > TOO_BIG.bit_length():
        raise Unreadable("too_big", power.span, limit=MAX_DIGITS)
    return exponent.numerator


def _evaluate(node: Node, values: Mapping[str, Fraction]) -> Fraction:
    match node:
        case tree.Number(value) | tree.Recurring(value):
            return value
        case tree.Letter(name):
            try:
                return values[name]
            except KeyError:
                raise Unreadable("no_letters", node.span, letter=name) from None
        case tree.Negative(operand) | tree.Minus(operand):
            return -evaluate(operand, values)
        case tree.Sum(terms):
            return sum((evaluate(term, values) for term in terms), Fraction(0))
        case tree.Product(factors):
            return math.prod((evaluate(factor, values) for factor in factors), start=Fraction(1))
        case tree.Quotient(top, bottom) | tree.Ratio((top, bottom)):
            return _divide(node, evaluate(top, values), evaluate(bottom, values))
        case tree.Mixed(whole, top, bottom):
            return whole + _divide(node, Fraction(top), Fraction(bottom))
        case tree.Percent(operand):
            return evaluate(operand, values) / 100
        case tree.Power():
            base = evaluate(node.base, values)
            exponent = whole_exponent(node, evaluate(node.exponent, values), max(abs(base.numerator), base.denominator))
            return base**exponent if exponent >= 0 else _divide(node, Fraction(1), base**-exponent)
        case tree.Root(operand):
            return _root(node, evaluate(operand, values))
    raise Unsupported("long_ratio" if isinstance(node, tree.Ratio) else "chain_problem", node.span)


def _divide(node: Node, top: Fraction, bottom: Fraction) -> Fraction:
    if not bottom:
        raise Unreadable("division_by_zero", node.span)
    return top / bottom


def _root(node: Node, square: Fraction) -> Fraction:
    root = Fraction(math.isqrt(abs(square.numerator)), math.isqrt(square.denominator))
    if root * root != square:
        raise Unsupported("inexact_root", node.span)
    return root
