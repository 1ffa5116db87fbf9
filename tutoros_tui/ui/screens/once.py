"""What every screen of both apps is built on."""

from typing import TypeVar

from textual.await_complete import AwaitComplete
from textual.screen import Screen

T = TypeVar("T")


class ClosedOnce(Screen[T]):
    def dismiss(self, result: T | None = None) -> AwaitComplete:
        """A key pressed twice arrives twice, and the second must not close the screen beneath."""
        return super().dismiss(result) if self.is_active else AwaitComplete.nothing()
