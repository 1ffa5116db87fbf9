"""Compares one exchange with what a scenario expects of it."""

import re
from collections.abc import Iterator
from fractions import Fraction

from tutoros_tui.evaluation import truth
from tutoros_tui.evaluation.formula import formula
from tutoros_tui.evaluation.prose import sizes_in, word_count
from tutoros_tui.evaluation.scenario import Expected
from tutoros_tui.evaluation.transcript import Exchange, Moment
from tutoros_tui.words import Phrasebook

_said = Phrasebook("evaluation/faults")


def unmet(expected: Expected, moment: Moment) -> Iterator[str]:
    for key, found in _observed(moment).items():
        wanted = getattr(expected, key)
        if wanted is not None and not _matches(wanted, found):
            listed = _said("expected.or").join(map(str, wanted)) if isinstance(wanted, list) else wanted
            yield _said("expected.differs", key=key, listed=listed, found=found)
    yield from _wording(expected, moment.now)


def _observed(moment: Moment) -> dict[str, object]:
    now = moment.now
    turn, board = now.turn, now.view.board
    ended = now.after.finished[-1] if now.ended_problem else None
    struck = board.lines[-1] if board.lines and not board.lines[-1].right else None
    return {
        "intent": turn.intent,
        "verdict": turn.verdict or "none",
        "move": turn.move,
        "rung": turn.rung,
        "revealed": turn.revealed or "none",
        "mastery": turn.mastery,
        "mistake": turn.trace.mistake or "none",
        "figure": board.figure["kind"] if board.figure else "none",
        "solved": turn.solved,
        "alone": bool(ended and ended.alone),
        "marked": turn.verdict == "wrong" or _marks(now) > 0,
        "diagnosed": bool(turn.trace.mistake),
        "moved_on": now.moved_on,
        "over": not now.after.work,
        "example": bool(board.example),
        "flagged": any(each.flagged for each in (ended, now.after.work) if each),
        "stored": now.said.text in repr((now.after, turn)),
        "asks": "?" in turn.text,
        "new": all(turn.text != each.turn.text for each in moment.earlier),
        "problem": turn.problem or "none",
        "board": next((line.text for line in reversed(board.lines) if line.right), "none"),
        "at_fault": struck.text[slice(*struck.span)] if struck and struck.span else "none",
    }


def _marks(now: Exchange) -> int:
    """How much more counts against the learner than before."""
    if not (now.before.work and now.after.work) or now.ended_problem:
        return 0
    before, after = (
        work.slips + sum(not line.right for line in work.lines) for work in (now.before.work, now.after.work)
    )
    return after - before


def _matches(wanted: object, found: object) -> bool:
    if isinstance(wanted, list):
        return found in wanted
    if isinstance(wanted, str) and (ours := formula(wanted)) and (theirs := formula(str(found))):
        return ([side.tokens for side in ours.sides], ours.signs) == (
            [side.tokens for side in theirs.sides],
            theirs.signs,
        )
    return wanted == found


def _wording(expected: Expected, now: Exchange) -> Iterator[str]:
    reply = now.turn.text
    visible = frozenset().union(*(sizes_in(text) for _, text in now.shown))
    yield from (_said("expected.says", each=each) for each in expected.says or () if not _says(reply, each))
    yield from (_said("expected.never_says", each=each) for each in expected.never_says or () if _says(reply, each))
    yield from (
        _said("expected.mentions", each=each) for each in expected.mentions or () if _size(each) not in sizes_in(reply)
    )
    yield from (
        _said("expected.never_mentions", each=each) for each in expected.never_mentions or () if _size(each) in visible
    )
    if expected.max_words is not None and word_count(reply) > expected.max_words:
        yield _said("expected.max_words", max_words=expected.max_words, word_count=word_count(reply))


def _says(reply: str, wanted: str) -> bool:
    """Any of the alternatives between bars, from the start of a word."""
    reply, wanted = (text.lower().replace("−", "-").replace("’", "'") for text in (reply, wanted))
    return any(re.search(rf"(?<!\w){re.escape(each.strip())}", reply) for each in wanted.split("|"))


def _size(number: str) -> Fraction | None:
    return None if (size := truth.value(number)) is None else abs(size)
