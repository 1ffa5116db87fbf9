"""Turns a part of a form, and one draw of its numbers, into a part of a problem."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from random import Random
from typing import Any

from tutoros_tui import locales
from tutoros_tui.curriculum.card import LessonError
from tutoros_tui.curriculum.own import own_problem
from tutoros_tui.curriculum.problem import Part
from tutoros_tui.curriculum.schema import ExpectsTable, PartTable
from tutoros_tui.curriculum.templates import Drawn, rounding_in
from tutoros_tui.errors import TutorError
from tutoros_tui.maths.answers.answer import type_of
from tutoros_tui.maths.answers.measure import is_asked_in
from tutoros_tui.maths.answers.other_routes import in_another_order, usual_routes
from tutoros_tui.maths.answers.types.quantity import Size
from tutoros_tui.maths.answers.worth import inferred_type, worth
from tutoros_tui.maths.goals.specs import Choice, KnownMistake, Posed, Quantity, Simplify, Solve, Spec, Stepping
from tutoros_tui.maths.questions.kind import Declined
from tutoros_tui.maths.step import Expects

_FORMS = ("fraction", "mixed", "decimal")
_IN_THE_GRAMMAR = ("ratio", "shares", "point", "expression", "equation")
"""Any other type but a size may have a notation of its own, so its answers are kept as they are written."""
_DIRECTIONS = ("left", "right", "up", "down")


@contextmanager
def at(place: str) -> Iterator[None]:
    """Names the place in the file for any fault found inside."""
    try:
        yield
    except LessonError as error:
        raise error.at(place) from None
    except TutorError as error:
        raise LessonError("unworkable", place, why=error) from None


def part_from(table: PartTable, drawn: Drawn) -> Part:
    with at("prompt"):
        prompt = drawn.text(table.prompt)
    with at("figure"):
        figure = drawn.everywhere(table.figure)
    if table.answer:
        return Part(_choice(table, drawn) if table.options else _quantity(table, drawn, prompt), prompt, figure)
    if table.problem:
        with at("problem"):
            posed = _from_a_topic(drawn.among_words(table.problem))
        # A line to solve or simplify says what it wants by itself, but any other question needs its words.
        if isinstance(posed.goal, Posed):
            return replace(posed, prompt=f"{prompt} {posed.prompt}".strip(), figure=figure or posed.figure)
        return Part(posed.goal, prompt, figure)
    return Part(_algebra(table, drawn), prompt, figure)


def expects_in(table: ExpectsTable | None, drawn: Drawn) -> Expects:
    return Expects(tuple(map(drawn.text, table.right)), tuple(map(drawn.text, table.wrong))) if table else Expects()


def _from_a_topic(question: str) -> Part:
    """A lesson with no translation is shown as written, so its question may be in another language."""
    try:
        return own_problem(question).parts[0]
    except TutorError as error:
        for language in (each for each in locales.known() if "-" not in each):
            with locales.speaking(language), suppress(TutorError):
                return own_problem(question).parts[0]
        raise LessonError("not_taken", problem=question[:200]) if isinstance(error, Declined) else error from None


def _algebra(table: PartTable, drawn: Drawn) -> Spec:
    mistakes = _mistakes(table, drawn, drawn.maths)
    with at("solve" if table.solve else "simplify"):
        if table.solve:
            return Solve(drawn.maths(table.solve), drawn.everywhere(table.unknown), mistakes=mistakes)
        return Simplify(drawn.maths(table.simplify), drawn.everywhere(table.form), mistakes=mistakes)


def _quantity(table: PartTable, drawn: Drawn, prompt: str) -> Quantity:
    with at("type"):
        kind = type_of(Quantity("", type=table.type or "quantity"))
    is_usual = table.type in _IN_THE_GRAMMAR or issubclass(kind, Size)
    form = _one_of("form", table.form, _FORMS, drawn) if is_usual else drawn.text(table.form or "")
    direction = _one_of("direction", table.direction, _DIRECTIONS, drawn)
    with at("rounding"):
        if rounding := drawn.text(table.rounding):
            rounding_in(rounding)

    def calculation(formula: str) -> str:
        filled = drawn.calculation(formula, fractions=form in ("fraction", "mixed"))
        worth(filled)  # raises if it cannot be worked out, such as for a division by zero
        return filled

    def as_an_answer(formula: str) -> str:
        if is_usual or "{" not in drawn.with_words(formula):
            return calculation(formula)
        kind.worth(filled := drawn.among_words(formula))
        return filled

    with at("answer"):
        answer = as_an_answer(table.answer)
    with at("which_way"):
        which_way = drawn.text(table.which_way)
    with at("unit"):
        unit = drawn.text(table.unit)
    with at("whole"):
        whole = calculation(table.whole) if table.whole else ""
    with at("on_the_way"):
        others = tuple(map(calculation, table.on_the_way))
        on_the_way = usual_routes(prompt, answer, whole, others) if is_usual else others
    with at("letters"):
        letters = tuple((letter, calculation(value)) for letter, value in table.letters.items())
    return Quantity(
        answer,
        unit,
        direction,
        _steps(table, drawn, calculation),
        _mistakes(table, drawn, as_an_answer),
        form=form,
        places=table.places,
        rounding=rounding,
        which_way=which_way,
        on_the_way=on_the_way,
        reordered=in_another_order(prompt, answer) if is_usual else (),
        whole=whole,
        letters=letters,
        signed=table.signed,
        unit_named=is_asked_in(prompt, unit),
        type=table.type or inferred_type(answer),
        forwards=_one_of("forwards", table.forwards, _DIRECTIONS, drawn),
    )


def _choice(table: PartTable, drawn: Drawn) -> Choice:
    with at("options"):
        options, answer = list(map(drawn.text, table.options)), drawn.text(table.answer)
    steps, mistakes = _steps(table, drawn, drawn.calculation), _mistakes(table, drawn, drawn.text)
    if stray := [text for text in (answer, *(known.gives for known in mistakes)) if text not in options]:
        raise LessonError("not_an_option", "options", text=stray[0])
    if table.shuffle:
        Random(repr(drawn)).shuffle(options)
    # The answer may change from draw to draw, so an option is a mistake only when it is wrong.
    wrong = tuple(known for known in mistakes if known.gives != answer)
    return Choice(tuple(options), answer, steps, wrong)


def _steps(table: PartTable, drawn: Drawn, calculation: Callable[[str], str]) -> tuple[Stepping, ...]:
    steps = []
    for number, step in enumerate(table.steps, 1):
        with at(f"steps {number}"):
            said: dict[str, Any] = {key: drawn.text(text) for key, text in step if key not in ("answer", "expects")}
            answer = calculation(step.answer) if step.answer else ""
            steps.append(Stepping(**said, answer=answer, expects=expects_in(step.expects, drawn)))
    return tuple(steps)


def _mistakes(table: PartTable, drawn: Drawn, gives: Callable[[str], str]) -> tuple[KnownMistake, ...]:
    mistakes, idea = [], next((step.explain for step in table.steps), "")
    for mistake in table.mistakes:
        with at(f"mistake “{mistake.id}”"):
            ask, teach = drawn.text(mistake.ask), drawn.text(mistake.teach or idea)
            mistakes.append(
                KnownMistake(mistake.id, gives(mistake.gives), ask, teach, expects_in(mistake.expects, drawn))
            )
    return tuple(mistakes)


def _one_of(key: str, template: str | None, allowed: tuple[str, ...], drawn: Drawn) -> str:
    with at(key):
        if (value := drawn.text(template or "")) and value not in allowed:
            raise LessonError("one_of", value=value, allowed=", ".join(allowed))
    return value
