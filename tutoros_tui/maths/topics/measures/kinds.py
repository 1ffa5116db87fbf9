"""Questions about amounts with units."""

from random import Random
from typing import ClassVar

from tutoros_tui.maths.goals.specs import Quantity
from tutoros_tui.maths.questions import slots
from tutoros_tui.maths.questions.kind import Calculation, Declined, Kind
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.values import styles, units
from tutoros_tui.maths.values.reals import exact


def _is_part_of_an_amount(node: Node) -> bool:
    match node:
        case tree.Product(
            (tree.Percent(tree.Number()) | tree.Quotient(tree.Number(), tree.Number()), tree.Measured(tree.Number()))
        ):
            return True
    return False


class PartOfAnAmount(Calculation):
    """`35% of 240 kg`, `3/4 of 2 hours in minutes`."""

    slots: ClassVar = {"line": slots.maths(_is_part_of_an_amount)}
    obeys = ("form", "rounding", "unit")

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        return {"line": f"{chance.choice(('2/5', '3/4', '3/5', '35%'))} × {20 * chance.randint(2, 15)} kg"}

    def twin(self, chance: Random) -> Kind:
        line = self.sample(chance)["line"].removesuffix(" kg")
        return type(self)(self.name, self.facts | {"line": f"{line} {units.unit_named(self.whole.unit)['symbol']}"})

    @property
    def part(self) -> Node:
        return tree.children(self.node("line"))[0]

    @property
    def whole(self) -> tree.Measured:
        whole = tree.children(self.node("line"))[1]
        assert isinstance(whole, tree.Measured)
        return whole

    def solution(self) -> Quantity:
        unit, size, steps = self.facts.get("unit", self.whole.unit), show(self.whole.operand), []
        if not (factor := units.factor(self.whole.unit, unit)):
            raise Declined
        if factor != 1:
            in_new_unit = f"{size} × {styles.written(factor)}"
            steps.append(
                self.step("convert_first", in_new_unit, whole=show(self.whole), wanted=units.unit_named(unit)["spoken"])
            )
            size = styles.written(exact(self.whole.operand) * factor)
        top, bottom = (
            map(show, tree.children(self.part))
            if isinstance(self.part, tree.Quotient)
            else (show(self.part)[:-1], "100")
        )
        steps += [self.step("one_part", f"{size} ÷ {bottom}", bottom=bottom), self.step("all_parts", top=top)]
        return Quantity(
            f"{size} ÷ {bottom} × {top}", unit, steps=tuple(steps), type="quantity", whole=size, unit_named=True
        )


KINDS: dict[str, type[Kind]] = {"part_of_an_amount": PartOfAnAmount}
