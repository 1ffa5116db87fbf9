"""Asking for the teacher works during Show Me and coaching too, which have replies of their own for everything."""

from dataclasses import replace

from tutoros_tui.kernel.labels import Move, Stage
from tutoros_tui.kernel.proposal import Proposal
from tutoros_tui.kernel.situation import Draft
from tutoros_tui.kernel.voice import phrase, sentences
from tutoros_tui.language.meaning import Intent


def with_teacher_called(proposal: Proposal) -> Proposal:
    state, meaning = proposal.before, proposal.meaning
    is_a_call = meaning.intent is Intent.DISPUTE and meaning.topic == "flag"
    if not (is_a_call and state.work and state.work.stage is not Stage.QUIZ):
        return proposal
    if (usual := next(proposal.drafts()).state.work) and usual.flagged:
        return proposal
    reply = sentences(phrase("flagged", state), state.page.ask if state.page else "")
    flagged = replace(state, work=replace(state.work, flagged=True))
    return replace(proposal, now=None, fixed=Draft(Move.WAIT, reply, flagged))
