"""The words of the teacher's screens."""

from tutoros_tui.school.voice import phrase_in
from tutoros_tui.words import words


def shown(key: str, /, **facts: object) -> str:
    return phrase_in("ui/teacher/words", key, facts)


def command_for(typed: str) -> str | None:
    word = " ".join(typed.strip(" .!/").lower().split())
    return next((name for name, spellings in words("ui/teacher/words")["commands"].items() if word in spellings), None)
