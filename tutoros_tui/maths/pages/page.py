"""The lines of a written page, and what each looks like before any is judged."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto

from tutoros_tui.errors import TutorError
from tutoros_tui.locales import per_language
from tutoros_tui.maths.limits import MAX_CHARACTERS, MAX_PAGE_LINES
from tutoros_tui.maths.lines.remarks import is_a_note, is_about_the_sides, without_notes
from tutoros_tui.maths.lines.splitting import answer_in_words, lines_in
from tutoros_tui.maths.questions.headings import asked_under, instructs, is_a_whole_question
from tutoros_tui.maths.questions.reading import read_question
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.operators import Role
from tutoros_tui.maths.syntax.reader import read, read_as_set
from tutoros_tui.maths.syntax.respelling import without_latex, without_markup
from tutoros_tui.maths.syntax.tokens import NUMERALS, tokens_in
from tutoros_tui.maths.verdict import Refusal
from tutoros_tui.words import words

_WORDS_OF_A_QUESTION = 4
_WORDS_OF_A_STORY = 8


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

    @property
    def is_only_a_label(self) -> bool:
        return self.text == self.label

    @property
    def has_a_number(self) -> bool:
        return any(token.role in NUMERALS for token in tokens_in(self.text[:MAX_CHARACTERS]))

    def counts_on_from(self, other: "Line") -> bool:
        mine, theirs = self.ordinal, other.ordinal
        return bool(mine and theirs) and mine.isdigit() == theirs.isdigit() and mine.zfill(9) >= theirs.zfill(9)


def lines_of(page: str) -> list[Line]:
    lines = _with_stories_joined(_without_dashes(list(_lines(page))))
    places = [place for place, line in enumerate(lines) if not is_prose(line.text)]
    below: Line | None = None
    for place in reversed(places):
        line, above = lines[place], lines[place - 1]
        if place and not line.label and above.ordinal and is_prose(above.text):
            # A question in words, or a number on a line of its own, numbers the maths under it.
            line = replace(line, label=above.label, after_gap=above.after_gap)
        lines[place] = below = replace(line, before_gap=not below or below.after_gap, run=_run(line, below))
    return lines


@per_language(MAX_PAGE_LINES)
def is_prose(text: str) -> bool:
    """A title, a name, a date, a heading or a note between steps: nothing that is put forward as maths."""
    said = words("maths/marking")
    if len(text) > MAX_CHARACTERS or answer_in_words(text):
        return False
    if re.search(said["heading"], text, re.IGNORECASE) or re.fullmatch(said["label"], f"{text} ", re.IGNORECASE):
        return True
    if text.endswith(":"):
        return True
    step = without_notes(text)
    maths = re.sub(said["joining"], "", step if text.startswith(step) else text, flags=re.IGNORECASE)
    has_a_relation = any(token.role is Role.RELATION for token in tokens_in(maths))
    has_words = bool(re.search(said["word"], maths)) or instructs(maths)
    return not maths.strip(" .:") or (has_words and not has_a_relation and not is_worded(text))


@per_language(MAX_PAGE_LINES)
def is_worded(text: str) -> bool:
    """Whether it is a question in words, with maths of its own."""
    if len(text) > MAX_CHARACTERS or not (count := _count_of_words(text)) or is_about_the_sides(text):
        return False
    is_taken = (instructs(text) or count >= _WORDS_OF_A_QUESTION) and read_question(text)
    return bool(is_taken) or (is_a_whole_question(text) and (count >= _WORDS_OF_A_STORY or not _is_working(text)))


def _is_working(text: str) -> bool:
    """`divide by 3`, or `Solve: x = 5`."""
    return is_a_note(text) or (without_notes(text) != text and "=" in text)


def _count_of_words(text: str) -> int:
    return sum(token.role is Role.WORD for token in tokens_in(text))


def is_title(line: Line) -> bool:
    said = words("maths/marking")
    return line.is_only_a_label or bool(re.search(f"{said['heading']}|{said['section']}", line.text, re.IGNORECASE))


def opens_a_problem(text: str) -> bool:
    return bool(re.match(words("maths/marking")["new_problem"], text, re.IGNORECASE))


def is_problem(text: str) -> bool:
    """Whether it could set a problem, as an answer cannot."""
    if is_worded(text):
        return True
    try:
        start = read_as_set(without_markup(text[: MAX_CHARACTERS + 1]))
    except Refusal:
        return len(text) <= MAX_CHARACTERS and not _count_of_words(text) and bool(read_question(text))
    if isinstance(start, tree.Relation):
        is_an_answer = any(isinstance(side, tree.Letter) for side in tree.children(start))
        return len(tree.letters(start)) > is_an_answer
    return not isinstance(start, tree.Chain) and bool(tree.children(tree.unsigned(start)[1]))


def answered_in_line(text: str, heading: str = "") -> tuple[str, str] | None:
    """The question and the rest, of `7 × 8 = 56`, `2x = 8, x = 4` or `Expand 2(x + 1) = 2x + 2`."""
    if len(text) > MAX_CHARACTERS:
        return None
    first, *others = list(lines_in(text)) or [(0, 0)]
    question, _, answer = text.partition("=")
    if (
        others
        and is_problem(text[slice(*first)])
        and not read_question(asked_under(heading, text))
        and not _is_a_story(text)
    ):
        return text[slice(*first)].strip(), text[others[0][0] :].strip()
    if not answer.strip(" ?_□"):
        return None
    return (question.strip(), f"={answer}") if _is_answered_after_equals(question.strip(), answer, heading) else None


def _is_a_story(text: str) -> bool:
    return is_worded(text) and _count_of_words(text) >= _WORDS_OF_A_QUESTION


def _is_answered_after_equals(question: str, answer: str, heading: str) -> bool:
    """As against an equation, which is all question."""
    if (heading or is_worded(question)) and (asked := read_question(asked_under(heading, question))):
        if asked.facts.get("form") in ("expanded", "factored"):
            return True
        if is_worded(question) and not asked.goal().letters and not read_question(f"{question} ={answer}"):
            return True
    try:
        start, end = (read(without_markup(side)) for side in (question, answer))
    except Refusal:
        return False
    return not (tree.letters(start) or tree.letters(end) or isinstance(start, tree.Relation | tree.Chain))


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
            text = re.sub(said["remark"], "", without_latex(text).strip(), flags=re.IGNORECASE)
        label = re.match(said["label"], f"{text} ", re.IGNORECASE)
        if re.fullmatch(said["ruled_off"], text):
            gap = True
        else:
            rest = text[label.end() :] if label else text
            yield Line(number, rest or text, label[0].strip() if label else "", gap)
            gap = False


def _with_stories_joined(lines: list[Line]) -> list[Line]:
    """A question in words may run over several lines, of which only the last asks for something."""
    joined: list[Line] = []
    for line in lines:
        while joined and not (line.label or line.after_gap) and _tells_a_story(joined[-1]) and _goes_on(line):
            above = joined.pop()
            line = replace(above, text=f"{above.text} {line.text}")
        joined.append(line)
    return joined


def _tells_a_story(line: Line) -> bool:
    is_a_sentence = line.has_a_number and _count_of_words(line.text[:MAX_CHARACTERS]) >= _WORDS_OF_A_QUESTION
    return (
        is_a_sentence and is_prose(line.text) and not (is_title(line) or instructs(line.text) or is_a_note(line.text))
    )


def _goes_on(line: Line) -> bool:
    return not line.text.endswith(":") and (line.text.endswith("?") or (instructs(line.text) and is_prose(line.text)))


def _without_dashes(lines: list[Line]) -> list[Line]:
    maths = [line for line in lines if not is_prose(line.text)]
    listed = len(maths) > 1 and all(line.text.startswith("- ") for line in maths)
    return [replace(line, text=line.text.removeprefix("- ")) for line in lines] if listed else lines
