"""How a teacher's answer is marked. An amount is coached towards, and any other answer has a type of its own."""

import re

from tutoros_tui.maths.answers.worth import inferred_type, worth
from tutoros_tui.maths.goals.specs import Choice, Coached, Quantity, Spec
from tutoros_tui.maths.questions.items import readings_of
from tutoros_tui.maths.questions.slips import maths_among
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.lists import items_in
from tutoros_tui.maths.values import units
from tutoros_tui.maths.verdict import Refusal
from tutoros_tui.words import words

_OPTION = re.compile(r" \(([a-f])\) ")
_AMOUNT = re.compile(r"[-−–]?[0-9][0-9 .,/]*(?P<unit>[^\W\d][^-−–+=<>()]*)")


def marked_by(question: str, key: str) -> tuple[str, Spec]:
    """The question as it is then asked, and its goal."""
    stem, *pieces = _OPTION.split(question)
    options = dict(zip(pieces[::2], pieces[1::2], strict=True))
    if len(options) > 1 and (right := _picked(key, options)):
        return stem, Choice(tuple(options.values()), right)
    for pair in words("sheets/layout")["either_or"]:
        if (said := key.strip(" .").capitalize()) in pair:
            return question, Choice(tuple(pair), said)
    kind = _type_of(question, key)
    return question, Quantity(key, type=kind, signed=True) if kind else Coached(question, key)


def _picked(key: str, options: dict[str, str]) -> str | None:
    letter = re.match(r"\(?([a-f])(?:[).]|$)", key.lower())
    return key if key in options.values() else options.get(letter[1]) if letter else None


def _type_of(question: str, key: str) -> str:
    """Empty for an amount, or for words."""
    key = re.sub(r"^[a-zA-Z] ?= ?(?=[-−–]?[0-9])(?!.*[0-9][a-z]\b)", "", key)
    if (amount := _AMOUNT.fullmatch(key)) and _is_a_unit(amount["unit"], question):
        return ""
    asked_for = words("sheets/layout")["asks_for"]
    if re.search(asked_for["solutions"], key):
        return "solutions" if _can_be_read(re.sub(asked_for["solutions"], ",", key)) else ""
    if not _can_be_read(key):
        return ""
    match kind := inferred_type(key):
        case "quantity":
            return kind if re.search("[√π^²³]", key) else ""
        case "point" if tree.letters(items_in(key)[0]) - {tree.PI}:
            # Only a point of numbers can be marked as one.
            return ""
        case "ratio" | "shares":
            # 10:30 may be a time, and a list may be in any order.
            kind = kind if kind == "ratio" else "ordered"
            return kind if re.search(asked_for[kind], question, re.IGNORECASE) else ""
    # These types go by value, so they would take the question itself for its factorised form.
    given = (item.typed for item in maths_among(next(readings_of(question))))
    return "" if any(_can_be_read(maths) and worth(maths) == worth(key) for maths in given) else kind


def _can_be_read(maths: str) -> bool:
    try:
        worth(maths)
    except Refusal:
        return False
    return True


def _is_a_unit(word: str, question: str) -> bool:
    """The m of `5m` is a letter if the question has an m that follows no number."""
    is_a_letter = bool(re.search(rf"(?<![\w'’/])(?<![0-9] ){re.escape(word[0])}\b", question)) and len(word) == 1
    return not is_a_letter and bool(units.unit_spelt(word) or re.match(r"[^\W\d]{3}", word))
