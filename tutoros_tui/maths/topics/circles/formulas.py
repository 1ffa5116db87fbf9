"""The formulas for a circle and its parts."""

from tutoros_tui.maths.derivations.formulas import Formula
from tutoros_tui.maths.derivations.shapes import Shape

RADIUS = Formula(
    "radius", "diameter ÷ 2", "circles.halve_diameter", diameter_as_radius="diameter", diameter_doubled="2 × diameter"
)
SQUARE = Formula(
    "square", "radius²", "circles.square_radius", circumference_for_area="2 × radius", radius_not_squared="radius"
)
_DIAMETER = Formula(
    "diameter", "2 × radius", "circles.double_radius", radius_as_diameter="radius", radius_halved="radius ÷ 2"
)


def _whole_circle(area: str, circumference: str) -> tuple[Formula, ...]:
    return (
        RADIUS,
        _DIAMETER,
        SQUARE,
        Formula(
            area,
            "pi × square",
            "circles.area",
            pi_squared_too="(pi × radius)²",
            formulas_blended="2 × pi × square",
            pi_left_out="square",
        ),
        Formula(
            circumference,
            "pi × diameter",
            "circles.circumference",
            area_for_circumference="pi × (diameter ÷ 2)²",
            pi_left_out="diameter",
            circumference_doubled="2 × pi × diameter",
            circumference_halved="pi × diameter ÷ 2",
        ),
    )


def _part(share: Formula, straight: str) -> Shape:
    """`share` is the fraction of the whole circle, and `straight` the length of the straight edges."""
    return Shape(
        (
            *_whole_circle("disc", "rim"),
            share,
            Formula("area", "share × disc", "circles.part_of_area", whole_circle_given="disc"),
            Formula("arc", "share × rim", "circles.part_of_rim", whole_circle_given="rim"),
            Formula("perimeter", f"arc + {straight}", "circles.add_straight_edges", straight_edges_left_out="arc"),
        ),
    )


_CIRCLE = (
    *_whole_circle("area", "circumference"),
    Formula(
        "diameter",
        "circumference ÷ pi",
        "circles.undo_circumference",
        multiplied_by_pi_going_back="circumference × pi",
        radius_as_diameter="circumference ÷ pi ÷ 2",
    ),
    Formula("square", "area ÷ pi", "circles.undo_area", multiplied_by_pi_going_back="area × pi"),
    Formula("radius", "√square", "circles.root", radius_left_squared="square", halved_for_root="square ÷ 2"),
)
SHAPES = {
    "circle": Shape(_CIRCLE, other_names={"perimeter": ("circumference",)}),
    "semicircle": _part(Formula("share", "1/2"), "diameter"),
    "quarter": _part(Formula("share", "1/4"), "2 × radius"),
    "sector": _part(Formula("share", "angle/360", "circles.share", angle_out_of_180="angle/180"), "2 × radius"),
}
