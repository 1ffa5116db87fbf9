"""Mistakes with the order of operations, and with powers."""

from collections.abc import Iterator

from tutoros_tui.maths import tree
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
from tutoros_tui.maths.tree import Node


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


@rule(tree.Product)
def powers_multiplied(product: tree.Product) -> Iterator[Node]:
    match product.factors:
        case (tree.Power(base, first), tree.Power(other, second)) if base == other:
            yield tree.Power(base, times(first, second))


@rule(tree.Root)
def root_as_half(root: tree.Root) -> Iterator[Node]:
    yield over(root.operand, tree.number(2))
