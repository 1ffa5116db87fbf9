"""Whether a true line is closer to the answer than the line before it."""

from collections.abc import Iterator
from itertools import groupby
from operator import lt

from tutoros_tui.maths.lines.forms import distance
from tutoros_tui.maths.lines.plan import next_line
from tutoros_tui.maths.lines.solutions import denominators
from tutoros_tui.maths.lines.task import Task
from tutoros_tui.maths.lines.tidiness import is_bracket, is_tidy_product
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.printer import is_stacked
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.values.algebra import leading, multiple_of


def is_closer(task: Task, before: Node, after: Node) -> bool:
    was, now = distance(task, before), distance(task, after)
    if now < was or (task.form == "factored" and is_tidy_product(task, after) and not is_tidy_product(task, before)):
        return True
    if isinstance(before, tree.Relation) and isinstance(after, tree.Relation) and not _same_sides(task, before, after):
        if now[0] == was[0] and now[2:] <= was[2:] and _is_scaled_down(task, before, after):
            return True
        if now[0] == was[0] and _is_taken_away(task, before) and not _is_taken_away(task, after) and now[2:] <= was[2:]:
            return True
        if len(task.letters) > 1 and _round_the_unknown(task, after) < _round_the_unknown(task, before):
            return True
        # Only clearing a fraction, or gathering letters in a formula, can help without seeming to.
        roundabout = was[1] > now[1] or was[0] > 3 or len(task.letters) > 1
        return bool(roundabout) and now[0] <= max(was[0], 3) and after == next_line(task, before)
    fewer = any(map(lt, _obstacles(task, after), _obstacles(task, before)))
    return fewer or after == next_line(task, before)


def _same_sides(task: Task, before: tree.Relation, after: tree.Relation) -> bool:
    return bool(task.algebra.value(before.left) == task.algebra.value(after.left))


def _is_taken_away(task: Task, line: tree.Relation) -> bool:
    """Many teachers go from `9 = 2 − 7x` to `7x + 9 = 2`, so that nothing is divided by a negative."""
    terms = (term for side in tree.children(line) for term in tree.terms(side))
    return any(tree.unsigned(term)[0] < 0 and task.unknown in tree.letters(term) for term in terms)


def _round_the_unknown(task: Task, line: tree.Relation) -> tuple[int, ...]:
    """What a formula still has to be rid of on its subject's side. `V/l = wh` has less than `V = lwh`."""
    sides = [side for side in tree.children(line) if task.unknown in tree.letters(side)]
    written = sum(not tree.children(piece) for side in sides for piece in tree.pieces(side))
    return len(denominators(line, task.unknown or "")), len(sides), written


def _is_scaled_down(task: Task, before: tree.Relation, after: tree.Relation) -> bool:
    """`6x = 12` to `3x = 6`: part of the division is done."""
    old, new = (task.algebra.minus(*map(task.algebra.value, tree.children(line))) for line in (before, after))
    return multiple_of(old, new) and leading(new).denominator == 1 and abs(leading(new)) < abs(leading(old))


def _obstacles(task: Task, line: Node) -> Iterator[int]:
    """Things that are worth a longer line to be rid of."""
    pieces = tree.pieces(line)
    quotients = [piece for piece in pieces if isinstance(piece, tree.Quotient)]
    products = [piece for piece in pieces if isinstance(piece, tree.Product)]
    yield sum(isinstance(piece, (tree.Power, tree.Mixed, tree.Percent, tree.Ratio)) for piece in pieces)
    yield sum(isinstance(tree.unsigned(part)[1], tree.Quotient) for piece in quotients for part in tree.children(piece))
    yield sum(len({*map(_bottom, piece.terms)}) - 1 for piece in pieces if isinstance(piece, tree.Sum))
    yield len({piece.bottom for piece in pieces if isinstance(piece, tree.Mixed)})
    yield _scattered(line)
    if not task.letters:
        yield len(products)
    if task.form in ("decimal", "percent"):
        yield len(quotients)
    if task.form != "factored":
        yield sum(sum(map(is_bracket, piece.factors)) > 1 for piece in products)
    if any(isinstance(piece, tree.Product) for piece in tree.pieces(task.start)):
        yield from (len(quotients), sum(map(is_stacked, quotients)))


def _scattered(line: Node) -> int:
    """How often the kind of term changes along a side. Putting like terms together is a step."""
    sides = tree.children(line) if isinstance(line, tree.Relation) else (line,)
    return sum(len(list(groupby(tree.terms(side), tree.letters))) for side in sides)


def _bottom(term: Node) -> Node | None:
    body = tree.unsigned(term)[1]
    return body.bottom if isinstance(body, tree.Quotient) else None
