"""Loads the engine behind the first frame, on a thread, so that typing never waits for it."""

import gc
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import copy_context
from importlib import import_module
from threading import Event, Thread
from time import sleep

from tutoros_tui.words import words

_USUAL_THRESHOLDS = 700, 10
_HEAD_START = 0.1
_SHORT_TURN = 0.0005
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
        self._loaded, self._finished = Event(), Event()
        self._jobs: list[Callable[[], object]] = [_load]
        self._thread: Thread | None = None
        self._knows_wordings = False

    @property
    def done(self) -> bool:
        return not self._thread or self._loaded.is_set()

    @property
    def reads_words(self) -> bool:
        """Whether a message in words can be read with no pause."""
        return not self._thread or self._finished.is_set()

    def also(self, job: Callable[[], object]) -> None:
        """Has a job done before the engine counts as loaded, if that is still to come."""
        self._jobs.append(job)

    def expect(self, on_done: Callable[[], object]) -> None:
        self._thread = Thread(target=copy_context().run, args=(self._run, on_done), name="warm-up", daemon=True)

    def start(self) -> None:
        if self._thread and not self._thread.ident:
            self._thread.start()

    def expect_a_question(self) -> None:
        """Reads every topic's wordings while one is being typed. They take memory, so not before."""
        if self._thread and self.reads_words and not self._knows_wordings:
            self._knows_wordings = True
            Thread(target=copy_context().run, args=(_read_wordings,), name="wordings", daemon=True).start()

    def wait(self) -> None:
        if self._thread:
            self.start()
            self._loaded.wait()

    def _run(self, on_done: Callable[[], object]) -> None:
        with _behind_the_keys():
            for job in self._jobs:
                job()
        # The libraries live as long as the app, and walking them would stall a turn now and then.
        gc.freeze()
        gc.set_threshold(*_USUAL_THRESHOLDS)
        gc.enable()
        self._loaded.set()
        on_done()
        with _behind_the_keys():
            _build_phrase_lists()
        self._finished.set()


@contextmanager
def _behind_the_keys() -> Iterator[None]:
    """A key passes through several threads, and each would otherwise wait out this one's whole turn."""
    usual_turn = sys.getswitchinterval()
    sys.setswitchinterval(_SHORT_TURN)
    # Whatever fails here fails again where it is needed, and is reported there.
    with suppress(Exception):
        yield
    sys.setswitchinterval(usual_turn)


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


def _read_wordings() -> None:
    with _behind_the_keys():
        import_module("tutoros_tui.maths.questions.reading").read_question("2x + 1 = 3")
