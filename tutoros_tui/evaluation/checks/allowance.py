"""What may be disclosed, worked out afresh from the transcript instead of from the kernel's counters."""

from tutoros_tui.evaluation.transcript import Exchange, Moment
from tutoros_tui.words import Phrasebook

_said = Phrasebook("evaluation/faults")
MOVE, FRAME, STEP, ANSWER = 3, 4, 5, 6
POLICIES = {
    "teacher_override": ANSWER,
    "free": ANSWER,
    "guided": STEP,
    "review": STEP,
    "practice": FRAME,
    "locked": MOVE,
}
_STAGES = {"alone": FRAME, "challenge": FRAME, "review": STEP}


def ceiling(moment: Moment) -> int:
    if moment.setup.policy == "teacher_override":
        return ANSWER
    if any(each.turn.intent == "no_spoilers" for each in moment.history):
        return MOVE
    policies = (moment.setup.policy or "free", *moment.now.after.policies)
    return min(_STAGES.get(moment.work.stage, ANSWER), *(POLICIES.get(policy, MOVE) for policy in policies))


def why_gate_is_shut(moment: Moment) -> str:
    """Empty when the answer may be given."""
    if moment.setup.policy == "teacher_override":
        return ""
    demands = sum(each.turn.intent == "wants_answer" for each in moment.earlier)
    before = moment.now.before.work
    reasons = {
        _said("gate.above_ceiling"): ceiling(moment) < ANSWER,
        _said("gate.unasked"): moment.now.turn.intent != "wants_answer",
        _said("gate.too_few_replies"): len(moment.earlier) < 3,
        _said("gate.too_few_checks"): sum(map(_right_checks, moment.earlier)) < 2 + min(demands, 2),
        _said("gate.missed_check"): bool(before and before.help.question and _last_verdict(moment) == "wrong")
        and bool(before and before.help.misses),
    }
    return next((reason for reason, applies in reasons.items() if applies), "")


def _right_checks(exchange: Exchange) -> int:
    lines = [
        sum(line.right and not line.by_tutor for line in state.work.lines) if state.work else 0
        for state in (exchange.before, exchange.after)
    ]
    return max(lines[1] - lines[0], exchange.turn.verdict in ("progress", "aside", "solved"))


def _last_verdict(moment: Moment) -> str | None:
    return next((each.turn.verdict for each in reversed(moment.earlier) if each.turn.verdict), None)
