"""Each piece of maths in prose with the words round it, and whether it is the question or only part of a story."""

import re
from dataclasses import dataclass

from tutoros_tui.language.notation import RELATION, Said, in_signs
from tutoros_tui.language.patterns import table
from tutoros_tui.language.spelling import respelled, undecorated
from tutoros_tui.locales import per_language
from tutoros_tui.maths.syntax.numbers import numbers_in
from tutoros_tui.maths.syntax.respelling import without_markup
from tutoros_tui.words import words

_LONGEST = 5000
_NEARBY = 60
_NUMBER = re.compile(r"[-−]?[0-9][0-9./ ]*%?")


@dataclass(frozen=True)
class Piece:
    """A piece of maths, with the words on each side."""

    before: str
    maths: str
    after: str

    def follows(self, key: str) -> bool:
        return bool(_cue(key).search(self.before))

    @property
    def is_a_given(self) -> bool:
        """A number that is neither a label, like "question 4", nor an answer."""
        is_label = self.follows("label_before") or _cue("label_after").match(self.after)
        return bool(_NUMBER.fullmatch(self.maths)) and not (is_label or self.follows("answer_before"))


def has_letters(maths: str) -> bool:
    return bool(re.search("[a-zA-Z]", re.sub(f"{words('maths/numbers')['of']}|sqrt", "", maths)))


def is_a_measurement(maths: str) -> bool:
    """The 2.5 m/s of a story is a number and its unit, and no expression to simplify."""
    found = re.match(r"[-−]?[0-9.]+ ?(?=[a-z]+/)", maths)
    return found is not None and any(
        maths[found.end() :] in unit["spellings"] for unit in words("maths/units").values()
    )


@per_language(8)
def lifted(text: str) -> Said:
    plain = respelled(undecorated(_without_markup(text[:_LONGEST])))
    letters = frozenset(re.findall("[a-zA-Z]", " ".join(in_signs(plain, frozenset()).maths)))
    return _with_its_calculation(in_signs(plain, letters))


def _without_markup(text: str) -> str:
    for pattern, plain in table("notation")["markup"]:
        text = re.sub(pattern, plain, text)
    return without_markup(text).replace("{", "(").replace("}", ")")


def _with_its_calculation(said: Said) -> Said:
    """ "Subtract 2/5 from 3/4" is one piece of maths, if the text opens with it."""
    for pattern, calculation in table("maths_in_prose")["calculations"]:
        found = re.match(rf"([^#]*)\b{pattern}", said.words)
        is_whole = found and _only_leads_in(found[1]) and _cue("ends").match(said.words, found.end())
        # "Add 10% to 50" is no plain sum.
        if found and is_whole and not re.search("[=<>≤≥%:]", "".join(said.maths[:2])):
            maths = calculation.format(*map(_as_operand, said.maths[:2]))
            return Said(
                f"{found[1]}{table('maths_in_prose')['calculate']}{said.words[found.end() :]}", (maths, *said.maths[2:])
            )
    return said


def _only_leads_in(words: str) -> bool:
    return not _cue("qualifies").search(words) and bool(_cue("leads_in").fullmatch(words.rpartition(",")[2]))


def _as_operand(maths: str) -> str:
    return f"({maths})" if re.search("[-−+×*÷]", maths) else maths


def pieces_in(text: str) -> list[Piece]:
    found = lifted(text)
    places = (mark.start() for mark in re.finditer("#", found.words))
    return [
        Piece(found.words[:place][-_NEARBY:].rstrip(" ,"), maths.strip("= "), found.words[place + 1 :][:_NEARBY])
        for place, maths in zip(places, found.maths, strict=True)
    ]


def sets_another_task(text: str) -> bool:
    return bool(_cue("other_tasks").search(text))


def is_in_a_story(problem: str, text: str) -> bool:
    """Whether the question is more than the maths written in it, so that working that maths may not answer it."""
    if sets_another_task(text):
        return True
    numbers, pieces = numbers_in(problem), pieces_in(text)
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
    named = (own.follows("stands_for_before") or bool(_cue("rate_after").match(own.after))) and not has_letters(problem)
    return named or any(piece in givens for piece in pieces[: pieces.index(own)])


def _cue(key: str) -> re.Pattern[str]:
    return re.compile(table("maths_in_prose")[key], re.IGNORECASE | re.VERBOSE)
