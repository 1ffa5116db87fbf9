"""What the learner's app and the teacher's share: the looks, and a way to warn."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import ClassVar

from textual.app import App
from textual.binding import Binding, BindingType
from textual.filter import LineFilter

from tutoros_tui.errors import TutorError
from tutoros_tui.settings import Settings
from tutoros_tui.ui.looks import THEMES, AsciiFilter, theme_name
from tutoros_tui.words import printable


class Shell(App[TutorError]):
    TITLE = "TutorOS"
    CSS_PATH = Path(__file__).parent / "app.tcss"
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c,ctrl+q", "quit", "Quit", show=False, priority=True)]
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (100, "-wide")]  # noqa: RUF012
    VERTICAL_BREAKPOINTS = [(0, "-short"), (30, "-tall")]  # noqa: RUF012

    def __init__(self, settings: Settings) -> None:
        colourless = "NO_COLOR" in os.environ
        super().__init__(ansi_color=True if colourless else None)
        self.settings, self.ascii_only = settings, settings.ascii
        self.animation_level = "none"
        for theme in THEMES:
            self.register_theme(theme)
        self.theme = theme_name(settings.theme, colourless)

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [*super().get_line_filters(), *([AsciiFilter()] if self.ascii_only else [])]

    def warn(self, message: str) -> None:
        self.notify(printable(message, self.ascii_only), severity="warning", timeout=10, markup=False)
