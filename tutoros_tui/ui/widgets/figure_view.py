"""A drawn figure that takes keys and clicks: to ask about a part, to mark a spot, or to fill in a blank."""

from dataclasses import dataclass
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.geometry import Offset
from textual.message import Message

from tutoros_tui.figures.picture import Pick, Picture, Row, Run, columns
from tutoros_tui.ui.text import is_ascii, picture
from tutoros_tui.ui.widgets.arrows import ARROWS
from tutoros_tui.ui.widgets.fixed_size import Steady

_LONGEST_ENTRY = 12


class FigureView(Steady):
    ALLOW_SELECT = False
    DEFAULT_CSS = "FigureView { height: auto; text-wrap: nowrap; text-overflow: clip; }"
    BINDINGS: ClassVar[list[BindingType]] = [
        *ARROWS,
        Binding("enter,space", "ask", "ask_about_it", key_display="enter"),
        Binding("enter", "answer", "answer", key_display="enter"),
    ]

    @dataclass
    class Chosen(Message):
        pick: Pick

    _rows: Picture = ()
    _current: Pick | None = None
    _tab_stop = False
    _entry = ""
    """What has been typed into the blank."""

    def __init__(self) -> None:
        super().__init__()
        self._places: dict[Pick, Offset] = {}

    @property
    def picks(self) -> list[Pick]:
        """From left to right."""
        return list(self._places)

    def draw(self, rows: Picture, tab_stop: bool) -> None:
        self._rows, self.display, self._places = rows, bool(rows), {}
        places = sorted((x, y, run.pick) for y in range(len(rows)) for x, run in self._runs(y) if run.pick)
        for x, y, pick in places:
            self._places.setdefault(pick, Offset(x, y))
        self.can_focus = self._tab_stop = tab_stop and bool(self.picks)
        self._point_at(self._current if self._current in self._places else None)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return {"ask": not self._takes_answer, "answer": self._takes_answer, "move": len(self._places) > 1}.get(
            action, True
        )

    def enter(self) -> None:
        """Takes the keys even when Tab passes it by."""
        self.can_focus = bool(self.picks)
        self.focus()

    def focus_on_click(self) -> bool:
        return False

    def on_focus(self) -> None:
        self._point_at(self._current or self._first())

    def on_blur(self) -> None:
        self.can_focus, self._entry = self._tab_stop, ""
        self._point_at(None)

    def on_leave(self) -> None:
        self._point_at(self._current if self.has_focus else None)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if not self._takes_answer:
            self._point_at(self._pick_at(event.x, event.y) or (self._current if self.has_focus else None))

    def on_click(self, event: events.Click) -> None:
        """An answer takes a second click, so that a stray one costs nothing."""
        if not (pick := self._pick_at(event.x, event.y)):
            return
        if pick.kind == "part":
            self.post_message(self.Chosen(pick))
        elif pick == self._current:
            self.action_answer()
        else:
            self._point_at(pick)
            self.enter()

    def on_key(self, event: events.Key) -> None:
        if self._current and self._current.kind == "blank" and (event.is_printable or event.key == "backspace"):
            event.stop()
            typed = self._entry + (event.character or "") if event.is_printable else self._entry[:-1]
            self._entry = typed[:_LONGEST_ENTRY]
            self._point_at(self._current)

    def action_move(self, across: int, down: int) -> None:
        """Parts are taken in turn. A spot moves to the next one that way."""
        picks, current = self.picks, self._current
        if not current:
            self._point_at(self._first())
        elif current.kind == "part":
            self._point_at(picks[(picks.index(current) + across + down) % len(picks)])
        else:
            ways = {pick: at - self._places[current] for pick, at in self._places.items()}
            ahead = [pick for pick, (x, y) in ways.items() if x * across + y * down > 0 and not (x and y)]
            self._point_at(min(ahead, key=lambda pick: abs(sum(ways[pick])), default=current))

    def action_ask(self) -> None:
        if self._current:
            self.post_message(self.Chosen(self._current))

    def action_answer(self) -> None:
        if (pick := self._current) and (answer := pick.question or self._entry.strip()):
            self.post_message(self.Chosen(pick._replace(question=answer)))

    @property
    def _takes_answer(self) -> bool:
        return any(pick.kind != "part" for pick in self._places)

    def _first(self) -> Pick | None:
        """Counting starts from zero, where the figure has it."""
        return min(self._places, key=lambda pick: pick.name not in ("0", "(0, 0)"), default=None)

    def _runs(self, y: int) -> list[tuple[int, Run]]:
        row = self._rows[y] if 0 <= y < len(self._rows) else ()
        return [(sum(columns(run.text) for run in row[:index]), run) for index, run in enumerate(row)]

    def _pick_at(self, x: int, y: int) -> Pick | None:
        """A near miss counts, since a label may be one cell wide."""
        spans = [(start, start + columns(run.text) - 1, run.pick) for start, run in self._runs(y) if run.pick]
        miss, pick = min(((max(first - x, x - last, 0), pick) for first, last, pick in spans), default=(0, None))
        return pick if miss <= 1 else None

    def _point_at(self, pick: Pick | None) -> None:
        self._current = pick
        self.show(picture(tuple(self._lit(row, pick) if pick else row for row in self._rows)))

    def _lit(self, row: Row, pick: Pick) -> Row:
        def lit(run: Run) -> Run:
            shown = {"spot": "X" if is_ascii() else "◆", "blank": self._entry or "_"}
            return Run(shown.get(pick.kind, run.text), "focus")

        return tuple(lit(run) if run.pick == pick else run for run in row)
