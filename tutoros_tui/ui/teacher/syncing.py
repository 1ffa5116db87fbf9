"""Keeps the open class in step with its folders while the teacher's screen is open."""

from collections.abc import Callable

from tutoros_tui.classroom.auto_sync.courier import Courier, News
from tutoros_tui.classroom.keys import Key
from tutoros_tui.classroom.room import Room
from tutoros_tui.classroom.seat import Seat
from tutoros_tui.ui.teacher.asking_app import Talk


class Syncing(Courier):
    def __init__(self, app: Talk, room: Room, keys: list[Key], on_change: Callable[[str], object]) -> None:
        """Every class that `keys` open is synced. `on_change` is given the kind of the news."""
        self._app, self.class_id, self._on_change = app, room.log.id, on_change
        self.seats: list[Seat] | None = None
        super().__init__(app.settings, lambda news: app.call_later(self._show, news), keys)
        app.on_leaving = self.close_aloud

    def _show(self, news: News) -> None:
        if news.kind == "seats":
            seats = news.seats.get(self.class_id)
            self.seats = None if seats is None else [Seat(**seat) for seat in seats]
        if news.kind in ("done", "failed"):
            self._app.clear_notifications()
        if news.text:
            (self._app.tell if news.kind in ("writing", "done", "back") else self._app.warn)(news.text)
        self._on_change(news.kind)
