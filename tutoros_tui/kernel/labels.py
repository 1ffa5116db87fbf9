"""The kernel's closed sets of labels."""

from enum import StrEnum


class Move(StrEnum):
    ASK = "ask"
    HINT = "hint"
    EXPLAIN = "explain"
    VISUALIZE = "visualize"
    WAIT = "wait"
    VERIFY = "verify"
    RETEACH = "reteach"
    ASSESS = "assess"
    ENCOURAGE = "encourage"
    CLARIFY = "clarify"
    RECAP = "recap"


class LearnerState(StrEnum):
    NEW = "new"
    EXPLORING = "exploring"
    PARTIAL = "partial"
    STUCK = "stuck"
    ANSWER_SEEKING = "answer_seeking"
    MISCONCEPTION = "misconception"
    READY = "ready"
    MASTERED = "mastered"


class Stage(StrEnum):
    TOGETHER = "together"
    ALONE = "alone"
    CHALLENGE = "challenge"
    OWN = "own"
    REVIEW = "review"
    QUIZ = "quiz"


class Outcome(StrEnum):
    SOLVED = "solved"
    SKIPPED = "skipped"
    REVEALED = "revealed"
    COACHED = "coached"
    """The learner's own maths held and they tested it, but the tutor never knew the answer."""
    MISSED = "missed"
    """A quiz question answered wrongly."""


class Revealed(StrEnum):
    STEP = "step"
    ANSWER = "answer"


class Mastery(StrEnum):
    NOT_STARTED = "not_started"
    INSUFFICIENT_EVIDENCE = "insufficient_evidence"
    DEVELOPING = "developing"
    MASTERED = "mastered"
    RETAINED = "retained"
