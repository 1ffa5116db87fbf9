"""Listens for a spoken "stop" while the tutor talks. Runs in the worker, and keeps only the last few seconds."""

from collections import deque
from collections.abc import Iterable, Iterator
from typing import Any

import numpy

from tutoros_tui.speech.echo import RATE, at_one_rate, without_echo
from tutoros_tui.speech.expectations import words_in
from tutoros_tui.speech.recognisers import Recogniser
from tutoros_tui.speech.speaking import Sound
from tutoros_tui.words import unaccented, words

_SECONDS_HEARD, _SECONDS_PLAYED, _PIECES_A_SECOND = 2, 4, 10
# In samples
_LOOKS_EVERY, _FRAME = RATE // 5, RATE // 50
_SHORTEST_CALL, _LONGEST_CALL, _PAUSE = RATE // 12, 7 * RATE // 5, RATE // 4
# Ratios of amplitude
_FAINTEST, _ABOVE_THE_ROOM, _OF_ALL_THAT_IS_HEARD = 0.002, 3, 0.1
_MOST_OTHER_WORDS = 2


class Interruption:
    def __init__(self, recogniser: Recogniser, rate: int) -> None:
        self._recogniser, self._rate = recogniser, rate
        self._played: deque[tuple[str, Sound]] = deque(maxlen=_SECONDS_PLAYED * _PIECES_A_SECOND)
        self._heard = numpy.zeros(_SECONDS_HEARD * rate, "int16")
        self._now = self._looked_at = self._judged_up_to = 0

    def noting(self, sentences: Iterable[str], sounds: Iterable[Sound]) -> Iterator[Sound]:
        """The sounds in short pieces, each remembered as it goes to the speaker."""
        for sentence, (samples, rate) in zip(sentences, sounds, strict=False):
            for start in range(0, len(samples), length := rate // _PIECES_A_SECOND):
                self._played.append((sentence, piece := (samples[start : start + length], rate)))
                yield piece

    def hears_stop(self, block: Any) -> bool:
        """Takes the microphone's latest samples."""
        self._heard = numpy.concatenate([self._heard, block])[-len(self._heard) :]
        self._now += len(block) * RATE // self._rate
        if self._now < self._looked_at + _LOOKS_EVERY or not (played := list(self._played)):
            return False
        self._looked_at, heard = self._now, at_one_rate(self._heard, self._rate)
        others = without_echo(heard, _joined([sound for _, sound in played]))
        if not (call := self._call_in(_levels(others), _levels(heard))):
            return False
        sound = (others[call].clip(-1, 1) * 32767).astype("int16").tobytes()
        said = self._recogniser.begin({"letters": [], "phrases": _stop_phrases()}, RATE).end(sound)
        return is_a_stop(said, " ".join(dict.fromkeys(sentence for sentence, _ in played)))

    def _call_in(self, others: Any, mixed: Any) -> slice | None:
        """The first new sound that the echo does not explain, if it has ended and is as short as a call."""
        start = self._now - _SECONDS_HEARD * RATE
        least = max(_FAINTEST, _ABOVE_THE_ROOM * numpy.percentile(others, 25), _OF_ALL_THAT_IS_HEARD * mixed.max())
        loud = numpy.flatnonzero(others > least) * _FRAME
        loud = loud[loud >= self._judged_up_to - start]
        for burst in numpy.split(loud, numpy.flatnonzero(numpy.diff(loud) > _PAUSE) + 1):
            has_ended = len(burst) * _FRAME >= _SHORTEST_CALL and burst[-1] + _PAUSE < _SECONDS_HEARD * RATE
            if has_ended and burst[-1] - burst[0] <= _LONGEST_CALL:
                self._judged_up_to = start + burst[-1] + _FRAME
                return slice(max(burst[0] - _PAUSE, 0), burst[-1] + _PAUSE)
        return None


def _joined(sounds: list[Sound]) -> Any:
    """With silence before them, and a second of it after, since the speaker may be waiting for the next sentence."""
    samples, rate = numpy.concatenate([samples for samples, _ in sounds]), sounds[0][1]
    return at_one_rate(numpy.pad(samples, (_SECONDS_PLAYED * rate - len(samples), rate)), rate)


def is_a_stop(said: str, own_words: str) -> bool:
    """A word that the tutor is saying itself never counts, in case its echo got through."""
    heard, own = (f" {' '.join(words_in(unaccented(text)))} " for text in (said, own_words))
    stops = [f" {unaccented(phrase)} " for phrase in _stop_phrases() if f" {unaccented(phrase)} " not in own]
    other_words = set(heard.split()) - set(" ".join(stops).split())
    return any(phrase in heard for phrase in stops) and len(other_words) <= _MOST_OTHER_WORDS


def _stop_phrases() -> list[str]:
    return list(words("speech")["commands"]["stop"])


def _levels(samples: Any) -> Any:
    return samples[: len(samples) // _FRAME * _FRAME].reshape(-1, _FRAME).std(axis=1)
