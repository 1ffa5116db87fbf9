"""Questions about one member of a family."""

import re
from itertools import islice
from random import Random
from typing import ClassVar

from tutoros_tui.maths.answers.stepping import said
from tutoros_tui.maths.goals.stated import progress
from tutoros_tui.maths.questions.kind import Declined, Kind
from tutoros_tui.maths.step import Step
from tutoros_tui.maths.topics.factors.families import (
    COUNTING_NUMBER,
    POWERS,
    AboutWholes,
    InAFamily,
    factors_of,
    listed,
    primes_in,
    product_of,
)
from tutoros_tui.maths.topics.factors.lists import wholes_in
from tutoros_tui.maths.values.whole_numbers import whole_root
from tutoros_tui.maths.verdict import Check, Verdict
from tutoros_tui.words import words

_FURTHEST = 100


class Nth(InAFamily):
    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        return {"count": str(chance.randint(4, 9)), "multiple": str(chance.randint(3, 12))}

    def route(self) -> list[Step]:
        place = self.whole("count")
        if place > _FURTHEST or not (found := list(islice(self.above(0), place))[place - 1 :]):
            raise Declined
        factors = [place] * POWERS.get(self.family, 0) or [place, int(self.facts.get("multiple", 0))]
        calculation = product_of(factors) if all(factors) and place > 1 else ""
        return [self.stage("nth", str(found[0]), calculation, **self.described)]

    def judge(self, text: str, lines: tuple[str, ...]) -> Check | None:
        """Counting up to it is working."""
        numbers = wholes_in(text) or []
        if len(numbers) > 1 and numbers == list(islice(self.above(0), len(numbers))):
            return progress(", ".join(map(str, numbers)), self.say("which_one"))
        return super().judge(text, lines)


class Next(InAFamily):
    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        return {"number": str(chance.choice((13, 19, 23, 31, 43, 47, 53))), "prime": ""}

    def route(self) -> list[Step]:
        if not (found := next(self.above(self.whole("number")), None)):
            raise Declined
        return [self.stage("next", str(found), **self.described)]


class LastBelow(Next):
    def route(self) -> list[Step]:
        below = range(self.whole("number") - 1, 0, -1)[: _FURTHEST**2]
        if not (found := next(filter(self.has, below), None)):
            raise Declined
        return [self.stage("last_below", str(found), **self.described)]


class AboutFactors(AboutWholes):
    """How many there are, or the largest or smallest prime among them."""

    slots: ClassVar = {"number": COUNTING_NUMBER}

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        return {"number": str(chance.choice((18, 20, 28, 30, 42, 45, 66))), chance.choice(("counted", "largest")): ""}

    def twin(self, chance: Random) -> Kind:
        return type(self)(self.name, self.facts | {"number": self.sample(chance)["number"]})

    def route(self) -> list[Step]:
        if len(primes := primes_in(number := self.whole("number"))) < 2:
            raise Declined
        if "counted" in self.facts:
            factors = factors_of(number)
            return [self.stage("factors_first", listed(factors)), self.stage("count_factors", str(len(factors)))]
        chosen = max(primes) if "largest" in self.facts else min(primes)
        return [self.stage("as_primes", f"{number} = {product_of(primes)}"), self.stage("choose_prime", str(chosen))]

    def judge(self, text: str, lines: tuple[str, ...]) -> Check | None:
        if len(given := wholes_in(text) or []) < 2:
            return super().judge(text, lines)
        if strays := set(given).difference(factors_of(self.whole("number"))):
            return Check(Verdict.WRONG, observation=said("does_not_belong", item=min(strays)))
        return progress(listed(given))


class IsIt(InAFamily):
    """With `either`, the question is whether it is prime or composite."""

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        return {"number": str(chance.choice((29, 37, 39, 43, 51, 57, 59, 87, 91))), "prime": ""}

    @property
    def answer_unit(self) -> None:
        return None

    @property
    def is_so(self) -> bool:
        return self.has(self.whole("number"))

    def route(self) -> list[Step]:
        if "either" in self.facts and self.whole("number") == 1:
            raise Declined
        answers = ("composite", "prime") if "either" in self.facts else ("no", "yes")
        key = "decide_either" if "either" in self.facts else "decide"
        return [*self._evidence(), self.stage(key, self.say(answers[self.is_so]), **self.described)]

    def _evidence(self) -> list[Step]:
        number = self.whole("number")
        if self.family in ("prime", "composite"):
            least = primes_in(number)[0] if number > 1 else 1
            line = f"{number} = {least} × {number // least}"
            return [self.stage("try_primes", line)] if least < number else []
        if self.family in POWERS:
            root = whole_root(number, power := POWERS[self.family])
            line = f"{product_of([root] * power)} = {root**power}"
            return [self.stage("try_roots", line, family=self.say(self.family), **self.described)]
        big, small = (number, self.whole("multiple")) if self.family == "multiple" else (self.whole("factor"), number)
        line = f"{small} × {big // small} = {big - big % small}"
        return [self.stage("try_dividing", line, str(big // small), big=big, small=small)] if big > small else []

    def meant(self, text: str) -> bool | None:
        """The reason after a yes or no is left to the learner."""
        replies = words("topics/factors/steps")["replies"]
        found = (key for key, pattern in replies.items() if re.fullmatch(pattern, text.strip(" .!"), re.IGNORECASE))
        match next(found, None):
            case "prime" | "composite" as family if self.family in ("prime", "composite"):
                return bool(family == self.family)
            case "yes" | "no" as reply if "either" not in self.facts:
                return bool(reply == "yes")
        return None
