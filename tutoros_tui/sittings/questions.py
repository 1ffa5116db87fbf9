"""Fresh problems drawn from several lessons, for reviews, quizzes and checks."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import cycle, islice
from random import Random
from typing import TYPE_CHECKING

from tutoros_tui.curriculum.generate import generate
from tutoros_tui.errors import TutorError
from tutoros_tui.kernel.labels import Stage
from tutoros_tui.kernel.state import Work
from tutoros_tui.learner.standing import CHOICES_FOR_ONE
from tutoros_tui.sittings.base_school import BaseSchool

if TYPE_CHECKING:
    from tutoros_tui.curriculum.schema import Form, Lesson

_LONGEST_RUN = 9


class Questions:
    """The same seed and the same history give the same questions."""

    def __init__(self, school: BaseSchool, stage: Stage, seed: object, gentle: bool = False) -> None:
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

    def enough_to_master(self, lesson_id: str) -> list[Work]:
        """The problems that master a lesson if each is done alone. None if it has too few fresh ones, or one form."""
        standing, today = self._school.notebook.lately(lesson_id)[0], self._school.notebook.today()
        lesson = self._school.library.lesson(lesson_id)
        forms = self._shuffled(lesson, at_least=2)
        forms.sort(key=lambda form: form.name == standing.last_form)
        works = []
        for form, work in islice(self._drawn(lesson, forms), _LONGEST_RUN):
            if standing.memory or not work.fresh:
                break
            works.append(work)
            standing = standing.after_one_alone(work.problem.form, form.guessable, today)
        return works if standing.memory else []

    def _stream(self, lesson_id: str) -> Iterator[Work]:
        lesson = self._school.library.lesson(lesson_id)
        yield from (work for _, work in self._drawn(lesson, self._shuffled(lesson, at_least=1)))

    def _shuffled(self, lesson: "Lesson", at_least: int) -> list["Form"]:
        """Without the choices, and if it is to be gentle the challenges, so long as enough forms are left."""
        marked = list(filter(lesson.can_mark, lesson.forms))
        written = [form for form in marked if not form.guessable]
        suited = [form for form in written if not (self._gentle and form.challenge)]
        forms = next((forms for forms in (suited, written) if len(forms) >= at_least), marked)
        self._chance(lesson).shuffle(forms)
        return forms

    def _drawn(self, lesson: "Lesson", forms: list["Form"]) -> Iterator[tuple["Form", Work]]:
        chance, seen = self._chance(lesson), set(self._school.context(lesson.id).seen)
        for form in cycle(forms):
            problem = generate(lesson, form, chance, seen)
            yield form, Work(problem, self._stage, fresh=problem.text not in seen)
            seen.add(problem.text)

    def _chance(self, lesson: "Lesson") -> Random:
        return Random(f"{self._stage} {lesson.id} {self._seed} {self._school.notebook.lately(lesson.id)[0].attempts}")
