"""Find some terms of a sequence, its rule or its nth term, or where a number comes in it."""

import re
from collections.abc import Hashable
from contextlib import suppress
from fractions import Fraction
from random import Random

from tutoros_tui.maths.answers.answer import solved
from tutoros_tui.maths.answers.stepping import mistaken
from tutoros_tui.maths.goals.cases import step_to
from tutoros_tui.maths.goals.goal import Goal
from tutoros_tui.maths.goals.lead_in import LeadInGoal, as_they_named_it
from tutoros_tui.maths.goals.lines import LineGoal
from tutoros_tui.maths.goals.specs import Solve
from tutoros_tui.maths.goals.stated import progress
from tutoros_tui.maths.goals.yes_or_no import YesOrNoGoal, yes_or_no
from tutoros_tui.maths.questions.kind import Declined, Kind
from tutoros_tui.maths.step import Step
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.topics.sequences.given import (
    PLACES_COMPARED,
    OnASequence,
    numbers_listed,
    step_rule_in,
    values_of_rule,
)
from tutoros_tui.maths.topics.sequences.pattern import FARTHEST, N
from tutoros_tui.maths.values.roots import polynomial, rational_coefficients
from tutoros_tui.maths.verdict import Check, Refusal, Verdict
from tutoros_tui.words import words

_MOST_WANTED = 10


class SomeTerms(OnASequence):
    """The next ones, the missing ones, the first ones, or the one in a given place."""

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        return super().sample(chance) | chance.choice(({"count": "2"}, {"place": "20"}))

    @property
    def places(self) -> list[int]:
        gaps = [place for place, term in enumerate(self.terms, 1) if term is None]
        count = int(self.facts.get("count", len(gaps) or 1))
        following = list(range(len(self.terms) + 1, len(self.terms) + min(count, _MOST_WANTED + 1) + 1))
        places = [int(self.facts["place"])] if "place" in self.facts else gaps or following
        is_next = self.facts.get("which") == "next"
        if "gaps" in self.facts and not gaps:
            raise Declined
        if is_next and gaps and gaps != list(range(gaps[0], len(self.terms) + 1)):
            raise Declined
        if not 0 < len(places) == (1 if "place" in self.facts else count) <= _MOST_WANTED or not places[0]:
            raise Declined
        return places

    @property
    def answer_unit(self) -> str | None:
        return "" if len(self.places) == 1 else None

    def route(self) -> list[Step]:
        answer, last = self.written(*map(self.pattern, self.places)), self.places[-1]
        key, calculation = self._calculation(last)
        is_one = len(self.places) == 1
        facts = {"place": self.places[0], "jumps": last - 1, "which": self.say("one_term" if is_one else "terms")}
        return [*self.finding_the_pattern(), self.stage(key, answer, calculation if is_one else "", **facts)]

    def meant(self, text: str) -> Hashable | None:
        return numbers_listed(text)

    def judge(self, text: str, lines: tuple[str, ...]) -> Check | None:
        wanted = tuple(map(self.pattern, self.places))
        with suppress(Refusal):
            if (listed := numbers_listed(text)) and (check := self._right_terms(listed, wanted, lines)):
                return check
        return self.finding_in(text) or super().judge(text, lines)

    def _right_terms(
        self, listed: tuple[Fraction, ...], wanted: tuple[Fraction, ...], lines: tuple[str, ...]
    ) -> Check | None:
        """They may come one at a time, or among the terms round them."""
        row = self.pattern.first(min(FARTHEST, self.places[-1] + len(listed)))
        is_a_run = any(tuple(row[start : start + len(listed)]) == listed for start in range(len(row)))
        if listed != wanted and not set(listed) < set(wanted) and not (is_a_run and len(listed) > 1):
            return None
        found = set(listed)
        for line in lines:
            with suppress(Refusal):
                found.update(numbers_listed(line.rpartition("=")[2]) or ())
        is_past_it = "place" in self.facts and listed[-1] != wanted[0]
        if set(wanted) <= found and not is_past_it:
            return solved(self.answer)
        return progress(self.written(*listed), self.say("which_is_it" if "place" in self.facts else "and_then"))

    def _calculation(self, place: int) -> tuple[str, str]:
        pattern, sized = self.pattern, self.after_a_sign
        if "rule" in self.facts:
            return "from_the_rule", show(tree.substituted(self.node("rule"), {N: tree.number(place)}))
        if pattern.shape in ("quadratic", "fibonacci"):
            before = pattern(max(1, place - 1))
            is_next = place == len(self.terms) + 1
            return f"go_on_{pattern.shape}", f"{self.written(before)} + {sized(pattern(place) - before)}" * is_next
        first, change = self.written(pattern(1)), sized(pattern.change)
        if "place" in self.facts:
            jumps = (
                f"{first} + {place - 1} × {change}" if pattern.shape == "linear" else f"{first} × {change}^{place - 1}"
            )
            return "jump_ahead", show(read(jumps))
        sign = "+" if pattern.shape == "linear" else "×"
        return "go_on", f"{self.written(pattern(place - 1))} {sign} {change}" * (place > 1)


class StepRule(OnASequence):
    """The term-to-term rule, or only its common difference or ratio."""

    @property
    def answer_unit(self) -> str | None:
        return "" if "number" in self.facts else None

    def route(self) -> list[Step]:
        if self.pattern.shape not in ("linear", "geometric"):
            raise Declined
        *_, found = self.finding_the_pattern()
        if "number" in self.facts and found.question:
            return [
                self.stage(
                    "ratio" if self.pattern.shape == "geometric" else "common",
                    self.written(self.pattern.change),
                    found.question.answer,
                )
            ]
        return [found, self.stage("say_the_rule", self.step_rule)]

    def judge(self, text: str, lines: tuple[str, ...]) -> Check | None:
        """The nth term is a rule too, but not the one that is wanted."""
        return super().judge(text, lines) or self.finding_in(text)

    def meant(self, text: str) -> Hashable | None:
        size = None if step_rule_in(text) or "number" not in self.facts else super().meant(text)
        return step_rule_in(text) if size is None else (self.pattern.shape, size)


class NthTerm(OnASequence):
    @property
    def answer_unit(self) -> None:
        return None

    def route(self) -> list[Step]:
        if not (rule := self.pattern.rule):
            raise Declined
        if self.pattern.shape == "geometric":
            return [
                *self.finding_the_pattern(),
                self.stage("nth_geometric", show(rule), start=self.written(self.pattern(1))),
            ]
        front, *rest = rational_coefficients(rule)
        leading = show(polynomial(N.name, front, *(0 for _ in rest), decimal="." in show(rule)))
        steps = [*self.finding_the_pattern(), self.stage(f"leading_{self.pattern.shape}", leading)]
        adjusting = self.stage(f"adjust_{self.pattern.shape}", show(rule), leading=leading, start=self.written(front))
        return [*steps, adjusting] if any(rest) else steps

    def meant(self, text: str) -> Hashable | None:
        return values_of_rule(text)

    def judge(self, text: str, lines: tuple[str, ...]) -> Check | None:
        with suppress(Refusal):
            if (values := values_of_rule(text)) == tuple(self.pattern.first(PLACES_COMPARED)):
                return solved(self.answer)
            for step in self.route()[-2:-1] if values else ():
                if "n" in step.line and values == values_of_rule(step.line):
                    return progress(step.line, self.say("compare"))
            if values:
                known = next(self.mistakes_giving(values), None)
                return mistaken(known) if known else Check(Verdict.WRONG, ask=self.say("try_it"))
        return self.finding_in(text)


class Position(OnASequence):
    """Which term a number is, or whether it is one at all."""

    manner = "solve"

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        first, difference = chance.sample(range(3, 10), 2)
        facts = {"rule": f"{difference}n + {first}", "value": str(first + difference * chance.randint(11, 30))}
        return facts | chance.choice(({}, {"whether": "yes"}))

    def route(self) -> list[Step]:
        return self.goal().steps

    def goal(self, lines: tuple[str, ...] = ()) -> Goal:
        if self.pattern.shape != "linear" or not (rule := self.pattern.rule) or not self.pattern.change:
            raise Declined
        place = (self.value("value") - self.pattern(0)) / self.pattern.change
        is_a_term = isinstance(place, Fraction) and place.denominator == 1 and place > 0
        equation = f"{show(rule)} = {self.facts['value']}"
        key = "set_equal" if "rule" in self.facts else "find_and_set_equal"
        first = step_to(
            equation, f"sequences.{key}", value=self.facts["value"], change=self.written(self.pattern.change)
        )
        working = tuple(line for line in lines if "=" in line)
        rest, ask = LineGoal(Solve(show(as_they_named_it(read(equation), working))), working), self.say("how_got")
        solving = LeadInGoal(
            first, rest, working, _without_ordinal, self.known_mistakes, unexplained=ask, on_the_way=self.finding_in
        )
        if "whether" in self.facts:
            return YesOrNoGoal(
                solving, step_to(yes_or_no(is_a_term), "sequences.is_a_place", value=self.facts["value"])
            )
        if not is_a_term:
            raise Declined
        return solving


def _without_ordinal(text: str) -> str:
    return re.sub(words("topics/sequences/steps")["rules"]["ordinal"], r"\1", text, flags=re.IGNORECASE)


KINDS: dict[str, type[Kind]] = {"terms": SomeTerms, "rule": StepRule, "nth": NthTerm, "position": Position}
