"""Trees as polynomials, and back."""

import math
from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from itertools import groupby
from typing import TYPE_CHECKING

from tutoros_tui.maths.limits import MAX_DEGREE, MAX_DIGITS, MAX_LETTERS, MAX_TERMS, MAX_TERMS_IN_FRACTION, TOO_BIG
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.values.arithmetic import evaluate, whole_exponent
from tutoros_tui.maths.values.polynomial import ONE, Letters, Polynomial, term
from tutoros_tui.maths.values.ratios import Ratio, divided
from tutoros_tui.maths.verdict import Unreadable, Unsupported

if TYPE_CHECKING:
    from typing_extensions import TypeIs

Value = Polynomial | Ratio


def value_of(node: Node) -> Value:
    if type(node) is tree.Number:
        return _number(*node.value.as_integer_ratio())
    return _letter(node.name) if type(node) is tree.Letter else _combined(node)


@tree.remembered
def _combined(node: Node) -> Value:
    if type(node) is tree.Negative or type(node) is tree.Minus:
        return -value_of(node.operand)
    if isinstance(node, tree.Product):
        total = value_of(node.factors[0])
        for factor in node.factors[1:]:
            total = _bounded(node, total * value_of(factor))
        return total
    if isinstance(node, tree.Sum) and node.terms:
        total = value_of(node.terms[0])
        for part in node.terms[1:]:
            total = total - value_of(part.operand) if type(part) is tree.Minus else total + value_of(part)
            total = _bounded(node, total) if isinstance(total, Ratio) else total
        return _bounded(node, total)
    if isinstance(node, tree.Quotient | tree.Ratio) and len(parts := tree.children(node)) == 2:
        return _bounded(node, over(value_of(parts[0]), value_of(parts[1]), node))
    if not tree.letters(node):
        return term(evaluate(node))
    if isinstance(node, tree.Percent):
        return value_of(node.operand) * Fraction(1, 100)
    if isinstance(node, tree.Power):
        return _power(node)
    raise Unsupported("long_ratio" if isinstance(node, tree.Ratio) else "not_a_polynomial", node.span)


def polynomial_of(node: Node) -> Polynomial:
    """Raises Unsupported if a letter stays below the line."""
    if isinstance(value := value_of(node), Ratio):
        raise Unsupported("not_a_polynomial", node.span)
    return value


@lru_cache(maxsize=1024)
def _number(top: int, bottom: int) -> Polynomial:
    return Polynomial({"": top}, bottom)


@lru_cache(maxsize=64)
def _letter(name: str) -> Polynomial:
    return term(1, name)


@tree.remembered
def gap_of(line: tree.Relation) -> Value:
    """The left side less the right."""
    return value_of(line.left) - value_of(line.right)


def over(top: Value, bottom: Value, where: Node | None = None) -> Value:
    if not bottom:
        raise Unreadable("division_by_zero", where.span if where else None)
    return divided(top, bottom)


def _power(node: tree.Power) -> Value:
    if tree.letters(node.exponent):
        raise Unsupported("odd_power", node.span)
    exponent = whole_exponent(node, evaluate(node.exponent), 1)
    if abs(exponent) > MAX_DEGREE:
        raise Unreadable("too_high", node.span, limit=MAX_DEGREE)
    base = value_of(node.base)
    total: Value = ONE
    for _ in range(abs(exponent)):
        total = _bounded(node, total * base)
    return total if exponent >= 0 else over(ONE, total, node)


def _bounded(node: Node, value: Value) -> Value:
    most = MAX_TERMS if isinstance(value, Polynomial) else MAX_TERMS_IN_FRACTION
    for part in (value,) if isinstance(value, Polynomial) else (value.above, value.below):
        if len(part.tops) > most:
            raise Unreadable("too_many_terms", node.span, limit=most)
        for letters, top in part.tops.items():
            if len(letters) > MAX_DEGREE:
                raise Unreadable("too_high", node.span, limit=MAX_DEGREE)
            if abs(top) >= TOO_BIG or part.bottom >= TOO_BIG:
                raise Unreadable("too_big", node.span, limit=MAX_DIGITS)
    return value


class Algebra:
    """Exact values of trees in a set of letters, and how they are written."""

    value = staticmethod(value_of)
    over = staticmethod(over)

    def __init__(self, names: frozenset[str]) -> None:
        self.names = names

    def worth(self, node: Node) -> Value | tuple[Value, ...]:
        """Equal for two ways of writing the same thing, a ratio of three or more parts included."""
        if not isinstance(node, tree.Ratio) or len(node.parts) == 2:
            return value_of(node)
        parts = [value_of(part) for part in node.parts]
        unit = next(filter(None, parts), parts[0])
        return tuple(over(part, unit, node) for part in parts)

    def written(self, value: Value, decimal: bool = False) -> Node:
        """A value in finished form, highest powers first."""
        if isinstance(value, Ratio):
            # b/(c − a), not −b/(a − c)
            turn = -1 if max(value.above.tops.values()) < 0 and min(value.below.tops.values()) < 0 else 1
            sign, top = tree.unsigned(self.written(value.above * turn))
            quotient = tree.Quotient(top, self.written(value.below * turn))
            return quotient if sign > 0 else tree.Negative(quotient)
        if value.is_a_number:
            return tree.number(value.size_of(""), decimal)
        ordered = sorted(value.terms(), key=lambda each: -len(each[0]))
        if len(self.names) > 1 and len(ordered) == 2 and ordered[0][1] < 0:
            ordered.sort(key=lambda each: each[1] < 0)  # v − u, not −u + v
        return tree.add(_written_term(letters, size, decimal) for letters, size in ordered)


def _written_term(letters: Letters, size: Fraction, decimal: bool) -> Node:
    factors: list[Node] = [
        tree.Letter(name) if (power := len([*run])) == 1 else tree.Power(tree.Letter(name), tree.number(power))
        for name, run in groupby(letters)
    ]
    sign, written = tree.unsigned(tree.number(size, decimal))
    top, bottom = (written.top, written.bottom) if isinstance(written, tree.Quotient) else (written, None)
    if tree.whole(top) != 1 or not factors:
        factors.insert(0, top)
    body = factors[0] if len(factors) == 1 else tree.Product(tuple(factors))
    body = tree.Quotient(body, bottom) if bottom else body
    return tree.Negative(body) if sign < 0 else body


@lru_cache(maxsize=64)
def algebra_of(names: frozenset[str]) -> Algebra:
    if len(names) > MAX_LETTERS:
        raise Unreadable("too_many_letters", limit=MAX_LETTERS)
    return Algebra(names)


def is_ratio(value: Value) -> "TypeIs[Ratio]":
    return isinstance(value, Ratio)


def as_number(value: Value) -> Fraction | None:
    return value.size_of("") if isinstance(value, Polynomial) and value.is_a_number else None


def common_denominator(values: Iterable[Value]) -> int:
    return math.lcm(*[value.bottom for value in values if isinstance(value, Polynomial)])
