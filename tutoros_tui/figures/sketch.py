"""A figure being drawn. It knows which cells are taken, so each label can find a clear place."""

from collections.abc import Iterable
from itertools import islice

from tutoros_tui.figures.cells import Cells
from tutoros_tui.figures.marks import Cell, Label, Mark, Point, Stroke, Symbol, cell_of, nearest
from tutoros_tui.figures.picture import Pick, columns
from tutoros_tui.regional import to_local
from tutoros_tui.words import printable

_CHOICES = 3


class Sketch:
    def __init__(self, width: int, height: int, ascii_only: bool = False, for_answering: bool = False) -> None:
        self.for_answering = for_answering
        self.width, self.height, self._ascii = width, height, ascii_only
        self.cells = Cells(ascii_only)
        self.marks: list[Mark] = []
        self.crowded: list[str] = []
        """Labels that found no clear place."""
        self.spots: list[str] = []
        """The words for each place where an answer can be put."""
        self._lettered: set[Cell] = set()

    def add(self, *marks: Mark) -> None:
        for mark in marks:
            self.marks.append(mark)
            self.cells.add(mark)

    def line(self, *points: Point, role: str = "", style: str = "", pick: Pick | None = None) -> None:
        self.add(Stroke(points, role, style, pick))

    def symbol(self, at: Point, name: str, role: str = "", pick: Pick | None = None) -> None:
        self.add(Symbol(at, name, role, pick))

    def offer(self, spots: dict[str, Point]) -> None:
        """Comes last in a drawing. A drawn point sends nothing, or a click would read it off."""
        if not self.for_answering:
            return
        marked = {cell_of(mark.at) for mark in self.marks if isinstance(mark, Symbol) and mark.name == "dot"}
        for words, at in spots.items():
            is_free = cell_of(at) not in marked
            self.spots += [words] * is_free
            self.cells.make_pickable(cell_of(at), Pick(words, to_local(words) * is_free, "spot"))

    def spelled(self, text: str) -> str:
        """ASCII has no degree sign, and a bare number reads better in a corner than `65 deg`."""
        text = to_local(text)
        return printable(text.replace("°", "") if self._ascii else text, self._ascii).replace("\n", " ")

    def span(self, text: str) -> int:
        return columns(self.spelled(text))

    def fit(self, text: str, centres: Iterable[Point], role: str = "", pick: Pick | None = None) -> bool:
        """Writes a label on the first centre that is clear, if there is one. It moves a little for some air."""
        if not (size := self.span(text)):
            return True
        starts = ((nearest(x - (size - 1) / 2), nearest(y)) for x, y in centres)
        clear = list(islice((start for start in starts if self._is_clear(start, size)), _CHOICES))
        if clear:
            near = (at for at in clear if at[1] == clear[0][1] and abs(at[0] - clear[0][0]) <= 2)
            start = min(near, key=lambda at: sum(self.cells.is_inked((x, at[1])) for x in (at[0] - 1, at[0] + size)))
            self.add(Label(start, self.spelled(text), role, pick))
            self._lettered |= {(start[0] + step, start[1]) for step in range(-1, size + 1)}
        return bool(clear)

    def label(self, text: str, centres: Iterable[Point], role: str = "", pick: Pick | None = None) -> None:
        if not self.fit(text, centres, role, pick):
            self.crowded.append(text)

    def beside(self, text: str, point: Point, side: int, gap: int = 1) -> Point:
        """The centre of a label to the left (-1) or right (1) of a point."""
        return point[0] + side * (gap + (self.span(text) + 1) / 2), point[1]

    def caption(self, text: str, role: str = "faint") -> None:
        across, down = self.cells.bounds()
        self.label(text, [((across.start + across.stop - 1) / 2, down.stop)], role)

    def _is_clear(self, start: Cell, size: int) -> bool:
        cells = ((start[0] + step, start[1]) for step in range(size))
        return not any(cell in self._lettered or self.cells.is_inked(cell) for cell in cells)
