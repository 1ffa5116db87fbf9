"""What finished attempts show of a skill."""

from collections.abc import Sequence

from tutoros_tui.kernel.labels import Mastery, Outcome
from tutoros_tui.kernel.state import Attempt

# Conventional knowledge-tracing values, not fitted ones.
PRIOR, LEARN, SLIP, GUESS = 0.3, 0.15, 0.1, 0.2


def mastery(attempts: Sequence[Attempt]) -> Mastery:
    if not attempts:
        return Mastery.NOT_STARTED
    evidence = [attempt for attempt in attempts if attempt.fresh and attempt.outcome is not Outcome.REVEALED]
    if len(evidence) < 2:
        return Mastery.INSUFFICIENT_EVIDENCE
    known = PRIOR
    for attempt in evidence:
        known = _updated(known, attempt.alone)
    earlier, last = evidence[-2:]
    if known >= 0.9 and earlier.alone and last.alone and earlier.form != last.form:
        return Mastery.MASTERED
    return Mastery.DEVELOPING


def _updated(known: float, alone: bool) -> float:
    if_known, if_not = (1 - SLIP, GUESS) if alone else (SLIP, 1 - GUESS)
    known = known * if_known / (known * if_known + (1 - known) * if_not)
    return known + (1 - known) * LEARN
