"""Plays a scenario. The checks on every turn apply too, whatever it expects."""

from random import Random

from tutoros_tui.errors import TutorError
from tutoros_tui.evaluation.expectations import unmet
from tutoros_tui.evaluation.learners import Habits
from tutoros_tui.evaluation.play import Play, crash
from tutoros_tui.evaluation.scenario import Cue, Scenario
from tutoros_tui.evaluation.transcript import Fault, Moment, Said, Transcript
from tutoros_tui.evaluation.tutors import Tutors
from tutoros_tui.words import Phrasebook

_said = Phrasebook("evaluation/faults")


def run_scenario(tutors: Tutors, scenario: Scenario) -> Transcript:
    transcript = Transcript(scenario.name, scenario.setup)
    try:
        play, chance = Play(tutors, transcript), Random(scenario.seed)
        for cue in scenario.turns:
            if missed := _follow(play, cue, chance):
                # What comes after rests on this turn, so its failures would only be echoes.
                transcript.faults.append((len(transcript.lines), Fault("scenario", scenario.name, "; ".join(missed))))
                break
    except TutorError as error:
        transcript.faults.append((len(transcript.lines), Fault("scenario", scenario.name, str(error))))
    except Exception as error:
        transcript.faults.append((len(transcript.lines), crash(error)))
    return transcript


def _follow(play: Play, cue: Cue, chance: Random) -> list[str]:
    missed: list[str] = []
    for _ in range(cue.within or cue.times):
        if not (said := _message(play, cue, chance)):
            return [_said("scenario.cannot_do", do=cue.do)]
        play.say(said)
        missed = list(unmet(cue, Moment(play.transcript.setup, play.history)))
        if bool(missed) != bool(cue.within):
            break
    return missed


def _message(play: Play, cue: Cue, chance: Random) -> Said | None:
    if not cue.do:
        return Said(cue.say or "")
    state = play.tutor.state
    return Habits(chance, state, state.work, play.view, plain=True).of(cue.do) if state.work else None
