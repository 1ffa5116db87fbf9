"""Whether a true line is closer to the answer than the line before it."""

from itertools import groupby
from operator import lt
from typing import NamedTuple

from tutoros_tui.maths.lines.forms import MOST_LINEAR_MOVES, distance
from tutoros_tui.maths.lines.plan import next_line
from tutoros_tui.maths.lines.solutions import denominators
from tutoros_tui.maths.lines.task import Task
from tutoros_tui.maths.lines.tidiness import is_bracket, is_tidy_product
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.printer import is_stacked
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.values.algebra import gap_of
from tutoros_tui.maths.values.ratios import multiple_of

_OTHER_FORMS = (tree.Power, tree.Mixed, tree.Percent, tree.Ratio)


def is_closer(task: Task, before: Node, after: Node) -> bool:
    was, now = distance(task, before), distance(task, after)
    if now < was or (task.form == "factored" and is_tidy_product(after) and not is_tidy_product(before)):
        return True
    if isinstance(before, tree.Relation) and isinstance(after, tree.Relation) and not _same_sides(task, before, after):
        is_no_worse = now.moves == was.moves and now.clutter <= was.clutter
        if is_no_worse and _is_scaled_down(before, after):
            return True
        if is_no_worse and _subtracts_the_unknown(task, before) and not _subtracts_the_unknown(task, after):
            return True
        if len(task.letters) > 1 and _clutter_beside_the_subject(task, after) < _clutter_beside_the_subject(
            task, before
        ):
            return True
        # Only clearing a fraction, or gathering letters in a formula, can help without seeming to.
        roundabout = was.has_fractions > now.has_fractions or was.moves > MOST_LINEAR_MOVES or len(task.letters) > 1
        return roundabout and now.moves <= max(was.moves, MOST_LINEAR_MOVES) and after == next_line(task, before)
    fewer = any(map(lt, _obstacles(task, after), _obstacles(task, before)))
    return fewer or after == next_line(task, before)


def _same_sides(task: Task, before: tree.Relation, after: tree.Relation) -> bool:
    return bool(task.algebra.value(before.left) == task.algebra.value(after.left))


def _subtracts_the_unknown(task: Task, line: tree.Relation) -> bool:
    """Many teachers go from `9 = 2 − 7x` to `7x + 9 = 2`, so that nothing is divided by a negative."""
    terms = (term for side in tree.children(line) for term in tree.terms(side))
    return any(tree.unsigned(term)[0] < 0 and task.unknown in tree.letters(term) for term in terms)


def _clutter_beside_the_subject(task: Task, line: tree.Relation) -> tuple[int, ...]:
    """What a formula still has to be rid of on its subject's side. `V/l = wh` has less than `V = lwh`."""
    sides = [side for side in tree.children(line) if task.unknown in tree.letters(side)]
    written = sum(not tree.children(piece) for side in sides for piece in tree.pieces(side))
    return len(denominators(line, task.unknown or "")), len(sides), written


def _is_scaled_down(before: tree.Relation, after: tree.Relation) -> bool:
    """`6x = 12` to `3x = 6`: part of the division is done."""
    old, new = gap_of(before), gap_of(after)
    return multiple_of(old, new) and new.leading.denominator == 1 and abs(new.leading) < abs(old.leading)


class _Obstacles(NamedTuple):
    """Counts of things that are worth a longer line to be rid of. One that the task does not mind is zero."""

    powers_and_other_forms: int
    fractions_in_fractions: int
    unlike_denominators: int
    mixed_denominators: int
    scattered_terms: int
    products_of_numbers: int
    products_of_brackets: int
    divisions: int
    stacked_fractions: int


def _obstacles(task: Task, line: Node) -> _Obstacles:
    pieces = tree.pieces(line)
    quotients, products, sums = (
        [piece for piece in pieces if isinstance(piece, kind)] for kind in (tree.Quotient, tree.Product, tree.Sum)
    )
    parts = (tree.unsigned(part)[1] for piece in quotients for part in tree.children(piece))
    multiplies = any(isinstance(piece, tree.Product) for piece in tree.pieces(task.start))
    double_brackets = sum(sum(map(is_bracket, tree.factors(piece))) > 1 for piece in products)
    return _Obstacles(
        powers_and_other_forms=sum(isinstance(piece, _OTHER_FORMS) for piece in pieces),
        fractions_in_fractions=sum(isinstance(part, tree.Quotient) for part in parts),
        unlike_denominators=sum(len({*map(_bottom, tree.terms(piece))}) - 1 for piece in sums),
        mixed_denominators=len({piece.bottom for piece in pieces if isinstance(piece, tree.Mixed)}),
        scattered_terms=_scattered(line),
        products_of_numbers=0 if task.letters else len(products),
        products_of_brackets=0 if task.form == "factored" else double_brackets,
        divisions=len(quotients) if multiplies or task.form in ("decimal", "percent") else 0,
        stacked_fractions=sum(map(is_stacked, quotients)) if multiplies else 0,
    )


def _scattered(line: Node) -> int:
    """How often the kind of term changes along a side. Putting like terms together is a step."""
    sides = tree.children(line) if isinstance(line, tree.Relation) else (line,)
    return sum(len(list(groupby(tree.terms(side), tree.letters))) for side in sides)


def _bottom(term: Node) -> Node | None:
    body = tree.unsigned(term)[1]
    return body.bottom if isinstance(body, tree.Quotient) else None
