"""Mistakes in opening a bracket, and in making one."""

import math
from collections.abc import Iterator

from tutoros_tui.maths.mistakes.parts import (
    alike,
    coefficient,
    has_bracket,
    is_negative,
    just_letters,
    minus,
    multiplied_bracket,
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

RANK = 30


@rule("bracket")
def one_term_multiplied(term: Node) -> Iterator[Node]:
    if found := multiplied_bracket(term):
        outside, bracket = found
        first, *rest = bracket.terms
        yield plus(times(outside, first), *rest)
        yield plus(times(outside, first), signed_like(outside, plus(*rest)))
        yield plus(signed_like(outside, first), times(outside, plus(*rest)))


@rule("bracket")
def minus_reaches_one_term(term: Node) -> Iterator[Node]:
    body = size(term)
    bracket = body.top if isinstance(body, tree.Quotient) else body
    if isinstance(bracket, tree.Sum) and tree.unsigned(term)[0] < 0:
        opened = plus(tree.Negative(bracket.terms[0]), *bracket.terms[1:])
        yield over(opened, body.bottom) if isinstance(body, tree.Quotient) else opened


def _sign_not_carried(term: Node, negative_inside: bool) -> Iterator[Node]:
    if (found := multiplied_bracket(term)) and is_negative(found[0]):
        outside, (first, *rest) = found[0], found[1].terms
        if is_negative(rest[-1]) == negative_inside:
            yield times(outside, minus(first, plus(*rest)))


@rule("bracket")
def negative_times_negative_in_bracket(term: Node) -> Iterator[Node]:
    return _sign_not_carried(term, negative_inside=True)


@rule("bracket")
def multiplier_sign_reaches_one_term(term: Node) -> Iterator[Node]:
    return _sign_not_carried(term, negative_inside=False)


@rule("bracket")
def sign_inside_bracket_lost(term: Node) -> Iterator[Node]:
    if (found := multiplied_bracket(term)) and is_negative(found[1].terms[-1]):
        *rest, last = found[1].terms
        yield times(found[0], minus(plus(*rest), last))


@rule("pair")
def multiplier_runs_past(first: Node, second: Node) -> Iterator[Node]:
    if (found := multiplied_bracket(first)) and not has_bracket(second):
        yield plus(first, times(found[0], second))


@rule("pair")
def sum_before_multiplier(first: Node, second: Node) -> Iterator[Node]:
    if (found := multiplied_bracket(second)) and not tree.letters(first):
        yield times(plus(first, found[0]), found[1])


@rule("bracket")
def multiplier_added(term: Node) -> Iterator[Node]:
    if (found := multiplied_bracket(term)) and tree.letters(found[1]):
        outside, (first, *rest) = found[0], found[1].terms
        yield plus(times(outside, first), outside, *rest)
        yield plus(outside, first, *rest)


@rule("bracket")
def letter_times_itself_doubled(term: Node) -> Iterator[Node]:
    if (found := multiplied_bracket(term)) and tree.letters(outside := found[0]):
        for square in (times(outside, inside) for inside in found[1].terms if alike(outside, inside)):
            yield plus(minus(term, square), times(tree.number(2), without_letters(square), just_letters(outside)))


@rule(tree.Product)
def firsts_and_lasts_only(product: tree.Product) -> Iterator[Node]:
    match product.factors:
        case (tree.Sum((first, last)), tree.Sum((other_first, other_last))):
            yield plus(times(first, other_first), times(last, other_last))


@rule(tree.Product)
def sign_of_last_product(product: tree.Product) -> Iterator[Node]:
    match product.factors:
        case (tree.Sum((_, last)), tree.Sum((_, other_last))) if is_negative(last) or is_negative(other_last):
            yield minus(product, times(tree.number(2), last, other_last))


def _taken_out(total: Node) -> Iterator[tuple[Node, Node, Node]]:
    """Each whole number that goes into both terms of a sum, then those terms."""
    if len(terms := tree.terms(total)) == 2 and not any(map(has_bracket, terms)):
        shared = math.gcd(*(coefficient(term).numerator for term in terms))
        yield from ((tree.number(n), terms[0], terms[1]) for n in range(min(shared, 50), 1, -1) if shared % n == 0)


@rule("factored")
def factor_from_one_term(total: Node) -> Iterator[Node]:
    for factor, first, second in _taken_out(total):
        yield tree.Product((factor, plus(over(first, factor), second)))
        yield tree.Product((factor, plus(first, over(second, factor))))


@rule("factored")
def factor_subtracted(total: Node) -> Iterator[Node]:
    for factor, first, second in _taken_out(total):
        yield tree.Product((factor, plus(over(first, factor), minus(second, signed_like(second, factor)))))
