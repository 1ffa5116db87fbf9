"""What a whole history shows: growth over time, and patterns that may be worth a look."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tutoros_tui.kernel.state import Attempt, Line
from tutoros_tui.learner.records import OWN_PROBLEMS, Record
from tutoros_tui.learner.standing import Standing

_SHORTEST, _LONGEST = 7, 7 * 366
"""Days in the picture of growth. Anything older, or misdated, is counted in its first column."""
LATELY = 30
"""Problems in which patterns are looked for."""


@dataclass(frozen=True)
class Point:
    days_ago: int
    alone: int
    mastered: int
    """Both are totals up to that day."""


def growth(attempts: Sequence[Record], today: int, columns: int = 12) -> list[Point]:
    """Evenly spaced, oldest first, ending today."""
    ages = [max(0, today - record.day) for record in attempts]
    span = max([_SHORTEST, *(age + 1 for age in ages if age < _LONGEST)])
    step = -(-span // columns)
    mastered, standings = [], defaultdict[str, Standing](Standing)
    for record, age in zip(attempts, ages, strict=True):
        if record.lesson != OWN_PROBLEMS and not standings[record.lesson].ever_mastered:
            standings[record.lesson] = standings[record.lesson].after([record])
            mastered += [age] * standings[record.lesson].ever_mastered
    alone = [age for record, age in zip(attempts, ages, strict=True) if record.attempt and record.attempt.alone]
    return [
        Point(ago, sum(age >= ago for age in alone), sum(age >= ago for age in mastered))
        for ago in reversed(range(0, span, step))
    ]


def repeated_mistakes(attempts: Sequence[Attempt]) -> Iterator[tuple[int, Line]]:
    """Each known mistake made in more than one problem, with how many and its latest line. Commonest first."""
    found = defaultdict(list)
    for attempt in attempts:
        for mistake, line in {line.mistake: line for line in attempt.lines if line.mistake and not line.right}.items():
            found[mistake].append(line)
    return ((len(lines), lines[-1]) for lines in sorted(found.values(), key=len, reverse=True) if len(lines) > 1)
