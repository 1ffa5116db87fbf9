"""The words used around lessons: on the home screen, after a sitting and in a learner's record."""

from tutoros_tui.errors import TutorError
from tutoros_tui.words import words


class Concern(TutorError):
    """What was typed as a problem is a worrying message. This is the reply, and the message is kept nowhere."""


class InWords(TutorError):
    """A problem told in words that cannot be turned into maths. `lesson` is the id of the nearest lesson, if any."""

    def __init__(self, lesson: str = "", title: str = "") -> None:
        pointer = [said("nearest_command", lesson=title, id=lesson)] if lesson else []
        super().__init__(" ".join([said("in_words"), *pointer]))
        self.lesson = lesson


def said(key: str, **facts: object) -> str:
    return phrase_in("school/words", key, facts)


def phrase_in(file: str, key: str, facts: dict[str, object]) -> str:
    """A phrase given as a pair is for a `count` of one, and for any other."""
    entry = words(file)
    for part in key.split("."):
        entry = entry[part]
    return str(entry[facts["count"] != 1] if isinstance(entry, list) else entry).format(**facts)


def command_for(typed: str) -> str | None:
    """The action that a typed word stands for, outside a lesson."""
    word = " ".join(typed.strip(" .!/").lower().split())
    return next((name for name, spellings in words("school/words")["commands"].items() if word in spellings), None)


def listed(titles: list[str]) -> str:
    return said("and", first=", ".join(titles[:-1]), last=titles[-1]) if len(titles) > 1 else "".join(titles)
