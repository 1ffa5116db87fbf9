"""Pythagoras' theorem, in each shape that hides a right-angled triangle."""

from tutoros_tui.maths.derivations.formulas import Formula
from tutoros_tui.maths.derivations.shapes import Shape
from tutoros_tui.maths.topics.area.formulas import RECTANGLE


def _longest(name: str, *legs: str, step: str = "add_squares") -> tuple[Formula, ...]:
    squares = [f"{leg}²" for leg in legs]
    return (
        Formula(
            "total",
            " + ".join(squares),
            f"pythagoras.{step}",
            also=squares,
            sides_not_squared=f"({' + '.join(legs)})²",
            doubled_for_squared=" + ".join(f"2 × {leg}" for leg in legs),
            squares_subtracted=f"√(({squares[0]} − {squares[1]})²)",
        ),
        Formula(name, "√total", "pythagoras.root", root_left_out="total", halved_for_root="total ÷ 2"),
    )


def _shorter(name: str, longest: str, leg: str) -> tuple[Formula, ...]:
    left = f"left_for_{name}"
    return (
        Formula(
            left,
            f"{longest}² − {leg}²",
            "pythagoras.subtract_squares",
            also=(f"{longest}²", f"{leg}²"),
            sides_not_squared=f"({longest} − {leg})²",
            doubled_for_squared=f"2 × {longest} − 2 × {leg}",
            squares_added=f"{longest}² + {leg}²",
        ),
        Formula(name, f"√{left}", "pythagoras.root", root_left_out=left, halved_for_root=f"{left} ÷ 2"),
    )


def _triangle(longest: str, one: str, other: str) -> tuple[Formula, ...]:
    return (*_longest(longest, one, other), *_shorter(one, longest, other), *_shorter(other, longest, one))


_RIGHT_TRIANGLE = (
    *_triangle("hypotenuse", "leg", "other"),
    Formula("surround", "leg × other", "area.surround", sloping_side_as_height="leg × hypotenuse"),
    Formula("area", "surround ÷ 2", "area.half_of_it", area_not_halved="surround"),
    Formula("perimeter", "leg + other + hypotenuse", "area.add_sides", sides_left_out="leg + other"),
)
SHAPES = {
    "triangle": Shape(
        _RIGHT_TRIANGLE,
        ("leg", "other"),
        dict.fromkeys(("base", "height", "a", "b"), ("leg", "other")) | {"c": ("hypotenuse",)},
    ),
    "rectangle": Shape(
        (*_triangle("diagonal", "length", "width"), *RECTANGLE),
        ("length", "width"),
        {"base": ("length",), "leg": ("length",), "height": ("width", "length"), "other": ("width", "length")},
    ),
    "square": Shape(_longest("diagonal", "leg", "leg"), (), {"length": ("leg",)}),
    "cuboid": Shape(
        _longest("diagonal", "length", "width", "height", step="add_three_squares"), ("length", "width", "height")
    ),
    "isosceles": Shape(
        (
            Formula("half", "base ÷ 2", "pythagoras.halve_the_base", base_not_halved="base"),
            *_shorter("height", "slant", "half"),
            Formula(
                "area",
                "base × height ÷ 2",
                "pythagoras.area_from_height",
                ["base × height"],
                area_not_halved="base × height",
            ),
        )
    ),
    "ladder": Shape(_triangle("ladder", "foot", "reach")),
}
