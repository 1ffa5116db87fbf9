"""Angles that follow from one another."""

from tutoros_tui.maths.derivations.formulas import Formula
from tutoros_tui.maths.derivations.shapes import Shape

_ISOSCELES = (
    Formula("both", "2 × base", "both_base_angles", one_base_angle_counted="base"),
    Formula(
        "apex",
        "180 − both",
        "triangle",
        ("180 − base",),
        total_taken_as_360="360 − both",
        wrong_pair_equal="(180 − base) ÷ 2",
    ),
    Formula("both", "180 − apex", "left_for_base_angles", total_taken_as_360="360 − apex"),
    Formula("base", "both ÷ 2", "share_base_angles", remainder_not_shared="both", wrong_pair_equal="180 − 2 × apex"),
)
_EXTERIOR = (
    Formula(
        "exterior",
        "far + other",
        "exterior_is_the_sum",
        ("180 − far − other",),
        inside_angle_given="180 − far − other",
        total_taken_as_360="360 − far − other",
    ),
    Formula(
        "other",
        "exterior − far",
        "rest_of_exterior",
        ("180 − exterior", "180 − exterior + far"),
        inside_angle_given="180 − exterior",
    ),
)
_POLYGON = (
    Formula("turn", "360", "full_turn", total_taken_as_180="180"),
    Formula(
        "triangles", "sides − 2", "count_triangles", a_triangle_to_each_side="sides", one_triangle_too_many="sides − 1"
    ),
    Formula("total", "triangles × 180", "add_triangles", total_taken_as_360="360"),
    Formula("triangles", "total ÷ 180", "triangles_in_total"),
    Formula("sides", "triangles + 2", "sides_from_triangles", a_triangle_to_each_side="triangles"),
)
_REGULAR = (
    Formula(
        "exterior",
        "360 ÷ sides",
        "share_full_turn",
        total_taken_as_180="180 ÷ sides",
        inside_angle_given="180 − 360 ÷ sides",
    ),
    Formula(
        "interior",
        "180 − exterior",
        "inside_and_outside",
        ("sides − 2", "(sides − 2) × 180"),
        outside_angle_given="exterior",
        sum_given_for_one_angle="(sides − 2) × 180",
        total_taken_as_360="360 − exterior",
    ),
    Formula("exterior", "180 − interior", "inside_and_outside", interior_used_as_exterior="interior"),
    Formula("sides", "360 ÷ exterior", "count_turns", total_taken_as_180="180 ÷ exterior"),
    *_POLYGON,
)


def _equal(step: str) -> Shape:
    return Shape(
        (Formula("other", "given", step, equal_angles_added_to_180="180 − given", total_taken_as_90="90 − given"),)
    )


def _supplementary(step: str) -> Shape:
    return Shape(
        (Formula("other", "180 − given", step, supplementary_taken_as_equal="given", total_taken_as_360="360 − given"),)
    )


SHAPES = {
    "isosceles": Shape(_ISOSCELES),
    "triangle": Shape(_EXTERIOR),
    "polygon": Shape(_POLYGON),
    "regular": Shape(_REGULAR),
    "vertical": _equal("vertical"),
    "alternate": _equal("alternate"),
    "corresponding": _equal("corresponding"),
    "co_interior": _supplementary("co_interior"),
    "parallelogram": _supplementary("co_interior"),
}
