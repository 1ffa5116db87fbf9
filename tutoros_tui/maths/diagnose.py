"""Where a wrong line went wrong."""

from tutoros_tui.maths import tree
from tutoros_tui.maths.algebra import as_number
from tutoros_tui.maths.arithmetic import COMPARE, evaluate
from tutoros_tui.maths.changes import side_changes, sides_note, sides_sentence
from tutoros_tui.maths.printer import show
from tutoros_tui.maths.task import Task
from tutoros_tui.maths.tree import Node
from tutoros_tui.maths.verdict import Check, Refusal, Verdict, note


def diagnose(task: Task, before: Node, after: Node) -> Check:
    """Called only for a line that is already known to be wrong."""
    if not (isinstance(before, tree.Relation) and isinstance(after, tree.Relation)):
        return Check(Verdict.WRONG, note("does_not_follow"), after.span)
    left, right = side_changes(task, before, after)
    if not (left or right):
        return Check(Verdict.WRONG, note("does_not_follow"), (after.left.span[1], after.right.span[0]))
    left_at_fault = not right or (left and tree.letters(after.right) and not tree.letters(after.left))
    side = after.left if left_at_fault else after.right
    return Check(Verdict.WRONG, sides_note(left, right), side.span, observation=sides_sentence(left, right))


def try_their_line(task: Task, before: Node, after: Node) -> str:
    """Puts the learner's own numbers back into the line above: `25 + 5 makes 30, not 20`. Empty if it cannot."""
    if not (isinstance(before, tree.Relation) and isinstance(after, tree.Relation)):
        return ""
    for term, claimed in ((after.left, after.right), (after.right, after.left)):
        if not tree.letters(term) or tree.letters(claimed):
            continue
        trial = _substituted(before, term, claimed)
        if not isinstance(trial, tree.Relation) or tree.letters(trial):
            continue
        worked, other = (trial.left, trial.right) if tree.letters(before.left) else (trial.right, trial.left)
        try:
            value, wanted = (as_number(task.algebra.value(side)) or 0 for side in (worked, other))
        except Refusal:
            return ""
        if after.sign == "=" and not COMPARE[trial.sign](evaluate(trial.left), evaluate(trial.right)):
            value_text, wanted_text = (show(tree.number(size, task.decimal)) for size in (value, wanted))
            return note("tested", sum=show(worked), value=value_text, other=wanted_text)
    return ""


def _substituted(node: Node, old: Node, new: Node) -> Node:
    if node == old:
        return new
    parts = tuple(_substituted(child, old, new) for child in tree.children(node))
    if isinstance(node, tree.Product) and parts != node.factors:
        return tree.Product(parts, signed=True)
    return tree.with_children(node, parts)
