"""A relation as a balance: a box for each letter, a weight for each one, a balloon for whatever is taken away."""

from typing import NamedTuple

from tutoros_tui.figures.fields import Fields, say
from tutoros_tui.figures.marks import Label, Symbol
from tutoros_tui.figures.sketch import Sketch
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.printer import show

_MOST_BOXES, _MOST_WEIGHTS, _HEAP = 6, 30, 5


class _Load(NamedTuple):
    """A box with its text, or a heap of up to five ones."""

    text: str
    lifts: bool
    ones: int = 0


def level(fields: Fields, sketch: Sketch) -> str:
    return _draw(fields, sketch, "=")


def tipped(fields: Fields, sketch: Sketch) -> str:
    return _draw(fields, sketch, "<>≤≥")


def _draw(fields: Fields, sketch: Sketch, signs: str) -> str:
    line = fields.relation("line", signs)
    pan = min((sketch.width - 3) // 2, 17)
    tip = (line.sign in "<≤") - (line.sign in ">≥")
    sides = (line.left, line.right)
    for side, end in zip(sides, (-1, 1), strict=True):
        _pan(sketch, side, end * (pan + 3) // 2, -(end * tip < 0), pan)
    middle = (pan + 3) // 2
    sketch.line((-middle, -(tip > 0)), (-middle, 1), (middle, 1), (middle, -(tip < 0)), role="faint")
    sketch.line((0, 1), (0, 2), role="faint")
    sketch.symbol((0, 2), "up", "faint")
    lifting = any(tree.unsigned(term)[0] < 0 for side in sides for term in tree.terms(side))
    if lifting:
        sketch.caption(say("balance", "key"))
    said = say("balance", line.sign, left=show(line.left), right=show(line.right))
    return f"{said} {say('balance', 'balloons')}" if lifting else said


def _pan(sketch: Sketch, side: tree.Node, middle: int, y: int, width: int) -> None:
    sketch.line((middle - (width - 1) // 2, y), (middle + (width - 1) // 2, y), role="faint")
    terms = sorted(tree.terms(side), key=lambda term: (tree.unsigned(term)[0] < 0, not tree.letters(term)))
    shelves = [shelf for term in terms for shelf in _shelves(sketch, _loads(term, True), width)]
    if len(shelves) > max(2, sketch.height - 4):
        shelves = _shelves(sketch, [load for term in terms for load in _loads(term, False)], width)
    for height, shelf in enumerate(shelves, 1):
        x = middle - (sum(_size(sketch, load) + 1 for load in shelf) - 1) // 2
        for load in shelf:
            _place(sketch, load, x, y - height)
            x += _size(sketch, load) + 1


def _loads(term: tree.Node, counted: bool) -> list[_Load]:
    sign, body = tree.unsigned(term)
    first, *rest = tree.factors(body)
    lifts = sign < 0
    if counted and isinstance(first, tree.Number) and first.value.denominator == 1:
        count = int(first.value)
        if not rest and count <= _MOST_WEIGHTS:
            return [_Load("", lifts, min(_HEAP, count - done)) for done in range(0, count, _HEAP)]
        if len(rest) == 1 and tree.letters(rest[0]) and count <= _MOST_BOXES:
            return [_box(rest[0], lifts)] * count
    return [_box(body, lifts)]


def _box(body: tree.Node, lifts: bool) -> _Load:
    return _Load(f"({show(tree.Negative(body))})" if lifts else f"[{show(body)}]", lifts)


def _size(sketch: Sketch, load: _Load) -> int:
    return load.ones or sketch.span(load.text)


def _shelves(sketch: Sketch, loads: list[_Load], width: int) -> list[list[_Load]]:
    shelves: list[list[_Load]] = []
    for load in loads:
        if _size(sketch, load) > width + 1:
            sketch.crowded.append(load.text)
        if not shelves or sum(_size(sketch, other) + 1 for other in shelves[-1]) + _size(sketch, load) > width:
            shelves.append([])
        shelves[-1].append(load)
    return shelves


def _place(sketch: Sketch, load: _Load, x: int, y: int) -> None:
    if load.ones:
        sketch.add(*(Symbol((x + step, y), "ring" if load.lifts else "dot") for step in range(load.ones)))
    else:
        role = "accent" if any(map(str.isalpha, load.text)) else ""
        sketch.add(Label((x, y), sketch.spelled(load.text), role, boxed=True))


KINDS = {"balance": level, "tipped-balance": tipped}
