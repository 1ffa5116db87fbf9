"""Shows a pupil what the sync has to say. It is loaded behind the first frame, and only on a machine in a class."""

from typing import TYPE_CHECKING

from tutoros_tui.classroom.courier import Courier, News
from tutoros_tui.ui.screens.page import Page

if TYPE_CHECKING:
    from tutoros_tui.ui.app import TutorApp


class Syncing(Courier):
    def __init__(self, app: "TutorApp") -> None:
        self._app, self._about_the_stick = app, ""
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

    def _take_in(self, page: Page) -> None:
        app = self._app
        was_in_a_class = app.learner and app.school.register
        if app.learner:
            app.school.hear_from_class()
        if was_in_a_class and not app.school.register:
            # They have been removed, or merged into another name.
            app.learner = None
            app.choose_learner()
        else:
            page.hear_from_class()
