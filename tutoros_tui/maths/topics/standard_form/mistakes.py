"""Mistakes in standard form."""

from collections.abc import Iterator
from fractions import Fraction

from tutoros_tui.maths.mistakes.parts import times
from tutoros_tui.maths.mistakes.rules import rule
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.topics.standard_form.method import (
    decimal,
    is_ordinary,
    parts_of,
    scaled,
    size_of,
    standard_parts,
)

RANK = 20
Parts = tuple[Fraction, int]


def _to_convert(line: Node) -> Iterator[Parts]:
    yield from [standard_parts(size_of(line))] if is_ordinary(line) else []


def _given(line: Node) -> Iterator[Parts]:
    yield from filter(None, [parts_of(line)])


def _two(line: Node, shape: type) -> Iterator[tuple[Fraction, int, Fraction, int]]:
    halves = tree.children(line)
    if isinstance(line, tree.Product) and len(halves) == 4:
        halves = times(*halves[:2]), times(*halves[2:])
    if isinstance(line, shape) and len(halves) == 2 and (one := parts_of(halves[0])) and (other := parts_of(halves[1])):
        yield *one, *other


@rule("standard_form.standard")
def standard_index_wrong_sign(line: Node) -> Iterator[Node]:
    yield from (scaled(front, -index) for front, index in _to_convert(line))


@rule("standard_form.standard")
def standard_index_counts_zeros(line: Node) -> Iterator[Node]:
    for front, index in _to_convert(line):
        places = getattr(decimal(abs(front)), "places", 0)
        yield scaled(front, index + 1 if index < 0 else index - places)


@rule("standard_form.standard")
def standard_index_counts_digits(line: Node) -> Iterator[Node]:
    for front, index in _to_convert(line):
        yield scaled(front, index - getattr(decimal(abs(front)), "places", 0) if index < 0 else index + 1)


@rule("standard_form.ordinary")
def standard_index_as_zeros(line: Node) -> Iterator[Node]:
    for front, index in _given(line):
        yield scaled(front, index - 1 if index < 0 else index + getattr(decimal(abs(front)), "places", 0))


@rule("standard_form.ordinary")
def standard_moved_the_wrong_way(line: Node) -> Iterator[Node]:
    for front, index in _given(line):
        yield from (scaled(front, -index), scaled(-front, -index))


@rule("standard_form.ordinary")
def standard_one_place_out(line: Node) -> Iterator[Node]:
    yield from (scaled(front, index + slip) for front, index in _given(line) for slip in (1, -1))


@rule("standard_form.standard")
def standard_adjusted_the_wrong_way(line: Node) -> Iterator[Node]:
    products = [(a * b, m + n) for a, m, b, n in _two(line, tree.Product)]
    quotients = [(a / b, m - n) for a, m, b, n in _two(line, tree.Quotient)]
    for front, index in (*_given(line), *products, *quotients):
        new, moved = standard_parts(front)
        yield from (scaled(new, index - moved), scaled(new, index))


@rule(tree.Product)
def standard_indices_multiplied(line: Node) -> Iterator[Node]:
    yield from (scaled(a * b, m * n) for a, m, b, n in _two(line, tree.Product) if abs(m * n) < 200)


@rule(tree.Product)
def standard_fronts_added(line: Node) -> Iterator[Node]:
    yield from (scaled(a + b, m + n) for a, m, b, n in _two(line, tree.Product))


@rule(tree.Quotient)
def standard_indices_not_subtracted(line: Node) -> Iterator[Node]:
    for a, m, b, n in _two(line, tree.Quotient):
        yield from (scaled(a / b, index) for index in (m + n, n - m, *([m // n] if n and m % n == 0 else [])) if b)


@rule(tree.Sum)
def standard_unlike_powers_added(line: Node) -> Iterator[Node]:
    for a, m, b, n in _two(line, tree.Sum):
        yield from (scaled(a + b, index) for index in (m + n, m, n, m - n))
