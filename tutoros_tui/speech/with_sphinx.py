"""Listening with the English model that comes inside PocketSphinx. Runs in the worker."""

import re
from collections import defaultdict
from heapq import nlargest
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy
from pocketsphinx import Config, Decoder, LogMath, NGramModel

from tutoros_tui.language.heard_words import number_words
from tutoros_tui.speech import vocabulary
from tutoros_tui.speech.child import Note
from tutoros_tui.speech.pauses import without_pauses
from tutoros_tui.speech.trigrams import arpa
from tutoros_tui.words import words

_LOWEST_RATE = 16000
_COMMON_WORDS = 2000
# The warp leans the model towards higher voices than the adults it was trained on.
_TUNING = {"dither": True, "seed": 1, "warp_params": "1.05", "loglevel": "FATAL"}
# Marks a word as a member of a class, so that the letter a and the word "a" stay apart.
_IN_CLASS = "#"


class Sphinx:
    def __init__(self) -> None:
        self._sounds = _dictionary()
        self._common = _common_words(self._sounds)
        self._ready: tuple[object, Any] = (None, None)

    def begin(self, topic: Note, rate: int) -> "_Utterance":
        repeats = -(-_LOWEST_RATE // rate)
        if self._ready[0] != (topic, rate):
            self._ready = (topic, rate), self._decoder(topic, rate * repeats)
        return _Utterance(self._ready[1], repeats)

    def _decoder(self, topic: Note, rate: int) -> Any:
        classes = {
            name: {word + _IN_CLASS: chance for word, chance in members.items() if word in self._sounds}
            for name, members in vocabulary.classes(topic["letters"]).items()
        }
        sample = map(str.split, vocabulary.sample(topic["phrases"]))
        sentences = [said for said in sample if all(word in self._sounds or word in classes for word in said)]
        every_word = set(self._common).union(*sentences, *classes.values()) - classes.keys()
        files = {
            "model": arpa(sentences, self._common),
            "classes": "".join(_class_text(*entry) for entry in classes.items()),
            "control": f"{{ classes }}\nmodel tutor {{ {' '.join(classes)} }}\n",
            "sounds": "".join(map(self._entries, sorted(every_word))),
        }
        with TemporaryDirectory(prefix="tutoros-") as folder:
            for name, text in files.items():
                Path(folder, name).write_text(text, encoding="utf-8")
            paths = {"lmctl": f"{folder}/control", "dict": f"{folder}/sounds"}
            return Decoder(lm=None, lmname="tutor", samprate=rate, **paths, **_TUNING)

    def _entries(self, word: str) -> str:
        ways = self._sounds[word.rstrip(_IN_CLASS)].splitlines()
        ways = list(dict.fromkeys([*ways, *map(_with_an_accent, ways)]))
        return "".join(f"{word}{f'({n})' if n > 1 else ''} {way}\n" for n, way in enumerate(ways, 1))


class _Utterance:
    def __init__(self, decoder: Any, repeats: int) -> None:
        self._decoder, self._repeats = decoder, repeats
        self._heard = bytearray()
        decoder.start_utt()

    def feed(self, sound: bytes) -> str:
        self._decoder.process_raw(self._kept(sound))
        return self._words()

    def end(self, sound: bytes = b"") -> str:
        """Listens again to the whole of it, now that the voice's level and colour are known."""
        self._decoder.end_utt()
        self._kept(sound)
        if not (speech := without_pauses(bytes(self._heard), self._decoder.config["samprate"])):
            return ""
        self._decoder.reinit_feat()
        self._decoder.start_utt()
        self._decoder.process_raw(speech, full_utt=True)
        self._decoder.end_utt()
        return self._words()

    def _kept(self, sound: bytes) -> bytes:
        sound = numpy.frombuffer(sound, "int16").repeat(self._repeats).tobytes()
        self._heard += sound
        return sound

    def _words(self) -> str:
        best = self._decoder.hyp()
        return str(best.hypstr).replace(_IN_CLASS, "") if best else ""


def _dictionary() -> dict[str, str]:
    """Each word's pronunciations, one to a line."""
    sounds: dict[str, str] = defaultdict(str)
    with Path(Config()["dict"]).open(encoding="utf-8") as entries:
        for entry in entries:
            word, _, way = entry.partition(" ")
            sounds[word.partition("(")[0]] += way
    for word, ways in words("speech/vocabulary")["sounds"].items():
        sounds[word] += "".join(f"{way}\n" for way in ways)
    return sounds


def _with_an_accent(way: str) -> str:
    for sound, other in words("speech/vocabulary")["accent"]:
        way = re.sub(sound, other, way)
    return way


def _common_words(sounds: dict[str, str]) -> dict[str, float]:
    """Everyday English, so that talk of other things is not forced into maths."""
    config, logs = Config(), LogMath()
    english = NGramModel(config, logs, config["lm"])
    plain = (word for word in sounds if re.fullmatch("[a-z']{2,}|a|i", word) and word not in number_words())
    likeliest = nlargest(_COMMON_WORDS, ((english.prob([word]), word) for word in plain))
    return {word: logs.exp(chance) for chance, word in likeliest}


def _class_text(name: str, members: dict[str, float]) -> str:
    return "".join([f"LMCLASS {name}\n", *(f"{word} {chance}\n" for word, chance in members.items()), f"END {name}\n"])
