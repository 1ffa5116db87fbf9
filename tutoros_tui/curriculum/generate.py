"""Problems from a lesson's forms."""

from collections.abc import Collection
from fractions import Fraction
from random import Random
from typing import Any

from tutoros_tui.curriculum import problem
from tutoros_tui.curriculum.formulas import Numbers, draw, fill, fill_maths, is_true, with_numbers
from tutoros_tui.curriculum.problem import Part, Problem
from tutoros_tui.curriculum.schema import Form, Lesson, Opening, PartTable
from tutoros_tui.errors import TutorError
from tutoros_tui.maths.arithmetic import evaluate
from tutoros_tui.maths.reader import read

_TRIES = 500


def generate(lesson: Lesson, form: Form, chance: Random, seen: Collection[str] = ()) -> Problem:
    """A problem that meets the form's conditions, and is not in `seen` if that can be helped."""
    made = None
    for _ in range(_TRIES):
        numbers = _completed(form, {name: draw(allowed, chance) for name, allowed in form.numbers.items()})
        if all(is_true(condition, numbers) for condition in form.where):
            made = _problem(lesson, form, numbers)
            if made.text not in seen:
                break
    if made is None:
        raise TutorError(f"No numbers meet the conditions of form “{form.name}” in {lesson.id}; loosen its `where`.")
    return made


def fixed(lesson: Lesson, opening: Opening) -> Problem:
    form = lesson.form(opening.form) or lesson.forms[0]
    return _problem(lesson, form, _completed(form, {name: Fraction(value) for name, value in opening.numbers.items()}))


def _completed(form: Form, numbers: Numbers) -> Numbers:
    for name, formula in form.let.items():
        numbers[name] = evaluate(read(formula), numbers)
    return numbers


def _problem(lesson: Lesson, form: Form, numbers: Numbers) -> Problem:
    return Problem(tuple(_part(table, numbers) for table in form.parts or (form,)), lesson.id, form.name)


def _part(table: PartTable, numbers: Numbers) -> Part:
    return Part(_goal(table, numbers), fill(table.prompt, numbers), _filled(table.figure, numbers))


def _goal(table: PartTable, numbers: Numbers) -> problem.Solve | problem.Simplify | problem.Quantity | problem.Choice:
    if table.solve:
        return problem.Solve(fill_maths(table.solve, numbers), table.unknown)
    if table.simplify:
        return problem.Simplify(fill_maths(table.simplify, numbers), table.form)
    given = fill if table.options else with_numbers
    steps = tuple(
        problem.Stepping(
            **_filled(step.model_dump(exclude={"answer"}), numbers), answer=with_numbers(step.answer, numbers)
        )
        for step in table.steps
    )
    mistakes = tuple(
        problem.KnownMistake(mistake.id, given(mistake.gives, numbers), fill(mistake.ask, numbers))
        for mistake in table.mistakes
    )
    if table.options:
        return problem.Choice(tuple(_filled(table.options, numbers)), given(table.answer, numbers), steps, mistakes)
    return problem.Quantity(given(table.answer, numbers), table.unit, table.direction, steps, mistakes)


def _filled(value: Any, numbers: Numbers) -> Any:
    if isinstance(value, dict):
        return {key: _filled(item, numbers) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_filled(item, numbers) for item in value]
    return fill(value, numbers) if isinstance(value, str) else value
