"""Pictures for a line of maths. Each shows what the line says, and none works anything out."""

from collections.abc import Iterator

from tutoros_tui.maths.goals.specs import Figure
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.printer import is_stacked, show
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.verdict import Refusal


def suggestions(line: str) -> Iterator[Figure]:
    """Best first. One may still prove too big to draw."""
    try:
        node = read(line)
    except Refusal:
        return
    if isinstance(node, tree.Relation):
        yield from _of_relation(node, line)
    else:
        yield from _shares(node)
        yield from _jumps(node)
        yield from _bars(node)
        yield from _areas(node)


def _of_relation(node: tree.Relation, line: str) -> Iterator[Figure]:
    if not tree.letters(node):
        return
    if node.sign == "=":
        yield {"kind": "balance", "line": line}
    else:
        yield {"kind": "number-line", "ray": line}
        yield {"kind": "tipped-balance", "line": line}


def _shares(node: Node) -> Iterator[Figure]:
    match node:
        case tree.Ratio(parts):
            yield {"kind": "ratio-bars", "parts": [show(part) for part in parts], "labels": [show(p) for p in parts]}
        case tree.Product((tree.Percent(tree.Number() as share), tree.Number() as whole)):
            yield {"kind": "percent-bar", "percent": show(share), "part": "?", "whole": show(whole)}


def _jumps(node: Node) -> Iterator[Figure]:
    first, *rest = terms = tree.terms(node)
    if rest and all(isinstance(tree.unsigned(term)[1], tree.Number) for term in terms):
        labels = [show(tree.Sum((tree.Letter("x"), term))).removeprefix("x ") for term in rest]
        yield {"kind": "number-line", "start": show(first), "jumps": [_alone(term) for term in rest], "labels": labels}


def _bars(node: Node) -> Iterator[Figure]:
    """A bar has no sign, so only a subtraction may be negative."""
    parts = tree.children(node) if isinstance(node, tree.Sum | tree.Product | tree.Quotient) else ()
    sizes = [node] if _is_fraction(node) else [part.operand if isinstance(part, tree.Minus) else part for part in parts]
    if any(map(_is_fraction, sizes)) and all(_is_fraction(size) or isinstance(size, tree.Number) for size in sizes):
        yield {"kind": "fraction-bars", "fractions": [show(size) for size in sizes]}


def _areas(node: Node) -> Iterator[Figure]:
    for term in tree.terms(node):
        sign, body = tree.unsigned(term)
        factors = tree.factors(body)
        *others, bracket = sorted(factors, key=lambda factor: isinstance(factor, tree.Sum))
        if isinstance(bracket, tree.Sum) and (sign < 0 or isinstance(body, tree.Product)):
            outside = tree.multiply(others)
            rows = [_alone(part if sign > 0 else tree.negate(part)) for part in tree.terms(outside)]
            yield {"kind": "area-model", "rows": rows, "columns": [_alone(part) for part in bracket.terms]}


def _alone(term: Node) -> str:
    return show(tree.add([term]))


def _is_fraction(node: Node) -> bool:
    numbers = all(isinstance(part, tree.Number) for part in tree.children(node))
    return isinstance(node, tree.Mixed) or (is_stacked(node) and numbers)
