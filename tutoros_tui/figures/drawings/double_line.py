"""Two amounts that grow together: one is marked above a bar, and what goes with it below."""

from tutoros_tui.figures.fields import Fields, require
from tutoros_tui.figures.marks import Box, nearest
from tutoros_tui.figures.sketch import Sketch
from tutoros_tui.words import Phrasebook

_LONGEST = 44
_said = Phrasebook("topics/measures/replies")


def draw(fields: Fields, sketch: Sketch) -> str:
    sizes = fields.numbers("sizes", 2, 2)
    require(min(sizes) > 0, "between", name="sizes", least=0, most="∞")
    marks = list(zip(sizes, fields.texts("above", 2, ""), fields.texts("below", 2, ""), strict=True))
    near, far = sorted(marks)
    length = min(_LONGEST, sketch.width - 4)
    wall = min(max(2, nearest(float(near[0] / far[0] * length))), length - 2)
    sketch.add(Box(0, wall, 0, "full"), Box(wall, length, 0, "half"))
    for x, (_, *labels) in ((length, far), (wall, near)):
        for label, y in zip(labels, (-1, 1), strict=True):
            half = sketch.span(label) / 2
            centre = min(max(x, half), length - half + 1)
            sketch.label(label, [(centre, y), (centre, 2 * y)], "heading" if label == "?" else "strong")
    spoken = [[_said("unknown") if label == "?" else label for label in labels] for _, *labels in marks]
    return " ".join([_said("double_line"), *(_said("goes_with", above=above, below=below) for above, below in spoken)])


KINDS = {"double-line": draw}
