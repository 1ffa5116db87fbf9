"""A few sentences and a choice: the door of a lesson, or of the placement check."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.widgets import Static

from tutoros_tui.sittings.home.offers import Sheet
from tutoros_tui.ui.screens.page import Page
from tutoros_tui.ui.text import text
from tutoros_tui.ui.widgets.choices import Choices
from tutoros_tui.ui.widgets.keys import Keys


class ChoiceScreen(Page):
    AUTO_FOCUS = "SteeringInput"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "app.go('home')", "home")]

    def __init__(self, sheet: Sheet) -> None:
        super().__init__()
        self._sheet = sheet

    def compose(self) -> ComposeResult:
        with Vertical(classes="sheet middle"):
            yield Static(text(self._sheet.title, "heading"), classes="spaced")
            yield from (Static(text(sentence), classes="spaced") for sentence in self._sheet.sentences)
            yield Choices(self._sheet.offers)
        yield Keys()
