"""What a lesson file may hold. docs/authoring.md describes every key."""

import difflib
import re
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from tutoros_tui.curriculum.card import LessonError, heading_of, table_in
from tutoros_tui.curriculum.formulas import spans_in
from tutoros_tui.maths.goals.specs import Figure
from tutoros_tui.maths.questions.reading import read_question
from tutoros_tui.tables import Misfit, Table, fitted
from tutoros_tui.words import words

Picks = dict[str, tuple[str | dict[str, str], ...]]
"""Lists to draw one entry from. An entry is a word, or a row of words and numbers that belong together."""
_WITH_AN_ANSWER = {
    *("type", "steps", "options", "unit", "direction", "places", "rounding"),
    *("whole", "letters", "forwards", "signed"),
}


class ExpectsTable(Table):
    right: tuple[str, ...] = ()
    wrong: tuple[str, ...] = ()


class StepTable(Table):
    explain: str
    ask: str = ""
    answer: str = ""
    notice: str = ""
    move: str = ""
    reason: str = ""
    unit: str = ""
    expects: ExpectsTable | None = None


class MistakeTable(Table):
    id: str
    gives: str
    ask: str
    teach: str = ""
    expects: ExpectsTable | None = None


class PartTable(Table):
    prompt: str = ""
    figure: Figure | None = None
    problem: str = ""
    solve: str = ""
    unknown: str | None = None
    simplify: str = ""
    form: str | None = None
    answer: str = ""
    type: str = ""
    unit: str = ""
    direction: str = ""
    which_way: str = ""
    places: Annotated[int, Field(ge=0, le=6)] | None = None
    rounding: str = ""
    on_the_way: tuple[str, ...] = ()
    whole: str = ""
    letters: dict[str, str] = {}
    forwards: str = ""
    signed: bool = False
    options: tuple[str, ...] = ()
    shuffle: bool = False
    steps: tuple[StepTable, ...] = ()
    mistakes: tuple[MistakeTable, ...] = ()

    @property
    def keys_given(self) -> set[str]:
        return {
            key
            for key in self.model_fields_set & PartTable.model_fields.keys()
            if getattr(self, key) != PartTable.model_fields[key].default
        }

    def check_goal(self) -> None:
        if sum(map(bool, (self.problem, self.solve, self.simplify, self.answer))) != 1:
            raise LessonError("one_goal")
        if not self.answer and (extra := self.keys_given & _WITH_AN_ANSWER):
            raise LessonError("needs_answer", key=min(extra))
        if self.problem and (extra := self.keys_given & {"mistakes", "form", "unknown"}):
            raise LessonError("from_the_topic", key=min(extra))
        if self.rounding and self.places is not None:
            raise LessonError("rounded_twice")
        if self.answer and not self.prompt:
            raise LessonError("no_prompt")
        if self.options and (len(self.steps) > 1 or not 2 <= len(self.options) <= 6):
            raise LessonError("bad_choice")
        if not all(step.answer for step in self.steps[:-1]):
            raise LessonError("step_without_answer")


class Form(PartTable):
    """A family of problems. It is its own single part, unless it lists `parts`."""

    name: str
    challenge: bool = False
    understanding: bool = False
    """It asks for more than the method: to spot an error, to compare, or to work backwards."""
    numbers: dict[str, str] = {}
    pick: Picks = {}
    let: dict[str, str] = {}
    where: tuple[str, ...] = ()
    parts: tuple[PartTable, ...] = ()
    key: str = ""
    """In a list: the teacher's answer to a `problem`, which the tutor then does not work out."""
    marks: Annotated[int, Field(ge=0, le=99)] = 0

    @property
    def guessable(self) -> bool:
        return all(part.options for part in self.parts or (self,))

    def model_post_init(self, _: object) -> None:
        if self.parts and self.keys_given:
            raise LessonError("beside_parts", key=min(self.keys_given))
        for part in self.parts or (self,):
            part.check_goal()
        named = (*self.numbers, *self.let, *(letter for part in self.parts or (self,) for letter in part.letters))
        if name := next((name for name in named if not re.fullmatch("[a-zA-Z]", name)), None):
            raise LessonError("long_name", name=name)
        for allowed in self.numbers.values():
            spans_in(allowed)
        if self.numbers and (line := self.solve or self.simplify or self.problem) and "{" not in line:
            raise LessonError("no_braces", line=line)


class Opening(Table):
    """A fixed problem for the first time through. It takes the first entry of each pick."""

    form: str
    numbers: dict[str, str] = {}


class Guess(Table):
    """Asked before the first problem, never marked, and revisited at the end."""

    ask: str
    options: Annotated[tuple[str, ...], Field(min_length=2, max_length=6)]
    revisit: str


class Frame(Table):
    """One idea of Show Me: what is said, its picture, and a small question about it."""

    says: str
    figure: Figure
    ask: str
    expects: ExpectsTable
    then: str
    """The answer and its reason, said before the next frame whatever the reply was."""
    hint: str = ""
    hint_expects: ExpectsTable = ExpectsTable()
    """For a hint that asks a smaller question."""
    why: str = ""
    """The reason behind `says`, for a learner who asks."""


class Doubt(Table):
    """What learners often ask or object to, in their words, and the reply."""

    asks: Annotated[tuple[str, ...], Field(min_length=1)]
    says: str


class KeyIdea(Table):
    says: str
    maths: tuple[str, ...] = ()
    """The rule or formula, a line to an entry."""
    figure: Figure | None = None


class Lesson(Table):
    format: int
    id: str
    text: str = ""
    """The word file that holds its text, if that is kept apart."""
    title: str
    year: int | None = None
    standards: tuple[str, ...] = ()
    intro: str = ""
    analogy: str = ""
    used_for: str = ""
    """For a learner who asks when they will ever need it."""
    why: tuple[str, ...] = ()
    doubts: tuple[Doubt, ...] = ()
    needs: tuple[str, ...] = ()
    helped_by: tuple[str, ...] = ()
    keywords: tuple[str, ...] = ()
    once_called: tuple[str, ...] = ()
    always_open: bool = False
    position: int = 100
    listed: bool = False
    """A plain list: each form is one fixed problem, to be set in order."""
    left_out: tuple[str, ...] = ()
    """Why each of a plain list's other questions cannot be set."""
    guess: Guess | None = None
    frames: Annotated[tuple[Frame, ...], Field(max_length=6)] = ()
    key_idea: KeyIdea | None = None
    pick: Picks = {}
    opening: Annotated[tuple[Opening, ...], Field(max_length=3)] = ()
    forms: tuple[Form, ...]
    worded: tuple[dict[str, Any], ...] = ()
    """Format 1 listed wordings of a learner's own question here. The topics read those now, so it is passed over."""

    def form(self, name: str) -> Form | None:
        return next((form for form in self.forms if form.name == name), None)

    @property
    def by_difficulty(self) -> list[Form]:
        """Forms are written easiest first, and the challenges are the hardest."""
        return sorted(self.forms, key=lambda form: form.challenge)

    def is_as_set(self, form: Form) -> bool:
        """A question from a teacher's sheet, to be asked word for word."""
        return self.listed and form.keys_given == {"problem"} and not self.varies(form)

    def can_mark(self, form: Form) -> bool:
        """False for a teacher's question that has no key, which can only be coached."""
        return not self.is_as_set(form) or bool(form.key or read_question(form.problem))

    def varies(self, form: Form) -> bool:
        return bool(form.numbers or form.pick or self.pick)

    def model_post_init(self, _: object) -> None:
        names = [form.name for form in self.forms]
        if len(set(names)) < len(names):
            raise LessonError("same_name", name=next(name for name in names if names.count(name) > 1))
        if stray := next((table.form for table in self.opening if table.form not in names), None):
            raise LessonError("no_such_form", "opening", name=stray, names=", ".join(names))
        if keyed := next((form for form in self.forms if form.key and not self.is_as_set(form)), None):
            raise LessonError("stray_key", f"form “{keyed.name}”")
        picks = (self.pick, *(form.pick for form in self.forms))
        if odd := [name for pick in picks for name, entries in pick.items() if len(set(map(type, entries))) != 1]:
            raise LessonError("bad_pick", f"pick, {odd[0]}")
        for form in self.forms if self.format > 1 else ():
            rows = (row for entries in (self.pick | form.pick).values() for row in entries if isinstance(row, dict))
            if twice := form.numbers.keys() & {key for row in rows for key in row}:
                raise LessonError("drawn_twice", f"form “{form.name}”", name=min(twice))


def load(path: Path) -> Lesson:
    """Raises LessonError, naming the file, the place in it and the fix."""
    try:
        table = table_in(path)
        heading_of(table, path)
        if path.suffix.lower() == ".txt":
            from tutoros_tui.curriculum.listed import forms_of

            forms, faults = forms_of(table["forms"])
            if not forms:
                raise faults[0]
            table |= {"forms": forms, "left_out": [str(fault.at(path)) for fault in faults]}
        try:
            return fitted(table, Lesson)
        except Misfit as misfit:
            raise _explained(misfit).at(_place(misfit.where, table)) from None
    except LessonError as error:
        raise error.at(path) from None


def _explained(misfit: Misfit) -> LessonError:
    if isinstance(misfit.rule, LessonError):
        return misfit.rule
    if misfit.unknown_key:
        return _stray_key(misfit.unknown_key)
    if misfit.missing_key:
        return LessonError("missing", key=misfit.missing_key)
    if "pick" in misfit.where:
        return LessonError("bad_pick")
    if kind := {"tuple": "list", "dict": "table", "model": "table", "string": "str"}.get(
        misfit.wanted_type, misfit.wanted_type
    ):
        return LessonError(f"{kind}_type")
    why = misfit.reason
    for jargon, plain in words("curriculum")["in_plain_words"].items():
        why = why.replace(jargon, plain)
    return LessonError("bad_value", why=why)


def _stray_key(key: str) -> LessonError:
    shapes = (Lesson, Form, StepTable, MistakeTable, ExpectsTable, Frame, Doubt, KeyIdea, Guess)
    known = {name for shape in shapes for name in shape.model_fields}
    if key in known:
        return LessonError("misplaced_key", key=key)
    near = difflib.get_close_matches(key, known, 1)
    return LessonError("misspelt_key", key=key, near=near[0]) if near else LessonError("unknown_key", key=key)


def _place(where: tuple[str | int, ...], table: dict[str, Any]) -> str:
    """`("forms", 0, "steps", 1)` as `form “two-given”, steps 2`."""
    place = "".join(f" {part + 1}" if isinstance(part, int) else f", {part}" for part in where).removeprefix(", ")
    if where[:1] == ("forms",) and len(where) > 1:
        form = table["forms"][where[1]]
        if isinstance(form, dict) and "name" in form:
            return re.sub(r"^forms \d+", lambda _: f"form “{form['name']}”", place)
    return place
