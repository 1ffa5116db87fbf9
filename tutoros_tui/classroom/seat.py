"""What a pupil is doing at this moment, as the teacher's live page shows it. It holds maths and never the chat."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from tutoros_tui.kernel.labels import Outcome, Stage
from tutoros_tui.kernel.ladder import Level
from tutoros_tui.kernel.state import Line, State

STUCK = 3
"""Problems in a row with none done alone, or wrong lines on one that is still unfinished."""


@dataclass(frozen=True)
class Seat:
    pupil: str
    title: str = ""
    """Empty between sittings."""
    problem: str = ""
    done: int = 0
    count: int = 0
    """Of the sitting's problems."""
    line: str = ""
    """The last that they wrote."""
    is_right: bool = True
    need: str = ""
    """`asked`, `stuck`, `hints` or nothing."""
    turns: int = 0
    quiet: int = 0
    """Minutes since any of the above changed."""


def seat_at(pupil: str, state: State) -> Seat:
    done, work = len(state.finished), state.work
    seat = Seat(pupil, state.title, done=done, count=done, need=_need(state), turns=state.turns)
    if not work:
        return seat
    last = next((line for line in reversed(work.lines) if not line.by_tutor), Line(""))
    count = done + 1 + len(state.waiting)
    return replace(seat, problem=work.part.text, count=count, line=last.text.strip(), is_right=last.right)


def is_stuck(lines: Sequence[Line], slips: int, help_level: int) -> bool:
    return sum(line.times for line in lines if not line.right) + slips >= STUCK or help_level >= Level.FRAME


def _need(state: State) -> str:
    """A call for help stands until the pupil has solved a problem or the teacher has ruled."""
    work = state.work
    unsolved = takewhile(lambda attempt: attempt.outcome is not Outcome.SOLVED, reversed(state.finished))
    if (work and work.flagged) or any(attempt.flagged for attempt in unsolved):
        return "asked"
    if not work or work.stage is Stage.QUIZ:
        return ""
    lately = state.finished[-STUCK:]
    none_alone = len(lately) == STUCK and all(each.help_level or each.wrong_lines or each.slips for each in lately)
    if none_alone or is_stuck(work.lines, work.slips, work.most_help):
        return "stuck"
    return "hints" if work.most_help else ""
