from dataclasses import replace

import pytest

from tutoros_tui.evaluation.play import Play
from tutoros_tui.evaluation.transcript import Said, Transcript
from tutoros_tui.evaluation.tutors import Setup, Tutors
from tutoros_tui.settings import Settings
from tutoros_tui.tutor import Tutor


@pytest.fixture(scope="session")
def tutors(tmp_path_factory):
    return Tutors(Settings(data_dir=tmp_path_factory.mktemp("data")))


@pytest.fixture
def faults(tutors):
    """Plays messages to the real tutor, spoils its last turn or board, and gives the faults of that turn."""

    def play(*messages, problem="7x + 4 = 95", lesson="", policy="guided", board=None, using=tutors, **turn):
        class Spoiled(Tutor):
            def say(self, message):
                self.last = len(transcript.lines) == len(messages)
                return replace(super().say(message), **turn if self.last else {})

            @property
            def view(self):
                view = super().view
                return replace(view, board=board(view.board)) if board and getattr(self, "last", False) else view

        transcript = Transcript("test", Setup(lesson, problem, policy))
        sitting = Play(replace(using, kind=Spoiled), transcript)
        for message in messages:
            sitting.say(message if isinstance(message, Said) else Said(message))
        return {fault.check for turns, fault in transcript.faults if turns == len(messages)}

    return play
