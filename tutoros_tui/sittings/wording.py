"""The words used around lessons: on the home screen, after a sitting and in a learner's record."""

from tutoros_tui.errors import TutorError
from tutoros_tui.words import Phrasebook

said = Phrasebook("sittings")
command_for = said.command
LINE_BREAK = "↵"
"""Stands for one in a box that holds a single line."""


class Concern(TutorError):
    """What was typed as a problem is a worrying message. This is the reply, and the message is kept nowhere."""


def listed(titles: list[str]) -> str:
    return said("and", first=", ".join(titles[:-1]), last=titles[-1]) if len(titles) > 1 else "".join(titles)
