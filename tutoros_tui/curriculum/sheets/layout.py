"""Reads the text of a worksheet: which lines are questions, and what each one stands under."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from tutoros_tui.curriculum.sheets import wording
from tutoros_tui.curriculum.sheets.answers import parted, with_answers
from tutoros_tui.curriculum.sheets.cells import LETTER, NUMBER, Cell, cells_in, lines_in
from tutoros_tui.curriculum.sheets.habits import in_its_own_habits
from tutoros_tui.curriculum.sheets.sheet import MOST_QUESTIONS, PICTURE, UNREAD, Question, Sheet, Unusable, pattern
from tutoros_tui.maths.limits import MAX_QUESTION
from tutoros_tui.maths.questions.headings import as_one_heading, instructs, is_a_whole_question, is_an_instruction
from tutoros_tui.words import words


@dataclass
class _Item:
    """A question, or the stem of its parts."""

    cell: Cell
    text: str
    above: tuple[str, ...]
    section: str
    topic: str
    marks: int = 0
    answer: str = ""
    parts: list["_Item"] = field(default_factory=list)


def read_sheet(text: str) -> Sheet:
    asked, answers = parted(lines_in(text))
    cells, reader = cells_in(asked), _Reader()
    for cell, below in zip(cells, [*cells[1:], None], strict=False):
        reader.take(cell, below)
        if len(reader.items) > MOST_QUESTIONS:
            raise Unusable("too_long")
    reader.leave_the_headings()
    questions = [question for item in reader.items for question in _questions(item, "", item.above)]
    if len(questions) > MOST_QUESTIONS:
        raise Unusable("too_long")
    return with_answers(replace(reader.sheet, questions=in_its_own_habits(questions)), answers)


class _Reader:
    def __init__(self) -> None:
        self.sheet, self.items = Sheet(), list[_Item]()
        self._open: list[_Item] = []
        """The latest question, and its latest part and sub-part."""
        self._headings, self._story, self._section = list[str](), "", ""
        self._throughout: list[str] = []
        self._headings_are_used = self._in_an_example = False

    def take(self, cell: Cell, below: Cell | None) -> None:
        if cell.text.startswith("#") and not cell.label:
            return self._hashed(cell.text)
        text, marks = wording.without_marks(cell.text.partition(" #")[0])
        text, answer, *_ = *pattern("answer").split(text, 1), ""
        text = wording.without_blank(pattern("aside").sub("", text).strip())
        if not cell.label:
            self._unlabelled(cell, text, below)
        elif cell.level == LETTER and below and below.label == "1" and wording.is_heading(text):
            self._heading(text)
        else:
            self._labelled(cell, text)
        if self._open:
            last = self._open[-1]
            last.marks = last.marks or marks
            last.answer = last.answer or ("" if re.search("[_.…]{3}", answer) else _unbracketed(answer))
        return None

    def leave_the_headings(self) -> None:
        """An instruction with no question under it may itself have been one."""
        if not self._headings_are_used:
            self.sheet.passed_over += filter(None, [self._story, *filter(is_an_instruction, self._headings)])
        self._headings, self._story, self._headings_are_used = [], "", False

    def _hashed(self, line: str) -> None:
        """A comment, unless it is the title or a Markdown subheading."""
        text = line.strip("# \t")
        if line.startswith("##"):
            self._heading(text)
        elif not (self.sheet.title or self.items):
            self.sheet.title = text.rstrip(":")

    def _labelled(self, cell: Cell, text: str) -> None:
        self._in_an_example = False
        if not text and self._open and (cell.label, cell.level) == (self._open[0].cell.label, NUMBER):
            return
        while self._open and not _is_within(cell, self._open[-1].cell):
            self._open.pop()
        self._add(cell, text)

    def _unlabelled(self, cell: Cell, text: str, below: Cell | None) -> None:
        last = self._open[-1] if self._open else None
        self._in_an_example &= not (cell.after_gap or pattern("section").match(text) or is_an_instruction(text))
        self._in_an_example |= bool(pattern("example").match(text))
        if not text.strip("_.… £$") or (text == PICTURE and not last):
            return
        if self._in_an_example or pattern("furniture").fullmatch(text):
            self.sheet.passed_over.append(text)
        elif section := pattern("section").match(text):
            is_asked = is_a_whole_question(rest := text[section.end() :]) or not wording.is_heading(rest or ":")
            self._heading(section[0] if is_asked else text)
            if is_asked:
                self._add(cell, rest)
        elif last and self._is_second_of_a_pair(last, text):
            last.text += f", {text}"
        elif last and len(last.text) <= MAX_QUESTION and _goes_on(last, cell, text):
            last.text = f"{last.text} {text}".strip()
        elif not cell.bulleted and wording.is_heading(text):
            self._heading(text)
        elif below and below.label and wording.has_words(text) and not is_a_whole_question(text):
            self._sets_the_scene(text)
        else:
            while self._open and not _is_an_order(self._open[-1]):
                self._open.pop()
            self._add(cell, text)

    def _is_second_of_a_pair(self, last: _Item, text: str) -> bool:
        is_expected = self._open[0].cell.label or any(map(pattern("pair").search, last.above))
        return bool(is_expected) and wording.are_a_pair(last.text, text)

    def _heading(self, text: str) -> None:
        self._leave_the_question()
        if not (self.sheet.title or self.items or self._headings):
            self.sheet.title = text.strip(": \t")
        if section := pattern("section").match(text):
            self.leave_the_headings()
            self._section = section[0]
        order = wording.order_in(text[section.end() :] if section else text)
        order, is_for_all = pattern("throughout").subn(words("sheets/layout")["for_each"], order)
        (self._throughout if is_for_all and not self.items else self._headings).append(order)
        if not is_an_instruction(order) and text.strip(": \t") != self.sheet.title:
            self.sheet.passed_over.append(text)

    def _sets_the_scene(self, text: str) -> None:
        if is_an_instruction(text):
            return self._heading(text)
        self._leave_the_question()
        self._story = f"{self._story} {text}".strip()
        return None

    def _leave_the_question(self) -> None:
        self._open = []
        if self._headings_are_used:
            self.leave_the_headings()

    def _add(self, cell: Cell, text: str) -> None:
        above = tuple(filter(None, (self._story, as_one_heading([*self._headings, *self._throughout]))))
        item = _Item(cell, text, above, self._section, " ".join(self._headings))
        (self._open[-1].parts if self._open else self.items).append(item)
        self._open.append(item)
        self._headings_are_used = True


def _is_within(cell: Cell, outer: Cell) -> bool:
    return outer.level is not None and cell.level is not None and outer.level < cell.level


def _is_an_order(item: _Item) -> bool:
    """`3. Simplify:`, with its problems on the lines below."""
    return bool(item.cell.label) and instructs(item.text) and wording.is_heading(item.text)


def _goes_on(last: _Item, cell: Cell, text: str) -> bool:
    if (
        not last.text
        or text in (PICTURE, UNREAD)
        or wording.is_cut_off(last.text, text)
        or pattern("goes_on").match(text)
    ):
        return True
    if _is_an_order(last) and not wording.has_words(text):
        return False
    if wording.is_a_story_so_far(last.text):
        return bool(last.cell.label or last.text.endswith(".")) and (text[-1] in ".?:" or not cell.after_gap)
    if not last.cell.label or wording.is_heading(text):
        return False
    if not wording.has_words(last.text):
        # `y = 2x + 1`, and then what to do with it
        return not cell.after_gap and wording.has_words(text) and "=" in last.text and "=" not in text[:3]
    return not cell.after_gap or last.text.endswith(":")


def _questions(item: _Item, outer: str, above: tuple[str, ...]) -> Iterator[Question]:
    label, text, parts = outer + item.cell.label, item.text, item.parts
    if _are_options(item):
        text, parts = " ".join([text, *(f"({part.cell.label}) {part.text}" for part in parts)]), []
    if len(parts) == 1 and not parts[0].cell.label:
        parts[0].marks = parts[0].marks or item.marks
    for part in parts:
        yield from _questions(part, label, (*above, text) if text else above)
    if not parts:
        last = item.parts[-1] if item.parts else item
        text = " ".join(re.sub(r"(?:\t| {2})\s*\(([0-9]{1,2})\)$", r" [\1]", text).split())
        text, marks = wording.without_marks(text)
        marks = item.marks or last.marks or marks
        yield Question(item.cell.line, label, text, above, item.section, item.topic, marks, item.answer or last.answer)


def _are_options(item: _Item) -> bool:
    """The letters of a multiple choice, under a question that is whole without them."""
    if len(item.parts) < 2 or not item.text.endswith("?") or any(wording.asks(part.text) for part in item.parts):
        return False
    return bool(pattern("choosing").match(item.text)) or is_a_whole_question(item.text)


def _unbracketed(answer: str) -> str:
    answer = answer.strip()
    return answer[:-1] if answer.count(")") + answer.count("]") > answer.count("(") + answer.count("[") else answer
