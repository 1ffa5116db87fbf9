"""Questions about perimeter and area."""

from collections.abc import Mapping
from typing import ClassVar

from tutoros_tui.maths.derivations.formulas import Working
from tutoros_tui.maths.derivations.shapes import ShapeQuestion, slots_for
from tutoros_tui.maths.derivations.sizes import AREA, COUNT, LENGTH, called
from tutoros_tui.maths.goals.specs import Figure
from tutoros_tui.maths.questions.kind import Kind
from tutoros_tui.maths.topics.area.compound import Compound
from tutoros_tui.maths.topics.area.formulas import SHAPES

_LENGTHS = "length width side top base height slant apothem side_a side_b side_c side_d diagonal_a diagonal_b perimeter"
_USUAL_LETTERS = {"l": "length", "w": "width", "a": "top", "b": "base", "h": "height"}
_DRAWINGS = {
    "rectangle": ("rectangle", {"base": "length", "height": "width"}),
    "square": ("rectangle", {"base": "side", "height": "side"}),
    "triangle": ("triangle-area", {"base": "base", "height": "height"}),
    "parallelogram": ("parallelogram", {"base": "base", "height": "height"}),
    "trapezium": ("trapezium", {"base": "base", "height": "height", "top": "top"}),
}


class Polygon(ShapeQuestion):
    shapes = SHAPES
    measures: ClassVar = {"sides": COUNT, **dict.fromkeys(_LENGTHS.split(), LENGTH), "area": AREA}
    slots: ClassVar = slots_for(measures) | {letter: called(letter, LENGTH) for letter in _USUAL_LETTERS}

    def as_measures(self, facts: Mapping[str, str]) -> Mapping[str, str]:
        return {_USUAL_LETTERS.get(name, name): fact for name, fact in facts.items()}

    def is_possible(self, working: Working) -> bool:
        """No side can be as long as the others together, nor a height longer than a sloping side."""
        sides = [size for end in "abcd" if (size := self.size_of(f"side_{end}"))]
        height, slant, count = map(self.size_of, ("height", "slant", "sides"))
        return (
            super().is_possible(working)
            and (len(sides) < 3 or 2 * max(sides) < sum(sides))
            and not (height and slant and height > slant)
            and (not count or count in range(3, 101))
        )

    @property
    def figure(self) -> Figure | None:
        kind, fields = _DRAWINGS.get(self.facts["shape"], ("", {}))
        return self.drawing(kind, **fields) if kind else None


KINDS: dict[str, type[Kind]] = {"polygon": Polygon, "compound": Compound}
