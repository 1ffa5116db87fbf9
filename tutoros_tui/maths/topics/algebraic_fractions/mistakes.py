"""Mistakes with fractions that have letters in them."""

from collections.abc import Iterator

from tutoros_tui.maths.lines.locate import probe
from tutoros_tui.maths.mistakes.parts import ONE, minus, over, plus, signed_like, size, times
from tutoros_tui.maths.mistakes.rules import rule
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.tree import Node

RANK = 60


def _fractions(*parts: Node) -> Iterator[tuple[Node, Node, Node, Node]]:
    match [size(part) for part in parts]:
        case [tree.Quotient(a, b), tree.Quotient(c, d)] if tree.letters(plus(*parts)):
            yield signed_like(parts[0], a), b, signed_like(parts[1], c), d


@rule(tree.Quotient)
def terms_cancelled_as_factors(quotient: tree.Quotient) -> Iterator[Node]:
    top, bottom = tree.terms(quotient.top), tree.terms(quotient.bottom)
    if len(top) > 1 and tree.letters(quotient.bottom):
        kept = [
            [term for term in one if probe(term) not in map(probe, other)]
            for one, other in ((top, bottom), (bottom, top))
        ]
        yield over(*(plus(*terms) if terms else ONE for terms in kept))
        yield from [plus(*map(over, top, bottom))] if len(top) == len(bottom) else []
        yield from (plus(*top[:n], over(top[n], quotient.bottom), *top[n + 1 :]) for n in range(len(top)))


@rule("pair")
def algebraic_bottoms_added(first: Node, second: Node) -> Iterator[Node]:
    for a, b, c, d in _fractions(first, second):
        yield from (over(plus(a, c), bottom) for bottom in (plus(b, d), plus(b, signed_like(second, d))))


@rule("pair")
def algebraic_tops_not_scaled(first: Node, second: Node) -> Iterator[Node]:
    for a, b, c, d in _fractions(first, second):
        yield from (over(top, times(b, d)) for top in (plus(a, c), plus(times(a, b), times(c, d))))


@rule("pair")
def minus_misses_part_of_a_top(first: Node, second: Node) -> Iterator[Node]:
    for a, b, c, d in _fractions(first, second) if isinstance(second, tree.Minus) else ():
        if len(terms := tree.terms(size(c))) == 2:
            yield plus(over(a, b), over(minus(terms[1], terms[0]), d))
        elif len(terms := tree.terms(b)) == 2:
            yield over(plus(times(a, d), times(c, minus(terms[0], terms[1]))), times(b, d))


@rule(tree.Quotient)
def algebraic_divisor_not_turned(quotient: tree.Quotient) -> Iterator[Node]:
    for a, b, c, d in _fractions(quotient.top, quotient.bottom):
        yield from (over(times(a, c), times(b, d)), over(times(b, c), times(a, d)))
