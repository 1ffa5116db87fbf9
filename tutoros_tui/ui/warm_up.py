"""Loads the engine behind the first frame, on a thread, so that typing never waits for it."""

import gc
from collections.abc import Callable
from contextlib import suppress
from contextvars import copy_context
from importlib import import_module
from threading import Event, Thread
from time import sleep

from tutoros_tui.words import words

_USUAL_THRESHOLDS = 700, 10
_HEAD_START = 0.3
_FOR_A_LESSON = (
    "tutoros_tui.tutor",
    "tutoros_tui.sittings.opener",
    "tutoros_tui.curriculum.schema",
    "tutoros_tui.ui.screens.lesson",
    "tutoros_tui.ui.widgets.board_plan",
    "tutoros_tui.figures.explore",
    "tutoros_tui.speech.voice",
    "filelock",
)


class WarmUp:
    """Unless it is expected, it counts as done, and whatever is needed loads on the spot.

    Two threads in one package's circular imports can each see half of it, so `wait` comes before any use of the engine.
    """

    def __init__(self) -> None:
        self._loaded = Event()
        self._thread: Thread | None = None

    @property
    def done(self) -> bool:
        return not self._thread or self._loaded.is_set()

    def expect(self, on_done: Callable[[], object]) -> None:
        self._thread = Thread(target=copy_context().run, args=(self._run, on_done), name="warm-up", daemon=True)

    def start(self) -> None:
        if self._thread and not self._thread.ident:
            self._thread.start()

    def wait(self) -> None:
        if self._thread:
            self.start()
            self._loaded.wait()

    def _run(self, on_done: Callable[[], object]) -> None:
        # Whatever fails here fails again where it is needed, and is reported there.
        with suppress(Exception):
            _load()
        # The libraries live as long as the app, and walking them would stall a turn now and then.
        gc.freeze()
        gc.set_threshold(*_USUAL_THRESHOLDS)
        gc.enable()
        self._loaded.set()
        on_done()
        with suppress(Exception):
            _build_phrase_lists()


def _load() -> None:
    for module in _FOR_A_LESSON:
        import_module(module)
    import_module("tutoros_tui.maths.syntax.reader").read("x")


def _build_phrase_lists() -> None:
    """A bare line does not need them, so they wait until one that is already queued has had its reply."""
    from tutoros_tui.language.meaning import Hearing
    from tutoros_tui.language.understand import understand

    sleep(_HEAD_START)
    understand(words("interface")["warm_up"], Hearing())
