"""What a digit is worth, which digit is in a place, and a number split into its places."""

import re
from collections.abc import Hashable
from fractions import Fraction
from functools import cached_property
from random import Random
from typing import ClassVar

from tutoros_tui.maths.answers.numerals import sides_of
from tutoros_tui.maths.goals.specs import Figure
from tutoros_tui.maths.goals.stated import progress
from tutoros_tui.maths.questions import slots
from tutoros_tui.maths.questions.items import Item
from tutoros_tui.maths.questions.kind import Declined, Kind
from tutoros_tui.maths.questions.stated import Stated
from tutoros_tui.maths.step import Step
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.topics.place_value.digits import (
    chart_of,
    digit_at,
    digits_of,
    place_name,
    place_named,
    with_other_digits,
)
from tutoros_tui.maths.topics.place_value.names import named_number
from tutoros_tui.maths.values.arithmetic import evaluate
from tutoros_tui.maths.values.styles import written
from tutoros_tui.maths.verdict import Check
from tutoros_tui.words import words

NUMERAL = slots.maths(lambda node: isinstance(node, tree.Number))


def _place(item: Item) -> str:
    power = place_named(item.word)
    return "" if power is None else written(Fraction(10) ** power)


class AboutDigits(Stated):
    slots: ClassVar = {
        "number": NUMERAL,
        "digit": slots.maths(lambda node: tree.whole(node) in range(10)),
        "place": slots.Slot(_place),
    }

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        return {"number": with_other_digits(chance.choice(("11111", "111.11", "1.111")), chance)}

    @cached_property
    def digits(self) -> dict[int, int]:
        digits = digits_of(self.facts["number"])
        if not all(map(place_name, digits)):
            raise Declined
        return digits

    @property
    def picture(self) -> Figure:
        return chart_of(self.facts["number"])


class DigitValue(AboutDigits):
    """With `named`, the name of the place is an answer too."""

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        number = super().sample(chance)["number"]
        return {"number": number, "digit": chance.choice((number[-1] if "." in number else number[0], number[2]))}

    def twin(self, chance: Random) -> Kind:
        number = with_other_digits(self.facts["number"], chance)
        return type(self)(self.name, self.facts | {"number": number, "digit": str(digits_of(number)[self.power])})

    @cached_property
    def power(self) -> int:
        powers = [power for power, digit in self.digits.items() if str(digit) == self.facts["digit"]]
        if len(powers) != 1 or len(self.digits) < 2 or (self.facts["digit"] == "0" and "named" not in self.facts):
            raise Declined
        return powers[0]

    @property
    def worth(self) -> Fraction:
        return int(self.facts["digit"]) * Fraction(10) ** self.power

    def route(self) -> list[Step]:
        side, place = "whole" if self.power >= 0 else "decimal", place_name(self.power)
        if "named" in self.facts:
            return [self.stage(f"name_{side}_place", place)]
        return [self.stage(f"{side}_digit_worth", written(self.worth), place=place)]

    def meant(self, text: str) -> Hashable | None:
        """A place by itself is its name, and `7 hundreds` is a value."""
        text = re.sub(words("topics/place_value/steps")["says"]["round_a_place"], "", text, flags=re.IGNORECASE)
        if not text[:1].isdigit() and (power := place_named(text)) is not None:
            return self._as_place(Fraction(10) ** power) if "named" in self.facts else place_name(power)
        count, _, place = text.partition(" ")
        size = Fraction(count) if count.isdecimal() else named_number(count)
        if size is not None and not any(map(str.isdigit, place)) and (power := place_named(place)) is not None:
            return self._as_place(size * Fraction(10) ** power)
        return self._as_place(named_number(text) or super().meant(text))

    def _as_place(self, value: Hashable | None) -> Hashable | None:
        """Books differ on whether a place value is the hundreds or the 700."""
        return Fraction(10) ** self.power if "named" in self.facts and value == self.worth != 0 else value

    def judge(self, text: str, lines: tuple[str, ...]) -> Check | None:
        if isinstance(meant := self.meant(text), str) and meant == place_name(self.power):
            return progress(meant, self.say("so_worth"), self.say("right_place"))
        return self.compared(meant, text)


class WhichDigit(AboutDigits):
    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        number = super().sample(chance)["number"]
        return {"number": number, "place": written(Fraction(10) ** chance.choice(list(digits_of(number))))}

    def twin(self, chance: Random) -> Kind:
        return type(self)(self.name, self.facts | {"number": with_other_digits(self.facts["number"], chance)})

    @property
    def asked(self) -> str:
        return self.say("which_digit", place=place_name(self.power))

    @property
    def power(self) -> int:
        return next(power for power, digit in digits_of(self.facts["place"]).items() if digit)

    def route(self) -> list[Step]:
        if self.power not in self.digits:
            raise Declined
        digit, side = digit_at(evaluate(self.node("number")), self.power), "whole" if self.power >= 0 else "decimal"
        return [self.stage(f"find_{side}_digit", str(digit), place=place_name(self.power))]


class Partition(AboutDigits):
    obeys = ("form",)

    def twin(self, chance: Random) -> Kind:
        return type(self)(self.name, {"number": with_other_digits(self.facts["number"], chance)})

    @property
    def answer_unit(self) -> None:
        return None

    @cached_property
    def parts(self) -> list[Fraction]:
        return [digit * Fraction(10) ** power for power, digit in self.digits.items() if digit]

    def route(self) -> list[Step]:
        if len(self.parts) < 2 or "form" in self.facts:
            raise Declined
        first = next(digit for digit in self.digits.values() if digit)
        return [self.stage("partition", " + ".join(map(written, self.parts)), first=first, part=written(self.parts[0]))]

    def meant(self, text: str) -> tuple[Fraction, ...] | None:
        sides = sides_of(read(text))
        total = max(reversed(sides), key=lambda side: len(tree.terms(side)))
        others = (evaluate(side) for side in sides if side is not total)
        if not isinstance(total, tree.Sum) or any(other != evaluate(self.node("number")) for other in others):
            return None
        return tuple(sorted(filter(None, map(evaluate, total.terms))))

    def judge(self, text: str, lines: tuple[str, ...]) -> Check | None:
        parts = self.meant(text)
        if parts and list(parts) != self.parts[::-1] and sum(parts) == sum(self.parts):
            return progress(show(read(text)), self.say("one_part_each"))
        if not parts and isinstance(node := read(text), tree.Number) and node.value in self.parts:
            return progress(show(node), self.say("all_parts"))
        return self.compared(parts, text)
