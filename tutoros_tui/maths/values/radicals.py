"""Exact values with roots and high powers in them. Every letter stands for a positive number, as it does in textbooks.

Roots of different primes are independent, so two sums are equal only if they have the same terms.
"""

import math
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache, reduce
from itertools import chain

from tutoros_tui.maths.limits import MAX_TERMS
from tutoros_tui.maths.syntax import operators, tree
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.values.arithmetic import evaluate
from tutoros_tui.maths.values.whole_numbers import primes_in
from tutoros_tui.maths.verdict import Unreadable, Unsupported

Powers = frozenset[tuple[int | str, Fraction]]
"""Letters to any power, and primes to a power between zero and one."""
Terms = dict[Powers, Fraction]
ROOTS = {"square_root": 2, "cube_root": 3}
PLAIN: Powers = frozenset()
_ONE: Terms = {PLAIN: Fraction(1)}
_MOST_DIGITS, _HIGHEST_INDEX, _HIGHEST_POWER_OF_A_SUM, _LARGEST_PRIME = 300, 1000, 8, 10**5


@dataclass(frozen=True, eq=False)
class Radical:
    top: Terms
    bottom: Terms
    """One, unless it is a sum."""

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Radical):
            return False
        if self.bottom == other.bottom:
            return self.top == other.top
        return _times(self.top, other.bottom) == _times(other.top, self.bottom)

    @property
    def terms(self) -> Terms:
        if self.bottom != _ONE:
            raise Unsupported("no_next_step")
        return self.top

    @property
    def number(self) -> Fraction | None:
        return self.top.get(PLAIN, Fraction(0)) if self.bottom == _ONE and self.top.keys() <= {PLAIN} else None


@tree.remembered
def radical(node: Node) -> Radical:
    parts = [radical(child) for child in tree.children(node)]
    match node:
        case tree.Letter(name):
            return Radical({frozenset({(name, Fraction(1))}): Fraction(1)}, _ONE)
        case tree.Negative() | tree.Minus():
            return _product(parts[0], _constant(Fraction(-1)))
        case tree.Sum():
            return reduce(_sum, parts, _constant(Fraction(0)))
        case tree.Product():
            return reduce(_product, parts)
        case tree.Quotient():
            return _product(parts[0], _raised(parts[1], Fraction(-1), node))
        case tree.Power():
            if (index := parts[1].number) is None:
                raise Unsupported("odd_power", node.span)
            return _raised(parts[0], index, node)
        case tree.Applied(operator=name) if name in ROOTS:
            return _raised(parts[0], Fraction(1, ROOTS[name]), node)
        case tree.Applied(operator=name) if operators.named(name).sign == "|" and len(parts[0].terms) == 1:
            return Radical({powers: abs(size) for powers, size in parts[0].terms.items()}, _ONE)
    return _constant(evaluate(node))


def is_root(node: Node) -> bool:
    return isinstance(node, tree.Applied) and node.operator in ROOTS


@lru_cache(maxsize=512)
def prime_powers(size: Fraction) -> dict[int, int]:
    """Those of the bottom count as negative."""
    above, below = (primes_in(part, _LARGEST_PRIME) for part in size.as_integer_ratio())
    if max((*above, *below), default=1) > _LARGEST_PRIME**2:
        raise Unsupported("long_irrational")
    return above | {prime: -times for prime, times in below.items()}


def _constant(size: Fraction) -> Radical:
    return Radical({PLAIN: size} if size else {}, _ONE)


def _sum(first: Radical, second: Radical) -> Radical:
    if first.bottom == second.bottom:
        return Radical(_collected((*first.top.items(), *second.top.items())), first.bottom)
    crossed = (*_times(first.top, second.bottom).items(), *_times(second.top, first.bottom).items())
    return Radical(_collected(crossed), _times(first.bottom, second.bottom))


def _product(first: Radical, second: Radical) -> Radical:
    top, bottom = _times(first.top, second.top), _times(first.bottom, second.bottom)
    if bottom != _ONE and len(bottom) == 1:
        return Radical(_times(top, _term_raised(bottom, Fraction(-1))), _ONE)
    return Radical(top, bottom)


def _raised(base: Radical, index: Fraction, where: Node) -> Radical:
    if not base.top:
        if index <= 0:
            raise Unreadable("division_by_zero", where.span)
        return base
    if len(base.top) == 1 and base.bottom == _ONE:
        return Radical(_term_raised(base.top, index), _ONE)
    if index.denominator > 1 or abs(index) > _HIGHEST_POWER_OF_A_SUM:
        raise Unsupported("long_irrational" if index.denominator > 1 else "odd_power", where.span)
    base = base if index > 0 else Radical(base.bottom, base.top)
    return reduce(_product, [base] * abs(index.numerator), _constant(Fraction(1)))


def _term_raised(term: Terms, index: Fraction) -> Terms:
    ((powers, size),) = term.items()
    if max(abs(index.numerator), index.denominator) > _HIGHEST_INDEX:
        raise Unreadable("too_high", limit=_HIGHEST_INDEX)
    if math.log10(max(abs(size.numerator), size.denominator)) * abs(index) > _MOST_DIGITS:
        raise Unreadable("too_big", limit=_MOST_DIGITS)
    if size < 0 and index.denominator % 2 == 0:
        raise Unsupported("not_real")
    if index.denominator == 1:
        return _collected([_term(size**index.numerator, ((base, power * index) for base, power in powers))])
    sign = Fraction(-1 if size < 0 and index.numerator % 2 else 1)
    primes = ((prime, Fraction(times)) for prime, times in prime_powers(abs(size)).items())
    return _collected([_term(sign, ((base, power * index) for base, power in chain(powers, primes)))])


def _times(first: Terms, second: Terms) -> Terms:
    if _ONE in (first, second):
        return second if first == _ONE else first
    return _collected(_term(a * b, (*one, *other)) for one, a in first.items() for other, b in second.items())


def _term(size: Fraction, powers: Iterable[tuple[int | str, Fraction]]) -> tuple[Powers, Fraction]:
    """Each base once, with the whole powers of each prime moved into the size."""
    total: dict[int | str, Fraction] = {}
    for base, power in powers:
        total[base] = total[base] + power if base in total else power
    for base, power in total.items():
        if isinstance(base, int):
            size, total[base] = size * Fraction(base) ** math.floor(power), power % 1
    return frozenset((base, power) for base, power in total.items() if power), size


def _collected(terms: Iterable[tuple[Powers, Fraction]]) -> Terms:
    total: Terms = defaultdict(Fraction)
    for powers, size in terms:
        total[powers] += size
    if len(total) > MAX_TERMS:
        raise Unreadable("too_many_terms", limit=MAX_TERMS)
    if any(math.log10(max(abs(size.numerator), size.denominator)) > _MOST_DIGITS for size in total.values()):
        raise Unreadable("too_big", limit=_MOST_DIGITS)
    return {powers: size for powers, size in total.items() if size}
