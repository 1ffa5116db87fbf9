"""The problems of an assignment. They follow from its code, and never from what a pupil has done before."""

from dataclasses import replace
from itertools import cycle, islice
from zlib import crc32

from tutoros_tui.kernel import sitting as kernel
from tutoros_tui.kernel.labels import Stage
from tutoros_tui.kernel.state import State, Work
from tutoros_tui.sittings.classwork import Task
from tutoros_tui.sittings.questions import Questions
from tutoros_tui.sittings.school import School
from tutoros_tui.sittings.wording import said


def start(school: School, task: Task) -> State:
    work = task.assignment
    pupil = school.progress.learner.id if school.progress and work.different else ""
    seed, context = crc32(f"{task.key} {pupil}".encode()), school.context(task.lesson or work.lessons[0])
    if task.lesson:
        lesson = school.library.lesson(task.lesson)
        if work.different or work.round:
            lesson = lesson.model_copy(update={"opening": ()})
        state = kernel.start_lesson(lesson, replace(context, seen=frozenset()), seed)
    else:
        anyone = School(school.settings, school.library)
        works = Questions(anyone, Stage.QUIZ, seed).one_from_each(islice(cycle(work.lessons), work.questions))
        state = kernel.start(said("quiz_title"), works, context, said("quiz_intro", count=work.questions), seed=seed)
    first, *waiting = (_as_met(school, work) for work in (state.work, *state.waiting) if work)
    return replace(state, work=first, waiting=tuple(waiting))


def _as_met(school: School, work: Work) -> Work:
    """A problem that this pupil has seen before is still set, but is no evidence."""
    return replace(work, fresh=work.fresh and work.problem.text not in school.context(work.problem.lesson).seen)
