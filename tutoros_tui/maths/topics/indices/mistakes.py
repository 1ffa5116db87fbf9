"""Mistakes with indices. Those that plain arithmetic shares are in that topic."""

import math
from collections.abc import Callable, Iterator
from fractions import Fraction
from itertools import product

from tutoros_tui.maths.mistakes.parts import ONE, ZERO, minus, over, plus, times
from tutoros_tui.maths.mistakes.rules import rule
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.topics.indices.laws import index_of, indices_in
from tutoros_tui.maths.topics.indices.missing import MissingIndex

RANK = 45
Join = Callable[[Fraction, Fraction], Fraction]


def _joined(piece: Node, join: Join) -> Iterator[Node]:
    """The two parts of a product or quotient, with the indices of each base that they share joined wrongly."""
    if (
        len(parts := tree.children(piece)) != 2
        or tree.brackets(piece)
        or tree.Power not in map(type, tree.pieces(piece))
    ):
        return
    first, second = map(indices_in, parts)
    right = indices_in(piece)
    for base in first.keys() & second.keys():
        if tree.letters(base) or not tree.letters(piece):
            piece = times(piece, tree.Power(base, tree.number(join(first[base], second[base]) - right[base])))
    yield piece


def _is_long(piece: Node) -> bool:
    """With one power on each side, arithmetic's own rules name the mistake."""
    return sum(isinstance(each, tree.Power) for each in tree.pieces(piece)) > 2


@rule(tree.Product)
def lone_letter_has_no_index(piece: tree.Product) -> Iterator[Node]:
    yield from _joined(piece, lambda a, b: a * b if 1 in (a, b) else a + b)


@rule(tree.Product)
def indices_of_several_powers_mishandled(piece: tree.Product) -> Iterator[Node]:
    if len(piece.factors) > 2 and len(bases := indices_in(piece)) == 1 and tree.letters(base := next(iter(bases))):
        indices = [indices_in(factor).get(base, Fraction(0)) for factor in piece.factors]
        for index in (math.prod(indices), sum(each for each in indices if each != 1)):
            yield tree.Power(base, tree.number(index))


@rule(tree.Product)
def indices_multiplied_for_each_letter(piece: tree.Product) -> Iterator[Node]:
    yield from _joined(piece, lambda a, b: a * b) if _is_long(piece) else ()


@rule(tree.Product)
def sign_of_an_index_ignored(piece: tree.Product) -> Iterator[Node]:
    for join in (lambda a, b: abs(a) + abs(b), lambda a, b: -abs(a) - abs(b) if min(a, b) < 0 else a + b):
        yield from _joined(piece, join)


@rule(tree.Quotient)
def indices_added_when_dividing(quotient: tree.Quotient) -> Iterator[Node]:
    yield from _joined(quotient, lambda a, b: a + b)


@rule(tree.Quotient)
def indices_taken_the_wrong_way_round(quotient: tree.Quotient) -> Iterator[Node]:
    yield from _joined(quotient, lambda a, b: b - a)


@rule(tree.Quotient)
def indices_divided_for_each_letter(quotient: tree.Quotient) -> Iterator[Node]:
    yield from _joined(quotient, lambda a, b: a / b if b and a % b == 0 else a - b) if _is_long(quotient) else ()


@rule(tree.Quotient)
def bases_cancelled(quotient: tree.Quotient) -> Iterator[Node]:
    match quotient:
        case tree.Quotient(tree.Power(tree.Number() as base), tree.Power(other)) if base == other:
            yield ONE


@rule(tree.Quotient)
def coefficients_subtracted_with_powers(quotient: tree.Quotient) -> Iterator[Node]:
    match [tree.factors(part) for part in tree.children(quotient)]:
        case [(tree.Number() as a, *top), (tree.Number() as b, *bottom)] if top and bottom:
            letters = over(times(*top), times(*bottom))
            yield from (times(minus(a, b), new) for new in (letters, *_joined(letters, lambda m, n: m / n if n else m)))


@rule(tree.Power)
def index_added_inside_a_bracket(power: tree.Power) -> Iterator[Node]:
    match tree.factors(power.base):
        case (tree.Number() as front, tree.Power(base, index)) if tree.letters(base):
            outer = power.exponent
            sizes = tree.Power(front, outer), front, times(front, outer)
            for size, new in product(sizes, (plus(index, outer), tree.Power(index, outer))):
                yield times(size, tree.Power(base, new))


@rule(tree.Product)
def base_changed_with_the_index(piece: tree.Product) -> Iterator[Node]:
    match piece.factors:
        case (tree.Power(base, first), tree.Power(other, second)) if base == other:
            both = plus(first, second), times(first, second)
            if tree.letters(base):
                yield from (times(tree.number(2), tree.Power(base, index)) for index in both)
            else:
                yield tree.Power(times(base, base), both[1])
                # Two and two make the same added or multiplied, and arithmetic's own rule names that.
                yield from (tree.Power(plus(base, base), index) for index in both if tree.whole(base) != 2)


@rule(tree.Product)
def index_reaches_the_coefficient(piece: tree.Product) -> Iterator[Node]:
    match piece.factors:
        case (tree.Number() as front, tree.Power(tree.Letter() as base, index)) if index == ZERO or isinstance(
            index, tree.Negative
        ):
            yield from (tree.Power(times(front, base), index), over(tree.Power(base, index), front))


@rule(tree.Power)
def negative_index_ignored(power: tree.Power) -> Iterator[Node]:
    if isinstance(power.exponent, tree.Negative):
        positive = tree.Power(power.base, power.exponent.operand)
        yield from (positive, tree.Negative(over(ONE, positive)))


@rule(tree.Power)
def negative_index_as_place_value(power: tree.Power) -> Iterator[Node]:
    if isinstance(power.exponent, tree.Negative) and not tree.letters(power):
        yield times(power.base, tree.Power(tree.number(10), power.exponent))
        yield over(ONE, times(power.base, power.exponent.operand))


@rule(tree.Power)
def fractional_index_half_used(power: tree.Power) -> Iterator[Node]:
    if not tree.letters(power) and (index := index_of(power)).denominator > 1:
        for wrong in (
            1 / index,
            Fraction(1, index.denominator),
            Fraction(index.numerator),
            -index,
            -1 / index,
            Fraction(1, 2),
        ):
            yield tree.Power(power.base, tree.number(wrong))
        yield times(tree.Power(power.base, tree.number(Fraction(1, index.denominator))), tree.number(index.numerator))


@rule(MissingIndex)
def index_found_by_dividing(question: MissingIndex) -> Iterator[str]:
    for side in tree.children(question.node("line")):
        if isinstance(side, tree.Number) and isinstance(base := question.power.base, tree.Number):
            yield str(side.value / base.value)


@rule(MissingIndex)
def wrong_law_for_a_missing_index(question: MissingIndex) -> Iterator[str]:
    numbers = [piece.value for piece in tree.pieces(question.indices) if isinstance(piece, tree.Number)]
    if len(numbers) == 2 and all(numbers):
        low, high = sorted(numbers)
        yield from map(str, (high + low, high - low, low - high, high * low, high / low))
