"""Slips in any calculation. They are tried only on a wrong answer that nothing more specific explains."""

from collections.abc import Callable, Iterator
from fractions import Fraction

from tutoros_tui.maths.mistakes.rules import rule
from tutoros_tui.maths.questions.near_misses import AnyAnswer
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.topics.linear.missing import MissingNumber

RANK = 99
_MOST_PIECES = 16
_ONE = tree.number(1)


def _at_one_step(answer: AnyAnswer, spoil: Callable[[Node], Iterator[Node]]) -> Iterator[Node]:
    """A long calculation has so many ways to go wrong that a match would say little."""
    if len(tree.pieces(answer.calculation)) <= _MOST_PIECES:
        for path, piece in tree.walk(answer.calculation):
            yield from (tree.replace_at(answer.calculation, path, new) for new in spoil(piece))


def _split(piece: Node) -> Iterator[tuple[Node, Node]]:
    """Each later part of a sum or a product, with the rest."""
    parts = tree.children(piece) if isinstance(piece, tree.Sum | tree.Product) else ()
    for place in range(1, len(parts)):
        others = (*parts[:place], *parts[place + 1 :])
        yield tree.with_children(piece, others) if len(others) > 1 else others[0], parts[place]


@rule(AnyAnswer)
def answer_with_the_wrong_sign(answer: AnyAnswer) -> Iterator[Node]:
    yield tree.Negative(answer.calculation)


@rule(AnyAnswer)
def answer_out_by_a_power_of_ten(answer: AnyAnswer) -> Iterator[Node]:
    for power in (1, -1, 2, -2, 3, -3):
        yield tree.Product((answer.calculation, tree.number(Fraction(10) ** power)))


@rule(AnyAnswer)
def division_turned_round_on_the_way(answer: AnyAnswer) -> Iterator[Node]:
    def turned(piece: Node) -> Iterator[Node]:
        if isinstance(piece, tree.Quotient):
            yield tree.Quotient(piece.bottom, piece.top)

    return _at_one_step(answer, turned)


@rule(AnyAnswer)
def opposite_operation_on_the_way(answer: AnyAnswer) -> Iterator[Node]:
    def opposite(piece: Node) -> Iterator[Node]:
        if isinstance(piece, tree.Quotient):
            yield tree.Product((piece.top, piece.bottom))
        for rest, part in _split(piece):
            if isinstance(piece, tree.Sum):
                yield tree.Sum((rest, tree.Minus(part)))
            else:
                yield from (tree.Quotient(rest, part), tree.Quotient(part, rest))

    return _at_one_step(answer, opposite)


@rule(AnyAnswer)
def added_in_place_of_scaling(answer: AnyAnswer) -> Iterator[Node]:
    def additive(piece: Node) -> Iterator[Node]:
        if isinstance(piece, tree.Quotient) and piece.bottom != _ONE:
            yield tree.Sum((piece.top, tree.Minus(piece.bottom)))
        yield from (tree.Sum(pair) for pair in _split(piece) if isinstance(piece, tree.Product))

    return _at_one_step(answer, additive)


@rule(AnyAnswer)
def step_left_out_on_the_way(answer: AnyAnswer) -> Iterator[Node]:
    def without(piece: Node) -> Iterator[Node]:
        if piece is not answer.calculation or len(tree.pieces(piece)) > 3:
            yield from tree.children(piece)[:1] if isinstance(piece, tree.Quotient | tree.Power) else ()
            yield from (rest for rest, _ in _split(piece))

    return _at_one_step(answer, without)


@rule(MissingNumber)
def gap_filled_by_another_operation(question: MissingNumber) -> Iterator[str]:
    numbers = [piece.value for piece in tree.pieces(question.equation) if isinstance(piece, tree.Number)]
    if len(numbers) == 2 and all(numbers):
        low, high = sorted(numbers)
        yield from map(str, (high + low, high - low, high * low, high / low))
