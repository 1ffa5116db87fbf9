"""Changing an amount's unit: within one system, by a rate that is given or standard, and between temperature scales."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from itertools import pairwise
from typing import Any, ClassVar

from tutoros_tui.maths.goals.specs import Figure, Quantity, Stepping
from tutoros_tui.maths.questions import slots
from tutoros_tui.maths.questions.items import Item
from tutoros_tui.maths.questions.kind import Declined
from tutoros_tui.maths.questions.patterns import BETWEEN_ITEMS
from tutoros_tui.maths.questions.prose import BLANK
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.topics.measures.amount import Amount, amount_in, is_short, scale, spoken, value_of
from tutoros_tui.maths.topics.measures.judging import Leeway
from tutoros_tui.maths.topics.measures.measuring import Measuring, double_line, in_unit, measure
from tutoros_tui.maths.topics.measures.systems import Rate, crosses_systems, rungs, side_of, standard_rates
from tutoros_tui.maths.values import units
from tutoros_tui.words import Phrasebook

# It holds 20 fluid ounces, where the American one holds 16.
_BRITISH_PINT = Fraction(20, 16)
_said = Phrasebook("topics/measures/replies")


def _is_a_rate(node: Node) -> bool:
    sides = map(amount_in, tree.children(node)) if isinstance(node, tree.Relation) and node.sign == "=" else [None]
    return all(side and side.dimension and side.size > 0 for side in sides)


def _gap(item: Item) -> str:
    """The amount and the wanted unit of `3 km = □ m`."""
    sides = tree.children(item.node) if isinstance(item.node, tree.Relation) and item.node.sign == "=" else ()
    for given, gap in (sides, sides[::-1]) if sides else ():
        if isinstance(gap, tree.Measured) and gap.operand == tree.Letter(BLANK) and amount_in(given):
            return BETWEEN_ITEMS.join((" ".join(map(show, tree.terms(given))), gap.unit))
    return ""


class Converting(Measuring):
    slots: ClassVar = {
        **dict.fromkeys(("unit", "old", "single", "smaller", "each"), slots.UNIT),
        **dict.fromkeys(("this", "that"), measure()),
        "amount": measure(signed=True),
        "rate": slots.maths(_is_a_rate),
        "gap": slots.Slot(_gap),
    }
    models = (
        {"amount": "3.6 km", "unit": "m"},
        {"amount": "480 cm", "unit": "m"},
        {"amount": "6 m²", "unit": "cm²"},
        {"amount": "72 km/h", "unit": "m/s"},
        {"amount": "6 gallons", "unit": "pints"},
        {"amount": "40 miles", "unit": "km", "rate": "5 miles = 8 km"},
        {"amount": "£60", "unit": "$", "rate": "£1 = $1.25"},
        {"amount": "20 °C", "unit": "°F"},
        {"amount": "200 min", "unit": "h", "smaller": "min"},
    )
    varied = ("amount",)

    def __init__(self, name: str, facts: Mapping[str, str]) -> None:
        super().__init__(name, facts)
        if "gap" in self.facts:
            self.facts["amount"], self.facts["unit"] = self.facts["gap"].split(BETWEEN_ITEMS)
        if "single" in self.facts:
            self.facts["amount"] = str(Amount(Fraction(1), self.facts["single"]))
        if "each" in self.facts:
            self.facts["that"] = str(Amount(Fraction(1), self.facts["each"]))
        if "this" in self.facts:
            self.facts["rate"] = f"{self.facts['this']} = {self.facts['that']}"
        for raw in ("gap", "single", "each", "this", "that"):
            self.facts.pop(raw, None)

    @cached_property
    def given(self) -> Amount:
        """Ounces beside a volume are fluid ounces."""
        given = self.amount("amount")
        return given._replace(unit="fl oz") if given.unit == "oz" and scale("fl oz", self.facts["unit"]) else given

    @property
    def unit(self) -> str:
        return "fl oz" if self.facts["unit"] == "oz" and scale("fl oz", self.given.unit) else self.facts["unit"]

    @property
    def asked(self) -> str:
        """Its wording names the unit, so no instruction has to."""
        named = {name: spoken(self.facts[name]) for name in ("unit", "smaller") if name in self.facts}
        key = next((name for name in ("smaller", "rate") if name in self.facts), "plain")
        instructions = (each for each in self._instructions() if named["unit"] not in each)
        return " ".join((_said(f"convert_{key}", **self.facts | named), *instructions))

    @property
    def is_temperature(self) -> bool:
        return {self.given.unit, self.unit} == {"°C", "°F"}

    @cached_property
    def rates(self) -> list[Rate]:
        """The tutor's own comes first. Each has the given amount's side first."""
        if "rate" in self.facts:
            one, other = filter(None, map(amount_in, tree.children(self.node("rate"))))
            rates = [(one, other)]
        elif crosses_systems(self.given.unit, self.unit):
            rates = standard_rates(self.given.unit, self.unit)
            if not rates:
                raise Declined
            rates = [rates[bool(self.rounding)], *rates]
        else:
            return []
        return [min(rate, rate[::-1], key=self._distance) for rate in rates]

    @property
    def leeway(self) -> Leeway:
        answers = tuple(self.given.to(old.unit).size / old.size * new.to(self.unit).size for old, new in self.rates)
        pair = [self.given.unit, self.unit]
        if not answers and "fl oz" in pair and {"pints", "quarts", "gallons"} & set(pair):
            size = self.given.to(self.unit).size
            answers = (size, size * _BRITISH_PINT if self.unit == "fl oz" else size / _BRITISH_PINT)
        split = (self.unit, self.facts["smaller"]) if "smaller" in self.facts else ()
        return Leeway((), tuple(self.rates), answers[1:], split=split, must_split=bool(split))

    @property
    def figure(self) -> Figure | None:
        if not self.rates or self.given.size <= 0:
            return None
        old, new = self.rates[0]
        return double_line((old, self.given), (str(new), "?"))

    def solution(self) -> Quantity:
        if "unit" not in self.facts or self.facts.get("old", self.given.unit) != self.given.unit:
            raise Declined
        if self.is_temperature and not self.facts.keys() & {"rate", "smaller"}:
            steps = self._temperature()
        elif self.given.size <= 0 or self.given.dimension in ("temperature", "angle"):
            raise Declined
        elif "smaller" in self.facts:
            return self._split()
        else:
            steps = self._by_rate(*self.rates[0]) if self.rates else self._within_a_system()
        if not steps:
            raise Declined
        between = rungs(self.given.unit, self.unit)
        links = [in_unit("1", big, small) for big in between for small in between if (scale(big, small) or 0) > 1]
        if parts := units.parts_of(self.given.unit) + units.parts_of(self.unit):
            halfway = (units.rate_of(top, bottom) for top in parts for bottom in (*parts, "min"))
            links += [self.given.to(unit).number for unit in halfway if scale(self.given.unit, unit)]
        answer = steps[-1].answer
        rounding = "places:2" if units.is_money(self.unit) and not is_short(value_of(answer)) else ""
        wanted = Quantity(answer, self.unit, steps=tuple(steps), type="quantity", unit_named=True, signed=True)
        return replace(wanted, on_the_way=tuple(links), rounding=rounding)

    def _distance(self, rate: Rate) -> tuple[bool, bool]:
        old, unit = self.given.unit, rate[0].unit
        return not scale(old, unit) or crosses_systems(old, unit), unit != old

    def _within_a_system(self) -> list[Stepping]:
        given, unit, steps = self.given, self.unit, list[Stepping]()
        if isinstance(self.node("amount"), tree.Sum):
            self.changed("amount", unit, steps)
            return steps
        if (factor := given.to(unit).size / given.size) == 1:
            return [self.step("same_size", given.number, given=given, new=spoken(unit))] if given.unit != unit else []
        (top, *bottom), (new_top, *new_bottom) = (units.parts_of(each) or (each,) for each in (given.unit, unit))
        if bottom and new_bottom and scale(top, new_top):
            return self._rate_unit(top, bottom[0], new_top, new_bottom[0])
        if len(path := rungs(given.unit, unit)) > 2:
            return [self.conversion(given.to(old), new) for old, new in pairwise(path)]
        big, small = (given.unit, unit) if factor > 1 else (unit, given.unit)
        if given.size == 1 and factor > 1:
            return self._link(big, small)
        return [*self._link(big, small), self.conversion(given, unit, "apply")]

    def _link(self, big: str, small: str) -> list[Stepping]:
        """How many of the small unit make one of the big."""
        (side, power), (small_side, small_power) = side_of(big), side_of(small)
        one = Amount(Fraction(1), big)
        if power == small_power > 1:
            edge = Amount(Fraction(1), side).to(small_side).number
            shape = self.step(f"link_{power}", " × ".join([edge] * power), one=one, small=spoken(small))
            return [*self._link(side, small_side), shape]
        return [
            self.step(
                "link",
                one.to(small).number,
                one=one,
                big=spoken(big),
                small=spoken(small),
                big_name=big,
                small_name=small,
            )
        ]

    def _rate_unit(self, top: str, bottom: str, new_top: str, new_bottom: str) -> list[Stepping]:
        amount = Amount(self.given.size, top)
        steps = [self.conversion(amount, new_top)] if top != new_top else []
        if bottom != new_bottom:
            calculation = in_unit(amount.to(new_top).number, new_bottom, bottom)
            old, new = (Amount(Fraction(1), unit) for unit in (bottom, new_bottom))
            key = "per_less" if (scale(bottom, new_bottom) or 0) > 1 else "per_more"
            steps.append(self.step(key, calculation, old=old, new=new, top=spoken(new_top)))
        return steps

    def _by_rate(self, old: Amount, new: Amount) -> list[Stepping]:
        steps = list[Stepping]()
        size = self.given.number if self.given.unit == old.unit else self.changed("amount", old.unit, steps).number
        said: dict[str, Any] = {"old": old, "new": new, "into": spoken(new.unit), "given": self.given.to(old.unit)}
        if old.size == 1:
            steps.append(self.step("rate_times", f"{size} × {new.number}", new.unit, **said))
        elif new.size == 1:
            steps.append(self.step("rate_lots", f"{size} ÷ {old.number}", new.unit, **said))
        else:
            steps.append(self.step("rate_lots", f"{size} ÷ {old.number}", **said))
            steps.append(self.step("rate_each_lot", f"{size} ÷ {old.number} × {new.number}", new.unit, **said))
        if crosses_systems(new.unit, self.unit):
            raise Declined
        if new.to(self.unit).size != new.size:
            found = Amount(value_of(steps[-1].answer), new.unit)
            steps.append(self.conversion(found, self.unit, "finish"))
        return steps

    def _temperature(self) -> list[Stepping]:
        size = self.given.number
        if self.unit == "°F":
            return [self.step("stretch", f"{size} × 1.8"), self.step("add_freezing", f"{size} × 1.8 + 32")]
        return [self.step("above_freezing", f"{size} − 32"), self.step("shrink", f"({size} − 32) ÷ 1.8")]

    def _split(self) -> Quantity:
        one, small = Amount(Fraction(1), self.unit), self.facts["smaller"]
        wholes, rest = divmod(self.given.to(self.unit).size, 1)
        is_plain = not self.rates and not self.facts.keys() & {"form", "rounding"}
        if not (is_plain and wholes and rest and one.to(small).size > 1) or Amount(rest, self.unit).to(small).size % 1:
            raise Declined
        said: dict[str, Any] = {"one": one, "many": one.to(small), "big": spoken(self.unit), "small": spoken(small)}
        steps = (self.step("wholes", str(wholes), **said), self.step("left_over", **said))
        met = (Amount(Fraction(wholes), self.unit).to(small).number, Amount(rest, self.unit).to(small).number)
        answer = in_unit(self.given.number, self.given.unit, self.unit)
        return Quantity(answer, self.unit, steps=steps, type="quantity", on_the_way=(*met, one.to(small).number))
