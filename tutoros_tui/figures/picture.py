"""Rows of cells, each with a role that the screen turns into a style."""

from typing import NamedTuple


class Run(NamedTuple):
    text: str
    role: str = ""
    """Empty, accent, faint, focus, fault or struck."""


Row = tuple[Run, ...]
Picture = tuple[Row, ...]


def width_of(row: Row) -> int:
    return sum(len(run.text) for run in row)
