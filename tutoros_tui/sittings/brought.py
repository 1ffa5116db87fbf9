"""What a learner brings: their question, and any working of their own that came with it."""

import re
from dataclasses import dataclass
from itertools import pairwise

from tutoros_tui.curriculum.own import brought_problem
from tutoros_tui.curriculum.problem import Problem
from tutoros_tui.errors import TutorError
from tutoros_tui.kernel.coaching.coach import key_in
from tutoros_tui.kernel.goals import hearing_of
from tutoros_tui.language.meaning import Intent
from tutoros_tui.language.understand import understand
from tutoros_tui.maths.limits import MAX_CHARACTERS, MAX_QUESTION
from tutoros_tui.maths.questions.headings import asked_under
from tutoros_tui.maths.questions.reading import read_question
from tutoros_tui.maths.verdict import Unreadable
from tutoros_tui.sittings.wording import LINE_BREAK, said
from tutoros_tui.storage.sittings import Sitting
from tutoros_tui.words import words

_LONGEST_PAGE, _MOST_QUESTIONS = 10 * MAX_QUESTION, 50


@dataclass(frozen=True)
class Attempted(Sitting):
    """A sitting whose problem came with working, which the tutor takes as the first message. It is never stored."""

    attempt: str = ""

    @property
    def sitting(self) -> Sitting:
        return Sitting(**{name: value for name, value in vars(self).items() if name != "attempt"})


def brought_in(text: str, answer: str = "") -> tuple[list[Problem], str]:
    """The questions, and the learner's own try at the first. When in doubt there is none, since it will be marked."""
    if len(text) > _LONGEST_PAGE:
        raise Unreadable("too_long", limit=MAX_QUESTION)
    text = text.replace(LINE_BREAK, "\n")
    if not answer and not read_question(text):
        if page := _questions_on(text):
            return [brought_problem(*key_in(question)) for question in page], ""
        for question, attempt in _parted(text):
            if known := read_question(question):
                is_a_line = understand(attempt, hearing_of(known.goal())).intent is Intent.LINE
                if is_a_line or attempt == without_attempt(text)[1]:
                    return [brought_problem(question)], attempt if is_a_line else ""
    return [brought_problem(text, answer) if answer else brought_problem(*key_in(text))], ""


def _questions_on(page: str) -> list[str]:
    """Empty unless there are several: numbered, or each a line that is a whole question. A story may run over lines."""
    lines = [line.strip() for line in page.splitlines() if line.strip()]
    numbering = re.compile(words("maths/questions")["numbering"], re.IGNORECASE)
    if len(starts := [place for place, line in enumerate(lines) if numbering.match(line)]) < 2:
        return lines if 1 < len(lines) <= _MOST_QUESTIONS and all(map(read_question, lines)) else []
    if len(starts) > _MOST_QUESTIONS:
        raise TutorError(said("brought.too_many", limit=_MOST_QUESTIONS))
    heading = " ".join(lines[: starts[0]])
    questions = (numbering.sub("", " ".join(lines[start:end])) for start, end in pairwise([*starts, len(lines)]))
    return [asked_under(heading, question) for question in questions]


def without_attempt(text: str) -> tuple[str, str]:
    """The question, and the learner's own try that follows it."""
    cues = words("sittings")["brought"]
    found = re.search(cues["attempt"], text)
    if not found or re.search(cues["question_goes_on"], text[found.end() :]):
        return text, ""
    return text[: found.start()].rstrip(" ,;:-–—"), text[found.start() :]


def _parted(text: str) -> list[tuple[str, str]]:
    if len(text) > MAX_CHARACTERS:
        return []
    patterns = words("sittings")["brought"]["with_an_attempt"]
    found = filter(None, (re.fullmatch(pattern, text.strip(), re.IGNORECASE | re.DOTALL) for pattern in patterns))
    partings = [*((each["question"], each["attempt"]) for each in found), without_attempt(text)]
    return [(question, attempt) for question, attempt in partings if attempt]
