"""The way to a lesson's own answer: the values met on it, its known wrong turns, and how far the learner has come."""

from collections.abc import Callable, Hashable, Iterable
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from functools import cached_property

from tutoros_tui.maths.answers.other_routes import fractions_in
from tutoros_tui.maths.answers.stepping import as_step, said, with_cents, worked
from tutoros_tui.maths.answers.worth import is_a_size, last_side, worth, worth_of
from tutoros_tui.maths.goals.specs import KnownMistake, Quantity, Stepping
from tutoros_tui.maths.step import Step
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.numbers import numbers_in
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.verdict import Check, Refusal, Verdict, Written


class Route:
    def __init__(
        self, wanted: Quantity, lines: tuple[str, ...], prompt: str = "", valued: Callable[[str], Hashable] = worth
    ) -> None:
        self.wanted, self.lines = wanted, lines
        self.givens = numbers_in(prompt)
        self.fractions = fractions_in(prompt)
        self.worth, self._valued, self.prompt = valued(wanted.answer), valued, prompt

    @cached_property
    def stops(self) -> set[Hashable]:
        """The values that are right on the way, without being the answer."""
        return self.usual_stops.union(map(worth, self.wanted.reordered)) - {self.worth}

    @cached_property
    def unusual_stops(self) -> set[Hashable]:
        return self.stops - self.usual_stops

    @cached_property
    def usual_stops(self) -> set[Hashable]:
        return set(map(worth, (*(step.answer for step in self.wanted.steps[:-1]), *self.wanted.on_the_way)))

    def may_be_a_guess(self, value: Hashable, unit: str) -> bool:
        """Off the usual routes, one number may pass with no working, and only without the answer's own unit."""
        unusual = self.unusual_stops
        return (
            bool(unusual)
            and value in unusual
            and bool((unit and unit == self.wanted.unit) or unusual & self.reached - {value})
        )

    def is_a_step(self, value: Hashable) -> bool:
        return any(worth(step.answer) == value for step in self.wanted.steps[:-1])

    def is_upside_down(self, value: Hashable) -> bool:
        """A step's division done the other way up. A route can start so, but it is more often a slip."""
        return isinstance(value, Fraction) and bool(value) and value in self.unusual_stops and self.is_a_step(1 / value)

    def stray_divisor(self, working: str) -> str:
        """The 3 of `12 ÷ 3`, where only a known mistake divides by it and the value is on the way by chance."""
        if ("÷" not in working and "/" not in working) or not self.unusual_stops:
            return ""
        with suppress(Refusal):
            wanted, done = self.wanted, read(working)
            if isinstance(done, tree.Quotient) and worth_of(done) in self.unusual_stops:
                sound = _divisors([wanted.answer, *wanted.on_the_way, *(step.answer for step in wanted.steps)])
                stray = _divisors(known.gives for known in wanted.mistakes) - sound
                return show(done.bottom) if worth_of(done.bottom) in stray else ""
        return ""

    @cached_property
    def reached(self) -> set[Hashable]:
        values = set()
        for line in self.lines:
            with suppress(Refusal):
                values.add(worth(line))
                if isinstance(tree.children(node := read(line))[0] if "=" in line else None, tree.Letter):
                    values.add(worth_of(last_side(node)))
        return values

    @cached_property
    def letters(self) -> dict[tree.Node, tree.Node]:
        return {tree.Letter(letter): read(value) for letter, value in self.wanted.letters}

    def unit_at(self, value: Hashable) -> str:
        return next((step.unit for step in self.wanted.steps[:-1] if worth(step.answer) == value), "")

    def mistake(self, value: Hashable, percent: bool = False) -> KnownMistake | None:
        """One that gives `10%` needs the sign, which `percent` says was written."""
        mistakes = (known for known in self.wanted.mistakes if percent or not known.gives.endswith("%"))
        return next((known for known in mistakes if self._valued(known.gives.removesuffix("%")) == value), None)

    def progress(self, line: str, ask: str = "", observation: str = "") -> Check:
        if line in self.lines:
            return Check(Verdict.UNCHANGED, ask=ask)
        return Check(Verdict.PROGRESS, accepted=(Written(line),), ask=ask, observation=observation)

    def steps(self, answer: str, style: str) -> list[Step]:
        *earlier, last = self.wanted.steps or (Stepping(said("finish")),)
        values = [*(worth(step.answer) for step in earlier), self.worth]
        done = max((index + 1 for index, value in enumerate(values) if value in self.reached), default=0)
        last = replace(last, answer=last.answer or self.wanted.answer)
        if style == "money":
            *earlier, last = (replace(step, answer=with_cents(step.answer)) for step in (*earlier, last))
        return [
            *(_on_the_way(step, style) for step in earlier[done:]),
            as_step(last, answer, True, style),
        ]


def _divisors(calculations: Iterable[str]) -> set[Hashable]:
    pieces = (piece for text in calculations if is_a_size(text) for piece in tree.pieces(read(text)))
    return {worth_of(piece.bottom) for piece in pieces if isinstance(piece, tree.Quotient)}


def _on_the_way(step: Stepping, style: str) -> Step:
    """Only the answer is rounded to whole pence. A multiplier such as 1.035 must keep its digits."""
    if style == "money" and isinstance(value := worth(step.answer), Fraction) and (100 * value).denominator > 1:
        style = "decimal"
    return as_step(step, worked(step.answer, style), False, style)
