"""The commonest mistakes in calculating with each form of number, and in changing one to another."""

import math
from collections.abc import Iterator

from tutoros_tui.maths.mistakes.parts import (
    ONE,
    ZERO,
    fraction,
    minus,
    over,
    plain_fraction,
    plus,
    size,
    times,
)
from tutoros_tui.maths.mistakes.rules import rule
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.values.arithmetic import evaluate
from tutoros_tui.maths.values.rounding import rounded

RANK = 40

_LARGEST_GAIN = 12


@rule("pair")
def tops_and_bottoms_added(first: Node, second: Node) -> Iterator[Node]:
    if (one := plain_fraction(first)) and (other := plain_fraction(second)):
        yield fraction(one[0] + other[0], one[1] + other[1])
        if other[0] < 0 and one[1] != other[1]:
            yield fraction(one[0] + other[0], one[1] - other[1])
        if other[0] > 0 and one[1] != other[1]:
            yield over(plus(first, second), tree.number(2))
    elif isinstance(first, tree.Mixed) and isinstance(second, tree.Mixed):
        yield tree.Mixed(first.whole + second.whole, first.top + second.top, first.bottom + second.bottom)


@rule("pair")
def smaller_part_from_larger(first: Node, second: Node) -> Iterator[Node]:
    if (
        isinstance(first, tree.Mixed)
        and isinstance(second, tree.Minus)
        and isinstance(other := size(second), tree.Mixed)
    ):
        gap = minus(fraction(other.top, other.bottom), fraction(first.top, first.bottom))
        if evaluate(gap) > 0:
            yield plus(tree.number(first.whole - other.whole), gap)


@rule("pair")
def new_bottom_old_top(first: Node, second: Node) -> Iterator[Node]:
    if (one := plain_fraction(first)) and (other := plain_fraction(second)) and one[1] != other[1]:
        for bottom in (math.lcm(one[1], other[1]), one[1] * other[1], max(one[1], other[1])):
            yield fraction(one[0] + other[0], bottom)
            yield plus(fraction(one[0], bottom), second)
            yield plus(first, fraction(other[0], bottom))


@rule("pair")
def whole_added_to_top(first: Node, second: Node) -> Iterator[Node]:
    for whole, part in ((first, second), (second, first)):
        if tree.whole(size(whole)) and (found := plain_fraction(part)):
            yield over(plus(whole, tree.number(found[0])), tree.number(found[1]))


@rule("pair")
def decimal_places_misaligned(first: Node, second: Node) -> Iterator[Node]:
    one, other = size(first), size(second)
    if isinstance(one, tree.Number) and isinstance(other, tree.Number) and one.places != other.places:
        shift = tree.number(10 ** abs(one.places - other.places))
        yield plus(over(first, shift), second) if one.places < other.places else plus(first, over(second, shift))
        # Only the digits after the point are out of line: 3.2 + 0.45 as 3.47.
        short, rest = (first, second) if one.places < other.places else (second, first)
        if (wholes := tree.number(int(evaluate(short)))) != ZERO:
            yield plus(wholes, over(minus(short, wholes), shift), rest)


@rule(tree.Product)
def whole_scales_both_parts(product: tree.Product) -> Iterator[Node]:
    for whole, part in (product.factors, product.factors[::-1]) if len(product.factors) == 2 else ():
        if tree.whole(whole) and plain_fraction(part):
            yield part


def _fraction_of(product: tree.Product) -> Iterator[tuple[Node, int, int]]:
    """The amount in `2/5 of 35`, then the fraction's top and bottom."""
    match product.factors:
        case (part, tree.Number() as amount) if (found := plain_fraction(part)) and found[0] > 1:
            yield amount, *found


@rule(tree.Product)
def one_part_found(product: tree.Product) -> Iterator[Node]:
    return (over(amount, tree.number(bottom)) for amount, _, bottom in _fraction_of(product))


@rule(tree.Product)
def shared_by_the_top(product: tree.Product) -> Iterator[Node]:
    return (times(amount, fraction(bottom, top)) for amount, top, bottom in _fraction_of(product))


@rule(tree.Product)
def fractions_multiplied_crosswise(product: tree.Product) -> Iterator[Node]:
    if len(product.factors) == 2 and all(map(plain_fraction, product.factors)):
        yield from (over(*product.factors), over(*product.factors[::-1]))


@rule(tree.Product)
def bottom_kept_in_product(product: tree.Product) -> Iterator[Node]:
    match [plain_fraction(factor) for factor in product.factors]:
        case [(top, bottom), (other_top, other_bottom)]:
            common = math.lcm(bottom, other_bottom)
            yield fraction(top * common // bottom * other_top * common // other_bottom, common)


@rule(tree.Product)
def mixed_parts_multiplied_apart(product: tree.Product) -> Iterator[Node]:
    match product.factors:
        case (tree.Mixed() as one, tree.Mixed() as other):
            yield plus(tree.number(one.whole * other.whole), fraction(one.top * other.top, one.bottom * other.bottom))
        case (tree.Mixed() as one, tree.Number() as whole) | (tree.Number() as whole, tree.Mixed() as one):
            yield plus(times(whole, tree.number(one.whole)), fraction(one.top, one.bottom))


@rule(tree.Mixed)
def mixed_number_misread(mixed: tree.Mixed) -> Iterator[Node]:
    for top in (mixed.whole + mixed.top, mixed.whole * mixed.top, mixed.whole * mixed.top + mixed.bottom):
        yield fraction(top, mixed.bottom)
    yield tree.number(mixed.whole)


@rule("mixed")
def remainder_misplaced(start: Node) -> Iterator[Node]:
    if (found := plain_fraction(start)) and found[0] > found[1]:
        top, bottom = found
        wholes, rest = divmod(top, bottom)
        yield from (tree.Mixed(rest, wholes, bottom), tree.Mixed(wholes, rest, top))


@rule(tree.Quotient)
def not_flipped(quotient: tree.Quotient) -> Iterator[Node]:
    if plain_fraction(quotient.bottom) or (plain_fraction(quotient.top) and tree.whole(quotient.bottom)):
        yield times(quotient.top, quotient.bottom)


@rule(tree.Quotient)
def wrong_fraction_flipped(quotient: tree.Quotient) -> Iterator[Node]:
    if plain_fraction(quotient.top) or plain_fraction(quotient.bottom):
        yield over(quotient.bottom, quotient.top)
        yield over(ONE, times(quotient.top, quotient.bottom))


@rule(tree.Quotient)
def terms_cancelled(quotient: tree.Quotient) -> Iterator[Node]:
    terms = tree.terms(quotient.top)
    for index, term in enumerate(terms if len(terms) > 1 else ()):
        rest = plus(*terms[:index], *terms[index + 1 :])
        yield plus(over(term, quotient.bottom), rest)
        if size(term) == size(quotient.bottom):
            yield rest


@rule(tree.Quotient)
def divided_by_itself_gives_zero(quotient: tree.Quotient) -> Iterator[Node]:
    if size(quotient.bottom) in tree.factors(size(quotient.top)) or size(quotient.bottom) == size(quotient.top):
        yield ZERO


def _shared_factors(parts: tuple[Node, ...]) -> Iterator[Node]:
    wholes = [tree.whole(size(part)) or 1 for part in parts]
    return (tree.number(n) for n in range(2, min(math.gcd(*wholes), 50) + 1) if math.gcd(*wholes) % n == 0)


@rule(tree.Quotient)
def one_part_reduced(quotient: tree.Quotient) -> Iterator[Node]:
    for factor in _shared_factors(tree.children(quotient)) if not quotient.signed else ():
        if evaluate(quotient).denominator > 1:
            yield from (
                over(over(quotient.top, factor), quotient.bottom),
                over(quotient.top, over(quotient.bottom, factor)),
            )


@rule("denominator")
def bottom_changed_alone(start: Node) -> Iterator[Node]:
    if found := plain_fraction(start):
        yield from (fraction(found[0], found[1] * multiple) for multiple in range(2, 26))


@rule("denominator")
def same_added_to_top_and_bottom(start: Node) -> Iterator[Node]:
    if found := plain_fraction(start):
        yield from (fraction(found[0] + gain, found[1] + gain) for gain in range(1, 8 * _LARGEST_GAIN))


@rule(tree.Quotient)
def fraction_line_as_point(quotient: tree.Quotient) -> Iterator[Node]:
    if found := plain_fraction(quotient):
        top, bottom = map(str, found)
        yield from (fraction(int(top + bottom), 10**places) for places in (len(bottom), len(top + bottom)))


@rule(tree.Quotient)
def remainder_mishandled(quotient: tree.Quotient) -> Iterator[Node]:
    if not tree.letters(quotient) and (value := evaluate(quotient)).denominator > 1 and abs(value) > 1:
        yield tree.number(int(value))
        yield tree.number(rounded(value))
        if found := plain_fraction(quotient):
            remainder = str(found[0] % found[1])
            yield plus(tree.number(int(value)), fraction(int(remainder), 10 ** len(remainder)))


@rule(tree.Percent)
def percent_not_converted(percent: tree.Percent) -> Iterator[Node]:
    yield from (percent.operand, over(percent.operand, tree.number(10)), over(ONE, percent.operand))


@rule("percent")
def percent_sign_attached(start: Node) -> Iterator[Node]:
    if not tree.letters(start):
        yield from (tree.Percent(start), tree.Percent(times(start, tree.number(10))))
    if isinstance(start, tree.Number) and start.places > 2:
        yield tree.Percent(tree.number(start.value * 10**start.places))
    if found := plain_fraction(start):
        yield from (tree.Percent(tree.number(part)) for part in (*found, int("".join(map(str, found)))))


@rule("term")
def decimal_point_slipped(term: Node) -> Iterator[Node]:
    calculation = isinstance(size(term), tree.Product | tree.Quotient) and not tree.letters(term)
    if calculation and (tree.has_decimals(term) or evaluate(term).denominator in (2, 4, 5, 8, 10)):
        for shift in map(tree.number, (10, 100, 1000)):
            yield from (times(term, shift), over(term, shift))


@rule("fraction")
def wrong_place_value(start: Node) -> Iterator[Node]:
    if isinstance(start, tree.Number) and start.places:
        digits = int(start.value * 10**start.places)
        yield from (fraction(digits, 10 ** (start.places + step)) for step in (-1, 1))
        yield fraction(1, digits)


@rule(tree.Ratio)
def ratio_turned_round(ratio: tree.Ratio) -> Iterator[Node]:
    yield tree.Ratio(ratio.parts[::-1])


@rule(tree.Ratio)
def ratio_part_left_unscaled(ratio: tree.Ratio) -> Iterator[Node]:
    for factor in _shared_factors(ratio.parts):
        scaled = tree.Ratio(tuple(over(part, factor) for part in ratio.parts))
        yield from (tree.replace_at(scaled, (index,), part) for index, part in enumerate(ratio.parts))


@rule(tree.Ratio)
def ratio_added_not_scaled(ratio: tree.Ratio) -> Iterator[Node]:
    if least := min(tree.whole(part) or 0 for part in ratio.parts):
        for gain in sorted(range(max(1 - least, -50), _LARGEST_GAIN + 1), key=abs):
            yield tree.Ratio(tuple(plus(part, tree.number(gain)) for part in ratio.parts))
