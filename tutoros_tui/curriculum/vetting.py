"""Which draws make poor problems."""

import re
from collections.abc import Hashable
from functools import lru_cache
from itertools import combinations

from tutoros_tui.curriculum.answers import worth
from tutoros_tui.curriculum.problem import Choice, Part, Quantity, Simplify, Solve
from tutoros_tui.maths.check import judge
from tutoros_tui.maths.mistakes.generate import mistaken_lines
from tutoros_tui.maths.plan import steps_from
from tutoros_tui.maths.reader import read
from tutoros_tui.maths.task import Task, read_task
from tutoros_tui.maths.verdict import ACCEPTED, Refusal, Verdict


def lucky_mistake(part: Part) -> str | None:
    """A known mistake that gives the right answer here, so that the problem cannot tell knowing from slipping."""
    goal = part.goal
    if isinstance(goal, Choice):
        return None
    if isinstance(goal, Quantity):
        right = worth(goal.answer)
        return next((known.id for known in goal.mistakes if worth(known.gives.removesuffix("%")) == right), None)
    task, true = task_of(goal), (*ACCEPTED, Refusal, Verdict.UNCHANGED)
    return next((known.id for known in goal.mistakes if judge(task, task.start, known.gives).verdict in true), None)


def twin_mistakes(part: Part) -> list[tuple[str, str]]:
    """The pairs of known mistakes that give the same line, and so cannot be told apart."""
    same = str if isinstance(part.goal, Choice) else worth if isinstance(part.goal, Quantity) else read
    lines: list[tuple[str, Hashable]] = [(known.id, same(known.gives)) for known in part.goal.mistakes]
    return [
        (first, second) for (first, one), (second, other) in combinations(lines, 2) if one == other and first != second
    ]


def is_awkward(part: Part) -> bool:
    """Usable, but another draw would be better."""
    goal = part.goal
    # An answer with nothing to work out, such as an equal angle, is meant to be one of the givens.
    if isinstance(goal, Quantity) and not re.fullmatch("[0-9.]+", goal.answer):
        givens = {worth(number) for number in re.findall(r"[0-9]+(?:\.[0-9]+)?", part.prompt)}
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


def task_of(goal: Solve | Simplify) -> Task:
    if isinstance(goal, Solve):
        return read_task(goal.relation, unknown=goal.unknown)
    return read_task(goal.expression, form=goal.form)
