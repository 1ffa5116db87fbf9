"""The formulas for volume and surface area."""

from tutoros_tui.maths.derivations.formulas import Formula
from tutoros_tui.maths.derivations.shapes import Shape
from tutoros_tui.maths.topics.circles.formulas import RADIUS, SQUARE


def _prism(along: str, **slips: str) -> tuple[Formula, ...]:
    return (
        Formula("volume", f"section × {along}", "solids.stack", third_of_a_prism=f"section × {along} ÷ 3", **slips),
        Formula(along, "volume ÷ section", "solids.count_layers", subtracted_from_volume="volume − section"),
        Formula("section", f"volume ÷ {along}", "solids.one_layer", subtracted_from_volume=f"volume − {along}"),
    )


_POINTED = (
    Formula("prism", "section × height", "solids.prism_round_it", sloping_side_as_height="section × slant"),
    Formula(
        "volume",
        "prism ÷ 3",
        "solids.third",
        also=("section ÷ 3", "height ÷ 3"),
        third_left_out="prism",
        half_for_a_third="prism ÷ 2",
    ),
    Formula("prism", "3 × volume", "solids.triple", third_left_out="volume"),
    Formula("height", "prism ÷ section", "solids.count_layers"),
)
_RECTANGULAR_BASE = Formula("section", "length × width", "solids.base_area")
_ROUND_BASE = (
    RADIUS,
    SQUARE,
    Formula("section", "pi × square", "circles.area", pi_left_out="square", pi_squared_too="(pi × radius)²"),
)
_CUBOID = (
    _RECTANGULAR_BASE,
    *_prism(
        "height", edges_added="length + width + height", surface_for_volume="2 × (section + (length + width) × height)"
    ),
    Formula("width", "section ÷ length", "area.undo_area"),
    Formula("length", "section ÷ width", "area.undo_area"),
    Formula("faces", "length × width + length × height + width × height", "solids.three_faces"),
    Formula(
        "surface",
        "2 × faces",
        "solids.hidden_faces",
        also=[
            f"{count} × {face}" for count in "12" for face in ("length × width", "length × height", "width × height")
        ],
        hidden_faces_left_out="faces",
        volume_for_surface="length × width × height",
        faces_taken_as_equal="6 × length × width",
    ),
)
_CUBE = (
    Formula("face", "side × side", "solids.one_face"),
    Formula("volume", "face × side", "solids.stack", tripled_for_cubed="3 × side", surface_for_volume="6 × face"),
    Formula(
        "surface",
        "6 × face",
        "solids.six_faces",
        volume_for_surface="side³",
        hidden_faces_left_out="3 × face",
        ends_left_out="4 × face",
    ),
    Formula("side", "volume^(1/3)", "solids.edge_of_cube", divided_for_cube_root="volume ÷ 3"),
    Formula("face", "surface ÷ 6", "solids.share_surface"),
    Formula("side", "√face", "solids.edge_from_face", halved_for_root="face ÷ 2"),
)
_TRIANGULAR_PRISM = (
    Formula(
        "section",
        "base × height ÷ 2",
        "solids.triangular_end",
        also=("base × height",),
        area_not_halved="base × height",
    ),
    *_prism("length"),
)
_CYLINDER = (
    *_ROUND_BASE,
    *_prism("height"),
    Formula("square", "section ÷ pi", "circles.undo_area"),
    Formula("radius", "√square", "circles.root", radius_left_squared="square"),
    Formula("rim", "2 × pi × radius", "circles.circumference", radius_as_diameter="pi × radius"),
    Formula("curved", "rim × height", "solids.unroll", volume_for_surface="pi × radius² × height"),
    Formula(
        "surface",
        "curved + 2 × section",
        "solids.add_two_ends",
        also=("2 × section",),
        volume_for_surface="section × height",
        ends_left_out="curved",
        one_end_left_out="curved + section",
    ),
)
_SLANT = Formula("slant", "√(radius² + height²)", "solids.slant", height_as_slant="height")
_CONE = (
    *_ROUND_BASE,
    *_POINTED,
    _SLANT,
    Formula("height", "√(slant² − radius²)", "solids.upright", sloping_side_as_height="slant"),
    Formula("curved", "pi × radius × slant", "solids.cone_side"),
    Formula("surface", "curved + section", "solids.add_base", ends_left_out="curved"),
)
_PYRAMID = (
    _RECTANGULAR_BASE,
    Formula("section", "side × side", "solids.base_area"),
    *_POINTED,
    Formula("face", "side × slant ÷ 2", "solids.sloping_face", area_not_halved="side × slant"),
    Formula("surface", "4 × face + section", "solids.add_base", also=("4 × face",), ends_left_out="4 × face"),
)


def _ball(volume: str, surface: str) -> tuple[Formula, ...]:
    return (
        *_ROUND_BASE,
        Formula("cube", "radius³", "solids.cube_radius", tripled_for_cubed="3 × radius", squared_for_cubed="radius²"),
        Formula(
            volume,
            "4/3 × pi × cube",
            "solids.ball",
            also=("pi × cube", "4 × cube"),
            third_left_out="4 × pi × cube",
            surface_for_volume="4 × pi × radius²",
            pi_left_out="4/3 × cube",
        ),
        Formula(surface, "4 × section", "solids.ball_surface", volume_for_surface="4/3 × pi × radius³"),
    )


_HEMISPHERE = (
    *_ball("ball", "skin"),
    Formula("volume", "ball ÷ 2", "solids.half_a_ball", whole_circle_given="ball"),
    Formula("curved", "skin ÷ 2", "solids.half_a_ball"),
)
_UPRIGHT = dict.fromkeys(("length", "depth"), ("height",))
SHAPES = {
    "cuboid": Shape(_CUBOID, ("length", "width", "height"), {"depth": ("height", "width")}),
    "cube": Shape(_CUBE, (), dict.fromkeys(("length", "width", "height"), ("side",))),
    "prism": Shape(_prism("length"), (), dict.fromkeys(("height", "depth"), ("length",))),
    "triangular_prism": Shape(_TRIANGULAR_PRISM, (), {"depth": ("length",)}),
    "cylinder": Shape(_CYLINDER, (), _UPRIGHT),
    "cone": Shape(_CONE),
    "pyramid": Shape(_PYRAMID, ("length", "width")),
    "square_pyramid": Shape(_PYRAMID, ("length", "width"), dict.fromkeys(("base", "length"), ("side",))),
    "sphere": Shape(_ball("volume", "surface")),
    "hemisphere": Shape(_HEMISPHERE),
}
