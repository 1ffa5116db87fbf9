"""Questions about the sides and angles of a right-angled triangle."""

from collections.abc import Iterator, Mapping, Sequence
from typing import ClassVar

from tutoros_tui.maths.derivations import sizes
from tutoros_tui.maths.derivations.formulas import Formula, Working
from tutoros_tui.maths.derivations.kind import Derivation
from tutoros_tui.maths.derivations.shapes import Shape, ShapeQuestion, slots_for
from tutoros_tui.maths.derivations.sizes import ANGLE, LENGTH
from tutoros_tui.maths.goals.specs import Figure
from tutoros_tui.maths.questions import slots
from tutoros_tui.maths.questions.kind import Declined, Kind
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.amounts import read_with_units
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.topics.pythagoras import lettered
from tutoros_tui.maths.topics.trigonometry.ratios import RATIOS, RatioOfSides, SideFromAnEquation, sign_of
from tutoros_tui.maths.values.reals import exact
from tutoros_tui.maths.values.styles import exact_form

_LETTERED = lettered.SLOTS | {"named_angle": sizes.labelled(ANGLE, 1, 3), "asked_corner": sizes.capitals(1, 3)}


def _formulas(sign: str, top: str, bottom: str) -> Iterator[Formula]:
    ratio, sides = f"by_{sign}", f"sides_for_{sign}"
    others = dict(zip(("wrong_ratio", "other_wrong_ratio"), (other for other in RATIOS if other != sign), strict=True))
    wrong = {slip: f"{other}(angle)" for slip, other in others.items()}
    yield Formula(ratio, f"{sign}(angle)", f"choose_{sign}", **wrong, calculator_in_radians=f"{sign}(angle × 180 ÷ π)")
    yield Formula(top, f"{bottom} × {ratio}", "top_side", ("90 − angle",), ratio_upside_down=f"{bottom} ÷ {ratio}")
    yield Formula(bottom, f"{top} ÷ {ratio}", "bottom_side", ("90 − angle",), ratio_upside_down=f"{top} × {ratio}")
    yield Formula(sides, f"{top}/{bottom}", f"sides_for_{sign}", ratio_upside_down=f"{bottom}/{top}")
    yield _inverse(sign, sides, **{slip: f"{other}⁻¹({sides})" for slip, other in others.items()})


def _inverse(sign: str, ratio: str, **slips: str) -> Formula:
    radians = f"{sign}⁻¹({ratio}) × π ÷ 180"
    return Formula(
        "angle",
        f"{sign}⁻¹({ratio})",
        "inverse",
        **slips,
        inverse_not_used=f"{sign}({ratio})",
        calculator_in_radians=radians,
    )


class Triangle(ShapeQuestion):
    shapes: ClassVar = {
        "triangle": Shape(tuple(each for sign, sides in RATIOS.items() for each in _formulas(sign, *sides)))
    }
    measures: ClassVar = {"angle": ANGLE} | dict.fromkeys(("opposite", "adjacent", "hypotenuse"), LENGTH)
    slots: ClassVar = slots_for(measures) | _LETTERED | {"letter": slots.LETTER}
    style = "fraction"

    def as_measures(self, facts: Mapping[str, str]) -> Mapping[str, str]:
        return {"shape": "triangle", **(_without_letters(facts) if "right_corner" in facts else facts)}

    def is_possible(self, working: Working) -> bool:
        is_about_the_angle = "angle" in (*self.sizes, self.facts["wanted"])
        return (
            is_about_the_angle
            and len(self.sizes) == 2
            and super().is_possible(working)
            and 0 < (self.size_of("angle") or 0) < 90
        )

    @property
    def figure(self) -> Figure | None:
        return self.sketch("trig-triangle", *self.measures)


def _without_letters(facts: Mapping[str, str]) -> dict[str, str]:
    """Each side is named from the angle that is given or wanted."""
    given = facts.get("named_angle", "")
    angle = sizes.name_in(read_with_units(given)) if given else facts.get("asked_corner", "")
    if not angle or lettered.corner_of(angle) == lettered.corner_of(facts["right_corner"]):
        raise Declined
    names = {lettered.corner_of(angle): "opposite", lettered.corner_of(facts["right_corner"]): "hypotenuse"}
    facing = lettered.sides_by_corner(facts, angle, facts["right_corner"])
    found = {names.get(corner, "adjacent"): length for corner, length in facing.items()}
    found["angle"] = str(sizes.Size.of(given)) if given else ""
    rest = {name: fact for name, fact in facts.items() if name not in _LETTERED}
    return rest | {name if size else "wanted": size or name for name, size in found.items()}


def _has_a_ratio(node: Node) -> bool:
    """A calculation with numbers alone."""
    is_a_sum = slots.is_expression(node) and not tree.letters(node)
    return is_a_sum and any(sign_of(piece)[:3] in RATIOS for piece in tree.pieces(node))


def _gives_a_ratio(node: Node) -> bool:
    """`sin x = 0.6`."""
    match node:
        case tree.Relation(tree.Applied(tree.Letter()) as ratio, "=", value):
            return sign_of(ratio) in RATIOS and slots.is_plain_number(value)
    return False


class Value(Derivation):
    """`12 × sin 35°`, on a calculator."""

    slots: ClassVar = {"line": slots.maths(_has_a_ratio)}
    wanted = "value"
    givens: ClassVar = {}

    @property
    def unit(self) -> str:
        return "degrees" if "⁻¹" in sign_of(self.node("line")) else ""

    @property
    def formulas(self) -> Sequence[Formula]:
        line, slips = self.facts["line"], dict[str, str]()
        if len(signs := [sign for sign in RATIOS if sign in line]) == 1:
            others = (line.replace(signs[0], other) for other in RATIOS if other != signs[0])
            slips = dict(zip(("ratios_mixed_up", "other_ratios_mixed_up"), others, strict=True))
        return [Formula("value", line, "calculator", (), **slips)]

    @property
    def answer_type(self) -> str:  # type: ignore[override]
        return "exact_measurement" if "exact" in self.facts else "measurement"

    def is_possible(self, working: Working) -> bool:
        return "exact" not in self.facts or exact_form(working.values["value"]) is not None


class AngleFromRatio(Derivation):
    slots: ClassVar = {"line": slots.maths(_gives_a_ratio), "letter": slots.LETTER}
    wanted = "angle"
    unit = "degrees"
    obeys: ClassVar[tuple[str, ...]] = ("form", "rounding", "unit")

    @property
    def givens(self) -> dict[str, str]:
        ratio = tree.children(line := self.node("line"))[1]
        if self.facts.get("unit", self.unit) != self.unit:
            raise Declined
        if exact(ratio) <= 0 or self.facts.get("letter") not in (None, *tree.letters(line)):
            raise Declined
        return {"ratio": show(ratio)}

    @property
    def formulas(self) -> Sequence[Formula]:
        sign = sign_of(tree.children(self.node("line"))[0])
        others = (f"{other}⁻¹(ratio)" for other in RATIOS if other != sign)
        return [_inverse(sign, "ratio", **dict(zip(("ratios_mixed_up", "other_ratios_mixed_up"), others, strict=True)))]


KINDS: dict[str, type[Kind]] = {
    "triangle": Triangle,
    "value": Value,
    "angle_from_ratio": AngleFromRatio,
    "ratio": RatioOfSides,
    "side_from_an_equation": SideFromAnEquation,
}
