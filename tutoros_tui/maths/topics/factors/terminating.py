"""Whether a fraction's decimal ends, which the prime factors of its bottom decide."""

import re
from fractions import Fraction
from random import Random
from typing import ClassVar

from tutoros_tui.maths.questions import slots
from tutoros_tui.maths.questions.stated import Stated
from tutoros_tui.maths.step import Step
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.topics.factors.families import primes_in, product_of
from tutoros_tui.words import words

_PRIMES_OF_TEN = {2, 5}


class Terminating(Stated):
    slots: ClassVar = {
        "fraction": slots.maths(lambda node: re.fullmatch("[1-9][0-9]{0,4}/[1-9][0-9]{0,4}", show(node)))
    }

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        return {"fraction": f"{chance.choice((7, 11))}/{chance.choice((12, 15, 20, 30, 40))}"}

    @property
    def answer_unit(self) -> None:
        return None

    def route(self) -> list[Step]:
        size = Fraction(self.facts["fraction"])
        primes = primes_in(size.denominator)
        steps = [self.stage("simplest_first", f"{self.facts['fraction']} = {size}")] * (
            str(size) != self.facts["fraction"]
        )
        steps += [self.stage("primes_of_the_bottom", f"{size.denominator} = {product_of(primes)}")] * (len(primes) > 1)
        return [*steps, self.stage("ends_or_recurs", self.say("ends" if set(primes) <= _PRIMES_OF_TEN else "recurs"))]

    def meant(self, text: str) -> str | None:
        patterns = words("topics/factors/steps")["decimal_replies"]
        return next((key for key in patterns if re.fullmatch(patterns[key], text.strip(" .!"), re.IGNORECASE)), None)
