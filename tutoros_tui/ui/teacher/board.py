"""The teacher's main screen: one page of the report at a time, over a line that takes any command or name."""

from collections.abc import Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import DataTable, Input, OptionList, Static
from textual.widgets.option_list import Option

from tutoros_tui.classroom.report import ClassReport, Reteach
from tutoros_tui.errors import TutorError
from tutoros_tui.storage.people import pick
from tutoros_tui.ui.screens.base import BaseScreen
from tutoros_tui.ui.teacher.rows import Choice, Practice, Row, Visit
from tutoros_tui.ui.teacher.table import PupilTable
from tutoros_tui.ui.teacher.wording import command_for, shown
from tutoros_tui.ui.text import text
from tutoros_tui.ui.widgets.keys import Keys
from tutoros_tui.ui.widgets.picker import Picker
from tutoros_tui.ui.widgets.steering import SteeringInput

PAGES = ("tomorrow", "skills", "marks", "standards", "pupils", "assignments", "live")
_WIDEST, _MARGINS = 130, 7

Place = tuple[int, int]
"""The row and column that were pointed at, so that coming back to a page finds it as it was left."""


def room_for_a_table(screen_width: int) -> int:
    return min(screen_width, _WIDEST) - _MARGINS


class Tab(Static):
    async def on_click(self) -> None:
        await self.screen.run_action(f"choose('{self.id}')")


class Board(BaseScreen[Choice]):
    """Shows rows or a table. Answers with what was chosen."""

    AUTO_FOCUS = "Input"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("tab", "choose('next')", "page", priority=True),
        Binding("shift+tab", "choose('previous')", show=False, priority=True),
        Binding("f2", "choose('sync')", "sync"),
        Binding("f3", "choose('assign')", "assign"),
        Binding("f4", "choose('names')", "hide_names"),
        Binding("f5", "choose('export')", "export"),
        Binding("f6", "choose('classes')", "classes"),
        Binding("f7", "choose('practice')", show=False),
        Binding("ctrl+c", "app.quit", "quit", priority=True),
        Binding("escape", "choose('back')", show=False),
        Binding("pageup", "page(-1)", show=False),
        Binding("pagedown", "page(1)", show=False),
        *(Binding(key, f"point('{key}')", show=False, priority=True) for key in ("up", "down", "left", "right")),
    ]
    DEFAULT_CSS = f"""
    Board {{ align-horizontal: center; }}
    Board #page {{ width: 100%; max-width: {_WIDEST}; padding: 0 1; }}
    Board #tabs {{ height: 1; padding: 0 1; }}
    Board #class {{ width: 1fr; }}
    Board Tab {{ width: auto; }}
    Board #caption {{ height: 3; }}
    Board #command {{ height: 1; padding: 0 1; }}
    Board #command Static {{ width: 2; }}
    """

    def __init__(
        self, report: ClassReport, page: str, body: Sequence[Row] | PupilTable, place: Place, about: str = ""
    ) -> None:
        super().__init__()
        self._report, self._page, self.place, self._about = report, page, place, about
        self._map = body if isinstance(body, PupilTable) else None
        self._rows: Sequence[Row] = () if isinstance(body, PupilTable) else body

    def compose(self) -> ComposeResult:
        options = (Option(label, disabled=choice is None) for label, choice in self._rows)
        self._list = Picker(*options, classes="card picker")
        card = (
            Vertical(self._map, Static(id="caption", classes="one-line"), classes="card tall")
            if self._map
            else self._list
        )
        card.border_title = text(self._about, "strong") if self._about else None
        totals = shown("live.hint") if self._page == "live" else self._report.totals
        card.border_subtitle = text(shown("escape") if self._about else totals)
        with Vertical(id="page"):
            with Horizontal(id="tabs"):
                yield Static(text(self._report.name, "heading"), id="class", classes="one-line")
                yield from (Tab(self._tab(page), id=page) for page in PAGES)
            yield card
            with Horizontal(id="command"):
                yield Static(text(">", "heading"))
                yield SteeringInput(shown("command_hint"), self._list)
        yield Keys()

    def on_mount(self) -> None:
        row, column = self.place
        if self._map:
            self.call_after_refresh(self._map.move_cursor, row=row, column=max(1, column))
        elif choosable := [place for place, (_, choice) in enumerate(self._rows) if choice is not None]:
            self._list.highlighted = min(choosable, key=lambda place: abs(place - row))

    @property
    def is_idle(self) -> bool:
        return self.is_active and self.is_mounted and not self.query_one(Input).value

    def show_rows(self, rows: Sequence[Row]) -> None:
        """In place, still pointing at the same thing, so that the page can change while the teacher types."""
        if not self.is_mounted:
            self.call_later(self.show_rows, rows)
            return
        picked, scrolled, choices = self._picked, self._list.scroll_y, [choice for _, choice in rows]
        was_first = picked == next((choice for _, choice in self._rows if choice), None)
        picked = picked if picked in choices and not was_first else next(filter(None, choices), None)
        self._rows = rows
        self._list.set_options(Option(label, disabled=choice is None) for label, choice in rows)
        self._list.highlighted = choices.index(picked) if picked else None
        self._list.scroll_y = scrolled

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """The arrows steer a table, but left and right go back to the line while something is typed in it."""
        return action != "point" or bool(self._map and not self.query_one(Input).value)

    def action_point(self, key: str) -> None:
        assert self._map
        down, right = (key == "down") - (key == "up"), (key == "right") - (key == "left")
        self._map.move_cursor(row=max(0, self._map.cursor_row + down), column=max(1, self._map.cursor_column + right))

    def action_page(self, pages: int) -> None:
        if self._map:
            self._map.move_cursor(row=max(0, self._map.cursor_row + pages * (self._map.size.height - 2)))
        else:
            self._list.scroll_relative(y=pages * (self._list.size.height - 1), animate=False)

    def action_choose(self, choice: Choice | None) -> None:
        self.place = (self._map.cursor_row, self._map.cursor_column) if self._map else (self._list.highlighted or 0, 0)
        if choice == "practice" and isinstance(topic := self._picked, Reteach):
            choice = Practice(topic)
        if choice is not None:
            self.dismiss(choice)

    def on_data_table_cell_highlighted(self, event: DataTable.CellHighlighted) -> None:
        assert self._map
        self.query_one("#caption", Static).update(self._map.caption)

    def on_data_table_cell_selected(self, event: DataTable.CellSelected) -> None:
        self.action_choose(self._picked)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.action_choose(self._picked)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        typed, names = event.value.strip(), ((pupil.name, Visit(pupil.id)) for pupil in self._report.pupils)
        try:
            self.action_choose((command_for(typed) or pick(typed, names)) if typed else self._picked)
        except TutorError as error:
            self.notify(text(f"{error} {shown('help')}").plain, severity="warning", timeout=10, markup=False)

    @property
    def _picked(self) -> Choice | None:
        if self._map:
            return self._map.picked
        return None if self._list.highlighted is None else self._rows[self._list.highlighted][1]

    def _tab(self, page: str) -> Content:
        return text(f" {shown(f'page.{page}')} ", "focus" if page == self._page else "faint")
