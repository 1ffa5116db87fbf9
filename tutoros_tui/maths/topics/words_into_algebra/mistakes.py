"""Mistakes in turning words into algebra."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from tutoros_tui.maths.mistakes.rules import rule
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.topics.linear.missing import only_solution
from tutoros_tui.maths.topics.words_into_algebra.phrases import InWords, Solving
from tutoros_tui.maths.verdict import Refusal


def _misread(question: InWords, rewrite: Callable[[Node], Node | None]) -> Iterator[str]:
    """The wrong line, and the number that it leads to."""
    for path, piece in tree.walk(question.maths):
        if tree.letters(piece) and (new := rewrite(piece)):
            yield show(line := tree.replace_at(question.maths, path, new))
            with suppress(Refusal):
                yield from [str(only_solution(line))] if isinstance(question, Solving) else []


@rule(InWords)
def words_copied_in_reading_order(question: InWords) -> Iterator[str]:
    def turned(piece: Node) -> Node | None:
        match piece:
            case tree.Sum((first, tree.Minus(second))):
                return tree.Sum((second, tree.Minus(first)))
            case tree.Quotient(top, bottom):
                return tree.Quotient(bottom, top)
        return None

    return _misread(question, turned)


@rule(InWords)
def grouping_in_the_words_missed(question: InWords) -> Iterator[str]:
    def regrouped(piece: Node) -> Node | None:
        match piece:
            case tree.Product((front, tree.Sum((first, *rest)))):
                return tree.Sum((tree.Product((front, first)), *rest))
            case tree.Quotient(tree.Sum((first, last)), bottom):
                return tree.add((first, _over(last, bottom)))
            case tree.Sum((tree.Product((front, first)), last)):
                return tree.Product((front, tree.Sum((first, last))))
            case tree.Sum((tree.Quotient(first, bottom), last)):
                return tree.Quotient(tree.Sum((first, last)), bottom)
        return None

    return _misread(question, regrouped)


def _over(term: Node, bottom: Node) -> Node:
    sign, body = tree.unsigned(term)
    return tree.Quotient(body, bottom) if sign > 0 else tree.Negative(tree.Quotient(body, bottom))


@rule(InWords)
def times_and_power_confused(question: InWords) -> Iterator[str]:
    def confused(piece: Node) -> Node | None:
        match piece:
            case tree.Product((tree.Number() as front, tree.Letter() as letter)):
                return tree.Power(letter, front)
            case tree.Power(base, exponent):
                return tree.Product((exponent, base))
        return None

    return _misread(question, confused)


@rule(InWords)
def word_given_another_operation(question: InWords) -> Iterator[str]:
    def opposite(piece: Node) -> Node | None:
        match piece:
            case tree.Sum((first, second)):
                return tree.add((first, tree.negate(second)))
            case tree.Product((first, second)):
                return tree.Sum((first, second))
            case tree.Quotient(top, bottom):
                return tree.Product((bottom, top))
        return None

    def multiplied(piece: Node) -> Node | None:
        return tree.Product(piece.terms, True) if isinstance(piece, tree.Sum) and "−" not in show(piece) else None

    yield from _misread(question, opposite)
    yield from _misread(question, multiplied)


@rule(InWords)
def inequality_words_given_another_sign(question: InWords) -> Iterator[str]:
    if isinstance(line := question.maths, tree.Relation) and line.sign != "=":
        yield from (show(tree.Relation(line.left, sign, line.right)) for sign in "<≤>≥")


@rule(InWords)
def numbers_in_the_words_swapped(question: InWords) -> Iterator[str]:
    def swapped(piece: Node) -> Node | None:
        match piece:
            case tree.Sum((tree.Product((tree.Number() as front, letter)), tree.Number() as added)):
                return tree.Sum((tree.Product((added, letter)), front))
        return None

    return _misread(question, swapped)
