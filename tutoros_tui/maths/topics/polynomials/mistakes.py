"""Mistakes in factorising, in completing the square, and in naming a polynomial's parts."""

import math
from collections.abc import Iterator
from fractions import Fraction

from tutoros_tui.maths.mistakes.parts import plus, times
from tutoros_tui.maths.mistakes.rules import rule
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.topics.polynomials.factorising import Quadratic, quadratic_in
from tutoros_tui.maths.topics.polynomials.methods import coefficients, degree_of, square
from tutoros_tui.maths.topics.polynomials.parts import Coefficient, Degree, HighestCommonFactor, MissingConstant
from tutoros_tui.maths.values.algebra import algebra_of, polynomial_of
from tutoros_tui.maths.values.polynomial import term

RANK = 40
_LARGEST_TRIED = 150


def _quadratic(line: Node) -> Iterator[Quadratic]:
    if isinstance(line, tree.Sum) and (found := quadratic_in(algebra_of(tree.letters(line)).value(line))):
        yield from [found] if found.pair and found.a > 0 and abs(found.a * found.c) <= _LARGEST_TRIED**2 else []


def _brackets(line: Node, found: Quadratic, *sizes: tuple[int, int]) -> Node:
    written = algebra_of(tree.letters(line)).written
    return tree.multiply(written(found.u * front + found.v * back) for front, back in sizes)


def _factor_pairs(product: int) -> list[tuple[int, int]]:
    sizes = [n for n in range(1, math.isqrt(abs(product)) + 1) if product % n == 0]
    return [(n * sign, product // n * sign) for n in sizes for sign in (1, -1)]


@rule("factored")
def two_squares_as_one_square(line: Node) -> Iterator[Node]:
    for found in _quadratic(line):
        for sign in (1, -1) if not found.b else ():
            yield _brackets(line, found, *[(math.isqrt(found.a), sign * math.isqrt(-found.c))] * 2)


@rule("factored")
def two_squares_not_rooted(line: Node) -> Iterator[Node]:
    for found in (found for found in _quadratic(line) if not found.b):
        a, c = found.a, -found.c
        for front, back in ((math.isqrt(a), c), (math.isqrt(a), c // 2), (a, math.isqrt(c))):
            yield _brackets(line, found, (front, back), (front, -back))


@rule("factored")
def bracket_signs_wrong(line: Node) -> Iterator[Node]:
    for found in _quadratic(line):
        p, q = found.pair or (0, 0)
        shared = math.gcd(found.a, p)
        (a, b), (c, d) = (found.a // shared, p // shared), (shared, q * shared // found.a)
        yield from (_brackets(line, found, (a, b * s), (c, d * t)) for s, t in ((-1, -1), (1, -1), (-1, 1)))


@rule("factored")
def leading_coefficient_ignored(line: Node) -> Iterator[Node]:
    for found in (found for found in _quadratic(line) if found.a > 1):
        p, q = found.pair or (0, 0)
        yield from (_brackets(line, found, (a, p), (b, q)) for a, b in ((1, 1), (found.a, 1), (1, found.a)))


@rule("factored")
def pair_fits_only_the_product(line: Node) -> Iterator[Node]:
    for found in _quadratic(line):
        for a, b in (fronts for fronts in _factor_pairs(found.a) if fronts[0] > 0):
            for p, q in _factor_pairs(found.c):
                yield from (_brackets(line, found, (a, p), (b, q)), _brackets(line, found, (a, q), (b, p)))


@rule("factored")
def pair_fits_only_the_sum(line: Node) -> Iterator[Node]:
    for found in (found for found in _quadratic(line) if found.a == 1 and abs(found.b) < 30):
        sizes = (p for p in range(-abs(found.b), abs(found.b)) if p and p != found.b and p <= found.b - p)
        yield from (_brackets(line, found, (1, p), (1, found.b - p)) for p in sizes)


def _completed(line: Node) -> Iterator[tuple[Fraction, Fraction, Fraction]]:
    """The number in front, half the middle coefficient once that is out, and the constant."""
    if found := coefficients(line):
        yield found[0], found[1] / found[0] / 2, found[2]


def _square_form(line: Node, front: Fraction, shift: Fraction, rest: Fraction) -> Node:
    return plus(times(tree.number(front), square(min(tree.letters(line)), tree.number(shift))), tree.number(rest))


@rule("polynomials.completed")
def extra_square_not_removed(line: Node) -> Iterator[Node]:
    for a, half, c in _completed(line):
        yield from (_square_form(line, a, half, c + extra) for extra in (0, a * half**2, -a * abs(half), -(half**2)))


@rule("polynomials.completed")
def middle_coefficient_not_halved(line: Node) -> Iterator[Node]:
    for a, half, c in _completed(line):
        yield from (_square_form(line, a, 2 * half, c - a * n * half**2) for n in (0, 1, 4))


@rule("polynomials.completed")
def sign_in_completed_square(line: Node) -> Iterator[Node]:
    yield from (_square_form(line, a, -half, c - a * half**2) for a, half, c in _completed(line))


@rule(Degree)
def degree_from_one_letter_or_term(question: Degree) -> Iterator[str]:
    yield from (str(degree_of(powers)) for powers in question.terms if powers)
    yield from (str(index) for powers in question.terms for _, index in powers)


@rule(Degree)
def degree_as_a_count_or_coefficient(question: Degree) -> Iterator[str]:
    yield str(len(question.terms))
    yield question.shown(max(question.terms.values()))
    yield str(sum(map(degree_of, question.terms)))


@rule(Coefficient)
def coefficient_loses_its_sign(question: Coefficient) -> Iterator[str]:
    yield question.shown(-question.size)


@rule(Coefficient)
def coefficient_of_a_bare_letter(question: Coefficient) -> Iterator[str]:
    yield from ["0"] if abs(question.size) == 1 else []


@rule(Coefficient)
def coefficient_from_another_place(question: Coefficient) -> Iterator[str]:
    yield from map(question.shown, question.terms.values())
    yield from (str(index) for powers in question.terms for _, index in powers if index > 1)


@rule(MissingConstant)
def square_completed_without_halving(question: MissingConstant) -> Iterator[str]:
    yield from (str(question.middle**2), str(question.middle**2 / 2))


@rule(HighestCommonFactor)
def highest_power_taken_as_common(question: HighestCommonFactor) -> Iterator[str]:
    nodes = question.nodes("terms")
    algebra = algebra_of(tree.letters(tree.Sum(tuple(nodes))))
    values = list(map(polynomial_of, nodes))
    letters = "".join(letter * max(value.degree(letter) for value in values) for letter in algebra.names)
    for join in (math.gcd, math.lcm):
        yield show(algebra.written(term(join(*(int(value.leading) for value in values)), letters)))
