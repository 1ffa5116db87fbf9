"""What a figure is made of. x counts columns and y rows, downwards; a cell's centre is a whole number."""

import math
from typing import NamedTuple

from tutoros_tui.figures.picture import Pick

Point = tuple[float, float]
Cell = tuple[int, int]

FLOOR = -0.5
"""Where an outline stands: on top of row 0."""
TALL = 2
"""A cell is twice as tall as it is wide."""


class Stroke(NamedTuple):
    points: tuple[Point, ...]
    role: str = ""
    style: str = ""
    """dashed; over, to cover the lines it crosses; detail, too small to slant in ASCII; arc, for paper alone;
    or outline, which runs anticlockwise and has its level sides between two rows."""
    pick: Pick | None = None


class Box(NamedTuple):
    """One piece of a bar, with a wall at each end."""

    left: int
    right: int
    y: int
    shade: str
    """full, half or empty."""


class Symbol(NamedTuple):
    at: Point
    name: str
    role: str = ""
    pick: Pick | None = None
    turn: float = 0
    """For a tick, the slant of the side that it crosses, in degrees."""


class Label(NamedTuple):
    at: Cell
    text: str
    role: str = ""
    pick: Pick | None = None
    boxed: bool = False
    """Its first and last characters are brackets, which paper draws as a box."""


Mark = Stroke | Box | Symbol | Label


def nearest(value: float) -> int:
    return math.floor(value + 0.5 + 1e-9)


def cell_of(point: Point) -> Cell:
    return nearest(point[0]), nearest(point[1])


def towards(start: Point, degrees: float, distance: float) -> Point:
    """Degrees turn anticlockwise from the right, and the distance is in columns."""
    turn = math.radians(degrees)
    return start[0] + distance * math.cos(turn), start[1] - distance * math.sin(turn) / TALL


def bearing(start: Point, end: Point) -> float:
    return math.degrees(math.atan2((start[1] - end[1]) * TALL, end[0] - start[0])) % 360


def distance(start: Point, end: Point) -> float:
    return math.hypot(end[0] - start[0], (end[1] - start[1]) * TALL)


def between(start: Point, end: Point, share: float = 0.5) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def is_inside(corners: tuple[Point, ...], point: Point) -> bool:
    """For a convex shape whose corners run anticlockwise."""
    sides = zip(corners, (*corners[1:], corners[0]), strict=True)
    return all(0 < (bearing(start, point) - bearing(start, end)) % 360 < 180 for start, end in sides)
