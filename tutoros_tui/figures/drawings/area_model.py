"""A product as a rectangle cut into one cell for each pair of terms."""

from itertools import accumulate, pairwise, product

from tutoros_tui.figures.fields import Fields, as_text, listed, say
from tutoros_tui.figures.sketch import Sketch
from tutoros_tui.words import words


def draw(fields: Fields, sketch: Sketch) -> str:
    rows, columns = ([as_text(name, term) for term in fields.items(name, 1, 4)] for name in ("rows", "columns"))
    cells = fields.texts("cells", len(rows) * len(columns), "?")
    room = (sketch.width - 2 - max(map(sketch.span, rows))) // len(columns)
    # A letter has no size, so its column is simply the wider one.
    widths = [
        max(3 + max(map(sketch.span, [term, *cells[index :: len(columns)]])), min(room, 14 if _has_letter(term) else 8))
        for index, term in enumerate(columns)
    ]
    walls, deep = list(accumulate(widths, initial=0)), 4 if 4 * len(rows) + 2 <= sketch.height else 2
    for x in walls:
        sketch.line((x, 0), (x, deep * len(rows)), role="faint")
    for y in range(len(rows) + 1):
        sketch.line((0, deep * y), (walls[-1], deep * y), role="faint")
    middles, levels = (
        [(one + other) / 2 for one, other in pairwise(walls)],
        [deep * (y + 0.5) for y in range(len(rows))],
    )
    places = [(x, -1) for x in middles] + [sketch.beside(t, (0, y), -1) for t, y in zip(rows, levels, strict=True)]
    places += [(x, y) for y, x in product(levels, middles)]
    for text, place in zip([*columns, *rows, *cells], places, strict=True):
        sketch.label(text, [place], "heading" if text == "?" else "strong")
    side, top, inside = _edge(rows), _edge(columns), listed([_spoken(cell) for cell in cells])
    return say("area_model", "empty" if set(cells) == {"?"} else "filled", side=side, top=top, cells=inside)


def _has_letter(term: str) -> bool:
    return any(map(str.isalpha, term))


def _edge(terms: list[str]) -> str:
    unknown: list[str] = words("figures")["area_model"]["unknown"]
    if set(terms) <= {"?", ""}:
        return unknown[len(terms) - 1]
    return listed([unknown[0] if term in ("?", "") else term for term in terms])


def _spoken(term: str) -> str:
    return say("words", "unknown") if term in ("?", "") else term


KINDS = {"area-model": draw}
