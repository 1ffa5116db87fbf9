"""Help on the problem in hand that comes from somewhere else on this machine, such as a second window."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from tutoros_tui.curriculum.problem import Problem
from tutoros_tui.errors import TutorError
from tutoros_tui.kernel.labels import Stage
from tutoros_tui.kernel.ladder import Level
from tutoros_tui.kernel.state import State, Work
from tutoros_tui.learner.records import OWN_PROBLEMS
from tutoros_tui.learner.seen import gist
from tutoros_tui.sittings.assigned import questions_of
from tutoros_tui.sittings.base_school import BaseSchool
from tutoros_tui.sittings.classwork import task_keyed, to_do, why_shut
from tutoros_tui.sittings.wording import said


def refuse_quiz_questions(school: BaseSchool, brought: Sequence[Problem]) -> None:
    """The tutor neither marks nor hints a question of a set quiz that this pupil has still to hand in."""
    if not quiz_gists(school).isdisjoint(gist(problem.text) for problem in brought):
        raise TutorError(said("class.in_your_quiz"))


def quiz_gists(school: BaseSchool) -> set[str]:
    begun = school.progress.sittings.keys() if school.progress else ()
    tasks = {*to_do(school), *(task_keyed(school, key) for key in begun)}
    quizzes = (task for task in tasks if task and not task.lesson and not why_shut(school, task))
    parts = (part for quiz in quizzes for work in questions_of(school, quiz) for part in work.problem.parts)
    return {gist(text) for part in parts for text in (part.text, f"{part.prompt} {part.maths}")}


def with_help_counted(school: BaseSchool, state: State) -> State | None:
    """None if the problem in hand has had no more help than its own sitting knows of."""
    if (work := state.work) and work.stage is not Stage.OWN:
        with suppress(TutorError):
            if (level := max(_levels(school, work), default=0)) > work.most_help:
                return replace(state, work=replace(work, most_help=level))
    return None


def _levels(school: BaseSchool, work: Work) -> Iterator[int]:
    """Having a line marked is the lowest level of help."""
    if not school.progress:
        return
    wanted, written, today = gist(work.problem.text), {line.text for line in work.lines}, school.notebook.today()
    for sitting in school.progress.sittings.all():
        if not (other := sitting.state.work) or other.stage is Stage.QUIZ:
            continue
        brought = other.stage is Stage.OWN and sitting.day == today and gist(other.problem.text) == wanted
        if brought or other.problem.parts == work.problem.parts:
            marked = other.slips > work.slips or any(line.text not in written for line in other.lines)
            yield max(other.most_help, Level.NOTICE * marked)
    for record in school.notebook.lately(OWN_PROBLEMS)[1]:
        if (attempt := record.attempt) and record.day == today and gist(attempt.problem) == wanted:
            yield max(attempt.help_level, Level.NOTICE * (not attempt.is_untouched))
