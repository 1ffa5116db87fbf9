"""Write a number in standard form or in full, and calculate in standard form."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from random import Random
from typing import ClassVar

from tutoros_tui.maths.lines.method import Method
from tutoros_tui.maths.questions.items import Item
from tutoros_tui.maths.questions.kind import Declined, Kind
from tutoros_tui.maths.questions.slots import EXPRESSION, Slot, many
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.topics.expressions.rewriting import Rewriting
from tutoros_tui.maths.topics.standard_form.method import (
    AsAnOrdinaryNumber,
    EitherWay,
    InStandardForm,
    RoundedInStandardForm,
    decimal,
    is_ordinary,
    is_standard,
    is_tens,
    parts_of,
    scaled,
    size_of,
    standard_parts,
)


def _in_digits(item: Item) -> str:
    """A number in words "in standard form" is wanted in digits in America, and with a power of ten in Britain."""
    is_a_number = item.node and not tree.letters(item.node) and any(map(str.isdigit, item.typed))
    return EXPRESSION.takes(item) if is_a_number else ""


def _without_its_unit(item: Item) -> str:
    units = (
        [(path, piece) for path, piece in tree.walk(item.node) if isinstance(piece, tree.Measured)] if item.node else []
    )
    if item.node and len(units) == 1:
        item = replace(item, node=tree.replace_at(item.node, units[0][0], units[0][1].operand))
    return _in_digits(item)


def _any_word(item: Item) -> str:
    return item.word if item.word.isalpha() and (not item.node or item.is_spare) else ""


class _OnANumber(Rewriting):
    slots: ClassVar = dict.fromkeys(Rewriting.slots, Slot(_in_digits))

    def in_standard_form(self) -> Method:
        if not (rounding := self.rounding):
            return InStandardForm(self.start)
        # Decimal places could be those of the number in front, or of the whole number.
        if rounding.way != "figures":
            raise Declined
        return RoundedInStandardForm(self.start, rounding)


class Writing(_OnANumber):
    slots: ClassVar = {"line": Slot(_without_its_unit), "scene": many(Slot(_any_word), 1)}
    obeys: ClassVar[tuple[str, ...]] = ("rounding",)

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        return {"line": show(decimal(_front(chance) * Fraction(10) ** chance.choice((-4, -3, -2, 3, 4, 5, 6))))}

    def method(self) -> Method:
        start = self.start
        if not (is_ordinary(start) or parts_of(start)) or not size_of(start) or is_standard(start):
            raise Declined
        return self.in_standard_form()


class WritingInFull(Writing):
    obeys: ClassVar[tuple[str, ...]] = ("form",)

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        return {"line": show(scaled(_front(chance), chance.choice((-4, -3, -2, 3, 4, 5))))}

    def _instructions(self) -> Iterator[str]:
        return iter(())

    def method(self) -> Method:
        start, form = self.start, self.facts.get("form")
        # In America, "standard form" is what a number in scientific notation is written back into.
        is_meant = is_standard(start) or (parts_of(start) and form)
        if not is_meant or form not in (None, "ordinary", "decimal"):
            raise Declined
        return AsAnOrdinaryNumber(start)


class Calculating(_OnANumber):
    obeys: ClassVar[tuple[str, ...]] = ("form", "rounding")

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        (a, b), m, n = chance.sample(range(2, 9), 2), chance.randint(6, 9), chance.randint(2, 4)
        shapes = (
            f"({a} × 10^{m}) × ({b} × 10^{n})",
            f"(8 × 10^{m}) ÷ (2 × 10^{n})",
            f"{a} × 10^{n + 1} + {b} × 10^{n}",
        )
        return {"line": chance.choice(shapes), "form": "standard"}

    def method(self) -> Method:
        start, form = self.start, self.facts.get("form")
        if parts_of(start) or is_ordinary(start) or not size_of(start) or _is_expanded_form(start):
            raise Declined
        if not (is_ordinary(decimal(standard_parts(size_of(start))[0])) or self.rounding):
            raise Declined
        is_scaled = any(isinstance(piece, tree.Product) and is_tens(piece.factors[-1]) for piece in tree.pieces(start))
        if form == "standard" and (is_scaled or _is_a_product_of_numbers(start)):
            return self.in_standard_form()
        if self.rounding or not is_scaled:
            raise Declined
        if form in ("ordinary", "decimal"):
            return AsAnOrdinaryNumber(start)
        if form or sum(map(is_tens, tree.pieces(start))) < 2:
            raise Declined
        return EitherWay(start)


def _front(chance: Random) -> Fraction:
    return Fraction(chance.randint(1, 9) * 10 + chance.randint(1, 9), 10)


def _is_a_product_of_numbers(start: Node) -> bool:
    is_a_sum_to_do = isinstance(start, tree.Product | tree.Quotient) and start.signed
    return is_a_sum_to_do and all(is_ordinary(part) or is_tens(part) for part in tree.children(start))


def _is_expanded_form(start: Node) -> bool:
    """`3 × 10³ + 4 × 10² + 7` spells out a number's digits."""
    return len(tree.terms(start)) > 2 and not tree.has_decimals(start)


KINDS: dict[str, type[Kind]] = {"write": Writing, "in_full": WritingInFull, "calculate": Calculating}
