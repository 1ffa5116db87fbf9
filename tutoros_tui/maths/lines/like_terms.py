"""Which terms of a wrong line to mark, once the kinds of term that add up rightly are set aside."""

from collections.abc import Iterator
from itertools import product

from tutoros_tui.maths.lines.locate import Change, probe, span_of
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.span import Span
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.values.algebra import polynomial_of
from tutoros_tui.maths.verdict import Refusal


def faulty_terms(changes: list[Change]) -> Span:
    """From `4(x + 3)` to `4x + 3` the terms in x agree, so only the 3 is marked."""
    span, (old, new) = span_of(changes), changes[0]
    if not isinstance(new, tree.Sum) or not tree.letters(new) or isinstance(old, tree.Ratio):
        return span
    try:
        kinds = (polynomial_of(old) - polynomial_of(new)).tops.keys()
        suspects = [term for term in new.terms if kinds & polynomial_of(term).tops.keys()]
    except Refusal:
        # Roots, high powers and letters below the line make no polynomial.
        return span
    marked = [term for term in suspects if term.span[0] < span[1] and span[0] < term.span[1]]
    if len(marked) == 1 and marked[0].span[0] <= span[0] and span[1] <= marked[0].span[1]:
        return span
    suspects, right = marked or suspects, {*map(probe, _multiplied_out(old))}
    suspects = [term for term in suspects if probe(term) not in right] or suspects
    return (suspects[0].span[0], suspects[-1].span[1]) if suspects else span


def _multiplied_out(side: Node) -> Iterator[Node]:
    for term in tree.terms(side):
        sign, body = tree.unsigned(term)
        if len(tree.brackets(term)) <= 2:
            for parts in product(*map(tree.terms, tree.factors(body))):
                yield tree.Product((tree.number(sign), *parts))
