"""Decides whether the words round some maths offer it. Maths that is only mentioned is never marked."""

import re
from dataclasses import replace

from tutoros_tui.language.meaning import Hearing, Intent, Meaning
from tutoros_tui.language.moves import move_in
from tutoros_tui.language.notation import RELATION, Said
from tutoros_tui.language.patterns import any_of, grammar, joined, listed, made_of, table, without
from tutoros_tui.language.spelling import is_product
from tutoros_tui.language.story import tells_the_story
from tutoros_tui.words import words

_CALCULATION = re.compile(r"[0-9a-z)] ?[-−+*×/÷x] ?[0-9(]")
_CHAT_SPELLING = re.compile("[a-z]+[0-9][a-z]*")
_NUMBER = "[-−]?[0-9./]+"


def is_just_maths(text: str, letters: frozenset[str]) -> bool:
    """Broken maths counts too, so that the checker can name what is wrong with it."""
    if re.fullmatch(r"\S*\w\(\S*\)\S*", text):
        return True
    if not all(is_product(text, word.span(), letters) for word in re.finditer("[a-zA-Z]{2,}", text)):
        return False
    if re.search(r"[£$€°]|[^\W\da-zA-Z_α-ω²³¹⁰⁴-⁹¼-¾⅐-⅞ａ-ｚ]{2}", text):
        return False
    if grammar("letter_for_a_word").search(text):
        return False
    named = set(re.findall("[a-z]", text.lower()))
    own_letters = named and named <= {letter.lower() for letter in letters} and not re.search(r"\?|\w \w", text)
    return bool(own_letters or re.search(r"[\d²³¼-¾⅐-⅞∅]|[a-zA-Z] *[=<>≤≥+*^]|= *[a-zA-Z]|\[.+\]|\(.*\)", text))


def line_in(said: Said, hearing: Hearing, asking: bool) -> Meaning | None:
    """`asking` says that the words also make a request, so maths must be offered outright to count."""
    claim = _claim(said)
    maths = _in_words(claim.gist) if hearing.letters else None
    if hearing.wants_quantity and not asking and listed("attempts", "shares").fullmatch(claim.gist):
        maths = joined(claim.maths)
    maths = maths or _chosen(claim, _offers(claim, hearing, asking))
    return Meaning(Intent.LINE, maths) if maths else None


def possible_answer(gist: str) -> str:
    """`It's impossible` may be the answer, or despair."""
    for key in ("no_solution", "every_number"):
        found = listed("attempts", f"perhaps_{key}").search(gist)
        if found and _only(gist.replace(found[0], ""), "leads", "offers", "tails"):
            return str(words("maths/notes")[key][0])
    return ""


def line_beside_a_request(said: Said, hearing: Hearing) -> str:
    """The line in "2x = 16, what do I do now" may be the learner's own, or only what they are asking about."""
    claim = _claim(said)
    return _chosen(claim, _offers(claim, hearing, asking=False)) or ""


def calculation_in(reason: Said) -> str:
    return next(filter(_is_a_claim, reason.maths), "")


def reason_in(said: Said) -> Said | None:
    found = listed("attempts", "because").search(said.words, 1)
    return said.part(found.end()) if found else None


def _claim(said: Said) -> Said:
    """What stands before any reason. A message may open with "because"."""
    return next((part for part in said.split(listed("attempts", "because")) if part.gist), said)


def _is_a_claim(piece: str) -> bool:
    return bool(_CALCULATION.search(piece) or RELATION.search(piece))


def _in_words(gist: str) -> str | None:
    """`no solution` and `all numbers` are answers with no maths in them."""
    for key in ("no_solution", "every_number"):
        found = listed("attempts", key).search(gist)
        if found and _only(gist.replace(found[0], ""), "leads", "offers", "tails"):
            return str(words("maths/notes")[key][0])
    return gist if gist in words("maths/notes")["no_solution"] + words("maths/notes")["every_number"] else None


def _offers(claim: Said, hearing: Hearing, asking: bool) -> list[str]:
    """Nothing, unless every clause is maths that is offered, a move, or words known to change nothing."""
    clauses = [clause for clause in _clauses(claim) if not listed("attempts", "rejects").fullmatch(_core(clause))]
    if any(map(RELATION.search, claim.maths)):
        # The 9 of "2x = 16, I minused 9" says how the line was reached.
        clauses = [clause for clause in clauses if not move_in(clause, replace(hearing, last_move=None))]
    offered = [_offered(clause, hearing, asking) for clause in clauses]
    pieces = [piece for each in offered for piece in each]
    others = [clause for clause, each in zip(clauses, offered, strict=True) if not each and not _is_empty(clause)]
    others = [clause for clause in others if pieces and not move_in(clause, hearing)]
    if not others:
        return pieces
    outright = any(listed("attempts", "offers").search(clause.words) for clause in clauses if clause.maths)
    others = [
        clause for clause in others if not (outright and hearing.wants_quantity and tells_the_story(clause, hearing))
    ]
    is_chatter = all(_only(clause.words, "leads", "tails", "offers", "asides", "chatter") for clause in others)
    return pieces if is_chatter and (outright or not asking) else []


def _clauses(claim: Said) -> list[Said]:
    parts = claim.split(listed("attempts", "breaks"))
    return [clause for part in parts for clause in part.split(re.compile(any_of(table("attempts")["unmarked_breaks"])))]


def _core(clause: Said) -> str:
    return without(listed("attempts", "filler"), clause.words)


def _is_empty(clause: Said) -> bool:
    return _only(clause.words, "leads", "tails", "offers", "asides")


def _offered(clause: Said, hearing: Hearing, asking: bool) -> list[str]:
    if not clause.maths:
        return []
    before, *between, after = (part.strip() for part in clause.words.split("#"))
    pieces = list(clause.maths)
    if minus := grammar("ends_in_minus").search(before):
        before, pieces[0] = before[: minus.start()], f"-{pieces[0]}"
    if not all(_is_substantial(piece, hearing) for piece in pieces):
        return []
    stated, joiner = all(map(RELATION.search, pieces)), words("maths/numbers")["joiner"]
    if between and not stated:
        is_a_ratio = set(between) == {table("grammar")["in_a_ratio"]}
        if not (set(between) == {joiner} and hearing.wants_quantity) and (not is_a_ratio or hearing.letters):
            return []
        pieces, between = [joined(pieces) if joiner in between else ":".join(pieces)], []
    if _only(before, "leads", "offers", "asides") and _only(after, "tails", "asides") and set(between) <= {joiner}:
        return pieces
    if between or not (_only(before, "leads", "offers", "asides", "chatter") and _only(after, "tails", "asides")):
        return []
    offers = listed("attempts", "offers").finditer(before)
    ends_with_offer = any(_only(before[found.end() :], "leads") for found in offers)
    is_doubted = listed("attempts", "doubts").search(f"{before} #")
    return pieces if not is_doubted and (ends_with_offer or (stated and not asking)) else []


def _only(text: str, *lists: str) -> bool:
    return made_of(listed("attempts", "filler", *lists), text)


def _is_substantial(piece: str, hearing: Hearing) -> bool:
    named = set(re.findall("[a-zA-Z]", piece))
    if _CHAT_SPELLING.fullmatch(piece) and not named <= hearing.letters:
        return False
    return bool(re.search(r"[0-9¼-¾⅐-⅞=<>≤≥]", piece)) or (
        (len(piece) > 1 or len(hearing.letters) > 1) and named <= hearing.letters
    )


def _chosen(claim: Said, offers: list[str]) -> str | None:
    """Working is kept in order, a correction replaces what came before it, and two rival answers are neither."""
    if len(set(offers)) < 2:
        return offers[-1] if offers else None
    if listed("attempts", "corrections", "second_thoughts").search(claim.gist.partition("#")[2]):
        return _corrected(*offers[-2:])
    if not all(_is_a_claim(piece) or piece in RELATION.split(offers[-1].replace(" ", "")) for piece in offers[:-1]):
        return None
    return ", ".join([*filter(RELATION.search, offers[:-1]), offers[-1]])


def _corrected(first: str, second: str) -> str:
    """In "3x = 25, oops, 15" only the number is taken back."""
    start = re.fullmatch(f"(.*[a-zA-Z].*{RELATION.pattern} *){_NUMBER}", first)
    return start[1] + second if start and re.fullmatch(_NUMBER, second) else second
