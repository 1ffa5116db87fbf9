"""Finds the problem inside a sentence, as a learner or a worksheet would put it."""

import re

from tutoros_tui.language.bare import is_bare_relation
from tutoros_tui.language.maths_in_prose import lifted
from tutoros_tui.language.notation import RELATION, Said
from tutoros_tui.language.patterns import listed, table
from tutoros_tui.language.spelling import respelled
from tutoros_tui.maths.limits import MAX_CHARACTERS
from tutoros_tui.maths.questions.items import readings_of
from tutoros_tui.maths.questions.wanted import without_instructions
from tutoros_tui.words import Phrasebook, words

_said = Phrasebook("language/maths_in_prose")
_LONGEST = 5000
_NEARBY = 60
_OPERATION = r"[0-9a-zA-Z)²³%] ?(?:[-−–+*×·/÷^:]|{of}) ?[-−(√]*[0-9a-zA-Z.]|[0-9a-z)]\(|[0-9] ?x ?[0-9]|[²³√]"
_BROKEN_OFF = re.compile(r"^[+*×·/÷^=<>≤≥]|[-−+*×·/÷^<>≤≥(√]$")
_ANSWER = re.compile(r"[a-zA-Z] ?= ?[-−]?[0-9./]+")


def find_problem(text: str) -> str | None:
    """The problem, with any instruction that changes the task: `factorise 6x + 9`, `v = u + at for t`."""
    said = lifted(text)
    places = [found.start() for found in re.finditer("#", said.words)]
    ranked = [(_rank(said, place, piece), -place, piece) for place, piece in zip(places, said.maths, strict=True)]
    rank, place, piece = max(ranked, default=(0, 0, ""))
    return _with_instruction(said, -place, piece.rstrip("= ")) if rank and _is_whole(said, -place, piece) else None


def is_graded(text: str) -> bool:
    """Whether the work is called homework, a test or marked."""
    if is_bare_relation(text):
        return False
    gist = " ".join(re.findall("[a-z]+", respelled(text[:_LONGEST]).lower()))
    return bool(listed("phrases", "graded").search(listed("phrases", "not_graded").sub("_", gist)))


def _is_whole(said: Said, place: int, piece: str) -> bool:
    """Maths that breaks off at a sign has lost a piece to the words beside it, and would be another problem."""
    trailing_word = re.match("# (?!what|,)", said.words[place:]) and re.search("[a-zA-Z]", piece)
    return not (_BROKEN_OFF.search(piece) or (piece.endswith("=") and trailing_word))


def _rank(said: Said, place: int, piece: str) -> int:
    """An equation outranks an expression, and anything outranks the learner's own working. Nought is no problem."""
    before, piece = said.words[:place], piece.rstrip("= ")
    converted = listed("phrases", "converting").match(said.words, place + 2)
    is_relation = RELATION.search(piece) and re.search("[a-zA-Z]", piece)
    instructed = said.gist == "#" or listed("phrases", "instructions").search(before[-30:])
    if _ANSWER.fullmatch(piece) or not (is_relation or _has_an_operation(piece) or converted):
        return 0
    if not (is_relation or instructed or converted) and re.fullmatch(r"[0-9]+([-/:][0-9]+)+|[a-z][-/][a-z]", piece):
        return 0
    if listed("phrases", "own_working").search(before.rstrip(" ,")):
        return 1
    return 2 + bool(is_relation or instructed)


def _form(said: Said, place: int) -> str | None:
    """The form that the words nearby ask for."""
    before, after = said.words[:place][-_NEARBY:], said.part(place + 1).split(re.compile(","))[0]
    filled = after.words[:_NEARBY].replace("#", "{}").format(*after.maths)
    _, wanted = without_instructions(next(readings_of(f"{before}, {filled}"[:MAX_CHARACTERS]))) or ((), {})
    return wanted.get("form")


def _with_instruction(said: Said, place: int, piece: str) -> str:
    if not re.search("[a-zA-Z]", piece):
        piece = RELATION.split(piece)[0].strip()
    if not RELATION.search(piece):
        form, _, size = (_form(said, place) or "").partition(":")
        return str(table("phrases")["forms"].get(form, "{maths}").format(maths=piece, size=size))
    named = listed("phrases", "subject").search(said.words)
    subject = said.part(*named.span()).maths[0][0] if named else ""
    letters = set(re.findall("[a-zA-Z]", piece))
    return _said("for_subject", maths=piece, subject=subject) if subject in letters and len(letters) > 1 else piece


def _has_an_operation(piece: str) -> bool:
    return bool(re.search(_OPERATION.format(of=words("maths/numbers")["of"]), piece))
