"""What the kinds of question about amounts share: reading them, changing their units, and making twins."""

import re
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from random import Random
from typing import Any, ClassVar

from tutoros_tui.maths.answers.worth import is_a_size, sizes_in, worth
from tutoros_tui.maths.goals.goal import Goal
from tutoros_tui.maths.goals.specs import Figure, Quantity, Stepping
from tutoros_tui.maths.questions import slots
from tutoros_tui.maths.questions.items import Item
from tutoros_tui.maths.questions.kind import Calculation, Declined, Kind
from tutoros_tui.maths.questions.patterns import BETWEEN_ITEMS
from tutoros_tui.maths.questions.slots import Slot
from tutoros_tui.maths.questions.vocabulary import lemma, listed
from tutoros_tui.maths.syntax.amounts import read_with_units
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.tree import Measured, terms
from tutoros_tui.maths.topics.measures.amount import Amount, amount_in, is_short, numeral, scale, spoken, value_of
from tutoros_tui.maths.topics.measures.goal import AmountGoal
from tutoros_tui.maths.topics.measures.judging import Leeway
from tutoros_tui.maths.topics.measures.systems import crosses_systems
from tutoros_tui.maths.values import units
from tutoros_tui.maths.values.reals import near
from tutoros_tui.maths.values.rounding import rounded
from tutoros_tui.maths.verdict import Refusal

_TRIES = 40
_PERCENTS = (5, 10, 15, 20, 25, 30, 35, 40, 45, 60, 75)
_RATIOS = {2: ("1:3", "2:3", "3:2", "3:5", "4:1", "5:3", "2:7", "3:7", "5:4"), 3: ("1:2:3", "2:3:5", "1:3:4", "4:3:2")}


def measure(*dimensions: str, bare: bool = False, signed: bool = False) -> Slot:
    """An amount above zero, of one of these dimensions or of any. With `bare`, a plain number will do too."""

    def takes(item: Item) -> str:
        try:
            amount = item.node and amount_in(item.node)
        except Refusal:
            return ""
        if not (item.node and amount) or amount.unit == "%" or (amount.size <= 0 and not signed):
            return ""
        fits = (amount.dimension in dimensions if dimensions else amount.dimension) if amount.unit else bare
        return " ".join(map(show, terms(item.node))) if fits and "+" not in item.typed else ""

    return Slot(takes)


def _word(item: Item) -> str:
    is_a_thing = slots.NOUN.takes(item) and item.word not in listed("telling")
    return re.sub(r"['’]s$", "", item.typed) if is_a_thing else ""


WORD = Slot(_word)
"""An ordinary word as it was typed."""
THING = Slot(_word, most=2)
"""What is counted: `red pens`."""
COUNT = measure("", bare=True)


class Measuring(Calculation):
    obeys: ClassVar[tuple[str, ...]] = ("form", "rounding", "unit")
    models: ClassVar[tuple[dict[str, str], ...]]
    """Questions whose numbers are changed to make samples."""
    varied: ClassVar[tuple[str, ...]]
    """The facts whose numbers a twin changes."""

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        topic = cls.__module__.split(".")[-2]
        return cls(f"{topic}.", chance.choice(cls.models)).twin(chance).facts

    def twin(self, chance: Random) -> Kind:
        """The same question on other numbers, which work out as neatly as its own."""
        places = next((places for places in range(3) if self._is_neat(places)), 2)
        workable: Kind = self
        for _ in range(_TRIES):
            changed = {name: _renumbered(self.facts[name], chance) for name in self.varied if name in self.facts}
            twin = type(self)(self.name, self.facts | changed)
            with suppress(Refusal):
                if worth(twin.solution().answer) != worth(self.solution().answer):
                    workable = twin
                    if twin._is_neat(places):
                        break
        return workable

    def goal(self, lines: tuple[str, ...] = ()) -> Goal:
        wanted, prompt, leeway = self._terms
        return AmountGoal(wanted, lines, prompt, leeway)

    @cached_property
    def _terms(self) -> tuple[Quantity, str, Leeway]:
        # A wrong answer may by chance be the value of one of the tutor's own steps.
        stepping = {worth(step.answer) for step in self._wanted.steps[:-1]}
        mistakes = (
            known for known in self._wanted.mistakes if known.gives.endswith("%") or worth(known.gives) not in stepping
        )
        wanted = replace(self._wanted, mistakes=tuple(mistakes))
        is_endless = is_a_size(wanted.answer) and not is_short(value_of(wanted.answer), 9)
        leeway = replace(self.leeway, givens=self._givens, unit_is_asked="unit" in self.facts)
        if is_endless and not (wanted.rounding or wanted.form or leeway.split):
            way = "places:2" if abs(value_of(wanted.answer)) > 1 else "figures:3"
            wanted, leeway = replace(wanted, rounding=way), replace(leeway, any_rounding=True)
        return wanted, self.asked, leeway

    @property
    def leeway(self) -> Leeway:
        return Leeway()

    def amount(self, name: str) -> Amount:
        return self.amounts(name)[0]

    def amounts(self, name: str) -> list[Amount]:
        return [amount for node in self.nodes(name) if (amount := amount_in(node))]

    def things(self, name: str) -> frozenset[str]:
        return frozenset(lemma(word) for word in self.facts.get(name, "").split(BETWEEN_ITEMS) if word)

    def changed(self, name: str, unit: str, steps: list[Stepping]) -> Amount:
        """A given amount in this unit. Any step that it takes is added to `steps`."""
        amount, parts = self.amount(name), [part for term in terms(self.node(name)) if (part := amount_in(term))]
        if crosses_systems(amount.unit, unit):
            raise Declined
        if len(parts) > 1:
            pieces = " + ".join(in_unit(part.number, part.unit, unit) for part in parts)
            steps.append(self.step("measures.one_unit", pieces, unit, given=self.facts[name], new=spoken(unit)))
        elif scale(amount.unit, unit) != 1:
            steps.append(self.conversion(amount, unit))
        return amount.to(unit)

    def conversion(self, amount: Amount, unit: str, key: str = "convert", calculation: str = "") -> Stepping:
        small, big = sorted((amount.unit, unit), key=lambda name: Amount(Fraction(1), name).to(unit).size)
        one = Amount(Fraction(1), big)
        said = {"old": spoken(amount.unit), "new": spoken(unit), "big": spoken(big), "small": spoken(small)}
        worked = in_unit(calculation or amount.number, amount.unit, unit)
        way = "down" if small == unit else "up"
        return self.step(f"measures.{key}_{way}", worked, unit, given=amount, one=one, many=one.to(small), **said)

    def quantity(self, answer: str, unit: str, steps: list[Stepping], **more: Any) -> Quantity:
        """In the unit that is asked for, and in whole pence or cents if it is money."""
        wanted = self.facts.get("unit", unit)
        if crosses_systems(unit, wanted):
            raise Declined
        if wanted != unit and scale(unit, wanted) != 1:
            found = Amount(value_of(answer), unit)
            last = replace(steps[-1], answer=steps[-1].answer or answer, unit=unit)
            steps = [*steps[:-1], last, self.conversion(found, wanted, "finish")]
            answer = in_unit(f"({answer})", unit, wanted)
        if units.is_money(wanted) and not is_short(value_of(answer)):
            more["rounding"] = "places:2"
        more.setdefault("unit_named", "unit" in self.facts)
        if units.is_money(unit):
            in_pence = (numeral(rounded(value_of(step.answer), 2)) for step in steps[:-1])
            more["on_the_way"] = (*more.get("on_the_way", ()), *in_pence)
        return Quantity(answer, wanted, steps=tuple(steps), type="quantity", **more)

    @cached_property
    def _givens(self) -> tuple[Amount, ...]:
        found: list[Amount | None] = []
        for fact in BETWEEN_ITEMS.join(self.facts.values()).split(BETWEEN_ITEMS):
            with suppress(Refusal):
                found += map(amount_in, (node := read_with_units(fact), *terms(node)))
        return tuple(amount for amount in found if amount and amount.unit)

    def _is_neat(self, places: int) -> bool:
        wanted = self.solution()
        answer = wanted.steps[0].answer if wanted.type == "equation" else wanted.answer
        return all(is_short(near(size), places) for size in sizes_in(answer))


def in_unit(calculation: str, old: str, new: str) -> str:
    """The calculation that changes its unit."""
    factor = Amount(Fraction(1), old).to(new).size
    if factor == 1:
        return calculation
    return f"{calculation} × {numeral(factor)}" if factor > 1 else f"{calculation} ÷ {numeral(1 / factor)}"


def double_line(along: tuple[Amount, Amount], beneath: tuple[str, str]) -> Figure:
    """Two amounts of one thing on a line, and what goes with each on a line beneath it."""
    sizes = [amount.to(along[0].unit).number for amount in along]
    return {"kind": "double-line", "sizes": sizes, "above": list(map(str, along)), "below": list(beneath)}


def _renumbered(fact: str, chance: Random) -> str:
    if BETWEEN_ITEMS in fact:
        return BETWEEN_ITEMS.join(_renumbered(each, chance) for each in fact.split(BETWEEN_ITEMS))
    if fact.endswith("%"):
        return f"{chance.choice(_PERCENTS)}%"
    if re.fullmatch("[0-9]+(:[0-9]+){1,2}", fact):
        return chance.choice(_RATIOS[fact.count(":") + 1])

    def other(found: re.Match[str]) -> str:
        size, places = Fraction(found[0]), len(found[0].partition(".")[2])
        options = (size * Fraction(factor) for factor in ("1/2", "2/3", "3/4", "4/5", "6/5", "5/4", "3/2", "2", "3"))
        return numeral(chance.choice([option for option in options if is_short(option, places) and option != 1]))

    changed = re.sub(r"[0-9]*\.?[0-9]+", other, fact, count=1)
    # Written afresh, so that 1 pint becomes 3 pints and a price has its two places.
    node = read_with_units(changed)
    return str(amount_in(node)) if isinstance(node, Measured) else changed
