"""Time as a learner lives it. School machines lose their clocks, so the clock is evidence and not the truth."""

from dataclasses import dataclass
from datetime import datetime

LONGEST_BREAK = 120
"""Days. A longer leap forward is more likely a wrong clock than a holiday, and counts as a week."""
WEEK = 7
FIRST_REAL_DATE = datetime(2025, 1, 1).toordinal()
_SMALL_CORRECTION = 300
"""Seconds by which a healthy clock may be put back."""


def week_of(day: int) -> int:
    """Weeks start on a Monday, as day 1 did."""
    return (day - 1) // WEEK


@dataclass(frozen=True)
class Calendar:
    day: int
    """The date's ordinal for as long as the clock is believable. It never goes back."""
    date: int
    second: int
    """The date and the moment that the clock last showed."""
    order: int = 0

    @classmethod
    def starting(cls, now: datetime) -> "Calendar":
        return cls(now.toordinal(), now.toordinal(), int(now.timestamp()))

    def at(self, now: datetime) -> "Calendar":
        date, second = now.toordinal(), int(now.timestamp())
        if date >= FIRST_REAL_DATE and -2 * WEEK <= date - self.day <= LONGEST_BREAK:
            day = max(self.day, date)
        elif second < self.second - _SMALL_CORRECTION:
            # A flat battery restarts the clock every morning.
            day = self.day + 1
        else:
            day = self.day + (WEEK if date - self.date > LONGEST_BREAK else max(0, date - self.date))
        return Calendar(day, date, second, self.order)

    def having_seen(self, order: int, day: int) -> "Calendar":
        """After records from elsewhere. A machine that has plainly lost the date takes the day from them."""
        day = max(self.day, day) if self.date < FIRST_REAL_DATE else self.day
        return Calendar(day, self.date, self.second, max(self.order, order))

    def ticked(self, after: int = 0) -> "Calendar":
        """The next order. It follows the clock where it can, which sorts work from machines that have not met."""
        return Calendar(self.day, self.date, self.second, max(self.order + 1, after + 1, self.second * 1000))
