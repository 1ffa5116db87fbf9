"""Questions about circles, semicircles and sectors."""

from typing import ClassVar

from tutoros_tui.maths.derivations.formulas import Working
from tutoros_tui.maths.derivations.shapes import ShapeQuestion, slots_for
from tutoros_tui.maths.derivations.sizes import ANGLE, AREA, LENGTH
from tutoros_tui.maths.goals.specs import Figure
from tutoros_tui.maths.questions.kind import Kind
from tutoros_tui.maths.topics.circles.formulas import SHAPES


class Circle(ShapeQuestion):
    shapes = SHAPES
    measures: ClassVar = dict.fromkeys(("radius", "diameter", "circumference", "perimeter", "arc"), LENGTH) | {
        "area": AREA,
        "angle": ANGLE,
    }
    slots: ClassVar = slots_for(measures, "circles")

    def is_possible(self, working: Working) -> bool:
        return super().is_possible(working) and working.values.get("share", 0) < 1

    @property
    def figure(self) -> Figure | None:
        if self.facts["shape"] != "circle":
            return None
        return self.sketch("circle", "radius") or self.sketch("circle", "diameter")


KINDS: dict[str, type[Kind]] = {"circle": Circle}
