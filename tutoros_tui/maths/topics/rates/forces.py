"""Forces: what they do to a mass, weight, and several together."""

from collections.abc import Mapping
from fractions import Fraction
from functools import cached_property
from typing import ClassVar

from tutoros_tui.maths.answers.stepping import said
from tutoros_tui.maths.answers.worth import last_side
from tutoros_tui.maths.goals.specs import Figure, Quantity, Stepping
from tutoros_tui.maths.questions import slots
from tutoros_tui.maths.questions.kind import Declined
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.topics.measures.amount import Amount, amount_in, numeral
from tutoros_tui.maths.topics.measures.measuring import Measuring, measure
from tutoros_tui.maths.topics.rates.formulas import Formula
from tutoros_tui.words import Phrasebook

FORCE = measure("force")
_OPPOSITE = {"left": "right", "right": "left", "up": "down", "down": "up"}
_said = Phrasebook("topics/rates/replies")


class Accelerating(Formula):
    slots: ClassVar = {
        "force": FORCE,
        "friction": FORCE,
        "acceleration": measure("acceleration"),
        "mass": measure("mass"),
        "body": slots.NOUN,
    }
    roles = varied = ("force", "acceleration", "mass")
    models = (
        {"mass": "12 kg", "acceleration": "4 m/s²"},
        {"force": "60 N", "mass": "4 kg"},
        {"force": "72 N", "acceleration": "6 m/s²"},
        {"force": "36 N", "mass": "4 kg", "friction": "12 N"},
    )

    def units_for(self, known: dict[str, str]) -> tuple[str, ...]:
        return "N", "m/s²", "kg"

    @property
    def asked(self) -> str:
        if "friction" not in self.facts:
            return super().asked
        return " ".join((_said("against_friction", **self.facts), *self._instructions()))

    def given_size(self, role: str, steps: list[Stepping]) -> str:
        size = super().given_size(role, steps)
        if role != "force" or "friction" not in self.facts:
            return size
        friction = self.amount("friction").to("N")
        if friction.size >= self.amount("force").to("N").size:
            raise Declined
        steps.append(self.step("less_friction", f"{size} − {friction.number}", "N"))
        return f"({size} − {friction.number})"

    @property
    def figure(self) -> Figure:
        figure: Figure = {"kind": "forces", "object": self.facts.get("mass", "?")}
        if self.missing == "force":
            return figure | {"right": "1", "labels": {"right": "?"}}
        against = {"left": self.amount("friction").to("N").number} if "friction" in self.facts else {}
        return figure | against | {"right": self.size("force")}


def _is_gravity(node: Node) -> bool:
    """`g = 10 N/kg`, or just the amount."""
    if isinstance(node, tree.Relation) and (node.left, node.sign) == (tree.Letter("g"), "="):
        return bool((amount := amount_in(node.right)) and amount.size > 0 and amount.dimension in ("", "acceleration"))
    return bool((amount := amount_in(node)) and amount.size > 0 and amount.dimension == "acceleration")


class Weight(Formula):
    slots: ClassVar = {"weight": FORCE, "gravity": slots.maths(_is_gravity), "mass": measure("mass")}
    roles = ("weight", "gravity", "mass")
    varied = ("weight", "mass")
    models = ({"mass": "12 kg", "gravity": "10 N/kg"}, {"weight": "240 N", "gravity": "10 N/kg"})

    def __init__(self, name: str, facts: Mapping[str, str]) -> None:
        super().__init__(name, facts)
        if "gravity" in facts and (strength := amount_in(last_side(self.node("gravity")))):
            self.facts["gravity"] = str(Amount(strength.size, "N/kg"))

    def units_for(self, known: dict[str, str]) -> tuple[str, ...]:
        return "N", "N/kg", "kg"

    @property
    def figure(self) -> Figure:
        arrow = {"down": "1", "labels": {"down": "?"}} if self.missing == "weight" else {"down": self.size("weight")}
        return {"kind": "forces", "object": self.facts.get("mass", "?"), **arrow}


class NetForce(Measuring):
    slots: ClassVar = dict.fromkeys(("force1", "force2", "force3"), FORCE)
    obeys = ()
    varied = ("force1", "force2", "force3")
    models = (
        {"force1": "24 N", "way1": "right", "force2": "10 N", "way2": "left"},
        {"force1": "12 N", "way1": "left", "force2": "20 N", "way2": "left"},
    )

    @cached_property
    def forces(self) -> dict[str, list[Fraction]]:
        """The sizes of those that point each way, with the stronger way first."""
        forces: dict[str, list[Fraction]] = {}
        for place in (place for place in "123" if f"force{place}" in self.facts):
            forces.setdefault(self.facts[f"way{place}"], []).append(self.amount(f"force{place}").to("N").size)
        return dict(sorted(forces.items(), key=lambda way: -sum(way[1])))

    @property
    def asked(self) -> str:
        pushes = (_said(f"push_{way}", size=numeral(size)) for way, sizes in self.forces.items() for size in sizes)
        return _said("net_force", pushes=said("and").join(pushes))

    @property
    def figure(self) -> Figure | None:
        arrows = {way: list(map(numeral, sizes)) for way, sizes in self.forces.items()}
        return {"kind": "forces", **arrows} if max(map(len, arrows.values())) < 3 else None

    def solution(self) -> Quantity:
        way, *others = self.forces
        if others not in ([], [_OPPOSITE[way]]):
            raise Declined
        sums = [" + ".join(map(numeral, sizes)) for sizes in self.forces.values()]
        steps = [self.step("same_way", each, "N") for each in sums if "+" in each]
        steps += [self.step("opposite_ways")] if others else []
        answer = " − ".join([sums[0], *(f"({each})" if "+" in each else each for each in sums[1:])])
        return self.quantity(answer, "N", steps, direction=way)
