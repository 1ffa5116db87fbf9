"""Less common mistakes with fractions and decimals. They are tried after those in forms.py."""

import math
from collections.abc import Iterator
from fractions import Fraction

from tutoros_tui.maths.mistakes.parts import fraction, over, plain_fraction, plus, size, times
from tutoros_tui.maths.mistakes.rules import rule
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.values.arithmetic import evaluate

RANK = 42
Parts = tuple[int, int]


def _mixed(term: Node) -> tuple[int, int, int] | None:
    """The whole number, top and bottom of a mixed number or a fraction, without its sign."""
    if isinstance(body := size(term), tree.Mixed):
        return body.whole, body.top, body.bottom
    return (0, *found) if (found := plain_fraction(body)) else None


def _improper(node: Node) -> Parts | None:
    return (found[0] * found[2] + found[1], found[2]) if node is size(node) and (found := _mixed(node)) else None


def _two_fractions(*nodes: Node) -> Iterator[tuple[Parts, Parts]]:
    match [plain_fraction(node) or _improper(node) for node in nodes]:
        case [tuple() as one, tuple() as other]:
            yield one, other


@rule("pair")
def whole_not_broken_up(first: Node, second: Node) -> Iterator[Node]:
    if isinstance(second, tree.Minus) and (other := _mixed(second)) and not isinstance(first, tree.Negative):
        taken = fraction(*other[1:])
        if tree.whole(first):
            yield plus(first, tree.number(-other[0]), taken)
        if isinstance(first, tree.Mixed) and evaluate(taken) * first.bottom > first.top:
            yield plus(first, second, tree.number(1))


@rule("pair")
def exchanged_as_ten_parts(first: Node, second: Node) -> Iterator[Node]:
    if isinstance(first, tree.Mixed) and isinstance(second, tree.Minus) and (other := _mixed(second)):
        common = math.lcm(first.bottom, other[2])
        if first.top * other[2] < other[1] * first.bottom:
            yield plus(first, second, fraction(10 - common, common))


@rule("pair")
def mixed_parts_worked_across(first: Node, second: Node) -> Iterator[Node]:
    one, other, sign = _mixed(first), _mixed(second), tree.unsigned(second)[0]
    if one and other and one[0] + other[0] and first is size(first):
        wholes, top = tree.number(one[0] + sign * other[0]), abs(one[1] + sign * other[1])
        bottoms = (abs(one[2] + sign * other[2]), math.lcm(one[2], other[2]), one[2] * other[2], max(one[2], other[2]))
        yield from (plus(wholes, fraction(top, bottom)) for bottom in bottoms if bottom)


@rule("pair")
def wholes_left_behind(first: Node, second: Node) -> Iterator[Node]:
    if (one := _mixed(first)) and (other := _mixed(second)) and one[0] + other[0] and first is size(first):
        yield plus(fraction(*one[1:]), fraction(tree.unsigned(second)[0] * other[1], other[2]))


@rule("pair")
def whole_worked_on_both_parts(first: Node, second: Node) -> Iterator[Node]:
    if (whole := tree.whole(first)) and (found := plain_fraction(second)):
        sign = 1 if found[0] > 0 else -1
        yield from (
            fraction(whole + found[0], bottom) for bottom in (whole + sign * found[1], found[1] + sign) if bottom
        )


@rule("pair")
def top_scaled_by_the_wrong_amount(first: Node, second: Node) -> Iterator[Node]:
    for (top, bottom), (other_top, other_bottom) in _two_fractions(first, second):
        if bottom != other_bottom:
            common, sign = math.lcm(bottom, other_bottom), 1 if other_top > 0 else -1
            yield fraction(top * bottom + other_top * other_bottom, bottom * other_bottom)
            yield fraction(top + common - bottom + other_top + sign * (common - other_bottom), common)


@rule("pair")
def tops_and_bottoms_each_another_way(first: Node, second: Node) -> Iterator[Node]:
    for (top, bottom), (other_top, other_bottom) in _two_fractions(first, second):
        yield fraction(top + other_top, bottom * other_bottom)
        yield fraction(top + other_top, min(bottom, other_bottom))
        if top == other_top:
            yield fraction(top, bottom + other_bottom)


@rule(tree.Product)
def one_line_of_a_product_summed(product: tree.Product) -> Iterator[Node]:
    for (top, bottom), (other_top, other_bottom) in _two_fractions(*product.factors):
        yield fraction(top * other_top, bottom + other_bottom)
        yield fraction(top + other_top, bottom * other_bottom)
        yield fraction(top + other_top, bottom + other_bottom)


@rule(tree.Product)
def only_the_fraction_part_multiplied(product: tree.Product) -> Iterator[Node]:
    for whole, part in (product.factors, product.factors[::-1]) if len(product.factors) == 2 else ():
        if tree.whole(whole) and isinstance(part, tree.Mixed):
            yield plus(tree.number(part.whole), times(whole, fraction(part.top, part.bottom)))


@rule(tree.Quotient)
def common_bottom_kept_in_division(quotient: tree.Quotient) -> Iterator[Node]:
    for (_, bottom), (_, other_bottom) in _two_fractions(quotient.top, quotient.bottom):
        yield over(quotient, tree.number(math.lcm(bottom, other_bottom)))


@rule(tree.Quotient)
def divided_across_and_remainder_lost(quotient: tree.Quotient) -> Iterator[Node]:
    for one, other in _two_fractions(quotient.top, quotient.bottom):
        top, bottom = (max(pair) // min(pair) for pair in zip(map(abs, one), map(abs, other), strict=True))
        yield fraction(top, bottom)


@rule(tree.Quotient)
def mixed_parts_divided_apart(quotient: tree.Quotient) -> Iterator[Node]:
    match quotient.top, quotient.bottom:
        case tree.Mixed() as one, tree.Mixed() as other if other.whole and other.top:
            yield plus(fraction(one.whole, other.whole), fraction(one.top * other.bottom, one.bottom * other.top))
        case tree.Mixed() as one, tree.Number() as whole:
            yield plus(over(tree.number(one.whole), whole), fraction(one.top, one.bottom))
        case (one, tree.Mixed() as other) if other.top:
            yield times(one, plus(tree.number(other.whole), fraction(other.bottom, other.top)))


@rule(tree.Quotient)
def parts_reduced_unequally(quotient: tree.Quotient) -> Iterator[Node]:
    if (found := plain_fraction(quotient)) and 1 < found[0] < found[1] and math.gcd(*found) > 1:
        top, bottom = found
        yield fraction(1, bottom)
        yield from (
            fraction(top // 2, rest)
            for rest in (bottom // 3, bottom // 4)
            if rest and not top % 2 and not bottom % rest
        )


@rule(tree.Quotient)
def same_digit_struck_out(quotient: tree.Quotient) -> Iterator[Node]:
    if (found := plain_fraction(quotient)) and min(found) > 10:
        top, bottom = map(str, found)
        for digit in sorted(set(top) & set(bottom)):
            yield fraction(int(top.replace(digit, "", 1)), int(bottom.replace(digit, "", 1)))


@rule("decimal")
def top_written_after_the_point(start: Node) -> Iterator[Node]:
    if found := _mixed(start):
        whole, top, bottom = found
        yield from (tree.number(Fraction(f"{whole}.{digits}")) for digits in (top, bottom, f"{top}{bottom}"))
