from fractions import Fraction
from random import Random

import sympy

from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.values.reals import real
from tutoros_tui.maths.values.roots import roots_of
from tutoros_tui.maths.values.surds import square_root


def test_roots_found_without_sympy_are_the_ones_that_it_finds():
    chance, x = Random(0), sympy.Symbol("x")
    for _ in range(15):
        a, b, c = chance.randint(1, 5), chance.randint(-9, 9), chance.randint(1, 30)
        theirs = set(map(real, sympy.solveset(a * x**2 + b * x - c, x)))
        ours = roots_of(read(f"{a}x^2 + ({b})x = {c}"))
        by_formula = (roots_of(read(f"x = ({-b} {sign} √{b * b + 4 * a * c})/{2 * a}")) for sign in "+−")
        assert ours == theirs == frozenset().union(*by_formula)


def test_surds_that_cancel_leave_a_fraction():
    root = square_root(Fraction(8))
    assert (root * root, root - 2 * square_root(Fraction(2)), root * 0, root / root) == (8, 0, 0, 1)
