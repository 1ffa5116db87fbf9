"""What all our screens share."""

from typing import TYPE_CHECKING, cast

from textual import events, on

from tutoros_tui.ui.screens.base import BaseScreen

if TYPE_CHECKING:
    from tutoros_tui.ui.app import TutorApp


class Page(BaseScreen[None]):
    @property
    def tutoros(self) -> "TutorApp":
        return cast("TutorApp", self.app)

    @on(events.ScreenResume)
    def _warm_up_once_drawn(self) -> None:
        self.call_after_refresh(self.tutoros.engine.start)

    def catch_up(self) -> None:
        """Called when the engine has loaded."""
