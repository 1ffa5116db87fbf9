"""Explains a wrong final answer, given with no working, by one known mistake on the way to it."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from tutoros_tui.maths.lines.messages import judge
from tutoros_tui.maths.lines.plan import steps_from
from tutoros_tui.maths.lines.task import Task
from tutoros_tui.maths.mistakes.generate import wrong_lines
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.verdict import Check, Refusal, Verdict

_MOST_LINES = 4
_MOST_SLIPS = 30
_MOST_PIECES = 24
"""A longer line has so many slips that trying them is slow, and a match says little."""


def with_earlier_mistake(check: Check, task: Task, line: Node, text: str) -> Check:
    """`x = 5.5` for `4x − 7 = 29` is what follows from `4x = 22`."""
    if check.verdict is not Verdict.WRONG or check.mistake or not task.unknown or len(tree.pieces(line)) > _MOST_PIECES:
        return check
    with suppress(Refusal):
        typed = read(text)
        offered = typed if isinstance(typed, tree.Relation) else tree.Relation(tree.Letter(task.unknown), "=", typed)
        if tree.Letter(task.unknown) in tree.children(offered):
            for slip in _slips_leading_to(task, line, offered):
                return replace(check, mistake=slip.mistake, ask=slip.ask, teach=slip.teach, expects=slip.expects)
    return check


def _slips_leading_to(task: Task, line: Node, offered: tree.Relation) -> Iterator[Check]:
    theirs = task.solutions_of(offered)
    for before in (line, *(read(step.line) for step in steps_from(task, line)[: _MOST_LINES - 1] if not step.final)):
        for _, wrong in islice(wrong_lines(task, before), _MOST_SLIPS):
            is_theirs = isinstance(after := read(wrong), tree.Relation) and task.solutions_of(after) == theirs
            if is_theirs and (slip := judge(task, before, wrong)).mistake:
                yield slip
