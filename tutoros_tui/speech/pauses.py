"""Evens out a recording. PocketSphinx judges each sound against the average of all, and thinking time skews that."""

from typing import Any

import numpy

_FRAMES_A_SECOND = 100
_MARGIN_FRAMES = 20
_QUIETEST_SPEECH = 0.04
_ABOVE_THE_ROOM = 2
_NOISY_ROOM, _OVER_CHATTER, _NOISY_MARGIN_FRAMES = 0.015, 0.25, 12
_HISS = 0.003
_PEAK = 8000


def without_pauses(sound: bytes, rate: int) -> bytes:
    """Keeps a fifth of a second on each side of everything loud, over a faint hiss, since rooms have one."""
    size = int(rate) // _FRAMES_A_SECOND
    samples = numpy.pad(numpy.frombuffer(sound, "int16").astype(float), size * _MARGIN_FRAMES)
    frames = samples[: len(samples) // size * size].reshape(-1, size)
    levels = frames.std(axis=1)
    if len(levels) <= 2 * _MARGIN_FRAMES or not levels.any():
        return b""
    room, peak = numpy.percentile(levels[_MARGIN_FRAMES:-_MARGIN_FRAMES], 10), levels.max()
    loud = levels > min(max(peak * _QUIETEST_SPEECH, room * _ABOVE_THE_ROOM), peak / 4)
    if room > peak * _NOISY_ROOM:
        # Other people's words before and after the learner's would be written down too.
        frames[~_near(levels > peak * _OVER_CHATTER, _NOISY_MARGIN_FRAMES)] = 0
        loud = levels > peak * _OVER_CHATTER
    kept = frames[_near(loud, _MARGIN_FRAMES)].ravel()
    kept += numpy.random.default_rng(0).normal(0, peak * _HISS, len(kept))
    return bytes((kept * _PEAK / peak).clip(-32767, 32767).astype("int16"))


def _near(marked: Any, frames: int) -> Any:
    return numpy.convolve(marked, numpy.ones(2 * frames + 1), "same") > 0
