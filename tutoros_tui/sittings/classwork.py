"""What one pupil has been set, and has still to do."""

from collections.abc import Mapping
from dataclasses import dataclass

from tutoros_tui.curriculum.card import Card
from tutoros_tui.errors import TutorError
from tutoros_tui.learner.assignment import Assignment, from_code
from tutoros_tui.learner.map import Map
from tutoros_tui.learner.records import ASSIGNED
from tutoros_tui.sittings.school import School
from tutoros_tui.sittings.wording import listed, said


@dataclass(frozen=True)
class Task:
    """One sitting of an assignment."""

    assignment: Assignment
    key: str
    lesson: str
    """Empty for a quiz."""

    def title(self, cards: Mapping[str, Card]) -> str:
        return cards[self.lesson].title if self.lesson else title_of(self.assignment, cards)


def to_do(school: School, lessons: Map) -> list[Task]:
    """The rest of the assignment just worked on, which may have come as a code, and then the latest first."""
    register, progress, ended = school.register, school.progress, school.last_ended
    in_hand = from_code(ended.task.removeprefix(ASSIGNED).rpartition("-")[0], lessons.cards) if ended else None
    assignments = reversed(register.set_for(progress.learner.id)) if register and progress else ()
    ready = (work for work in assignments if work.opens <= lessons.today and set(work.lessons) <= set(lessons.cards))
    return list({task.key: task for work in (in_hand, *ready) if work for task in _left_of(work, lessons)}.values())


def task_coded(typed: str, lessons: Map) -> Task:
    if not (assignment := from_code(typed, lessons.cards)):
        raise TutorError(said("class.bad_code"))
    if not (left := _left_of(assignment, lessons)):
        raise TutorError(said("class.handed_in"))
    return left[0]


def title_of(assignment: Assignment, cards: Mapping[str, Card]) -> str:
    titles = listed([cards[name].title if name in cards else name for name in assignment.lessons])
    return said("class.quiz_on", lessons=titles) if assignment.questions else titles


def _left_of(assignment: Assignment, lessons: Map) -> list[Task]:
    return [Task(assignment, key, lesson) for key, lesson in assignment.tasks.items() if not lessons[key].handed_in]
