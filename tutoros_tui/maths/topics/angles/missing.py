"""One angle is missing from a total that is known: on a line, round a point, or inside a polygon."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from tutoros_tui.maths.derivations import sizes
from tutoros_tui.maths.derivations.formulas import Formula
from tutoros_tui.maths.derivations.kind import Derivation
from tutoros_tui.maths.derivations.sizes import ANGLE, Size
from tutoros_tui.maths.goals.specs import Figure
from tutoros_tui.maths.questions import slots
from tutoros_tui.maths.questions.kind import Declined
from tutoros_tui.maths.questions.patterns import BETWEEN_ITEMS
from tutoros_tui.maths.values import styles
from tutoros_tui.words import words

TOTALS = {"corner": 90, "line": 180, "point": 360, "triangle": 180, "right_triangle": 90, "quadrilateral": 360}
CORNERS = {"right_triangle": 2, "triangle": 3, "quadrilateral": 4, "pentagon": 5, "hexagon": 6}
_DRAWINGS = {"line": ("angles-on-line", 4), "point": ("angles-at-point", 6), "triangle": ("triangle", 3)}
_NAMED = ("named_1", "named_2", "named_3")
_NARROWEST_DRAWN = 20
_SAME_CORNERS = (1, 3)


def total_of(place: str) -> int:
    return TOTALS.get(place) or 180 * (CORNERS[place] - 2)


class MissingAngle(Derivation):
    slots: ClassVar = {
        "angles": slots.many(sizes.size_of(ANGLE), 1, unbroken=True),
        **dict.fromkeys(_NAMED, sizes.labelled(ANGLE, *_SAME_CORNERS)),
        **dict.fromkeys(("count", "told"), slots.WHOLE),
        **dict.fromkeys(("letter", "mate"), slots.LETTER),
        "mate_is": sizes.labelled(ANGLE, 1),
        "asked_corner": sizes.capitals(*_SAME_CORNERS),
        "corners": sizes.capitals(3, 4),
    }
    kept = ("count", "told")
    wanted = "missing"
    unit = "degrees"

    def __init__(self, name: str, facts: Mapping[str, str]) -> None:
        super().__init__(name, facts)
        if "mate_is" in facts:
            is_its_size = sizes.name_in(self.node("mate_is")) == facts["mate"] != facts["letter"]
            given = self.facts.pop("mate_is")
            self.facts |= {"angles": str(Size.of(given))} if is_its_size else {}

    @property
    def angles(self) -> list[str]:
        listed = self.facts["angles"].split(BETWEEN_ITEMS) if "angles" in self.facts else []
        return [Size.of(angle).number for angle in (*listed, *(self.facts[key] for key in _NAMED if key in self.facts))]

    @property
    def givens(self) -> dict[str, str]:
        known = len(self.angles)
        in_all = CORNERS.get(self.facts["place"], known + 1)
        counts_fit = self.facts.get("told", str(known)) == str(known) and self.facts.get("count") in (
            None,
            str(in_all + (self.facts["place"] == "right_triangle")),
        )
        if not known or known + 1 != in_all or not counts_fit or not self._are_all_different_corners():
            raise Declined
        return {f"angle_{place}": angle for place, angle in enumerate(self.angles)}

    @property
    def formulas(self) -> Sequence[Formula]:
        place, names = self.facts["place"], list(self.givens)
        total = total_of(place)
        slips = {f"total_taken_as_{other}": f"√(({other} − known)²)" for other in (90, 180, 360) if other != total}
        last = Formula(
            "missing",
            f"{total} − known",
            place if place in TOTALS else "polygon",
            [f"{total} − {name}" for name in names] + [str(total)],
            **slips,
            known_angles_given="known",
            one_angle_overlooked=f"{total} − {names[0]}",
            total_taken_as_100="100 − known",
        )
        if place == "right_triangle":
            last.also = (*last.also, "90 + known", "180 − known")
        return Formula("known", " + ".join(names), "add_known" if len(names) > 1 else ""), last

    @property
    def named(self) -> dict[str, str]:
        return {"total": str(total_of(self.facts["place"]))}

    @property
    def asked(self) -> str:
        wording = words("topics/angles/questions")["missing"]["asked"][self.facts["place"]]
        return " ".join((wording.format(angles=", ".join(f"{angle}°" for angle in self.angles)), *self._instructions()))

    @property
    def figure(self) -> Figure | None:
        kind, most = _DRAWINGS.get(self.facts["place"], ("", 0))
        angles = [*self.angles, styles.written(self.working.values["missing"])]
        if len(angles) > most or not all(angle.isdigit() and int(angle) >= _NARROWEST_DRAWN for angle in angles):
            return None
        return {"kind": kind, "angles": angles, "labels": [*"=" * len(self.angles), self.facts.get("letter", "?")]}

    def _are_all_different_corners(self) -> bool:
        """Angle ACD is no corner of triangle ABC."""
        names = [sizes.name_in(self.node(key)) for key in _NAMED if key in self.facts]
        names += [self.facts["asked_corner"]] if "asked_corner" in self.facts else []
        letters = set("".join((*names, self.facts.get("corners", ""))))
        is_inside = len(letters) <= CORNERS.get(self.facts["place"], 0)
        return not names or (is_inside and len({name[len(name) // 2] for name in names}) == len(self.angles) + 1)
