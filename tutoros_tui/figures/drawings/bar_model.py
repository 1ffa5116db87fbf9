"""A bar model: bars of one length, each cut into named pieces. It shows what makes up what, and is not to scale."""

import textwrap
from itertools import accumulate, pairwise

from tutoros_tui.figures.fields import Fields, as_text, require
from tutoros_tui.figures.marks import Box
from tutoros_tui.figures.sketch import Sketch
from tutoros_tui.words import Phrasebook

_LONGEST = 40
_said = Phrasebook("stories/coaching")


def draw(fields: Fields, sketch: Sketch) -> str:
    bars = [bar if isinstance(bar, list | tuple) else [bar] for bar in fields.items("bars", 1, 2)]
    named = [[as_text("bars", piece) for piece in bar] for bar in bars]
    require(all(named), "count", name="bars", n=1, most=_LONGEST)
    length = min(sketch.width, _LONGEST)
    for y, pieces in enumerate(named):
        walls = pairwise(accumulate([length // len(pieces)] * len(pieces), initial=0))
        for index, (piece, (left, right)) in enumerate(zip(pieces, walls, strict=True)):
            sketch.add(Box(left, right, y, ("full", "half")[index % 2] if len(pieces) > 1 else "empty"))
            rows = textwrap.wrap(piece, right - left - 2)
            # The upper bar is named above, and the lower one below.
            for place, row in enumerate(rows):
                at = (left + right) / 2, y + 1 + place if y else place - len(rows)
                sketch.label(row, [at], "focus" if "?" in piece else "strong")
    return " ".join([_said("bar_model"), *(_said("bar", pieces="; ".join(pieces)) for pieces in named)])


KINDS = {"bar-model": draw}
