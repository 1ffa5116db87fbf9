"""The way in to every kind of sitting.

Importing this loads none of the engine, so that the first frame does not wait for it.
"""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from tutoros_tui.errors import TutorError
from tutoros_tui.learner.map import Map
from tutoros_tui.regional import doubt_about, to_canonical
from tutoros_tui.sittings.base_school import BaseSchool
from tutoros_tui.storage.sittings import Sitting

if TYPE_CHECKING:
    from tutoros_tui.sittings.classwork import Task
    from tutoros_tui.sittings.opener import Opener

Opening = Callable[["School", int], Sitting]
"""Opens a sitting, given a seed."""


class School(BaseSchool):
    def to_do(self, lessons: Map | None = None) -> list["Task"]:
        """What a teacher has set that is open and not yet handed in."""
        if not self.may_have_set_work:
            return []
        from tutoros_tui.sittings.classwork import to_do

        return to_do(self, lessons)

    # Each of these carries on a saved sitting, or starts one.

    def lesson(self, lesson_id: str, seed: int = 0, policy: str | None = None) -> Sitting:
        """By its name, or by the code of an assignment."""
        return self.opener.lesson(lesson_id, seed, policy)

    def problem(self, text: str, seed: int = 0, policy: str | None = None, answer: str = "") -> Sitting:
        if doubt := doubt_about(text):
            self.heed(text)
            raise TutorError(doubt)
        problem = to_canonical(text)
        return self.opener.problem(problem, seed, policy, to_canonical(answer, problem))

    def review(self, seed: int = 0) -> Sitting:
        return self.opener.review(seed)

    def quiz(self, lesson_ids: Sequence[str], questions: int, seed: int = 0) -> Sitting:
        return self.opener.quiz(lesson_ids, questions, seed)

    def check(self, lesson_id: str, seed: int = 0) -> Sitting:
        """A few questions on what a lesson builds on. Passing opens it."""
        return self.opener.check(lesson_id, seed)

    def placement(self, seed: int = 0) -> Sitting:
        return self.opener.placement(seed)

    @cached_property
    def opener(self) -> "Opener":
        from tutoros_tui.sittings.opener import Opener

        return Opener(self)
