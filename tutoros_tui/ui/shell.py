"""What the learner's app and the teacher's share: the looks, a way to warn, and a quiet way to fail."""

import asyncio
import os
import sys
import time
from collections.abc import Sequence
from io import StringIO
from pathlib import Path
from typing import ClassVar

from rich.console import Console, RenderableType
from textual import events
from textual.app import App
from textual.binding import Binding, BindingType
from textual.driver import Driver
from textual.filter import LineFilter

from tutoros_tui.errors import TutorError
from tutoros_tui.settings import Settings
from tutoros_tui.ui.looks import THEMES, AsciiFilter, theme_name
from tutoros_tui.words import printable

_A_MOMENT = 0.005
_WARNING_SECONDS = 10


class Shell(App[TutorError]):
    TITLE = "TutorOS"
    CSS_PATH = Path(__file__).parent / "app.tcss"
    ENABLE_COMMAND_PALETTE = False
    # Ctrl+C quits, so a selection could not be copied, and starting one on a screen that is leaving is a crash.
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c,ctrl+q", "quit", "quit", show=False, priority=True)]
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (100, "-wide")]  # noqa: RUF012
    VERTICAL_BREAKPOINTS = [(0, "-short"), (30, "-tall")]  # noqa: RUF012

    def __init__(self, settings: Settings) -> None:
        colourless = "NO_COLOR" in os.environ
        super().__init__(ansi_color=True if colourless else None)
        self.settings, self.ascii_only = settings, settings.ascii
        self.animation_level = "none"
        # Textual's own crash report prints local variables, and so answers.
        self.error_console = Console(file=StringIO())
        self._crash: BaseException | None = None
        self._warned_until: dict[str, float] = {}
        for theme in THEMES:
            self.register_theme(theme)
        self.theme = self._styled_as = theme_name(settings.theme, colourless)
        self.stylesheet.set_variables(self.get_css_variables())

    def refresh_css(self, animate: bool = True) -> None:
        """Only when the theme changes. Textual also calls it for the first theme, which would parse the CSS twice."""
        if self.theme != self._styled_as:
            self._styled_as = self.theme
            super().refresh_css(animate)

    def size_classes(self) -> list[str]:
        """The CSS classes for this terminal's size. Given them at once, a screen need not be styled twice."""
        both = zip(self.size, (self.HORIZONTAL_BREAKPOINTS, self.VERTICAL_BREAKPOINTS), strict=True)
        return [max(point for point in points if point[0] <= cells)[1] for cells, points in both]

    def launch(self) -> None:
        """Runs in this terminal. Raises whatever ended it, once the terminal is back to normal."""
        if error := self.run() or self._crash:
            raise error
        if self.return_code:
            raise RuntimeError("The app stopped on an error.")

    def get_driver_class(self) -> type[Driver]:
        usual = super().get_driver_class()
        if usual.__name__ != "LinuxDriver":
            return usual
        from tutoros_tui.ui.forgiving_driver import ForgivingDriver

        return ForgivingDriver

    async def on_event(self, event: events.Event) -> None:
        """A key that is ahead of the screen it is meant for waits until that screen has its widgets."""
        while isinstance(event, events.InputEvent) and self._screen_is_loading():
            await asyncio.sleep(_A_MOMENT)
        # One that is still queued as the app closes has no screen left to go to.
        if self.screen_stack or not isinstance(event, events.InputEvent):
            await super().on_event(event)

    def _screen_is_loading(self) -> bool:
        return self.return_code is None and any(not screen.is_mounted for screen in self.screen_stack[-1:])

    def panic(self, *renderables: RenderableType) -> None:
        self._crash = self._crash or sys.exception() or RuntimeError("The terminal could not be read.")
        super().panic()

    def bell(self) -> None:
        """Textual rings this while it handles a crash, and has no other public way to say what the error was."""
        self._crash = self._crash or sys.exception()

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [*super().get_line_filters(), *([AsciiFilter()] if self.ascii_only else [])]

    def warn(self, message: str) -> None:
        shown = printable(message, self.ascii_only)
        if self._warned_until.get(shown, 0) <= (now := time.monotonic()):
            self._warned_until[shown] = now + _WARNING_SECONDS
            self.notify(shown, severity="warning", timeout=_WARNING_SECONDS, markup=False)
