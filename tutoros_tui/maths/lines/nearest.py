"""When both sides of a wrong line changed: the true line that it is nearest to, and the piece that differs."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import product

from tutoros_tui.maths.lines.changes import is_given, moves_shown
from tutoros_tui.maths.lines.locate import NOTHING, Change, narrowed, probe, span_of
from tutoros_tui.maths.lines.operation import Operation, scaling, shift
from tutoros_tui.maths.lines.plan import next_line
from tutoros_tui.maths.lines.task import Task
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.span import Span
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.topics.linear.moves import movable, scaled
from tutoros_tui.maths.values.polynomial import term
from tutoros_tui.maths.verdict import Refusal

_STEPS_AHEAD = 4
_MOST_PIECES = 40
_ONE_PIECE = 2


def slipped_piece(task: Task, before: tree.Relation, after: tree.Relation, suspect: Node) -> Span:
    """`suspect` is the side that is blamed unless the other is nearer to a true line."""
    trusted = after.left if suspect is after.right else after.right
    answer = isinstance(trusted, tree.Letter) and not tree.children(tree.unsigned(suspect)[1])
    if answer or len(tree.pieces(before)) > _MOST_PIECES:
        return suspect.span
    misses = []
    with suppress(Refusal):
        for changes in _near_misses(task, before, after):
            misses.append((_size(changes[-1]), changes[0].new is not suspect, span_of(changes)))
            if misses[-1][:2] == (_ONE_PIECE, False):
                break
    return min(misses)[-1] if misses else suspect.span


def _size(change: Change) -> int:
    unlike = NOTHING not in change and tree.letters(change.old) != tree.letters(change.new)
    # A piece that is there to be marked is a better account than one that is missing.
    return sum(len(tree.terms(part)) or 1 for part in change) + unlike + (change.new == NOTHING)


def _near_misses(task: Task, before: tree.Relation, after: tree.Relation) -> Iterator[list[Change]]:
    """For each true line that shares a side with theirs, how the other side differs."""
    sides = tree.children(after)
    for line in _true_lines(task, before, after):
        for (kept, meant), (same, written) in product((line, line[::-1]), (sides, sides[::-1])):
            if probe(kept) == probe(same) and probe(meant) != probe(written):
                yield narrowed(meant, written)


def _true_lines(task: Task, before: tree.Relation, after: tree.Relation) -> Iterator[tuple[Node, ...]]:
    """The likeliest first, since the search stops at a good match."""
    for operation in _operations(task, before, after):
        yield operation.written_on(before.left), operation.written_on(before.right)
        yield tree.children(operation.on_both_sides(task, before))
    line: Node | None = before
    for _ in range(_STEPS_AHEAD):
        if line := line and next_line(task, line):
            yield tree.children(line)


def _written(old: Node, new: Node) -> Operation | None:
    """The operation in a side that is the old one with something done to it, not yet worked out."""
    if not isinstance(new, tree.Sum | tree.Product | tree.Quotient):
        return None
    *kept, last = tree.children(new)
    if probe(kept[0] if len(kept) == 1 else tree.with_children(new, tuple(kept))) != probe(old):
        return None
    if isinstance(last, tree.Minus):
        return Operation("−", last.operand)
    return Operation("+" if isinstance(new, tree.Sum) else "×" if isinstance(new, tree.Product) else "÷", last)


def _operations(task: Task, before: tree.Relation, after: tree.Relation) -> Iterator[Operation]:
    written = [found for pair in zip(*map(tree.children, (before, after)), strict=True) if (found := _written(*pair))]
    yield from [operation for operation in written if is_given(before, operation)] or written
    yield from moves_shown(task, before, after)
    yield from (shift(task, -task.algebra.value(target.term)) for target in movable(before))
    yield from (scaling(task, term(1 / number)) for _, number, _ in scaled(before))
