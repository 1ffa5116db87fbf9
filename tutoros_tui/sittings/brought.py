"""What a learner brings: their question, and any working of their own that came with it."""

import re
from dataclasses import dataclass
from typing import TYPE_CHECKING

from tutoros_tui.curriculum.own import brought_problem
from tutoros_tui.curriculum.problem import Problem
from tutoros_tui.curriculum.question_templates import worded_problem
from tutoros_tui.kernel.goals import hearing_of
from tutoros_tui.language.meaning import Intent
from tutoros_tui.language.question_templates import without_attempt
from tutoros_tui.language.understand import understand
from tutoros_tui.maths.limits import MAX_CHARACTERS
from tutoros_tui.maths.questions.reading import read_question
from tutoros_tui.storage.sittings import Sitting
from tutoros_tui.words import words

if TYPE_CHECKING:
    from tutoros_tui.sittings.school import School


@dataclass(frozen=True)
class Attempted(Sitting):
    """A sitting whose problem came with working, which the tutor takes as the first message. It is never stored."""

    attempt: str = ""

    @property
    def sitting(self) -> Sitting:
        return Sitting(**{name: value for name, value in vars(self).items() if name != "attempt"})


def taught_problem_in(text: str, school: "School") -> Problem | None:
    """A question in words that one of the lessons teaches."""
    if len(text) > MAX_CHARACTERS or not re.search(r"[^\W\d]{3}", text):
        return None
    lessons = (school.lesson_named(card.id) for card in school.library.cards.values() if card.worded)
    return worded_problem(text, filter(None, lessons))


def brought_in(text: str, school: "School") -> tuple[Problem, str]:
    """The problem, and the learner's own try at it. When in doubt there is no try, since it will be marked."""
    if not read_question(text):
        for question, attempt in _parted(text):
            if known := read_question(question):
                hearing = hearing_of(known.goal())
                return brought_problem(question), attempt if understand(attempt, hearing).intent is Intent.LINE else ""
        if taught := taught_problem_in(text, school):
            return taught, without_attempt(text)[1]
    return brought_problem(text), ""


def _parted(text: str) -> list[tuple[str, str]]:
    patterns = words("sittings")["brought"]["with_an_attempt"] if len(text) <= MAX_CHARACTERS else ()
    found = filter(None, (re.fullmatch(pattern, text.strip(), re.IGNORECASE | re.DOTALL) for pattern in patterns))
    goes_on = words("sittings")["brought"]["question_goes_on"]
    return [
        (each["question"], each["attempt"]) for each in found if not re.search(goes_on, each["attempt"], re.IGNORECASE)
    ]
