"""What a whole history shows: growth over time, and patterns that may be worth a look."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from tutoros_tui.kernel.labels import Outcome, Stage
from tutoros_tui.kernel.state import Attempt, Line
from tutoros_tui.learner.records import Record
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


@dataclass(frozen=True)
class Quiz:
    days_ago: int
    right: int
    missed: tuple[str, ...]
    """The lesson of each question that was wrong or skipped."""

    @property
    def count(self) -> int:
        return self.right + len(self.missed)

    @property
    def went_badly(self) -> bool:
        return len(self.missed) >= self.right


def quizzes(attempts: Sequence[Record], today: int) -> list[Quiz]:
    """Each quiz or entry check, newest first."""
    days, marks = {}, defaultdict(list)
    for record in attempts:
        if (attempt := record.attempt) and attempt.stage is Stage.QUIZ:
            days[record.sitting] = max(0, today - record.day)
            marks[record.sitting].append((record.lesson, attempt.outcome is Outcome.SOLVED))
    return [
        Quiz(days[name], sum(right for _, right in got), tuple(lesson for lesson, right in got if not right))
        for name, got in reversed(marks.items())
    ]


def growth(attempts: Sequence[Record], held: Collection[str], today: int, columns: int = 12) -> list[Point]:
    """Evenly spaced, oldest first, ending today. Each lesson that is `held` now counts from when it was mastered."""
    ages = [max(0, today - record.day) for record in attempts]
    span = max([_SHORTEST, *(age + 1 for age in ages if age < _LONGEST)])
    step = -(-span // columns)
    mastered, standings = dict.fromkeys(held, 0), dict.fromkeys(held, Standing())
    for record, age in zip(attempts, ages, strict=True):
        if record.lesson in held and not standings[record.lesson].ever_mastered:
            standings[record.lesson], mastered[record.lesson] = standings[record.lesson].after([record]), age
    alone = [age for record, age in zip(attempts, ages, strict=True) if record.attempt and record.attempt.alone]
    return [
        Point(ago, sum(age >= ago for age in alone), sum(age >= ago for age in mastered.values()))
        for ago in reversed(range(0, span, step))
    ]


def repeated_mistakes(attempts: Sequence[Attempt]) -> Iterator[tuple[int, Line]]:
    """Each known mistake made in more than one problem, with how many and its latest line. Commonest first."""
    found = defaultdict(list)
    for attempt in attempts:
        for mistake, line in {line.mistake: line for line in attempt.lines if line.mistake and not line.right}.items():
            found[mistake].append(line)
    return ((len(lines), lines[-1]) for lines in sorted(found.values(), key=len, reverse=True) if len(lines) > 1)
