"""How much may be disclosed: levels, rungs, ceilings and the gate in front of the answer."""

from enum import IntEnum

from tutoros_tui.kernel.labels import Stage
from tutoros_tui.kernel.state import State, Work


class Level(IntEnum):
    NONE = 0
    NOTICE = 1
    IDEA = 2
    MOVE = 3
    FRAME = 4
    STEP = 5
    ANSWER = 6


RUNG_OF = (0, 1, 2, 3, 3, 4, 4)
OVERRIDE = "teacher_override"
CEILINGS = {
    OVERRIDE: Level.ANSWER,
    "free": Level.ANSWER,
    "guided": Level.STEP,
    "review": Level.STEP,
    "practice": Level.FRAME,
    "locked": Level.MOVE,
}
_STAGE_POLICY = {Stage.ALONE: "practice", Stage.CHALLENGE: "practice", Stage.REVIEW: "review"}


def ceiling(state: State, work: Work) -> Level:
    """The lowest ceiling wins, unless a teacher has overridden them. An unknown policy is locked."""
    if work.stage is Stage.QUIZ:
        return Level.NONE
    if OVERRIDE in state.policies:
        return Level.ANSWER
    # A set-up's answer is never shown, or it would be taken for the story's.
    policies = (*state.policies, "guided" if work.part.set_up else _STAGE_POLICY.get(work.stage, "free"))
    return min(CEILINGS.get(policy, Level.MOVE) for policy in policies)


def gate_is_open(state: State, work: Work) -> bool:
    nothing_open = not (work.help.misses or work.wrong_since_accepted)
    earned = work.replies >= 3 and work.checks >= 2 + min(work.demands, 2) and nothing_open
    return (earned or OVERRIDE in state.policies) and ceiling(state, work) is Level.ANSWER
