"""What happened to each side between two lines."""

from tutoros_tui.maths import tree
from tutoros_tui.maths.algebra import Value, is_ratio
from tutoros_tui.maths.operation import Operation, scaling, shift
from tutoros_tui.maths.task import Task
from tutoros_tui.maths.tree import Node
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
    return note("both_sides", change=change) if change else note("rearranged")


def common_change(task: Task, old: list[Value], new: list[Value]) -> Change:
    """The one operation that takes both old sides to both new ones."""
    algebra = task.algebra
    if (gain := algebra.minus(new[0], old[0])) and gain == algebra.minus(new[1], old[1]):
        return shift(task, gain)
    index = 0 if old[0] else 1
    if old[index] and new[index]:
        factor = algebra.over(new[index], old[index])
        if factor != 1 and algebra.times(old[1 - index], factor) == new[1 - index]:
            return scaling(task, factor)
    return None


def side_changes(task: Task, before: tree.Relation, after: tree.Relation) -> tuple[Change, Change]:
    """What a wrong line did to its left side and to its right. None is no change."""
    algebra = task.algebra
    old = [algebra.value(side) for side in tree.children(before)]
    new = [algebra.value(side) for side in tree.children(after)]
    varies = [[bool(tree.letters(side)) for side in tree.children(line)] for line in (before, after)]
    if varies[0] != varies[1] and varies[0] == varies[1][::-1]:
        old.reverse()
    pairs = list(zip(old, new, strict=True))
    scaled = any(_was_scaled(was, now) for was, now in pairs)
    left, right = (_change(task, was, now, scaled) for was, now in pairs)
    return left, right


def sides_note(left: Change, right: Change) -> str:
    return note("each_side", left=left or note("same"), right=right or note("same"))


def sides_sentence(left: Change, right: Change) -> str:
    return note("sides_differ", left=_in_words(left), right=_in_words(right))


def _in_words(change: Change) -> str:
    return note(_VERBS[change.sign], amount=str(change)[2:]) if change else note("stayed")


def _was_scaled(old: Value, new: Value) -> bool:
    if is_ratio(old) or is_ratio(new) or old.is_ground or not new:
        return False
    return bool(old != new and old.monic() == new.monic())


def _change(task: Task, old: Value, new: Value, scaled: bool) -> Change:
    algebra = task.algebra
    if old == new:
        return None
    if scaled and old and new and not is_ratio(factor := algebra.over(new, old)):
        change = scaling(task, factor)
        if not isinstance(tree.unsigned(change.amount)[1], tree.Quotient):
            return change
    return shift(task, algebra.minus(new, old))


def _tidied(before: Node, after: Node) -> str:
    old, new = ([part for part in tree.brackets(line) if tree.letters(part)] for line in (before, after))
    if len(new) != len(old):
        return note("expanded" if len(new) < len(old) else "factored")
    old, new = tree.pieces(before), tree.pieces(after)
    if sum(isinstance(piece, tree.Letter) for piece in new) < sum(isinstance(piece, tree.Letter) for piece in old):
        return note("collected")
    return note("worked_out" if len(new) < len(old) else "rewritten")
