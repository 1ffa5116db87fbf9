"""What happened to each side between two lines."""

from collections.abc import Iterator

from tutoros_tui.maths.lines import locate
from tutoros_tui.maths.lines.operation import Operation, scaling, shift
from tutoros_tui.maths.lines.task import Task
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.values.algebra import Value, as_number, is_ratio
from tutoros_tui.maths.values.ratios import multiple_of
from tutoros_tui.maths.verdict import note

Change = Operation | None
_VERBS = {"+": "gained", "−": "lost", "×": "multiplied", "÷": "divided"}


def joined_by(task: Task, before: Node, after: Node) -> str:
    """What was done to reach a true line."""
    if not (isinstance(before, tree.Relation) and isinstance(after, tree.Relation)):
        return _tidied(before, after)
    old = [task.algebra.value(side) for side in tree.children(before)]
    new = [task.algebra.value(side) for side in tree.children(after)]
    if old == new:
        return _tidied(before, after)
    if old == new[::-1]:
        return note("swapped")
    change = common_change(task, old, new) or common_change(task, old, new[::-1])
    # Nobody adds (x − 8) to both sides without writing it down.
    if not change or (isinstance(change.amount, tree.Sum) and not _is_written(change.amount, before, after)):
        return note("rearranged")
    return note("both_sides", change=change)


def _is_written(amount: Node, *lines: Node) -> bool:
    return any(locate.probe(amount) in map(locate.probe, tree.brackets(line)) for line in lines)


def common_change(task: Task, old: list[Value], new: list[Value]) -> Change:
    """The one operation that takes both old sides to both new ones."""
    algebra = task.algebra
    if (gain := new[0] - old[0]) and gain == new[1] - old[1]:
        return shift(task, gain)
    index = 0 if old[0] else 1
    if old[index] and new[index]:
        factor = algebra.over(new[index], old[index])
        if factor != 1 and old[1 - index] * factor == new[1 - index]:
            return scaling(task, factor)
    return None


def side_changes(task: Task, before: tree.Relation, after: tree.Relation) -> tuple[Change, Change]:
    """What a wrong line did to its left side and to its right. None is no change."""
    old, new = (map(task.algebra.value, tree.children(line)) for line in (before, after))
    pairs = list(zip(old, new, strict=True))
    scaled = any(_was_scaled(was, now) for was, now in pairs)
    left, right = (_change(task, was, now, scaled) for was, now in pairs)
    return (left, right) if not scaled else _as_written(task, before, pairs, [left, right])


def _as_written(
    task: Task, before: Node, pairs: list[tuple[Value, Value]], changes: list[Change]
) -> tuple[Change, Change]:
    """From 4x = 24 to x = 20 the right side lost 4. That it was also scaled by 5/6 is beside the point."""
    for index, (was, now) in enumerate(pairs):
        if not is_given(before, changes[index]) and is_given(before, other := _change(task, was, now, False)):
            changes[index] = other
    return changes[0], changes[1]


def intended(task: Task, before: tree.Relation, after: tree.Relation) -> Iterator[locate.Change]:
    """If one side shows a sound move: the calculation which that move asks of the other side, and what was written."""
    for index, change in enumerate(side_changes(task, before, after)):
        if change and tree.letters(tree.children(before)[index]) and is_given(before, change):
            yield locate.Change(change.written_on(tree.children(before)[1 - index]), tree.children(after)[1 - index])


def moves_shown(task: Task, before: tree.Relation, after: tree.Relation) -> list[Operation]:
    """What either side shows was done, by an amount from the line above."""
    return [change for change in side_changes(task, before, after) if change and is_given(before, change)]


def told(before: tree.Relation, left: Change, right: Change) -> tuple[str, str]:
    """What happened to the two sides: as a note for the board, and as a sentence."""
    known = {side: change for side, change in (("left", left), ("right", right)) if is_given(before, change)}
    if (only := left or right) and list(known.values()) == [None] and only.sign in "×÷":
        sides = {"first": note("left" if left else "right"), "second": note("right" if left else "left")}
        return note("scaled_alone_note", **sides), note("scaled_alone", **sides)
    if not any(known.values()) or _is_incidental(before, left) or _is_incidental(before, right):
        return note("does_not_follow"), note("sides_unlike")
    first, second = ("left", "right") if known.get("left") else ("right", "left")
    other = _in_words(known[second]) if second in known else note("changed_otherwise")
    said = note("sides_differ", first=note(first), one=_in_words(known[first]), second=note(second), other=other)
    if len(known) == 1:
        return note("one_side", first=note(first), change=known[first], second=note(second)), said
    return note("each_side", left=left or note("same"), right=right or note("same")), said


def _is_incidental(before: tree.Relation, change: Change) -> bool:
    """From 2x + 6 to x + 6 a side has lost x, but nobody who writes that thinks of it so."""
    on_both = tree.letters(before.left) & tree.letters(before.right)
    return bool(change and tree.letters(change.amount) and not on_both and len(tree.letters(before)) == 1)


def is_given(before: Node, change: Change) -> bool:
    """Whether a change is by something in the line above. Any other amount could point at the right line."""
    if change is None:
        return True
    amount = tree.unsigned(change.amount)[1]
    if amount == tree.number(1) and change.sign in "×÷":
        return True
    written = (piece for piece in tree.pieces(before)[1:] if not isinstance(piece, tree.Sum))
    return any(
        piece == amount or (isinstance(piece, tree.Quotient) and locate.probe(piece) == locate.probe(amount))
        for piece in written
    )


def _in_words(change: Change) -> str:
    return note(_VERBS[change.sign], amount=show(change.amount)) if change else note("stayed")


def _was_scaled(old: Value, new: Value) -> bool:
    return multiple_of(old, new) and as_number(old) is None and old != new


def _change(task: Task, old: Value, new: Value, scaled: bool) -> Change:
    algebra = task.algebra
    if old == new:
        return None
    if scaled and old and new and not is_ratio(factor := algebra.over(new, old)):
        change = scaling(task, factor)
        if not isinstance(tree.unsigned(change.amount)[1], tree.Quotient):
            return change
    return shift(task, new - old)


def _tidied(before: Node, after: Node) -> str:
    old, new = ([part for part in tree.brackets(line) if tree.letters(part)] for line in (before, after))
    if len(new) != len(old):
        return note("expanded" if len(new) < len(old) else "factored")
    old, new = tree.pieces(before), tree.pieces(after)
    was, now = (sum(isinstance(piece, tree.Letter) for piece in pieces) for pieces in (old, new))
    if now < was and any(isinstance(piece, tree.Sum) for piece in old):
        return note("collected")
    return note("worked_out" if len(new) < len(old) else "rewritten")
