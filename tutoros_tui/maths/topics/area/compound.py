"""The area of two shapes that are put together, or of one with the other cut out."""

from collections.abc import Sequence
from typing import ClassVar

from tutoros_tui.maths.derivations import sizes
from tutoros_tui.maths.derivations.formulas import Formula
from tutoros_tui.maths.derivations.kind import ByItsTable
from tutoros_tui.maths.derivations.sizes import AREA, LENGTH, Size
from tutoros_tui.maths.questions import slots
from tutoros_tui.maths.questions.kind import Declined
from tutoros_tui.maths.syntax import tree
from tutoros_tui.words import words

_LENGTHS = ("a1", "b1", "a2", "b2")
# Each shape's area from its lengths a and b, and what its usual mistakes work out in its place
_AREAS: dict[str, tuple[str, dict[str, str]]] = {
    "rectangle": ("{a} × {b}", {"sides_added_for_area": "{a} + {b}", "perimeter_for_area": "2 × ({a} + {b})"}),
    "square": ("{a} × {a}", {"perimeter_for_area": "4 × {a}"}),
    "triangle": ("{a} × {b} ÷ 2", {"area_not_halved": "{a} × {b}"}),
    "circle": ("pi × {a}²", {"circumference_for_area": "2 × pi × {a}"}),
    "wide_circle": ("pi × ({a} ÷ 2)²", {"diameter_as_radius": "pi × {a}²"}),
    "semicircle": ("pi × {a}² ÷ 2", {"whole_circle_given": "pi × {a}²"}),
    "wide_semicircle": ("pi × ({a} ÷ 2)² ÷ 2", {"diameter_as_radius": "pi × {a}² ÷ 2"}),
}


class Compound(ByItsTable):
    """Its fact `way` is `joined`, or `cut` for the second shape taken from the first."""

    slots: ClassVar = {
        **dict.fromkeys(_LENGTHS, sizes.size_of(LENGTH)),
        "thing": slots.NOUN,
        "pi": sizes.PI_GIVEN,
        "pi_sign": sizes.PI_ALONE,
    }
    kept = ("pi", "shape1", "shape2")

    @property
    def answer_type(self) -> str:  # type: ignore[override]
        return "exact_measurement" if "exact" in self.facts else "measurement"

    @property
    def unit(self) -> str:
        lengths = {Size.of(self.facts[name]).unit for name in _LENGTHS if name in self.facts}
        if len(lengths) > 1 or (unit := sizes.unit_of(AREA, lengths.pop())) is None:
            raise Declined
        return unit

    @property
    def givens(self) -> dict[str, str]:
        if "exact" in self.facts and self.facts.keys() & {"rounding", "pi"}:
            raise Declined
        return super().givens | {"pi": self.facts.get("pi", tree.PI).rpartition("= ")[2]}

    @property
    def formulas(self) -> Sequence[Formula]:
        is_cut = self.facts["way"] == "cut"
        last = Formula(
            "area",
            "first − second" if is_cut else "first + second",
            "take_the_piece_away" if is_cut else "add_the_pieces",
            piece_added_or_taken_wrongly="first + second" if is_cut else "first − second",
        )
        return self._piece("first", 1), self._piece("second", 2), last

    def _piece(self, name: str, place: int) -> Formula:
        area, slips = _AREAS[self.facts[f"shape{place}"]]
        lengths = {"a": f"a{place}", "b": f"b{place}"}
        wrong = {slip: each.format(**lengths) for slip, each in slips.items()}
        return Formula(name, area.format(**lengths), f"{name}_piece", ["{a} × {b}".format(**lengths)], **wrong)

    @property
    def named(self) -> dict[str, str]:
        said = words("topics/area/questions")["compound"]["pieces"]
        return {
            f"piece{n}": said[self.facts[f"shape{n}"]].format(a=self.facts[f"a{n}"], b=self.facts.get(f"b{n}"))
            for n in "12"
        }

    @property
    def asked(self) -> str:
        said = words("topics/area/questions")
        question = said["compound"]["asked"][self.facts["way"]].format(**self.named)
        pi = [said["wording"]["pi"].format(pi=self.givens["pi"])] if "pi" in self.facts else []
        return " ".join((question, *pi, *[said["wording"]["exact"]] * ("exact" in self.facts), *self._instructions()))
