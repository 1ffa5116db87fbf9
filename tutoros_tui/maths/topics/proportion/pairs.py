"""Two amounts that go together, and a new value for one of them: prices, recipes, rates and shared work."""

import math
from collections.abc import Mapping
from fractions import Fraction
from functools import cached_property
from typing import ClassVar

from tutoros_tui.maths.goals.specs import Figure, Quantity, Stepping
from tutoros_tui.maths.questions import slots
from tutoros_tui.maths.questions.kind import Declined
from tutoros_tui.maths.questions.patterns import BETWEEN_ITEMS
from tutoros_tui.maths.topics.measures.amount import Amount, is_short, numeral, scale, spoken
from tutoros_tui.maths.topics.measures.judging import Leeway
from tutoros_tui.maths.topics.measures.measuring import COUNT, THING, Measuring, double_line, measure
from tutoros_tui.maths.values import units
from tutoros_tui.words import Phrasebook

AMOUNT = measure(bare=True)
_said = Phrasebook("topics/proportion/replies")


class Pairs(Measuring):
    """`first` goes with `second`, and `new` is like one of them. Facts that end in `_of` say what each counts."""

    slots: ClassVar = {
        **dict.fromkeys(("first", "second", "new"), AMOUNT),
        **dict.fromkeys(("first_of", "second_of", "new_of", "wanted_of"), THING),
        **dict.fromkeys(("first_unit", "new_unit", "unit"), slots.UNIT),
        "money": measure("money"),
        "time": measure("time"),
    }
    varied = ("second", "new")

    def __init__(self, name: str, facts: Mapping[str, str]) -> None:
        super().__init__(name, facts)
        for role in ("first", "new"):
            if unit := self.facts.pop(f"{role}_unit", ""):
                self.facts[role] = str(Amount(Fraction(1), unit))
        for narrower in self.facts.keys() & {"money", "time"}:
            self.facts["second"] = self.facts.pop(narrower)

    @cached_property
    def roles(self) -> tuple[str, str]:
        """The one that is like the new amount, and the one that is like the answer."""
        ways = [
            way
            for way in (("first", "second"), ("second", "first"))
            if self._is_like(way[0]) and self._is_wanted(way[1])
        ]
        if len(ways) != 1:
            raise Declined
        return ways[0]

    @property
    def known(self) -> Amount:
        return self.amount(self.roles[0])

    @property
    def partner(self) -> Amount:
        return self.amount(self.roles[1])

    @property
    def new(self) -> Amount:
        return self.amount("new").to(self.known.unit)

    def labelled(self, role: str, amount: Amount) -> str:
        """With what it counts, which only fits a number other than one if it was given for one such."""
        counted = self.facts.get(f"{role}_of", "").replace(BETWEEN_ITEMS, " ")
        return (
            str(amount)
            if amount.unit or (amount.size == 1) != (self.amount(role).size == 1)
            else f"{amount} {counted}".strip()
        )

    def _is_like(self, role: str) -> bool:
        is_measured_alike = scale(self.amount("new").unit, self.amount(role).unit) is not None
        return is_measured_alike and self.things("new_of") <= self.things(f"{role}_of")

    def _is_wanted(self, role: str) -> bool:
        amount, things = self.amount(role), self.things("wanted_of")
        if "unit" in self.facts and not scale(amount.unit, self.facts["unit"]):
            return False
        if measures := self.facts.get("measures"):
            return amount.dimension == measures
        is_named = bool(things or "unit" in self.facts)
        return things <= self.things(f"{role}_of") and (is_named or role == "second")


class Direct(Pairs):
    models = (
        {"first": "6", "second": "£9", "new": "10", "measures": "money"},
        {"first": "4", "second": "240 g", "new": "6", "measures": "mass"},
    )

    @property
    def asked(self) -> str:
        known, partner, new = self.known, self.partner, self.facts["new"]
        counted, others = (self._counted(role) for role in self.roles)
        if not (counted and others) and scale(known.unit, partner.unit):
            counted, others = _said("of_one"), _said("of_other")
        what = f"{spoken(self.facts.get('unit', partner.unit))}{others}"
        wording = "price" if partner.dimension == "money" else "paced" if "paced" in self.facts else "direct"
        amounts = {"known": f"{known}{counted}", "partner": f"{partner}{others}", "new": f"{new}{counted}"}
        text = _said(wording, what=what, **amounts)
        return " ".join((" ".join(text.split()), *self._instructions()))

    def _counted(self, role: str) -> str:
        """What follows the number in the tutor's own wording: the question's own noun, if it fits any number."""
        amount, noun = self.amount(role), self.facts.get(f"{role}_of", "").replace(BETWEEN_ITEMS, " ")
        if amount.unit:
            return ""
        return f" {noun}" if noun and amount.size != 1 else _said("things" if role == "first" else "others")

    @property
    def leeway(self) -> Leeway:
        return Leeway(rates=((self.known, self.partner),), things=self.things("first_of") | self.things("second_of"))

    @property
    def figure(self) -> Figure:
        figure = double_line((self.known, self.amount("new")), (self.labelled(self.roles[1], self.partner), "?"))
        return figure | {"above": [self.labelled(self.roles[0], each) for each in (self.known, self.amount("new"))]}

    def solution(self) -> Quantity:
        known, partner, steps = self.known, self.partner, list[Stepping]()
        new = self.changed("new", known.unit, steps)
        # More workers need less time, so time is only in proportion to pay, or to what gets done in it.
        measured = {known.dimension, partner.dimension}
        if "time" in measured and "money" not in measured and "paced" not in self.facts:
            raise Declined
        each, times = partner.size / known.size, new.size / known.size
        # Whole things may have to be rounded up or down, which only the story can tell.
        if times == 1 or (not partner.unit and new.size != 1 and (each * new.size).denominator > 1):
            raise Declined
        said = {"known": self.labelled(self.roles[0], known), "partner": self.labelled(self.roles[1], partner)}
        said |= {
            "wanted": self.labelled(self.roles[0], new),
            "one": str(Amount(Fraction(1), known.unit)) if known.unit else _said("one"),
        }
        said["compared"] = _said("more" if times > 1 else "less")
        said["beside_one"] = _said("more" if new.size > 1 else "less")
        if is_short(each, 3) or not is_short(times) or 1 in (known.size, new.size):
            steps += (
                [self.step("for_one", f"{partner.number} ÷ {known.number}", partner.unit, **said)]
                if known.size != 1
                else []
            )
            steps += [self.step("for_many", f"{numeral(each)} × {new.number}", **said)] if new.size != 1 else []
        else:
            steps.append(self.step("how_many_times", f"{new.number} ÷ {known.number}", **said))
            steps.append(self.step("scale_partner", f"{partner.number} × {numeral(times)}", **said))
        common = Fraction(math.gcd(known.size.numerator, new.size.numerator))
        met = (
            each * common,
            1 / each,
            each * abs(new.size - known.size),
            each * (100 if units.is_money(partner.unit) else 1),
        )
        answer = f"{partner.number} ÷ {known.number} × {new.number}"
        return self.quantity(answer, partner.unit, steps, on_the_way=tuple(map(numeral, met)), unit_named=True)


class Inverse(Pairs):
    """More workers take less time."""

    slots: ClassVar = Pairs.slots | {"first": COUNT}
    models = ({"first": "6", "second": "12 days", "new": "4", "measures": "time"},)

    @property
    def asked(self) -> str:
        return " ".join((_said(f"inverse_{self.roles[0]}", **self.facts), *self._instructions()))

    def _is_wanted(self, role: str) -> bool:
        return role == "first" if self.amount("new").unit and "measures" not in self.facts else super()._is_wanted(role)

    def solution(self) -> Quantity:
        known, partner, steps = self.known, self.partner, list[Stepping]()
        new = self.changed("new", known.unit, steps)
        work = known.size * partner.size
        if new.size == known.size or (not partner.unit and work % new.size):
            raise Declined
        steps += (
            [self.step("all_the_work", f"{known.number} × {partner.number}")] if self.amount("first").size != 1 else []
        )
        steps += (
            [self.step(f"share_the_work_{self.roles[0]}", f"{numeral(work)} ÷ {new.number}")] if new.size != 1 else []
        )
        answer = f"{known.number} × {partner.number} ÷ {new.number}"
        return self.quantity(answer, partner.unit, steps, unit_named=True)
