"""Listening with Vosk. Runs in the worker."""

import json
import random
from typing import Any

import vosk

from tutoros_tui.speech import vocabulary
from tutoros_tui.speech.child import Note
from tutoros_tui.speech.wording import speech_error

_UNKNOWN = "[unk]"
_UNKNOWN_SHARE = 0.02


class Vosk:
    def __init__(self, path: str) -> None:
        try:
            # Any form but one positional path makes Vosk download a model.
            self._model = vosk.Model(path)
        except Exception:
            raise speech_error("model", path=path) from None

    def begin(self, topic: Note, rate: int) -> "_Utterance":
        # A new recogniser each time: changing the grammar of one that is in use aborts the process.
        return _Utterance(vosk.KaldiRecognizer(self._model, rate, json.dumps(self.grammar(topic), ensure_ascii=False)))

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

    def __init__(self, recogniser: Any) -> None:
        self._recogniser = recogniser
        self._phrases: list[str] = []

    def feed(self, sound: bytes) -> str:
        if self._recogniser.AcceptWaveform(sound):
            self._phrases.append(json.loads(self._recogniser.Result())["text"])
            return self._joined("")
        return self._joined(json.loads(self._recogniser.PartialResult())["partial"])

    def end(self, sound: bytes = b"") -> str:
        self.feed(sound)
        return self._joined(json.loads(self._recogniser.FinalResult())["text"])

    def _joined(self, last: str) -> str:
        return " ".join(word for word in " ".join([*self._phrases, last]).split() if word != _UNKNOWN)
