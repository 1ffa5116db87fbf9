"""Every kind of figure, behind three calls."""

from tutoros_tui.curriculum.problem import Figure
from tutoros_tui.figures import balance
from tutoros_tui.figures.picture import Picture
from tutoros_tui.maths.reader import read

_KINDS = {"balance": balance}


def draw(figure: Figure, width: int) -> Picture:
    if faults(figure, width):
        return ((),)
    return _KINDS[figure["kind"]].draw(figure, width)  # type: ignore[no-any-return]


def describe(figure: Figure) -> str:
    return "" if faults(figure, 36) else str(_KINDS[figure["kind"]].describe(figure))


def faults(figure: Figure, width: int) -> list[str]:
    """What stops a figure from being drawn truly and legibly, each as a sentence with its fix."""
    return [] if figure.get("kind") in _KINDS else [f"The kind “{figure.get('kind')}” cannot be drawn yet."]


def figure_of(line: str) -> Figure | None:
    """The picture that shows a line of maths and nothing beyond it, if there is one."""
    return {"kind": "balance", "line": line} if balance.fits(read(line)) else None
