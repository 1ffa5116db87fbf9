"""Marks a page of working, a step to a line, as people really write and save one."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from tutoros_tui.errors import TutorError
from tutoros_tui.maths import tree
from tutoros_tui.maths.check import judge
from tutoros_tui.maths.instructions import instruction_in
from tutoros_tui.maths.limits import MAX_CHARACTERS, MAX_PAGE_LINES
from tutoros_tui.maths.lines import answer_in_words
from tutoros_tui.maths.reader import read
from tutoros_tui.maths.task import Task, read_task
from tutoros_tui.maths.tree import Node
from tutoros_tui.maths.verdict import Check, Refusal, Verdict
from tutoros_tui.words import words

_STOPS = (Verdict.WRONG, Verdict.UNREADABLE, Verdict.UNSUPPORTED)


@dataclass(frozen=True)
class Line:
    number: int
    """Counted from 1, as an editor shows it."""
    text: str
    label: str = ""
    """The number or bullet that stood in front."""
    after_gap: bool = False


@dataclass
class Working:
    """One problem on the page. Marking stops at the first line that is wrong or cannot be read."""

    problem: Line
    task: Task
    marks: list[tuple[Line, Check]] = field(default_factory=list)

    @property
    def fault(self) -> tuple[Line, Check] | None:
        return self.marks[-1] if self.marks and self.marks[-1][1].verdict in _STOPS else None

    @property
    def solved(self) -> bool:
        return not self.fault and any(check.verdict is Verdict.SOLVED for _, check in self.marks)

    def judged(self, line: Line) -> Check:
        reached = [written.line for _, check in self.marks for written in check.accepted]
        maths = [text for text in reached if not answer_in_words(text)]
        return judge(self.task, read(maths[-1]) if maths else self.task.start, line.text)


def mark(page: str) -> list[Working]:
    """Raises TutorError if the page holds no problem, or one that cannot be read."""
    found: list[Working] = []
    heading, fresh = "", True
    for line in _without_dashes(list(_lines(page))):
        if _is_prose(line.text):
            heading, fresh = line.text, fresh or _opens_a_problem(line.text) or (found[-1].solved and line.after_gap)
        elif fresh or _starts_another(found[-1], line):
            found.append(Working(line, _task(line, heading)))
            fresh = False
        elif not found[-1].fault:
            step = _without_lead_in(line)
            found[-1].marks.append((step, found[-1].judged(step)))
    if not found:
        raise TutorError(words("maths/marking")["no_problem"])
    return found


def _lines(page: str) -> Iterator[Line]:
    said, rows = words("maths/marking"), page.splitlines()
    if len(rows) > MAX_PAGE_LINES:
        raise TutorError(said["too_many_lines"].format(limit=MAX_PAGE_LINES))
    gap = False
    for number, row in enumerate(rows, start=1):
        text = row.strip(said["padding"]).strip()
        if len(text) <= MAX_CHARACTERS:
            text = re.sub(said["remark"], "", text, flags=re.IGNORECASE)
        label = re.match(said["label"], text, re.IGNORECASE)
        if re.fullmatch(said["ruled_off"], text):
            gap = True
        else:
            rest = text[label.end() :] if label else text
            yield Line(number, rest or text, label[0].strip() if label else "", gap)
            gap = False


def _without_dashes(lines: list[Line]) -> list[Line]:
    maths = [line for line in lines if not _is_prose(line.text)]
    listed = len(maths) > 1 and all(line.text.startswith("- ") for line in maths)
    return [replace(line, text=line.text.removeprefix("- ")) for line in lines] if listed else lines


def _without_lead_in(line: Line) -> Line:
    if len(line.text) > MAX_CHARACTERS or answer_in_words(line.text):
        return line
    return replace(line, text=re.sub(words("maths/marking")["lead_in"], "", line.text, flags=re.IGNORECASE))


def _is_prose(text: str) -> bool:
    """A title, a name, a date or a note between steps: nothing that is put forward as maths."""
    said = words("maths/marking")
    if len(text) > MAX_CHARACTERS or answer_in_words(text):
        return False
    if re.search(said["heading"], text, re.IGNORECASE) or re.fullmatch(said["label"], f"{text} ", re.IGNORECASE):
        return True
    maths = re.sub(said["joining"], "", instruction_in(text).maths, flags=re.IGNORECASE)
    return not maths.strip(" .:") or (bool(re.search(said["word"], maths)) and not re.search("[=<>≤≥]", maths))


def _opens_a_problem(text: str) -> bool:
    return bool(re.match(words("maths/marking")["new_problem"], text, re.IGNORECASE))


def _starts_another(working: Working, line: Line) -> bool:
    """A line that is set apart begins a new problem, unless it belongs to the one in hand."""
    if (
        _opens_a_problem(line.label)
        or instruction_in(line.text[:MAX_CHARACTERS]).maths.strip() != line.text[:MAX_CHARACTERS]
    ):
        return _is_problem(line.text)
    earlier = [marked for marked, _ in working.marks]
    # Numbers and gaps mean something only on a page where they do not stand before every step.
    set_apart = (line.after_gap and not all(other.after_gap for other in earlier)) or (
        bool(line.label and working.problem.label) and not all(other.label for other in earlier)
    )
    if not _is_problem(line.text) or not (working.solved or (set_apart and (working.fault or line.label))):
        return False
    return bool(working.fault) or working.judged(line).verdict in _STOPS


def _is_problem(text: str) -> bool:
    try:
        start: Node = read_task(text).start
    except Refusal:
        return False
    if isinstance(start, tree.Relation):
        return not any(isinstance(side, tree.Letter) for side in tree.children(start)) or len(tree.letters(start)) > 1
    return bool(tree.children(tree.unsigned(start)[1]))


def _task(line: Line, heading: str) -> Task:
    """A heading such as `Factorise` or `Make t the subject` speaks for the problems under it."""
    try:
        own, above = instruction_in(line.text), instruction_in(heading)
        return read_task(line.text, unknown=own.unknown or above.unknown, form=own.form or above.form)
    except Refusal as refusal:
        raise TutorError(words("maths/marking")["bad_problem"].format(number=line.number, cause=refusal)) from None
