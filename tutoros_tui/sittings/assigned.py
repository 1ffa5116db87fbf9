"""The problems of an assignment. They follow from its code, and never from what a pupil has done before."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle, islice
from random import Random
from zlib import crc32

from tutoros_tui.curriculum.generate import generate
from tutoros_tui.errors import TutorError
from tutoros_tui.kernel import sitting as kernel
from tutoros_tui.kernel.labels import Stage
from tutoros_tui.kernel.state import Attempt, Message, State, Work
from tutoros_tui.learner.assignment import MOST_QUESTIONS, Assignment
from tutoros_tui.learner.set_work import earns_a_mark, first_goes, mostly_skipped
from tutoros_tui.sittings.base_school import BaseSchool
from tutoros_tui.sittings.classwork import Task
from tutoros_tui.sittings.questions import Questions
from tutoros_tui.sittings.wording import said
from tutoros_tui.storage.sittings import Sitting

_DRAWS_A_QUESTION = 4


def start(school: BaseSchool, task: Task) -> State:
    work = task.assignment
    seed, context = _seed(school, task), school.context(task.lesson or work.lessons[0])
    if task.lesson:
        lesson = school.library.lesson(task.lesson)
        if work.different or work.round:
            lesson = lesson.model_copy(update={"opening": ()})
        state = kernel.start_lesson(lesson, replace(context, seen=frozenset()), seed)
        state = replace(state, waiting=state.waiting[: work.until - 1]) if work.until else state
    else:
        if not (works := questions_of(school, task)):
            raise TutorError(said("quiz_needs_lessons"))
        intro = said("class.held_intro" if work.held else "quiz_intro", count=len(works))
        state = replace(kernel.start(said("quiz_title"), works, context, intro, seed=seed), held=work.held)
    first, *waiting = (_as_met(school, work) for work in (state.work, *state.waiting) if work)
    return replace(state, work=first, waiting=tuple(waiting))


def questions_of(school: BaseSchool, task: Task) -> list[Work]:
    return quiz_questions(school, task.assignment, _seed(school, task))


def quiz_questions(school: BaseSchool, quiz: Assignment, seed: int = 0) -> list[Work]:
    """No two are the same, so there are fewer than were asked for if the lessons run out."""
    questions, works = Questions(BaseSchool(school.settings, school.library), Stage.QUIZ, seed), list[Work]()
    for lesson in islice(cycle(quiz.lessons), _DRAWS_A_QUESTION * quiz.questions * len(quiz.lessons)):
        if len(works) < quiz.questions:
            drawn = questions.one_from_each([lesson])
            works += [new for new in drawn if all(new.problem.parts != old.problem.parts for old in works)]
    return works


def followed(school: BaseSchool, sitting: Sitting) -> Sitting:
    """As the pupil left it at another seat, if they got further there."""
    if not (school.progress and school.register):
        return sitting
    from tutoros_tui.sittings.carried import from_another_seat

    if not ((there := from_another_seat(school.progress, sitting)) and (work := there.state.work)):
        return sitting
    is_new = not (work.is_touched or work.unmarked or there.state.page)
    asked = kernel.first_question(there.state, work, school.context(work.problem.lesson)) if is_new else ""
    chat = (Message(f"{said('class.caught_up')} {asked}" if asked else said("class.carried"), from_tutor=True),)
    return replace(there, fork=sitting.fork, state=replace(there.state, chat=chat))


def caught_up(school: BaseSchool, task: Task, state: State) -> State:
    """Leaves out what has been done at other seats, or in an earlier sitting."""
    done = [attempt for attempt in done_in(school, task) if not (task.lesson and attempt.is_untouched)]
    works = [work for work in (state.work, *state.waiting) if work]
    if task.lesson:
        here = {attempt.problem for attempt in state.finished}
        elsewhere = [attempt for attempt in done if attempt.problem not in here]
        # A lesson has one problem to a stage, which the pupil may have swapped for a harder or an easier one.
        by_stage = not (task.assignment.until or school.library.lesson(task.lesson).listed)
        taken = {attempt.stage if by_stage else attempt.problem for attempt in elsewhere}
        left = [work for work in works if taken.isdisjoint((work.stage, work.problem.text))]
    else:
        elsewhere = done[len(state.finished) :]
        left = works[len(elsewhere) :]
    if not elsewhere:
        return state
    finished = (*state.finished, *elsewhere)
    first, *waiting = left or one_more(school, task, finished) or works[-1:]
    asked = kernel.first_question(state, first, school.context(first.problem.lesson))
    chat = (*(state.chat if state.turns else ()), Message(f"{said('class.caught_up')} {asked}", from_tutor=True))
    return replace(state, work=first, waiting=tuple(waiting), finished=finished, chat=chat, page=None, guess=None)


def one_more(school: BaseSchool, task: Task, finished: Sequence[Attempt]) -> list[Work]:
    """Another problem, if the work goes on until enough are right and the lesson has a new one."""
    if not task.lesson or sum(map(earns_a_mark, finished)) >= task.assignment.until:
        return []
    if len(finished) >= MOST_QUESTIONS or mostly_skipped(finished):
        return []
    lesson, met = school.library.lesson(task.lesson), {attempt.problem for attempt in finished}
    chance = Random(f"{_seed(school, task)} {len(finished)}")
    for form in islice(cycle(lesson.forms), len(finished), len(finished) + len(lesson.forms)):
        if (problem := generate(lesson, form, chance, met)).text not in met:
            return [_as_met(school, Work(problem, Stage.ALONE))]
    return []


def answers_to(school: BaseSchool, task: Task) -> State:
    """A quiz that is over, to be looked through."""
    chat = (Message(said("class.answers"), from_tutor=True),)
    return State(task.title(school.library.cards), None, finished=tuple(done_in(school, task)), chat=chat)


def done_in(school: BaseSchool, task: Task) -> list[Attempt]:
    records = school.progress.attempts() if school.progress else []
    return [record.attempt for record in first_goes(r for r in records if r.task == task.key) if record.attempt]


def _seed(school: BaseSchool, task: Task) -> int:
    pupil = school.progress.learner.id if school.progress and task.assignment.different else ""
    return crc32(f"{task.key} {pupil}".encode())


def _as_met(school: BaseSchool, work: Work) -> Work:
    """A problem that this pupil has seen before is still set, but is no evidence."""
    return replace(work, fresh=work.fresh and work.problem.text not in school.context(work.problem.lesson).seen)
