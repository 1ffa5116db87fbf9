"""Angles on a line, at a point, and where a line crosses two parallel ones."""

from fractions import Fraction
from itertools import accumulate

from tutoros_tui.figures.corners import Corner, angles_in, arc, label_all
from tutoros_tui.figures.fields import Amount, Fields, amount, listed, require, say
from tutoros_tui.figures.marks import TALL, Point, towards
from tutoros_tui.figures.sketch import Sketch

_CENTRE = (0, 0)


def on_line(fields: Fields, sketch: Sketch) -> str:
    angles = angles_in(fields, 2, 4, 180, 10)
    _fan(sketch, angles, min(sketch.height - 2, 7))
    return say("angles", "on_line", angles=listed([angle.spoken for angle in angles]))


def at_point(fields: Fields, sketch: Sketch) -> str:
    angles = angles_in(fields, 2, 6, 360, 10)
    _fan(sketch, angles, (sketch.height - 1) // 2)
    crossing = len(angles) == 4 and angles[0].size == angles[2].size and angles[1].size == angles[3].size
    return say("angles", "crossing" if crossing else "at_point", angles=listed([angle.spoken for angle in angles]))


def parallel_lines(fields: Fields, sketch: Sketch) -> str:
    size = fields.number("angle")
    require(20 <= size <= 160, "between", name="angle", least=20, most=160)
    labels = fields.named_labels(dict.fromkeys("12345678", ""))
    angles = [amount(size if n in "2367" else 180 - size, labels.text(n), "°") for n in "12345678"]
    slant, half = float(size), sketch.width // 2 - 1
    gap = 3 if sketch.height < 9 or abs(slant - 90) > 60 else 4
    low, high = _CENTRE, _along(slant, gap)
    middle = high[0] / 2
    quarters = ((slant, 180 - slant), (0, slant), (180, slant), (180 + slant, 180 - slant))
    corners = [Corner(at, *quarter) for at in (high, low) for quarter in quarters]
    _arcs(sketch, corners, angles)
    for y in (0, -gap):
        sketch.line((middle - half, y), (middle + half, y))
    beyond = min(2, (half - abs(middle)) / max(1, abs(high[0]) / gap))
    sketch.line(_along(slant, -beyond), _along(slant, gap + beyond), style="over")
    for y in (0, -gap):
        sketch.symbol((middle + (half - 2) * (1 if (slant < 90) == (y == 0) else -1), y), "parallel", "accent")
    label_all(sketch, corners, angles)
    marked = [say("places", str(n), angle=angle.spoken) for n, angle in enumerate(angles, 1) if angle.label]
    return " ".join([say("angles", "parallel"), *marked])


def _along(slant: float, rows: float) -> Point:
    x, y = towards(_CENTRE, slant, 1)
    return x * rows / -y, -rows


def _fan(sketch: Sketch, angles: list[Amount], rows: int) -> None:
    """Arms from one point, clockwise from the left. Each runs as far as an oval that fills the room."""
    turns = [180 - float(done) for done in accumulate((angle.size for angle in angles), initial=Fraction(0))]
    corners = [Corner(_CENTRE, turn, float(angle.size)) for turn, angle in zip(turns[1:], angles, strict=True)]
    _arcs(sketch, corners, angles)
    half = min(sketch.width // 2 - 1, rows * TALL + 6)
    for turn in turns:
        x, y = towards(_CENTRE, turn, 1)
        sketch.line(_CENTRE, towards(_CENTRE, turn, ((x / half) ** 2 + (y / rows) ** 2) ** -0.5))
    sketch.symbol(_CENTRE, "dot")
    label_all(sketch, corners, angles)


def _arcs(sketch: Sketch, corners: list[Corner], angles: list[Amount]) -> None:
    """Neighbours differ in radius, so that their arcs do not run together."""
    for index, (corner, angle) in enumerate(zip(corners, angles, strict=True)):
        arc(sketch, corner, angle, 1.9 + 0.6 * (index % 2))


KINDS = {"angles-at-point": at_point, "angles-on-line": on_line, "parallel-lines": parallel_lines}
