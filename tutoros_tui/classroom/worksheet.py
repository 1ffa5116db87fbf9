"""A sheet of problems and its key, from the generators that the tutor itself uses."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import reduce
from itertools import cycle, islice
from string import ascii_lowercase
from textwrap import wrap
from typing import NamedTuple

from tutoros_tui.classroom.pages import render
from tutoros_tui.classroom.wording import Track, told, untracked
from tutoros_tui.classroom.worksheet_pages import paged
from tutoros_tui.classroom.worksheet_parts import Printed, Question, Sheet
from tutoros_tui.classroom.worksheet_versions import versions_of
from tutoros_tui.curriculum.problem import Part, Problem
from tutoros_tui.curriculum.schema import Lesson
from tutoros_tui.errors import TutorError
from tutoros_tui.figures.kinds import describe, draw, svg
from tutoros_tui.kernel.goals import goal_of, prompt_of
from tutoros_tui.maths.goals.specs import Solve
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.numbers import numbers_in
from tutoros_tui.maths.syntax.printer import is_stacked, layout
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.verdict import Refusal
from tutoros_tui.regional import to_local

USUAL_COUNT, MOST_PROBLEMS, MOST_VERSIONS = 10, 500, 40
_PER_VERSION = 10_000
_WIDTH, _INDENT = 72, " " * 5


class Stacked(NamedTuple):
    top: "list[str | Stacked]"
    bottom: "list[str | Stacked]"


def make_sheets(
    lessons: Sequence[Lesson], count: int | None, seed: int, versions: int = 1, track: Track = untracked
) -> list[Sheet]:
    """A plain list of problems is printed whole unless a count is given."""
    if count is None:
        count = len(lessons[0].forms) if len(lessons) == 1 and lessons[0].listed else USUAL_COUNT
    if not (0 < count <= MOST_PROBLEMS and 0 < versions <= MOST_VERSIONS):
        raise TutorError(told("sheet.size", problems=MOST_PROBLEMS, versions=MOST_VERSIONS))
    # A sheet's number holds its version, since each version depends on those before it.
    first = seed // _PER_VERSION if 0 <= seed < _PER_VERSION * MOST_VERSIONS else 0
    made = islice(versions_of(lessons, count, seed - first * _PER_VERSION), first, None)
    title, sheets = lessons[0].title if len(lessons) == 1 else told("sheet.mixed"), []
    for version in track(range(versions), told("sheet.making")):
        questions = [_question(number, problem, lessons) for number, problem in enumerate(next(made), 1)]
        sheets.append(Sheet(title, told("sheet.label", seed=seed + version * _PER_VERSION), questions))
    return sheets


def repeated_in(sheets: list[Sheet]) -> list[int]:
    """The numbers of the questions that are the same on two versions."""
    printed = Counter((question.number, repr(question.parts)) for sheet in sheets for question in sheet.questions)
    return sorted({number for (number, _), times in printed.items() if times > 1})


def as_html(sheets: list[Sheet]) -> str:
    return render("worksheet", sheets=sheets, paged=paged, svg=svg, typeset=_typeset)


def as_text(sheets: list[Sheet], ascii_only: bool = False) -> list[list[str]]:
    """Pages of lines: every sheet, then every key."""
    return [*(list(_questions(sheet, ascii_only)) for sheet in sheets), *(list(_key(sheet)) for sheet in sheets)]


def _question(number: int, problem: Problem, lessons: Sequence[Lesson]) -> Question:
    form = next(lesson.form(problem.form) for lesson in lessons if lesson.id == problem.lesson)
    parts = [replace(part, is_worked=not (form and form.key)) for part in _printed(problem.parts)]
    return Question(number, parts, form.marks if form else 0)


def _printed(parts: tuple[Part, ...]) -> list[Printed]:
    done: list[Printed] = []
    for letter, part in zip(cycle(ascii_lowercase), parts, strict=False):
        goal, maths = goal_of(part), "" if part.as_asked else part.maths
        label = f"({letter})" if len(parts) > 1 else ""
        printed = Printed(label, prompt_of(part) or _order(part), maths, part.figure, goal.options, goal.steps)
        done.append(reduce(_without_answer_to, done, printed))
    return done


def _order(part: Part) -> str:
    if isinstance(part.goal, Solve):
        return told("sheet.solve")
    line = read(part.maths)
    return told("sheet.simplify" if tree.letters(line) or isinstance(line, tree.Ratio) else "sheet.work_out")


def _without_answer_to(part: Printed, earlier: Printed) -> Printed:
    """On screen a later part repeats an earlier answer. On paper that would give it away."""
    answer, blank = earlier.answer, told("sheet.blank")
    size = found[0] if (found := re.match(r"−?[0-9][0-9./]*(?![0-9a-z./]|.*=)", answer)) else answer
    prompt = re.sub(rf"(?<![\w.]){re.escape(answer)}(?!\w|\.[0-9])", blank, part.prompt, count=1)
    maths = " = ".join(blank if side == size else side for side in part.maths.split(" = "))
    maths = "" if part.maths == answer else maths
    if (prompt, maths) == (part.prompt, part.maths):
        return part
    drawn = part.figure and earlier.figure and found and numbers_in(size) <= numbers_in(describe(part.figure))
    return replace(part, prompt=prompt, maths=maths, figure=None if drawn else part.figure)


def _questions(sheet: Sheet, ascii_only: bool) -> Iterator[str]:
    yield from (f"{sheet.title}    {sheet.label}", "", told("sheet.name"), "")
    for question in sheet.questions:
        first, *rest = (line for part in question.parts for line in _asked(part, ascii_only))
        yield from _numbered(question.number, [f"{first}  [{question.marks}]" if question.marks else first, *rest])


def _asked(part: Printed, ascii_only: bool) -> Iterator[str]:
    yield from wrap(f"{part.label} {to_local(part.prompt)}".strip(), _WIDTH)
    yield from filter(None, [to_local(part.maths)])
    if part.figure:
        rows = ["".join(run.text for run in row) for row in draw(part.figure, _WIDTH // 3 * 2, ascii_only)]
        yield from ("", *(rows or wrap(describe(part.figure), _WIDTH)))
    yield from (f"[ ] {to_local(option)}" for option in part.options)
    yield from [""] * (1 if part.options else 3)


def _key(sheet: Sheet) -> Iterator[str]:
    yield from (f"{told('sheet.key', title=sheet.title)}    {sheet.label}", "")
    for question in sheet.questions:
        lines = []
        for part in question.parts:
            lines += [f"{part.label} {part.answer}".strip(), *(f"    {s.line}    ({s.reason})" for s in part.working)]
        yield from _numbered(question.number, [*map(to_local, lines), ""])


def _numbered(number: int, lines: list[str]) -> Iterator[str]:
    yield f"{number}.".ljust(len(_INDENT)) + lines[0]
    yield from ((_INDENT + line).rstrip() for line in lines[1:])


def _typeset(maths: str) -> list[str | Stacked]:
    """An answer in words, such as that no number works, is left as it is."""
    try:
        return _pieces(read(maths))
    except Refusal:
        return [maths]


def _pieces(node: tree.Node) -> list[str | Stacked]:
    if isinstance(node, tree.Quotient) and is_stacked(node):
        return [Stacked(_pieces(node.top), _pieces(node.bottom))]
    if isinstance(node, tree.Mixed):
        return [str(node.whole), Stacked([str(node.top)], [str(node.bottom)])]
    return [piece for part in layout(node) for piece in ([part] if isinstance(part, str) else _pieces(part))]
