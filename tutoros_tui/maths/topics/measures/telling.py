"""Questions whose answer is a clock time."""

import re
from abc import abstractmethod
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import ClassVar

from tutoros_tui.maths.answers.numerals import false_link, sides_of
from tutoros_tui.maths.answers.stepping import as_step, mistaken, said
from tutoros_tui.maths.goals.goal import Goal, Offer
from tutoros_tui.maths.goals.specs import KnownMistake, Quantity, Stepping
from tutoros_tui.maths.questions import slots
from tutoros_tui.maths.questions.kind import Declined, Kind
from tutoros_tui.maths.questions.near_misses import known_mistake
from tutoros_tui.maths.step import Step
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.topics.measures.clock import HOUR, NOON, TIME, Time, Timing, some_time, time_in
from tutoros_tui.maths.topics.measures.measuring import measure
from tutoros_tui.maths.values import units
from tutoros_tui.maths.verdict import Check, Refusal, Verdict, Written
from tutoros_tui.words import Phrasebook

_OVERRUN = re.compile(r" *[0-9]{1,2}:[6-9][0-9] ?[^0-9]{0,4}")
_said = Phrasebook("topics/measures/replies")


class Telling(Timing):
    obeys = ()

    @property
    @abstractmethod
    def way(self) -> list[tuple[Stepping, Time]]:
        """Each step, and the time that it reaches."""

    @property
    def stops(self) -> list[Time]:
        """The times that are met on any usual route."""
        return []

    def goal(self, lines: tuple[str, ...] = ()) -> Goal:
        return ClockGoal(self, lines)

    def solution(self) -> Quantity:
        """In minutes past twelve o'clock, as its mistakes are."""
        return Quantity(str(self.way[-1][1].minutes % NOON), type="quantity")

    def slips(self) -> Iterator[KnownMistake]:
        return self._mistakes(self.solution())

    def twin(self, chance: Random) -> Kind:
        return type(self)(self.name, self.facts | {"start": some_time(chance, range(13, 20), self.time("start").clock)})

    def is_answer(self, time: Time, answer: Time) -> bool:
        return time.is_same(answer)


class TimeAfter(Telling):
    slots: ClassVar = {"start": TIME, "lasts": measure("time")}

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        lasts = f"{chance.randint(1, 3)} h {chance.choice((30, 40, 45))} min"
        return {"start": some_time(chance, range(13, 19), "24"), "lasts": lasts, "way": chance.choice("+−")}

    @property
    def sign(self) -> int:
        return 1 if self.facts["way"] == "+" else -1

    @property
    def minutes(self) -> int:
        minutes = self.amount("lasts").to("min").size
        if minutes.denominator > 1 or minutes >= 2 * NOON:
            raise Declined
        return int(minutes)

    @property
    def asked(self) -> str:
        return _said("time_after" if self.sign > 0 else "time_before", **self.facts)

    @property
    def way(self) -> list[tuple[Stepping, Time]]:
        start, (hours, minutes) = self.time("start"), divmod(self.minutes, HOUR)
        way, middle = "on" if self.sign > 0 else "back", start.later(self.sign * hours * HOUR)
        legs = [
            (hours, self.step(f"hours_{way}", hours=hours, count=units.with_unit(str(hours), "h")), middle),
            (minutes, self.step(f"minutes_{way}", minutes=minutes), start.later(self.sign * self.minutes)),
        ]
        return [(step, time) for size, step, time in legs if size]

    @property
    def stops(self) -> list[Time]:
        start = self.time("start")
        jumps = (*range(HOUR, self.minutes, HOUR), *range(self.minutes % HOUR, self.minutes, HOUR))
        to_the_hour = range(-self.sign * start.minutes % HOUR, self.minutes, HOUR)
        return [start.later(self.sign * jump) for jump in (*jumps[: self.minutes // HOUR + 1], *to_the_hour) if jump]


class OtherClock(Telling):
    slots: ClassVar = {"start": TIME, "clock": slots.maths(lambda node: show(node) in ("12 h", "24 h"))}

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        old, new = chance.sample(("12", "24"), 2)
        return {"start": some_time(chance, range(13, 23), old), "clock": f"{new} h"}

    @property
    def way(self) -> list[tuple[Stepping, Time]]:
        start, clock = self.time("start"), self.facts["clock"][:2]
        if start.clock == clock or (clock == "24" and not start.clock):
            raise Declined
        half = "afternoon" if start.minutes >= NOON else "morning"
        return [(self.step(f"to_{clock}_{half}"), start._replace(clock=clock))]

    def is_answer(self, time: Time, answer: Time) -> bool:
        return time.minutes == answer.minutes and (time.clock or "24") == answer.clock


class ClockGoal(Goal):
    def __init__(self, question: Telling, lines: tuple[str, ...]) -> None:
        self.question, self.lines, self.answer = question, lines, question.way[-1][1]

    def reads(self, text: str) -> bool:
        return bool(time_in(text, loosely=True) or _OVERRUN.fullmatch(text))

    def judge(self, offer: Offer) -> Check:
        *_, text = offer.maths.split("=")
        time = time_in(f"{text.strip()} {offer.unit}", loosely="=" not in offer.maths)
        if not time:
            return self._side_working(offer.maths)
        if self.question.is_answer(time, self.answer):
            return Check(Verdict.SOLVED, accepted=(Written(str(self.answer)),))
        if any(time.is_same(stop) for stop in self.question.stops):
            is_new = str(time) not in self.lines
            return Check(Verdict.PROGRESS, accepted=(Written(str(time)),)) if is_new else Check(Verdict.UNCHANGED)
        if time._replace(clock="").is_same(self.answer):
            return replace(mistaken(known_mistake("wrong_half_of_the_day")), observation=_said("other_half"))
        return mistaken(
            next((known for known in self.question.slips() if known.gives == str(time.minutes % NOON)), None)
        )

    def plan(self) -> list[Step]:
        way = self.question.way
        done = [index for index, (_, time) in enumerate(way[:-1], 1) if str(time) in self.lines]
        return [as_step(step, str(time), time == self.answer) for step, time in way[max(done, default=0) :]]

    def _side_working(self, text: str) -> Check:
        if _OVERRUN.fullmatch(text):
            return replace(mistaken(known_mistake("hundred_minutes_to_the_hour")), observation=_said("overrun"))
        with suppress(Refusal):
            if "=" in text and ":" not in text:
                return false_link(sides_of(read(text))) or Check(Verdict.ASIDE, ask=said("what_for"))
        return Check(Verdict.UNREADABLE, _said("as_a_time"))
