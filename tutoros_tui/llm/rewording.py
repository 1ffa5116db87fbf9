"""The model's first job: pick one of the permitted replies, and word it."""

from dataclasses import replace
from itertools import islice
from typing import Any

from tutoros_tui.kernel.labels import Move
from tutoros_tui.kernel.policy import runs
from tutoros_tui.kernel.proposal import Proposal
from tutoros_tui.kernel.situation import Draft
from tutoros_tui.kernel.state import State
from tutoros_tui.kernel.turn import objection_to
from tutoros_tui.kernel.voice import sentences, split_sentences
from tutoros_tui.llm.fence import breach
from tutoros_tui.llm.request import Rejected, Request
from tutoros_tui.llm.wording import said, vouched
from tutoros_tui.words import Phrasebook

_reason = Phrasebook("llm/reasons")
_LABELS = "ABC"
_REFRAIN_REMEMBERED = 8
_FIELDS = {"reply": {"type": "string", "enum": [*_LABELS]}, "wording": {"type": "string"}}
# These end a problem, flag it, or must be heard exactly as they are.
_KERNELS_OWN = (Move.ASSESS, Move.RECAP, Move.WAIT, Move.ENCOURAGE)


def menu_for(proposal: Proposal) -> dict[str, Draft]:
    """The kernel's own reply, and others that disclose no more. Empty if the turn is not one for a model."""
    drafts = (draft for draft in proposal.drafts() if not objection_to(proposal, draft))
    default = next(drafts, None)
    if not default or not _may_be_sent(proposal, default):
        return {}
    peers = _interchangeable(proposal)
    others = (draft for draft in drafts if draft.name in peers) if default.name in peers else iter(())
    others = (draft for draft in others if _may_be_sent(proposal, draft) and draft.level <= default.level)
    return dict(zip(_LABELS, (default, *islice(others, len(_LABELS) - 1)), strict=False))


def wording_request(facts: dict[str, Any], proposal: Proposal, menu: dict[str, Draft]) -> Request:
    allowed = " ".join(f"{vouched('glue')} {vouched('open')}".split())
    instructions = said("wording", words=allowed, kindnesses=" ".join(vouched("kindnesses")))
    replies = {label: draft.wording for label, draft in menu.items()}
    return Request(instructions, _FIELDS, facts | {"situation": proposal.rule.why, "replies": replies})


def reworded(proposal: Proposal, menu: dict[str, Draft], answer: dict[str, str]) -> Draft:
    if not (draft := menu.get(answer["reply"])):
        raise Rejected(_reason("not_offered"))
    wording = " ".join(answer["wording"].split())
    if reason := breach(draft, wording):
        raise Rejected(reason)
    wording = _without_refrain(wording, draft, proposal.before)
    # The guard's reason is not passed on: "gives away the answer" would tell the model what the answer is.
    if objection_to(proposal, draft := replace(draft, wording=wording)):
        raise Rejected(_reason("guarded"))
    return draft


def _without_refrain(wording: str, draft: Draft, state: State) -> str:
    """Removes a repeated opening, since a small model starts every reply with the same kind words."""
    lately = " ".join(message.text for message in state.chat[-_REFRAIN_REMEMBERED:] if message.from_tutor)
    opening, *rest = split_sentences(wording)
    return sentences(*rest) if rest and opening in lately and not breach(draft, sentences(*rest)) else wording


def _interchangeable(proposal: Proposal) -> list[str]:
    """The ways of explaining, unless the rule puts one first. A learner who asks for a hint must get that hint."""
    approaches = runs()["approaches"]
    return approaches if [name for name in proposal.rule.replies if name in approaches] == approaches else []


def _may_be_sent(proposal: Proposal, draft: Draft) -> bool:
    stays = len(draft.state.finished) == len(proposal.before.finished)
    return bool(stays and draft.wording and not draft.revealed and draft.move not in _KERNELS_OWN)
