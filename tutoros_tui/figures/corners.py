"""Marking an angle: its arc or square, and a label that cannot be taken for a neighbour's."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from tutoros_tui.figures.fields import Amount, Fields, require, say, written
from tutoros_tui.figures.marks import Point, bearing, cell_of, distance, towards
from tutoros_tui.figures.picture import Pick
from tutoros_tui.figures.sketch import Sketch

_PAST_THE_ARC = 3.3


class Corner(NamedTuple):
    at: Point
    start: float
    sweep: float
    """Degrees anticlockwise from `start`."""

    def holds(self, point: Point) -> bool:
        return 0 < (bearing(self.at, point) - self.start) % 360 < self.sweep

    def spots(self, label: str, reach: int, allowed: Callable[[Point], bool] = lambda _: True) -> Iterator[Point]:
        """Places inside the angle, working outwards along the line that halves it. A long label may slide."""
        slide = max(1, len(label) // 2)
        for radius in range(3, reach):
            x, y = cell_of(towards(self.at, self.start + self.sweep / 2, radius))
            near = ((x + across, y) for across in sorted(range(-slide, slide + 1), key=abs))
            yield from (
                spot for spot in near if distance(self.at, spot) > _PAST_THE_ARC and self.holds(spot) and allowed(spot)
            )


def angles_in(fields: Fields, fewest: int, most: int, total: int, least: int) -> list[Amount]:
    angles = fields.amounts("angles", fewest, most, "°")
    found = sum(angle.size for angle in angles)
    require(found == total, "angle_sum", found=written(found), total=total)
    require(all(angle.size >= least for angle in angles), "at_least", name="angles", least=least)
    return angles


def is_right(angle: Amount) -> bool:
    return angle.shown and angle.size == 90


def pick_of(angle: Amount) -> Pick:
    which = "angle" if angle.shown else "unknown_angle" if angle.label == "?" else "marked_angle"
    return Pick(angle.label, say("picks", which, label=angle.label))


def square(sketch: Sketch, corner: Corner, size: float = 2) -> None:
    one, other = (towards(corner.at, corner.start + turn, size) for turn in (0, 90))
    sketch.line(one, towards(one, corner.start + 90, size), other, role="accent", style="detail")


def arc(sketch: Sketch, corner: Corner, angle: Amount, radius: float = 2.1) -> None:
    """Drawn before the arms, so that they keep their own colour."""
    if is_right(angle):
        square(sketch, corner)
    elif angle.label:
        points = (towards(corner.at, corner.start + corner.sweep * step / 12, radius) for step in range(13))
        sketch.line(*points, style="arc")


def label_all(sketch: Sketch, corners: Sequence[Corner], angles: Sequence[Amount]) -> None:
    """Narrow angles first, since they have the least choice."""
    for corner, angle in sorted(zip(corners, angles, strict=True), key=lambda pair: pair[0].sweep):
        sketch.label(angle.label, corner.spots(angle.label, 24), angle.role, pick_of(angle))
