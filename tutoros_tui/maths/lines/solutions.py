"""Which numbers make a relation true. Two lines say the same thing exactly when these agree."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from tutoros_tui.maths.limits import MAX_LETTERS_FACTORED
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.values.algebra import Algebra, Value, as_number, is_ratio, leading
from tutoros_tui.maths.values.arithmetic import COMPARE, evaluate
from tutoros_tui.maths.verdict import Unsupported


@dataclass(frozen=True)
class Solutions:
    """`factor sign 0` for any one of the factors, each monic and irreducible."""

    sign: str
    factors: frozenset[Value] = frozenset()


NO_NUMBER = Solutions("none")
EVERY_NUMBER = Solutions("all")


def solutions(relation: tree.Relation, unknown: str, algebra: Algebra, barred: Sequence[tree.Node] = ()) -> Solutions:
    """Values that make a denominator zero are left out, and so are those that make anything in `barred` zero."""
    difference = algebra.minus(algebra.value(relation.left), algebra.value(relation.right))
    letter = algebra.letters[unknown]
    below = denominators(relation, unknown)
    if relation.sign != "=" and below:
        raise Unsupported("inequality_not_linear")
    if (gap := as_number(difference)) is not None:
        return EVERY_NUMBER if COMPARE[relation.sign](gap, Fraction(0)) else NO_NUMBER
    if relation.sign != "=":
        if is_ratio(difference) or as_number(difference.diff(letter)) in (None, 0):
            raise Unsupported("inequality_not_linear")
        sign = relation.sign if leading(difference) > 0 else tree.TURNED[relation.sign]
        return Solutions(sign, _as_set(difference))
    roots = _roots(difference, letter)
    for denominator in (*below, *barred):
        roots -= _roots(algebra.value(denominator), letter)
    return Solutions("=", roots) if roots else NO_NUMBER


def is_linear(found: Solutions, unknown: str, algebra: Algebra) -> bool:
    return len(found.factors) == 1 and next(iter(found.factors)).degree(algebra.names.index(unknown)) == 1


def boundary(found: Solutions, unknown: str, algebra: Algebra) -> Value | None:
    """The one value that solves an equation or bounds an inequality, if there is just one."""
    if not is_linear(found, unknown, algebra):
        return None
    letter, (factor,) = algebra.letters[unknown], found.factors
    slope = factor.diff(letter)
    return algebra.over(slope * letter - factor, slope)


def denominators(node: tree.Node, unknown: str) -> list[tree.Node]:
    """Whatever holds the unknown below a fraction line, or under a negative power."""
    return [bottom for bottom in _divisors(node) if unknown in tree.letters(bottom)]


@tree.remembered
def _divisors(node: tree.Node) -> list[tree.Node]:
    parts = tree.children(node)
    found = [bottom for part in parts if tree.letters(part) for bottom in _divisors(part)]
    if isinstance(node, tree.Quotient | tree.Ratio):
        return [parts[1], *found]
    return [node.base, *found] if isinstance(node, tree.Power) and evaluate(node.exponent) < 0 else found


def _roots(value: Value, letter: Value) -> frozenset[Value]:
    top = value.numer if is_ratio(value) else value
    if top.ring.ngens == 1 and top.LM == (1,):
        return _as_set(top)
    if top.degree(letter) == 1:
        slope = top.diff(letter)
        return _as_set(top.quo(slope.gcd(top - slope * letter)))
    if top.degree(letter) < 1:
        return frozenset()
    if top.ring.ngens > MAX_LETTERS_FACTORED:
        raise Unsupported("not_linear")
    factors = (factor for factor, _ in top.factor_list()[1] if factor.degree(letter) > 0)
    return _as_set(*filter(_has_real_root, factors))


def _as_set(*factors: Value) -> frozenset[Value]:
    # Not monic(), which can hand back a stale hash and so make equal sets differ.
    return frozenset([factor.mul_ground(1 / factor.LC) for factor in factors])


def _has_real_root(factor: Value) -> bool:
    return bool(factor.ring.ngens > 1 or factor.degree() % 2 or factor.ring.dup_count_real_roots(factor))
