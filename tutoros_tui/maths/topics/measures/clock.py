"""Clock times: reading them, and how long there is between two."""

import re
from random import Random
from typing import ClassVar, NamedTuple

from tutoros_tui.maths.goals.specs import Quantity
from tutoros_tui.maths.questions import slots
from tutoros_tui.maths.questions.kind import Declined, Kind
from tutoros_tui.maths.questions.slots import Slot
from tutoros_tui.maths.topics.measures.judging import Leeway
from tutoros_tui.maths.topics.measures.measuring import Measuring
from tutoros_tui.maths.values import units

HOUR, NOON, DAY = 60, 720, 1440
_TIME = re.compile(r"\s*(?P<hour>[0-9]{1,2})(?:(?P<mark>[:. ]?)(?P<minute>[0-5][0-9]))? ?(?P<half>[^0-9\s]*)\s*")


class Time(NamedTuple):
    minutes: int
    """Since midnight."""
    clock: str
    """12, 24, or nothing for a time such as 9:15, which may be either."""

    def __str__(self) -> str:
        hour, minute = divmod(self.minutes % DAY, HOUR)
        if self.clock == "24":
            return f"{hour:02}:{minute:02}"
        shown = f"{hour % 12 or 12}:{minute:02}"
        return units.with_unit(shown, "pm" if hour >= 12 else "am") if self.clock else shown

    def later(self, minutes: int) -> "Time":
        return Time((self.minutes + minutes) % DAY, self.clock)

    def is_same(self, other: "Time") -> bool:
        return (self.minutes - other.minutes) % (DAY if self.clock and other.clock else NOON) == 0


def time_in(text: str, loosely: bool = False) -> Time | None:
    """A reply may `loosely` leave out the colon, as in 1435."""
    if not (found := _TIME.fullmatch(text)):
        return None
    hour, minute, typed = int(found["hour"]), int(found["minute"] or 0), found["half"].lower().rstrip(".")
    if (half := units.spellings().get(typed) or units.counted_spellings().get(typed)) in ("am", "pm"):
        return Time(hour % 12 * HOUR + minute + NOON * (half == "pm"), "12") if 0 < hour <= 12 else None
    if typed or hour > 23 or not found["minute"] or not (loosely or found["mark"] == ":"):
        return None
    return Time(hour * HOUR + minute, "24" if hour > 12 or found["hour"][0] == "0" else "")


TIME = Slot(lambda item: str(time_in(item.typed) or ""))


def some_time(chance: Random, hours: range, clock: str) -> str:
    return str(Time(chance.choice(hours) * HOUR + 5 * chance.randint(7, 11), clock))


class Timing(Measuring):
    def time(self, name: str) -> Time:
        time = time_in(self.facts[name])
        assert time
        return time


class Duration(Timing):
    slots: ClassVar = {"start": TIME, "end": TIME, "unit": slots.UNIT}

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        start = time_in(some_time(chance, range(13, 19), "24"))
        assert start
        return {"start": str(start), "end": str(start.later(HOUR * chance.randint(1, 3) + chance.choice((35, 40, 45))))}

    def twin(self, chance: Random) -> Kind:
        return Kind.twin(self, chance)

    @property
    def leeway(self) -> Leeway:
        return Leeway(split=() if self.facts.keys() & self.obeys else ("h", "min"))

    @property
    def minutes(self) -> int:
        start, end = self.time("start"), self.time("end")
        clocks = {start.clock, end.clock}
        minutes = (end.minutes - start.minutes) % (NOON if clocks == {""} else DAY)
        if "overnight" in self.facts and ("" in clocks or end.minutes >= start.minutes):
            raise Declined
        if not minutes or clocks == {"", "12"} or ("" in clocks and minutes > NOON):
            raise Declined
        return minutes

    def solution(self) -> Quantity:
        start, end = self.time("start"), self.time("end")
        first = min(-start.minutes % HOUR, self.minutes)
        hours, last = divmod(self.minutes - first, HOUR)
        on_the_hour, last_hour = start.later(first), end.later(-last)
        legs = [
            (first, self.step("to_the_hour", str(first), "min", there=on_the_hour)),
            (hours, self.step("whole_hours", str(hours), "h", here=on_the_hour, there=last_hour)),
            (last, self.step("past_the_hour", str(last), "min", here=last_hour)),
        ]
        steps = [step for size, step in legs if size]
        steps = [*steps, self.step("add_the_jumps")] if len(steps) > 1 else [self.step("count_on")]
        answer = " + ".join(jump for jump in (str(first), f"{hours} × 60", str(last)) if not jump.startswith("0"))
        met = (hours * HOUR, first + last, *divmod(self.minutes, HOUR), start.minutes, end.minutes)
        return self.quantity(answer, "min", steps, on_the_way=tuple(str(each) for each in met if each))
