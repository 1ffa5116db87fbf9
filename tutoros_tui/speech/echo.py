"""Takes the tutor's own voice out of what the microphone hears. Runs in the worker.

The room is learned afresh from each stretch of sound, so a moved laptop or a stutter in the speaker is soon forgotten.
"""

from typing import Any

import numpy
from numpy.lib.stride_tricks import sliding_window_view

RATE = 16000
_FRAME, _HOP = 512, 256
_WINDOW = numpy.sqrt(numpy.hanning(_FRAME + 1)[:-1]).astype("float32")
_ECHO_FRAMES, _EARLY_FRAMES = 10, 1
_WHAT_IS_MISSED = 0.25
"""How much of the echo may be left after it is subtracted, as a ratio of amplitude."""
_TINY = 1e-9


def at_one_rate(samples: Any, rate: int) -> Any:
    """16-bit samples at any rate, from −1 to 1 at RATE."""
    length = len(samples) * RATE // rate
    return (numpy.fft.irfft(numpy.fft.rfft(samples / 32768), length) * RATE / rate).astype("float32")


def without_echo(heard: Any, played: Any) -> Any:
    """`played` is longer than `heard`, and holds its echo's source somewhere."""
    start = _place_of(heard, played)
    mixed, source = _spectra(heard), _spectra(played[start : start + len(heard)])
    padded = numpy.pad(source, ((0, 0), (_ECHO_FRAMES - _EARLY_FRAMES - 1, _EARLY_FRAMES)))
    recent = numpy.ascontiguousarray(sliding_window_view(padded, _ECHO_FRAMES, axis=1))
    echo = _fitted(mixed, recent, numpy.ones(mixed.shape[1], "float32"))
    # Moments when someone else is talking teach little about the room.
    left = (abs(mixed - echo) ** 2).sum(axis=0)
    echo = _fitted(mixed, recent, 1 / (left + numpy.median(left) + _TINY))
    rest, lingering = mixed - echo, numpy.maximum(abs(echo), numpy.roll(abs(echo), 1, axis=1))
    return _samples(rest * (1 - _WHAT_IS_MISSED * lingering / (abs(rest) + _TINY)).clip(0), len(heard))


def _place_of(heard: Any, played: Any) -> int:
    """Speakers and microphones both run late, by amounts that they do not report."""
    size = 1 << len(played).bit_length()
    match = numpy.fft.rfft(played, size) * numpy.fft.rfft(heard, size).conj()
    return int(abs(numpy.fft.irfft(match / (abs(match) ** 0.8 + _TINY))[: len(played) - len(heard) + 1]).argmax())


def _fitted(mixed: Any, recent: Any, weights: Any) -> Any:
    """At each pitch, the mix of the source's recent frames that is nearest to what was heard."""
    weighted = recent.conj().swapaxes(1, 2) * weights
    square = weighted @ recent
    slack = 1e-5 * abs(square).mean() + _TINY
    room = numpy.linalg.solve(square + slack * numpy.eye(_ECHO_FRAMES), weighted @ mixed[..., None])
    return (recent @ room.astype("complex64"))[..., 0]


def _spectra(samples: Any) -> Any:
    """By pitch, then by frame."""
    frames = sliding_window_view(numpy.pad(samples, (_HOP, _FRAME)), _FRAME)[::_HOP]
    return numpy.fft.rfft(frames * _WINDOW).T.astype("complex64")


def _samples(spectra: Any, length: int) -> Any:
    frames = numpy.fft.irfft(spectra.T) * _WINDOW
    return (frames[:-1, _HOP:] + frames[1:, :_HOP]).ravel()[:length]
