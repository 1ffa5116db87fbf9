"""Writing a ratio simply or as 1:n, and reading a map by its scale."""

from collections.abc import Mapping
from fractions import Fraction
from typing import ClassVar

from tutoros_tui.maths.goals.specs import Figure, Quantity, Stepping
from tutoros_tui.maths.questions import slots
from tutoros_tui.maths.questions.items import Item
from tutoros_tui.maths.questions.kind import Declined
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.topics.measures.amount import Amount, amount_in, numeral
from tutoros_tui.maths.topics.measures.judging import Leeway
from tutoros_tui.maths.topics.measures.measuring import Measuring, double_line, in_unit, measure
from tutoros_tui.maths.topics.measures.systems import crosses_systems
from tutoros_tui.words import Phrasebook

_said = Phrasebook("topics/ratio/replies")


def amounts_of(node: Node) -> list[Amount]:
    """The parts of a ratio, if each is an amount above zero."""
    parts = list(map(amount_in, node.parts)) if isinstance(node, tree.Ratio) else []
    amounts = [part for part in parts if part and part.size > 0 and part.unit != "%"]
    return amounts if len(amounts) == len(parts) and len({bool(part.unit) for part in amounts}) == 1 else []


def _unit_form(item: Item) -> str:
    match item.node:
        case tree.Ratio((tree.Number(1), tree.Letter())):
            return "1:n"
        case tree.Ratio((tree.Letter(), tree.Number(1))):
            return "n:1"
    return ""


class Writing(Measuring):
    slots: ClassVar = {
        "ratio": slots.maths(amounts_of),
        "shape": slots.Slot(_unit_form),
        "first": measure(bare=True),
        "second": measure(bare=True),
        "one": slots.NOUN,
        "other": slots.NOUN,
    }
    obeys = ("form",)
    models = ({"ratio": "40 cm:2 m"}, {"ratio": "8:20", "shape": "1:n"}, {"ratio": "18:4", "shape": "n:1"})
    varied = ("ratio",)

    def __init__(self, name: str, facts: Mapping[str, str]) -> None:
        super().__init__(name, facts)
        if "first" in facts:
            self.facts["ratio"] = f"{self.facts.pop('first')}:{self.facts.pop('second')}"
        if facts.get("form") == "ratio":
            del self.facts["form"]

    @property
    def parts(self) -> list[Amount]:
        return amounts_of(self.node("ratio"))

    def solution(self) -> Quantity:
        if not (parts := self.parts) or ("shape" in self.facts and len(parts) > 2) or "form" in self.facts:
            raise Declined
        # A ratio of plain numbers is simplified a line at a time, as any expression is.
        if not (parts[0].unit or self.facts.keys() & {"shape", "one"}) or self.facts.get("one", 0) == self.facts.get(
            "other"
        ):
            raise Declined
        unit = min((part.unit for part in parts), key=lambda name: Amount(Fraction(1), name).to(parts[0].unit).size)
        if any(crosses_systems(part.unit, unit) for part in parts):
            raise Declined
        sizes = [part.to(unit).size for part in parts]
        steps = [self.conversion(part, unit) for part, size in zip(parts, sizes, strict=True) if part.size != size]
        if "shape" not in self.facts:
            return Quantity(":".join(map(numeral, sizes)), steps=(*steps, self.step("simplest")), type="ratio")
        place = "first" if self.facts["shape"] == "1:n" else "last"
        divisor = sizes[0 if place == "first" else -1]
        steps.append(self.step(f"one_{place}", divisor=numeral(divisor)))
        answer = ":".join(numeral(size / divisor) for size in sizes)
        return Quantity(answer, steps=tuple(steps), type="unit_ratio")

    @property
    def asked(self) -> str:
        if "shape" in self.facts or self.parts[0].unit:
            return _said("in_the_form" if "shape" in self.facts else "simply", **self.facts)
        return _said("counted", first=self.parts[0], second=self.parts[1])


def _is_a_scale(node: Node) -> bool:
    sides = tree.Ratio(tree.children(node)) if isinstance(node, tree.Relation) and node.sign == "=" else node
    parts = amounts_of(sides)
    return len(parts) == 2 and all(part.dimension in ("length", "" if sides is node else "length") for part in parts)


class MapScale(Measuring):
    """Its fact `given` says whether the length is on the map or real."""

    slots: ClassVar = {
        "scale": slots.maths(_is_a_scale),
        "unit": slots.UNIT,
        "two": slots.maths(lambda node: tree.whole(node) == 2),
        **dict.fromkeys(("length", "small", "large"), measure("length")),
    }
    models = (
        {"scale": "1:50000", "length": "6 cm", "given": "map", "unit": "km"},
        {"scale": "1 cm:4 km", "length": "24 km", "given": "real"},
    )
    varied = ("length",)

    def __init__(self, name: str, facts: Mapping[str, str]) -> None:
        super().__init__(name, facts)
        written = self.facts.get("scale") or f"{self.facts.pop('small')}:{self.facts.pop('large')}"
        self.facts["scale"] = written.replace(" = ", ":")

    @property
    def rate(self) -> tuple[Amount, Amount]:
        """A length like the one that is given, and what it stands for."""
        length, (small, large) = self.amount("length"), amounts_of(self.node("scale"))
        if not small.unit:
            unit = (
                length.unit
                if self.facts["given"] == "map"
                else "inches"
                if crosses_systems(length.unit, "cm")
                else "cm"
            )
            small, large = Amount(small.size, unit), Amount(large.size, unit)
        if small.size >= large.to(small.unit).size:
            raise Declined
        return (small, large) if self.facts["given"] == "map" else (large, small)

    @property
    def asked(self) -> str:
        return " ".join((_said(f"scale_{self.facts['given']}", **self.facts), *self._instructions()))

    @property
    def leeway(self) -> Leeway:
        return Leeway(rates=(self.rate,))

    @property
    def figure(self) -> Figure:
        return double_line((self.rate[0], self.amount("length")), (str(self.rate[1]), "?"))

    def solution(self) -> Quantity:
        (old, new), steps = self.rate, list[Stepping]()
        answer = self.changed("length", old.unit, steps).number
        answer += (f" ÷ {old.number}" if old.size != 1 else "") + (f" × {new.number}" if new.size != 1 else "")
        steps.append(self.step(f"from_{self.facts['given']}", old=old, new=new))
        others = ("mm", "cm", "m", "km") if not crosses_systems(new.unit, "m") else ()
        met = [in_unit(size, new.unit, unit) for unit in others for size in (f"({answer})", new.number)]
        return self.quantity(answer, new.unit, steps, on_the_way=tuple(met))
