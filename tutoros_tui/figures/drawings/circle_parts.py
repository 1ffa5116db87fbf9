"""A circle with one of its parts picked out."""

from tutoros_tui.errors import TutorError
from tutoros_tui.figures.fields import Fields, listed
from tutoros_tui.figures.marks import TALL, Point, towards
from tutoros_tui.figures.sketch import Sketch
from tutoros_tui.words import Phrasebook

_CENTRE, _RADIUS = (0, 0), 8
_said = Phrasebook("figures/circle_parts")


def _edge(start: int, end: int) -> list[Point]:
    return [towards(_CENTRE, turn, _RADIUS) for turn in range(start, end + 1, 10)]


_PARTS: dict[str, list[Point]] = {
    "radius": [_CENTRE, *_edge(0, 0)],
    "diameter": [*_edge(180, 180), *_edge(0, 0)],
    "chord": [*_edge(150, 150), *_edge(30, 30)],
    "tangent": [(-_RADIUS - 2, _RADIUS / TALL), (_RADIUS + 2, _RADIUS / TALL)],
    "arc": _edge(0, 90),
    "sector": [_CENTRE, *_edge(0, 90), _CENTRE],
}


def circle_part(fields: Fields, sketch: Sketch) -> str:
    """The description says what is drawn without naming it, since its name may be the question."""
    part, label = fields.text("part"), fields.text("label", "")
    if part not in _PARTS:
        raise TutorError(_said("no_such_part", parts=listed([*_PARTS])))
    line = _PARTS[part]
    sketch.line(*_edge(0, 360), role="faint")
    sketch.line(*line, role="accent", style="over")
    sketch.symbol(_CENTRE, "dot", "heading")
    if part == "arc":
        sketch.symbol(line[0], "dot", "accent")
        sketch.symbol(line[-1], "dot", "accent")
    beside = line[len(line) // 2]
    sketch.label(label, [sketch.beside(label, beside, 1, gap) for gap in (2, 3, 4)], "strong")
    return " ".join([_said(part), *[_said("label", label=label)] * (label not in ("", "?"))])


KINDS = {"circle-part": circle_part}
