"""Every kind of figure. Each is one function that draws on a sketch and returns the figure in words."""

from collections.abc import Callable, Iterable
from functools import cache
from importlib import import_module
from typing import NamedTuple

from tutoros_tui import plugins
from tutoros_tui.errors import TutorError
from tutoros_tui.figures.fields import Fields, require, say
from tutoros_tui.figures.paper import as_svg
from tutoros_tui.figures.picture import Picture
from tutoros_tui.figures.sketch import Sketch
from tutoros_tui.figures.suggest import suggestions
from tutoros_tui.locales import per_language
from tutoros_tui.maths.goals.specs import Figure
from tutoros_tui.regional import to_local

BOARD_WIDTH, BOARD_HEIGHT = 34, 10
"""The room for a figure on the smallest whiteboard."""
_ANSWERABLE = ("grid", "graph", "shape-on-grid", "number-line", "maths")
_PAPER = (44, 12)
_NARROWEST, _TALLEST = 14, 12


class _Drawn(NamedTuple):
    sketch: Sketch
    description: str
    faults: list[str]


@cache
def kinds() -> dict[str, Callable[[Fields, Sketch], str]]:
    modules = map(import_module, plugins.members("figures").values())
    return {name: kind for module in modules for name, kind in module.KINDS.items()}


def draw(
    figure: Figure, width: int, ascii_only: bool = False, height: int = BOARD_HEIGHT, for_answering: bool = False
) -> Picture:
    """No rows at all if the figure cannot be drawn truly in this width. The height is only an aim."""
    drawn = _fitted(figure, width, height, ascii_only, for_answering)
    return () if drawn.faults else drawn.sketch.cells.picture()


def can_take(figure: Figure, answers: Iterable[str]) -> bool:
    """Whether one of these answers can be given on the figure, at a spot that is not yet marked or in its one blank."""
    if figure.get("kind") not in _ANSWERABLE:
        return False
    drawn = _fitted(figure, BOARD_WIDTH, BOARD_HEIGHT, for_answering=True)
    has_blank = any(run.pick and run.pick.kind == "blank" for run in drawn.sketch.cells.ink.values())
    spots = set(map(_bare, drawn.sketch.spots))
    return not drawn.faults and (has_blank or not spots.isdisjoint(map(_bare, answers)))


def _bare(answer: str) -> str:
    return answer.rpartition("=")[2].replace(" ", "").replace("−", "-")


def describe(figure: Figure) -> str:
    return _attempt(figure, Sketch(*_PAPER)).description


def svg(figure: Figure) -> str:
    """An <svg> element for a page, or nothing if the figure cannot be drawn."""
    drawn = _fitted(figure, *_PAPER)
    return "" if drawn.faults else as_svg(drawn.sketch, drawn.description)


def faults(figure: Figure, width: int = BOARD_WIDTH) -> list[str]:
    """What stops a figure from being drawn truly and legibly, each as a sentence with its fix."""
    return _fitted(figure, width, BOARD_HEIGHT).faults or _fitted(figure, width, BOARD_HEIGHT, True).faults


@per_language(32)
def figure_of(line: str) -> Figure | None:
    """The picture that shows a line of maths and nothing beyond it, if there is one."""
    return next((figure for figure in suggestions(line) if not faults(figure)), None)


def _fitted(figure: Figure, width: int, height: int, ascii_only: bool = False, for_answering: bool = False) -> _Drawn:
    """Labels stick out, so the drawing narrows until they are inside, and grows taller while they are crowded."""
    room = width
    while True:
        drawn = _attempt(figure, Sketch(room, height, ascii_only, for_answering))
        if drawn.faults:
            return drawn
        excess = len(drawn.sketch.cells.bounds()[0]) - width
        if drawn.sketch.crowded and height < _TALLEST:
            height += 1
        elif excess > 0 and room > _NARROWEST:
            room = max(_NARROWEST, room - max(2, excess))
        else:
            crowded = [say("faults", "crowded", label=label) for label in drawn.sketch.crowded]
            return drawn._replace(faults=crowded + [say("faults", "clipped", width=width)] * (excess > 0))


def _attempt(figure: Figure, sketch: Sketch) -> _Drawn:
    fields = Fields(figure)
    try:
        kind = fields.text("kind")
        require(kind in kinds(), "kind", kind=kind, kinds=", ".join(sorted(kinds())))
        description = kinds()[kind](fields, sketch)
    except TutorError as fault:
        return _Drawn(sketch, "", [str(fault)])
    known = ", ".join(sorted(fields.known))
    strays = [say("faults", "stray", name=name, names=known) for name in figure if name not in fields.known]
    return _Drawn(sketch, to_local(description), strays)
