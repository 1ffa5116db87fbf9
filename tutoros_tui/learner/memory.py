"""When a mastered skill comes back. FSRS sets the gaps, on the learner's calendar and with nothing random."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from tutoros_tui.learner.calendar import WEEK

_LONGEST_GAP = 180
_ANY_DAY = datetime(2000, 1, 1, tzinfo=UTC)


@dataclass(frozen=True)
class Memory:
    stability: float
    difficulty: float
    day: int
    """When it was mastered, or last reviewed."""
    due: int
    reviews: int = 0

    @classmethod
    def first(cls, day: int) -> "Memory":
        return _scheduled(None, day, passed=True)

    def reviewed(self, day: int, passed: bool) -> "Memory":
        return _scheduled(self, day, passed)

    def is_due(self, today: int) -> bool:
        # A day far ahead came from a machine with a wrong clock, and would otherwise never come round.
        return today >= self.due or today < self.day - 2 * WEEK


def _scheduled(before: Memory | None, day: int, passed: bool) -> Memory:
    from fsrs import Card, Rating, Scheduler, State

    card = Card(card_id=0, due=_ANY_DAY)
    if before:
        waited = min(max(day, before.due) - before.day, 2 * _LONGEST_GAP)
        card = Card(0, State.Review, None, before.stability, before.difficulty, _ANY_DAY, _ANY_DAY - timedelta(waited))
    scheduler = Scheduler(learning_steps=(), relearning_steps=(), maximum_interval=_LONGEST_GAP, enable_fuzzing=False)
    card, _ = scheduler.review_card(card, Rating.Good if passed else Rating.Again, _ANY_DAY)
    assert card.stability and card.difficulty
    reviews = before.reviews + 1 if before else 0
    return Memory(card.stability, card.difficulty, day, day + (card.due - _ANY_DAY).days, reviews)
