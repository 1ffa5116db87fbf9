"""Mistakes with the order of operations, and with powers."""

from collections.abc import Iterator
from typing import NamedTuple

from tutoros_tui.maths.mistakes.parts import (
    ZERO,
    minus,
    negatives,
    over,
    plus,
    signed_like,
    size,
    times,
)
from tutoros_tui.maths.mistakes.rules import rule
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.tree import Node

RANK = 60


@rule("pair")
def left_to_right(first: Node, second: Node) -> Iterator[Node]:
    body = size(second)
    if isinstance(body, tree.Product | tree.Quotient) and body.signed and first.span <= second.span:
        near, *rest = tree.children(body)
        yield tree.with_children(body, (plus(first, signed_like(second, near)), *rest))


@rule("pair")
def sum_before_product(first: Node, second: Node) -> Iterator[Node]:
    body = size(first)
    if isinstance(body, tree.Product | tree.Quotient) and body.signed:
        *rest, near = tree.children(body)
        yield signed_like(first, tree.with_children(body, (*rest, plus(near, second))))


@rule(tree.Product)
def multiply_before_divide(product: tree.Product) -> Iterator[Node]:
    first, *rest = product.factors
    if isinstance(first, tree.Quotient) and product.signed:
        yield over(first.top, times(first.bottom, *rest))


@rule("pair")
def add_before_subtract(first: Node, second: Node) -> Iterator[Node]:
    if isinstance(first, tree.Minus) and not tree.letters(plus(first, second)) and not negatives(first.operand):
        yield minus(first, second)


@rule(tree.Product)
def multiply_before_power(product: tree.Product) -> Iterator[Node]:
    *rest, last = product.factors
    if isinstance(last, tree.Power):
        yield tree.Power(times(*rest, last.base), last.exponent)


@rule("term")
def minus_pulled_into_power(term: Node) -> Iterator[Node]:
    if isinstance(term, tree.Negative) and isinstance(power := term.operand, tree.Power) and not tree.letters(term):
        yield tree.Power(tree.Negative(power.base), power.exponent)


@rule(tree.Power)
def minus_left_out_of_power(power: tree.Power) -> Iterator[Node]:
    if isinstance(power.base, tree.Negative):
        yield tree.Negative(power)


@rule(tree.Power)
def zero_power_as_zero(power: tree.Power) -> Iterator[Node]:
    if power.exponent == ZERO:
        yield from (ZERO, power.base)


@rule(tree.Power)
def negative_power_as_negative(power: tree.Power) -> Iterator[Node]:
    if isinstance(power.exponent, tree.Negative):
        yield tree.Negative(tree.Power(power.base, power.exponent.operand))


@rule(tree.Power)
def power_as_product(power: tree.Power) -> Iterator[Node]:
    yield times(power.base, power.exponent)
    first, *rest = tree.factors(power.base)
    if rest and isinstance(first, tree.Number):
        yield times(first, power.exponent, tree.Power(times(*rest), power.exponent))


@rule(tree.Power)
def power_turned_round(power: tree.Power) -> Iterator[Node]:
    if tree.whole(power.base) and tree.whole(power.exponent):
        yield tree.Power(power.exponent, power.base)


@rule(tree.Power)
def power_of_each_term(power: tree.Power) -> Iterator[Node]:
    if isinstance(power.base, tree.Sum):
        raised = [(term, tree.Power(size(term), power.exponent)) for term in power.base.terms]
        yield plus(*(new for _, new in raised))
        yield plus(*(signed_like(term, new) for term, new in raised))


@rule(tree.Power)
def power_misses_a_part(power: tree.Power) -> Iterator[Node]:
    if isinstance(power.base, tree.Product | tree.Quotient):
        for index, part in enumerate(tree.children(power.base)):
            yield tree.replace_at(power.base, (index,), tree.Power(part, power.exponent))


class _Raised(NamedTuple):
    """A term such as 3a², taken apart."""

    front: Node
    base: Node
    exponent: Node

    def to_the(self, exponent: Node) -> Node:
        return tree.Power(self.base, exponent)


def _of_one_base(node: Node) -> Iterator[tuple[_Raised, _Raised]]:
    """The two parts of a product or a quotient, if they hold powers of the same base."""
    parts = (tree.factors(part) for part in tree.children(node))
    match [(times(*front), last) for *front, last in parts]:
        case [(front, tree.Power(base, first)), (other_front, tree.Power(other, second))] if base == other:
            yield _Raised(front, base, first), _Raised(other_front, base, second)


@rule(tree.Product)
def powers_multiplied(product: tree.Product) -> Iterator[Node]:
    for one, other in _of_one_base(product):
        yield times(one.front, other.front, one.to_the(times(one.exponent, other.exponent)))


@rule(tree.Quotient)
def powers_divided(quotient: tree.Quotient) -> Iterator[Node]:
    for one, other in _of_one_base(quotient):
        yield times(over(one.front, other.front), one.to_the(over(one.exponent, other.exponent)))


@rule(tree.Product)
def bases_multiplied(product: tree.Product) -> Iterator[Node]:
    for one, other in _of_one_base(product):
        if not tree.letters(product):
            yield tree.Power(times(one.base, other.base), plus(one.exponent, other.exponent))


@rule(tree.Product)
def coefficients_added_with_powers(product: tree.Product) -> Iterator[Node]:
    for one, other in _of_one_base(product):
        yield times(plus(one.front, other.front), one.to_the(plus(one.exponent, other.exponent)))


@rule(tree.Power)
def power_of_a_power_added(power: tree.Power) -> Iterator[Node]:
    if isinstance(inner := power.base, tree.Power):
        yield from (tree.Power(inner.base, way(inner.exponent, power.exponent)) for way in (plus, tree.Power))


@rule("square_root")
def root_as_half(root: tree.Applied) -> Iterator[Node]:
    yield over(root.operand, tree.number(2))
