"""What only the whole sheet can show: its bullets, its marks, its times sign and the order of its columns."""

import re
from dataclasses import replace
from itertools import groupby

from tutoros_tui.curriculum.sheets.cells import ROMANS
from tutoros_tui.curriculum.sheets.sheet import Question, pattern

BRACKETED = re.compile(r"(?<=[\w).?%°]) \(([0-9]{1,2})\)$")
_TIMES = re.compile(r"[0-9] x [0-9]|[0-9]x(?:[016-9]|[0-9]{2})")
_LETTER_X = re.compile(r"(?<![a-zA-Z])x(?![a-zA-Z]| ?[0-9(])")


def in_its_own_habits(questions: list[Question]) -> list[Question]:
    # A dash before every problem is a bullet. Before only some, it is a minus sign.
    if len(questions) > 1 and all(re.match("[-–] ", each.text) for each in questions):
        questions = [replace(each, text=each.text[2:]) for each in questions]
    # Likewise, a number in brackets is marks where every question has marks, and after a full stop.
    all_marked = len(questions) > 1 and all(each.marks or BRACKETED.search(each.text) for each in questions)
    questions = [
        with_bracket_as_marks(each) if all_marked or re.search(r"[.?] \([0-9]+\)$", each.text) else each
        for each in questions
    ]
    if _writes_x_for_times(questions):
        questions = [replace(each, settled=frozenset({"times"})) for each in questions]
    return [each for _, run in groupby(questions, lambda each: each.section) for each in _in_order(list(run))]


def with_bracket_as_marks(question: Question) -> Question:
    found = None if question.marks else BRACKETED.search(question.text)
    return replace(question, text=question.text[: found.start()], marks=int(found[1])) if found else question


def _writes_x_for_times(questions: list[Question]) -> bool:
    text = "\n".join(line for each in questions for line in (*each.above, each.text))
    return bool(_TIMES.search(text)) and not (_LETTER_X.search(text) or pattern("algebra").search(text))


def _in_order(questions: list[Question]) -> list[Question]:
    """Questions in columns were read across the page."""
    labels = [each.label for each in questions]
    in_columns = len({each.line for each in questions}) < len(questions)
    if not in_columns or len(set(labels)) < len(labels) or not all(label[:1].isdecimal() for label in labels):
        return questions
    return sorted(questions, key=_place)


def _place(question: Question) -> tuple[int, str]:
    part = question.label.lstrip("0123456789")
    return int(question.label.removesuffix(part)), "i" if part in ROMANS else part[:1]
