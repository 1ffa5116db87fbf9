"""Shows a pupil what the sync has to say. It is loaded behind the first frame, and only on a machine in a class."""

from collections.abc import Callable

from tutoros_tui.classroom.auto_sync.courier import Courier, News
from tutoros_tui.ui.screens.page import Page
from tutoros_tui.ui.shell import Shell


class Syncing(Courier):
    def __init__(self, app: Shell, take_in: Callable[[Page], None]) -> None:
        self._app, self._take_in, self._about_the_stick = app, take_in, ""
        super().__init__(app.settings, lambda news: app.call_later(self._show, news))

    def _show(self, news: News) -> None:
        if not isinstance(page := self._app.screen, Page):
            return
        if news.kind == "arrived":
            self._take_in(page)
        elif news.kind == "notice":
            page.tell(news.text)
        else:
            page.take_back(self._about_the_stick)
            page.tell(*filter(None, [news.text]))
            self._about_the_stick = news.text
