"""Problems from a lesson's forms."""

from collections.abc import Callable, Collection, Iterator, Sequence
from operator import itemgetter
from random import Random
from typing import Any

from tutoros_tui.curriculum.card import LessonError
from tutoros_tui.curriculum.filling import at, part_from
from tutoros_tui.curriculum.formulas import Numbers, draw, is_true, value_of
from tutoros_tui.curriculum.own import set_problem
from tutoros_tui.curriculum.problem import Part, Problem
from tutoros_tui.curriculum.schema import Form, Lesson, Opening
from tutoros_tui.curriculum.templates import Drawn
from tutoros_tui.curriculum.vetting import ends_by_luck, is_awkward, lucky_mistake
from tutoros_tui.maths.goals.specs import Choice, Quantity, Simplify, Solve

_DRAWS = 2000
_MOST_FAULTY = 100
_COMPARED = 12
_NOTHING = Drawn()


def generate(lesson: Lesson, form: Form, chance: Random, seen: Collection[str] = ()) -> Problem:
    """The best of a few draws: new, then not solvable by a slip, then not awkward."""
    compared: list[tuple[tuple[bool, bool], Problem]] = []
    with at(f"{lesson.id}, form “{form.name}”"):
        for problem in usable(lesson, form, chance):
            if not lesson.varies(form):
                return problem
            if problem.text not in seen:
                flaws = any(map(ends_by_luck, problem.parts)), any(map(is_awkward, problem.parts))
                compared.append((flaws, problem))
                if not any(flaws) or len(compared) == _COMPARED:
                    break
    return min(compared, key=itemgetter(0))[1] if compared else problem


def fixed(lesson: Lesson, opening: Opening) -> Problem:
    with at(f"{lesson.id}, opening"):
        numbers = {name: value_of(value, {}) for name, value in opening.numbers.items()}
        return with_given(lesson, opening.form, Drawn(numbers))


def with_given(lesson: Lesson, form_name: str, given: Drawn) -> Problem:
    """What is not given comes from the first entry of each pick, and from `let`."""
    form = lesson.form(form_name) or lesson.forms[0]
    return _problem(lesson, form, _completed(lesson, form, dict(given.numbers), itemgetter(0), given))


def usable(lesson: Lesson, form: Form, chance: Random) -> Iterator[Problem]:
    """Different draws on which no mistake of the lesson's is right. Raises the reason if there are none."""
    reasons: list[LessonError] = []
    tried: set[str] = set()
    found = False
    for _ in range(_DRAWS):
        numbers = {name: draw(allowed, chance) for name, allowed in form.numbers.items()}
        try:
            drawn = _completed(lesson, form, numbers, chance.choice)
            # A small form repeats its draws many times over, and filling one in is the slow part.
            if (key := repr(drawn)) in tried:
                continue
            tried.add(key)
            with at("where"):
                if not all(is_true(drawn.with_words(condition), drawn.numbers) for condition in form.where):
                    continue
            problem = _vetted(_problem(lesson, form, drawn))
        except LessonError as error:
            reasons.append(error)
            if len(reasons) > _MOST_FAULTY and not found:
                break
        else:
            found = True
            yield problem
    if not found:
        raise reasons[0] if reasons else LessonError("no_numbers", "where")


def _vetted(problem: Problem) -> Problem:
    for part in problem.parts:
        with at("mistakes" if not part.maths else part.manner):
            lucky = lucky_mistake(part)
        if lucky:
            raise LessonError("lucky_mistake", f"mistake “{lucky}”", problem=problem.text)
        if isinstance(part.goal, Choice) and len(set(part.goal.options)) < len(part.goal.options):
            raise LessonError("same_options", "options")
    return problem


def _completed(
    lesson: Lesson, form: Form, numbers: Numbers, choose: Callable[[Sequence[Any]], Any], given: Drawn = _NOTHING
) -> Drawn:
    """Adds the picks, in which a one-letter name is a number, and then the `let` formulas. What is given stands."""
    drawn = Drawn(numbers)
    for name, entries in (lesson.pick | form.pick).items():
        entry = choose(entries)
        for key, text in (entry if isinstance(entry, dict) else {name: entry}).items():
            if len(key) > 1:
                drawn.words[key] = given.words.get(key, text)
            elif key not in given.numbers:
                with at(f"pick, {name}"):
                    numbers[key] = value_of(text, numbers)
    for name, formula in form.let.items():
        if name not in given.numbers:
            with at(f"let, {name}"):
                numbers[name] = value_of(drawn.with_words(formula), numbers)
    return drawn


def _problem(lesson: Lesson, form: Form, drawn: Drawn) -> Problem:
    if lesson.is_as_set(form):
        with at("problem"):
            (part,) = set_problem(form.problem, form.key).parts
        # A line to solve or simplify says what it wants by itself.
        return Problem((Part(part.goal) if isinstance(part.goal, Solve | Simplify) else part,), lesson.id, form.name)
    parts = []
    for number, table in enumerate(form.parts or (form,), 1):
        with at(f"parts {number}" if form.parts else ""):
            parts.append(part_from(table, drawn))
            goal = parts[-1].goal
            if lesson.format > 1 and isinstance(goal, Quantity) and goal.type != (table.type or "quantity"):
                raise LessonError("no_type", "answer", answer=goal.answer, type=goal.type)
    return Problem(tuple(parts), lesson.id, form.name)
