"""Mistakes with indices. Those that plain arithmetic shares are in that topic."""

from collections.abc import Callable, Iterator
from fractions import Fraction

from tutoros_tui.maths.mistakes.parts import ONE, ZERO, minus, over, plus, times
from tutoros_tui.maths.mistakes.rules import rule
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.topics.indices.laws import index_of, indices_in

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
def lone_letter_has_no_index(product: tree.Product) -> Iterator[Node]:
    yield from _joined(product, lambda a, b: a * b if 1 in (a, b) else a + b)


@rule(tree.Product)
def indices_multiplied_for_each_letter(product: tree.Product) -> Iterator[Node]:
    yield from _joined(product, lambda a, b: a * b) if _is_long(product) else ()


@rule(tree.Product)
def sign_of_an_index_ignored(product: tree.Product) -> Iterator[Node]:
    for join in (lambda a, b: abs(a) + abs(b), lambda a, b: -abs(a) - abs(b) if min(a, b) < 0 else a + b):
        yield from _joined(product, join)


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
            yield times(minus(a, b), over(times(*top), times(*bottom)))


@rule(tree.Power)
def index_added_inside_a_bracket(power: tree.Power) -> Iterator[Node]:
    if isinstance(power.base, tree.Product) and tree.letters(power.base) and not tree.brackets(power):
        yield times(
            *(
                tree.Power(part.base, plus(part.exponent, power.exponent))
                if isinstance(part, tree.Power)
                else tree.Power(part, power.exponent)
                for part in power.base.factors
            )
        )


@rule(tree.Product)
def index_reaches_the_coefficient(product: tree.Product) -> Iterator[Node]:
    match product.factors:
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
        for wrong in (1 / index, Fraction(1, index.denominator), Fraction(index.numerator), -index):
            yield tree.Power(power.base, tree.number(wrong))
        yield times(tree.Power(power.base, tree.number(Fraction(1, index.denominator))), tree.number(index.numerator))
