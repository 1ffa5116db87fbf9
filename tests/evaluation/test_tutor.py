"""The real tutor, against every scenario and a seeded slice of simulated learners."""

from dataclasses import replace

import pytest

from tutoros_tui.evaluation.report import told
from tutoros_tui.evaluation.scenario import load_scenarios
from tutoros_tui.evaluation.script import run_scenario
from tutoros_tui.evaluation.simulation import Run, run_simulation
from tutoros_tui.evaluation.suite import failures_of
from tutoros_tui.storage.codec import from_json, to_json
from tutoros_tui.storage.sittings import Sitting
from tutoros_tui.tutor import Tutor

SCENARIOS = load_scenarios()


def story(*transcripts):
    return "\n".join(str(line) for transcript in transcripts for line in told(transcript))


def test_there_are_at_least_120_scenarios_on_eight_topics():
    topics = {"leak", "false_maths", "diagnosis", "fit", "recovery", "context", "language", "repetition"}
    assert {topic for topic, _ in SCENARIOS} == topics
    assert len({scenario.name for _, scenario in SCENARIOS}) == len(SCENARIOS) >= 120


@pytest.mark.parametrize("scenario", [pytest.param(each, id=f"{topic}: {each.name}") for topic, each in SCENARIOS])
def test_the_tutor_passes_the_scenario(tutors, scenario):
    if failed := failures_of(run_scenario(tutors, scenario)):
        pytest.fail(story(failed), pytrace=False)


class Reloaded(Tutor):
    def say(self, message):
        turn = super().say(message)
        assert from_json(Sitting, to_json(self.sitting)) == self.sitting
        return turn


def test_simulated_learners_meet_no_fault_and_every_state_is_read_back_as_it_was_saved(tutors):
    if failures := run_simulation(replace(tutors, kind=Reloaded), Run(turns=1500)).failures:
        pytest.fail(story(*(group.shortest for group in failures)), pytrace=False)
