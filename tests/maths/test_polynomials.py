"""Our own polynomials, roots and primes agree with SymPy's."""

import subprocess
import sys
from fractions import Fraction
from random import Random

import pytest
import sympy

from tutoros_tui.maths.values import whole_numbers
from tutoros_tui.maths.values.factors import has_real_root, highest_factor, prime_factors
from tutoros_tui.maths.values.polynomial import ONE, ZERO, term
from tutoros_tui.maths.values.ratios import divided, parts_of

FIELD = sympy.QQ.frac_field(*sympy.symbols("a x y")).field
RING = FIELD.ring
SEEDS = range(12)


def theirs(value):
    sizes = {tuple(map(letters.count, "axy")): sympy.QQ(*size.as_integer_ratio()) for letters, size in value.terms()}
    return RING(sizes)


def polynomials(seed):
    """In threes, as products of a few small brackets, so that they often share a factor."""
    chance = Random(seed)
    letters = chance.choice(["x", "x", "xy", "axy"])

    def bracket():
        sizes = [Fraction(chance.randint(-4, 4), chance.choice([1, 1, 2, 3])) for _ in range(chance.randint(1, 3))]
        terms = (term(size, "".join(chance.choices(letters, k=chance.choice([0, 1, 1, 2])))) for size in sizes)
        return sum(terms, ZERO) or ONE

    for _ in range(12):
        pool = [ONE, bracket(), bracket(), bracket()]
        yield [chance.choice(pool) * chance.choice(pool) for _ in range(3)]


@pytest.mark.parametrize("seed", SEEDS)
def test_sums_and_products(seed):
    for first, second, third in polynomials(seed):
        assert theirs(first * second - third + -first) == theirs(first) * (theirs(second) - 1) - theirs(third)
        assert theirs(first.slope("x")) == theirs(first).diff(RING.gens[1])
        assert theirs(first.monic()) == theirs(first).monic()
        assert {first * second // second, first + third - third} == {first}


@pytest.mark.parametrize("seed", SEEDS)
def test_ratios_are_cancelled_as_sympy_cancels_them(seed):
    for first, second, third in polynomials(seed):
        a, b, c = (FIELD(theirs(value)) for value in (first, second, third))
        ours, wanted = third - divided(first, second) * divided(second + third, first), c - a / b * (b + c) / a
        parts = (wanted.numer / wanted.denom.LC, 1) if wanted.denom.is_ground else (wanted.numer, wanted.denom)
        assert tuple(map(theirs, parts_of(ours))) == parts


@pytest.mark.parametrize("seed", SEEDS)
def test_factors(seed):
    for first, second, _ in polynomials(seed):
        assert theirs(highest_factor(first, second)).monic() == theirs(first).gcd(theirs(second)).monic()
        found, wanted = prime_factors(first), theirs(first).factor_list()[1]
        assert len(found) == len(wanted) and all((theirs(factor), times) in wanted for factor, times in found)
        for factor, _ in found if len(first.letters) == 1 else ():
            assert has_real_root(factor) == bool(sympy.real_roots(theirs(factor).as_expr()))


def test_roots_and_primes():
    chance = Random(0)
    for number in [*range(1, 130), *(chance.randrange(1, 10 ** chance.randint(3, 11)) for _ in range(200))]:
        assert list(whole_numbers.primes_in(number).items()) == sorted(sympy.factorint(number).items())
        assert whole_numbers.is_prime(number) == sympy.isprime(number)
        assert whole_numbers.whole_root(number, 3) == sympy.integer_nthroot(number, 3)[0]
        assert whole_numbers.rational_root(Fraction(-number, 7) ** 3, 3) == Fraction(-number, 7)
        assert whole_numbers.rational_root(Fraction(-number), 2) is None


def test_ordinary_work_does_not_load_sympy():
    questions = [
        "3(x + 2) = 5x - 1/2",
        "Make h the subject of A = (a + b)h/2",
        "Factorise 2x^2 + 7x + 3",
        "Solve |x - 3| = 7",
        "Simplify (x^2 - 9)/(x + 3)",
        "Work out √49 + |-3|",
        "Write 360 as a product of prime factors",
        "Find the mean of 3, 8, 10",
    ]
    program = f"""
import sys, tutoros_tui
for question in {questions!a}:
    tutor = tutoros_tui.Tutor.for_problem(question)
    assert tutor.knows_answer, question
    tutor.say("17"), tutor.say("hint")
    assert "sympy" not in sys.modules, question
"""
    subprocess.run([sys.executable, "-c", program], check=True)


def test_a_division_that_cannot_come_out_is_not_carried_through():
    letters = "abcdefghjk"
    powers, total = (sum((term(1, letter * times) for letter in letters), ZERO) for times in (12, 1))
    assert parts_of(divided(powers, total)) == (powers, total)
