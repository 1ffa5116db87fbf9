"""What all our screens share."""

from textual import events, on
from textual.widgets import Static

from tutoros_tui.ui.router import Router, router_of
from tutoros_tui.ui.screens.base import BaseScreen
from tutoros_tui.ui.text import lines, text


class Page(BaseScreen[None]):
    _notices: tuple[str, ...] = ()
    _notice_bar: Static | None = None

    @property
    def tutoros(self) -> Router:
        return router_of(self)

    @on(events.ScreenResume)
    def _warm_up_once_drawn(self) -> None:
        self.call_after_refresh(self.tutoros.engine.start)

    def catch_up(self) -> None:
        """Called when the engine has loaded."""

    def hear_from_class(self) -> None:
        """Called when a sync has brought something."""

    def take_back(self, notice: str) -> None:
        if notice in self._notices:
            self._notices = tuple(other for other in self._notices if other != notice)
            self.call_later(self._show_notices)

    def tell(self, *notices: str) -> None:
        """Shows notices above this page, newest first and each once, until the learner next sends something."""
        if notices:
            self._notices = tuple(dict.fromkeys((*reversed(notices), *self._notices)))
            self.call_later(self._show_notices)

    def clear_notices(self) -> None:
        if self._notices:
            self._notices = ()
            self.call_later(self._show_notices)

    def _show_notices(self) -> None:
        if not self._notice_bar:
            self._notice_bar = Static(id="notices")
            self.mount(self._notice_bar, before=0)
        self._notice_bar.update(lines(map(text, self._notices)))
        self._notice_bar.display = bool(self._notices)
