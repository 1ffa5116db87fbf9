"""The built-in scenarios, reworded by the language's folder, and a slice of the simulation."""

import re

import pytest

from tutoros_tui import Tutor
from tutoros_tui.evaluation.checks.secret import Secret
from tutoros_tui.evaluation.scenario import load_scenarios
from tutoros_tui.evaluation.script import run_scenario
from tutoros_tui.evaluation.simulation import Run
from tutoros_tui.evaluation.suite import evaluate, failures_of
from tutoros_tui.evaluation.tutors import Tutors
from tutoros_tui.kernel.goals import goal_in
from tutoros_tui.locales import speaking
from tutoros_tui.settings import Settings
from tutoros_tui.words import words


def texts_of_the_scenarios():
    for _, scenario in load_scenarios():
        yield scenario.problem
        for cue in scenario.turns:
            yield from (cue.say or "", *(cue.says or ()), *(cue.never_says or ()))


def test_spanish_rewords_every_text_and_no_other():
    english = {text for text in texts_of_the_scenarios() if re.search("[a-zA-Z]{2}", text)} - {"at = v - u"}
    with speaking("es"):
        assert {text for table in words("evaluation/scenarios").values() for text in table} == english


def test_every_scenario_passes(tmp_path):
    with speaking("es"):
        tutors = Tutors(Settings(tmp_path))
        failed = (failures_of(run_scenario(tutors, scenario)) for _, scenario in load_scenarios())
        assert [(each.name, each.faults) for each in failed if each] == []


def test_simulated_learners_pass_with_a_decimal_comma_and_the_control_is_caught(tmp_path):
    with speaking("es-ES"):
        result = evaluate(Tutors(Settings(tmp_path)), [], Run(200, lesson="multiply-divide-decimals"))
    assert result.passes and not result.tutor.simulated.counts["misread"]


@pytest.mark.parametrize("reply", ["La respuesta es treinta y dos.", "Entonces x vale treinta y dos."])
def test_the_check_for_leaks_hears_number_words(reply):
    tutor = Tutor.for_problem("2x = 64", language="es")
    with speaking("es"):
        work = tutor.state.work
        assert list(Secret(work.part, goal_in(work).steps, ("2x = 64",)).answers_in(reply))
