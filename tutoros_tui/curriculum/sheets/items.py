"""A numbered item of a sheet: which lines go on with it, and the questions that it and its parts ask."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from tutoros_tui.curriculum.sheets import wording
from tutoros_tui.curriculum.sheets.cells import Cell
from tutoros_tui.curriculum.sheets.sheet import PICTURE, UNREAD, Question, pattern
from tutoros_tui.maths.questions.headings import instructs, is_a_whole_question


@dataclass
class Item:
    """A question, or the stem of its parts."""

    cell: Cell
    text: str
    above: tuple[str, ...]
    section: str
    topic: str
    marks: int = 0
    answer: str = ""
    parts: list["Item"] = field(default_factory=list)


def is_an_order(item: Item) -> bool:
    """`3. Simplify:`, with its problems on the lines below."""
    return bool(item.cell.label) and instructs(item.text) and wording.is_heading(item.text)


def goes_on(last: Item, cell: Cell, text: str, below: Cell | None) -> bool:
    if (
        not last.text
        or text in (PICTURE, UNREAD)
        or wording.is_cut_off(last.text, text)
        or pattern("goes_on").match(text)
    ):
        return True
    if is_an_order(last) and not wording.has_words(text):
        return False
    if wording.is_a_story_so_far(last.text):
        return bool(last.cell.label or last.text.endswith(".")) and (text[-1] in ".?:" or not cell.after_gap)
    if not last.cell.label:
        return False
    if wording.is_heading(text):
        # `Round to the nearest mile.` ends the story above it, if the question below has no need of it.
        is_needed = below and not (below.label and wording.has_words(below.text))
        is_sentence = text[-1] in ".?" and not pattern("several").search(text)
        return is_sentence and wording.has_words(last.text) and not (cell.after_gap or is_needed)
    if not wording.has_words(last.text):
        # `y = 2x + 1`, and then what to do with it
        return not cell.after_gap and wording.has_words(text) and "=" in last.text and "=" not in text[:3]
    return not cell.after_gap or last.text.endswith(":")


def questions_in(item: Item, outer: str, above: tuple[str, ...]) -> Iterator[Question]:
    label, text, parts = outer + item.cell.label, item.text, item.parts
    if _are_options(item):
        text, parts = " ".join([text, *(f"({part.cell.label}) {part.text}" for part in parts)]), []
    if len(parts) == 1 and not parts[0].cell.label:
        parts[0].marks = parts[0].marks or item.marks
    for part in parts:
        yield from questions_in(part, label, (*above, text) if text else above)
    if not parts:
        last = item.parts[-1] if item.parts else item
        text = " ".join(re.sub(r"(?:\t| {2})\s*\(([0-9]{1,2})\)$", r" [\1]", text).split())
        text, marks = wording.without_marks(text)
        marks = item.marks or last.marks or marks
        yield Question(item.cell.line, label, text, above, item.section, item.topic, marks, item.answer or last.answer)


def _are_options(item: Item) -> bool:
    """The letters of a multiple choice, under a question that is whole without them."""
    if len(item.parts) < 2 or not item.text.endswith("?") or any(wording.asks(part.text) for part in item.parts):
        return False
    return bool(pattern("choosing").match(item.text)) or is_a_whole_question(item.text)
