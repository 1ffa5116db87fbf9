"""A learner's own question in words, as the problem of a lesson that teaches it."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from tutoros_tui.curriculum.answers import shape_of, sizes_in
from tutoros_tui.curriculum.card import LessonError
from tutoros_tui.curriculum.formulas import Numbers, is_true, value_of
from tutoros_tui.curriculum.generate import with_given
from tutoros_tui.curriculum.problem import Problem, Quantity
from tutoros_tui.curriculum.schema import Lesson, Worded
from tutoros_tui.curriculum.templates import Drawn
from tutoros_tui.language.worded import Phrasing, Words, question_in


def worded_problem(text: str, lessons: Iterable[Lesson]) -> Problem | None:
    """None unless every way of reading the question has the same answer."""
    if not (question := question_in(text)):
        return None
    found = [
        problem for lesson in lessons for worded in lesson.worded for problem in _problems(lesson, worded, question)
    ]
    return found[0] if len(set(map(_answer, found))) == 1 else None


def _problems(lesson: Lesson, worded: Worded, question: Words) -> Iterator[Problem]:
    for row in worded.words:
        words = Drawn(words=row)
        says, also = list(map(words.with_words, worded.says)), words.with_words(worded.also)
        for numbers in Phrasing.of(says, also).readings(question):
            # Such as a root that is not exact.
            with suppress(LessonError):
                if _suits(worded, numbers):
                    problem = with_given(lesson, worded.form, Drawn(numbers, row))
                    yield from [problem] if _comes_out_neatly(problem) else []


def _suits(worded: Worded, numbers: Numbers) -> bool:
    if not worded.signed and min(numbers.values(), default=0) <= 0:
        return False
    for name, formula in worded.let.items():
        numbers[name] = value_of(formula, numbers)
    return all(is_true(condition, numbers) for condition in worded.where)


def _comes_out_neatly(problem: Problem) -> bool:
    """A measurement such as 33.33… m/s would need rounding, and nothing says how."""
    goals = (part.goal for part in problem.parts if isinstance(part.goal, Quantity))
    sizes = (sizes_in(goal.answer)[0] for goal in goals if goal.unit and shape_of(goal.answer) == "size")
    return all(1000 % size.denominator == 0 for size in sizes)


def _answer(problem: Problem) -> object:
    goal = problem.parts[-1].goal
    if isinstance(goal, Quantity) and shape_of(goal.answer) in ("size", "shares"):
        return frozenset(sizes_in(goal.answer)), goal.unit, goal.direction
    return getattr(goal, "answer", problem.text)
