"""Families of whole numbers: the primes, the squares, the cubes, and the multiples or factors of a number."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import count
from random import Random
from typing import ClassVar

from tutoros_tui.maths.questions import slots
from tutoros_tui.maths.questions.kind import Kind
from tutoros_tui.maths.questions.patterns import BETWEEN_ITEMS
from tutoros_tui.maths.questions.stated import Stated
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.values import whole_numbers

LARGEST = 10**7
COUNTING_NUMBER = slots.maths(lambda node: 0 < (tree.whole(node) or 0) <= LARGEST)
POWERS = {"square": 2, "cube": 3}


def factors_of(number: int) -> list[int]:
    found = {1}
    for prime in primes_in(number):
        found |= {factor * prime for factor in found}
    return sorted(found) if number else []


def primes_in(number: int) -> list[int]:
    """With their repeats, the smallest first."""
    return [prime for prime, times in whole_numbers.primes_in(number).items() for _ in range(times)]


def listed(numbers: Iterable[int]) -> str:
    return ", ".join(map(str, numbers))


def product_of(numbers: Iterable[int]) -> str:
    return " × ".join(map(str, numbers))


class AboutWholes(Stated):
    def whole(self, name: str) -> int:
        return int(self.facts[name])

    def wholes(self, name: str) -> list[int]:
        return list(map(int, self.facts[name].split(BETWEEN_ITEMS)))


class InAFamily(AboutWholes):
    """One of the facts `prime`, `composite`, `square`, `cube`, `multiple` and `factor` says which family."""

    slots: ClassVar = dict.fromkeys(("multiple", "factor", "number", "low", "high", "count"), COUNTING_NUMBER)

    def twin(self, chance: Random) -> Kind:
        """In the same family."""
        own = {name: fact for name, fact in self.sample(chance).items() if name not in ("multiple", "prime")}
        size = str(chance.randint(3, 9) * (12 if self.family == "factor" else 1))
        return type(self)(self.name, own | {self.family: self.facts[self.family] and size})

    @cached_property
    def family(self) -> str:
        return next(name for name in ("prime", "composite", *POWERS, "multiple", "factor") if name in self.facts)

    def has(self, number: int) -> bool:
        match self.family:
            case "prime" | "composite":
                return number > 1 and whole_numbers.is_prime(number) == (self.family == "prime")
            case "multiple":
                return number % self.whole("multiple") == 0
            case "factor":
                return number > 0 and self.whole("factor") % number == 0
        return number >= 0 and whole_numbers.whole_root(number, power := POWERS[self.family]) ** power == number

    def above(self, number: int) -> Iterator[int]:
        match self.family:
            case "prime" | "composite":
                yield from filter(self.has, count(number + 1))
            case "multiple":
                size = self.whole("multiple")
                yield from count(size * (number // size + 1), size)
            case "factor":
                yield from (factor for factor in factors_of(self.whole("factor")) if factor > number)
            case name:
                yield from (root ** POWERS[name] for root in count(whole_numbers.whole_root(number, POWERS[name]) + 1))

    @property
    def described(self) -> dict[str, object]:
        """For the wording of a step."""
        return {"one": self.say(f"a_{self.family}"), "test": self.say(f"test_{self.family}")}
