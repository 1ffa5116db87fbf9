"""The values that a learner meets on reaching an answer by another route than the lesson's steps."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import combinations
from typing import TypeVar

from tutoros_tui.maths.answers.worth import inferred_type, is_a_size, sizes_in, worth
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.lists import items_in
from tutoros_tui.maths.syntax.numbers import numbers_in
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.values.reals import Real, exact
from tutoros_tui.maths.values.styles import exact_form

# The ways to group a longer calculation are too many to list, and would match wrong answers by chance.
_MOST_OPERANDS = 5
_Operand = TypeVar("_Operand")


def usual_routes(prompt: str, answer: str, whole: str, listed: Iterable[str]) -> tuple[str, ...]:
    """Those that the lesson lists, friendly percents, and parts of a sum, which measure what the answer does."""
    not_new = _not_new(prompt)
    own = (each for each in listed if each.isdigit() or worth(each) not in not_new)
    parts = _written(set(_partial_sums(read(answer)))) if is_a_size(answer) else []
    return (*own, *(each for each in (*parts, *_percent_stones(prompt, whole)) if worth(each) not in not_new))


def in_another_order(prompt: str, answer: str) -> tuple[str, ...]:
    not_new = _not_new(prompt)
    return tuple(each for each in _met_in_any_order(answer) if worth(each) not in not_new)


def fractions_in(prompt: str) -> set[Real]:
    return set(map(Fraction, re.findall(r"[0-9]+/[1-9][0-9]*", prompt)))


def left_undivided(answer: str) -> Real | None:
    """The 28 × 6 of 28 ÷ 4 × 6, which is on the way but measures nothing."""
    tops, bottoms = tops_and_bottoms(read(answer))
    return math.prod(map(exact, tops), start=Fraction(1)) if bottoms and len(tops) > 1 else None


def tops_and_bottoms(node: tree.Node) -> tuple[list[tree.Node], list[tree.Node]]:
    """What is multiplied by, and what is divided by."""
    if isinstance(node, tree.Quotient):
        (top, under_top), (bottom, under_bottom) = map(tops_and_bottoms, (node.top, node.bottom))
        return top + under_bottom, under_top + bottom
    if not isinstance(node, tree.Product):
        return [node], []
    tops, bottoms = zip(*map(tops_and_bottoms, node.factors), strict=True)
    return [top for some in tops for top in some], [bottom for some in bottoms for bottom in some]


def _not_new(prompt: str) -> set[Real]:
    """A result that equals a given by chance is left out, or copying that given would pass for progress."""
    return {Fraction(0), *numbers_in(prompt), *fractions_in(prompt)}


def _met_in_any_order(answer: str) -> list[str]:
    """`28 ÷ 4 × 6` may begin with 28 ÷ 4, 6 ÷ 4 or 28 × 6. An expression is built from its pieces with letters."""
    if inferred_type(answer) in ("expression", "equation"):
        return [show(piece) for piece in _pieces(read(answer)) if tree.letters(piece)]
    calculations = [item for item in items_in(answer) if not isinstance(item, tree.Ratio | tree.Point)]
    return _written({value for calculation in calculations for value in _partial_results(calculation)})


def _percent_stones(prompt: str, whole: str) -> list[str]:
    """What the friendly percents that build those in the prompt are worth: 10%, 30% and 5% for 35%."""
    stones: set[int] = set()
    for percent in map(int, re.findall(r"(?<![0-9.])([0-9]{1,3})%", prompt) if whole else ()):
        units = percent % 10
        stones |= {1, 10, math.gcd(percent, 100), percent - units, units}
        stones |= {5} if units > 5 else set()
        stones |= {50} if percent == 25 else {50, percent - 50, 100 - percent} if 50 < percent < 100 else set()
    return _written({sizes_in(whole)[0] * stone / 100 for stone in stones})


def _pieces(line: tree.Node) -> Iterator[tree.Node]:
    for piece in tree.pieces(line):
        if piece is not line and not isinstance(piece, tree.Letter | tree.Unary):
            yield piece
        yield from (tree.Sum(terms) for terms in _groups(tree.terms(piece)) if not isinstance(terms[0], tree.Minus))


def _partial_results(node: tree.Node) -> Iterator[Real]:
    if isinstance(node, tree.Sum):
        operands = [tree.unsigned(term)[1] for term in node.terms]
        yield from _partial_sums(node)
    elif isinstance(node, tree.Product | tree.Quotient):
        tops, bottoms = tops_and_bottoms(node)
        operands = tops + bottoms
        for factors in _groups([(exact(each), 1) for each in tops] + [(exact(each), -1) for each in bottoms]):
            if all(value for value, _ in factors):
                product = math.prod((value if power > 0 else 1 / value for value, power in factors), start=Fraction(1))
                yield from (product, 1 / product) if any(power < 0 for _, power in factors) else (product,)
    else:
        operands = list(tree.children(node))
    for operand in filter(_is_to_be_worked_out, operands):
        yield exact(operand)
        yield from _partial_results(operand)


def _partial_sums(node: tree.Node) -> Iterator[Real]:
    terms = node.terms if isinstance(node, tree.Sum) else ()
    for group in _groups([exact(term) for term in terms]):
        total = sum(group, Fraction())
        # What is taken away is usually added up first.
        yield from (total, -total) if max(group) < 0 else (total,)
    yield from (exact(term) for term in terms if _is_to_be_worked_out(tree.unsigned(term)[1]))


def _groups(operands: Sequence[_Operand]) -> Iterator[tuple[_Operand, ...]]:
    """Every choice of two or more, short of them all."""
    for count in range(2, len(operands) if len(operands) <= _MOST_OPERANDS else 0):
        yield from combinations(operands, count)


def _is_to_be_worked_out(node: tree.Node) -> bool:
    body = tree.unsigned(node)[1]
    is_a_fraction = isinstance(body, tree.Quotient) and not body.signed and len(tree.pieces(body)) == 3
    return bool(tree.children(body)) and not is_a_fraction


def _written(values: set[Real]) -> list[str]:
    return [show(form) for value in sorted(values) if value and (form := exact_form(value))]
