"""The kernel's two calls. `propose` reads, judges and lists the permitted replies; `commit` guards one."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain

from tutoros_tui.kernel.guard import MAX_WORDS, Permit, objection, word_count
from tutoros_tui.kernel.labels import Mastery, Move, Outcome, Revealed, Stage
from tutoros_tui.kernel.ladder import RUNG_OF, Level
from tutoros_tui.kernel.proposal import Proposal, propose
from tutoros_tui.kernel.situation import Draft
from tutoros_tui.kernel.state import Message, State
from tutoros_tui.kernel.trace import Trace, gist_of, reading_of
from tutoros_tui.kernel.voice import label, sentences, split_sentences
from tutoros_tui.language.meaning import Intent
from tutoros_tui.maths.verdict import Verdict

__all__ = ["Trace", "Turn", "commit", "objection_to", "propose"]

CHAT_KEPT = 60
_ASKS_FOR_THE_SAME = (Intent.REPEAT, Intent.WAIT)
_POINTING_AT_THE_BOARD = 8


@dataclass(frozen=True)
class Turn:
    text: str
    intent: Intent
    verdict: Verdict | None
    move: Move
    rung: int
    revealed: Revealed | None
    solved: bool
    problem: str | None
    trace: Trace
    mastery: Mastery = Mastery.NOT_STARTED


def commit(proposal: Proposal, choice: Draft | None = None) -> tuple[State, Turn]:
    """Shows the choice, or else the first permitted reply, that the guard lets through."""
    blocked: list[str] = []
    for draft in chain([choice] if choice else [], proposal.drafts(), _last_resort(proposal)):
        if not (reason := objection_to(proposal, draft)):
            break
        blocked.append(f"{draft.name}: {reason}")
    draft = _not_a_third_time(proposal, _with_its_aside(proposal, draft))
    if draft.move is Move.ASSESS and proposal.now and word_count(draft.text) >= MAX_WORDS:
        draft = replace(draft, wording=proposal.now.say("next_on_board"), poses="")
    state = _next_state(proposal, draft)
    return state, _turn(proposal, draft, state, _trace(proposal, draft, tuple(blocked)))


def objection_to(proposal: Proposal, draft: Draft) -> str | None:
    if not (now := proposal.now):
        return None
    if draft.level > now.ceiling:
        return str(label("above_the_ceiling"))
    work = now.work
    given = (
        work.part.prompt,
        work.part.maths,
        *(line.text for line in work.lines[-CHAT_KEPT:]),
        now.meaning.maths,
        now.meaning.reason,
        now.meaning.if_right,
    )
    secrets = None if now.found.finding in (Verdict.SOLVED, "quiz_answer") else now.goal.secrets
    level = Level(max(draft.level, work.help.level))
    found = objection(draft.verdict, draft.wording, Permit(level, secrets, given, draft.declared))
    return str(found) if found else None


def _with_its_aside(proposal: Proposal, draft: Draft) -> Draft:
    """It comes after the verdict, and only where there is room."""
    if not (aside := proposal.aside) or aside in draft.text:
        return draft
    if draft.verdict:
        fuller = replace(draft, verdict=sentences(draft.verdict, aside), declared=(*draft.declared, aside))
    else:
        first, gap, rest = draft.wording.partition("\n\n")
        if not gap:
            first, *others = split_sentences(first) or [""]
            rest = sentences(*others)
        wording = (gap or " ").join(filter(None, (sentences(first, aside), rest)))
        fuller = replace(draft, wording=wording, declared=(*draft.declared, aside))
    has_room = word_count(sentences(fuller.verdict, fuller.wording)) < MAX_WORDS - _POINTING_AT_THE_BOARD * bool(
        draft.poses
    )
    has_room &= bool(proposal.now and draft.move is Move.ASSESS) or word_count(fuller.text) < MAX_WORDS
    return fuller if has_room and not objection_to(proposal, fuller) else draft


def _not_a_third_time(proposal: Proposal, draft: Draft) -> Draft:
    """Where the same words have come twice running, they are not getting through."""
    lately = [message.text for message in proposal.before.chat if message.from_tutor][-2:]
    if not (now := proposal.now) or lately != [draft.text] * 2 or now.meaning.intent in _ASKS_FOR_THE_SAME:
        return draft
    if now.found.verdict is Verdict.PROGRESS:
        return replace(draft, verdict=now.say("another_right"))
    fuller = replace(draft, wording=sentences(draft.wording, now.say("ways_on")))
    return fuller if word_count(fuller.text) < MAX_WORDS and now.work.stage is not Stage.QUIZ else draft


def _last_resort(proposal: Proposal) -> Iterator[Draft]:
    """Words that claim nothing, for when the guard has stopped everything else. No work is lost by it."""
    if not (now := proposal.now):
        return
    default = next(proposal.drafts())
    has_more_to_say = default.move is Move.ASSESS or default.poses or now.found.verdict
    if default.move in (Move.ASSESS, Move.RECAP) and not default.revealed and has_more_to_say:
        yield replace(default, verdict=now.say("plain_solved") if now.found.verdict else "", wording="")
    else:
        judged = now.found.verdict in (Verdict.PROGRESS, Verdict.WRONG)
        yield Draft(
            Move.ASK, now.say(f"plain_{now.found.verdict}" if judged else "plain"), now.state, name="last_resort"
        )


def _next_state(proposal: Proposal, draft: Draft) -> State:
    before, state, meaning = proposal.before, draft.state, proposal.meaning
    if meaning.intent is Intent.CONCERN:
        return before
    said = [Message(proposal.message, False, gist_of(meaning))] if proposal.message.strip() else []
    chat = (*before.chat, *said, Message(draft.text, from_tutor=True))[-CHAT_KEPT:]
    work = state.work
    if work and proposal.now and len(state.finished) == len(before.finished):
        demands = work.demands + (meaning.intent is Intent.WANTS_ANSWER)
        stays_open = draft.move in (Move.WAIT, Move.RECAP, Move.CLARIFY)
        asked = draft.asks or (work.asked if stays_open else "")
        # After a wrong reply, the right one may follow.
        may_be_corrected = (stays_open or proposal.now.found.finding == "disagreed") and not draft.offer
        question = draft.opens or (work.open_question if may_be_corrected else None)
        work = replace(work, replies=work.replies + 1, demands=demands, asked=asked, open_question=question)
        if work.help.misses > 1:
            work = work.helped(question=None, misses=0)
    if proposal.now and len(state.finished) > len(before.finished):
        state = replace(state, done=proposal.now.work)
    return replace(state, work=work, chat=chat, turns=before.turns + 1, last_move=meaning.move, offer=draft.offer)


def _trace(proposal: Proposal, draft: Draft, blocked: tuple[str, ...]) -> Trace:
    rule = proposal.rule
    gist = gist_of(proposal.meaning) if proposal.message.strip() else ""
    trace = Trace(gist, reading_of(proposal.meaning), rule=rule.name, reason=rule.why, reply=draft.name)
    if not (now := proposal.now):
        return trace
    return replace(
        trace,
        finding=str(now.found.finding),
        mistake=now.found.check.mistake if now.found.check else None,
        learner=str(now.learner),
        signs=tuple(sorted(now.signs)),
        level=int(draft.level),
        ceiling=int(now.ceiling),
        blocked=blocked,
    )


def _turn(proposal: Proposal, draft: Draft, state: State, trace: Trace) -> Turn:
    unread = Verdict.UNREADABLE if draft.name == "too_long" else None
    ended = state.finished[len(proposal.before.finished) :]
    return Turn(
        text=draft.text,
        intent=proposal.meaning.intent,
        verdict=proposal.now.found.verdict if proposal.now else unread,
        move=draft.move,
        rung=RUNG_OF[draft.level if draft.revealed or not state.work else state.work.help.level],
        revealed=draft.revealed,
        solved=any(attempt.outcome is Outcome.SOLVED and attempt.stage is not Stage.QUIZ for attempt in ended),
        problem=state.work.part.text if state.work else None,
        trace=trace,
    )
