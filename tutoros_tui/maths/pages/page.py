"""The lines of a written page, and what each looks like before any is judged."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto

from tutoros_tui.errors import TutorError
from tutoros_tui.maths.limits import MAX_CHARACTERS, MAX_PAGE_LINES
from tutoros_tui.maths.lines.splitting import answer_in_words, lines_in
from tutoros_tui.maths.lines.task import read_task
from tutoros_tui.maths.pages.headings import asked_by
from tutoros_tui.maths.pages.instructions import instruction_in
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.syntax.respelling import without_markup
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.verdict import Refusal
from tutoros_tui.words import words


class Run(Enum):
    """How the numbered lines from here on end, which shows what their numbers count."""

    ANSWER = auto()
    """In a numbered answer, so they count steps."""
    WORKING = auto()
    """In working with no numbers, so they count questions."""
    UNKNOWN = auto()


@dataclass(frozen=True)
class Line:
    number: int
    """Counted from 1, as an editor shows it."""
    text: str
    label: str = ""
    """The number or bullet that stood in front."""
    after_gap: bool = False
    before_gap: bool = True
    run: Run = Run.UNKNOWN

    @property
    def ordinal(self) -> str:
        """The number or letter in its label, if it has one."""
        found = re.search(r"[0-9]+|\b[a-h]\b", self.label.lower())
        return found[0] if found else ""

    def counts_on_from(self, other: "Line") -> bool:
        mine, theirs = self.ordinal, other.ordinal
        return bool(mine and theirs) and mine.isdigit() == theirs.isdigit() and mine.zfill(9) >= theirs.zfill(9)


def lines_of(page: str) -> list[Line]:
    lines = _without_dashes(list(_lines(page)))
    places = [place for place, line in enumerate(lines) if not is_prose(line.text)]
    below: Line | None = None
    for place in reversed(places):
        line, above = lines[place], lines[place - 1]
        if place and not line.label and above.ordinal and is_prose(above.text):
            # A question in words, or a number on a line of its own, numbers the maths under it.
            line = replace(line, label=above.label, after_gap=above.after_gap)
        lines[place] = below = replace(line, before_gap=not below or below.after_gap, run=_run(line, below))
    return lines


def without_lead_in(line: Line) -> Line:
    if len(line.text) > MAX_CHARACTERS or answer_in_words(line.text):
        return line
    return replace(line, text=re.sub(words("maths/marking")["lead_in"], "", line.text, flags=re.IGNORECASE))


def is_prose(text: str) -> bool:
    """A title, a name, a date or a note between steps: nothing that is put forward as maths."""
    said = words("maths/marking")
    if len(text) > MAX_CHARACTERS or answer_in_words(text):
        return False
    if re.search(said["heading"], text, re.IGNORECASE) or re.fullmatch(said["label"], f"{text} ", re.IGNORECASE):
        return True
    maths = re.sub(said["joining"], "", instruction_in(text).maths, flags=re.IGNORECASE)
    return not maths.strip(" .:") or (bool(re.search(said["word"], maths)) and not re.search("[=<>≤≥]", maths))


def opens_a_problem(text: str) -> bool:
    return bool(re.match(words("maths/marking")["new_problem"], text, re.IGNORECASE))


def is_problem(text: str) -> bool:
    try:
        start: Node = read_task((asked := instruction_in(text)).maths, unknown=asked.unknown).start
    except Refusal:
        return False
    if isinstance(start, tree.Relation):
        return not any(isinstance(side, tree.Letter) for side in tree.children(start)) or len(tree.letters(start)) > 1
    return bool(tree.children(tree.unsigned(start)[1]))


def answered_in_line(text: str, heading: str = "") -> tuple[str, str] | None:
    """The question and the rest, of `7 × 8 = 56`, `2x = 8, x = 4` or `Expand 2(x + 1) = 2x + 2`."""
    if len(text) > MAX_CHARACTERS:
        return None
    first, *others = list(lines_in(text)) or [(0, 0)]
    question, _, answer = text.partition("=")
    if others and is_problem(text[slice(*first)]):
        return text[slice(*first)].strip(), text[others[0][0] :].strip()
    if not answer.strip(" ?_□"):
        return None
    asked = instruction_in(question)
    try:
        start = read(asked.maths)
        rewritten = (asked.form or asked_by(heading).form) in ("expanded", "factored")
        is_sum = rewritten or not (tree.letters(start) or tree.letters(read(answer)))
    except Refusal:
        return None
    return (question.strip(), f"={answer}") if is_sum and not isinstance(start, tree.Relation | tree.Chain) else None


def _run(line: Line, below: Line | None) -> Run:
    if not line.ordinal:
        return Run.UNKNOWN
    if not (is_problem(line.text) or answered_in_line(line.text)):
        return Run.ANSWER
    if below and not below.ordinal:
        return Run.WORKING
    return below.run if below and below.counts_on_from(line) else Run.UNKNOWN


def _lines(page: str) -> Iterator[Line]:
    said, rows = words("maths/marking"), page.splitlines()
    if len(rows) > MAX_PAGE_LINES:
        raise TutorError(said["too_many_lines"].format(limit=MAX_PAGE_LINES))
    gap = False
    for number, row in enumerate(rows, start=1):
        text = row.strip(said["padding"]).strip()
        if len(text) <= MAX_CHARACTERS:
            text = re.sub(said["remark"], "", without_markup(text).strip(), flags=re.IGNORECASE)
        label = re.match(said["label"], f"{text} ", re.IGNORECASE)
        if re.fullmatch(said["ruled_off"], text):
            gap = True
        else:
            rest = text[label.end() :] if label else text
            yield Line(number, rest or text, label[0].strip() if label else "", gap)
            gap = False


def _without_dashes(lines: list[Line]) -> list[Line]:
    maths = [line for line in lines if not is_prose(line.text)]
    listed = len(maths) > 1 and all(line.text.startswith("- ") for line in maths)
    return [replace(line, text=line.text.removeprefix("- ")) for line in lines] if listed else lines
