"""Why did the tutor say that? For teachers and developers."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.widgets import Static

from tutoros_tui.kernel.turn import Trace
from tutoros_tui.ui.screens.page import Page
from tutoros_tui.ui.text import lines, text
from tutoros_tui.ui.widgets.keys import Keys
from tutoros_tui.words import words


class TraceScreen(Page):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape,f3", "dismiss", "back")]

    def __init__(self, traces: list[Trace]) -> None:
        super().__init__()
        self._traces = traces

    def compose(self) -> ComposeResult:
        said = words("interface")["trace"]
        with VerticalScroll(classes="sheet"):
            yield Static(text(said["title"], "heading"), classes="spaced")
            if not self._traces:
                yield Static(text(said["empty"]))
            for trace in reversed(self._traces):
                rows = (
                    text(f"{name:<9}", "faint") + text(value, "strong" if name == said["rows"]["message"] else "")
                    for name, value in trace.rows()
                )
                yield Static(lines(rows), classes="seen")
        yield Keys()
