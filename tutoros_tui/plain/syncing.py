"""Sync in plain lines. Its news is printed only while the tutor waits for a line, so it never breaks into a reply."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import copy_context
from threading import Lock

from tutoros_tui.classroom.auto_sync.courier import Courier, News
from tutoros_tui.settings import Settings
from tutoros_tui.terminal import warn


class Syncing(Courier):
    def __init__(self, settings: Settings) -> None:
        self.on_arrival: Callable[[], object] = lambda: None
        self._turn, context = Lock(), copy_context()
        self._turn.acquire()
        super().__init__(settings, lambda news: context.run(self._show, news))

    @contextmanager
    def waiting(self) -> Iterator[None]:
        self._turn.release()
        try:
            yield
        finally:
            self._turn.acquire()

    def close(self) -> None:
        self.on_arrival = lambda: None
        with self.waiting():
            super().close()

    def _show(self, news: News) -> None:
        with self._turn:
            if news.kind == "arrived":
                self.on_arrival()
            elif news.text:
                # Not on standard output, where a program expects only the tutor.
                warn(news.text)
