"""Questions about angles."""

from typing import ClassVar

from tutoros_tui.maths.derivations.formulas import Working
from tutoros_tui.maths.derivations.shapes import ShapeQuestion, slots_for
from tutoros_tui.maths.derivations.sizes import ANGLE, COUNT
from tutoros_tui.maths.goals.specs import Figure
from tutoros_tui.maths.questions import slots
from tutoros_tui.maths.questions.kind import Kind
from tutoros_tui.maths.topics.angles.formulas import SHAPES
from tutoros_tui.maths.topics.angles.in_a_ratio import InARatio
from tutoros_tui.maths.topics.angles.missing import MissingAngle
from tutoros_tui.maths.topics.angles.with_a_letter import WithALetter
from tutoros_tui.maths.values import styles
from tutoros_tui.words import words

_PLACES = {"alternate": (3, 6), "corresponding": (2, 6), "co_interior": (3, 5)}
"""Where a pair stands in the figure of parallel lines."""
_DRAWN = range(30, 151)


class Related(ShapeQuestion):
    """One angle gives another."""

    shapes = SHAPES
    measures: ClassVar = dict.fromkeys(("base", "apex", "far", "exterior", "given", "other"), ANGLE)
    slots: ClassVar = slots_for(measures) | {"letter": slots.LETTER}
    obeys = ("rounding", "unit")

    def is_possible(self, working: Working) -> bool:
        """An angle that is not said to be the top one must be too wide for a base."""
        if "widest" in self.facts and (self.size_of("apex") or 0) < 90:
            return False
        return all(0 < (self.size_of(name) or 1) < 180 for name in self.measures) and super().is_possible(working)

    @property
    def asked(self) -> str:
        wordings = words("topics/angles/questions")[self.key]["asked"][self.facts["shape"]]
        sizes = {name: f"{size.number}°" for name, size in self.sizes.items()}
        return " ".join((wordings[self.facts["wanted"]].format(**sizes), *self._instructions()))

    @property
    def figure(self) -> Figure | None:
        shape = self.facts["shape"]
        sizes = {name: styles.written(size) for name in self.measures if (size := self.size_of(name))}
        labels = {name: "=" if name in self.sizes else "?" for name in self.measures}
        if not all(size.isdigit() and int(size) in _DRAWN for size in sizes.values()):
            return None
        if shape in _PLACES:
            return {
                "kind": "parallel-lines",
                "angle": sizes["given"],
                "labels": dict(zip(_PLACES[shape], "=?", strict=True)),
            }
        if shape == "vertical":
            return {
                "kind": "angles-at-point",
                "angles": [sizes["given"], f"180 − {sizes['given']}"] * 2,
                "labels": ["=", "", "?", ""],
            }
        if shape == "isosceles":
            angles = [sizes["base"], sizes["base"], sizes["apex"]]
            return {"kind": "triangle", "angles": angles, "labels": [labels["base"], "", labels["apex"]], "ticks": True}
        if shape == "triangle":
            angles = [sizes["far"], f"180 − {sizes['exterior']}", sizes["other"]]
            return {
                "kind": "triangle",
                "angles": angles,
                "labels": ["=", "", labels["other"]],
                "exterior": labels["exterior"],
            }
        return None


class PolygonAngle(ShapeQuestion):
    shapes = SHAPES
    measures: ClassVar = {"sides": COUNT} | dict.fromkeys(("interior", "exterior", "total", "turn"), ANGLE)
    slots: ClassVar = slots_for(measures)
    obeys = ("rounding", "unit")
    kept = ()

    def is_possible(self, working: Working) -> bool:
        return self.size_of("sides") in range(3, 361)


KINDS: dict[str, type[Kind]] = {
    "missing": MissingAngle,
    "with_a_letter": WithALetter,
    "related": Related,
    "polygon": PolygonAngle,
    "in_a_ratio": InARatio,
}
