"""The bounds of a calculation whose numbers were rounded."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from itertools import product
from typing import ClassVar

from tutoros_tui.maths.derivations import sizes
from tutoros_tui.maths.derivations.formulas import Formula
from tutoros_tui.maths.derivations.kind import Derivation
from tutoros_tui.maths.derivations.sizes import AREA, LENGTH, Size
from tutoros_tui.maths.goals.specs import Quantity
from tutoros_tui.maths.questions import slots
from tutoros_tui.maths.questions.kind import Declined
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.topics.rounding.bounds import Bound
from tutoros_tui.maths.values.reals import exact
from tutoros_tui.maths.values.rounding import Rounding
from tutoros_tui.maths.values.styles import written
from tutoros_tui.words import words

_GIVENS = ("first", "second")
_LINES = {
    ("rectangle", "area"): "a × b",
    ("rectangle", "perimeter"): "2 × (a + b)",
    ("square", "area"): "a²",
    ("square", "perimeter"): "4 × a",
}
Ends = Sequence[Fraction]


class BoundOfACalculation(Derivation):
    """Its rounding is that of the givens, so it is kept as `accuracy`. A shape and a `measure` stand for a `line`."""

    slots: ClassVar = {
        **dict.fromkeys(_GIVENS, sizes.labelled("", 1)),
        **dict.fromkeys(("length", "width"), sizes.size_of(LENGTH)),
        "line": slots.IN_LETTERS,
        "thing": slots.NOUN,
    }
    obeys = ("rounding", "unit")
    kept = ("accuracy", "line")

    def __init__(self, name: str, facts: Mapping[str, str]) -> None:
        renamed = {"rounding": "accuracy", "unit": "accuracy_unit", "length": "first", "width": "second"}
        super().__init__(name, {renamed.get(key, key): fact for key, fact in facts.items()})

    @cached_property
    def _sizes(self) -> dict[str, Size]:
        """By their letters."""
        keys = [key for key in _GIVENS if key in self.facts]
        letters = "ab" if "shape" in self.facts else [sizes.name_in(self.node(key)) for key in keys]
        found = {letter: Size.of(self.facts[key]) for letter, key in zip(letters, keys, strict=False)}
        uses = sorted(piece.name for piece in tree.pieces(self._line) if isinstance(piece, tree.Letter))
        unit = Size.of(self.facts["first"]).unit
        units = {size.unit for size in found.values()} | {self.facts.get("accuracy_unit", unit)}
        # Where a letter is used twice, the bound need not come from either of its ends.
        if "accuracy" not in self.facts or uses != sorted(found) or len(found) < len(keys) or len(units) > 1:
            raise Declined
        return found

    @cached_property
    def _line(self) -> Node:
        return read(self.facts.get("line") or _LINES[self.facts["shape"], self.facts["measure"]])

    @cached_property
    def _bounds(self) -> list[Ends]:
        facts = ({"number": size.number, "rounding": self.facts["accuracy"]} for size in self._sizes.values())
        return [Bound(self.name, each).bounds for each in facts]

    def _with(self, values: Sequence[object]) -> str:
        numbers: dict[Node, Node] = {tree.Letter(a): read(str(b)) for a, b in zip(self._sizes, values, strict=True)}
        return show(tree.substituted(self._line, numbers))

    @property
    def wanted(self) -> str:
        return "bound"

    @property
    def unit(self) -> str:
        length = Size.of(self.facts["first"]).unit
        return (sizes.unit_of(AREA, length) or "") if self.facts.get("measure") == "area" else length

    @property
    def givens(self) -> dict[str, str]:
        return {}

    @property
    def formulas(self) -> Sequence[Formula]:
        is_upper = self.facts["side"] == "upper"
        corners = sorted(product(*self._bounds), key=lambda ends: exact(read(self._with(list(map(written, ends))))))
        best, worst = (corners[-1], corners[0]) if is_upper else (corners[0], corners[-1])
        chosen = [Formula(f"{key}_end", written(end), f"end_of_{key}") for key, end in zip(_GIVENS, best, strict=False)]
        as_given = self._with([size.number for size in self._sizes.values()])
        half = written((self._bounds[0][1] - self._bounds[0][0]) / 2)
        last = Formula(
            "bound",
            self._with(list(map(written, best))),
            "bound_from_ends",
            same_bound_for_each=self._with([written(ends[is_upper]) for ends in self._bounds]),
            other_bound_of_calculation=self._with(list(map(written, worst))),
            bounds_left_out=as_given,
            bound_put_on_the_result=f"{as_given} {'+' if is_upper else '−'} {half}",
        )
        last.needs = [formula.finds for formula in chosen]
        return *chosen, last

    def is_possible(self, working: object) -> bool:
        """A divisor that could be nothing leaves no bound."""
        bottoms = [piece.bottom for piece in tree.pieces(self._line) if isinstance(piece, tree.Quotient)]
        powers = [piece.base for piece in tree.pieces(self._line) if isinstance(piece, tree.Power)]
        return not any(isinstance(piece, tree.Sum) for part in bottoms + powers for piece in tree.pieces(part))

    def on_other_routes(self) -> Iterator[str]:
        for low, high in self._bounds:
            yield from map(written, (low, high, (high - low) / 2))

    def solution(self) -> Quantity:
        return replace(super().solution(), unit_named=True, signed=True)

    @property
    def _side(self) -> str:
        return str(words("topics/rounding/questions")[self.key]["asked"][self.facts["side"]])

    @property
    def asked(self) -> str:
        said = words("topics/rounding/questions")[self.key]["asked"]
        wording = said[self.facts.get("shape") or ("two" if "second" in self.facts else "one")]
        measure = said.get(self.facts.get("measure"))
        return str(
            wording.format(**self.facts | {"side": self._side}, way=Rounding.of(self.facts["accuracy"]), wanted=measure)
        )
