"""Mistakes with letters."""

from collections.abc import Iterator

from tutoros_tui.maths.mistakes.parts import (
    ONE,
    alike,
    has_bracket,
    just_letters,
    minus,
    negatives,
    plus,
    signed_like,
    size,
    times,
    without_letters,
)
from tutoros_tui.maths.mistakes.rules import rule
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.values.arithmetic import evaluate

RANK = 70


@rule("pair")
def unlike_terms_joined(first: Node, second: Node) -> Iterator[Node]:
    if has_bracket(first) or has_bracket(second) or _same_kind(first, second):
        return
    total, one, other = plus(without_letters(first), without_letters(second)), just_letters(first), just_letters(second)
    if not evaluate(total):
        return
    yield times(total, one, other)
    if tree.letters(first) and tree.letters(second):
        yield from (times(total, kind) for kind in (one, other))


@rule(tree.Sum)
def every_term_joined(total: tree.Sum) -> Iterator[Node]:
    kinds = {tree.letters(term) for term in total.terms}
    if len(total.terms) > 2 and len(kinds) > 1 and not any(map(has_bracket, total.terms)):
        yield times(without_letters(total), *map(tree.Letter, sorted(tree.letters(total))))


def _same_kind(first: Node, second: Node) -> bool:
    return alike(first, second) and _powers(first) == _powers(second)


def _powers(term: Node) -> set[Node]:
    return {piece for piece in tree.pieces(term) if isinstance(piece, tree.Power) and tree.letters(piece)}


@rule("pair")
def letters_multiplied_when_adding(first: Node, second: Node) -> Iterator[Node]:
    if tree.letters(first) and alike(first, second):
        yield from (times(plus(first, second), just_letters(first)), times(first, second))


@rule("pair")
def minus_cut_off(first: Node, second: Node) -> Iterator[Node]:
    if isinstance(first, tree.Minus) and tree.letters(first) and alike(first, second) and not negatives(first.operand):
        yield minus(first, second)


@rule("pair")
def letter_taken_off_its_number(first: Node, second: Node) -> Iterator[Node]:
    if isinstance(second, tree.Minus) and second.operand in tree.factors(size(first))[1:]:
        yield without_letters(first)


@rule("pair")
def lone_letter_counts_for_nothing(first: Node, second: Node) -> Iterator[Node]:
    for lone, other in ((first, second), (second, first)):
        if isinstance(size(lone), tree.Letter) and alike(lone, other):
            yield other


@rule(tree.Product)
def letters_added_when_multiplying(product: tree.Product) -> Iterator[Node]:
    first, second, *rest = product.factors
    if not rest and tree.letters(first) and alike(first, second):
        yield from (plus(first, second), times(first, without_letters(second)))


@rule(tree.Product)
def coefficient_read_as_digit(product: tree.Product) -> Iterator[Node]:
    if None not in (digits := [tree.whole(factor) for factor in product.factors]):
        yield tree.number(int("".join(map(str, digits))[:50]))


@rule("pair")
def letter_dropped_when_collecting(first: Node, second: Node) -> Iterator[Node]:
    if tree.letters(first) and alike(first, second):
        yield without_letters(plus(first, second))


@rule("term")
def letter_dropped(term: Node) -> Iterator[Node]:
    if tree.letters(term) and not isinstance(term, tree.Sum):
        yield without_letters(term)
    if isinstance(body := size(term), tree.Quotient) and isinstance(size(body.top), tree.Letter):
        yield from (body.bottom, signed_like(term, body.bottom))


@rule("term")
def wrong_part_cancelled(term: Node) -> Iterator[Node]:
    if isinstance(body := size(term), tree.Quotient) and size(body.bottom) in tree.factors(size(body.top)):
        yield from (size(body.bottom), signed_like(term, body.bottom)) if tree.letters(body.top) else ()


@rule(tree.Quotient)
def cancelled_without_a_match(quotient: tree.Quotient) -> Iterator[Node]:
    if isinstance(size(quotient.top), tree.Letter) or size(quotient.bottom) == ONE:
        yield ONE
