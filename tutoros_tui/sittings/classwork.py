"""What one pupil has been set, and has still to do."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date

from tutoros_tui.curriculum.card import Card
from tutoros_tui.errors import TutorError
from tutoros_tui.learner.assignment import Assignment, from_code
from tutoros_tui.learner.map import Map
from tutoros_tui.learner.records import ASSIGNED
from tutoros_tui.sittings.base_school import BaseSchool
from tutoros_tui.sittings.wording import listed, said

_NEWS_LASTS = 3
"""Days for which the home screen says that a quiz's answers are out."""


@dataclass(frozen=True)
class Task:
    """One sitting of an assignment."""

    assignment: Assignment
    key: str
    lesson: str
    """Empty for a quiz."""

    def title(self, cards: Mapping[str, Card]) -> str:
        return cards[self.lesson].title if self.lesson else title_of(self.assignment, cards)

    @property
    def terms(self) -> str:
        work = self.assignment
        terms = (
            said("class.set_reason"),
            work.until and said("class.until", count=work.until),
            work.closing and said("class.closes", time=work.closing),
            work.due and not work.closing and said("class.due", day=date.fromordinal(work.due)),
        )
        return " ".join(term for term in terms if isinstance(term, str))


def to_do(school: BaseSchool, lessons: Map | None = None) -> list[Task]:
    """The rest of the assignment just worked on, which may have come as a code, and then the latest first."""
    if not school.may_have_set_work:
        return []
    lessons = lessons or school.map()
    now, in_hand = school.now(), task_keyed(school, school.last_ended.task) if school.last_ended else None
    ready = (work for work in _set_for(school) if work.has_opened(now) and set(work.lessons) <= set(lessons.cards))
    works = (work for work in (in_hand and in_hand.assignment, *ready) if work and not work.has_closed(now))
    return list({task.key: task for work in works for task in _left_of(work, lessons)}.values())


def task_coded(school: BaseSchool, typed: str) -> Task:
    """The first sitting that is still to do, or else the last."""
    if not (work := _coded(school, typed)):
        raise TutorError(said("class.bad_code"))
    return next(iter(_left_of(work, school.map())), _tasks_of(work)[-1])


def task_keyed(school: BaseSchool, key: str) -> Task | None:
    work = _coded(school, key.removeprefix(ASSIGNED).rpartition("-")[0]) if key.startswith(ASSIGNED) else None
    return next((task for task in _tasks_of(work) if task.key == key), None) if work else None


def why_shut(school: BaseSchool, task: Task) -> str:
    """Empty while it can be worked on."""
    work = task.assignment
    if school.notebook.lately(task.key)[0].handed_in:
        return said("class.still_held" if work.is_held else "class.handed_in")
    return said("class.closed", time=work.closing) if work.has_closed(school.now()) else ""


def is_secret(school: BaseSchool, key: str) -> bool:
    """Whether this is a set quiz whose marks and answers the pupil may not see yet."""
    task = task_keyed(school, key)
    return bool(task and not task.lesson and (task.assignment.is_held or not why_shut(school, task)))


def news_of_answers(school: BaseSchool, lessons: Map) -> list[str]:
    today = school.now().toordinal()
    out = (work for work in _set_for(school) if work.released and 0 <= today - work.released <= _NEWS_LASTS)
    return [
        said("class.answers_out", title=title_of(work, lessons.cards), code=work.code)
        for work in out
        if not _left_of(work, lessons)
    ]


def title_of(assignment: Assignment, cards: Mapping[str, Card]) -> str:
    titles = listed([cards[name].title if name in cards else name for name in assignment.lessons])
    return said("class.quiz_on", lessons=titles) if assignment.questions else titles


def _coded(school: BaseSchool, typed: str) -> Assignment | None:
    """With its days, if this machine has been told them."""
    work = from_code(typed, school.library.cards)
    return school.register.assignments.get(work.code, work) if work and school.register else work


def _set_for(school: BaseSchool) -> list[Assignment]:
    return school.register.set_for(school.progress.learner.id)[::-1] if school.register and school.progress else []


def _tasks_of(assignment: Assignment) -> list[Task]:
    return [Task(assignment, key, lesson) for key, lesson in assignment.tasks.items()]


def _left_of(assignment: Assignment, lessons: Map) -> list[Task]:
    return [task for task in _tasks_of(assignment) if not lessons[task.key].handed_in]
