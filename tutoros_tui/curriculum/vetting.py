"""Which draws make poor problems."""

import re
from collections.abc import Hashable
from dataclasses import replace
from functools import lru_cache
from itertools import combinations

from tutoros_tui.curriculum.problem import Part
from tutoros_tui.maths.answers.answer import type_of
from tutoros_tui.maths.answers.measure import Measure
from tutoros_tui.maths.answers.worth import worth
from tutoros_tui.maths.goals.lines import task_of
from tutoros_tui.maths.goals.specs import Choice, Coached, Posed, Quantity, Simplify, Solve
from tutoros_tui.maths.lines.messages import judge
from tutoros_tui.maths.lines.plan import steps_from
from tutoros_tui.maths.lines.task import Task
from tutoros_tui.maths.mistakes.generate import mistaken_lines
from tutoros_tui.maths.syntax.numbers import numbers_in
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.values.reals import Real
from tutoros_tui.maths.verdict import ACCEPTED, Refusal, Verdict


def lucky_mistake(part: Part) -> str | None:
    """A known mistake that gives the right answer here, so that the problem cannot tell knowing from slipping."""
    goal = part.goal
    if isinstance(goal, Quantity):
        right = _as_marked(goal, goal.answer)
        return next((known.id for known in goal.mistakes if _as_marked(goal, known.gives) == right), None)
    if not isinstance(goal, Solve | Simplify):
        return None
    task, true = task_of(goal), (*ACCEPTED, Refusal, Verdict.UNCHANGED)
    return next((known.id for known in goal.mistakes if judge(task, task.start, known.gives).verdict in true), None)


def _as_marked(goal: Quantity, answer: str) -> Hashable:
    value = type_of(goal).worth(answer := answer.removesuffix("%"))
    is_rounded = isinstance(value, Real) and (goal.rounding or goal.places is not None)
    return Measure(replace(goal, answer=answer), ()).size if is_rounded else value


def twin_mistakes(part: Part) -> list[tuple[str, str]]:
    """The pairs of known mistakes that give the same line, and so cannot be told apart."""
    if isinstance(part.goal, Posed | Coached):
        return []
    same = (
        str if isinstance(part.goal, Choice) else type_of(part.goal).worth if isinstance(part.goal, Quantity) else read
    )
    lines: list[tuple[str, Hashable]] = [(known.id, same(known.gives)) for known in part.goal.mistakes]
    return [
        (first, second) for (first, one), (second, other) in combinations(lines, 2) if one == other and first != second
    ]


def is_awkward(part: Part) -> bool:
    """Usable, but another draw would be better."""
    goal = part.goal
    # An answer with nothing to work out, such as an equal angle, is meant to be one of the givens.
    if isinstance(goal, Quantity) and goal.type in ("", "quantity") and not re.fullmatch("[0-9.]+", goal.answer):
        givens = numbers_in(part.prompt)
        if worth(goal.answer) in givens | {worth(step.answer) for step in goal.steps[:-1]}:
            return True
    return bool(twin_mistakes(part))


def ends_by_luck(part: Part) -> bool:
    """One of the usual slips in algebra turns the last line into the answer, as subtracting 2 does for `2x = 4`."""
    if not isinstance(part.goal, Solve | Simplify):
        return False
    task = task_of(part.goal)
    try:
        lines = [part.maths, *(step.line for step in steps_from(task, task.start))]
    except Refusal:
        return False
    return len(lines) > 1 and _slips_to(task.unknown, task.form, *lines[-2:])


@lru_cache(maxsize=1024)
def _slips_to(unknown: str | None, form: str, line: str, answer: str) -> bool:
    task = Task(read(line), unknown, form)
    return any(text == answer for _, text in mistaken_lines(task, task.start))
