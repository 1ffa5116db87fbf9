"""The lesson's title, and how far through it the learner is."""

from collections.abc import Sequence

from textual.content import Content
from textual.widget import Widget

from tutoros_tui.ui.text import text

_LOOKS = {"done": ("✓", "good"), "now": ("●", "heading"), "to_come": ("○", "faint")}
_WIDE, _GAP = 100, 2


class TitleBar(Widget):
    DEFAULT_CSS = "TitleBar { height: 1; padding: 0 1; text-wrap: nowrap; }"

    _title = ""
    _stages: Sequence[tuple[str, str]] = ()

    def show(self, title: str, stages: Sequence[tuple[str, str]] = ()) -> None:
        if (title, stages) != (self._title, self._stages):
            self._title, self._stages = title, stages
            self.refresh()

    def render(self) -> Content:
        """Where room is short, only the present stage is named."""
        title, stages, width = text(self._title, "strong"), self._marks(named=True), self.size.width
        if self.outer_size.width < _WIDE or title.cell_length + _GAP + stages.cell_length > width:
            stages = self._marks(named=False)
        room = max(1, width - stages.cell_length - _GAP)
        return title.truncate(room, ellipsis=True, pad=True) + " " * _GAP + stages

    def _marks(self, named: bool) -> Content:
        marks = (_mark(name if named or status == "now" else "", status) for name, status in self._stages)
        return Content("  " if named else " ").join(marks)


def _mark(name: str, status: str) -> Content:
    sign, role = _LOOKS[status]
    return text(f"{sign} {name}".strip(), role)
