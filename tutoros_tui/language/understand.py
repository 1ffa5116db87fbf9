"""Reads a message once, into one Meaning. Exact rules find any attempt, and the learned reader takes the rest."""

import re
from dataclasses import replace

from tutoros_tui.language.accents import unaccented
from tutoros_tui.language.attempts import attempt_in
from tutoros_tui.language.bare import is_only_a_line
from tutoros_tui.language.concern import is_personal, is_worrying, may_be_worrying
from tutoros_tui.language.lines import calculation_in, reason_in
from tutoros_tui.language.meaning import Hearing, Intent, Meaning
from tutoros_tui.language.moves import moves_told
from tutoros_tui.language.naming import is_called_the_answer
from tutoros_tui.language.notation import RELATION, as_typed, in_signs
from tutoros_tui.language.patterns import listed, made_of, table
from tutoros_tui.language.prose import is_graded
from tutoros_tui.language.remarks import LEFTOVER, REQUESTS, remark_in
from tutoros_tui.language.spelling import respelled, undecorated
from tutoros_tui.language.story import is_labelled_otherwise, names_something_else
from tutoros_tui.maths.limits import MAX_CHARACTERS

_RANGE = re.compile("[<>≤≥]")


def understand(text: str, hearing: Hearing) -> Meaning:
    if is_only_a_line(text, hearing):
        return Meaning(Intent.LINE, text.strip())
    own_words = _without_options(text[: 10 * MAX_CHARACTERS], hearing)
    if is_worrying(own_words):
        return Meaning(Intent.CONCERN)
    if len(text) > MAX_CHARACTERS:
        return Meaning(Intent.UNCLEAR)
    confided = Meaning(Intent.CHAT, personal=True) if may_be_worrying(own_words) else None
    hearing = replace(hearing, story=unaccented(hearing.story))
    remark = remark_in(text, hearing)
    attempt, text = attempt_in(text, hearing, remark), unaccented(text)
    if confided and not (attempt and attempt.intent is Intent.LINE):
        return confided
    if not attempt:
        meaning = _remark(remark, text, hearing)
    elif _only_compares(attempt, text, hearing):
        meaning = Meaning(Intent.HELP)
    elif attempt.intent is Intent.LINE:
        meaning = _line(attempt, text, hearing)
    else:
        meaning = _with_its_tense(attempt, text)
    return replace(meaning, beside=confided, graded=is_graded(text), corrects=_starts_with_a_correction(text))


def _without_options(text: str, hearing: Hearing) -> str:
    """An option that the tutor offered, quoted whole, tells nothing about the learner."""
    quoted = (option for option in hearing.options if " " in option and option in text)
    return text.replace(option, "") if (option := next(quoted, "")) else text


def _only_compares(attempt: Meaning, text: str, hearing: Hearing) -> bool:
    """ "Is it more than 3" answers no equation, and "is 3 more than 5" no problem in letters."""
    has_no_letter = bool(hearing.letters) and hearing.letters.isdisjoint(attempt.maths)
    return (hearing.is_equation or has_no_letter) and bool(_RANGE.search(attempt.maths)) and not _RANGE.search(text)


def _line(line: Meaning, text: str, hearing: Hearing) -> Meaning:
    """With what else the message holds: a reason, a request, or a word that it was a guess."""
    line = _as_it_is_called(line, text, hearing)
    said = in_signs(respelled(undecorated(text), hearing.letters), hearing.letters)
    if re.search(table("rewording")["owns_up_to_a_guess"], text, re.IGNORECASE):
        line = replace(line, guessed=True)
    if reason := reason_in(said):
        return replace(line, reason=calculation_in(reason), words=reason.text, moves=moves_told(reason))
    last = said.words.rpartition("#")[2].strip(" ,")
    is_talk = (
        said.maths
        and " " in last
        and made_of(listed("attempts", "filler", "asides", "chatter"), last.replace(",", " "))
    )
    asked = remark_in(last, hearing).intent if is_talk else None
    return replace(line, also=asked) if asked in REQUESTS else line


def _as_it_is_called(line: Meaning, text: str, hearing: Hearing) -> Meaning:
    if not (line.maths and hearing.wants_quantity):
        return line
    named = line.named or names_something_else(text, hearing.story)
    final = not named and is_called_the_answer(text, hearing.story)
    return replace(line, named=named, mislabelled=is_labelled_otherwise(text, hearing), final=final)


def _with_its_tense(meaning: Meaning, text: str) -> Meaning:
    if meaning.move and listed("attempts", "told_afterwards").search(text.lower()):
        return replace(meaning, move=replace(meaning.move, told_afterwards=True))
    return meaning


def _remark(remark: Meaning, text: str, hearing: Hearing) -> Meaning:
    """Only exact rules may lead to a mark, so what merely sounds like an answer is asked about."""
    spelt = respelled(undecorated(text), hearing.letters)
    said, mentioned = in_signs(spelt, hearing.letters), as_typed(spelt, hearing.letters).maths
    has_a_line = any(map(RELATION.search, mentioned))
    if remark.intent is Intent.LINE or remark == LEFTOVER or (has_a_line and remark == Meaning(Intent.UNCLEAR)):
        remark = LEFTOVER if said.maths else Meaning(Intent.UNCLEAR, topic="on_topic")
    if remark.intent in (Intent.CHAT, Intent.UNCLEAR) and remark.topic in ("", "other"):
        remark = replace(remark, personal=is_personal(text))
    moves = moves_told(said) if remark.topic in ("idea", "method", "step") else ()
    return replace(remark, about=mentioned, words=said.text, moves=moves)


def _starts_with_a_correction(text: str) -> bool:
    opening = as_typed(respelled(text), frozenset()).words.partition("#")[0].replace(",", " ")
    return bool(listed("attempts", "takes_back").search(" ".join(opening.split())))
