"""What every screen of both apps is built on."""

from typing import TypeVar

from textual import events
from textual.await_complete import AwaitComplete
from textual.screen import Screen

T = TypeVar("T")


class BaseScreen(Screen[T]):
    def on_screen_resume(self, event: events.ScreenResume) -> None:
        # Each widget was styled as it was mounted, a moment ago.
        if not self.stack_updates:
            event.refresh_styles = False

    def dismiss(self, result: T | None = None) -> AwaitComplete:
        """A key pressed twice arrives twice, and the second must not close the screen beneath."""
        return super().dismiss(result) if self.is_active else AwaitComplete()
