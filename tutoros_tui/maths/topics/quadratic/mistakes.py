"""Mistakes on equations with two solutions. Each rule is given the line that the learner has reached."""

from collections.abc import Iterator
from fractions import Fraction

from tutoros_tui.maths.mistakes.rules import rule
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.cases import either
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.topics.quadratic.kinds import Absolute, Quadratic
from tutoros_tui.maths.topics.quadratic.planner import ZERO, factorised, squared_in, value_of
from tutoros_tui.maths.values.roots import bars_in, gap, in_lowest_terms, rational_coefficients, roots_of


def _roots(question: Quadratic) -> list[Fraction]:
    return [root for root in roots_of(question.node("line")) or () if isinstance(root, Fraction)]


def _as_answer(question: Quadratic, *values: object) -> str:
    return either(*(f"{question.letter} = {value}" for value in values))


def _sizes(question: Quadratic) -> tuple[Fraction, ...]:
    return in_lowest_terms(rational_coefficients(gap(question.node("line"))))


@rule(Quadratic)
def square_halved(question: Quadratic) -> Iterator[str]:
    if square := squared_in(line := question.node("line")):
        yield f"{show(square.base)} = ±{value_of(square, line) / 2}"


@rule(Quadratic)
def root_not_taken(question: Quadratic) -> Iterator[str]:
    if square := squared_in(line := question.node("line")):
        yield f"{show(square.base)} = ±({value_of(square, line)})"


@rule(Quadratic)
def root_of_a_negative(question: Quadratic) -> Iterator[str]:
    if (square := squared_in(line := question.node("line"))) and (value := value_of(square, line)) < 0:
        yield f"{show(square.base)} = ±√({-value})"


@rule(Quadratic)
def product_not_zero(question: Quadratic) -> Iterator[str]:
    left, right = tree.children(question.node("line"))
    if right != ZERO and not tree.letters(right) and len(tree.factors(left)) == 2:
        brackets = [factor for factor in tree.factors(left) if tree.letters(factor)]
        yield from (either(*(tree.Relation(each, "=", side) for each in brackets)) for side in (right, ZERO))


@rule(Quadratic)
def signs_of_solutions_turned(question: Quadratic) -> Iterator[str]:
    if roots := _roots(question):
        yield _as_answer(question, *(-root for root in roots))


@rule(Quadratic)
def signs_in_brackets_wrong(question: Quadratic) -> Iterator[str]:
    if len(roots := _roots(question)) == 2:
        for first, second in ((-1, -1), (1, -1), (-1, 1)):
            yield f"{show(factorised(question.letter, (first * roots[0], second * roots[1])))} = 0"


@rule(Quadratic)
def pair_misses_the_middle(question: Quadratic) -> Iterator[str]:
    a, _, c = _sizes(question)
    for size in range(1, min(abs(int(c)), 30) + 1) if a == 1 and _roots(question) else ():
        for root in (Fraction(size), Fraction(-size)) if c % size == 0 else ():
            yield f"{show(factorised(question.letter, (root, c / root)))} = 0"


@rule(Quadratic)
def front_of_bracket_ignored(question: Quadratic) -> Iterator[str]:
    if any(root.denominator > 1 for root in _roots(question)):
        yield _as_answer(question, *(root.numerator for root in _roots(question)))


@rule(Quadratic)
def square_not_balanced(question: Quadratic) -> Iterator[str]:
    a, b, c = _sizes(question)
    for added in (0, b / a / 2, -((b / a / 2) ** 2), (b / a) ** 2) if b else ():
        yield f"({question.letter} + ({b / a / 2}))² = {added - c / a}"


@rule(Quadratic)
def formula_sign_slip(question: Quadratic) -> Iterator[str]:
    a, b, c = _sizes(question)
    for front, square in ((b, b * b - 4 * a * c), (-b, b * b + 4 * a * c), (-b, -b * b - 4 * a * c)):
        if b and square > 0:
            yield _as_answer(question, f"({front} ± √{square})/{2 * a}")


@rule(Quadratic)
def formula_not_all_divided(question: Quadratic) -> Iterator[str]:
    a, b, c = _sizes(question)
    if b and (square := b * b - 4 * a * c) > 0:
        yield _as_answer(question, f"{-b} ± (√{square})/{2 * a}")
        yield from (_as_answer(question, f"({-b} ± √{square})/{bottom}") for bottom in (2, a))


@rule(Absolute)
def distance_made_negative(question: Absolute) -> Iterator[str]:
    line = question.node("line")
    if len(bars := bars_in(line)) == 1 and (value := value_of(bars[0], line)) < 0:
        yield f"{show(bars[0].operand)} = ±{-value}"


@rule(Absolute)
def split_before_isolating(question: Absolute) -> Iterator[str]:
    line = question.node("line")
    left, right = tree.children(tree.substituted(line, {bars: bars.operand for bars in bars_in(line)}))
    yield f"{show(left)} = ±({show(right)})"


@rule(Absolute)
def solution_mirrored(question: Absolute) -> Iterator[str]:
    yield from (f"{question.letter} = ±({root})" for root in roots_of(question.node("line")) or ())
