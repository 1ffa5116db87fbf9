"""Questions about volume and surface area."""

from typing import ClassVar

from tutoros_tui.maths.derivations.shapes import ShapeQuestion, slots_for
from tutoros_tui.maths.derivations.sizes import AREA, LENGTH, VOLUME
from tutoros_tui.maths.goals.specs import Figure
from tutoros_tui.maths.questions.kind import Declined, Kind
from tutoros_tui.maths.topics.solids.formulas import SHAPES
from tutoros_tui.words import words

_LENGTHS = ("radius", "diameter", "side", "base", "length", "width", "depth", "height", "slant")
_SKETCHED = {"cuboid": ("length", "width", "height"), "cylinder": ("radius", "diameter", "height")}


class Solid(ShapeQuestion):
    shapes = SHAPES
    measures: ClassVar = (
        dict.fromkeys(_LENGTHS, LENGTH) | dict.fromkeys(("section", "curved", "surface"), AREA) | {"volume": VOLUME}
    )
    slots: ClassVar = slots_for(measures, "solids")

    @property
    def givens(self) -> dict[str, str]:
        """A pyramid's side says what its base is only if that base is square."""
        if self.facts.get("shape") == "pyramid" and "side" in self.facts:
            raise Declined
        things = {self.facts.get("thing"), self.facts.get("usual")}
        if self.facts["wanted"] == "surface" and things & set(words("topics/solids/questions")["open"].split()):
            raise Declined
        return super().givens

    @property
    def figure(self) -> Figure | None:
        names = _SKETCHED.get(self.facts["shape"])
        return self.sketch(self.facts["shape"], *names) if names else None


KINDS: dict[str, type[Kind]] = {"solid": Solid}
