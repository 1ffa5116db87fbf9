"""A drawn figure whose arrows and angles can be picked by key or mouse."""

from dataclasses import dataclass
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.message import Message

from tutoros_tui.figures.picture import Pick, Picture, Run, columns
from tutoros_tui.ui.text import picture
from tutoros_tui.ui.widgets.fixed_size import Steady


class FigureView(Steady):
    ALLOW_SELECT = False
    DEFAULT_CSS = "FigureView { height: auto; text-wrap: nowrap; text-overflow: clip; }"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right,down", "move(1)", "next", key_display="→"),
        Binding("left,up", "move(-1)", show=False),
        Binding("enter,space", "choose", "ask_about_it", key_display="enter"),
    ]

    @dataclass
    class Chosen(Message):
        pick: Pick

    _rows: Picture = ()
    _current: Pick | None = None
    _tab_stop = False

    @property
    def picks(self) -> list[Pick]:
        """From left to right."""
        places = sorted((x, run.pick) for y in range(len(self._rows)) for x, run in self._runs(y) if run.pick)
        return list(dict.fromkeys(pick for _, pick in places))

    def draw(self, rows: Picture, tab_stop: bool) -> None:
        self._rows, self.display = rows, bool(rows)
        self.can_focus = self._tab_stop = tab_stop and bool(self.picks)
        self._point_at(self._current if self._current in self.picks else None)

    def enter(self) -> None:
        """Takes the keys even when Tab passes it by."""
        self.can_focus = bool(self.picks)
        self.focus()

    def focus_on_click(self) -> bool:
        return False

    def on_focus(self) -> None:
        self._point_at(next(iter(self.picks), None))

    def on_blur(self) -> None:
        self.can_focus = self._tab_stop
        self._point_at(None)

    def on_leave(self) -> None:
        self._point_at(self._current if self.has_focus else None)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self._point_at(self._pick_at(event.x, event.y) or (self._current if self.has_focus else None))

    def on_click(self, event: events.Click) -> None:
        if pick := self._pick_at(event.x, event.y):
            self.post_message(self.Chosen(pick))

    def action_move(self, way: int) -> None:
        if picks := self.picks:
            self._point_at(picks[(picks.index(self._current) + way) % len(picks) if self._current else 0])

    def action_choose(self) -> None:
        if self._current:
            self.post_message(self.Chosen(self._current))

    def _runs(self, y: int) -> list[tuple[int, Run]]:
        row = self._rows[y] if 0 <= y < len(self._rows) else ()
        return [(sum(columns(run.text) for run in row[:index]), run) for index, run in enumerate(row)]

    def _pick_at(self, x: int, y: int) -> Pick | None:
        """A near miss counts, since a label may be one cell wide."""
        near = (run.pick for start, run in self._runs(y) if run.pick and start - 1 <= x <= start + columns(run.text))
        return next(near, None)

    def _point_at(self, pick: Pick | None) -> None:
        self._current = pick
        lit = (tuple(Run(run.text, "focus") if pick and run.pick == pick else run for run in row) for row in self._rows)
        self.show(picture(tuple(lit)))
