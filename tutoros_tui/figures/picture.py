"""Rows of cells, each with a role that the screen turns into a style."""

import unicodedata
from typing import Literal, NamedTuple


class Pick(NamedTuple):
    """A part of a figure that can be picked."""

    name: str
    """What it is called if it is one of the problem's options: `9 N left`."""
    question: str
    """What is sent otherwise."""
    kind: Literal["part", "spot", "blank"] = "part"
    """A part is asked about. A spot is a place to put the answer, and a blank is a cell to type it in."""


class Run(NamedTuple):
    text: str
    role: str = ""
    """Empty, or a name in the screen's table of styles: accent, strong, faint, focus, fault and so on."""
    pick: Pick | None = None


Row = tuple[Run, ...]
Picture = tuple[Row, ...]


def columns(text: str) -> int:
    if text.isascii():
        return len(text)
    return sum(0 if unicodedata.combining(one) else 1 + (unicodedata.east_asian_width(one) in "WF") for one in text)


def width_of(row: Row) -> int:
    return sum(columns(run.text) for run in row)


def centred(picture: Picture, width: int) -> Picture:
    spare = max(0, width - max(map(width_of, picture), default=0))
    return tuple((Run(" " * (spare // 2)), *row, Run(" " * (spare - spare // 2))) for row in picture)
