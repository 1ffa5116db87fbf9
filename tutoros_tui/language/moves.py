"""Reads a move said in words: what is done, by how much, and where."""

import re
from dataclasses import replace

from tutoros_tui.language.meaning import Hearing, SaidMove
from tutoros_tui.language.notation import RELATION, Said
from tutoros_tui.language.patterns import grammar, listed, made_of, table, whole_words, without
from tutoros_tui.locales import per_language

_OPERATIONS = ("+", "−", "×", "÷")
_NEED_AN_AMOUNT = (*_OPERATIONS, "across", "remove")
_KNOWN = ("filler", "by_order", "move_words", "asides")
_MOST_UNKNOWN_WORDS = 2
_LEADING_SIGNS = {"+": "+", "-": "−", "−": "−", "–": "−", "*": "×", "×": "×", "x": "×", "/": "÷", "÷": "÷"}
_SIGNED = re.compile(r"([-−–+*×/÷]|x(?= ?[0-9])) ?(-?[0-9a-zA-Z.]+(?:/[0-9a-zA-Z]+)?|\(.*\))")


def move_in(said: Said, hearing: Hearing) -> SaidMove | None:
    """The first move in a message, once anything the learner took back is left out."""
    if listed("attempts", "open_questions").search(said.gist):
        return None
    claim = said.split(listed("attempts", "because", "purposes"))
    steps = (claim[0] if claim[0].gist else claim[-1]).split(listed("attempts", "next_step"))
    step = next((step for step in steps if _says_more(step.gist) or step.maths or _verb(step.gist)), steps[0])
    move = None
    for clause in step.split(listed("attempts", "corrections")):
        earlier = move or hearing.last_move
        correcting = bool(move or listed("attempts", "corrections").search(said.gist))
        kept = clause.split(listed("attempts", "ruled_out"))
        clause = Said(" ".join(part.gist for part in kept).strip(), sum((part.maths for part in kept), ()))
        if _says_more(clause.gist) or any(map(RELATION.search, clause.maths)):
            return None
        move = _stated(clause, hearing, earlier, correcting) or _completed(clause, earlier, correcting) or move
    if move and move.side and len(_operations_in(said.gist)) == 1 and _side(said.gist) == "both":
        # The second side may come in a later clause: "take 5 from the left, then from the right".
        move = replace(move, side="both")
    return replace(move, by_order=True) if move and listed("attempts", "by_order").search(said.gist) else move


def moves_told(said: Said) -> tuple[SaidMove, ...]:
    """Each move in "I added 3 to 19 and divided by 5"."""
    moves = (
        _stated(clause, Hearing(), None, correcting=False) for clause in said.split(listed("attempts", "and_then"))
    )
    return tuple(replace(move, told_afterwards=True) for move in moves if move)


def move_among_other_words(said: Said) -> SaidMove | None:
    """A verb and its amount, beside a word or two that is unknown. Such a guess is never a move that gets marked."""
    if len(said.maths) != 1 or RELATION.search(said.maths[0]) or listed("attempts", "unsaid").search(said.gist):
        return None
    unknown = without(listed("attempts", *_KNOWN), _without_verbs(said.gist)).split()
    # The 5 of "take a 5 min break" counts something else.
    is_counted = next(iter(said.words.partition("#")[2].split()), "") in unknown
    is_plain_enough = _verb(said.words) and len(unknown) <= _MOST_UNKNOWN_WORDS and not is_counted
    move = _stated(said, Hearing(), None, correcting=False) if is_plain_enough else None
    return move if move and move.amount and move.side in ("", "both") else None


def _says_more(gist: str) -> bool:
    """A word that no move uses makes the message something else: "take 5 minutes", "why add 5"."""
    return not made_of(listed("attempts", *_KNOWN), _without_verbs(gist))


def _without_verbs(gist: str) -> str:
    for _, verbs in _verbs():
        gist = verbs.sub("#", gist)
    return gist


def _stated(clause: Said, hearing: Hearing, earlier: SaidMove | None, correcting: bool) -> SaidMove | None:
    if not (verb := _verb(clause.words)):
        return _signed(clause, hearing)
    action, _, implied = verb.partition(" ")
    if action == "turn" and clause.maths:
        # In "divide by −5 and flip the sign" the move is the division.
        parts = (part for part in clause.split(listed("attempts", "before")) if part.maths and part != clause)
        return next(filter(None, (_stated(part, hearing, earlier, correcting) for part in parts)), SaidMove(action))
    if action not in _NEED_AN_AMOUNT:
        return SaidMove(action)
    if action != "remove" and len(_operations_in(clause.words)) > 1:
        # "multiply before you add" has a first move; "add or subtract" names none.
        first, *rest = clause.split(listed("attempts", "before"))
        return _stated(first, hearing, earlier, correcting) if rest else None
    amount, target = _amount_and_target(clause, implied)
    refers_back = (
        correcting
        or grammar("refers_back").search(clause.words)
        or (earlier and earlier.action in ("across", "remove"))
    )
    if not amount and earlier and refers_back:
        amount = earlier.amount
    if action == "−" and grammar("negative_number").search(clause.words) and not hearing.letters:
        return None
    side = _side(clause.words) or target
    broke_off = bool(listed("attempts", "broken_off").search(clause.words))
    return SaidMove(action, amount, side if action in _OPERATIONS else "", unfinished=broke_off and not side)


def _verb(gist: str) -> str | None:
    return next((action for action, verbs in _verbs() if verbs.search(gist)), None)


def _operations_in(gist: str) -> set[str]:
    return {action for action, verbs in _verbs() if action in _OPERATIONS and verbs.search(gist)}


def _amount_and_target(clause: Said, implied: str) -> tuple[str, str]:
    """In "divide 15 by 3" the amount is 3, and in "subtract 5 from 20" it is 5. The other is what it is done to."""
    pieces = list(clause.maths)
    by = listed("attempts", "marks_amount").search(clause.words)
    amount = implied or (pieces.pop(clause.words.count("#", 0, by.start()) if by else 0) if pieces else "")
    targets = [piece for piece in pieces if piece != amount]
    return amount, "both" if len(targets) > 1 else "".join(targets)


def _side(gist: str) -> str:
    named = [side for side in ("both", "left", "right", "one") if listed("attempts", side).search(gist)]
    return "both" if {"left", "right"} <= set(named) else next(iter(named), "")


def _signed(clause: Said, hearing: Hearing) -> SaidMove | None:
    """`/3` and `x3` are moves. `-5` is a number, until a side is named."""
    if len(clause.maths) != 1 or not (found := _SIGNED.fullmatch(clause.maths[0])):
        return None
    action, side = _LEADING_SIGNS[found[1]], _side(clause.words)
    alone = clause.words == "#" and bool(hearing.letters if found[1] == "+" else re.fullmatch("x[0-9]+", found[0]))
    if side or alone or found[1] in "*×/÷":
        return SaidMove(action, found[2], side)
    return None


def _completed(clause: Said, earlier: SaidMove | None, correcting: bool) -> SaidMove | None:
    """What the last move was missing, or what it should have said."""
    if not earlier or earlier.action not in _NEED_AN_AMOUNT or len(clause.maths) > 1:
        return None
    side = _side(clause.words)
    if not clause.maths:
        return replace(earlier, side=side, unfinished=False) if side and earlier.action in _OPERATIONS else None
    if listed("attempts", "offers").search(clause.words):
        return None
    if earlier.amount and earlier.unfinished:
        return replace(earlier, side=clause.maths[0], unfinished=False)
    if not earlier.amount or correcting or side or listed("attempts", "marks_amount").search(clause.words):
        return replace(earlier, amount=clause.maths[0], side=side or earlier.side, unfinished=False, by_order=False)
    return None


@per_language()
def _verbs() -> list[tuple[str, re.Pattern[str]]]:
    return [(action, whole_words(verbs)) for action, verbs in table("attempts")["verbs"].items()]
