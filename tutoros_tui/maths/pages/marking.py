"""Marks a page of working, a step to a line, as people really write and save one."""

import re
from dataclasses import replace
from itertools import zip_longest

from tutoros_tui.errors import TutorError
from tutoros_tui.maths.lines.task import read_task
from tutoros_tui.maths.pages.headings import asked_by
from tutoros_tui.maths.pages.instructions import instruction_in
from tutoros_tui.maths.pages.page import Line, answered_in_line, is_prose, lines_of, opens_a_problem
from tutoros_tui.maths.pages.roles import Role, role_of
from tutoros_tui.maths.pages.working import Hear, Working
from tutoros_tui.maths.verdict import Check, Refusal, Verdict
from tutoros_tui.words import words


def mark(page: str, hear: Hear = lambda text, letters: "") -> list[Working]:
    """Raises TutorError if the page holds no problem that can be read."""
    said, found = words("maths/marking"), list[Working]()
    heading, fresh = "", True
    lines = lines_of(page)
    for line, below in zip_longest(lines, lines[1:]):
        if not is_prose(line.text):
            role = Role.PROBLEM if fresh else role_of(found[-1], line, heading)
            if role is Role.STEP:
                found[-1].add(line, hear)
            else:
                found.append(_begun(line, heading, hear))
            if role is Role.EITHER:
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
    for working in found:
        working.query_last_sentence()
    return found


def _begun(line: Line, heading: str, hear: Hear) -> Working:
    """A heading such as `Factorise` or `Make t the subject` speaks for the problems under it."""
    question, answer = answered_in_line(line.text, heading) or (line.text, "")
    try:
        own, above = instruction_in(question), asked_by(heading)
        task = read_task(own.maths, unknown=own.unknown or above.unknown, form=own.form or above.form)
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
