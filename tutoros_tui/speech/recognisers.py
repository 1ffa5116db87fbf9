"""The one interface over both recognisers."""

from typing import Protocol

from tutoros_tui.speech.child import Note


class Utterance(Protocol):
    def feed(self, sound: bytes) -> str:
        """Takes 16-bit mono samples, and returns the words so far."""

    def end(self, sound: bytes = b"") -> str:
        """Takes the last of the samples, and returns all the words."""


class Recogniser(Protocol):
    def begin(self, topic: Note, rate: int) -> Utterance: ...


def recogniser(vosk_model: str) -> Recogniser:
    if vosk_model:
        from tutoros_tui.speech.with_vosk import Vosk

        return Vosk(vosk_model)
    from tutoros_tui.speech.with_sphinx import Sphinx

    return Sphinx()
