"""The sine, cosine or tangent of an angle, as a fraction of two sides."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from random import Random
from typing import ClassVar

from tutoros_tui.maths.answers.roughly import is_about
from tutoros_tui.maths.derivations import sizes
from tutoros_tui.maths.derivations.formulas import Formula, Working
from tutoros_tui.maths.derivations.kind import ByItsTable, Derivation
from tutoros_tui.maths.derivations.sizes import LENGTH
from tutoros_tui.maths.derivations.twins import NUMBER
from tutoros_tui.maths.goals.specs import Quantity
from tutoros_tui.maths.questions import slots
from tutoros_tui.maths.questions.items import Item
from tutoros_tui.maths.questions.kind import Declined
from tutoros_tui.maths.syntax import operators, tree
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.topics.pythagoras import lettered
from tutoros_tui.maths.values.reals import exact
from tutoros_tui.words import words

RATIOS = {"sin": ("opposite", "hypotenuse"), "cos": ("adjacent", "hypotenuse"), "tan": ("opposite", "adjacent")}
_SIDES = ("opposite", "adjacent", "hypotenuse")
_TRIPLES = ("3 4 5", "5 12 13", "8 15 17", "7 24 25", "20 21 29", "9 40 41")


def sign_of(node: Node) -> str:
    return operators.named(node.operator).sign if isinstance(node, tree.Applied) else ""


def _swapped(numbers: dict[str, str], found: re.Match[str]) -> str:
    return numbers.get(found[0], found[0])


def _ratio_in(item: Item) -> str:
    """`tan P`, kept as `tan P`."""
    is_one = isinstance(item.node, tree.Applied) and isinstance(item.node.operand, tree.Letter)
    sign = sign_of(item.node) if item.node and is_one else ""
    return f"{sign} {min(tree.letters(item.node))}" if item.node and sign in RATIOS else ""


class RatioOfSides(ByItsTable):
    slots: ClassVar = {
        **dict.fromkeys(_SIDES, sizes.size_of(LENGTH)),
        **lettered.SLOTS,
        "side_3": lettered.SLOTS["side_1"],
        "ratio": slots.Slot(_ratio_in),
        "corners": sizes.capitals(3),
        "letter": slots.LETTER,
    }
    style = "fraction"
    unit = ""

    @property
    def sides(self) -> dict[str, str]:
        angle = self.facts["ratio"][-1]
        if self.facts.get("letter", angle) != angle:
            raise Declined
        if "right_corner" not in self.facts:
            return {name: self.facts[name] for name in _SIDES if name in self.facts}
        names = {angle: "opposite", lettered.corner_of(self.facts["right_corner"]): "hypotenuse"}
        facing = lettered.sides_by_corner(self.facts, angle, self.facts["right_corner"])
        return {names.get(corner, "adjacent"): size for corner, size in facing.items() if len(names) == 2}

    @property
    def givens(self) -> dict[str, str]:
        found = {name: sizes.Size.of(size) for name, size in self.sides.items()}
        if len({size.unit for size in found.values()}) > 1:
            raise Declined
        return {name: size.number for name, size in found.items()}

    @property
    def formulas(self) -> Sequence[Formula]:
        top, bottom = RATIOS[sign := self.facts["ratio"][:3]]
        others = ("/".join(sides) for other, sides in RATIOS.items() if other != sign)
        slips = dict(zip(("wrong_ratio", "other_wrong_ratio"), others, strict=True))
        return [
            Formula("value", f"{top}/{bottom}", f"sides_for_{sign}", (), ratio_upside_down=f"{bottom}/{top}", **slips)
        ]

    def is_possible(self, working: Working) -> bool:
        lengths = {name: exact(read(size)) for name, size in self.givens.items()}
        longest = lengths.pop("hypotenuse", None)
        if longest and len(lengths) == 2:
            first, second = lengths.values()
            if not is_about(first * first + second * second, longest * longest):
                return False
        return not longest or all(length < longest for length in lengths.values())

    def variations(self, chance: Random) -> Iterator[dict[str, str]]:
        """Three sides are changed together, so that they still make a right angle."""
        old = sorted(self.givens.values(), key=lambda size: exact(read(size)))
        if len(old) < len(_SIDES):
            yield from super().variations(chance)
            return
        for triple in chance.sample(_TRIPLES, len(_TRIPLES)):
            new = partial(_swapped, dict(zip(old, triple.split(), strict=True)))
            yield {name: NUMBER.sub(new, fact) for name, fact in self.facts.items()}

    def solution(self) -> Quantity:
        return replace(super().solution(), type="quantity")

    @property
    def asked(self) -> str:
        said = words("topics/trigonometry/questions")
        sides = ", ".join(said["triangle"]["measures"][name][0].format(size=size) for name, size in self.sides.items())
        return " ".join((said[self.key]["asked"].format(sides=sides, ratio=self.facts["ratio"]), *self._instructions()))


def _is_for_a_side(node: Node) -> bool:
    match node:
        case tree.Relation(ratio, "=", tree.Quotient(top, bottom)) if sign_of(ratio) in RATIOS:
            parts = {type(top), type(bottom)}
            return parts == {tree.Letter, tree.Number} and len(tree.letters(node)) == 1
    return False


class SideFromAnEquation(Derivation):
    """`tan 35° = x/8`."""

    slots: ClassVar = {"line": slots.maths(_is_for_a_side), "letter": slots.LETTER}
    wanted = "side"
    givens: ClassVar = {}

    @property
    def formulas(self) -> Sequence[Formula]:
        ratio, fraction = tree.children(line := self.node("line"))
        if self.facts.get("letter") not in (None, *tree.letters(line)):
            raise Declined
        top, bottom = tree.children(fraction)
        known, (sign, wrong) = (show(bottom), "×÷") if tree.letters(top) else (show(top), "÷×")
        step = "undo_the_division" if sign == "×" else "swap_with_the_ratio"
        return (
            Formula("ratio", show(ratio), "calculator"),
            Formula("side", f"{known} {sign} ratio", step, ratio_upside_down=f"{known} {wrong} ratio"),
        )
