"""A worksheet as it was read, before any of its maths is."""

import re
from dataclasses import dataclass, field

from tutoros_tui.errors import TutorError
from tutoros_tui.locales import per_language
from tutoros_tui.words import Phrasebook, words

said = Phrasebook("sheets/importing")

MOST_QUESTIONS, MOST_LINES, MOST_CHARACTERS = 500, 5000, 300_000
PICTURE, UNREAD = "\ufffc", "\ufffd"
"""What stands in the text for a picture, and for a sign that could not be read."""
RAISED = str.maketrans("0123456789-−–", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁻⁻")


class Unusable(TutorError):
    """A fault of the whole file."""

    def __init__(self, key: str, **facts: object) -> None:
        super().__init__(said(f"file.{key}", **facts))


@dataclass(frozen=True)
class Question:
    line: int
    label: str
    """As the sheet numbers it, such as `3b`. Empty if it does not."""
    text: str
    above: tuple[str, ...] = ()
    """The instructions and stories that it stands under, outermost first."""
    section: str = ""
    topic: str = ""
    """A heading or title above it that gives no instruction, though it may mean one."""
    marks: int = 0
    answer: str = ""
    """The teacher's."""
    settled: frozenset[str] = frozenset()
    """The doubts that the teacher, or the rest of the sheet, has ruled out."""


@dataclass
class Sheet:
    title: str = ""
    questions: list[Question] = field(default_factory=list)
    passed_over: list[str] = field(default_factory=list)
    """Lines that are part of no question, so that the teacher can see that none was lost."""
    stray_answers: list[str] = field(default_factory=list)


@per_language(32)
def pattern(name: str) -> re.Pattern[str]:
    return re.compile(words("sheets/layout")[name], re.IGNORECASE)
