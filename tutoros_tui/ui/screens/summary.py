"""What I saw: each problem of a finished sitting, built only from what was recorded."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.content import Content
from textual.widgets import Button, Footer, Static

from tutoros_tui.kernel.view import Seen, View
from tutoros_tui.kernel.voice import label
from tutoros_tui.ui.screens.page import Page
from tutoros_tui.ui.text import lines, text
from tutoros_tui.words import words


class SummaryScreen(Page):
    AUTO_FOCUS = "#home"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "home", "Menu"),
        Binding("up,pageup", "scroll(-5)", show=False),
        Binding("down,pagedown", "scroll(5)", show=False),
        Binding("left,right", "app.focus_next", show=False),
    ]

    def __init__(self, view: View, lesson: str) -> None:
        super().__init__()
        self._view, self._lesson = view, lesson

    def compose(self) -> ComposeResult:
        said = words("interface")["summary"]
        with VerticalScroll(classes="sheet", can_focus=False):
            yield Static(text(label("summary")["title"], "heading") + text(f"  {self._view.title}", "faint"))
            yield Static(text(self._view.chat[-1].text), classes="spaced")
            yield from map(_card, self._view.summary or ())
            yield Static(text(label("summary")["caution"], "faint"))
        with Horizontal(classes="actions"):
            yield Button(text(said["home"]), id="home", compact=True)
            if self._lesson:
                yield Button(text(said["again"]), id="again", compact=True)
        yield Footer()

    def on_button_pressed(self, event: Button.Pressed) -> None:
        if event.button.id == "again":
            self.tutoros.open(lambda school, seed: school.lesson(self._lesson, seed))
        else:
            self.action_home()

    def action_home(self) -> None:
        self.tutoros.go_home()

    def action_scroll(self, rows: int) -> None:
        self.query_one(VerticalScroll).scroll_relative(y=rows, animate=False)


def _card(seen: Seen) -> Static:
    result = text(f"✓ {seen.result}", "good") if seen.alone else text(seen.result, "accent")
    written = (
        text(line.text) if line.right else text("✗ ", "bad") + text(line.text.strip(), "struck") for line in seen.lines
    )
    working = [Content("   ").join(written)] if seen.lines else []
    heading = text(seen.problem + "   ", "strong") + result
    return Static(lines([heading, *working, text(f"{seen.counts} · {seen.help}", "faint")]), classes="seen")
