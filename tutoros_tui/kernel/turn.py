"""The kernel's two calls. `propose` reads, judges and lists the permitted replies; `commit` guards one."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass, replace
from itertools import chain

from tutoros_tui.kernel import policy
from tutoros_tui.kernel.assess import assess
from tutoros_tui.kernel.goals import goal_in
from tutoros_tui.kernel.guard import Permit, objection
from tutoros_tui.kernel.labels import Mastery, Move, Outcome, Revealed
from tutoros_tui.kernel.ladder import RUNG_OF, Level
from tutoros_tui.kernel.situation import Draft, Situation
from tutoros_tui.kernel.state import Context, Message, State
from tutoros_tui.kernel.voice import phrase
from tutoros_tui.language.meaning import Hearing, Intent, Meaning
from tutoros_tui.language.understand import understand
from tutoros_tui.maths.limits import MAX_CHARACTERS
from tutoros_tui.maths.verdict import Verdict

CHAT_KEPT = 60


@dataclass(frozen=True)
class Trace:
    """Why the tutor said what it did. It holds nothing that the learner was not shown."""

    message: str
    reading: str
    finding: str = "nothing"
    mistake: str | None = None
    learner: str = ""
    signs: tuple[str, ...] = ()
    rule: str = ""
    reason: str = ""
    reply: str = ""
    level: int = 0
    ceiling: int = 0
    blocked: tuple[str, ...] = ()
    """The replies that the guard stopped."""

    def rows(self) -> list[tuple[str, str]]:
        values = (
            (name, ", ".join(value) if isinstance(value, tuple) else value) for name, value in asdict(self).items()
        )
        return [(name, str(value)) for name, value in values if value not in (None, "")]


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


@dataclass(frozen=True)
class Proposal:
    before: State
    message: str
    meaning: Meaning
    rule: policy.Rule
    now: Situation | None = None
    fixed: Draft | None = None
    """The only reply, when the message never reaches the rule table."""

    def drafts(self) -> Iterator[Draft]:
        """The permitted replies, default first."""
        return self.rule.drafts(self.now) if self.now else iter(filter(None, [self.fixed]))


def hearing(state: State) -> Hearing:
    return replace(goal_in(state.work).hearing, last_move=state.last_move) if state.work else Hearing()


def propose(state: State, message: str, context: Context, meaning: Meaning | None = None) -> Proposal:
    """`meaning` replaces the kernel's own reading, and is judged like any other."""
    meaning = meaning or understand(message[: MAX_CHARACTERS * 4], hearing(state))
    if meaning.intent is Intent.CONCERN:
        return _outside_the_table(state, context, "", meaning, "concern_contact" if context.contact else "concern")
    if len(message) > MAX_CHARACTERS:
        return _outside_the_table(state, context, message[:80] + "…", Meaning(Intent.UNCLEAR), "too_long")
    if not state.work:
        return _outside_the_table(state, context, message, meaning, "already_over")
    found = assess(state.work, goal_in(state.work), meaning)
    confusions = found.work.help.confusions + 1 if meaning.intent is Intent.CONFUSED else 0
    found = replace(found, work=found.work.helped(confusions=confusions))
    policies = (*state.policies, "guided") if meaning.graded and "guided" not in state.policies else state.policies
    now = Situation(replace(state, work=found.work, policies=policies), context, message, meaning, found)
    return Proposal(state, message, meaning, policy.decide(now), now)


def commit(proposal: Proposal, choice: Draft | None = None) -> tuple[State, Turn]:
    """Shows the choice, or else the first permitted reply, that the guard lets through."""
    blocked: list[str] = []
    for draft in chain([choice] if choice else [], proposal.drafts(), _last_resort(proposal)):
        if not (reason := objection_to(proposal, draft)):
            break
        blocked.append(f"{draft.name}: {reason.partition(':')[0]}")
    state = _next_state(proposal, draft)
    return state, _turn(proposal, draft, state, tuple(blocked))


def objection_to(proposal: Proposal, draft: Draft) -> str | None:
    if not (now := proposal.now):
        return None
    work = now.work
    if draft.level > now.ceiling:
        return "above the ceiling"
    given = (
        (work.part.prompt, work.part.maths, *now.goal.hearing.options)
        if now.found.verdict is not Verdict.SOLVED
        else (work.part.text,)
    )
    given += (*(line.text for line in work.lines), now.meaning.maths, now.meaning.reason)
    secrets = None if now.found.verdict is Verdict.SOLVED else now.goal.secrets
    level = Level(max(draft.level, work.help.level))
    return objection(draft.verdict, draft.wording, Permit(level, secrets, given, draft.declared))


def _outside_the_table(state: State, context: Context, kept: str, meaning: Meaning, key: str) -> Proposal:
    text = phrase(key, state, context.tone, contact=context.contact, limit=MAX_CHARACTERS)
    rule = policy.Rule(key, phrase(f"why_{key.removesuffix('_contact')}", state), [])
    move = Move.CLARIFY if key == "too_long" else Move.WAIT
    return Proposal(state, kept, meaning, rule, fixed=Draft(move, "", state, verdict=text, name=key))


def _last_resort(proposal: Proposal) -> Iterator[Draft]:
    """The default reply's effect with words that claim nothing, so that a blocked reply loses no work."""
    if now := proposal.now:
        default = next(proposal.drafts())
        state = (
            default.state if default.level <= Level.FRAME and default.move in (Move.ASSESS, Move.RECAP) else now.state
        )
        key = (
            f"plain_{now.found.verdict}"
            if now.found.verdict in (Verdict.SOLVED, Verdict.PROGRESS, Verdict.WRONG)
            else "plain"
        )
        yield Draft(
            Move.ASK, now.say(key), default.state if now.found.verdict is Verdict.SOLVED else state, name="last_resort"
        )


def _next_state(proposal: Proposal, draft: Draft) -> State:
    before, state, meaning = proposal.before, draft.state, proposal.meaning
    if meaning.intent is Intent.CONCERN:
        return before
    said = [Message(proposal.message, from_tutor=False)] if proposal.message.strip() else []
    chat = (*before.chat, *said, Message(draft.text, from_tutor=True))[-CHAT_KEPT:]
    work = state.work
    if work and proposal.now and len(state.finished) == len(before.finished):
        demanded = meaning.intent is Intent.WANTS_ANSWER
        work = replace(work, replies=work.replies + 1, demands=work.demands + demanded)
        if proposal.now.work.help.misses > 1 and work.help.question is proposal.now.work.help.question:
            work = work.helped(question=None, misses=0)
    return replace(state, work=work, chat=chat, turns=before.turns + 1, last_move=meaning.move, offer=draft.offer)


def _turn(proposal: Proposal, draft: Draft, state: State, blocked: tuple[str, ...]) -> Turn:
    now, meaning = proposal.now, proposal.meaning
    verdict = now.found.verdict if now else Verdict.UNREADABLE if proposal.rule.name == "too_long" else None
    move = f"{meaning.move.action} {meaning.move.amount}" if meaning.move else ""
    reading = " ".join(filter(None, (meaning.intent, meaning.maths, meaning.topic, move)))
    trace = Trace(proposal.message, reading, rule=proposal.rule.name, reason=proposal.rule.why, reply=draft.name)
    if now:
        trace = replace(
            trace,
            finding=str(now.found.finding),
            mistake=now.found.check.mistake if now.found.check else None,
            learner=str(now.learner),
            signs=tuple(sorted(now.signs)),
            level=int(draft.level),
            ceiling=int(now.ceiling),
            blocked=blocked,
        )
    ended = state.finished[len(proposal.before.finished) :]
    return Turn(
        text=draft.text,
        intent=meaning.intent,
        verdict=verdict,
        move=draft.move,
        rung=RUNG_OF[max(draft.level, state.work.help.level if state.work else 0)],
        revealed=draft.revealed,
        solved=any(attempt.outcome is Outcome.SOLVED for attempt in ended),
        problem=state.work.part.text if state.work else None,
        trace=trace,
    )
