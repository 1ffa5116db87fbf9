"""The map of the course, with the lesson under the cursor named beneath it."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.geometry import Region
from textual.widgets import Static

from tutoros_tui.sittings.home.course import course_of
from tutoros_tui.sittings.home.model import Home
from tutoros_tui.sittings.wording import said
from tutoros_tui.ui.screens.page import Page
from tutoros_tui.ui.text import text
from tutoros_tui.ui.widgets.course_view import CourseView
from tutoros_tui.ui.widgets.keys import Keys
from tutoros_tui.ui.widgets.lesson_rows import mark

_LEGEND = ("developing", "mastered", "retained", "due", "placed")


class MapScreen(Page):
    AUTO_FOCUS = "CourseView"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape,f2", "app.go('home')", "home")]

    def __init__(self, home: Home) -> None:
        super().__init__()
        self._home = home

    def compose(self) -> ComposeResult:
        home = self._home
        legend = (mark(state) + text(" " + said(f"state.{state}"), "faint") for state in _LEGEND)
        with Vertical(classes="sheet"):
            yield Static(text(said("map.title") + "  ", "heading") + text(home.mastered_count(), "faint"))
            with VerticalScroll(can_focus=False):
                yield CourseView(
                    course_of(home), home.advised.lesson or next(iter(home.map.reviews or home.map.cards), "")
                )
            yield Static(Content("  ").join(legend), classes="one-line")
            yield Static(id="pointed", classes="card")
        yield Keys()

    def on_course_view_pointed(self, event: CourseView.Pointed) -> None:
        row, card = event.row, self.query_one("#pointed", Static)
        card.border_title = text(row.title, "heading")
        card.update(mark(row.state) + text(f" {row.label or said('map.new')}  ") + text(row.note, "faint"))
        self.query_one(VerticalScroll).scroll_to_region(Region(0, event.y - 1, 1, 3), animate=False)

    def on_course_view_opened(self, event: CourseView.Opened) -> None:
        self.tutoros.go(self._home.door(event.row.lesson))
