"""Whether a line on a page is a step of the problem in hand, or a new problem."""

import re
from contextlib import suppress
from enum import Enum, auto

from tutoros_tui.maths.limits import MAX_CHARACTERS
from tutoros_tui.maths.lines.remarks import is_a_note
from tutoros_tui.maths.pages.page import Line, Run, answered_in_line, is_problem, is_worded, opens_a_problem
from tutoros_tui.maths.pages.working import Working
from tutoros_tui.maths.questions.headings import asked_under, instructs
from tutoros_tui.maths.questions.reading import read_question
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.numbers import numbers_in
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.verdict import ACCEPTED, NOT_FOLLOWED, Check, Refusal, Verdict
from tutoros_tui.words import words


class Role(Enum):
    STEP = auto()
    PROBLEM = auto()
    EITHER = auto()
    NOTE = auto()


def role_of(working: Working, line: Line, heading: str) -> Role:
    text = line.text[:MAX_CHARACTERS]
    if re.match(words("maths/marking")["step"], line.label, re.IGNORECASE) and line.ordinal != "1":
        return Role.STEP
    if opens_a_problem(line.label):
        return Role.PROBLEM
    if _is_in_mid_flow(working, line) and is_a_note(text) and _uses_its_numbers(working, text):
        return Role.STEP if _says_what_was_done(working, line) else Role.NOTE
    if is_worded(text) or (instructs(text) and answered_in_line(text)):
        return Role.STEP if _says_what_was_done(working, line) else Role.PROBLEM
    if line.ordinal and working.problem.ordinal and not any(step.ordinal for step in working.steps):
        return _role_of_a_number(working, line, heading)
    return _role_by_layout(working, line, heading)


def _is_in_mid_flow(working: Working, line: Line) -> bool:
    return not (working.stopped or working.solved or line.after_gap or line.label)


def _says_what_was_done(working: Working, line: Line) -> bool:
    """`Expand: 3x + 6 = 12`, straight under `3(x + 2) = 12`, sets no new problem."""
    if not _is_in_mid_flow(working, line):
        return False
    check = working.judged(line.text)
    return check.verdict in ACCEPTED or bool(check.mistake)


def _role_of_a_number(working: Working, line: Line, heading: str) -> Role:
    """The first number after the problem's own counts either questions or steps."""
    if working.stopped or working.solved:
        return Role.PROBLEM
    check = working.judged(line.text)
    follows = check.verdict in ACCEPTED
    if working.marks:
        return Role.STEP if follows and line.run is Run.ANSWER else Role.PROBLEM
    if line.run is Run.ANSWER or (follows and line.run is Run.UNKNOWN):
        return Role.STEP
    if check.verdict is not Verdict.WRONG or answered_in_line(line.text, heading):
        return Role.PROBLEM
    is_slip = _is_a_slip(working, line, check)
    if line.run is Run.WORKING:
        return Role.EITHER if is_slip and not line.after_gap else Role.PROBLEM
    return Role.STEP if is_slip else Role.EITHER


def _role_by_layout(working: Working, line: Line, heading: str) -> Role:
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
        return Role.PROBLEM if is_over and is_new else Role.STEP
    could_be_one = is_problem(asked[0] if asked else line.text) or _is_like_the_last(working, line, heading)
    if not could_be_one or not (working.solved or set_apart or one_line):
        return Role.STEP
    if working.stopped:
        return Role.PROBLEM
    check = working.judged(line.text)
    if check.verdict not in NOT_FOLLOWED:
        return Role.STEP
    if working.solved or check.verdict is not Verdict.WRONG:
        return Role.PROBLEM
    return Role.STEP if line.before_gap or _is_a_slip(working, line, check) else Role.EITHER


def _is_like_the_last(working: Working, line: Line, heading: str) -> bool:
    """Under `Find 10% of these`, a number by itself is a problem and no second answer."""
    if not heading or is_problem(working.problem.text) or not (working.solved or working.stopped):
        return False
    return bool(read_question(asked_under(heading, line.text)))


def _is_a_slip(working: Working, line: Line, check: Check) -> bool:
    """A known mistake gives this wrong line, or it has the lettered side of a right one."""
    with suppress(Refusal):
        right = (read(step.line) for step in working.opening.steps if "=" in step.line)
        sides = {side for step in right for side in tree.children(step) if tree.letters(side)}
        if sides & {side for side in tree.children(read(line.text)) if tree.children(side)}:
            return True
    return bool(check.mistake)


def _uses_its_numbers(working: Working, text: str) -> bool:
    """As a check by substitution does."""
    written = " ".join(line.text for line in (working.problem, *working.steps))
    return numbers_in(text) <= numbers_in(written)
