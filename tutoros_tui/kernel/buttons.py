"""What each help button and key asks for.

A front end sends a button's label as a message. The label is matched exactly and never goes to the reader of
children's words, so a button means the same however it is translated.
"""

from tutoros_tui.language.meaning import Intent, Meaning
from tutoros_tui.words import words

MEANINGS = {
    "hint": Meaning(Intent.HELP),
    "clue": Meaning(Intent.HELP),
    "stuck": Meaning(Intent.HELP),
    "another_hint": Meaning(Intent.HELP),
    "another_way": Meaning(Intent.CONFUSED, topic="another"),
    "why": Meaning(Intent.WHY),
    "example": Meaning(Intent.EXAMPLE),
    "key_idea": Meaning(Intent.TEACH, topic="formula"),
    "harder": Meaning(Intent.HARDER),
    "easier": Meaning(Intent.SKIP, topic="easier"),
    "skip": Meaning(Intent.SKIP),
    "next": Meaning(Intent.SKIP),
}
_OFFERED = {
    "fresh": ("stuck", "example"),
    "wrong": ("stuck", "why", "example"),
    "helped": ("another_hint", "another_way", "why"),
    "flagged": ("easier", "skip"),
    "quiz": ("skip",),
    "show_me": ("next", "harder"),
}


def label_of(button: str) -> str:
    return str(words("kernel/buttons")[button])


def offered(moment: str) -> tuple[str, ...]:
    return tuple(map(label_of, _OFFERED[moment]))


def pressed(message: str) -> str | None:
    """The button that has this label."""
    return next((button for button in MEANINGS if label_of(button) == message), None)
