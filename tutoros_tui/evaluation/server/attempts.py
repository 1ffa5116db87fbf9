"""The learner's own working, in a message that also holds the problem."""

import re

from tutoros_tui.curriculum.problem import Problem
from tutoros_tui.errors import TutorError
from tutoros_tui.language.notation import in_signs
from tutoros_tui.language.spelling import respelled, undecorated
from tutoros_tui.maths.goals.specs import Solve
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.sittings.brought import without_attempt
from tutoros_tui.words import words


def attempt_in(text: str, problem: Problem) -> str:
    """The lines that the learner offers as their own. When in doubt there are none, since they will be marked."""
    part, cues = problem.parts[0], words("evaluation/server/cues")["attempt"]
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


def _is_same(piece: str, maths: str) -> bool:
    try:
        return show(read(piece)) == maths
    except TutorError:
        return False
