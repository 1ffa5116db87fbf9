"""Finds the problem inside a sentence, as a learner or a worksheet would put it."""

import re

from tutoros_tui.language.notation import RELATION, Said, in_signs
from tutoros_tui.language.patterns import listed, table
from tutoros_tui.language.spelling import respelled, undecorated

_LONGEST = 5000
_FRACTION = re.compile(r"(?<=[0-9])( ?)\\[dt]?frac\{([0-9]+)\}\{([0-9]+)\}|\\[dt]?frac *\{([^{}]*)\} *\{([^{}]*)\}")
_OPERATION = re.compile(r"[0-9a-zA-Z)²³%] ?[-−–+*×·/÷^] ?[-−(√]*[0-9a-zA-Z.]|[0-9a-z)]\(|[0-9] ?x ?[0-9]|[²³√]")
_ANSWER = re.compile(r"[a-zA-Z] ?= ?[-−]?[0-9./]+")


def find_problem(text: str) -> str | None:
    """The problem, with any instruction that changes the task: `factorise 6x + 9`, `v = u + at for t`."""
    text = respelled(undecorated(_without_latex(text[:_LONGEST])))
    said = in_signs(re.sub(r"(?m)^ *(?:[0-9]+[.)]|\(?[a-z]\)) +", "", text), frozenset())
    places = [found.start() for found in re.finditer("#", said.words)]
    ranked = [
        (_rank(said.words[:place], piece), -place, piece) for place, piece in zip(places, said.maths, strict=True)
    ]
    rank, place, piece = max(ranked, default=(0, 0, ""))
    return _with_instruction(said, -place, piece.rstrip("= ")) if rank else None


def is_graded(text: str) -> bool:
    """Whether the work is called homework, a test or marked."""
    gist = " ".join(re.findall("[a-z]+", respelled(text[:_LONGEST]).lower()))
    return bool(listed("phrases", "graded").search(listed("phrases", "not_graded").sub("_", gist)))


def _without_latex(text: str) -> str:
    for pattern, plain in table("notation")["latex"]:
        text = re.sub(pattern, plain, text)
    while (plainer := _FRACTION.sub(_as_fraction, text)) != text:
        text = plainer
    return text.replace("{", "(").replace("}", ")")


def _as_fraction(found: re.Match[str]) -> str:
    if found[2]:
        return f" {found[2]}/{found[3]}"
    top, bottom = (part if re.fullmatch(r"[0-9.]+|[a-z]", part) else f"({part})" for part in (found[4], found[5]))
    return f"({top}/{bottom})" if re.match(r"[a-zA-Z(]", found.string[found.end() :]) else f"{top}/{bottom}"


def _rank(before: str, piece: str) -> int:
    """An equation outranks an expression, and anything outranks the learner's own working. Nought is no problem."""
    piece = piece.rstrip("= ")
    is_relation = RELATION.search(piece) and re.search("[a-zA-Z]", piece)
    instructed = listed("phrases", "instructions").search(before[-30:])
    if _ANSWER.fullmatch(piece) or not (is_relation or _OPERATION.search(piece)):
        return 0
    if not is_relation and not instructed and re.fullmatch(r"[0-9]+([-/][0-9]+)+|[a-z][-/][a-z]", piece):
        return 0
    if listed("phrases", "own_working").search(before.rstrip(" ,")):
        return 1
    return 2 + bool(is_relation or instructed)


def _with_instruction(said: Said, place: int, piece: str) -> str:
    if not RELATION.search(piece):
        return f"factorise {piece}" if listed("phrases", "factorising").search(said.words[:place]) else piece
    if not re.search("[a-zA-Z]", piece):
        return RELATION.split(piece)[0].strip()
    named = listed("phrases", "subject").search(said.words)
    subject = said.part(*named.span()).maths[0][0] if named else ""
    letters = set(re.findall("[a-zA-Z]", piece))
    return f"{piece} for {subject}" if subject in letters and len(letters) > 1 else piece
