"""Marks as SVG in black and grey, for any printer."""

from html import escape

from tutoros_tui.figures.marks import TALL, Box, Label, Mark, Point, Stroke, Symbol
from tutoros_tui.figures.picture import columns
from tutoros_tui.figures.sketch import Sketch
from tutoros_tui.words import printable

_COLUMN = 8
_ROW = _COLUMN * TALL
_SHADES = {"full": "#999", "half": "#d5d5d5", "empty": "#fff"}
_HEAD = '<path d="M4 0L-5 -4.5V4.5Z" fill="#000"/>'
_TURNS = {"up": 90, "left": 180, "down": 270}
_SYMBOLS = {
    "dot": '<circle r="3.3" fill="#000"/>',
    "ring": '<circle r="3.3" fill="#fff"/>',
    "tick": '<path d="M0 -5V5"/>',
    "speck": '<circle r="1" fill="#888" stroke="none"/>',
    "start": '<path d="M0 -8V8" stroke="#888"/>',
    "box": '<path d="M-5 -5h10v10h-10z" fill="#000"/>',
    "parallel": '<path d="M-3 -4L3 0L-3 4"/>',
}


def as_svg(sketch: Sketch, description: str) -> str:
    across, down = sketch.cells.bounds()
    width, height = (len(across) + 3) * _COLUMN, (len(down) + 1) * _ROW
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" role="img" '
        f'viewBox="{(across.start - 2) * _COLUMN} {(down.start - 1) * _ROW} {width} {height}" '
        'fill="none" stroke="#000" stroke-width="1.3" stroke-linejoin="round" '
        'font-family="sans-serif" font-size="13" text-anchor="middle">'
        f"<title>{escape(printable(description))}</title>{''.join(map(_element, sketch.marks))}</svg>"
    )


def _element(mark: Mark) -> str:
    match mark:
        case Stroke(points, role, style):
            dashes = ' stroke-dasharray="4 3"' * (style == "dashed")
            weight = 0.8 if style in ("detail", "arc") or role == "faint" else 2.2 if role == "accent" else 1.3
            return f'<polyline points="{" ".join(map(_place, points))}" stroke-width="{weight}"{dashes}/>'
        case Box(left, right, y, shade):
            return _rectangle(left, right, y, _SHADES[shade])
        case Symbol(at, name, turn=turn):
            moved = f"translate({_place(at)}) rotate({-_TURNS.get(name, turn):.1f})"
            return f'<g transform="{moved}">{_SYMBOLS.get(name, _HEAD)}</g>'
        case Label():
            return _text(mark)


def _text(label: Label) -> str:
    (left, y), text = label.at, label.text[1:-1] if label.boxed else label.text
    right = left + columns(label.text) - 1
    frame = _rectangle(left - 0.3, right + 0.3, y, "#fff", 8 * (label.text[0] == "(")) if label.boxed else ""
    place = f'x="{(left + right) / 2 * _COLUMN:g}" y="{y * _ROW + 4.5}"'
    return f'{frame}<text {place} fill="#000" stroke="none">{escape(text)}</text>'


def _rectangle(left: float, right: float, y: int, fill: str, rounding: int = 0) -> str:
    place = f'x="{left * _COLUMN:g}" y="{y * _ROW - 7}" width="{(right - left) * _COLUMN:g}" height="14"'
    return f'<rect {place} rx="{rounding}" fill="{fill}"/>'


def _place(point: Point) -> str:
    return f"{point[0] * _COLUMN:.1f},{point[1] * _ROW:.1f}"
