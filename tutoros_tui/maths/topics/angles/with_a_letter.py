"""Angles such as 2x and x + 30, which make a total that is known."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import ClassVar

from tutoros_tui.maths.derivations.formulas import Formula, Working
from tutoros_tui.maths.derivations.kind import Derivation
from tutoros_tui.maths.derivations.sizes import capitals
from tutoros_tui.maths.questions import slots
from tutoros_tui.maths.questions.items import Item
from tutoros_tui.maths.questions.kind import Declined
from tutoros_tui.maths.questions.patterns import BETWEEN_ITEMS
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.amounts import without_its_unit
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.topics.angles.missing import CORNERS, total_of
from tutoros_tui.maths.values import styles
from tutoros_tui.maths.values.arithmetic import evaluate
from tutoros_tui.words import words


def _angle(item: Item) -> str:
    if not item.node or (item.typed.isalpha() and len(item.typed) > 1):
        return ""
    in_degrees = all(piece.unit == "degrees" for piece in tree.pieces(item.node) if isinstance(piece, tree.Measured))
    plain = without_its_unit(item.node) if in_degrees else None
    return show(plain) if plain and slots.is_expression(plain) else ""


class WithALetter(Derivation):
    slots: ClassVar = {
        "terms": slots.many(slots.Slot(_angle), unbroken=True),
        **dict.fromkeys(("one_term", "last"), slots.Slot(_angle)),
        "letter": slots.LETTER,
        "count": slots.WHOLE,
        "corners": capitals(3, 4),
    }
    kept = ("count",)
    wanted = "one"

    def __init__(self, name: str, facts: Mapping[str, str]) -> None:
        super().__init__(name, facts)
        if "last" in facts:
            self.facts["terms"] = BETWEEN_ITEMS.join((self.facts.pop("one_term"), self.facts.pop("last")))

    def angles_at(self, value: Fraction | int) -> list[Fraction]:
        return [evaluate(term, {self.facts["letter"]: Fraction(value)}) for term in self.nodes("terms")]

    @property
    def givens(self) -> dict[str, str]:
        place, count = self.facts["place"], len(self.nodes("terms"))
        if place not in self._wordings or {CORNERS.get(place, count), int(self.facts.get("count", count))} != {count}:
            raise Declined
        return {}

    @property
    def formulas(self) -> Sequence[Formula]:
        at_zero, at_one, total = self.angles_at(0), self.angles_at(1), total_of(self.facts["place"])
        lots = " + ".join(
            f"({styles.written(one - zero)})" for zero, one in zip(at_zero, at_one, strict=True) if one != zero
        )
        if not lots or sum(self.angles_at(7)) != sum(at_zero) + 7 * (sum(at_one) - sum(at_zero)):
            raise Declined
        numbers = "".join(f" {styles.written(-number, 'signed')}" for number in at_zero if number)
        slips = {f"total_taken_as_{other}": f"{other}{numbers}" for other in (90, 180, 360) if other != total}
        slips["angle_number_moved_with_its_sign"] = f"{total} + ({styles.written(sum(at_zero, Fraction()))})"
        return (
            Formula("lots", lots, "count_letters"),
            Formula("left", f"{total}{numbers}", "left_for_letters" if numbers else "", **slips).after("lots"),
            Formula("one", "left ÷ lots", "one_letter", [str(total), styles.written(sum(at_zero, Fraction()))]),
        )

    def is_possible(self, working: Working) -> bool:
        value = working.values["one"]
        return isinstance(value, Fraction) and all(angle > 0 for angle in self.angles_at(value))

    def on_other_routes(self) -> Iterator[str]:
        yield from super().on_other_routes()
        if isinstance(value := self.working.values["one"], Fraction):
            yield from (styles.written(angle) for angle in self.angles_at(value) if angle != value)

    @property
    def named(self) -> dict[str, str]:
        return {"total": str(total_of(self.facts["place"]))}

    @property
    def _wordings(self) -> dict[str, str]:
        wordings: dict[str, str] = words("topics/angles/questions")[self.key]["asked"]
        return wordings

    @property
    def asked(self) -> str:
        wording = self._wordings[self.facts["place"]]
        question = wording.format(angles=self.facts["terms"].replace(";", ","), letter=self.facts["letter"])
        return " ".join((question, *self._instructions()))
