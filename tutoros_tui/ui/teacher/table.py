"""A table with a row to a pupil, steered by the arrows, and the markbook's grids drawn in one."""

from rich.text import Text
from textual.content import Content
from textual.widgets import DataTable

from tutoros_tui.classroom.grids import Cell, Grid
from tutoros_tui.classroom.wording import told
from tutoros_tui.ui.teacher.rows import Choice, Questions, Visit
from tutoros_tui.ui.text import lines, text

NAME_WIDTH = 18
_NARROWEST = 3
_SHADES = {
    "high": "#1f2730 on #8ed18a",
    "middle": "#1f2730 on #ecc572",
    "low": "#1f2730 on #eea08f",
    "missing": "bold",
}


class PupilTable(DataTable[Text]):
    DEFAULT_CSS = """
    PupilTable, PupilTable > .datatable--header, PupilTable > .datatable--fixed, PupilTable > .datatable--fixed-cursor {
        background: $background; color: $foreground; text-style: none;
    }
    PupilTable { height: 1fr; scrollbar-size-horizontal: 1; }
    PupilTable > .datatable--cursor { background: $foreground; color: $background; text-style: bold; }
    PupilTable:ansi > .datatable--cursor { background: ansi_bright_white; color: ansi_blue; text-style: reverse; }
    PupilTable:ansi > .datatable--header { background: $background; color: $foreground; }
    """
    can_focus = False

    def __init__(self) -> None:
        super().__init__(fixed_columns=1, header_height=2, cell_padding=0, cursor_background_priority="css")

    @property
    def picked(self) -> Choice | None:
        """What Enter opens."""
        raise NotImplementedError

    @property
    def caption(self) -> Content:
        """Three lines on the cell that is pointed at."""
        raise NotImplementedError

    def add_named(self, name: str, cells: list[Text]) -> None:
        self.add_row(Text(text(name).plain, no_wrap=True, overflow="ellipsis"), *cells)


class MarksTable(PupilTable):
    """The class's row is first, where it is seen without scrolling."""

    def __init__(self, grid: Grid, when_empty: str = "") -> None:
        super().__init__()
        self._grid, self._when_empty = grid, when_empty
        self._cells = [grid.totals, *(cells for _, cells in grid.rows)]
        self._names = [told("marks.class"), *(pupil.name for pupil, _ in grid.rows)]

    def on_mount(self) -> None:
        self.add_column(Text(""), width=NAME_WIDTH)
        widths = []
        for place, column in enumerate(self._grid.columns):
            heading = [text(line).plain for line in (column.short, column.heading)]
            widths.append(max(_NARROWEST, len(heading[1]), *(len(cells[place].text) for cells in self._cells)))
            self.add_column(Text("\n".join(h[: widths[-1]].center(widths[-1]) for h in heading)), width=widths[-1] + 1)
        for name, cells in zip(self._names, self._cells, strict=True):
            self.add_named(name, [_drawn(cell, width) for cell, width in zip(cells, widths, strict=True)])

    @property
    def picked(self) -> Choice | None:
        if self.cursor_column and (work := self._grid.columns[self.cursor_column - 1].work):
            return Questions(work.code)
        return Visit(self._grid.rows[self.cursor_row - 1][0].id) if self.cursor_row else None

    @property
    def caption(self) -> Content:
        if self._when_empty or not self.cursor_column:
            return text(self._when_empty, "faint")
        column, cell = self._grid.columns[self.cursor_column - 1], self._cells[self.cursor_row][self.cursor_column - 1]
        who = text(f"{self._names[self.cursor_row]}  ", "strong") + text(cell.about or cell.text)
        return lines([text(column.about or column.heading), who, text(self._grid.key, "faint")])


def _drawn(cell: Cell, width: int) -> Text:
    return Text.assemble((text(cell.text).plain.center(width), _SHADES.get(cell.shade, "")))
