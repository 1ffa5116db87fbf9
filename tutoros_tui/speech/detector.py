"""Finds the speech in a recording, with the Silero voice detector. Whisper makes up words for anything else."""

import os
from functools import cache
from typing import Any

import numpy
from faster_whisper.vad import VadOptions, collect_chunks, get_speech_timestamps

RATE = 16000
_LONGEST_PIECE = 29
_OPTIONS = VadOptions(
    threshold=0.5,
    min_speech_duration_ms=100,
    max_speech_duration_s=_LONGEST_PIECE,
    min_silence_duration_ms=500,
    speech_pad_ms=300,
)
_MARGIN_SECONDS = 0.25
_PEAK, _MOST_GAIN = 0.5, 30
_FRAME, _FRAMES_AROUND = RATE // 20, 6
_SHORTEST_ROOM_SECONDS = 1.2
# Ratios of amplitude
_QUIET_ROOM, _ABOVE_THE_ROOM, _NEAR_THE_PEAK = 0.03, 2.8, 0.25

Spans = list[dict[str, int]]


def prepared(sound: bytes | bytearray, rate: int) -> Any:
    """16-bit samples at any rate and level, as the models take them, with a little silence on each side."""
    samples = numpy.frombuffer(bytes(sound), "int16") / 32768
    # Whole seconds keep the transform quick, and the rates in exact proportion.
    margin, seconds = int(_MARGIN_SECONDS * rate), len(samples) // rate + 2
    spectrum = numpy.fft.rfft(numpy.pad(samples, (margin, 0)), seconds * rate)
    samples = numpy.fft.irfft(spectrum, seconds * RATE)[: (len(samples) + 2 * margin) * RATE // rate] * RATE / rate
    return (samples * _PEAK / max(abs(samples).max(), _PEAK / _MOST_GAIN)).astype("float32")


def spans(samples: Any) -> Spans:
    """Where someone is speaking. Each has a start and an end, in samples."""
    _keep_the_runtime_quiet()
    return list(get_speech_timestamps(samples, _OPTIONS))


@cache
def _keep_the_runtime_quiet() -> None:
    """ONNX Runtime, which runs the detector, reports its use to Microsoft unless it is told not to before it loads."""
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime

    onnxruntime.disable_telemetry_events()


def without_chatter(samples: Any) -> Any:
    """The detector takes other people's talk for speech. In a noisy room, only what stands out from it is kept."""
    levels = samples[: len(samples) // _FRAME * _FRAME].reshape(-1, _FRAME).std(axis=1)
    margin = int(_MARGIN_SECONDS * RATE) // _FRAME
    if len(recorded := levels[margin:-margin]) * _FRAME < _SHORTEST_ROOM_SECONDS * RATE:
        return samples
    room, peak = numpy.percentile(recorded, 25), numpy.sort(recorded)[-2]
    if room < peak * _QUIET_ROOM:
        return samples
    stands_out = levels > max(room * _ABOVE_THE_ROOM, peak * _NEAR_THE_PEAK)
    near = numpy.convolve(stands_out, numpy.ones(2 * _FRAMES_AROUND + 1), "same") > 0
    return samples * numpy.resize(near.repeat(_FRAME), len(samples))


def speech(samples: Any, found: Spans) -> list[Any]:
    """Without its pauses, in pieces that Whisper can take whole."""
    return [piece for piece in collect_chunks(samples, found, max_duration=_LONGEST_PIECE)[0] if len(piece)]
