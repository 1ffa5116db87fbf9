"""Which of a pupil's problems count towards one sitting of an assignment, at however many seats it was worked on."""

from collections import Counter
from collections.abc import Iterable, Sequence

from tutoros_tui.kernel.labels import Outcome, Stage
from tutoros_tui.kernel.state import Attempt
from tutoros_tui.learner.records import Record


def first_goes(records: Iterable[Record]) -> list[Record]:
    """Each question as it first went. One that a lesson let them pass over gives way to a real go at it."""
    first: dict[object, Record] = {}
    times, places = Counter[tuple[str, str]](), set()
    for record in records:
        if not (attempt := record.attempt) or (record.sitting, record.place) in places:
            continue
        places.add((record.sitting, record.place))
        # A lesson with few numbers to draw from may ask one question twice.
        times[record.sitting, attempt.problem] += 1
        is_quiz = attempt.stage is Stage.QUIZ
        question = record.place if is_quiz else (attempt.problem, times[record.sitting, attempt.problem])
        held = first[question].attempt if question in first else None
        if not held or (held.is_untouched and not is_quiz):
            first[question] = record
    return list(first.values())


def earns_a_mark(attempt: Attempt) -> bool:
    """A quiz is marked on its answer. In a lesson, which marks each line, all of them must be right first time."""
    slipped = attempt.stage is not Stage.QUIZ and (attempt.wrong_lines or attempt.slips or attempt.guessed)
    return attempt.outcome is Outcome.SOLVED and not attempt.help_level and not slipped


def mostly_skipped(attempts: Sequence[Attempt], planned: int = 0) -> bool:
    """Problems that are planned and still to come count as not skipped."""
    return 2 * sum(attempt.is_untouched for attempt in attempts) > max(len(attempts), planned)
