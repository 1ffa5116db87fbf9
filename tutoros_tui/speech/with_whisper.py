"""Listening with Whisper, on one core. Runs in the worker."""

import re
from contextlib import chdir
from pathlib import Path
from typing import Any

import numpy
from ctranslate2 import StorageView
from faster_whisper import WhisperModel
from faster_whisper.tokenizer import Tokenizer

from tutoros_tui import locales
from tutoros_tui.speech import detector, expectations
from tutoros_tui.speech.child import Note
from tutoros_tui.speech.detector import RATE
from tutoros_tui.speech.readings import Chooser, Reading, likeliest
from tutoros_tui.speech.wording import speech_error

_READINGS = 6
_LONGEST_PROMPT = 150
_TOKENS_A_SECOND, _SPARE_TOKENS = 6, 8
_A_GUESS, _A_WILD_GUESS = -0.8, -1.3
"""Log probabilities a token, below which a reading is dropped: an unusual one, and a usual one."""
_PAUSE_SECONDS = 0.8
_THE_MODELS_OWN_LIST = -1
# Without digits, capitals and stops, numbers come as they were said, and the readings differ in more than their commas.
_NOT_A_WORD = re.compile(r"[0-9A-Z,.?!%$-]")


class Whisper:
    def __init__(self, folder: Path) -> None:
        # The library may not open a path with an accent on Windows, so it is never given one.
        with chdir(folder):
            self._model = WhisperModel(".", "cpu", compute_type="int8", cpu_threads=1, local_files_only=True)
        language, tokens = locales.code().partition("-")[0], self._model.hf_tokenizer
        if language not in self._model.supported_languages:
            raise speech_error("language", path=folder, language=locales.code())
        self._tokens = Tokenizer(tokens, self._model.model.is_multilingual, "transcribe", language)
        self._unwanted = [n for n in range(self._tokens.eot) if _NOT_A_WORD.search(tokens.id_to_token(n))]
        self._unwanted += self._tokens.non_speech_tokens

    def begin(self, topic: Note, rate: int) -> "_Utterance":
        return _Utterance(self, topic, rate)

    def words(self, speech: Any, topic: Note) -> list[str]:
        """What is said in up to thirty seconds. Nothing, if it is only a guess."""
        chooser, readings = Chooser(topic), self._readings(speech, expectations.prompt(topic))
        mended = [(chooser.mended(reading), belief) for reading, belief in readings]
        return likeliest(each for each, belief in mended if belief > (_A_WILD_GUESS if each.is_usual else _A_GUESS))

    def _readings(self, speech: Any, prompt: str) -> list[tuple[Reading, float]]:
        """Each with its log probability a token. One too long for the sound has been made up, and is left out."""
        tokens, most = self._tokens, _SPARE_TOKENS + len(speech) * _TOKENS_A_SECOND // RATE
        start = [tokens.sot_prev, *tokens.encode(f" {prompt}")[-_LONGEST_PROMPT:], *tokens.sot_sequence]
        [found] = self._model.model.generate(
            self._features(speech),
            [[*start, tokens.no_timestamps]],
            beam_size=_READINGS,
            num_hypotheses=_READINGS,
            max_length=max(len(start) + most, 2 * most),
            suppress_tokens=[_THE_MODELS_OWN_LIST, *self._unwanted],
            return_scores=True,
        )
        return [
            (
                Reading(tuple(expectations.words_in(tokens.decode(said))), mean * len(said)),
                mean * len(said) / (len(said) + 1),
            )
            for said, mean in zip(found.sequences_ids, found.scores, strict=True)
            if len(said) < most
        ]

    def _features(self, speech: Any) -> Any:
        """Whisper takes thirty seconds at a time. The silence that fills them is not worked out sample by sample."""
        extract = self._model.feature_extractor
        heard = extract(numpy.pad(speech, (0, RATE // 10)))[:, : extract.nb_max_frames]
        whole = numpy.pad(heard, ((0, 0), (0, extract.nb_max_frames - heard.shape[1])), mode="edge")
        return StorageView.from_array(numpy.ascontiguousarray(whole[None]))


class _Utterance:
    """Writes down what it has at each pause, so the line is often ready before the learner asks for it."""

    def __init__(self, whisper: Whisper, topic: Note, rate: int) -> None:
        self._whisper, self._topic, self._rate = whisper, topic, rate
        self._sound = bytearray()
        self._is_speaking, self._written_up_to, self._words = False, 0, ""

    def feed(self, sound: bytes) -> str:
        self._sound += sound
        latest = self._sound[-len(sound) - 2 * int(_PAUSE_SECONDS * self._rate) :]
        was_speaking, self._is_speaking = self._is_speaking, bool(detector.spans(detector.prepared(latest, self._rate)))
        return self.end() if was_speaking and not self._is_speaking else self._words

    def end(self, sound: bytes = b"") -> str:
        self._sound += sound
        samples = detector.without_chatter(detector.prepared(self._sound, self._rate))
        spans = detector.spans(samples)
        if spans and spans[-1]["end"] > self._written_up_to + RATE // 10:
            pieces = detector.speech(samples, spans)
            self._words = " ".join(word for piece in pieces for word in self._whisper.words(piece, self._topic))
            self._written_up_to = spans[-1]["end"]
        return self._words
