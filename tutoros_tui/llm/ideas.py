"""The model answers a question about an idea that the course cannot. It is shown the question and nothing else."""

from dataclasses import replace
from fractions import Fraction
from typing import Any

from tutoros_tui.kernel.explaining import meaning_asked_for
from tutoros_tui.kernel.labels import Move
from tutoros_tui.kernel.mentions import numbers_said
from tutoros_tui.kernel.proposal import Proposal
from tutoros_tui.kernel.situation import Draft, Situation
from tutoros_tui.kernel.turn import objection_to
from tutoros_tui.kernel.wording import as_one_clause
from tutoros_tui.language.concern import is_worrying
from tutoros_tui.language.meaning import Intent
from tutoros_tui.llm.fence import oversteps
from tutoros_tui.llm.request import TEXT, Rejected, Request
from tutoros_tui.llm.wording import said
from tutoros_tui.words import Phrasebook

_reason = Phrasebook("llm/reasons")
_FIELDS = {"is_about_maths": {"type": "string", "enum": ["yes", "no"]}, "answer": TEXT}
_EVERYDAY = {0, 1, 2}
_LONGEST = 400
_ABOUT_THE_BOARD = ("why_it_fails", "why_the_last_step")


def is_beyond_the_course(proposal: Proposal) -> bool:
    """A question with no number of the problem in it, most of whose words the tutor's own reply does not touch."""
    now = proposal.now
    if not now or now.meaning.intent is not Intent.WHY or now.meaning.topic in ("step", "check", "verdict"):
        return False
    board = " ".join((now.work.part.text, *(line.text for line in now.work.lines)))
    if (
        numbers_said(now.message) & numbers_said(board) - _EVERYDAY
        or (own := next(proposal.drafts())).name in _ABOUT_THE_BOARD
    ):
        return False
    asked = as_one_clause(now.meaning.words or now.message).words
    is_defined = now.meaning.topic in ("word", "part") and meaning_asked_for(now.message, now.meaning, now.work)
    return not is_defined and 2 * len(asked - as_one_clause(f"{own.text} {board}").words) > len(asked)


def request_for(question: str) -> Request:
    return Request(said("idea.instructions"), _FIELDS, {"question": question})


def answered(proposal: Proposal, answer: dict[str, Any]) -> Draft | None:
    """None if the model finds no maths in the question."""
    if not (now := proposal.now) or answer["is_about_maths"] == "no":
        return None
    text = " ".join(answer["answer"].split())
    if not 0 < len(text) <= _LONGEST:
        raise Rejected(_reason("too_long"))
    if oversteps(text) or is_worrying(text) or "?" in text:
        raise Rejected(_reason("oversteps"))
    draft = replace(now.reply(Move.EXPLAIN, said("idea.answer", answer=text), None, text), name="idea")
    # One reason for both, since "gives away the answer" would tell the model what the answer is.
    if numbers_said(text) & _numbers_to_come(now) or objection_to(proposal, draft):
        raise Rejected(_reason("guarded"))
    return draft


def _numbers_to_come(now: Situation) -> set[Fraction]:
    """The guard lets a reply use numbers of its own, as an explanation must. These may not be among them."""
    secrets = now.goal.secrets
    return set(numbers_said(" ".join((*secrets.lines, secrets.answer)))) - _EVERYDAY if secrets else set()
