"""Short names for taking trees apart and putting them together, so that a rule reads like the mistake it is."""

from fractions import Fraction

from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.values.arithmetic import evaluate

ZERO, ONE = tree.number(0), tree.number(1)


def plus(*terms: Node) -> Node:
    return tree.Sum(terms) if terms else ZERO


def minus(first: Node, second: Node) -> Node:
    return tree.Sum((first, tree.Minus(second)))


def times(*factors: Node) -> Node:
    return tree.Product(factors, True) if len(factors) > 1 else tree.multiply(factors)


def over(top: Node, bottom: Node) -> Node:
    return tree.Quotient(top, bottom)


def size(term: Node) -> Node:
    return tree.unsigned(term)[1]


def is_negative(term: Node) -> bool:
    """By the signs that are written, those of its factors included."""
    return negatives(term) % 2 == 1


@tree.remembered
def negatives(term: Node) -> int:
    if isinstance(term, tree.Negative | tree.Minus):
        return 1 + negatives(term.operand)
    return sum(map(negatives, tree.children(term))) if isinstance(term, tree.Product | tree.Quotient) else 0


def magnitude(term: Node) -> Node:
    return tree.Negative(term) if is_negative(term) else term


def signed_like(term: Node, new: Node) -> Node:
    return new if tree.unsigned(term)[0] > 0 else tree.Negative(new)


def alike(first: Node, second: Node) -> bool:
    return _kind(first) == _kind(second) is not None


@tree.remembered
def _kind(term: Node) -> frozenset[str] | None:
    return None if has_bracket(term) else tree.letters(term)


@tree.remembered
def has_bracket(term: Node) -> bool:
    return tree.Sum in map(type, tree.pieces(term))


def without_letters(node: Node) -> Node:
    """The number in front: what is left when every letter is taken for 1."""
    return _letters_as_one(node) if tree.letters(node) else node


@tree.remembered
def _letters_as_one(node: Node) -> Node:
    if isinstance(node, tree.Letter):
        return ONE
    return tree.with_children(node, tuple(map(without_letters, tree.children(node))))


def just_letters(term: Node) -> Node:
    return over(term, without_letters(term))


@tree.remembered
def coefficient(term: Node) -> Fraction:
    return evaluate(without_letters(term))


@tree.remembered
def plain_fraction(term: Node) -> tuple[int, int] | None:
    """The top, with the term's sign, and the bottom of a fraction of whole numbers."""
    sign, body = tree.unsigned(term)
    if (
        isinstance(body, tree.Quotient)
        and not body.signed
        and (top := tree.whole(body.top))
        and (bottom := tree.whole(body.bottom))
    ):
        return sign * top, bottom
    return None


def fraction(top: int, bottom: int) -> Node:
    return over(tree.number(top), tree.number(bottom))


@tree.remembered
def multiplied_bracket(term: Node) -> tuple[Node, tree.Sum] | None:
    """What stands outside a bracket, sign included, and the bracket."""
    factors = tree.factors(size(term))
    inside = [factor for factor in factors if isinstance(factor, tree.Sum)]
    if len(inside) != 1 or len(factors) < 2:
        return None
    return signed_like(term, times(*(factor for factor in factors if factor is not inside[0]))), inside[0]
