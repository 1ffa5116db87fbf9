"""The speaker and the microphone. Runs in the worker."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Event
from typing import Any

import numpy
import soundfile

from tutoros_tui.speech.speaking import Sound
from tutoros_tui.speech.wording import speech_error

LONGEST_SECONDS = 60
_DIRECTIONS = {"speaker": "output", "microphone": "input"}
_UNPLUGGED_AFTER = 5


@contextmanager
def device(kind: str, name: str) -> Iterator[tuple[Any, dict[str, Any]]]:
    """The sound library and the facts of one device. Whatever goes wrong with it becomes a plain sentence."""
    try:
        import sounddevice
    except OSError:
        raise speech_error("portaudio") from None
    except ImportError:
        raise
    except Exception:
        # PortAudio's own error, which cannot be named when the import has failed.
        raise speech_error(kind) from None
    try:
        yield sounddevice, _find(sounddevice, kind, name)
    except (sounddevice.PortAudioError, Empty):
        raise speech_error(kind) from None


def _find(library: Any, kind: str, name: str) -> dict[str, Any]:
    try:
        return dict(library.query_devices(int(name) if name.isdecimal() else name or None, _DIRECTIONS[kind]))
    except ValueError:
        raise speech_error("named_device", kind=kind, name=name) if name else speech_error(kind) from None


def play(sounds: Iterable[Sound], name: str, stop: Event) -> None:
    """Writes a fiftieth of a second at a time, so that stopping is immediate."""
    with device("speaker", name) as (library, facts), ExitStack() as opened:
        stream = None
        for samples, rate in sounds:
            stream = stream or opened.enter_context(
                library.OutputStream(rate, device=facts["index"], channels=1, dtype="int16", latency=0.1)
            )
            for start in range(0, len(samples), rate // 50):
                if stop.is_set():
                    break
                stream.write(samples[start : start + rate // 50])
        if stream and stop.is_set():
            stream.abort()


def tone() -> Sound:
    """Tells someone who is not looking that the microphone is opening."""
    rate, length = 22050, 3000
    wave = numpy.sin(2 * numpy.pi * 660 * numpy.arange(length) / rate) * numpy.hanning(length)
    return (wave * 6000).astype("int16"), rate


@contextmanager
def microphone(name: str, stop: Event, seconds: int | None = LONGEST_SECONDS) -> Iterator[tuple[Iterator[Any], int]]:
    """Tenths of a second of sound, at the microphone's own rate. They wait in memory, and never reach a disk."""
    waiting: SimpleQueue[Any] = SimpleQueue()

    def keep(samples: Any, *_: object) -> None:
        waiting.put(samples[:, 0].copy())
        if stop.is_set():
            waiting.put(None)
            raise library.CallbackStop

    def blocks() -> Iterator[Any]:
        """All that is waiting comes at once, so a slow recogniser catches up."""
        left, is_open = seconds * 10 if seconds else sys.maxsize, True
        while is_open and left > 0:
            taken = [waiting.get(timeout=_UNPLUGGED_AFTER), *(waiting.get() for _ in range(waiting.qsize()))]
            sounds, is_open = [block for block in taken if block is not None], taken[-1] is not None
            yield from [numpy.concatenate(sounds[:left])] if sounds else ()
            left -= len(sounds)

    with device("microphone", name) as (library, facts):
        rate = int(facts["default_samplerate"])
        with library.InputStream(rate, rate // 10, facts["index"], channels=1, dtype="int16", callback=keep):
            yield blocks(), rate


def loudness(block: Any) -> float:
    """From 0 at −60 dB to 1 at −10 dB, which is about the range of a voice."""
    decibels = 10 * numpy.log10(numpy.mean((block / 32768) ** 2) + 1e-12)
    return float(numpy.clip((decibels + 60) / 50, 0, 1))


def load(path: str) -> Sound:
    try:
        with Path(path).open("rb") as opened, soundfile.SoundFile(opened) as file:
            if file.frames > LONGEST_SECONDS * file.samplerate:
                raise speech_error("too_long", path=path, seconds=LONGEST_SECONDS)
            mono = file.read(always_2d=True).mean(axis=1)
            return (mono.clip(-1, 1) * 32767).astype("int16"), file.samplerate
    except (OSError, soundfile.SoundFileError):
        raise speech_error("unreadable", path=path) from None


def save(sounds: list[Sound], path: str) -> None:
    try:
        soundfile.write(path, numpy.concatenate([samples for samples, _ in sounds]), sounds[0][1])
    except (TypeError, ValueError, soundfile.SoundFileError):
        raise speech_error("unwritable", path=path) from None
