"""A percent of an amount, and the two ways back: to the percent, and to the whole."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any, ClassVar

from tutoros_tui.maths.goals.specs import Figure, Quantity, Stepping
from tutoros_tui.maths.questions import slots
from tutoros_tui.maths.questions.items import Item
from tutoros_tui.maths.questions.kind import Declined
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.topics.measures.amount import Amount, amount_in, common_unit, is_short, numeral
from tutoros_tui.maths.topics.measures.links import units_in
from tutoros_tui.maths.topics.measures.measuring import Measuring, measure
from tutoros_tui.words import words

AMOUNT = measure(bare=True)
PERCENT = slots.maths(lambda node: bool((amount := amount_in(node)) and amount.unit == "%" and amount.size > 0))


def percent_bar(percent: Fraction, part: object, whole: object, label: str = "=") -> Figure | None:
    bar = {"percent": numeral(percent), "part": str(part), "whole": str(whole), "labels": {"percent": label}}
    return {"kind": "percent-bar", **bar} if 0 < percent <= 1000 else None


class Percents(Measuring):
    @property
    def percent(self) -> Fraction:
        return self.amount("percent").size

    def share_of(self, whole: Amount, percent: Fraction) -> list[Stepping]:
        """Through the biggest friendly percent that builds this one, unless that is an awkward amount."""
        stone = next((stone for stone in (50, 25, 10, 5) if percent % stone == 0), 1)
        said: dict[str, Any] = {"stone": stone, "pieces": 100 // stone, "amount": whole, "share": numeral(percent)}
        if not is_short(whole.size * stone / 100) and percent != stone:
            return [self.step("by_multiplier", f"{whole.number} × {numeral(percent / 100)}", whole.unit, **said)]
        first = self.step("stone", f"{whole.number} ÷ {100 // stone}", whole.unit, **said)
        built = f"{numeral(whole.size * stone / 100)} × {numeral(percent / stone)}"
        return [first] if percent == stone else [first, self.step("build", built, whole.unit, **said)]

    def whole_from(self, part: Amount, percent: Fraction) -> list[Stepping]:
        one = f"{part.number} ÷ {numeral(percent)}"
        return [self.step("one_percent", one, part.unit, part=part, share=numeral(percent)), self.step("hundred")]


def _is_a_percent_of(node: Node) -> bool:
    match node:
        case tree.Product((tree.Percent() as percent, whole)):
            return all(amount and amount.size > 0 for amount in map(amount_in, (percent, whole))) and not isinstance(
                whole, tree.Percent
            )
    return False


def _percent_of(item: Item) -> str:
    """With a times sign and no unit, it is plain arithmetic."""
    is_in_words = bool(item.node and (units_in(item.node) or words("maths/numbers")["of"] in item.typed.lower()))
    match node := item.node:
        # The sign of `1/2% of 80` belongs to the whole fraction.
        case tree.Product((tree.Quotient(top, tree.Percent(bottom), signed=False), whole)):
            node = tree.Product((tree.Percent(tree.Quotient(top, bottom)), whole), signed=True)
    return show(node) if node and is_in_words and _is_a_percent_of(node) else ""


class PercentOf(Percents):
    slots: ClassVar = {
        "line": slots.Slot(_percent_of),
        "percent": PERCENT,
        "whole": AMOUNT,
        "price": measure("money"),
        "unit": slots.UNIT,
        **dict.fromkeys(("group", "sort", "sort_more"), slots.NOUN),
    }
    models = ({"percent": "35%", "whole": "240 kg"}, {"percent": "15%", "whole": "£60"})
    varied = ("percent", "whole")

    def __init__(self, name: str, facts: Mapping[str, str]) -> None:
        super().__init__(name, facts)
        if "line" in facts:
            percent, whole = tree.children(self.node("line"))
            self.facts |= {"percent": show(percent), "whole": " ".join(map(show, tree.terms(whole)))}
            del self.facts["line"]
        if "price" in facts:
            self.facts["whole"] = self.facts.pop("price")

    @property
    def figure(self) -> Figure | None:
        return percent_bar(self.percent, "?", self.facts["whole"])

    def solution(self) -> Quantity:
        steps = list[Stepping]()
        whole = self.changed("whole", self.amount("whole").unit, steps)
        steps += self.share_of(whole, self.percent)
        answer, multiplier = f"{whole.number} × {numeral(self.percent)} ÷ 100", numeral(self.percent / 100)
        return self.quantity(answer, whole.unit, steps, whole=whole.number, on_the_way=(multiplier,), unit_named=True)


class AsPercent(Percents):
    slots: ClassVar = {"part": AMOUNT, "whole": AMOUNT, **dict.fromkeys(("group", "sort", "sort_more"), slots.NOUN)}
    obeys = ("form", "rounding")
    models = ({"part": "18", "whole": "40"}, {"part": "60 cm", "whole": "4 m"})
    varied = ("part", "whole")

    @property
    def amounts_alike(self) -> list[Amount]:
        amounts = [self.amount("part"), self.amount("whole")]
        return [amount.to(common_unit(amounts)) for amount in amounts]

    @property
    def figure(self) -> Figure | None:
        part, whole = self.amounts_alike
        return percent_bar(100 * part.size / whole.size, self.facts["part"], self.facts["whole"], "?")

    def solution(self) -> Quantity:
        if "unsaid" in self.facts and self.facts.get("form") != "percent":
            raise Declined
        steps, unit = list[Stepping](), self.amounts_alike[0].unit
        part, whole = (self.changed(name, unit, steps).number for name in ("part", "whole"))
        steps += [self.step("as_fraction", f"{part} ÷ {whole}"), self.step("in_hundredths", f"{part} ÷ {whole} × 100")]
        return self.quantity(f"{part} ÷ {whole} × 100", "%", steps, whole=whole)


class WholeFrom(Percents):
    slots: ClassVar = {"percent": PERCENT, "part": AMOUNT}
    models = ({"percent": "15%", "part": "36"},)
    varied = ("percent", "part")

    @property
    def figure(self) -> Figure | None:
        return percent_bar(self.percent, self.facts["part"], "?")

    def solution(self) -> Quantity:
        part = self.amount("part")
        answer = f"{part.number} ÷ {numeral(self.percent)} × 100"
        steps, multiplier = self.whole_from(part, self.percent), numeral(self.percent / 100)
        return self.quantity(answer, part.unit, steps, whole=answer, on_the_way=(multiplier,), unit_named=True)
