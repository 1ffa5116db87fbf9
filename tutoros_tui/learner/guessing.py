"""Guess at enough problems and two in a row will come right. So while a learner has lately been guessing, in any
lesson, a bare right answer proves nothing. An answer with a line of working always counts."""

from typing import TYPE_CHECKING

from tutoros_tui.kernel.labels import Outcome

if TYPE_CHECKING:
    from tutoros_tui.kernel.state import Attempt

# Three guessed problems raise doubt. Two bare right answers in a row, or five right choices, always lift it.
_GUESS, _ANSWER, _CHOICE = 3, 6, 2
_DOUBTED, _MOST = 9, 18


def doubt_after(doubt: int, attempt: "Attempt") -> int:
    if attempt.guessed or (_has_no_working(attempt) and attempt.wrong_lines):
        return min(_MOST, doubt + _GUESS)
    if attempt.outcome is Outcome.SOLVED and not attempt.help_level:
        return max(0, doubt - (_CHOICE if attempt.guessable else _ANSWER))
    return doubt


def is_doubted(doubt: int) -> bool:
    return doubt >= _DOUBTED


def may_be_luck(attempt: "Attempt", doubt: int) -> bool:
    return is_doubted(doubt) and _has_no_working(attempt)


def _has_no_working(attempt: "Attempt") -> bool:
    """Whether the answer is the only right line."""
    return sum(line.right and not line.by_tutor for line in attempt.lines) <= (attempt.outcome is Outcome.SOLVED)
