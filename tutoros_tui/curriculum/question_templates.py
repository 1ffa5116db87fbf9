"""A learner's own question in words, as the problem of a lesson that teaches it."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

from pydantic import ValidationError

from tutoros_tui.curriculum.card import LessonError
from tutoros_tui.curriculum.formulas import Numbers, is_true, value_of
from tutoros_tui.curriculum.generate import with_given
from tutoros_tui.curriculum.problem import Problem
from tutoros_tui.curriculum.schema import Form, Lesson, Worded
from tutoros_tui.curriculum.templates import Drawn
from tutoros_tui.language.patterns import literally, table
from tutoros_tui.language.question_templates import Phrasing, Words, question_in
from tutoros_tui.maths.answers.worth import inferred_type, is_a_size, sizes_in
from tutoros_tui.maths.goals.specs import Quantity
from tutoros_tui.maths.values.reals import near
from tutoros_tui.maths.values.units import is_money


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
        for shared in table("question_templates")["each"].get(row.get("each"), [{}]):
            words = Drawn(words=shared | row)
            phrasing = Phrasing(tuple(map(words.with_words, worded.says)), words.with_words(worded.also))
            for numbers in phrasing.readings(question):
                # Such as a root that is not exact, or a number that the question never gave.
                with suppress(LessonError, ValidationError):
                    if _suits(worded, numbers, words):
                        told = _reworded(_reworded(lesson, worded.form, row), worded.form, shared)
                        problem = with_given(told, worded.form, Drawn(numbers, words.words))
                        yield from [problem] if _comes_out_neatly(problem) else []


def _reworded(lesson: Lesson, name: str, row: dict[str, str]) -> Lesson:
    """With the one form, told as the row's `reword` has it: `$ > £ | dollars > pounds`."""
    if "reword" not in row:
        return lesson
    pairs = (pair.partition(" > ") for pair in re.split(r"\s\|\s", row["reword"]))
    instead = {old.strip(): new.strip() for old, _, new in pairs}
    whole_words = re.compile(rf"(?<![\w{{-]){literally(instead)}(?![\w}}-])")

    def changed(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: changed(item) for key, item in value.items()}
        if isinstance(value, list | tuple):
            return list(map(changed, value))
        return whole_words.sub(lambda found: instead[found[0]], value) if isinstance(value, str) else value

    form = Form.model_validate(changed((lesson.form(name) or lesson.forms[0]).model_dump(exclude_unset=True)))
    return lesson.model_copy(update={"forms": (form,), "opening": (), "worded": ()})


def _suits(worded: Worded, numbers: Numbers, words: Drawn) -> bool:
    if not worded.signed and min(numbers.values(), default=0) <= 0:
        return False
    for name, formula in worded.let.items():
        numbers[name] = value_of(formula, numbers)
    return all(is_true(words.with_words(condition), numbers) for condition in worded.where)


def _comes_out_neatly(problem: Problem) -> bool:
    """A measurement such as 33.33… m/s, or a price of $4.125, would need rounding, and nothing says how."""
    goals = (part.goal for part in problem.parts if isinstance(part.goal, Quantity))
    measured = (goal for goal in goals if goal.unit and is_a_size(goal.answer))
    return all(
        (100 if is_money(goal.unit) else 1000) % near(sizes_in(goal.answer)[0]).denominator == 0 for goal in measured
    )


def _answer(problem: Problem) -> object:
    goal = problem.parts[-1].goal
    if isinstance(goal, Quantity) and inferred_type(goal.answer) in ("quantity", "shares"):
        return frozenset(sizes_in(goal.answer)), goal.unit, goal.direction
    return getattr(goal, "answer", problem.text)
