"""Simplify with the laws of indices, write as a power, and work out a fractional power."""

from random import Random
from typing import ClassVar

from tutoros_tui.maths.lines.method import Method
from tutoros_tui.maths.lines.simplest import ONE, has_index_work
from tutoros_tui.maths.questions import slots
from tutoros_tui.maths.questions.kind import Declined, Kind
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.topics.expressions.rewriting import Rewriting
from tutoros_tui.maths.topics.indices.laws import index_of, indices_in
from tutoros_tui.maths.topics.indices.methods import (
    AsPowers,
    WithLetters,
    WorkedOut,
    logarithm,
    powers_in,
    smallest_base,
)
from tutoros_tui.maths.topics.indices.missing import MissingIndex
from tutoros_tui.maths.values.radicals import is_root, radical


class Simplifying(Rewriting):
    obeys: ClassVar[tuple[str, ...]] = ("form",)

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        a, b, c, d = chance.sample(range(2, 8), 4)
        shapes = (
            f"x^{a} × x^{b}",
            f"{a}x^{c} × {b}x^{d}",
            f"{a * b}y^{c + d} ÷ {b}y^{d}",
            f"(2x^{a})^3",
            f"(y^{a})^{b}",
        )
        return {"line": chance.choice(shapes)}

    def method(self) -> Method:
        start, form = self.start, self.facts.get("form")
        if form not in (None, "positive", "expanded") or any(map(is_root, tree.pieces(start))):
            raise Declined
        if tree.letters(start) - {tree.PI}:
            if not (has_index_work(start) or form == "positive") or not radical(start).terms:
                raise Declined
            return WithLetters(start, positive=form == "positive")
        bases = indices_in(start)
        is_told = form == "positive" or ("told" in self.facts and not form and _has_a_law_to_use(start))
        if not is_told or len(bases) != 1 or not _is_a_number(base := next(iter(bases))):
            raise Declined
        return AsPowers(start, base, any_base=True, positive=form == "positive", or_value="told" in self.facts)


def _has_a_letter_for_its_index(node: Node) -> bool:
    return isinstance(node, tree.Power) and isinstance(node.exponent, tree.Letter)


class WritingAsAPower(Rewriting):
    slots: ClassVar = Rewriting.slots | {
        "base": slots.EXPRESSION,
        "shape": slots.maths(_has_a_letter_for_its_index),
        "letter": slots.LETTER,
    }
    obeys: ClassVar[tuple[str, ...]] = ("form",)

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        base, a, b = chance.choice((2, 3, 5, 7)), chance.randint(6, 9), chance.randint(2, 4)
        return {"line": chance.choice((f"{base}^{a} × {base}^{b}", f"{base}^{a} ÷ {base}^{b}", f"({base}^{a})^{b}"))}

    def method(self) -> Method:
        start, form = self.start, self.facts.get("form")
        named, bases = self._named_base, list(indices_in(start))
        if form not in (None, "positive") or tree.brackets(start) or isinstance(start, tree.Sum):
            raise Declined
        if tree.letters(start):
            if named and bases != [named]:
                raise Declined
            return WithLetters(start, positive=form == "positive", as_power=True)
        if not all(map(_is_a_number, bases)) or (named and not _is_a_number(named)) or not (named or bases):
            raise Declined
        base = named or _shared_base(start, bases)
        if base and any(each != base and logarithm(radical(each).number or 0, base) is None for each in bases):
            raise Declined
        if not base and "single" in self.facts:
            raise Declined
        return AsPowers(start, base, any_base=not named, positive=form == "positive", or_value=False)

    @property
    def _named_base(self) -> Node | None:
        if "shape" in self.facts:
            return tree.children(self.node("shape"))[0]
        return self.node("base") if "base" in self.facts else None


class WorkingOut(Rewriting):
    obeys: ClassVar[tuple[str, ...]] = ("form",)

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        root, (top, bottom) = chance.randint(2, 5), chance.choice(((1, 2), (1, 3), (2, 3), (3, 2), (-1, 2)))
        return {"line": f"{root**bottom}^({top}/{bottom})"}

    def method(self) -> Method:
        start, form = self.start, self.facts.get("form")
        if not any(index_of(power) % 1 for power in powers_in(start)) or radical(start).number is None:
            raise Declined
        if "whole" in self.facts and (radical(start).number or 0) % 1:
            raise Declined
        if form and (form != "fraction" or tree.has_decimals(start)):
            raise Declined
        return WorkedOut(start)


def _is_a_number(base: Node) -> bool:
    body = tree.unsigned(base)[1]
    return isinstance(body, tree.Number) and body != ONE and bool(body.value)


def _has_a_law_to_use(start: Node) -> bool:
    """2³ by itself is only there to be worked out."""
    powers = powers_in(start)
    return bool(powers) and powers != [start] and all(index_of(power) % 1 == 0 for power in powers)


def _shared_base(start: Node, bases: list[Node]) -> Node | None:
    if len(bases) == 1 and not isinstance(start, tree.Number):
        return bases[0]
    sizes = [base.value for base in bases if isinstance(base, tree.Number)]
    found = {smallest_base(size) for size in sizes}
    return found.pop() if len(found) == 1 and len(sizes) == len(bases) else None


KINDS: dict[str, type[Kind]] = {
    "simplify": Simplifying,
    "as_power": WritingAsAPower,
    "work_out": WorkingOut,
    "missing": MissingIndex,
}
