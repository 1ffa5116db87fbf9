"""Marks a page of working, a step to a line, as people really write and save one."""

from dataclasses import replace

from tutoros_tui.errors import TutorError
from tutoros_tui.maths.lines.remarks import is_about_the_sides
from tutoros_tui.maths.pages.page import Line, answered_in_line, is_prose, is_title, lines_of, opens_a_problem
from tutoros_tui.maths.pages.problems import is_continued_by, spec_of
from tutoros_tui.maths.pages.roles import Role, role_of
from tutoros_tui.maths.pages.working import Hear, Working
from tutoros_tui.maths.questions.headings import as_one_heading, is_an_instruction
from tutoros_tui.maths.verdict import Check, Refusal, Verdict
from tutoros_tui.words import Phrasebook

_said = Phrasebook("maths/marking")


def mark(page: str, hear: Hear = lambda text, goal: None) -> list[Working]:
    """Raises TutorError if the page holds no problem that can be read."""
    marker, lines = _Marker(hear), lines_of(page)
    while lines:
        line = lines.pop(0)
        if is_prose(line.text):
            marker.take_prose(line, lines[0] if lines else None)
        else:
            marker.take_maths(line, lines)
    if not (found := marker.found):
        raise TutorError(_said("no_problem"))
    if (doubt := found[0].doubt) and not any(working.spec for working in found):
        raise TutorError(_said("bad_problem", number=found[0].problem.number, cause=doubt.note))
    for working in found:
        working.query_last_sentence()
    return found


class _Marker:
    def __init__(self, hear: Hear) -> None:
        self.found: list[Working] = []
        self._hear = hear
        self._heading = ""
        self._prose: list[Line] = []
        """The lines of words since the last line of maths. They are a heading if a new problem comes next."""
        self._expects_a_problem = True

    def take_maths(self, line: Line, below: list[Line]) -> None:
        """Takes from `below` any line that finishes the question."""
        heading = self._heading_now()
        role = Role.PROBLEM if self._expects_a_problem else role_of(self.found[-1], line, heading)
        if role is Role.STEP:
            self.found[-1].add(line, self._hear)
        elif role is Role.NOTE:
            self.found[-1].unmarked.append(line)
        else:
            if below and is_continued_by(line, below[0], heading):
                line = replace(line, text=f"{line.text}, {below.pop(0).text}")
            self._heading = heading
            self._begin(line)
        if role is Role.EITHER:
            self.found[-1].doubt = Check(Verdict.UNREADABLE, _said("either", above=self.found[-2].problem.number))
        self._prose, self._expects_a_problem = [], False

    def take_prose(self, line: Line, below: Line | None) -> None:
        working = self.found[-1] if self.found else None
        is_open = working and not self._expects_a_problem
        if working and is_open and _may_answer(working, line) and working.add_sentence(line, self._hear):
            return
        asks_the_next = below and line.ordinal and below.label == line.label
        is_apart = working and line.after_gap and (working.solved or (working.stopped and line.text.endswith(":")))
        self._expects_a_problem |= opens_a_problem(line.text) or bool(is_apart)
        is_a_heading = is_title(line) or asks_the_next or (self._expects_a_problem and is_an_instruction(line.text))
        if working and line.has_a_number and not is_a_heading:
            working.unmarked.append(line)
        elif not is_about_the_sides(line.text):
            self._prose.append(line)

    def _heading_now(self) -> str:
        """An instruction stands until the next one, or until a new section."""
        if asked := as_one_heading(line.text.lstrip("#/ ") for line in self._prose if not line.is_only_a_label):
            return asked
        return "" if any(is_title(line) and not line.is_only_a_label for line in self._prose) else self._heading

    def _begin(self, line: Line) -> None:
        question, answer = answered_in_line(line.text, self._heading) or (line.text, "")
        try:
            asked, spec = spec_of(question, self._heading)
        except Refusal as refusal:
            self.found.append(Working(line, None, doubt=Check(refusal.verdict, str(refusal))))
            return
        self.found.append(Working(replace(line, text=question), spec, asked))
        if answer:
            self.found[-1].add(replace(line, text=answer), self._hear)


def _may_answer(working: Working, line: Line) -> bool:
    """A numbered sentence is the next question, unless the steps have numbers too."""
    return not is_title(line) and (not line.ordinal or any(step.ordinal for step in working.steps))
