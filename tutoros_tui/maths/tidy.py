"""The next piece of an expression to tidy, in the order a teacher takes them."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from tutoros_tui.maths import tree
from tutoros_tui.maths.algebra import is_ratio
from tutoros_tui.maths.forms import is_tidy, is_tidy_term, kind_of
from tutoros_tui.maths.task import Task
from tutoros_tui.maths.tree import Node


class Rewrite(NamedTuple):
    kind: str
    result: Node
    """The whole expression afterwards."""
    piece: Node
    """The part that was worked on."""
    worked: Node
    """What that part became."""


def next_tidy(task: Task, node: Node) -> Rewrite | None:
    """Innermost brackets first, then each term, then the terms together."""
    if is_tidy(task, node):
        return None
    return next(_inner(task, node), None) or next(_terms(task, node), None) or _collect(task, node)


def _inner(task: Task, node: Node) -> Iterator[Rewrite]:
    for index, term in enumerate(tree.terms(node)):
        for path, piece in _operands(term, (index,) if isinstance(node, tree.Sum) else ()):
            if rewrite := next_tidy(task, piece):
                yield rewrite._replace(result=tree.replace_at(node, path, rewrite.result))


def _operands(term: Node, path: tree.Path) -> Iterator[tuple[tree.Path, Node]]:
    while isinstance(term, tree.Negative | tree.Minus):
        term, path = term.operand, (*path, 0)
    if isinstance(term, tree.Sum):
        yield path, term
    else:
        yield from (((*path, index), child) for index, child in enumerate(tree.children(term)))


def _terms(task: Task, node: Node) -> Iterator[Rewrite]:
    terms = tree.terms(node)
    for index, term in enumerate(terms):
        body = tree.unsigned(term)[1]
        if is_tidy_term(task, term) or (len(terms) > 1 and is_tidy_term(task, body)):
            continue
        bracket = next((part for part in (body, *tree.children(body)) if isinstance(part, tree.Sum)), None)
        worked = _in_order(task, term, bracket)
        result = tree.add((*terms[:index], *tree.terms(worked), *terms[index + 1 :]))
        yield Rewrite(_kind(body, bracket), result, term, worked)


def _kind(body: Node, bracket: Node | None) -> str:
    if bracket:
        return "open" if bracket is body else "split" if isinstance(body, tree.Quotient) else "expand"
    if isinstance(body, tree.Quotient) and not body.signed and isinstance(body.top, tree.Number):
        whole = isinstance(body.bottom, tree.Number) and not tree.has_decimals(body)
        if whole and 1 < math.gcd(int(body.top.value), int(body.bottom.value)) < body.bottom.value:  # type: ignore[attr-defined]
            return "reduce"
    return "work_out"


def _in_order(task: Task, term: Node, bracket: Node | None) -> Node:
    """A term worked out. A multiplied bracket keeps its terms in the order they were written."""
    algebra, value = task.algebra, task.algebra.value(term)
    if bracket and (inside := algebra.value(bracket)) and not is_ratio(value):
        outside = algebra.over(value, inside)
        if not is_ratio(outside) and len(outside) == 1:
            parts = (algebra.times(outside, algebra.value(part)) for part in tree.terms(bracket))
            return tree.add(algebra.written(part, task.decimal) for part in parts)
    return algebra.written(value, task.decimal)


def _collect(task: Task, node: Node) -> Rewrite:
    """Joins the first group of like terms, where the first of them stood."""
    terms = tree.terms(node)
    kinds = [kind_of(task, term) for term in terms]
    kind = next((kind for kind in kinds if kind is None or kinds.count(kind) > 1), None)
    alike = [term for term, other in zip(terms, kinds, strict=True) if other == kind] or list(terms)
    piece = tree.Sum(tuple(alike), span=(alike[0].span[0], alike[-1].span[1])) if len(alike) > 1 else alike[0]
    value = task.algebra.value(piece)
    worked = task.algebra.written(value, task.decimal)
    kept = [
        worked if term is alike[0] else term
        for term in terms
        if not any(term is other for other in alike[bool(value) :])
    ]
    return Rewrite("collect" if tree.letters(piece) else "work_out", tree.add(kept), piece, worked)
