"""A right-angled triangle with a square standing on each side that has a label."""

from tutoros_tui.figures.fields import Fields, amount, require
from tutoros_tui.figures.marks import TALL, Point, between, nearest
from tutoros_tui.figures.sketch import Sketch
from tutoros_tui.words import Phrasebook

_FEWEST_ROWS = 9
_said = Phrasebook("figures/written")


def draw(fields: Fields, sketch: Sketch) -> str:
    base, height = fields.number("base"), fields.number("height")
    require(base > 0, "positive", name="base")
    require(height > 0, "positive", name="height")
    areas = {"base": base**2, "height": height**2, "slant": base**2 + height**2}
    labels = fields.named_labels(dict.fromkeys(areas, "="))
    tall = max(sketch.height - 1, _FEWEST_ROWS) / float(2 * base + height)
    scale = min(tall, (sketch.width - 1) / TALL / float(base + 2 * height))
    across, up = (max(1, nearest(float(side) * scale)) for side in (base, height))
    corner, right, top = (0, 0), (across * TALL, 0), (0, -up)
    sides = {"slant": (right, top), "base": (corner, right), "height": (top, corner)}
    squares = {name: _square_on(*ends) for name, ends in sides.items() if labels.text(name)}
    for corners in squares.values():
        sketch.line(*corners[1:], corners[0], role="accent")
    sketch.line(right, top)
    sketch.line(top, corner, right)
    said = [_said("squares.triangle")]
    for name, corners in reversed(squares.items()):
        area, (x, y) = amount(areas[name], labels.text(name)), between(corners[0], corners[2])
        sketch.label(area.label, [(x, y), (x, y - 1), (x, y + 1)], area.role)
        said.append(_said(f"squares.{name}", area=area.spoken))
    return " ".join(said)


def _square_on(start: Point, end: Point) -> tuple[Point, ...]:
    """On the outside of a triangle whose corners run anticlockwise."""
    x, y = (start[1] - end[1]) * TALL, (end[0] - start[0]) / TALL
    return start, end, (end[0] + x, end[1] + y), (start[0] + x, start[1] + y)


KINDS = {"squares-on-sides": draw}
