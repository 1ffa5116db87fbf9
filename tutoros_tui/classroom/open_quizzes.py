"""Keeps `tutoros check` from marking the questions of a quiz that someone in a class has still to hand in."""

from collections.abc import Collection

from tutoros_tui.classroom.wording import told
from tutoros_tui.curriculum.library import Library
from tutoros_tui.errors import TutorError
from tutoros_tui.learner.seen import gist
from tutoros_tui.settings import Settings
from tutoros_tui.sittings.help_elsewhere import quiz_gists
from tutoros_tui.sittings.school import School
from tutoros_tui.storage.learners import Learners
from tutoros_tui.storage.people import People


def refuse_their_questions(settings: Settings, questions: Collection[str]) -> None:
    """Nobody signs in to `check`, so every pupil's numbers are looked at."""
    library, learners, wanted = Library.of(settings), Learners(settings.data_dir), set(map(gist, questions))
    for person in People(settings.data_dir).all().values():
        if person.pupil and wanted & quiz_gists(School(settings, library, learners.at(person.id, person.name))):
            raise TutorError(told("in_a_quiz"))
