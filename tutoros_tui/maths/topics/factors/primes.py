"""A number as a product of primes."""

import math
from collections import Counter
from dataclasses import replace
from random import Random
from typing import ClassVar

from tutoros_tui.maths.answers.answer import solved
from tutoros_tui.maths.answers.numerals import false_link, sides_of
from tutoros_tui.maths.answers.stepping import mistaken
from tutoros_tui.maths.goals.stated import progress
from tutoros_tui.maths.questions.kind import Declined
from tutoros_tui.maths.step import Step
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.topics.factors.families import COUNTING_NUMBER, AboutWholes, primes_in, product_of
from tutoros_tui.maths.topics.factors.lists import wholes_in
from tutoros_tui.maths.verdict import Check, Verdict

_HIGHEST_POWER = 30


def in_index_form(primes: list[int]) -> str:
    powers = (f"{prime}^{times}" if times > 1 else str(prime) for prime, times in Counter(primes).items())
    return show(read(" × ".join(powers)))


def multiplied(node: Node) -> list[int]:
    """The whole numbers in a product, with each power written out. Empty for anything else."""
    if isinstance(node, tree.Product):
        parts = list(map(multiplied, node.factors))
        return [factor for part in parts for factor in part] if all(parts) else []
    if isinstance(node, tree.Power):
        times = tree.whole(node.exponent) or 0
        return multiplied(node.base) * times if times <= _HIGHEST_POWER and tree.whole(node.base) else []
    return [number] if (number := tree.whole(node)) else []


class Factorisation(AboutWholes):
    """With `index`, repeated primes are wanted as powers."""

    slots: ClassVar = {"number": COUNTING_NUMBER}
    obeys = ("form",)

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        return {"number": str(chance.choice((36, 40, 54, 60, 72, 84, 90, 100, 126, 150)))}

    @property
    def answer_unit(self) -> None:
        return None

    @property
    def primes(self) -> list[int]:
        return primes_in(self.whole("number"))

    def route(self) -> list[Step]:
        return self.route_after(())

    def route_after(self, lines: tuple[str, ...]) -> list[Step]:
        """Each line that splits a factor takes the tree further."""
        if len(self.primes) < 2 or self.facts.get("form", "factored") != "factored":
            raise Declined
        factors = [self.whole("number")]
        for line in lines:
            for parts in map(multiplied, sides_of(read(line))):
                if len(parts) > 1 and math.prod(parts) in factors:
                    place = factors.index(math.prod(parts))
                    factors[place : place + 1] = parts
                elif math.prod(parts) == self.whole("number") and len(parts) >= len(factors):
                    factors = parts
        return self._route_from([factor for factor in factors if factor > 1])

    def _route_from(self, factors: list[int]) -> list[Step]:
        steps = []
        while part := next((factor for factor in factors if len(primes_in(factor)) > 1), None):
            place, least = factors.index(part), primes_in(part)[0]
            factors = [*factors[:place], least, part // least, *factors[place + 1 :]]
            steps.append(self.stage("split", f"{self.whole('number')} = {product_of(factors)}", part=part, least=least))
        if "index" in self.facts and len(set(self.primes)) < len(self.primes):
            return [*steps, self.stage("as_powers", in_index_form(self.primes))]
        last = steps.pop() if steps else self.stage("gather_primes", "")
        return [*steps, replace(last, line=product_of(self.primes))]

    def meant(self, text: str) -> tuple[int, ...] | None:
        return tuple(sorted(multiplied(read(text)))) or None

    def judge(self, text: str, lines: tuple[str, ...]) -> Check | None:
        if "," in text and wholes_in(text):
            return Check(Verdict.UNREADABLE, self.say("as_product"))
        sides = sides_of(read(text))
        product = max(reversed(sides), key=lambda side: len(multiplied(side)))
        factors, number = multiplied(product), self.whole("number")
        if len(factors) < 2 or any(map(tree.letters, sides)):
            return Check(Verdict.UNREADABLE, self.say("as_product")) if factors and len(sides) == 1 else None
        if math.prod(factors) != number:
            is_a_branch = len(sides) > 1 and [number] not in map(multiplied, sides)
            return None if is_a_branch else self._wrong(product)
        if false := false_link(sides):
            return false
        line = f"{number} = {show(product)}"
        if sorted(factors) != self.primes:
            return progress(line, self.say("drop_the_one" if 1 in factors else "split_further"))
        if "index" in self.facts and len(tree.factors(product)) > len(set(factors)):
            return progress(line, self.say("use_powers"))
        return solved(line)

    def _wrong(self, product: Node) -> Check:
        known = next(self.mistakes_giving(self.meant(show(product))), None)
        seen = self.say("other_product", product=show(product))
        return replace(mistaken(known), observation=seen, ask=known.ask if known else self.say("multiply_back"))
