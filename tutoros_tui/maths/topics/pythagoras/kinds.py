"""Questions that Pythagoras' theorem answers."""

from collections.abc import Mapping
from typing import ClassVar

from tutoros_tui.maths.derivations.shapes import ShapeQuestion, slots_for
from tutoros_tui.maths.derivations.sizes import AREA, LENGTH, called
from tutoros_tui.maths.goals.specs import Figure
from tutoros_tui.maths.questions import slots
from tutoros_tui.maths.questions.kind import Declined, Kind
from tutoros_tui.maths.topics.pythagoras import lettered
from tutoros_tui.maths.topics.pythagoras.converse import Converse
from tutoros_tui.maths.topics.pythagoras.formulas import SHAPES

_LENGTHS = "hypotenuse leg other base slant length width height diagonal perimeter ladder foot reach"
_DRAWINGS = {
    "triangle": {"base": "leg", "height": "other", "slant": "hypotenuse"},
    "ladder": {"base": "foot", "height": "reach", "slant": "ladder"},
    "rectangle": {"base": "length", "height": "width", "slant": "diagonal"},
}


class MissingSide(ShapeQuestion):
    shapes = SHAPES
    measures: ClassVar = dict.fromkeys(_LENGTHS.split(), LENGTH) | {"area": AREA}
    slots: ClassVar = (
        slots_for(measures)
        | lettered.SLOTS
        | {letter: called(letter, LENGTH) for letter in "abc"}
        | dict.fromkeys(("missing", "unknown"), slots.LETTER)
    )

    def as_measures(self, facts: Mapping[str, str]) -> Mapping[str, str]:
        if "missing" in facts and (facts["missing"] not in "ab" or facts["missing"] in facts):
            raise Declined
        return _without_letters(facts) if "asked_side" in facts else facts

    @property
    def figure(self) -> Figure | None:
        fields = _DRAWINGS.get(self.facts["shape"])
        return self.drawing("right-triangle", **fields) if fields else None


def _without_letters(facts: Mapping[str, str]) -> dict[str, str]:
    """The hypotenuse faces the right angle."""
    facing = lettered.sides_by_corner(facts, facts["right_corner"])
    longest = facing.pop(lettered.corner_of(facts["right_corner"]))
    sides = dict(zip(("hypotenuse", "leg", "other"), (longest, *sorted(facing.values(), reverse=True)), strict=True))
    rest = {name: fact for name, fact in facts.items() if name not in lettered.SLOTS}
    return rest | {name if length else "wanted": length or name for name, length in sides.items()}


KINDS: dict[str, type[Kind]] = {"missing_side": MissingSide, "converse": Converse}
