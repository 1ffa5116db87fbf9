"""Rises and falls by a percent: the new amount, the old one, the percent itself and its multiplier."""

from collections.abc import Mapping
from fractions import Fraction
from random import Random
from typing import ClassVar

from tutoros_tui.maths.goals.specs import Figure, Quantity, Stepping
from tutoros_tui.maths.questions import slots
from tutoros_tui.maths.questions.kind import Declined, Kind
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.topics.measures.amount import amount_in, common_unit, numeral
from tutoros_tui.maths.topics.measures.judging import Leeway
from tutoros_tui.maths.topics.percent.shares import AMOUNT, PERCENT, Percents, percent_bar
from tutoros_tui.words import Phrasebook

_said = Phrasebook("topics/percent/replies")


class Changing(Percents):
    """Its fact `way` is up or down."""

    wording: ClassVar[str]

    @property
    def sign(self) -> str:
        return "+" if self.facts["way"] == "up" else "−"

    @property
    def afterwards(self) -> Fraction:
        """The percent that the new amount is of the old."""
        if (percent := 100 + self.percent * (1 if self.sign == "+" else -1)) <= 0:
            raise Declined
        return percent

    @property
    def asked(self) -> str:
        wording = _said(f"{self.wording}.{self.facts['way']}", **self.facts)
        return " ".join((wording, *self._instructions()))

    def percent_afterwards(self) -> Stepping:
        return self.step(f"percent_{self.facts['way']}", f"100 {self.sign} {numeral(self.percent)}", "%")


def _is_a_change(node: Node) -> bool:
    """`£80 − 25%`."""
    match node:
        case tree.Sum((tree.Measured() as amount, change)) if isinstance(tree.unsigned(change)[1], tree.Percent):
            return bool(amount_in(amount) and amount_in(change))
    return False


class ChangeBy(Changing):
    slots: ClassVar = {
        "amount": AMOUNT,
        "percent": PERCENT,
        "line": slots.maths(_is_a_change),
        **dict.fromkeys(("group", "sort", "sort_more"), slots.NOUN),
    }
    models = ({"amount": "£80", "percent": "15%", "way": "up"}, {"amount": "240 g", "percent": "35%", "way": "down"})
    varied = ("amount", "percent")
    wording = "change_by"

    def __init__(self, name: str, facts: Mapping[str, str]) -> None:
        super().__init__(name, facts)
        if "line" in facts:
            amount, change = tree.children(self.node("line"))
            sign, percent = tree.unsigned(change)
            self.facts |= {"amount": show(amount), "percent": show(percent), "way": "up" if sign > 0 else "down"}
            del self.facts["line"]

    @property
    def figure(self) -> Figure | None:
        return percent_bar(self.afterwards, "?", self.facts["amount"], _said("new"))

    def solution(self) -> Quantity:
        amount = self.amount("amount")
        change = numeral(amount.size * self.percent / 100)
        steps = [
            *self.share_of(amount, self.percent),
            self.step(f"apply_{self.facts['way']}", f"{amount.number} {self.sign} {change}"),
        ]
        met = tuple(map(numeral, (self.afterwards, self.afterwards / 100, self.percent / 100)))
        answer = f"{amount.number} × {numeral(self.afterwards)} ÷ 100"
        return self.quantity(answer, amount.unit, steps, whole=amount.number, on_the_way=met, unit_named=True)


class Original(Changing):
    slots: ClassVar = {"amount": AMOUNT, "percent": PERCENT}
    models = ({"amount": "£48", "percent": "20%", "way": "down"}, {"amount": "$360", "percent": "20%", "way": "up"})
    varied = ("amount", "percent")
    wording = "original"

    @property
    def figure(self) -> Figure | None:
        return percent_bar(self.afterwards, self.facts["amount"], "?", _said("new"))

    def solution(self) -> Quantity:
        amount = self.amount("amount")
        steps = [self.percent_afterwards(), *self.whole_from(amount, self.afterwards)]
        answer, met = f"{amount.number} ÷ {numeral(self.afterwards)} × 100", (numeral(self.afterwards / 100),)
        return self.quantity(answer, amount.unit, steps, whole=answer, on_the_way=met, unit_named=True)


class Multiplier(Changing):
    slots: ClassVar = {"percent": PERCENT}
    obeys = ("form",)
    models = ({"percent": "15%", "way": "up"}, {"percent": "30%", "way": "down"})
    varied = ("percent",)
    wording = "multiplier"

    def solution(self) -> Quantity:
        steps = [self.percent_afterwards(), self.step("as_multiplier")]
        return self.quantity(f"{numeral(self.afterwards)} ÷ 100", "", steps)


class PercentChange(Percents):
    slots: ClassVar = {"old": AMOUNT, "new": AMOUNT}
    obeys = ("form", "rounding")
    models = ({"old": "£40", "new": "£50"}, {"old": "80 kg", "new": "68 kg"})
    varied = ("old", "new")

    @property
    def sizes(self) -> list[Fraction]:
        amounts = [self.amount("old"), self.amount("new")]
        return [amount.to(common_unit(amounts)).size for amount in amounts]

    @property
    def way(self) -> str:
        return "up" if self.sizes[1] > self.sizes[0] else "down"

    @property
    def asked(self) -> str:
        return " ".join((_said(f"percent_change.{self.way}", **self.facts), *self._instructions()))

    def twin(self, chance: Random) -> Kind:
        old = self.amount("old")._replace(size=Fraction(20 * chance.randint(2, 12)))
        new = old._replace(
            size=old.size * (100 + chance.choice((5, 15, 20, 30, 35)) * (1 if self.way == "up" else -1)) / 100
        )
        return type(self)(self.name, self.facts | {"old": str(old), "new": str(new)})

    @property
    def leeway(self) -> Leeway:
        """A fall may be given as a negative change."""
        old, new = self.sizes
        return Leeway(answers=((new - old) / old * 100,) if new < old else ())

    @property
    def figure(self) -> Figure | None:
        old, new = self.sizes
        return percent_bar(100 * new / old, self.facts["new"], self.facts["old"], _said("new"))

    def solution(self) -> Quantity:
        old, new = self.sizes
        if old == new or self.facts.get("way", self.way) != self.way:
            raise Declined
        gap, change = " − ".join(map(numeral, sorted((old, new), reverse=True))), numeral(abs(new - old))
        steps = [
            self.step("the_change", gap),
            self.step("change_as_fraction", f"{change} ÷ {numeral(old)}"),
            self.step("in_hundredths", f"{change} ÷ {numeral(old)} × 100"),
        ]
        met = (numeral(new / old), numeral(100 * new / old))
        return self.quantity(f"({gap}) ÷ {numeral(old)} × 100", "%", steps, whole=numeral(old), on_the_way=met)
