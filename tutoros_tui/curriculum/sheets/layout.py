"""Reads the text of a worksheet: which lines are questions, and what each one stands under."""

import re
from dataclasses import replace

from tutoros_tui.curriculum.sheets import wording
from tutoros_tui.curriculum.sheets.answers import parted, with_answers
from tutoros_tui.curriculum.sheets.cells import LETTER, NUMBER, Cell, cells_in, lines_in
from tutoros_tui.curriculum.sheets.habits import in_its_own_habits
from tutoros_tui.curriculum.sheets.items import Item, goes_on, is_an_order, questions_in
from tutoros_tui.curriculum.sheets.sheet import MOST_QUESTIONS, PICTURE, Sheet, Unusable, pattern
from tutoros_tui.maths.limits import MAX_QUESTION
from tutoros_tui.maths.questions.headings import as_one_heading, is_a_whole_question, is_an_instruction
from tutoros_tui.words import words


def read_sheet(text: str) -> Sheet:
    asked, answers = parted(lines_in(text))
    cells, reader = cells_in(asked), _Reader()
    for cell, below in zip(cells, [*cells[1:], None], strict=False):
        reader.take(cell, below)
        if len(reader.items) > MOST_QUESTIONS:
            raise Unusable("too_long")
    reader.leave_the_headings()
    questions = [question for item in reader.items for question in questions_in(item, "", item.above)]
    if len(questions) > MOST_QUESTIONS:
        raise Unusable("too_long")
    return with_answers(replace(reader.sheet, questions=in_its_own_habits(questions)), answers)


class _Reader:
    def __init__(self) -> None:
        self.sheet, self.items = Sheet(), list[Item]()
        self._open: list[Item] = []
        """The latest question, and its latest part and sub-part."""
        self._headings, self._story, self._section = list[str](), "", ""
        self._throughout, self._last_line = list[str](), ""
        self._headings_are_used = self._in_an_example = False

    def take(self, cell: Cell, below: Cell | None) -> None:
        if cell.text.startswith("#") and not cell.label:
            return self._hashed(cell.text)
        text, marks = wording.without_marks(cell.text.partition(" #")[0])
        text, answer, *_ = *pattern("answer").split(text, 1), ""
        text = wording.without_blank(pattern("aside").sub("", text).strip())
        is_wrapped = bool(self._open) and not cell.after_gap and wording.is_wrapped(self._last_line)
        is_wrapped = is_wrapped and bool(self._open[0].cell.label) and not wording.is_an_opening(text, cell.label)
        self._last_line = "" if marks else text
        if is_wrapped and self._is_out_of_turn(cell):
            self._open[-1].text += f" {cell.label}. {text}"
        elif cell.level != NUMBER and cell.label and self._open and self._is_in_a_bracket():
            self._open[-1].text += f" {cell.label}) {text}"
        elif not cell.label:
            self._unlabelled(cell, text, below, is_wrapped)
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

    def _is_out_of_turn(self, cell: Cell) -> bool:
        """A sentence that ends in a number may be wrapped just before it."""
        latest = self._open[0].cell
        return cell.level == latest.level == NUMBER and int(cell.label) - int(latest.label) not in range(-1, 3)

    def _is_in_a_bracket(self) -> bool:
        """`q) - 30` is no part q, if the line above left a bracket open after a sign."""
        above = self._open[-1].text
        return above.count("(") > above.count(")") and above[-1] in "+-−*×/÷("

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

    def _unlabelled(self, cell: Cell, text: str, below: Cell | None, is_wrapped: bool) -> None:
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
        elif last and len(last.text) <= MAX_QUESTION and (is_wrapped or goes_on(last, cell, text, below)):
            last.text = f"{last.text} {text}".strip()
        elif not cell.bulleted and wording.is_heading(text):
            self._heading(text)
        elif below and below.label and wording.has_words(text) and not is_a_whole_question(text):
            self._sets_the_scene(text)
        else:
            while self._open and not is_an_order(self._open[-1]):
                self._open.pop()
            self._add(cell, text)

    def _is_second_of_a_pair(self, last: Item, text: str) -> bool:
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
        item = Item(cell, text, above, self._section, " ".join(self._headings))
        (self._open[-1].parts if self._open else self.items).append(item)
        self._open.append(item)
        self._headings_are_used = True


def _is_within(cell: Cell, outer: Cell) -> bool:
    return outer.level is not None and cell.level is not None and outer.level < cell.level


def _unbracketed(answer: str) -> str:
    answer = answer.strip()
    return answer[:-1] if answer.count(")") + answer.count("]") > answer.count("(") + answer.count("[") else answer
