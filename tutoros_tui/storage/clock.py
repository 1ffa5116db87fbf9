"""This machine's clock, which may be wrong."""

from collections.abc import Callable
from datetime import UTC, datetime

from tutoros_tui.learner.calendar import FIRST_REAL_DATE
from tutoros_tui.storage.files import told

Clock = Callable[[], datetime]


def system_clock() -> datetime:
    # Windows cannot find the zone of a naive time in the first days of 1970.
    return datetime.now(UTC).astimezone()


def doubts_about(now: datetime) -> list[str]:
    return [told("wrong_clock", date=now.date())] if now.toordinal() < FIRST_REAL_DATE else []
