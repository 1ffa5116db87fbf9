"""One operation in place of another, and things lost or gained in copying."""

from collections.abc import Iterator

from tutoros_tui.maths.mistakes.parts import (
    ZERO,
    alike,
    coefficient,
    has_bracket,
    is_negative,
    just_letters,
    minus,
    over,
    plus,
    signed_like,
    size,
    times,
    without_letters,
)
from tutoros_tui.maths.mistakes.rules import rule
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.tree import Node

RANK = 90


@rule("pair")
def subtracted_for_added(first: Node, second: Node) -> Iterator[Node]:
    if alike(first, second) and not is_negative(first) and not is_negative(second):
        yield from (minus(first, second), minus(second, first))


@rule("pair")
def multiplied_for_added(first: Node, second: Node) -> Iterator[Node]:
    if not tree.letters(second) or not tree.letters(first):
        yield times(first, second)
    elif alike(first, second):
        yield times(first, without_letters(second))


@rule("term")
def added_for_multiplied(term: Node) -> Iterator[Node]:
    if isinstance(body := size(term), tree.Product) and len(body.factors) == 2 and not has_bracket(body):
        yield plus(signed_like(term, body.factors[0]), body.factors[1])


@rule(tree.Product)
def divided_for_multiplied(product: tree.Product) -> Iterator[Node]:
    *rest, last = product.factors
    if product.signed:
        yield over(times(*rest), last)


@rule(tree.Quotient)
def multiplied_for_divided(quotient: tree.Quotient) -> Iterator[Node]:
    yield times(quotient.top, quotient.bottom)


@rule(tree.Quotient)
def division_turned_round(quotient: tree.Quotient) -> Iterator[Node]:
    yield over(quotient.bottom, quotient.top)


@rule("term")
def subtracted_for_divided(term: Node) -> Iterator[Node]:
    if isinstance(body := size(term), tree.Quotient) and not tree.letters(body):
        top = signed_like(term, body.top)
        # A result of 1 has many likelier causes.
        yield from (new for new in (minus(top, body.bottom), plus(top, body.bottom)) if abs(coefficient(new)) != 1)


@rule("term")
def sign_dropped(term: Node) -> Iterator[Node]:
    if tree.unsigned(term)[0] < 0:
        yield tree.Negative(term)


@rule("term")
def sign_gained(term: Node) -> Iterator[Node]:
    if tree.unsigned(term)[0] > 0:
        yield tree.Negative(term)


@rule(tree.Quotient)
def divisor_dropped(quotient: tree.Quotient) -> Iterator[Node]:
    yield quotient.top


@rule(tree.Product)
def factor_dropped(product: tree.Product) -> Iterator[Node]:
    for index, factor in enumerate(product.factors):
        if not tree.letters(factor):
            yield times(*product.factors[:index], *product.factors[index + 1 :])


@rule("term")
def numbers_dropped_from_letter(term: Node) -> Iterator[Node]:
    if tree.letters(term) and not has_bracket(term):
        yield just_letters(term)


@rule("term")
def term_dropped(term: Node) -> Iterator[Node]:
    if not isinstance(term, tree.Sum) and term != ZERO:
        yield ZERO
