"""The formulas for perimeter and area, forwards and backwards."""

from tutoros_tui.maths.derivations.formulas import Formula
from tutoros_tui.maths.derivations.shapes import Shape

RECTANGLE = (
    Formula(
        "area",
        "length × width",
        "area.rows_of_squares",
        perimeter_for_area="2 × (length + width)",
        sides_added_for_area="length + width",
        halved_without_need="length × width ÷ 2",
        all_four_sides_multiplied="(length × width)²",
    ),
    Formula("half_way", "length + width", "area.half_way_round"),
    Formula(
        "perimeter",
        "2 × half_way",
        "area.all_the_way_round",
        also=("2 × length", "2 × width", "half_way + length", "half_way + width"),
        area_for_perimeter="length × width",
        sides_left_out="half_way",
    ),
    Formula("half_way", "perimeter ÷ 2", "area.halve_perimeter", opposite_sides_forgotten="perimeter"),
    *(
        formula
        for one, other in (("length", "width"), ("width", "length"))
        for formula in (
            Formula(
                one,
                f"area ÷ {other}",
                "area.undo_area",
                subtracted_from_area=f"area − {other}",
                multiplied_the_area=f"area × {other}",
                area_used_as_perimeter=f"area ÷ 2 − {other}",
            ),
            Formula(
                one,
                f"half_way − {other}",
                "area.rest_of_half_way",
                also=(f"2 × {other}", f"perimeter − 2 × {other}"),
                perimeter_used_as_area=f"perimeter ÷ {other}",
                both_missing_sides_given=f"perimeter − 2 × {other}",
            ),
        )
    ),
)


def _equal_sides(count: str) -> tuple[Formula, ...]:
    return (
        Formula(
            "perimeter", f"{count} × side", "area.equal_sides", area_for_perimeter="side²", sides_left_out="2 × side"
        ),
        Formula(
            "side",
            f"perimeter ÷ {count}",
            "area.share_perimeter",
            perimeter_used_as_area="√perimeter",
            multiplied_the_perimeter=f"perimeter × {count}",
        ),
    )


SQUARE = (
    Formula(
        "area", "side × side", "area.rows_of_squares", perimeter_for_area="4 × side", doubled_for_squared="2 × side"
    ),
    Formula("side", "√area", "area.side_of_square", area_used_as_perimeter="area ÷ 4", halved_for_root="area ÷ 2"),
    *_equal_sides("4"),
)


def _half_a_rectangle(one: str, other: str) -> tuple[Formula, ...]:
    return (
        Formula("surround", f"{one} × {other}", "area.surround", sides_added_for_area=f"2 × ({one} + {other})"),
        Formula(
            "area",
            "surround ÷ 2",
            "area.half_of_it",
            area_not_halved="surround",
            halved_twice="surround ÷ 4",
            sloping_side_as_height=f"{one} × slant ÷ 2",
        ),
        Formula("surround", "2 × area", "area.double_area", area_not_doubled="area", halved_going_back="area ÷ 2"),
        Formula(one, f"surround ÷ {other}", "area.undo_area", subtracted_from_area=f"area − {other}"),
        Formula(other, f"surround ÷ {one}", "area.undo_area", subtracted_from_area=f"area − {one}"),
    )


_TRIANGLE = (
    *_half_a_rectangle("base", "height"),
    Formula("perimeter", "side_a + side_b + side_c", "area.add_sides", area_for_perimeter="side_a × side_b × side_c"),
    Formula("known_sides", "side_a + side_b", "area.known_sides"),
    Formula("side_c", "perimeter − known_sides", "area.rest_of_perimeter"),
)
_LEANING = (
    Formula(
        "area",
        "base × height",
        "area.slide_to_rectangle",
        halved_without_need="base × height ÷ 2",
        sloping_side_as_height="base × slant",
        sides_added_for_area="base + height",
        perimeter_for_area="2 × (base + height)",
    ),
    Formula("base", "area ÷ height", "area.undo_area", subtracted_from_area="area − height"),
    Formula("height", "area ÷ base", "area.undo_area", subtracted_from_area="area − base"),
)
_PARALLELOGRAM = (
    *_LEANING,
    Formula("half_way", "side_a + side_b", "area.half_way_round"),
    Formula("half_way", "base + slant", "area.half_way_round", height_as_a_side="base + height"),
    Formula(
        "perimeter",
        "2 × half_way",
        "area.all_the_way_round",
        also=("2 × base", "2 × slant", "2 × side_a", "2 × side_b"),
        sides_left_out="half_way",
    ),
)
_TRAPEZIUM = (
    Formula("both", "top + base", "area.add_parallel_sides", parallel_sides_multiplied="top × base"),
    Formula("middle", "both ÷ 2", "area.middle_width", area_not_halved="both"),
    Formula(
        "area",
        "middle × height",
        "area.level_to_rectangle",
        also=(
            "top × height",
            "base × height",
            "top × height ÷ 2",
            "base × height ÷ 2",
            "√((base − top)²)",
            "√((base − top)²) × height ÷ 2",
        ),
        sloping_side_as_height="middle × slant",
        all_lengths_multiplied="top × base × height",
        one_parallel_side_used="base × height",
        sides_added_for_area="top + base + height",
    ),
    Formula("height", "area ÷ middle", "area.undo_area", also=("2 × area",)),
    Formula("middle", "area ÷ height", "area.middle_from_area"),
    Formula("both", "2 × middle", "area.both_from_middle", also=("2 × area",), area_not_doubled="middle"),
    Formula("base", "both − top", "area.other_parallel_side"),
)
_REGULAR = (
    *_equal_sides("sides"),
    Formula("sides", "perimeter ÷ side", "area.count_sides"),
    Formula("slice", "side × apothem ÷ 2", "area.one_slice", area_not_halved="side × apothem"),
    Formula("area", "sides × slice", "area.all_slices", also=("sides × side",)),
)
_KITE = _half_a_rectangle("diagonal_a", "diagonal_b")
_SIDES = ("side_a", "side_b", "side_c", "side_d")
_ONE_SIDE = dict.fromkeys(("length", "width"), ("side",))

SHAPES = {
    "rectangle": Shape(
        RECTANGLE,
        ("length", "width"),
        {"base": ("length",), "height": ("width", "length"), "side": ("length",), "other": ("width", "length")},
    ),
    "square": Shape(SQUARE, (), _ONE_SIDE),
    "triangle": Shape(_TRIANGLE, _SIDES[:3], {"other": ("side_c",)}),
    "equilateral": Shape(_equal_sides("3"), (), _ONE_SIDE),
    "parallelogram": Shape(_PARALLELOGRAM, _SIDES[:2], {"side": ("slant",), "length": ("base",)}),
    "trapezium": Shape(_TRAPEZIUM, ("top", "base"), {"other": ("base",)}),
    "rhombus": Shape((*_KITE, *_LEANING, *_equal_sides("4"))),
    "kite": Shape(_KITE),
    "quadrilateral": Shape((Formula("perimeter", " + ".join(_SIDES), "area.add_sides"),), _SIDES),
    "regular": Shape(_REGULAR, (), _ONE_SIDE),
}
