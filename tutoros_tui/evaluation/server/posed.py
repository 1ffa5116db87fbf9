"""What a piece of prose sets as the problem, whether a story lies behind it, and what was already tried."""

import re
from dataclasses import dataclass
from functools import lru_cache

from tutoros_tui.evaluation.server.voice import cue, said
from tutoros_tui.kernel.claims import numbers_in
from tutoros_tui.kernel.voice import split_sentences
from tutoros_tui.language.notation import RELATION, Said, in_signs
from tutoros_tui.language.prose import find_problem
from tutoros_tui.language.spelling import respelled, undecorated

_LONGEST = 5000
_NEARBY = 60
_NUMBER = re.compile(r"[-−]?[0-9][0-9./ ]*%?")
_TIMES = re.compile(r"(?<=[0-9]) [xX] (?=[0-9])|(?<=[0-9])x(?=[0-9.]+ ?= ?[0-9])")


@dataclass(frozen=True)
class Piece:
    """A piece of maths, with the words on each side."""

    before: str
    maths: str
    after: str

    def follows(self, key: str) -> bool:
        return bool(cue(key).search(self.before))

    @property
    def is_a_given(self) -> bool:
        """A number that is neither a label, like "question 4", nor an answer."""
        is_label = self.follows("label_before") or cue("label_after").match(self.after)
        return bool(_NUMBER.fullmatch(self.maths)) and not (is_label or self.follows("answer_before"))


@dataclass(frozen=True)
class Posed:
    problem: str = ""
    in_story: bool = False
    """The question is more than the maths written out, so solving that maths may not answer it."""


def with_times_signs(text: str) -> str:
    return _TIMES.sub(" × ", text)


def has_letters(maths: str) -> bool:
    return bool(re.search("[a-zA-Z]", re.sub("of|sqrt", "", maths)))


@lru_cache(maxsize=8)
def lifted(text: str) -> Said:
    plain = respelled(undecorated(text[:_LONGEST]))
    return in_signs(plain, frozenset(re.findall("[a-zA-Z]", " ".join(in_signs(plain, frozenset()).maths))))


def pieces_in(text: str) -> list[Piece]:
    found = lifted(text)
    places = (mark.start() for mark in re.finditer("#", found.words))
    return [
        Piece(found.words[:place][-_NEARBY:].rstrip(" ,"), maths.strip("= "), found.words[place + 1 :][:_NEARBY])
        for place, maths in zip(places, found.maths, strict=True)
    ]


def posed_in(text: str, earlier: str = "") -> Posed:
    """`earlier` is prose that set no problem, and may be where the numbers come from."""
    if cue("other_subjects").search(text):
        return Posed()
    pieces, other_task = pieces_in(text), bool(cue("other_tasks").search(text))
    if not (problem := find_problem(text)):
        return Posed(in_story=other_task or sum(piece.is_a_given for piece in pieces) > 1)
    told = numbers_in(" ".join(piece.maths for piece in pieces_in(earlier) if piece.is_a_given))
    borrows = not has_letters(problem) and bool(told & numbers_in(problem))
    in_story = other_task or borrows or _is_from_a_story(problem, pieces)
    values = [piece.maths for piece in pieces if piece.follows("given_before") and "=" in piece.maths]
    if values and has_letters(problem) and not RELATION.search(problem):
        problem = said("with_values", problem=problem, values=", ".join(values))
    return Posed(problem, in_story)


def reported_in(note: str) -> str:
    """What a note says that the student did, in their own voice. It may also hold the answer, which is left out."""
    told = []
    for sentence in filter(cue("about_the_student").match, split_sentences(note[:_LONGEST])):
        if (did := cue("student_did").search(sentence)) and not cue("only_supposed").search(sentence, 0, did.start()):
            voiced = cue("student_did").sub(said("own_voice"), sentence[did.start() :])
            told.append(cue("answer_key").sub(".", voiced))
    return " ".join(told)


def _is_from_a_story(problem: str, pieces: list[Piece]) -> bool:
    numbers = numbers_in(problem)
    own = next((piece for piece in pieces if numbers <= numbers_in(piece.maths)), None)
    givens = [piece for piece in pieces if piece.is_a_given and piece is not own]
    if RELATION.search(problem):
        # "If 2x + 1 = 7, what is 4x?" is not answered by x.
        wanted = (piece.maths for piece in pieces if piece.follows("wanted_before") and piece is not own)
        if any(has_letters(maths) and len(maths) > 1 and not RELATION.search(maths) for maths in wanted):
            return True
        if own and own.follows("instruction_before"):
            return False
    if len(givens) > 1 and any(numbers_in(piece.maths) & numbers for piece in givens):
        return True
    if not own or own.follows("instruction_before"):
        return False
    named = own.follows("stands_for_before") and not has_letters(problem)
    return named or any(piece in givens for piece in pieces[: pieces.index(own)])
