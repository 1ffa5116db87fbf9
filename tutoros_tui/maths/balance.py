"""The next thing to do to both sides of a relation."""

from typing import NamedTuple

from tutoros_tui.maths import tree
from tutoros_tui.maths.algebra import as_number, common_denominator, leading
from tutoros_tui.maths.operation import Operation, scaling, shift
from tutoros_tui.maths.solutions import denominators
from tutoros_tui.maths.task import Task
from tutoros_tui.maths.tree import Node


class Move(NamedTuple):
    kind: str
    operation: Operation
    piece: Node
    """The part of the line that the operation undoes."""


def clearing_move(task: Task, line: tree.Relation) -> Move | None:
    """Multiplying through, where a teacher does it before anything else."""
    algebra = task.algebra
    if below := denominators(line, task.unknown or ""):
        return Move("clear_unknown", Operation("×", below[0]), below[0])
    terms = [term for side in tree.children(line) for term in tree.terms(side)]
    fractions = [term for term in terms if common_denominator([algebra.value(term)]) > 1]
    varying = [term for term in fractions if tree.letters(term)]
    over_a_sum = any(isinstance(piece, tree.Sum) for term in varying for piece in tree.pieces(term))
    if task.decimal or not (over_a_sum or (varying and len(fractions) > 1 and len(terms) > 2)):
        return None
    multiple = common_denominator(algebra.value(term) for term in terms)
    return Move("clear_fractions", Operation("×", tree.number(multiple)), varying[0])


def balancing_move(task: Task, line: tree.Relation) -> Move | None:
    """For a line whose sides are tidy: gather the letter, free it of what is added, then of what multiplies it."""
    algebra, unknown = task.algebra, task.unknown or ""
    holding = [[term for term in tree.terms(side) if unknown in tree.letters(term)] for side in tree.children(line)]
    if all(holding):
        smaller = min((terms[0] for terms in reversed(holding)), key=lambda term: leading(algebra.value(term)))
        for side, other, terms in ((line.left, line.right, holding[1]), (line.right, line.left, holding[0])):
            if not isinstance(side, tree.Sum) and isinstance(other, tree.Sum):
                smaller = terms[0]
        return Move("gather", shift(task, -algebra.value(smaller)), smaller)
    if not any(holding):
        return None
    side = line.left if holding[0] else line.right
    if extra := next((term for term in tree.terms(side) if unknown not in tree.letters(term)), None):
        operation = shift(task, -algebra.value(extra))
        return Move("undo_add" if operation.sign == "−" else "undo_subtract", operation, extra)
    factor = algebra.over(algebra.letters[unknown], algebra.value(side))
    operation = scaling(task, factor)
    if as_number(factor) == -1:
        return Move("undo_negative", operation, side)
    if operation.sign == "÷":
        return Move("undo_multiply", operation, side)
    return Move(
        "undo_fraction" if isinstance(tree.unsigned(operation.amount)[1], tree.Quotient) else "undo_divide",
        operation,
        side,
    )
