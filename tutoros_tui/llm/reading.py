"""The model's second job: label a message that the rules could not place. The kernel judges the reading."""

import re
from dataclasses import replace
from typing import Any

from tutoros_tui.kernel.labels import Outcome
from tutoros_tui.kernel.situation import Situation
from tutoros_tui.kernel.turn import propose
from tutoros_tui.language.meaning import Intent, Meaning, SaidMove
from tutoros_tui.language.quantities import labels_in
from tutoros_tui.llm.request import Rejected, Request
from tutoros_tui.llm.wording import any_of, said, vouched
from tutoros_tui.maths.syntax.number_words import in_digits
from tutoros_tui.maths.syntax.numbers import numbers_in, numbers_in_order
from tutoros_tui.maths.verdict import ACCEPTED, Verdict
from tutoros_tui.words import Phrasebook

_reason = Phrasebook("llm/reasons")

# These end a problem, open the gate or lock the lesson, so the learner must be understood to ask for them outright.
_NEVER_GUESSED = (Intent.SKIP, Intent.WANTS_ANSWER, Intent.NO_SPOILERS)
_FIELDS = {
    "intent": {"type": "string", "enum": [intent for intent in Intent if intent not in _NEVER_GUESSED]},
    "operation": {"type": "string", "enum": ["", "+", "-", "*", "/"]},
    "maths": {"type": "string"},
}
_SIGNS = str.maketrans("-*/", "−×÷")
_LONGEST = 60


def needs_reading(now: Situation) -> bool:
    """Words that the rules know nothing of are taken for chat, and may be more."""
    unplaced = now.meaning.intent is Intent.UNCLEAR or (now.meaning.intent, now.meaning.topic) == (Intent.CHAT, "other")
    return unplaced and bool(re.search("[a-zA-Z]{2}", now.message))


def reading_request(facts: dict[str, Any]) -> Request:
    return Request(said("reading"), _FIELDS, facts)


def meaning_in(now: Situation, answer: dict[str, str]) -> Meaning:
    meaning = replace(_labelled(now, answer), graded=now.meaning.graded)
    proposal = propose(now.state, now.message, now.context, meaning)
    verdict = proposal.now.found.verdict if proposal.now else None
    # A wrong line may be the model's slip and not the learner's, so only what they typed can count against them.
    if meaning.intent in (Intent.LINE, Intent.MOVE) and verdict not in (*ACCEPTED, Verdict.ASIDE):
        raise Rejected(_reason("bad_reading"))
    draft = next(proposal.drafts())
    ended = draft.state.finished[len(now.state.finished) :]
    if draft.revealed or any(attempt.outcome is not Outcome.SOLVED for attempt in ended):
        raise Rejected(_reason("gives_up_step"))
    return meaning


def _labelled(now: Situation, answer: dict[str, str]) -> Meaning:
    intent, maths = Intent(answer["intent"]), answer["maths"].strip()
    if intent is Intent.UNCLEAR:
        return now.meaning
    if intent is Intent.MOVE and answer["operation"]:
        _check_it_was_said(now, answer["operation"] + maths)
        return Meaning(intent, move=SaidMove(answer["operation"].translate(_SIGNS), maths))
    if intent not in (Intent.LINE, Intent.MOVE):
        return Meaning(intent)
    _check_it_was_said(now, maths)
    # "That 5 is odd" may be pointing at the board. Read as x = 5, it would hand over the answer.
    if intent is Intent.MOVE or numbers_in(maths) <= numbers_in(" ".join((now.work.part.text, *now.work.accepted))):
        raise Rejected(_reason("new_maths"))
    labels = labels_in(now.message)
    measured = now.goal.unit is not None
    return Meaning(intent, maths, unit=labels.unit, direction=labels.direction) if measured else Meaning(intent, maths)


def _check_it_was_said(now: Situation, maths: str) -> None:
    """Every number that was said, in the same order, and no sign or letter without a source."""
    message, maths = in_digits(now.message).lower().translate(_SIGNS), maths.translate(_SIGNS)
    numbers = numbers_in_order(maths)
    signs = set(maths) - set("0123456789. =") - now.goal.letters
    was_said = numbers and numbers == numbers_in_order(message) and all(_has(message, sign) for sign in signs)
    if not was_said or len(maths) > _LONGEST or now.goal.options or re.search(_doubts(now), message):
        raise Rejected(_reason("new_maths"))


def _has(message: str, sign: str) -> bool:
    cues = vouched("cues").get(sign)
    return bool(cues and (sign in message or re.search(any_of(cues), message)))


def _doubts(now: Situation) -> str:
    """Where a size is wanted, "left" is its direction and not one side of an equation."""
    measured = now.goal.unit is not None
    return any_of([doubt for doubt in vouched("doubts") if not (measured and labels_in(doubt).direction)])
