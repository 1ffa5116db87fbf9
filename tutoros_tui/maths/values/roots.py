"""The exact real solutions of an equation in one letter."""

import math
from contextlib import suppress
from fractions import Fraction
from itertools import dropwhile

from tutoros_tui.maths.limits import MAX_IRRATIONAL_PIECES
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.values.algebra import algebra_of, value_of
from tutoros_tui.maths.values.polynomial import ZERO, term
from tutoros_tui.maths.values.radicals import radical
from tutoros_tui.maths.values.ratios import parts_of
from tutoros_tui.maths.values.reals import Irrational, Real, exact, expression_of, real
from tutoros_tui.maths.values.styles import exact_form
from tutoros_tui.maths.values.surds import square_root
from tutoros_tui.maths.verdict import Refusal, Unreadable, Unsupported

Roots = frozenset[Real]


@tree.remembered
def gap(line: Node) -> Node:
    """The left side less the right."""
    left, right = tree.children(line)
    return tree.Sum((left, tree.Minus(right)))


@tree.remembered
def coefficients(node: Node) -> tuple[Real, ...]:
    """Of a polynomial in one letter, from its highest power down. Of a fraction, those of its top."""
    if tree.Applied in map(type, tree.pieces(node)):
        if any(tree.letters(piece) for piece in tree.pieces(node) if isinstance(piece, tree.Applied)):
            raise Unsupported("not_a_polynomial", node.span)
        with suppress(Refusal):
            return _with_square_roots(node)
        expression = expression_of(node)
        if not expression.free_symbols:
            return (real(expression),) if expression else ()
        if not (polynomial := expression.as_poly(*expression.free_symbols)):
            raise Unsupported("not_a_polynomial", node.span)
        return tuple(map(real, polynomial.all_coeffs()))
    return parts_of(value_of(node))[0].coefficients()


def _with_square_roots(node: Node) -> tuple[Real, ...]:
    """The coefficients of a line or a quadratic, such as `x − (5 + √13)/2`. Raises Unsupported for any other."""
    letters, sizes = tree.letters(node), list[Real]([Fraction()] * 3)
    if len(letters) > 1 or tree.PI in letters or len(tree.pieces(node)) > MAX_IRRATIONAL_PIECES:
        raise Unsupported("not_a_polynomial")
    for powers, size in radical(node).terms.items():
        degree = sum(power for base, power in powers if base in letters)
        primes = {base: power for base, power in powers if isinstance(base, int)}
        if degree not in range(3) or any(power.denominator != 2 for power in primes.values()):
            raise Unsupported("not_a_polynomial")
        sizes[2 - int(degree)] += square_root(Fraction(math.prod(primes))) * size
    return tuple(dropwhile(lambda size: size == 0, sizes))


def bars_in(node: Node) -> list[tree.Applied]:
    """The absolute values that hold a letter."""
    applied = [piece for piece in tree.pieces(node) if type(piece) is tree.Applied and tree.letters(piece)]
    return list(dict.fromkeys(piece for piece in applied if piece.operator == "absolute_value")) if applied else []


@tree.remembered
def roots_of(line: Node) -> Roots | None:
    """None where a whole range of numbers works. Raises Unsupported past a quadratic."""
    if bars := bars_in(line):
        if len(bars) > 2:
            raise Unsupported("not_linear")
        ways = (bars[0].operand, tree.Negative(bars[0].operand))
        first, second = (roots_of(tree.substituted(line, {bars[0]: way})) for way in ways)
        if first is None or second is None:
            return None
        return frozenset(root for root in first | second if is_solved_by(line, root))
    match coefficients(gap(line)):
        case ():
            return None
        case (_,):
            return frozenset()
        case (a, b):
            return frozenset({-b / a})
        case (a, b, c):
            square = b * b - 4 * a * c
            if square < 0:
                return frozenset()
            spread = square_root(square)
            return frozenset((each - b) / (2 * a) for each in (spread, -spread))
    raise Unsupported("not_linear")


def is_solved_by(line: Node, value: Real) -> bool:
    try:
        return exact(gap(line), dict.fromkeys(tree.letters(line), value)) == 0
    except Unreadable:
        return False


def over_one_line(value: Real, decimal: bool = False) -> Node:
    """`(3 + √5)/2`, as the solution of an equation is written."""
    if not isinstance(value, Irrational):
        return tree.number(value, decimal)
    bottom = math.lcm(*(int(part.as_coeff_Mul()[0].q) for part in value.expression.as_ordered_terms()))
    whole, surd = (value * bottom).expression.as_coeff_Add()  # type: ignore[union-attr]
    if not (written := exact_form(real(surd))):
        raise Unsupported("not_linear")
    top = tree.add((*([tree.number(int(whole))] if whole else []), *tree.terms(written)))
    sign, body = tree.unsigned(top)
    body = tree.Quotient(body, tree.number(bottom)) if bottom > 1 else body
    return body if sign > 0 else tree.Negative(body)


def polynomial(letter: str, *sizes: Real | int, decimal: bool = False) -> Node:
    """From its rational coefficients, the highest power's first."""
    total = ZERO
    for size in sizes:
        assert not isinstance(size, Irrational)
        total = total * term(1, letter) + term(size)
    return algebra_of(frozenset(letter)).written(total, decimal)


def rational_coefficients(node: Node) -> tuple[Fraction, ...]:
    found = coefficients(node)
    if any(isinstance(size, Irrational) for size in found):
        raise Unsupported("not_linear")
    return tuple(size for size in found if isinstance(size, Fraction))


def in_lowest_terms(sizes: tuple[Fraction, ...]) -> tuple[Fraction, ...]:
    """Whole numbers in the same proportion, the first of them positive."""
    unit = Fraction(math.gcd(*(size.numerator for size in sizes)), math.lcm(*(size.denominator for size in sizes)))
    return tuple(size / (unit if sizes[0] > 0 else -unit) for size in sizes)
