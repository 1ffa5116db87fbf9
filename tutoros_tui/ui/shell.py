"""What the learner's app and the teacher's share: the looks, a way to warn, and a quiet way to fail."""

import asyncio
import os
import sys
from collections.abc import Sequence
from encodings.utf_8 import IncrementalDecoder
from functools import partial
from pathlib import Path
from typing import ClassVar

from rich.console import RenderableType
from textual import events
from textual.app import App
from textual.binding import Binding, BindingType
from textual.filter import LineFilter

from tutoros_tui.errors import TutorError
from tutoros_tui.settings import Settings
from tutoros_tui.ui.looks import THEMES, AsciiFilter, theme_name
from tutoros_tui.words import printable

_A_MOMENT = 0.005


class Shell(App[TutorError]):
    TITLE = "TutorOS"
    CSS_PATH = Path(__file__).parent / "app.tcss"
    ENABLE_COMMAND_PALETTE = False
    # Ctrl+C quits, so a selection could not be copied, and starting one on a screen that is leaving is a crash.
    ALLOW_SELECT = False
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
        self.theme = self._styled_as = theme_name(settings.theme, colourless)
        self.stylesheet.set_variables(self.get_css_variables())

    def refresh_css(self, animate: bool = True) -> None:
        """Choosing the first theme asks for this too, and would have every stylesheet parsed twice."""
        if self.theme != self._styled_as:
            self._styled_as = self.theme
            super().refresh_css(animate)

    def size_classes(self) -> list[str]:
        """A screen that has them from the start is styled and drawn once."""
        both = zip(self.size, (self.HORIZONTAL_BREAKPOINTS, self.VERTICAL_BREAKPOINTS), strict=True)
        return [max(point for point in points if point[0] <= cells)[1] for cells, points in both]

    def launch(self) -> None:
        """Runs in this terminal. Raises whatever ended it, once the terminal is back to normal."""
        _forgive_bad_bytes()
        if error := self.run() or self._exception:
            raise error
        if self.return_code:
            raise RuntimeError("The terminal could not be read.")

    async def on_event(self, event: events.Event) -> None:
        """A key that is ahead of the screen it is meant for waits until that screen has its widgets."""
        while isinstance(event, events.InputEvent) and self._is_mounting():
            await asyncio.sleep(_A_MOMENT)
        await super().on_event(event)

    def _is_mounting(self) -> bool:
        return self.return_code is None and any(not screen.is_mounted for screen in self.screen_stack[-1:])

    def panic(self, *renderables: RenderableType) -> None:
        """Textual's own report prints local variables, and so answers."""
        self._return_code = 1
        super().panic()

    def _fatal_error(self) -> None:
        self.panic()

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [*super().get_line_filters(), *([AsciiFilter()] if self.ascii_only else [])]

    def warn(self, message: str) -> None:
        shown = printable(message, self.ascii_only)
        if all(notice.message != shown for notice in self._notifications):
            self.notify(shown, severity="warning", timeout=10, markup=False)


def _forgive_bad_bytes() -> None:
    """Textual decodes keys strictly and has no setting for it, so one byte from a Latin-1 terminal would end it."""
    if sys.platform != "win32":
        from textual.drivers import linux_driver

        vars(linux_driver)["getincrementaldecoder"] = lambda _: partial(IncrementalDecoder, errors="replace")
