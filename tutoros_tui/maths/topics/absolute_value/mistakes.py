"""Mistakes with absolute values."""

from collections.abc import Iterator
from dataclasses import replace

from tutoros_tui.maths.mistakes.parts import is_negative, plus, size
from tutoros_tui.maths.mistakes.rules import rule
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.tree import Node

RANK = 30


@rule("term")
def minus_outside_bars_dropped(term: Node) -> Iterator[Node]:
    bars = size(term)
    if isinstance(bars, tree.Applied) and bars.operator == "absolute_value" and is_negative(term):
        yield bars


@rule("absolute_value")
def bars_read_as_brackets(bars: tree.Applied) -> Iterator[Node]:
    yield bars.operand


@rule("absolute_value")
def bars_read_as_opposite(bars: tree.Applied) -> Iterator[Node]:
    yield tree.Negative(bars.operand)


@rule("absolute_value")
def bars_applied_to_each_term(bars: tree.Applied) -> Iterator[Node]:
    if isinstance(bars.operand, tree.Sum):
        yield plus(*(replace(bars, operand=term) for term in bars.operand.terms))
