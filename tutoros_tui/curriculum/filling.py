"""Turns a part of a form, and one draw of its numbers, into a part of a problem."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from random import Random

from msgspec.structs import asdict

from tutoros_tui.curriculum.answers import worth
from tutoros_tui.curriculum.card import LessonError
from tutoros_tui.curriculum.own import own_problem
from tutoros_tui.curriculum.problem import Choice, KnownMistake, Part, Quantity, Simplify, Solve, Stepping
from tutoros_tui.curriculum.routes import in_another_order, usual_routes
from tutoros_tui.curriculum.schema import PartTable
from tutoros_tui.curriculum.templates import Drawn
from tutoros_tui.errors import TutorError

_FORMS = ("fraction", "mixed", "decimal")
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
    return Part(_algebra(table, drawn), prompt, figure)


def _algebra(table: PartTable, drawn: Drawn) -> Solve | Simplify | Quantity | Choice:
    mistakes = _mistakes(table, drawn, drawn.maths)
    with at("solve" if table.solve else "simplify" if table.simplify else "problem"):
        if table.solve:
            return Solve(drawn.maths(table.solve), drawn.everywhere(table.unknown), mistakes=mistakes)
        if table.simplify:
            return Simplify(drawn.maths(table.simplify), drawn.everywhere(table.form), mistakes=mistakes)
        return own_problem(drawn.text(table.problem)).parts[0].goal


def _quantity(table: PartTable, drawn: Drawn, prompt: str) -> Quantity:
    form, direction = (
        _one_of("form", table.form, _FORMS, drawn),
        _one_of("direction", table.direction, _DIRECTIONS, drawn),
    )

    def calculation(formula: str) -> str:
        filled = drawn.calculation(formula, fractions=form in ("fraction", "mixed"))
        worth(filled)  # raises if it cannot be worked out, such as for a division by zero
        return filled

    with at("answer"):
        answer = calculation(table.answer)
    with at("which_way"):
        which_way = drawn.text(table.which_way)
    with at("unit"):
        unit = drawn.text(table.unit)
    with at("whole"):
        whole = calculation(table.whole) if table.whole else ""
    with at("on_the_way"):
        on_the_way = usual_routes(prompt, answer, whole, map(calculation, table.on_the_way))
    with at("letters"):
        letters = tuple((letter, calculation(value)) for letter, value in table.letters.items())
    return Quantity(
        answer,
        unit,
        direction,
        _steps(table, drawn, calculation),
        _mistakes(table, drawn, calculation),
        form=form,
        places=table.places,
        which_way=which_way,
        on_the_way=on_the_way,
        reordered=in_another_order(prompt, answer),
        whole=whole,
        letters=letters,
        signed=table.signed,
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
            said = {key: drawn.text(text) for key, text in asdict(step).items() if key != "answer"}
            steps.append(Stepping(**said, answer=calculation(step.answer) if step.answer else ""))
    return tuple(steps)


def _mistakes(table: PartTable, drawn: Drawn, gives: Callable[[str], str]) -> tuple[KnownMistake, ...]:
    mistakes, idea = [], next((step.explain for step in table.steps), "")
    for mistake in table.mistakes:
        with at(f"mistake “{mistake.id}”"):
            ask, teach = drawn.text(mistake.ask), drawn.text(mistake.teach or idea)
            mistakes.append(KnownMistake(mistake.id, gives(mistake.gives), ask, teach))
    return tuple(mistakes)


def _one_of(key: str, template: str | None, allowed: tuple[str, ...], drawn: Drawn) -> str:
    with at(key):
        if (value := drawn.text(template or "")) and value not in allowed:
            raise LessonError("one_of", value=value, allowed=", ".join(allowed))
    return value
