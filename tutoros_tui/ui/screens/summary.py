"""What I saw: each problem of a finished sitting, built only from what was recorded, and where to go next."""

from collections.abc import Iterator
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.widgets import Static

from tutoros_tui.kernel.view import View
from tutoros_tui.kernel.voice import label
from tutoros_tui.sittings.home.after import after
from tutoros_tui.sittings.home.course import course_of, year_name
from tutoros_tui.sittings.home.model import Home
from tutoros_tui.sittings.home.offers import Sheet
from tutoros_tui.ui.screens.page import Page
from tutoros_tui.ui.text import is_ascii, lines, text
from tutoros_tui.ui.widgets.choices import Choices
from tutoros_tui.ui.widgets.course_view import trail
from tutoros_tui.ui.widgets.keys import Keys
from tutoros_tui.ui.widgets.seen import card


class SummaryScreen(Page):
    AUTO_FOCUS = "SteeringInput"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "app.go('home')", "home"),
        Binding("pageup", "scroll(-1)", show=False),
        Binding("pagedown", "scroll(1)", "more"),
    ]

    def __init__(self, view: View, lesson: str) -> None:
        super().__init__()
        self._view, self._lesson = view, lesson

    def compose(self) -> ComposeResult:
        sheet = after(self.tutoros.school)
        with Vertical(classes="sheet"):
            with VerticalScroll(can_focus=False):
                yield Static(text(label("summary")["title"], "heading") + text(f"  {self._view.title}", "faint"))
                yield Static(text(self._view.chat[-1].text), classes="spaced")
                if sheet.mastered:
                    yield Static(lines(_celebration(Home(self.tutoros.school), sheet)), id="mastered")
                elif sheet.sentences:
                    yield Static(lines(text(sentence, "strong") for sentence in sheet.sentences), classes="spaced")
                yield from (Static(lines(card(seen)), classes="seen") for seen in self._view.summary or ())
                if self._lesson:
                    yield Static(text(label("summary")["caution"], "faint"))
            yield Choices(sheet.offers)
        yield Keys()

    def action_scroll(self, pages: int) -> None:
        pane = self.query_one(VerticalScroll)
        pane.scroll_relative(y=pages * (pane.size.height - 2), animate=False)


def _celebration(home: Home, sheet: Sheet) -> Iterator[Content]:
    """Sparks round the news, and the lesson's stretch of the map with its new mark lit."""
    news, *rest = sheet.sentences
    row, year = home.row(sheet.mastered), home.map.cards[sheet.mastered].year
    star = "*" if is_ascii() else "★"
    yield text(f"·    {star}    ·   \\ | /   ·    {star}    ·", "accent")
    yield text(f"{star}  ", "accent") + text(news, "good").stylize("bold") + text(f"  {star}", "accent")
    yield text(f"·    {star}    ·   / | \\   ·    {star}    ·", "accent")
    stretch = course_of(home).strands[row.strand][year]
    yield text(f"{row.strand}, {year_name(year)}  " if year else f"{row.strand}  ", "faint") + trail(
        stretch, row.lesson
    )
    yield from map(text, rest)
