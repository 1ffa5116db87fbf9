"""Trees as SymPy's polynomials over QQ, and back."""

import math
from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from typing import Any

from sympy.polys.domains import QQ
from sympy.polys.fields import FracElement, FracField

from tutoros_tui.maths.limits import MAX_DEGREE, MAX_DIGITS, MAX_LETTERS, MAX_TERMS, MAX_TERMS_IN_FRACTION, TOO_BIG
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.values.arithmetic import evaluate, whole_exponent
from tutoros_tui.maths.verdict import Unreadable, Unsupported

Value = Any
"""A polynomial, or a ratio of two when a letter stays below the line. SymPy ships no types for them."""


class Algebra:
    """Exact values of trees in a fixed set of letters."""

    def __init__(self, names: tuple[str, ...]) -> None:
        self.names = names
        self.field = FracField(names, QQ)
        self.ring = self.field.ring
        self.letters = dict(zip(names, self.ring.gens, strict=True))

    def value(self, node: Node) -> Value:
        if isinstance(node, tree.Letter):
            return self.letters[node.name]
        if isinstance(node, tree.Number):
            return self.constant(node.value)
        known = _values_of(node)
        if self not in known:
            known[self] = self._value(node) if tree.letters(node) else self.constant(evaluate(node))
        return known[self]

    def _value(self, node: Node) -> Value:
        match node:
            case tree.Negative(operand) | tree.Minus(operand):
                return -self.value(operand)
            case tree.Sum(terms):
                total = self.value(terms[0])
                for term in terms[1:]:
                    total = self.plus(total, self.value(term))
                    total = self._bounded(node, total) if is_ratio(total) else total
                return self._bounded(node, total)
            case tree.Product(factors):
                total = self.value(factors[0])
                for factor in factors[1:]:
                    total = self._bounded(node, self.times(total, self.value(factor)))
                return total
            case tree.Quotient(top, bottom) | tree.Ratio((top, bottom)):
                return self._bounded(node, self.over(self.value(top), self.value(bottom), node))
            case tree.Percent(operand):
                return self.value(operand) / 100
            case tree.Power():
                return self._power(node)
        raise Unsupported("long_ratio" if isinstance(node, tree.Ratio) else "not_a_polynomial", node.span)

    def worth(self, node: Node) -> object:
        """Equal for two ways of writing the same thing, a ratio of three or more parts included."""
        if not isinstance(node, tree.Ratio) or len(node.parts) == 2:
            return self.value(node)
        parts = [self.value(part) for part in node.parts]
        unit = next(filter(None, parts), parts[0])
        return tuple(self.over(part, unit, node) for part in parts)

    def constant(self, value: Fraction) -> Value:
        return _constant(self, *value.as_integer_ratio())

    def plus(self, first: Value, second: Value) -> Value:
        if is_ratio(first) or is_ratio(second):
            (a, b), (c, d) = self._parts(first), self._parts(second)
            return self._ratio(a * d + c * b, b * d)
        return first + second

    def minus(self, first: Value, second: Value) -> Value:
        if is_ratio(first) or is_ratio(second):
            return self.plus(first, -second)
        return first - second

    def times(self, first: Value, second: Value) -> Value:
        if is_ratio(first) or is_ratio(second):
            (a, b), (c, d) = self._parts(first), self._parts(second)
            return self._ratio(a * c, b * d)
        if len(first) == 1:
            return second.mul_term(*first.items())
        return first * second

    def over(self, top: Value, bottom: Value, where: Node | None = None) -> Value:
        if not bottom:
            raise Unreadable("division_by_zero", where.span if where else None)
        if not is_ratio(top) and not is_ratio(bottom):
            if bottom.is_ground:
                return top.mul_ground(1 / bottom.LC)
            if multiple_of(top, bottom):
                return self.ring.ground_new(top.LC / bottom.LC)
        (a, b), (c, d) = self._parts(top), self._parts(bottom)
        return self._ratio(a * d, b * c)

    def _parts(self, value: Value) -> tuple[Value, Value]:
        return (value.numer, value.denom) if is_ratio(value) else (value, self.ring.one)

    def _ratio(self, top: Value, bottom: Value) -> Value:
        """Cancelled once. Passing each operand through the field would cancel it too, and that is slow."""
        if bottom.is_ground:
            return top.quo_ground(bottom.LC)
        ratio = self.field.new(top, bottom)
        return ratio.numer.quo_ground(ratio.denom.LC) if ratio.denom.is_ground else ratio

    def written(self, value: Value, decimal: bool = False) -> Node:
        """A value in finished form, highest powers first."""
        if is_ratio(value):
            # b/(c − a), not −b/(a − c)
            turn = -1 if max(value.numer.values()) < 0 and min(value.denom.values()) < 0 else 1
            sign, top = tree.unsigned(self.written(value.numer * turn))
            quotient = tree.Quotient(top, self.written(value.denom * turn))
            return quotient if sign > 0 else tree.Negative(quotient)
        if value.is_ground:
            return tree.number(_fraction(value.LC), decimal)
        ordered = sorted(value.terms(), key=lambda term: -sum(term[0]))
        if self.ring.ngens > 1 and len(ordered) == 2 and ordered[0][1] < 0:
            ordered.sort(key=lambda term: term[1] < 0)  # v − u, not −u + v
        return tree.add(self._term(powers, _fraction(size), decimal) for powers, size in ordered)

    def _term(self, powers: tuple[int, ...], size: Fraction, decimal: bool) -> Node:
        factors: list[Node] = [
            tree.Letter(name) if power == 1 else tree.Power(tree.Letter(name), tree.number(power))
            for name, power in zip(self.names, powers, strict=True)
            if power
        ]
        written = tree.number(abs(size), decimal)
        top, bottom = (written.top, written.bottom) if isinstance(written, tree.Quotient) else (written, None)
        if top != tree.number(1) or not factors:
            factors.insert(0, top)
        body = factors[0] if len(factors) == 1 else tree.Product(tuple(factors))
        body = tree.Quotient(body, bottom) if bottom else body
        return tree.Negative(body) if size < 0 else body

    def _power(self, node: tree.Power) -> Value:
        if tree.letters(node.exponent):
            raise Unsupported("odd_power", node.span)
        exponent = whole_exponent(node, evaluate(node.exponent), 1)
        if abs(exponent) > MAX_DEGREE:
            raise Unreadable("too_high", node.span, limit=MAX_DEGREE)
        base, total = self.value(node.base), self.ring.one
        for _ in range(abs(exponent)):
            total = self._bounded(node, self.times(total, base))
        return total if exponent >= 0 else self.over(self.ring.one, total, node)

    def _bounded(self, node: Node, value: Value) -> Value:
        for part in (value.numer, value.denom) if is_ratio(value) else (value,):
            if len(part) > (most := MAX_TERMS_IN_FRACTION if is_ratio(value) else MAX_TERMS):
                raise Unreadable("too_many_terms", node.span, limit=most)
            for powers, size in part.items():
                if sum(powers) > MAX_DEGREE:
                    raise Unreadable("too_high", node.span, limit=MAX_DEGREE)
                if abs(size.numerator) >= TOO_BIG or size.denominator >= TOO_BIG:
                    raise Unreadable("too_big", node.span, limit=MAX_DIGITS)
        return value


@lru_cache(maxsize=1024)
def _constant(algebra: Algebra, top: int, bottom: int) -> Value:
    return algebra.ring.dtype({algebra.ring.zero_monom: QQ.dtype(top, bottom)} if top else {})


@tree.remembered
def _values_of(node: Node) -> dict[Algebra, Value]:
    return {}


@lru_cache(maxsize=64)
def algebra_of(names: frozenset[str]) -> Algebra:
    if len(names) > MAX_LETTERS:
        raise Unreadable("too_many_letters", limit=MAX_LETTERS)
    # π is written before the letters, as in πr².
    return Algebra(tuple(sorted(names, key=lambda name: (name != tree.PI, name))) or ("x",))


def is_ratio(value: Value) -> bool:
    return isinstance(value, FracElement)


def as_number(value: Value) -> Fraction | None:
    return None if is_ratio(value) or not value.is_ground else _fraction(value.LC)


def leading(value: Value) -> Fraction:
    """The number in front of the first term."""
    return _fraction(value.numer.LC / value.denom.LC if is_ratio(value) else value.LC)


def multiple_of(first: Value, second: Value) -> bool:
    """Whether one polynomial is a number times another."""
    if is_ratio(first) or is_ratio(second) or not first or first.keys() != second.keys():
        return False
    return bool(first == second.mul_ground(first.LC / second.LC))


def common_denominator(values: Iterable[Value]) -> int:
    return math.lcm(*(int(size.denominator) for value in values if not is_ratio(value) for size in value.values()))


def common_factor(*values: Value) -> Value:
    """The largest term that goes into every term of some polynomials. Fractions are left in."""
    ring, found = values[0].ring, [term for value in values for term in value.items()]
    size = math.gcd(*(int(size) for _, size in found)) if common_denominator(values) == 1 else 1
    return ring({tuple(map(min, zip(*(powers for powers, _ in found), strict=True))): QQ(size)}) if found else ring.one


def _fraction(size: Any) -> Fraction:
    return Fraction(int(size.numerator), int(size.denominator))
