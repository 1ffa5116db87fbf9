"""Fresh problems drawn from several lessons, for reviews, quizzes and checks."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from random import Random
from typing import TYPE_CHECKING

from tutoros_tui.curriculum.generate import generate
from tutoros_tui.errors import TutorError
from tutoros_tui.kernel.labels import Stage
from tutoros_tui.kernel.state import Work
from tutoros_tui.learner.standing import CHOICES_FOR_ONE

if TYPE_CHECKING:
    from tutoros_tui.sittings.school import School


class Questions:
    """The same seed and the same history give the same questions."""

    def __init__(self, school: "School", stage: Stage, seed: object, gentle: bool = False) -> None:
        """`gentle` leaves out the challenge forms."""
        self._school, self._stage, self._seed, self._gentle = school, stage, seed, gentle
        self._streams: dict[str, Iterator[Work]] = {}

    def one_from_each(self, lesson_ids: Iterable[str]) -> list[Work]:
        """One problem from each lesson. A lesson whose file is broken is left out."""
        works = []
        for name in lesson_ids:
            with suppress(TutorError, StopIteration):
                works.append(next(self._streams.setdefault(name, self._stream(name))))
        return works

    def enough_to_show(self, lesson_id: str) -> list[Work]:
        """One problem, or three if the lesson has only choices, which can be guessed."""
        lesson = self._school.library.lesson(lesson_id)
        return self.one_from_each(
            [lesson_id] * (CHOICES_FOR_ONE if all(form.guessable for form in lesson.forms) else 1)
        )

    def _stream(self, lesson_id: str) -> Iterator[Work]:
        lesson = self._school.library.lesson(lesson_id)
        seen, attempts = set(self._school.context(lesson_id).seen), self._school.notebook.lately(lesson_id)[0].attempts
        chance = Random(f"{self._stage} {lesson_id} {self._seed} {attempts}")
        forms = [form for form in lesson.forms if not form.guessable] or list(lesson.forms)
        forms = [form for form in forms if not (self._gentle and form.challenge)] or forms
        chance.shuffle(forms)
        while True:
            for form in forms:
                problem = generate(lesson, form, chance, seen)
                yield Work(problem, self._stage, fresh=problem.text not in seen)
                seen.add(problem.text)
