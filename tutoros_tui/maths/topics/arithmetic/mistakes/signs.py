"""Mistakes with negative numbers. They apply to like terms too."""

from collections.abc import Iterator

from tutoros_tui.maths.mistakes.parts import (
    alike,
    coefficient,
    is_negative,
    magnitude,
    minus,
    negatives,
    plus,
    size,
)
from tutoros_tui.maths.mistakes.rules import rule
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.tree import Node

RANK = 80


def _signs(first: Node, second: Node) -> str:
    return "+-"[is_negative(first)] + "+-"[is_negative(second)] if alike(first, second) else ""


@rule("pair")
def negative_subtracted_as_positive(first: Node, second: Node) -> Iterator[Node]:
    if isinstance(second, tree.Minus) and is_negative(second.operand):
        yield minus(first, second)


@rule("pair")
def two_negatives_in_a_sum(first: Node, second: Node) -> Iterator[Node]:
    if _signs(first, second) == "--":
        yield tree.Negative(plus(first, second))


@rule("pair")
def subtraction_turned_round(first: Node, second: Node) -> Iterator[Node]:
    if _signs(first, second) == "+-" and isinstance(second, tree.Minus) and coefficient(plus(first, second)) < 0:
        yield tree.Negative(plus(first, second))


@rule("pair")
def wrong_sign_for_sum(first: Node, second: Node) -> Iterator[Node]:
    if _signs(first, second) in ("+-", "-+", "++"):
        yield tree.Negative(plus(first, second))


@rule("pair")
def signs_ignored(first: Node, second: Node) -> Iterator[Node]:
    if _signs(first, second) in ("+-", "-+"):
        yield plus(magnitude(first), magnitude(second))


@rule("pair")
def sizes_added_under_minus(first: Node, second: Node) -> Iterator[Node]:
    if _signs(first, second) in ("+-", "-+"):
        yield tree.Negative(plus(magnitude(first), magnitude(second)))


@rule("pair")
def negatives_pulled_apart(first: Node, second: Node) -> Iterator[Node]:
    if _signs(first, second) == "--":
        yield minus(first, second)
        yield minus(second, first)


@rule("term")
def two_negatives_stay_negative(term: Node) -> Iterator[Node]:
    if isinstance(size(term), tree.Product | tree.Quotient) and negatives(term) > 1 and not is_negative(term):
        yield tree.Negative(term)


@rule("term")
def product_loses_sign(term: Node) -> Iterator[Node]:
    body = size(term)
    if isinstance(body, tree.Product) and is_negative(term) and (body.signed or negatives(body)):
        yield tree.Negative(term)


@rule("term")
def quotient_loses_sign(term: Node) -> Iterator[Node]:
    if isinstance(size(term), tree.Quotient) and is_negative(term):
        yield tree.Negative(term)


@rule("term")
def opposite_of_negative(term: Node) -> Iterator[Node]:
    if isinstance(term, tree.Negative | tree.Minus) and isinstance(term.operand, tree.Negative):
        yield tree.Negative(term)
