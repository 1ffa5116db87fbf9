"""A day as a teacher types it. 01/02 is a different day in different countries, and is never guessed."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime, time, timedelta

from tutoros_tui.classroom.wording import told
from tutoros_tui.errors import TutorError
from tutoros_tui.words import unaccented, words

_LONGEST, _SCHOOL_OPENS = 40, 7


def day_named(typed: str, today: date, past: bool = False) -> date:
    """A weekday, or a date with no year, is the next one to come or, with `past`, the latest."""
    names, typed = words("classroom")["days"], typed.strip()[:_LONGEST]
    parts = [
        part for part in re.findall(r"[0-9]+|[^\W0-9]+", unaccented(typed.lower())) if part not in names["ignored"]
    ]
    if len(parts) == 1 and parts[0] in (near := [*map(unaccented, names["near"])]):
        return today + timedelta(near.index(parts[0]) - 1)
    weekday = _place(parts[0], names["week"]) if parts else None
    if weekday is not None and len(parts) == 1:
        return today + timedelta((weekday - today.weekday() - 1) % 7 + 1 - 7 * past)
    days = {day for day in _readings(parts[weekday is not None :], today, past) if weekday in (None, day.weekday())}
    if len(days) == 1:
        return days.pop()
    if days:
        raise TutorError(told("days.either", typed=typed, one=min(days), other=max(days)))
    raise TutorError(told("days.unknown", typed=typed, today=today))


def moment_named(typed: str, today: date) -> datetime:
    """A day, a time or both. With no time it is the end of the day, and with no day it is today."""
    names = words("classroom")["days"]
    if not (found := re.search(names["time"], typed := typed.strip()[:_LONGEST], re.IGNORECASE)):
        return datetime.combine(day_named(typed, today), time(23, 59))
    hour, minute, half = int(found["hour"]), int(found["minute"] or 0), (found["half"] or "").lower()
    if minute > 59 or hour > (12 if half else 23):
        raise TutorError(told("days.no_time", typed=typed))
    if not half and 0 < hour < _SCHOOL_OPENS and not found["hour"].startswith("0"):
        raise TutorError(told("days.which_half", typed=typed, hour=hour + 12, minute=minute))
    hour = hour % 12 + 12 * names["halves"].index(half) if half else hour
    rest = (typed[: found.start()] + typed[found.end() :]).strip(" ,")
    return datetime.combine(day_named(rest, today) if rest else today, time(hour, minute))


def _readings(parts: list[str], today: date, past: bool) -> Iterator[date]:
    for day, month, year in _orders(parts):
        named = _place(month, words("classroom")["days"]["months"])
        with suppress(ValueError, OverflowError):
            in_year = int(month) if named is None else named + 1, int(day)
            if year:
                yield date(int(year) + 2000 * (len(year) == 2), *in_year)
            else:
                gone_by = in_year > (today.month, today.day) if past else in_year < (today.month, today.day)
                yield date(today.year + gone_by * (-1 if past else 1), *in_year)


def _orders(parts: list[str]) -> list[tuple[str, str, str]]:
    """Each way to take the parts as a day, a month and a year."""
    match parts:
        case [year, month, day] if year.isdigit() and len(year) == 4:
            return [(day, month, year)]
        case [one, other, year] if len(year) in (2, 4):
            return [(one, other, year), (other, one, year)]
        case [one, other] if all(len(part) <= 2 or part.isalpha() for part in parts):
            return [(one, other, ""), (other, one, "")]
    return []


def _place(word: str, names: list[str]) -> int | None:
    return next(
        (place for place, name in enumerate(names) if len(word) > 2 and unaccented(name).startswith(word)), None
    )
