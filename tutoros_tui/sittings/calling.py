"""Asking for the teacher works during Show Me and coaching too, whose messages never reach the rule table."""

from dataclasses import replace

from tutoros_tui.kernel.labels import Move, Stage
from tutoros_tui.kernel.proposal import Proposal
from tutoros_tui.kernel.situation import Draft
from tutoros_tui.kernel.voice import phrase, sentences
from tutoros_tui.language.meaning import Intent


def with_teacher_called(proposal: Proposal) -> Proposal:
    state, meaning = proposal.before, proposal.meaning
    is_a_call = meaning.intent is Intent.DISPUTE and meaning.topic == "flag"
    if not (is_a_call and proposal.fixed and state.work and state.work.stage is not Stage.QUIZ):
        return proposal
    reply = sentences(phrase("flagged", state), state.page.ask if state.page else "")
    return replace(proposal, fixed=Draft(Move.WAIT, reply, replace(state, work=replace(state.work, flagged=True))))
