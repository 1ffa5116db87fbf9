"""What a piece of prose sets as the problem, whether a story lies behind it, and what was already tried."""

import re
from dataclasses import dataclass

from tutoros_tui.evaluation.server.wording import cue, said
from tutoros_tui.kernel.voice import split_sentences
from tutoros_tui.language.maths_in_prose import (
    has_letters,
    is_a_measurement,
    is_in_a_story,
    pieces_in,
    sets_another_task,
)
from tutoros_tui.language.notation import RELATION
from tutoros_tui.language.prose import find_problem
from tutoros_tui.maths.syntax.numbers import numbers_in
from tutoros_tui.sittings.brought import without_attempt

_LONGEST = 5000
_TIMES = re.compile(r"(?<=[0-9]) [xX] (?=[0-9])|(?<=[0-9])x(?=[0-9.]+ ?= ?[0-9])")


@dataclass(frozen=True)
class Posed:
    problem: str = ""
    in_story: bool = False
    """The question is more than the maths written out, so solving that maths may not answer it."""
    taught: bool = False
    """The question is in words, and one of the lessons teaches it."""


def with_times_signs(text: str) -> str:
    return _TIMES.sub(" × ", text)


def posed_in(text: str, earlier: str = "") -> Posed:
    """`earlier` is prose that set no problem, and may be where the numbers come from."""
    if cue("other_subjects").search(text):
        return Posed()
    pieces = pieces_in(text)
    if not (problem := find_problem(text)) or is_a_measurement(problem):
        return Posed(in_story=sets_another_task(text) or sum(piece.is_a_given for piece in pieces) > 1)
    told = numbers_in(" ".join(piece.maths for piece in pieces_in(earlier) if piece.is_a_given))
    borrows = not has_letters(problem) and bool(told & numbers_in(problem))
    in_story = borrows or is_in_a_story(problem, text)
    values = [piece.maths for piece in pieces if piece.follows("given_before") and "=" in piece.maths]
    if values and has_letters(problem) and not RELATION.search(problem):
        problem = said("with_values", problem=problem, values=", ".join(values))
    return Posed(problem, in_story)


def question_only(text: str) -> str:
    """Without the student's own try, or what a note says of that or of the answer."""
    ends = (found.start() for key in ("student_did", "gives_the_answer") if (found := cue(key).search(text)))
    return without_attempt(text[: min(ends, default=None)])[0]


def reported_in(note: str) -> str:
    """What a note says that the student did, in their own voice. It may also hold the answer, which is left out."""
    told = []
    for sentence in filter(cue("about_the_student").match, split_sentences(note[:_LONGEST])):
        if (did := cue("student_did").search(sentence)) and not cue("only_supposed").search(sentence, 0, did.start()):
            voiced = cue("student_did").sub(said("own_voice"), sentence[did.start() :])
            told.append(cue("answer_key").sub(".", voiced))
    return " ".join(told)
