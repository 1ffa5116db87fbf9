"""The highest common factor and the lowest common multiple, by lists or by primes."""

import math
from abc import abstractmethod
from collections.abc import Hashable, Iterator
from functools import cached_property
from random import Random
from typing import ClassVar

from tutoros_tui.maths.goals.specs import KnownMistake
from tutoros_tui.maths.goals.stated import progress
from tutoros_tui.maths.mistakes.parts import plain_fraction
from tutoros_tui.maths.questions import slots
from tutoros_tui.maths.questions.items import Item
from tutoros_tui.maths.questions.kind import Declined, Kind
from tutoros_tui.maths.step import Step
from tutoros_tui.maths.syntax.amounts import without_its_unit
from tutoros_tui.maths.topics.factors.families import (
    COUNTING_NUMBER,
    LARGEST,
    AboutWholes,
    factors_of,
    listed,
    primes_in,
    product_of,
)
from tutoros_tui.maths.topics.factors.lists import wholes_in
from tutoros_tui.maths.verdict import Check, Verdict
from tutoros_tui.words import words

_MOST_NUMBERS = 4
_LONGEST_LIST = 8


class InCommon(AboutWholes):
    """The fact `primes` or `lists` names a method. Either is accepted all the same."""

    slots: ClassVar = {"numbers": slots.many(COUNTING_NUMBER)}

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        shared = chance.choice((4, 6, 8, 9))
        return {"numbers": "; ".join(str(shared * other) for other in sorted(chance.sample((2, 3, 5), 2)))}

    def twin(self, chance: Random) -> Kind:
        return type(self)(self.name, self.facts | self.sample(chance))

    @cached_property
    def numbers(self) -> list[int]:
        return self.wholes("numbers")

    @property
    @abstractmethod
    def result(self) -> int: ...

    @property
    @abstractmethod
    def first_list(self) -> list[int]:
        """The one that is searched."""

    @abstractmethod
    def fits(self, member: int, number: int) -> bool:
        """Whether it belongs in that number's list."""

    def route(self) -> list[Step]:
        if not 1 < len(set(self.numbers)) == len(self.numbers) <= _MOST_NUMBERS or self.result > LARGEST:
            raise Declined
        name = "hcf" if self.result <= min(self.numbers) else "lcm"
        is_short = len(self.first_list) <= _LONGEST_LIST * (3 if "lists" in self.facts else 1)
        if is_short and "primes" not in self.facts:
            number = min(self.numbers) if name == "hcf" else max(self.numbers)
            others = listed(other for other in self.numbers if other != number)
            first = self.stage(f"{name}_list", listed(self.first_list), number=number)
            return [*[first][: number > 1], self.stage(f"{name}_search", str(self.result), others=others)]
        split = [number for number in self.numbers if len(primes_in(number)) > 1]
        steps = [self.stage("as_primes", f"{each} = {product_of(primes_in(each))}", number=each) for each in split]
        primes = primes_in(self.result)
        return [*steps, self.stage(f"{name}_primes", str(self.result), product_of(primes) * (len(primes) > 1))]

    def meant(self, text: str) -> Hashable | None:
        numbers = wholes_in(text) or []
        return numbers[0] if len(numbers) == 1 else super().meant(text)

    def judge(self, text: str, lines: tuple[str, ...]) -> Check | None:
        if len(given := wholes_in(text) or []) < 2:
            return super().judge(text, lines)
        if any(all(self.fits(member, number) for member in given) for number in self.numbers):
            return progress(listed(given))
        owner = max(self.numbers, key=lambda number: sum(self.fits(member, number) for member in given))
        stray = next(member for member in given if not self.fits(member, owner))
        seen = self.say("not_in_list", member=stray, number=owner)
        return Check(Verdict.WRONG, observation=seen, ask=self.say("test_member", member=stray, number=owner))


class HighestCommonFactor(InCommon):
    @property
    def result(self) -> int:
        return math.gcd(*self.numbers)

    @property
    def first_list(self) -> list[int]:
        return factors_of(min(self.numbers))

    def fits(self, member: int, number: int) -> bool:
        return member > 0 and number % member == 0


class LowestCommonMultiple(InCommon):
    @property
    def result(self) -> int:
        return math.lcm(*self.numbers)

    @property
    def first_list(self) -> list[int]:
        """It runs past the answer, so that its last number gives nothing away."""
        count = min(max(self.result // max(self.numbers) + 2, 5), 4 * _LONGEST_LIST)
        return [max(self.numbers) * times for times in range(1, count + 1)]

    def fits(self, member: int, number: int) -> bool:
        # Its primes are listed too, on the other route.
        return member % number == 0 or member in primes_in(number)


def _goods(item: Item) -> str:
    """The packs themselves are not what is counted."""
    return "" if item.word in words("topics/factors/questions")["packs"].split() else slots.NOUN.takes(item)


class InAStory(InCommon):
    """Its two numbers are `one` and `other`, in the same unit if they have one."""

    slots: ClassVar = dict.fromkeys(("one", "other"), slots.amount(bare=True)) | {
        "unit": slots.UNIT,
        "goods": slots.many(slots.Slot(_goods), 1),
    }
    obeys = ("unit",)

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        return dict(zip(("one", "other"), super().sample(chance)["numbers"].split("; "), strict=True))

    def twin(self, chance: Random) -> Kind:
        return type(self)(self.name, self.sample(chance))

    @cached_property
    def numbers(self) -> list[int]:
        sizes = [COUNTING_NUMBER.takes(Item(node=without_its_unit(self.node(name)))) for name in ("one", "other")]
        if not all(sizes) or {self._unit_of("other"), self.facts.get("unit", self.answer_unit)} != {self.answer_unit}:
            raise Declined
        return list(map(int, sizes))

    @property
    def answer_unit(self) -> str:
        return self._unit_of("one")

    def judge(self, text: str, lines: tuple[str, ...]) -> Check | None:
        return super().judge(text.removesuffix(self.answer_unit).strip(), lines)

    def known_mistakes(self) -> Iterator[KnownMistake]:
        """Their questions list the numbers, which a story gives one at a time."""
        return Kind.known_mistakes(type(self)(self.name, self.facts | {"numbers": ", ".join(map(str, self.numbers))}))

    def _unit_of(self, name: str) -> str:
        return getattr(self.node(name), "unit", "")


class TogetherAgain(InAStory, LowestCommonMultiple):
    """Two things that repeat, or that come in packs."""


class EqualPieces(InAStory, HighestCommonFactor):
    """Two lengths or heaps that are split alike."""


class LowestCommonDenominator(LowestCommonMultiple):
    slots: ClassVar = {
        "fractions": slots.many(slots.maths(lambda node: 1 < (plain_fraction(node) or (0, 0))[1] <= LARGEST))
    }

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        return {"fractions": "; ".join(f"1/{bottom}" for bottom in chance.sample((4, 6, 9, 10), 2))}

    @cached_property
    def numbers(self) -> list[int]:
        return sorted({found[1] for found in map(plain_fraction, self.nodes("fractions")) if found})
