"""Problems whose answer had been met elsewhere: in another window, at another seat, or brought to the tutor.

More records only ever show more of these, so machines agree on them in whatever order they sync.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from tutoros_tui.kernel.labels import Outcome, Stage
from tutoros_tui.kernel.state import Attempt
from tutoros_tui.learner.calendar import FIRST_REAL_DATE
from tutoros_tui.learner.records import Kind, Record

_KEPT_IN_MIND = 14
"""Days after which a problem that was brought to the tutor is only familiar, and no longer looked up."""
_NUMBER = re.compile(r"[0-9]+(?:\.[0-9]+)?")
_PLAIN_SIGNS = str.maketrans("−–×÷", "--*/", " ")


def gist(question: str) -> str:
    """Equal for a question and its rewording: its numbers, or all of it if they are too few to tell it by."""
    numbers = sorted(_NUMBER.findall(question))
    return " ".join(numbers) if len(numbers) > 1 else _plain(question)


def asked_as(record: Record) -> tuple[str, int]:
    """Equal for the very same question on the same day."""
    return _plain(_attempt(record).problem), record.day


def strikes(finished: Sequence[Record], unfinished: Sequence[Record], by_others: Iterable[Record] = ()) -> list[Record]:
    """A record against each finished problem that is no evidence. `by_others` were brought by classmates."""
    alike, lent = defaultdict(list), defaultdict(list)
    for record in (*finished, *filter(_gave_help, unfinished)):
        alike[gist(_attempt(record).problem)].append(record)
    for record in by_others:
        lent[asked_as(record)].append(record)
    open_ids, found = {record.id for record in unfinished}, []
    for record in finished:
        if (attempt := _attempt(record)).stage is Stage.OWN or attempt.outcome is not Outcome.SOLVED:
            continue
        others = [other for other in alike[gist(attempt.problem)] if not _is_one_go(other, record)]
        others += lent.get(asked_as(record), []) if record.task else []
        if source := next((other for other in others if _was_looked_up(record, other, other.id in open_ids)), None):
            found += [_strike(record, source, looked_up=True)] * (attempt.fresh or not attempt.help_level)
        elif attempt.fresh and (source := next(_earlier_goes(record, others), None)):
            found.append(_strike(record, source, looked_up=False))
    return found


def _was_looked_up(record: Record, other: Record, is_open: bool) -> bool:
    attempt, there = _attempt(record), _attempt(other)
    is_the_same = _plain(attempt.problem) == _plain(there.problem)
    # A clock that has lost the date cannot say which came first.
    undated = min(record.at.toordinal(), other.at.toordinal()) < FIRST_REAL_DATE
    days, earlier = record.day - other.day, (other.began or other.order) < record.order
    if there.stage is Stage.OWN:
        lately = earlier and days <= _KEPT_IN_MIND * is_the_same
        return not there.is_untouched and (lately or (is_the_same and undated))
    shown = bool(there.method) or there.outcome is Outcome.REVEALED
    same_work = is_the_same and bool(record.task) and other.task == record.task and other.sitting != record.sitting
    return same_work and (is_open or shown) and (earlier or undated)


def _earlier_goes(record: Record, others: Iterable[Record]) -> Iterator[Record]:
    for other in others:
        there = _attempt(other)
        if other.order < record.order and there.problem == _attempt(record).problem and not there.is_untouched:
            yield other


def _gave_help(unfinished: Record) -> bool:
    """Working in a quiz is not marked, and right lines in a lesson are the learner's own."""
    attempt = _attempt(unfinished)
    helped = attempt.help_level or attempt.wrong_lines or attempt.slips
    return attempt.stage is Stage.OWN or (attempt.stage is not Stage.QUIZ and bool(helped))


def _is_one_go(one: Record, other: Record) -> bool:
    return one.id == other.id or (bool(one.sitting) and (one.sitting, one.place) == (other.sitting, other.place))


def _strike(record: Record, source: Record, looked_up: bool) -> Record:
    """The same on every machine. It names its source too, and so goes if that turns out to be someone else's work."""
    identity = f"{record.id}-{'looked' if looked_up else 'seen'}-{source.id}"
    where = record.lesson, record.order, record.day, record.at
    return Record(identity, Kind.SEEN, *where, targets=(record.id, source.id), right=not looked_up)


def _plain(question: str) -> str:
    return question.casefold().translate(_PLAIN_SIGNS)


def _attempt(record: Record) -> Attempt:
    assert record.attempt
    return record.attempt
