"""Which numbers make a relation true. Two lines say the same thing exactly when these agree."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from tutoros_tui.maths.limits import MAX_LETTERS_FACTORED
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.values.algebra import Value, as_number, gap_of, is_ratio, over, value_of
from tutoros_tui.maths.values.arithmetic import COMPARE, evaluate
from tutoros_tui.maths.values.factors import has_real_root, highest_factor, prime_factors
from tutoros_tui.maths.values.polynomial import Polynomial, term
from tutoros_tui.maths.values.ratios import parts_of
from tutoros_tui.maths.verdict import Unsupported


@dataclass(frozen=True)
class Solutions:
    """`factor sign 0` for any one of the factors, each monic and irreducible."""

    sign: str
    factors: frozenset[Polynomial] = frozenset()


NO_NUMBER = Solutions("none")
EVERY_NUMBER = Solutions("all")


def solutions(relation: tree.Relation, unknown: str, barred: Sequence[tree.Node] = ()) -> Solutions:
    """Values that make a denominator zero are left out, and so are those that make anything in `barred` zero."""
    difference, below = gap_of(relation), denominators(relation, unknown)
    if relation.sign != "=" and below:
        raise Unsupported("inequality_not_linear")
    if (gap := as_number(difference)) is not None:
        return EVERY_NUMBER if COMPARE[relation.sign](gap, Fraction(0)) else NO_NUMBER
    if relation.sign != "=":
        if is_ratio(difference) or not as_number(difference.slope(unknown)):
            raise Unsupported("inequality_not_linear")
        sign = relation.sign if difference.leading > 0 else tree.TURNED[relation.sign]
        return Solutions(sign, frozenset([difference.monic()]))
    roots = _roots(difference, unknown)
    for denominator in (*below, *barred):
        roots -= _roots(value_of(denominator), unknown)
    return Solutions("=", roots) if roots else NO_NUMBER


def is_linear(found: Solutions, unknown: str) -> bool:
    return len(found.factors) == 1 and next(iter(found.factors)).degree(unknown) == 1


def boundary(found: Solutions, unknown: str) -> Value | None:
    """The one value that solves an equation or bounds an inequality, if there is just one."""
    if not is_linear(found, unknown):
        return None
    (factor,) = found.factors
    slope = factor.slope(unknown)
    return over(slope * term(1, unknown) - factor, slope)


def denominators(node: tree.Node, unknown: str) -> list[tree.Node]:
    """Whatever holds the unknown below a fraction line, or under a negative power."""
    return [bottom for bottom in _divisors(node) if unknown in tree.letters(bottom)]


@tree.remembered
def _divisors(node: tree.Node) -> list[tree.Node]:
    found = []
    for piece in tree.pieces(node):
        if type(piece) is tree.Quotient or type(piece) is tree.Ratio:
            found.append(tree.children(piece)[1])
        elif type(piece) is tree.Power and tree.letters(piece) and evaluate(piece.exponent) < 0:
            found.append(piece.base)
    return found


def _roots(value: Value, letter: str) -> frozenset[Polynomial]:
    top = parts_of(value)[0]
    if letter in top.tops and top.tops.keys() <= {letter, ""}:
        return frozenset([top.monic()])
    if top.degree(letter) == 1:
        return frozenset([(top // highest_factor(top.slope(letter), top)).monic()])
    if not top.degree(letter):
        return frozenset()
    if len(top.letters) > MAX_LETTERS_FACTORED:
        raise Unsupported("not_linear")
    factors = (factor for factor, _ in prime_factors(top) if factor.degree(letter))
    return frozenset(factor.monic() for factor in factors if has_real_root(factor))
