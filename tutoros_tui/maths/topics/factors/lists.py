"""Questions whose answer is a set of whole numbers. They may come in any order, together or a few at a time."""

import math
import re
from abc import abstractmethod
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from itertools import islice, takewhile
from random import Random
from typing import ClassVar

from tutoros_tui.maths.answers.answer import solved
from tutoros_tui.maths.answers.numerals import false_link, sides_of
from tutoros_tui.maths.answers.stepping import mistaken, said
from tutoros_tui.maths.goals.stated import progress
from tutoros_tui.maths.questions import slots
from tutoros_tui.maths.questions.kind import Declined, Kind
from tutoros_tui.maths.step import Step
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.lists import items_in
from tutoros_tui.maths.syntax.tokens import Commas
from tutoros_tui.maths.topics.factors.families import (
    COUNTING_NUMBER,
    AboutWholes,
    InAFamily,
    factors_of,
    listed,
    primes_in,
    product_of,
)
from tutoros_tui.maths.verdict import Check, Refusal
from tutoros_tui.words import words

_LONGEST_LIST = 40


def wholes_in(text: str) -> list[int] | None:
    """`Factors of 12: 1, 2, 3` is a list with a label. None if it is no list of whole numbers."""
    text = re.sub(words("topics/factors/steps")["says"]["label"], "", text, flags=re.IGNORECASE).strip("{}. …")
    found = [tree.whole(item) for item in items_in(text, Commas.THOUSANDS if ", " in text else Commas.LIST)]
    return None if None in found else [number or 0 for number in found]


class Listing(AboutWholes):
    @abstractmethod
    def find(self) -> list[int]:
        """The numbers that are wanted."""

    @cached_property
    def wanted(self) -> list[int]:
        if not 0 < len(found := self.find()) <= _LONGEST_LIST:
            raise Declined
        return found

    @property
    def allowed(self) -> set[int]:
        """Those that may be given too, where the question leaves it open."""
        return set(self.wanted)

    def meant(self, text: str) -> frozenset[int] | None:
        return frozenset(numbers) if (numbers := wholes_in(text)) else None

    def judge(self, text: str, lines: tuple[str, ...]) -> Check | None:
        if not (given := self.meant(text)):
            return None
        if strays := given - self.allowed:
            known = (known for known in self.known_mistakes() if strays <= (self.meant(known.gives) or set()))
            return replace(mistaken(next(known, None)), observation=said("does_not_belong", item=min(strays)))
        if not (missing := set(self.wanted).difference(given, *map(self._found_in, lines))):
            return solved(listed(self.wanted))
        return progress(self.shown(text), self.ask_for(missing), said("some_found") if len(given) > 1 else "")

    def shown(self, text: str) -> str:
        return listed(wholes_in(text) or ())

    def ask_for(self, missing: set[int]) -> str:
        return said("any_more")

    def _found_in(self, line: str) -> frozenset[int]:
        with suppress(Refusal):
            return given if (given := self.meant(line)) and given <= self.allowed else frozenset()
        return frozenset()


class Factors(Listing):
    """Of one number, or common to several. With `prime`, only the primes among them."""

    slots: ClassVar = {"numbers": slots.many(COUNTING_NUMBER, 1)}

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        return {"numbers": str(chance.choice((12, 18, 20, 28, 30, 32, 40, 42, 45, 50)))}

    def twin(self, chance: Random) -> Kind:
        shared, others = chance.choice((6, 10, 12, 15)), chance.sample((2, 3, 5, 7), min(len(self.numbers), 4))
        return type(self)(self.name, self.facts | {"numbers": "; ".join(str(shared * other) for other in others)})

    @property
    def numbers(self) -> list[int]:
        return self.wholes("numbers")

    def find(self) -> list[int]:
        if (len(self.numbers) > 1) != ("common" in self.facts):
            raise Declined
        shared = math.gcd(*self.numbers)
        return sorted(set(primes_in(shared))) if "prime" in self.facts else factors_of(shared)

    def route(self) -> list[Step]:
        answer, number = listed(self.wanted), min(self.numbers)
        if "common" in self.facts:
            first = self.stage("factors_of_one", listed(factors_of(number)), number=number)
            return [*[first][: first.line != answer], self.stage("keep_common", answer, number=number)]
        if "prime" in self.facts:
            return [self.stage("prime_factors", answer, number=number)]
        small = [factor for factor in self.wanted if factor**2 <= number]
        pairs = [f"{factor} × {number // factor} = {number}" for factor in small]
        steps = [
            self.stage("next_pair" if factor > 1 else "first_pair", pair, number=number, last=last, factor=factor)
            for pair, factor, last in zip(pairs, small, (0, *small), strict=False)
        ]
        # The last pair completes the list, so it is the list that is written.
        return [*steps[:-1], replace(steps[-1], line=answer)]

    def meant(self, text: str) -> frozenset[int] | None:
        """A factor pair gives both of its numbers."""
        if "common" in self.facts or "prime" in self.facts or not (pairs := self._pairs(text)):
            return super().meant(text)
        return frozenset(factor for pair in pairs for factor in pair)

    def shown(self, text: str) -> str:
        pairs = self._pairs(text)
        return ", ".join(f"{product_of(pair)} = {math.prod(pair)}" for pair in pairs) if pairs else super().shown(text)

    def judge(self, text: str, lines: tuple[str, ...]) -> Check | None:
        given = self.meant(text) or frozenset()
        of_one = any(given <= set(factors_of(number)) for number in self.numbers)
        if "common" in self.facts and len(given) > 1 and of_one and not given <= self.allowed:
            return progress(listed(sorted(given)), self.say("which_are_common"))
        if "prime" in self.facts and (pairs := self._pairs(text)) and set(pairs[0]) == self.allowed:
            return solved(listed(self.wanted))
        return super().judge(text, lines)

    def ask_for(self, missing: set[int]) -> str:
        return self.say("ends_missing") if missing <= {1, *self.numbers} else super().ask_for(missing)

    def _pairs(self, text: str) -> list[list[int]]:
        """`3 × 4`, `12 = 3 × 4` or `12 ÷ 3 = 4`, for 12."""
        pairs = []
        for item in items_in(text) if re.search("[x×*÷/(]", text) and ":" not in text else ():
            sides = sides_of(item)
            found = [tree.whole(piece) for piece in tree.pieces(item) if isinstance(piece, tree.Number)]
            pair = [number for number in found if number]
            if len(sides) > 1 and self.numbers[0] in pair and not false_link(sides):
                pair.remove(self.numbers[0])
            if len(pair) < 2 or math.prod(pair) != self.numbers[0] or tree.letters(item):
                return []
            pairs.append(pair)
        return pairs


class FromAFamily(Listing, InAFamily):
    def route(self) -> list[Step]:
        return [self.stage(f"list_{self.key}", listed(self.wanted), **self.described)]


class FirstFew(FromAFamily):
    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        return {"count": str(chance.randint(4, 6)), "multiple": str(chance.randint(3, 12))}

    def find(self) -> list[int]:
        return list(islice(self.above(0), min(self.whole("count"), _LONGEST_LIST + 1)))


class Between(FromAFamily):
    """With `ends`, they are included, and with `strictly` they are not. Otherwise either reading is right."""

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        low = 10 * chance.randint(1, 5)
        return {"low": str(low), "high": str(low + 20), "prime": ""}

    @property
    def ends(self) -> set[int]:
        return {self.whole(end) for end in ("low", "high") if end in self.facts and self.has(self.whole(end))}

    def find(self) -> list[int]:
        inside = takewhile(lambda number: number < self.whole("high"), self.above(int(self.facts.get("low", 0))))
        found = sorted({*islice(inside, _LONGEST_LIST + 1), *(self.ends if "ends" in self.facts else ())})
        # Where there are more than it asks for, any of them would do.
        return found if int(self.facts.get("count", len(found))) == len(found) else []

    @property
    def allowed(self) -> set[int]:
        return set(self.wanted) | (set() if "strictly" in self.facts else self.ends)


class Among(FromAFamily):
    slots: ClassVar = InAFamily.slots | {"numbers": slots.many(COUNTING_NUMBER)}

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        numbers = [chance.choice((23, 29, 37, 41)), *chance.sample((21, 27, 33, 36, 49, 64), 4)]
        return {"numbers": "; ".join(map(str, sorted(numbers))), "prime": ""}

    def find(self) -> list[int]:
        return list(filter(self.has, dict.fromkeys(self.wholes("numbers"))))
