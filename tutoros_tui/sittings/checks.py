"""What the answers in a placement check or a lesson's entry check go to show."""

from collections.abc import Sequence

from tutoros_tui.kernel.labels import Outcome
from tutoros_tui.kernel.state import Attempt

# Stand-ins for a lesson id, as the keys of sittings.
REVIEW, QUIZ, PLACEMENT, CHECK = "_review", "_quiz", "_placement", "_check-"


def answers(attempts: Sequence[Attempt]) -> list[tuple[str, bool]]:
    return [(attempt.lesson, attempt.outcome is Outcome.SOLVED) for attempt in attempts]


def not_shown(attempts: Sequence[Attempt]) -> list[str]:
    """The prerequisites that an entry check did not show. One slip is forgiven if its lesson also went right."""
    marks = answers(attempts)
    missed = [lesson for lesson, right in marks if not right]
    return [] if len(missed) == 1 and (missed[0], True) in marks else list(dict.fromkeys(missed))
