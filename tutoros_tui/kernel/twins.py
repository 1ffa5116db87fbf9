"""Other problems made from the one in hand: a twin to work through, a fresh one, an easier one."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from random import Random
from typing import NamedTuple

from tutoros_tui.curriculum.generate import generate
from tutoros_tui.curriculum.own import lookalikes
from tutoros_tui.curriculum.problem import Part, Problem
from tutoros_tui.errors import TutorError
from tutoros_tui.kernel.claims import claims_in
from tutoros_tui.kernel.goals import goal_in, goal_of
from tutoros_tui.kernel.state import Context, Example, Line, State, Work
from tutoros_tui.maths.check import check_step
from tutoros_tui.maths.goals.specs import Choice, Coached, Posed, Solve
from tutoros_tui.maths.step import Step
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.verdict import ACCEPTED

_TRIES = 25
_TRIES_FOR_A_BETTER = 8
"""A flaw that this many twins share, such as the 180 in every sum of angles, belongs to the kind of problem."""
_WORKING_TRIED = 700
"""In characters. Past this much planning, the best twin so far will do, so that a long problem is no slower."""


class _Faults(NamedTuple):
    """What is wrong with a twin, worst first."""

    shares_a_line: bool
    ends_on_no_number: bool
    takes_other_steps: bool
    ends_more_awkwardly: bool
    shows_our_answer: bool
    shows_our_working: bool
    makes_our_move: bool


def twin_of(state: State, work: Work, context: Context) -> Problem | None:
    """The same kind of problem on other numbers, whose working gives nothing of this one away."""
    if isinstance(work.part.goal, Coached):
        return None
    ours = goal_of(work.part).steps
    ahead = _statements(goal_in(work).steps)
    taken = {other.problem.text for other in (work, *state.waiting)} | {attempt.problem for attempt in state.finished}
    best: tuple[_Faults, Problem] | None = None
    effort = sum(len(step.line) for step in ours)
    for tried, problem in enumerate(islice(_candidates(state, work, context), _TRIES), 1):
        part = problem.parts[min(work.part_index, len(problem.parts) - 1)]
        try:
            theirs = goal_of(part).steps
        except TutorError:
            continue
        if not theirs or problem.text in taken:
            continue
        if _same_answer(ours[-1].line, theirs[-1].line) and not isinstance(part.goal, Choice):
            continue
        if not ahead.isdisjoint(_statements(theirs)):
            continue
        faults = _faults(work.part.text, part, ours, theirs)
        if best is None or faults < best[0]:
            best = faults, problem
        will_do = tried >= _TRIES_FOR_A_BETTER and not (best[0].shares_a_line or best[0].shows_our_answer)
        if not any(faults) or will_do or (tried + 1) * effort > _WORKING_TRIED:
            break
    return best[1] if best else None


def easier_than(state: State, work: Work, context: Context) -> Problem | None:
    """A problem from the lesson this one builds on, or else the last step of a twin."""
    lesson = context.lesson_named(work.problem.lesson)
    earlier = (context.lesson_named(name) for name in (*lesson.helped_by, *lesson.needs)) if lesson else ()
    if before := next(filter(None, earlier), None):
        return generate(before, before.forms[0], _chance(state), context.seen)
    if not work.part.maths or not (twin := twin_of(state, work, context)):
        return None
    part = twin.parts[min(work.part_index, len(twin.parts) - 1)]
    steps = goal_of(part).steps
    last_step = (
        len(steps) > 1
        and not isinstance(part.goal, Posed)
        and (not isinstance(part.goal, Solve) or tree.letters(read(steps[-2].line)))
    )
    return replace(twin, parts=(part.starting_from(steps[-2].line) if last_step else part,))


def worked_through(heading: str, part: Part, steps: list[Step], start: str = "") -> Example:
    first = [Line(start or part.maths)] if part.maths else []
    return Example(
        heading, part.prompt, (*first, *(Line(step.line, note=step.reason, by_tutor=True) for step in steps))
    )


def _chance(state: State) -> Random:
    return Random(f"{state.seed} {state.turns}")


def _candidates(state: State, work: Work, context: Context) -> Iterator[Problem]:
    chance, lesson = _chance(state), context.lesson_named(work.problem.lesson)
    if (
        lesson
        and (form := lesson.form(work.problem.form))
        and lesson.varies(form)
        and (work.fresh or not work.part.maths)
    ):
        while True:
            yield generate(lesson, form, chance)
    if work.part.maths or isinstance(work.part.goal, Posed):
        yield from (replace(work.problem, parts=(part,)) for part in lookalikes(work.part, chance))


def _numbers(text: str) -> set[str]:
    return set(re.findall(r"[0-9]+(?:[./][0-9]+)?", text))


def _statements(steps: list[Step]) -> set[object]:
    """By what they say, since `y = 18 + 1` gives `y = 3 × 5 + 4` away, and `−2 + 2 = 0` does `2 − 2 = 0`."""
    lines = [step.line for step in steps if "=" in step.line and _numbers(step.line)]
    sums = (frozenset(_numbers(line)) for line in lines if not re.search("[a-zA-Z]", line))
    return {*lines, *claims_in(lines), *sums}


def _same_answer(ours: str, theirs: str) -> bool:
    """The same numbers, or an equation with the same solution."""
    if ours == theirs or (_numbers(ours) and _numbers(ours) == _numbers(theirs)):
        return True
    return "=" in ours and check_step(ours, theirs).verdict in ACCEPTED


def _faults(given: str, part: Part, ours: list[Step], theirs: list[Step]) -> _Faults:
    shown = _numbers(" ".join((part.text, *(step.line for step in theirs))))
    answer, their_answer = ours[-1].line, theirs[-1].line
    return _Faults(
        shares_a_line=bool({step.line for step in ours} & {part.text, *(step.line for step in theirs)}),
        ends_on_no_number=bool(part.maths) and not _numbers(their_answer),
        takes_other_steps=[step.kind for step in ours] != [step.kind for step in theirs],
        ends_more_awkwardly=len(their_answer) > len(answer) + 1 or ("/" in their_answer) > ("/" in answer),
        shows_our_answer=bool(_numbers(answer) & shown),
        shows_our_working=bool((_numbers(" ".join(step.line for step in ours)) - _numbers(given)) & shown),
        makes_our_move=bool(ours[0].operation) and ours[0].operation == theirs[0].operation,
    )
