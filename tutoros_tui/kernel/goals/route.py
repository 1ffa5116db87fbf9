"""The way to a lesson's own answer: the values met on it, its known wrong turns, and how far the learner has come."""

from collections.abc import Hashable
from contextlib import suppress
from dataclasses import replace
from functools import cached_property

from tutoros_tui.curriculum.answers import worth
from tutoros_tui.curriculum.problem import KnownMistake, Quantity, Stepping
from tutoros_tui.kernel.goals.stepping import as_step, said, worked
from tutoros_tui.maths.step import Step
from tutoros_tui.maths.verdict import Check, Refusal, Verdict, Written


class Route:
    def __init__(self, wanted: Quantity, lines: tuple[str, ...]) -> None:
        self.wanted, self.lines = wanted, lines
        self.worth = worth(wanted.answer)

    @cached_property
    def stops(self) -> set[Hashable]:
        """The values that are right on the way, without being the answer."""
        calculations = (*(step.answer for step in self.wanted.steps[:-1]), *self.wanted.on_the_way)
        return set(map(worth, calculations)) - {self.worth}

    @cached_property
    def reached(self) -> set[Hashable]:
        values = set()
        for line in self.lines:
            with suppress(Refusal):
                values.add(worth(line))
        return values

    def mistake(self, value: Hashable) -> KnownMistake | None:
        return next((known for known in self.wanted.mistakes if worth(known.gives) == value), None)

    def progress(self, line: str, ask: str = "", observation: str = "") -> Check:
        ask = ask or said("use_it")
        if line in self.lines:
            return Check(Verdict.UNCHANGED, ask=ask)
        return Check(Verdict.PROGRESS, accepted=(Written(line),), ask=ask, observation=observation)

    def steps(self, answer: str, style: str) -> list[Step]:
        *earlier, last = self.wanted.steps or (Stepping(said("finish")),)
        values = [*(worth(step.answer) for step in earlier), self.worth]
        done = max((index + 1 for index, value in enumerate(values) if value in self.reached), default=0)
        last = replace(last, answer=last.answer or self.wanted.answer)
        return [
            *(as_step(step, worked(step.answer, style), False, style) for step in earlier[done:]),
            as_step(last, answer, True, style),
        ]
