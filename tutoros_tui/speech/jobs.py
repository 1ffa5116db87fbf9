"""Gives jobs to the speech process. It starts with the first job, and again after it has died."""

from collections.abc import Callable
from concurrent.futures import Future
from importlib.util import find_spec
from threading import RLock, Timer

from tutoros_tui.errors import TutorError
from tutoros_tui.settings import Settings
from tutoros_tui.speech.child import Child, Note
from tutoros_tui.speech.wording import missing_extra, speech_error

_LIBRARIES = ("sounddevice", "soundfile", "pyttsx3", "psutil", "vosk")
_SECONDS_TO_STOP = 30


def installed() -> bool:
    return all(map(find_spec, _LIBRARIES))


def _after(seconds: float, action: Callable[[], None]) -> Timer:
    timer = Timer(seconds, action)
    timer.daemon = True
    timer.start()
    return timer


class Jobs:
    """One job at a time. A job that is replaced or dropped is cancelled, and nothing more is heard of it."""

    def __init__(self, settings: Settings, on_progress: Callable[[Note], None] = lambda _: None) -> None:
        self._settings, self._on_progress = settings, on_progress
        self.child: Child | None = None
        self._number = 0
        self._current: Future[str] = Future()
        self._lock = RLock()

    def start(self, do: str, **details: object) -> "Future[str]":
        with self._lock:
            self._current.cancel()
            self._number, self._current = self._number + 1, Future()
            if self.child or installed():
                self._started().order({"job": self._number, "do": do, **details})
            else:
                self._current.set_exception(missing_extra())
            return self._current

    def finish(self) -> None:
        """Asks the job to stop and give its result. A process that does not is ended."""
        with self._lock:
            if child := self.child:
                child.order({})
                watchdog = _after(_SECONDS_TO_STOP, child.process.kill)
                self._current.add_done_callback(lambda _: watchdog.cancel())

    def drop(self) -> None:
        with self._lock:
            if self._current.cancel() and self.child:
                self.child.order({})

    def close(self, wait: bool = False) -> None:
        with self._lock:
            self._current.cancel()
            child, self.child = self.child, None
        if child:
            child.close()
            if wait:
                child.process.wait()

    def close_if_idle(self, seconds: float) -> None:
        """Ends the process after that long, unless there has been another job."""
        number = self._number

        def close() -> None:
            with self._lock:
                if self._number == number:
                    self.close()

        if self.child:
            _after(seconds, close)

    def _started(self) -> Child:
        if not self.child:
            settings, self.child = self._settings, Child(self._heard_from)
            devices = {"speaker": settings.speaker, "microphone": settings.microphone}
            self.child.order({"voice": settings.speech_voice, "model": settings.recogniser_model, **devices})
        return self.child

    def _heard_from(self, child: Child, news: Note | None) -> None:
        with self._lock:
            if child is not self.child:
                return
            if news is None:
                self.child, news = None, {"job": self._number, "problem": str(speech_error("died"))}
            if news["job"] != self._number or self._current.done():
                return
            if "problem" in news:
                self._current.set_exception(TutorError(news["problem"]))
            elif "result" in news:
                self._current.set_result(news["result"])
            else:
                self._on_progress(news)
