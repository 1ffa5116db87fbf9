"""The next piece of an expression to tidy, in the order of operations."""

from collections.abc import Iterator
from dataclasses import replace

from tutoros_tui.maths.lines.rewrite import Rewrite
from tutoros_tui.maths.lines.task import Task
from tutoros_tui.maths.lines.tidiness import is_tidy, is_tidy_term
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.topics.expressions import sums, terms


def next_tidy(task: Task, node: Node) -> Rewrite | None:
    """Brackets, then powers, then each term from the left, then the terms together."""
    if is_tidy(node):
        return sums.double_sign(node)
    for stage in (_brackets, _powers, sums.over_one_bottom, _terms):
        if rewrite := next(stage(task, node), None):
            return rewrite
    if rewrite := sums.double_sign(node) or sums.collect(task, node):
        return rewrite
    return Rewrite("work_out", node, task.algebra.written(task.algebra.value(node), task.decimal))


def _brackets(task: Task, node: Node) -> Iterator[Rewrite]:
    for path, piece in _outermost(node):
        if rewrite := next_tidy(task, piece):
            yield rewrite.within(node, path)


def _outermost(node: Node, path: tree.Path = ()) -> Iterator[tuple[tree.Path, Node]]:
    for index, child in enumerate(tree.children(node)):
        # A power that has been written out stands in a bracket too: (2 × 2 × 2) × 3².
        if isinstance(child, tree.Sum) or (
            isinstance(node, tree.Product) and isinstance(child, tree.Product) and child.signed
        ):
            yield (*path, index), child
        else:
            yield from _outermost(child, (*path, index))


def _powers(task: Task, node: Node) -> Iterator[Rewrite]:
    for path, piece in tree.walk(node):
        ready = isinstance(piece, tree.Power | tree.Applied) and all(is_tidy(part) for part in tree.children(piece))
        if ready and not is_tidy_term(piece):
            rewrite = terms.power(task, piece).within(node, path)
            yield replace(rewrite, result=_unnested(rewrite.result, path[:-1])) if path else rewrite


def _unnested(node: Node, path: tree.Path) -> Node:
    """`2(x + 1)(x + 1)`, not `2((x + 1)(x + 1))`."""
    holder = next(piece for place, piece in tree.walk(node) if place == path)
    if not isinstance(holder, tree.Product) or holder.signed or not all(map(tree.letters, holder.factors[1:])):
        return node
    runs = (tree.factors(part) if tree.brackets(part) and tree.letters(part) else (part,) for part in holder.factors)
    return tree.replace_at(node, path, tree.multiply(factor for run in runs for factor in run))


def _terms(task: Task, node: Node) -> Iterator[Rewrite]:
    parts = tree.terms(node)
    for index, term in enumerate(parts):
        body = tree.unsigned(term)[1]
        if len(parts) > 1 and (is_tidy_term(body) or sums.waits_to_be_added(task, term, parts)):
            continue
        place = (index,) if len(parts) > 1 else ()
        if inner := _inside(task, term, body):
            yield inner.within(node, place)
        elif len(parts) > 1 and not tree.letters(term):
            # A sum's own signs are a step of their own: 5 − 2 × (−3) becomes 5 − (−6).
            subtracted = isinstance(term, tree.Minus)
            rewrite = terms.simplify(task, tree.children(term)[0] if subtracted else term)
            yield rewrite.within(node, (*place, 0) if subtracted else place)
        elif tree.unsigned((rewrite := terms.simplify(task, term)).result) != tree.unsigned(term) or len(parts) == 1:
            yield rewrite.among(parts[:index], parts[index + 1 :])


def _inside(task: Task, term: Node, body: Node) -> Rewrite | None:
    """The first thing to do to what a term is made of."""
    if isinstance(body, tree.Sum):
        return None
    path = next(path for path, piece in tree.walk(term) if piece is body)
    for index, part in enumerate(tree.children(body)):
        if rewrite := terms.to_calculate_with(task, part) or next_tidy(task, part):
            return rewrite.within(term, (*path, index))
    return None
