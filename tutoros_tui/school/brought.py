"""What a learner brings: the problem in their text, and any working of their own that came with it."""

import re
from dataclasses import dataclass
from typing import TYPE_CHECKING

from tutoros_tui.curriculum.own import own_problem
from tutoros_tui.curriculum.problem import Problem, Solve
from tutoros_tui.curriculum.worded import worded_problem
from tutoros_tui.errors import TutorError
from tutoros_tui.kernel.goals.givens import givens_in, with_givens
from tutoros_tui.language.notation import RELATION, in_signs
from tutoros_tui.language.posing import has_letters, is_a_measurement, is_in_a_story
from tutoros_tui.language.prose import find_problem
from tutoros_tui.language.quantities import labels_in
from tutoros_tui.language.spelling import respelled, undecorated
from tutoros_tui.language.worded import without_attempt
from tutoros_tui.maths.instructions import instruction_in
from tutoros_tui.maths.limits import MAX_CHARACTERS
from tutoros_tui.maths.printer import show
from tutoros_tui.maths.reader import read
from tutoros_tui.maths.verdict import Unreadable
from tutoros_tui.school.search import nearest
from tutoros_tui.school.wording import InWords
from tutoros_tui.storage.sittings import Sitting
from tutoros_tui.words import words

if TYPE_CHECKING:
    from tutoros_tui.school import School

_DRESSED = re.compile(r"[A-Za-z]{2}|[$?]|^ *\(?\w{1,2}[.)] |=.*[,;] *[a-z] *= *[-−]?[0-9./]+$")
_WORD = re.compile(r"\b(?!sqrt)[A-Za-z]{3,}\b")


@dataclass(frozen=True)
class Attempted(Sitting):
    """A sitting whose problem came with working, which the tutor takes as the first message. It is never stored."""

    attempt: str = ""

    @property
    def sitting(self) -> Sitting:
        return Sitting(**{name: value for name, value in vars(self).items() if name != "attempt"})


def taught_problem_in(text: str, school: "School") -> Problem | None:
    """A question in words that one of the lessons teaches."""
    if len(text) > MAX_CHARACTERS or not _WORD.search(text):
        return None
    lessons = (school.lesson_named(card.id) for card in school.library.cards.values() if card.worded)
    return worded_problem(text, filter(None, lessons))


def problem_in(text: str, school: "School") -> Problem:
    """Bare maths is taken whole, so that a slip in typing it is named and never quietly dropped."""
    if taught := taught_problem_in(text, school):
        return taught
    fits = len(text) <= MAX_CHARACTERS
    maths = (fits and _DRESSED.search(text) and find_problem(text)) or text
    try:
        problem = own_problem(_evaluated(maths, text))
        # The 4 + 6 of "its area is 4 + 6" may be the wrong sum altogether, and must not be praised once it is worked.
        is_a_part = not has_letters(problem.text) and is_in_a_story(instruction_in(maths).maths, text)
        if maths == text or not (is_a_part or is_a_measurement(maths)):
            return problem
    except Unreadable:
        if not (fits and _WORD.search(instruction_in(maths).maths)):
            raise
    except TutorError:
        # The m/s of a story about speed is a unit, and not an expression with nothing left to do.
        if maths == text or not labels_in(maths).unit:
            raise
    card = nearest(school.library.cards.values(), text)
    raise InWords(card.id, card.title) if card else InWords()


def attempt_in(text: str, problem: Problem) -> str:
    """The lines that the learner offers as their own. When in doubt there are none, since they will be marked."""
    part, cues = problem.parts[0], words("school/words")["brought"]
    if not part.maths:
        return without_attempt(text)[1]
    said = in_signs(respelled(undecorated(text)), frozenset(re.findall("[a-zA-Z]", part.maths)))
    is_solved_for = isinstance(part.goal, Solve) and len(set(re.findall("[a-zA-Z]", part.maths))) == 1
    lines: list[str] = []
    unclaimed: list[str] = []
    posed = False
    for place, piece in zip(re.finditer("#", said.words), said.maths, strict=True):
        before, after = said.words[: place.start()].rstrip(" ,"), said.words[place.end() :]
        start, _, result = (side.strip() for side in piece.partition("="))
        follows = re.search(cues["carries_on"], before)
        is_answer = is_solved_for and result and start.isalpha() and re.search(cues["answers"], before)
        if _is_same(piece, part.maths):
            posed = True
        elif result and _is_same(start, part.maths):
            posed, lines = True, [*lines, result]
        elif not re.match(cues["ends" if posed else "points_ahead"], after):
            continue
        elif is_answer or re.search(cues["claims"], before) or (lines and follows):
            lines, unclaimed = [*lines, *(unclaimed if is_answer else ()), piece], []
        elif result and follows:
            # A second equation is working only if it leads to an answer. Otherwise it may be another problem.
            unclaimed.append(piece)
    return "; ".join(lines)


def _evaluated(maths: str, text: str) -> str:
    """`3x + 2 when x = 4` is the sum 3 × 4 + 2."""
    _, *given = re.split(words("school/words")["brought"]["gives_values"], text.replace("=", " = "), maxsplit=1)
    values = givens_in(" ".join("".join(given).split()))
    return with_givens(maths, values) if values and not RELATION.search(maths) else maths


def _is_same(piece: str, maths: str) -> bool:
    try:
        return show(read(piece)) == maths
    except TutorError:
        return False
