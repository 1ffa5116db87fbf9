"""Mistakes with roots."""

import math
from collections.abc import Iterator

from tutoros_tui.maths.lines.simplest import ONE, Style
from tutoros_tui.maths.mistakes.parts import over, plus, signed_like, size, times
from tutoros_tui.maths.mistakes.rules import rule
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.topics.surds.methods import split

RANK = 30
_LARGEST_TRIED = 40


def _root(inside: Node) -> Node:
    return tree.Applied(inside, "square_root")


def _is_square(whole: int) -> bool:
    return math.isqrt(whole) ** 2 == whole


def _square_factors(root: tree.Applied) -> Iterator[tuple[Node, Node, Node]]:
    """Each square that goes into what is under the root, with its own root and what is left."""
    if (whole := tree.whole(first := tree.factors(root.operand)[0])) and not _is_square(whole):
        rest = over(root.operand, first) if tree.letters(root) else times(*tree.factors(root.operand)[1:])
        for side in (n for n in range(2, _LARGEST_TRIED) if whole % (n * n) == 0):
            yield tree.number(side * side), tree.number(side), times(tree.number(whole // side**2), rest)


@rule("square_root")
def square_factor_not_rooted(root: tree.Applied) -> Iterator[Node]:
    yield from (times(square, _root(rest)) for square, _, rest in _square_factors(root))


@rule("square_root")
def surd_parts_swapped(root: tree.Applied) -> Iterator[Node]:
    for _, side, rest in _square_factors(root):
        yield from (times(rest, _root(side)), times(side, rest)) if not tree.letters(root) else ()


@rule("square_root")
def any_factor_brought_out(root: tree.Applied) -> Iterator[Node]:
    whole = tree.whole(root.operand) or 0
    for factor in (n for n in range(2, min(whole, _LARGEST_TRIED)) if whole % n == 0):
        yield from (
            [times(tree.number(factor), _root(tree.number(whole // factor)))] if not _is_square(whole // factor) else []
        )


@rule("square_root")
def root_of_each_term(root: tree.Applied) -> Iterator[Node]:
    if isinstance(root.operand, tree.Sum):
        yield plus(*(signed_like(term, _root(size(term))) for term in root.operand.terms))


@rule("square_root")
def root_of_an_index(root: tree.Applied) -> Iterator[Node]:
    *front, last = tree.factors(root.operand)
    if isinstance(last, tree.Power) and tree.letters(last) and tree.whole(last.exponent):
        index = Style(surds=True).written(_root(last.exponent))
        yield from [times(_root(times(*front)), tree.Power(last.base, index))] if tree.whole(index) else []


@rule("square_root")
def root_misses_a_part(root: tree.Applied) -> Iterator[Node]:
    if isinstance(root.operand, tree.Product | tree.Quotient):
        for place, part in enumerate(tree.children(root.operand)):
            yield tree.replace_at(root.operand, (place,), _root(part))


@rule("cube_root")
def cube_root_as_third(root: tree.Applied) -> Iterator[Node]:
    yield over(root.operand, tree.number(3))


@rule("cube_root")
def cube_root_as_square_root(root: tree.Applied) -> Iterator[Node]:
    sign, body = tree.unsigned(root.operand)
    yield _root(body) if sign > 0 else tree.Negative(_root(body))


@rule("pair")
def added_under_the_root(first: Node, second: Node) -> Iterator[Node]:
    if (one := split(first)) and (other := split(second)):
        inside = plus(one[1].operand, signed_like(second, other[1].operand))
        yield from (times(front, _root(inside)) for front in (plus(one[0], other[0]), ONE))
        yield times(plus(one[0], other[0]), _root(plus(one[1].operand, other[1].operand)))


@rule("pair")
def number_joined_to_a_surd(first: Node, second: Node) -> Iterator[Node]:
    if isinstance(size(first), tree.Number) and (other := split(second)):
        yield times(plus(first, other[0]), other[1])


@rule(tree.Product)
def root_times_itself(product: tree.Product) -> Iterator[Node]:
    match [split(factor) for factor in product.factors]:
        case [(front, root), (other_front, other)] if root == other:
            yield from (times(front, other_front, new) for new in (times(root.operand, root.operand), plus(root, root)))


@rule(tree.Product)
def roots_added_when_multiplying(product: tree.Product) -> Iterator[Node]:
    match [split(factor) for factor in product.factors]:
        case [(front, root), (other_front, other)]:
            yield times(front, other_front, _root(plus(root.operand, other.operand)))
            yield times(plus(front, other_front), root, other)


@rule(tree.Product)
def root_sign_lost(product: tree.Product) -> Iterator[Node]:
    match [split(factor) for factor in product.factors]:
        case [(front, root), (other_front, other)]:
            yield times(front, other_front, root.operand, other.operand)


@rule(tree.Quotient)
def only_the_bottom_rationalised(quotient: tree.Quotient) -> Iterator[Node]:
    if parts := split(quotient.bottom):
        yield from (over(quotient, parts[1]), times(quotient, parts[1]))


@rule(tree.Quotient)
def cancelled_into_a_root(quotient: tree.Quotient) -> Iterator[Node]:
    if (parts := split(quotient.top)) and tree.whole(quotient.bottom):
        yield times(parts[0], _root(over(parts[1].operand, quotient.bottom)))
