"""A lesson's form with its numbers left blank, so that a learner can put in those of their own question."""

import re
from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction

from tutoros_tui.curriculum.card import LessonError
from tutoros_tui.curriculum.formulas import Numbers, is_true, value_of
from tutoros_tui.curriculum.generate import with_given
from tutoros_tui.curriculum.own import own_problem
from tutoros_tui.curriculum.problem import Part
from tutoros_tui.curriculum.schema import Form, Lesson
from tutoros_tui.curriculum.templates import Drawn
from tutoros_tui.errors import TutorError

_BRACES = re.compile(r"\{([^{}|]+)(?:\|[^{}]*)?\}")
_FUNCTION = re.compile(r"[a-z]{3,} *\(")
BLANK = "□"


class Blanks:
    def __init__(self, lesson: Lesson, form: Form) -> None:
        self._lesson, self._form = lesson, form
        rows = [
            entries[0] if isinstance(entries[0], dict) else {name: entries[0]}
            for name, entries in (lesson.pick | form.pick).items()
        ]
        picked = {key: text for row in rows for key, text in row.items()}
        self._drawn = Drawn(words={key: text for key, text in picked.items() if len(key) > 1})
        self._drawn_letters = {*form.numbers, *(key for key in picked if len(key) == 1)}
        self._template = self._drawn.with_words(
            " ".join(filter(None, (form.prompt, form.problem, form.solve, form.simplify)))
        )
        self.formulas = list(dict.fromkeys(found[1].strip() for found in _BRACES.finditer(self._template)))

    @property
    def can_be_filled(self) -> bool:
        return bool(self.formulas) and not self._form.options

    def text(self, filled: Sequence[str] = ()) -> str:
        numbers = dict(zip(self.formulas, filled, strict=False))
        return _BRACES.sub(lambda found: numbers.get(found[1].strip(), BLANK), self._template)

    def part(self, filled: Sequence[str]) -> Part | None:
        """None if the numbers do not suit the form, since its hints might then be untrue."""
        facts = [(formula, number.removesuffix("%")) for formula, number in zip(self.formulas, filled, strict=True)]
        facts += [(self._drawn.with_words(formula), name) for name, formula in self._form.let.items()]
        for row in ({}, *self._rows_of_numbers):
            with suppress(TutorError):
                numbers = _solved(facts, {name: value_of(text, {}) for name, text in row.items()})
                holds = all(value_of(one, numbers) == value_of(other, numbers) for one, other in facts)
                suits = all(is_true(self._drawn.with_words(condition), numbers) for condition in self._form.where)
                if holds and suits and self._drawn_letters <= numbers.keys():
                    return with_given(self._lesson, self._form.name, Drawn(numbers)).parts[0]
        with suppress(TutorError):
            return own_problem(self.text(filled)).parts[0]
        return None

    @property
    def _rows_of_numbers(self) -> list[dict[str, str]]:
        """Numbers that the form picks together, such as the sides of a right-angled triangle."""
        rows = (row for entries in (self._lesson.pick | self._form.pick).values() for row in entries)
        return [{key: text for key, text in row.items() if len(key) == 1} for row in rows if isinstance(row, dict)]


def _solved(facts: list[tuple[str, str]], numbers: Numbers) -> Numbers:
    """A form often draws its answer and works back, so each letter is found from a pair that lacks only that one."""
    for _ in facts:
        for one, other in facts:
            missing = set(filter(str.isalpha, _FUNCTION.sub("(", one + other))) - numbers.keys()
            if len(missing) == 1:
                try:
                    tries = ({**numbers, min(missing): Fraction(guess)} for guess in (1, 2))
                    first, second = (value_of(one, each) - value_of(other, each) for each in tries)
                    numbers[min(missing)] = 1 - first / (second - first)
                except (LessonError, ZeroDivisionError):
                    continue
    return numbers
