"""Sentences into sound. Runs in the worker."""

import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event
from typing import Any

import soundfile

from tutoros_tui import locales
from tutoros_tui.speech import child
from tutoros_tui.speech.synthesis import UNKNOWN_LANGUAGE, UNKNOWN_VOICE
from tutoros_tui.speech.wording import speech_error

Sound = tuple[Any, int]
"""Samples, and how many make a second."""


class Synthesiser:
    """Keeps one synthesis process ready, so that a reply does not wait for Python to start."""

    def __init__(self, voice: str) -> None:
        self._voice = voice
        self._ready = child.start("synthesis")

    def sounds(self, sentences: list[str], rate: int, stop: Event) -> Iterator[Sound]:
        """Each sentence is made while the one before it is in use."""
        made: list[Sound] = []
        for sentence in sentences:
            with self._making(sentence, rate) as (process, path):
                yield from made
                while process.poll() is None and not stop.wait(0.005):
                    pass
                if stop.is_set():
                    return
                made = [self._read(path, process.returncode)]
        yield from made

    @contextmanager
    def _making(self, sentence: str, rate: int) -> Iterator[tuple["subprocess.Popen[bytes]", Path]]:
        with TemporaryDirectory(prefix="tutoros-", ignore_cleanup_errors=True) as folder:
            process, path = self._ready, Path(folder) / "sentence.wav"
            try:
                assert process.stdin
                manner = {"rate": rate, "voice": self._voice, "language": locales.code()}
                with suppress(OSError), process.stdin as pipe:
                    pipe.write(child.encoded({"text": sentence, "path": path, **manner}))
                yield process, path
            finally:
                process.kill()
                process.wait()
                self._ready = child.start("synthesis")

    def _read(self, path: Path, status: int) -> Sound:
        if status == UNKNOWN_VOICE:
            raise speech_error("named_voice", name=self._voice)
        if status == UNKNOWN_LANGUAGE:
            raise speech_error("voice_language", language=locales.code())
        try:
            samples, rate = soundfile.read(path, dtype="int16", always_2d=True)
        except soundfile.SoundFileError:
            raise speech_error("voice") from None
        return samples[:, 0].copy(), rate
