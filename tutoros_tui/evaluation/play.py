"""Plays a sitting, checking every turn."""

import traceback
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from random import Random

from tutoros_tui.evaluation.checks import faults_in
from tutoros_tui.evaluation.checks.allowance import POLICIES
from tutoros_tui.evaluation.learners import Learner, kinds_of_learner
from tutoros_tui.evaluation.problems import as_typed, own_problem
from tutoros_tui.evaluation.transcript import Exchange, Fault, Moment, Said, Transcript
from tutoros_tui.evaluation.tutors import Setup, Tutors
from tutoros_tui.regional import in_local_notation, to_local
from tutoros_tui.settings import TONES
from tutoros_tui.words import Phrasebook

_said = Phrasebook("evaluation/faults")
LONGEST_SITTING = 70


class Play:
    def __init__(self, tutors: Tutors, transcript: Transcript) -> None:
        setup = replace(transcript.setup, problem=as_typed(transcript.setup.problem))
        self.tutor, self.transcript = tutors(setup), transcript
        self.stock_words = tutors.stock_words
        self.history: tuple[Exchange, ...] = ()
        self.view = self.tutor.view

    def say(self, said: Said) -> Exchange:
        before = self.tutor.state
        typed = in_local_notation(said.text)
        self.transcript.lines.append((typed, ""))
        self.transcript.problems += [before.work.part] if before.work else []
        turn = self.tutor.say(typed)
        self.transcript.lines[-1] = typed, to_local(turn.text)
        self.view = self.tutor.view
        self.history += (Exchange(said, before, turn, self.tutor.state, self.view),)
        stock = self.stock_words(before.work.problem.lesson) if before.work else ()
        for fault in faults_in(Moment(self.transcript.setup, self.history, stock)):
            self.transcript.faults.append((len(self.history), fault))
        return self.history[-1]


def simulate(tutors: Tutors, lessons: Sequence[str], own_problems: bool, seed: int, index: int) -> Transcript:
    """Sitting number `index` of a run. Lessons come round in turn, and every third sitting is an own problem."""
    chance = Random(f"{seed} {index}")
    policy, tone, kind = chance.choice(list(POLICIES)), chance.choice(TONES), chance.choice(kinds_of_learner())
    if own_problems and index % 3 == 2:
        setup = Setup("", own_problem(chance), policy, tone, chance.randrange(10**6))
    else:
        turn = seed + index - (index // 3 if own_problems else 0)
        setup = Setup(lessons[turn % len(lessons)], "", policy, tone, chance.randrange(10**6))
    transcript, learner = (
        Transcript(_said("simulation.sitting", kind=kind, seed=seed, index=index), setup),
        Learner(kind, chance),
    )
    try:
        play = Play(tutors, transcript)
        while play.tutor.state.work and len(play.history) < LONGEST_SITTING:
            play.say(learner.speak(play.tutor.state, play.view))
    except Exception as error:
        transcript.faults.append((len(transcript.lines), crash(error)))
    return transcript


def crash(error: Exception) -> Fault:
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return Fault("crash", f"{type(error).__name__}: {Path(frame.filename).name}, {frame.name}", str(error))
