"""The two calls that need no tutor: check one line, and work one question."""

import re
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from tutoros_tui.errors import TutorError
from tutoros_tui.locales import speaking
from tutoros_tui.maths.limits import MAX_CHARACTERS
from tutoros_tui.maths.lines.messages import judge
from tutoros_tui.maths.lines.plan import steps_from
from tutoros_tui.maths.lines.simplest import is_everyday
from tutoros_tui.maths.lines.solutions import is_linear
from tutoros_tui.maths.lines.task import Task, read_line_as_task, read_task
from tutoros_tui.maths.step import Step
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.verdict import ACCEPTED, Check, Refusal, Unreadable, Unsupported, Verdict
from tutoros_tui.regional import doubt_about, localised, moved, other_readings, to_canonical

if TYPE_CHECKING:
    from tutoros_tui.maths.goals.goal import Goal


def check_step(
    before: str, after: str, *, unknown: str | None = None, form: str | None = None, language: str | Path | None = None
) -> Check:
    """Judges `after` as the line that follows `before`, a question or a line of working.

    It raises only for a language that is not known.
    """
    with speaking(language):
        if doubt := doubt_about(before):
            return Check(Verdict.UNREADABLE, doubt)
        problem = to_canonical(before)
        line = to_canonical(after, problem)
        check = _checked(problem, line, unknown, form)
        for other in () if check.verdict in ACCEPTED else other_readings(after, problem):
            if (again := _checked(problem, other, unknown, form)).verdict in ACCEPTED:
                line, check = other, again
        if line != after:
            check = replace(check, span=moved(check.span, line, after), faulty=moved(check.faulty, line, after))
        return localised(check)


def work_out(
    problem: str, *, unknown: str | None = None, form: str | None = None, language: str | Path | None = None
) -> list[Step]:
    """Every step from a question to its answer. Raises TutorError if it cannot be read or worked."""
    with speaking(language):
        if doubt := doubt_about(problem):
            raise TutorError(doubt)
        return localised(_worked(to_canonical(problem), unknown, form))


def _checked(before: str, after: str, unknown: str | None, form: str | None) -> Check:
    try:
        with suppress(Refusal):
            if task := _everyday_task(before, unknown, form):
                return judge(task, task.start, after)
        if goal := _goal_in(before, unknown, form):
            from tutoros_tui.maths.goals.goal import Offer
            from tutoros_tui.maths.questions.near_misses import judged

            return judged(goal, Offer(after))
        task = read_line_as_task(_bare_maths(before), unknown=unknown, form=form)
        # A fault in the line above is no part of the new line, so it must come to light before that is marked.
        _is_everyday(task)
    except Refusal as refusal:
        return Check(refusal.verdict, str(refusal))
    return judge(task, task.start, after)


def _worked(problem: str, unknown: str | None, form: str | None) -> list[Step]:
    # Bare maths goes a whole line at a time, so that check_step can follow each step from the one before.
    with suppress(Refusal):
        if task := _everyday_task(problem, unknown, form):
            return steps_from(task, task.start)
    if goal := _goal_in(problem, unknown, form):
        return list(goal.steps)
    task = read_task(_bare_maths(problem), unknown=unknown, form=form)
    return steps_from(task, task.start)


def _everyday_task(text: str, unknown: str | None, form: str | None) -> Task | None:
    task = read_line_as_task(text, unknown=unknown, form=form) if _has_no_words(text) else None
    return task if task and _is_everyday(task) else None


def _has_no_words(text: str) -> bool:
    """The x of `a x b` counts as one, since it takes the reader of questions to say what it means."""
    return not re.search(r"[^\W\d²³]{2}|[\w)] +[xX] +[^\W\d]", text)


def _bare_maths(text: str) -> str:
    """Raises for a question with words or units that no topic took. They must not pass for letters."""
    from tutoros_tui.maths.questions.items import readings_of

    if len(text) > MAX_CHARACTERS or _has_no_words(text):
        return text
    items = [item for item in next(readings_of(text)) if item.typed and (item.node or not item.is_spare)]
    if len(items) > 1 and (word := next((item for item in items if not item.node and not item.fault), None)):
        raise Unreadable("strange", text=word.typed[:20])
    if len(items) > 1 or any(
        isinstance(piece, tree.Measured) for item in items if item.node for piece in tree.pieces(item.node)
    ):
        raise Unsupported("not_taken")
    return text


def _is_everyday(task: Task) -> bool:
    """A plain expression or a linear relation, which needs no topic looked for. Raises for a fault in the line."""
    if not task.unknown:
        return task.algebra.worth(task.start) is not None and is_everyday(task.start)
    return not task.solutions.factors or is_linear(task.solutions, task.unknown)


def _goal_in(text: str, unknown: str | None, form: str | None) -> "Goal | None":
    from tutoros_tui.maths.questions.reading import read_question

    if not (question := read_question(text)):
        return None
    given = {name: fact for name, fact in (("unknown", unknown), ("form", form)) if fact}
    try:
        goal = type(question)(question.name, given | question.facts | ({"form": form} if form else {})).goal()
        return goal if goal.steps else None
    except Refusal:
        return None
