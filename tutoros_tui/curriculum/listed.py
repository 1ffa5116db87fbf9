"""A plain list of problems in the lessons folder. No one is there to ask, so a doubtful question is left out."""

from collections import Counter
from typing import Any

from tutoros_tui.curriculum.card import LessonError
from tutoros_tui.curriculum.sheets.keys import keyed
from tutoros_tui.curriculum.sheets.sheet import Question


def forms_of(questions: list[Question]) -> tuple[list[dict[str, Any]], list[LessonError]]:
    """A form for each question that can be set, named for its line, and what is wrong with each of the rest."""
    forms, faults, seen = [], [], Counter[int]()
    for each in map(keyed, questions):
        seen[line := each.question.line] += 1
        name = f"line {line}" if seen[line] == 1 else f"line {line} ({each.question.label or seen[line]})"
        if each.doubt:
            faults.append(LessonError("bad_line", name, line=each.asked[:60], why=each.doubt.asks))
        else:
            forms.append(each.as_form(name))
    return forms, faults
