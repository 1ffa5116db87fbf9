"""Opening brackets and collecting terms, where the terms hold roots or high powers."""

import math
from itertools import product

from tutoros_tui.maths.limits import MAX_TERMS
from tutoros_tui.maths.lines.method import Method, first_use
from tutoros_tui.maths.lines.rewrite import Rewrite, last_blanked, signed
from tutoros_tui.maths.lines.simplest import Style
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.values.radicals import radical

_MOST_WRITTEN_OUT = 3


class ByCollecting(Method):
    name = "expressions.collecting"
    style = Style()

    def is_finished(self, line: Node) -> bool:
        return self.style.is_finished(line)

    def next(self, line: Node) -> Rewrite:
        return simplified(line, self.style)


def simplified(line: Node, style: Style) -> Rewrite:
    return first_use(line, lambda piece: opened(piece, style)) or collected(line, style)


def opened(piece: Node, style: Style) -> Rewrite | None:
    if isinstance(piece, tree.Power) and isinstance(piece.base, tree.Sum):
        if 1 < (times := tree.whole(piece.exponent) or 0) <= _MOST_WRITTEN_OUT:
            copies = tree.Product((piece.base,) * times)
            return Rewrite("power", piece, copies, facts={"base": piece.base, "times": times, "answer": times})
        return None
    if isinstance(piece, tree.Minus | tree.Negative) and isinstance(piece.operand, tree.Sum):
        result = tree.add(signed(-1, term) for term in piece.operand.terms)
        return Rewrite("expressions.minus_bracket", piece, result, last_blanked(result))
    if not isinstance(piece, tree.Product) or tree.Sum not in map(type, piece.factors):
        return None
    if math.prod(len(tree.terms(factor)) for factor in piece.factors) > MAX_TERMS:
        return None
    result = tree.add(style.written(tree.Product(each)) for each in product(*map(tree.terms, piece.factors)))
    return Rewrite("expressions.each_by_each", piece, result, last_blanked(result))


def collected(line: Node, style: Style) -> Rewrite:
    """The last step, when no law is left to use."""
    result, parts = style.written(line), tree.terms(line)
    is_collecting = len(radical(line).terms) < len(parts) and all(map(style.is_simplest, parts))
    if is_collecting and len(parts) > 1:
        return Rewrite("expressions.like_terms", line, result, last_blanked(result))
    return Rewrite("expressions.numbers", line, result)
