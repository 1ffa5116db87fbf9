"""The one interface over both recognisers."""

from pathlib import Path
from typing import Protocol

from tutoros_tui.errors import TutorError
from tutoros_tui.speech import likelihood
from tutoros_tui.speech.child import Note
from tutoros_tui.speech.models import WHISPER, kind_of
from tutoros_tui.speech.wording import speech_error


class Utterance(Protocol):
    def feed(self, sound: bytes) -> str:
        """Takes 16-bit mono samples, and returns the words so far."""

    def end(self, sound: bytes = b"") -> str:
        """Takes the last of the samples, and returns all the words."""


class Recogniser(Protocol):
    def begin(self, topic: Note, rate: int) -> Utterance: ...


def recogniser(folder: Path) -> Recogniser:
    likelihood.prepare()
    try:
        if kind_of(folder) == WHISPER:
            from tutoros_tui.speech.with_whisper import Whisper

            return Whisper(folder)
        from tutoros_tui.speech.with_vosk import Vosk

        return Vosk(folder)
    except (TutorError, ImportError):
        raise
    except Exception:
        # Vosk raises a bare Exception, and so does Whisper's tokeniser.
        raise speech_error("model", path=folder) from None
