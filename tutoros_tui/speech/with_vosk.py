"""Listening with Vosk. Runs in the worker."""

import json
import random
from contextlib import chdir
from pathlib import Path
from typing import Any

import numpy
import vosk

from tutoros_tui.speech import vocabulary
from tutoros_tui.speech.child import Note
from tutoros_tui.speech.readings import Chooser, Reading

_UNKNOWN = "[unk]"
_UNKNOWN_SHARE = 0.02
_LOWEST_RATE = 16000


class Vosk:
    def __init__(self, folder: Path) -> None:
        # Vosk cannot open a path with an accent on Windows. Any form but one positional path makes it download a model.
        with chdir(folder):
            self._model = vosk.Model(".")

    def begin(self, topic: Note, rate: int) -> "_Utterance":
        times, grammar = -(-_LOWEST_RATE // rate), json.dumps(self.grammar(topic), ensure_ascii=False)
        # A new recogniser each time: changing the grammar of one that is in use aborts the process.
        return _Utterance(vosk.KaldiRecognizer(self._model, rate * times, grammar), times, Chooser(topic))

    def grammar(self, topic: Note) -> list[str]:
        """Vosk counts the pairs of words in these. It is never empty, which would crash the library."""
        chance, classes = random.Random(0), vocabulary.classes(topic["letters"])

        def member(word: str) -> str:
            return chance.choices([*classes[word]], [*classes[word].values()])[0] if word in classes else word

        said = [[*map(member, sentence.split())] for sentence in vocabulary.sample(topic["phrases"])]
        known = {word for word in set().union(*said) if self._model.vosk_model_find_word(word) >= 0}
        kept = [" ".join(sentence) for sentence in said if known.issuperset(sentence)]
        return kept + [_UNKNOWN] * (1 + int(len(kept) * _UNKNOWN_SHARE))


class _Utterance:
    """Vosk ends a phrase at each pause. The learner has not finished, so the phrases are joined."""

    def __init__(self, recogniser: Any, times: int, chooser: Chooser) -> None:
        self._recogniser, self._times, self._chooser = recogniser, times, chooser
        self._phrases: list[str] = []

    def feed(self, sound: bytes) -> str:
        if self._recogniser.AcceptWaveform(self._upsampled(sound)):
            self._phrases.append(json.loads(self._recogniser.Result())["text"])
            return self._joined("")
        return self._joined(json.loads(self._recogniser.PartialResult())["partial"])

    def end(self, sound: bytes = b"") -> str:
        self.feed(sound)
        heard = self._joined(json.loads(self._recogniser.FinalResult())["text"])
        return " ".join(self._chooser.mended(Reading(tuple(heard.split()), 0)).words)

    def _upsampled(self, sound: bytes) -> bytes:
        """Vosk stops at sound below 16 kHz, such as a Bluetooth headset's."""
        if not len(samples := numpy.frombuffer(sound, "int16")):
            return sound
        places = numpy.arange(len(samples) * self._times) / self._times
        return bytes(numpy.interp(places, numpy.arange(len(samples)), samples).astype("int16"))

    def _joined(self, last: str) -> str:
        return " ".join(word for word in " ".join([*self._phrases, last]).split() if word != _UNKNOWN)
