"""Reads words.toml."""

from tutoros_tui.errors import TutorError
from tutoros_tui.words import words


def wording(table: str, key: str, **facts: object) -> str:
    return str(words("speech/words")[table][key]).format(**facts)


def speech_error(key: str, **facts: object) -> TutorError:
    return TutorError(wording("problems", key, **facts))


def voice_command(text: str) -> str | None:
    """The voice action that a typed word stands for."""
    typed = text.strip(" .!/").lower()
    return next((name for name, spellings in words("speech/words")["commands"].items() if typed in spellings), None)
