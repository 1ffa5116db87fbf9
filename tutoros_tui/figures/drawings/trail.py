"""A moving thing's place at each second, one row to a second. Even gaps mean a steady speed."""

from fractions import Fraction

from tutoros_tui.figures.fields import Fields, say
from tutoros_tui.figures.marks import nearest
from tutoros_tui.figures.sketch import Sketch

_SECONDS = 4
_USUAL_REACH = 48
"""Short journeys share one scale, so that a bigger force visibly moves the box further."""


def draw(fields: Fields, sketch: Sketch) -> str:
    speed, gain = fields.number("speed", 0), fields.number("gain", 0)
    places = [speed * second + gain * second**2 / 2 for second in range(_SECONDS + 1)]
    half = min(sketch.width - 10, 66) // 2
    scale = half / max(Fraction(_USUAL_REACH), *map(abs, places))
    for second, place in enumerate(places):
        time = say("trail", "second", n=second)
        sketch.label(time, [sketch.beside(time, (-half, second), -1)], "faint")
        for x in range(-half, half + 1):
            sketch.symbol((x, second), "speck", "faint")
        sketch.symbol((0, second), "start", "faint")
        sketch.symbol((nearest(float(place * scale)), second), "box", "accent")
    sketch.cells.mirrored = True
    return say("trail", "changing" if gain else "steady" if speed else "still")


KINDS = {"trail": draw}
