"""Marks a page of working, a step to a line, as people really write and save one."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from itertools import zip_longest

from tutoros_tui.errors import TutorError
from tutoros_tui.maths import tree
from tutoros_tui.maths.check import judge
from tutoros_tui.maths.headings import asked_by
from tutoros_tui.maths.instructions import instruction_in
from tutoros_tui.maths.limits import MAX_CHARACTERS
from tutoros_tui.maths.lines import answer_in_words
from tutoros_tui.maths.page import (
    Line,
    Run,
    answered_in_line,
    is_problem,
    is_prose,
    lines_of,
    opens_a_problem,
    without_lead_in,
)
from tutoros_tui.maths.plan import steps_from
from tutoros_tui.maths.reader import read
from tutoros_tui.maths.task import Task, read_task
from tutoros_tui.maths.verdict import ACCEPTED, Check, Refusal, Verdict
from tutoros_tui.words import words

_STOPS = (Verdict.WRONG, Verdict.UNREADABLE, Verdict.UNSUPPORTED)

Hear = Callable[[str, frozenset[str]], str]
"""The maths that a sentence offers, given the problem's letters. Empty if it offers none."""


class _Role(Enum):
    STEP = auto()
    PROBLEM = auto()
    EITHER = auto()


@dataclass
class Working:
    """One problem on the page. Marking stops at the first line that is wrong or cannot be read."""

    problem: Line
    task: Task | None
    """None if the problem cannot be read."""
    doubt: Check | None = None
    """Why the problem's own line could not be checked."""
    marks: list[tuple[Line, Check]] = field(default_factory=list)
    unmarked: list[Line] = field(default_factory=list)
    """Maths below where marking stopped, and notes that hold a number."""

    @property
    def stop(self) -> tuple[Line, Check] | None:
        return self.marks[-1] if self.marks and self.marks[-1][1].verdict in _STOPS else None

    @property
    def fault(self) -> tuple[Line, Check] | None:
        return (self.problem, self.doubt) if self.doubt else self.stop

    @property
    def stopped(self) -> bool:
        return bool(self.stop or not self.task)

    @property
    def solved(self) -> bool:
        return not self.stop and any(check.verdict is Verdict.SOLVED for _, check in self.marks)

    @property
    def steps(self) -> list[Line]:
        """The lines of maths under the problem's own, marked or not."""
        lines = (*(line for line, _ in self.marks), *(line for line in self.unmarked if not is_prose(line.text)))
        return [line for line in lines if line.number != self.problem.number]

    def judged(self, text: str) -> Check:
        assert self.task
        reached = [written.line for _, check in self.marks for written in check.accepted]
        maths = [line for line in reached if not answer_in_words(line)]
        return judge(self.task, read(maths[-1]) if maths else self.task.start, text)

    def add(self, line: Line, hear: Hear) -> None:
        if self.stopped:
            self.unmarked.append(line)
            return
        step = without_lead_in(line)
        check = self.judged(step.text)
        if check.verdict is not Verdict.UNREADABLE or not self.add_sentence(line, hear):
            self.marks.append((step, check))

    def add_sentence(self, line: Line, hear: Hear) -> bool:
        """False if it offers nothing to mark."""
        if self.stop or not self.task or not re.search("[a-zA-Z]{2}", line.text):
            return False
        # Under a finished problem, "Well done, 10/10" is no second answer.
        if self.solved and not re.search(words("maths/marking")["answering"], line.text, re.IGNORECASE):
            return False
        if maths := hear(line.text, self.task.letters):
            self.marks.append((line, replace(self.judged(maths), span=None)))
        return bool(maths)


def mark(page: str, hear: Hear = lambda text, letters: "") -> list[Working]:
    """Raises TutorError if the page holds no problem that can be read."""
    said, found = words("maths/marking"), list[Working]()
    heading, fresh = "", True
    lines = lines_of(page)
    for line, below in zip_longest(lines, lines[1:]):
        if not is_prose(line.text):
            role = _Role.PROBLEM if fresh else _role(found[-1], line, heading)
            if role is _Role.STEP:
                found[-1].add(line, hear)
            else:
                found.append(_begun(line, heading, hear))
            if role is _Role.EITHER:
                found[-1].doubt = Check(Verdict.UNREADABLE, said["either"].format(above=found[-2].problem.number))
            fresh = False
        elif fresh or not _may_answer(found[-1], line) or not found[-1].add_sentence(line, hear):
            asks_the_next = below and line.ordinal and below.label == line.label
            if found and re.search("[0-9]", line.text) and not (_is_title(line) or asks_the_next):
                found[-1].unmarked.append(line)
            heading, fresh = line.text, fresh or opens_a_problem(line.text) or (found[-1].solved and line.after_gap)
    if not found:
        raise TutorError(said["no_problem"])
    if (doubt := found[0].doubt) and not any(working.task for working in found):
        raise TutorError(said["bad_problem"].format(number=found[0].problem.number, cause=doubt.note))
    return found


def _begun(line: Line, heading: str, hear: Hear) -> Working:
    """A heading such as `Factorise` or `Make t the subject` speaks for the problems under it."""
    question, answer = answered_in_line(line.text, heading) or (line.text, "")
    try:
        own, above = instruction_in(question), asked_by(heading)
        task = read_task(question, unknown=own.unknown or above.unknown, form=own.form or above.form)
    except Refusal as refusal:
        return Working(line, None, Check(refusal.verdict, str(refusal)))
    working = Working(replace(line, text=question), task)
    if answer:
        working.add(replace(line, text=answer), hear)
    return working


def _is_title(line: Line) -> bool:
    said = words("maths/marking")
    return line.text == line.label or bool(re.search(f"{said['heading']}|{said['section']}", line.text, re.IGNORECASE))


def _may_answer(working: Working, line: Line) -> bool:
    """A numbered sentence is the next question, unless the steps have numbers too."""
    return not _is_title(line) and (not line.ordinal or any(step.ordinal for step in working.steps))


def _role(working: Working, line: Line, heading: str) -> _Role:
    text = line.text[:MAX_CHARACTERS]
    if re.match(words("maths/marking")["step"], line.label, re.IGNORECASE) and line.ordinal != "1":
        return _Role.STEP
    if opens_a_problem(line.label):
        return _Role.PROBLEM
    if instruction_in(text).maths.strip() != text and (is_problem(text) or answered_in_line(text)):
        return _Role.PROBLEM
    if line.ordinal and working.problem.ordinal and not any(step.ordinal for step in working.steps):
        return _role_of_a_number(working, line, heading)
    return _role_by_layout(working, line, heading)


def _role_of_a_number(working: Working, line: Line, heading: str) -> _Role:
    """The first number after the problem's own counts either questions or steps."""
    if working.stopped or working.solved:
        return _Role.PROBLEM
    check = working.judged(without_lead_in(line).text)
    follows = check.verdict in ACCEPTED
    if working.marks:
        return _Role.STEP if follows and line.run is Run.ANSWER else _Role.PROBLEM
    if line.run is Run.ANSWER or (follows and line.run is Run.UNKNOWN):
        return _Role.STEP
    if check.verdict is not Verdict.WRONG or answered_in_line(line.text, heading):
        return _Role.PROBLEM
    is_slip = _is_a_slip(working, line, check)
    if line.run is Run.WORKING:
        return _Role.EITHER if is_slip and not line.after_gap else _Role.PROBLEM
    return _Role.STEP if is_slip else _Role.EITHER


def _role_by_layout(working: Working, line: Line, heading: str) -> _Role:
    """A line that is set apart begins a new problem, unless it belongs to the one in hand."""
    steps, is_over = working.steps, working.stopped or working.solved
    # Gaps and bullets mean something only on a page where they do not stand before every step.
    set_apart = (line.after_gap and not (steps and all(step.after_gap for step in steps))) or bool(
        line.label and working.problem.label and not all(step.label for step in steps)
    )
    set_apart |= bool(line.ordinal and steps and not line.counts_on_from(steps[-1]))
    one_line = bool(working.marks) and not steps
    if (asked := answered_in_line(line.text, heading)) and asked[1].startswith("="):
        is_new = one_line or (set_apart and is_problem(asked[0]) and not _uses_its_numbers(working, asked[0]))
        return _Role.PROBLEM if is_over and is_new else _Role.STEP
    if not is_problem(asked[0] if asked else line.text) or not (working.solved or set_apart or one_line):
        return _Role.STEP
    if working.stopped:
        return _Role.PROBLEM
    check = working.judged(line.text)
    if check.verdict not in _STOPS:
        return _Role.STEP
    if working.solved or check.verdict is Verdict.UNREADABLE:
        return _Role.PROBLEM
    return _Role.STEP if line.before_gap or _is_a_slip(working, line, check) else _Role.EITHER


def _is_a_slip(working: Working, line: Line, check: Check) -> bool:
    """A known mistake gives this wrong line, or it has the lettered side of a right one."""
    assert working.task
    with suppress(Refusal):
        right = (read(step.line) for step in steps_from(working.task, working.task.start) if "=" in step.line)
        sides = {side for step in right for side in tree.children(step) if tree.letters(side)}
        if working.task.unknown and sides & {side for side in tree.children(read(line.text)) if tree.children(side)}:
            return True
    return bool(check.mistake)


def _uses_its_numbers(working: Working, text: str) -> bool:
    """As a check by substitution does."""
    written = " ".join(line.text for line in (working.problem, *working.steps))
    return set(re.findall("[0-9]+", text)) <= set(re.findall("[0-9]+", written))
