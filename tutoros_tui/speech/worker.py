"""The speech process. It does one job at a time, and a new job first stops the one before.

So replies never overlap, and the voice has stopped before the microphone opens for a line.
"""

import os
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, nullcontext
from contextvars import copy_context
from functools import cached_property
from pathlib import Path
from threading import Event, Thread
from typing import TYPE_CHECKING

from tutoros_tui import locales
from tutoros_tui.errors import TutorError
from tutoros_tui.speech.child import Note, connect
from tutoros_tui.speech.models import kind_of, size_for_this_machine
from tutoros_tui.speech.wording import missing_extra, speech_error, wording

if TYPE_CHECKING:
    from tutoros_tui.speech.recognisers import Recogniser
    from tutoros_tui.speech.speaking import Sound, Synthesiser


class Worker:
    """Each public method is a job, and returns its result. Libraries load when a job first needs them."""

    def __init__(
        self, tell: Callable[[Note], None], voice: str, speaker: str, microphone: str, model: str | None
    ) -> None:
        self._tell, self._voice, self._model = tell, voice, model
        self._devices = {"speaker": speaker, "microphone": microphone}
        self._stop, self._job = Event(), 0
        self._thread: Thread | None = None

    def take(self, order: Note | None) -> None:
        """Stops the current job and starts this order. With None, it only stops."""
        self._stop.set()
        if self._thread:
            self._thread.join()
        if order:
            self._stop.clear()
            self._thread = Thread(target=self._do, kwargs=order, daemon=True)
            self._thread.start()

    def say(self, sentences: list[str], rate: int, until_told_to_stop: bool = False) -> str:
        sounds = self._announced(self._synthesiser.sounds(sentences, rate, self._stop))
        from tutoros_tui.speech.devices import play

        with self._interruptible(sentences, sounds) if until_told_to_stop else nullcontext(sounds) as heard_sounds:
            play(heard_sounds, self._devices["speaker"], self._stop)
        return ""

    def save(self, sentences: list[str], rate: int, path: str) -> str:
        from tutoros_tui.speech.devices import save

        save(list(self._synthesiser.sounds(sentences, rate, self._stop)), path)
        return ""

    def listen(self, topic: Note, with_a_tone: bool = False) -> str:
        from tutoros_tui.speech.devices import loudness, microphone, play, tone

        if with_a_tone:
            play([tone()], self._devices["speaker"], self._stop)
        # The microphone opens first, so that nothing said while the model loads is lost.
        with microphone(self._devices["microphone"], self._stop) as (blocks, rate):
            self._need_a_model()
            self._tell({"job": self._job, "level": 0, "words": ""})
            utterance, live = self._recogniser.begin(topic, rate), False
            for block in blocks:
                live = live or block.any()
                self._tell({"job": self._job, "level": loudness(block), "words": utterance.feed(block.tobytes())})
        if not live:
            raise speech_error("silent")
        return utterance.end()

    def hear(self, topic: Note, path: str) -> str:
        from tutoros_tui.speech.devices import load

        samples, rate = load(path)
        return self._recogniser.begin(topic, rate).end(samples.tobytes())

    def check(self, part: str) -> str:
        """Tries one part without making or recording a sound. Returns what is in use."""
        from tutoros_tui.speech.devices import device

        if part in self._devices:
            with device(part, self._devices[part]) as (_, facts):
                return str(facts["name"])
        if part == "voice":
            list(self._synthesiser.sounds([part], 200, self._stop))
            return ""
        self._recogniser.begin({"letters": [], "phrases": []}, 16000).end()
        return wording("check", str(kind_of(self._need_a_model())), path=self._model)

    def size(self) -> str:
        return size_for_this_machine()

    def _announced(self, sounds: Iterable["Sound"]) -> Iterator["Sound"]:
        for place, sound in enumerate(sounds):
            self._tell({"job": self._job, "sentence": place})
            yield sound

    @contextmanager
    def _interruptible(self, sentences: list[str], sounds: Iterable["Sound"]) -> Iterator[Iterator["Sound"]]:
        """The microphone is open for as long as the sounds are played, and a spoken "stop" ends the job."""
        from tutoros_tui.speech.devices import microphone
        from tutoros_tui.speech.interruption import Interruption

        def watch() -> None:
            if any(not self._stop.is_set() and interruption.hears_stop(block) for block in blocks):
                self._stop.set()

        recogniser = self._recogniser
        with (
            ThreadPoolExecutor(1) as thread,
            microphone(self._devices["microphone"], self._stop, None) as (blocks, rate),
        ):
            interruption = Interruption(recogniser, rate)
            watching = thread.submit(copy_context().run, watch)
            try:
                yield interruption.noting(sentences, sounds)
            finally:
                self._stop.set()
                watching.result()

    def _need_a_model(self) -> Path:
        if not self._model:
            raise speech_error("no_model")
        return Path(self._model)

    @cached_property
    def _synthesiser(self) -> "Synthesiser":
        from tutoros_tui.speech.speaking import Synthesiser

        return Synthesiser(self._voice)

    @cached_property
    def _recogniser(self) -> "Recogniser":
        from tutoros_tui.speech.recognisers import recogniser

        return recogniser(self._need_a_model())

    def _do(self, job: int, do: str, **details: object) -> None:
        self._job = job
        try:
            news = {"result": getattr(self, do)(**details)}
        except TutorError as error:
            news = {"problem": error}
        except Exception as error:
            news = {"problem": missing_extra() if isinstance(error, ImportError) else speech_error("died")}
        self._tell({"job": job, **news})


def main() -> None:
    locales.speak_by_default(os.environ.get("TUTOROS_LANGUAGE") or locales.DEFAULT)
    orders, tell = connect()
    worker = Worker(tell, **next(orders))
    for order in orders:
        worker.take(order)
    worker.take(None)


if __name__ == "__main__":
    main()
