from dataclasses import replace

from tutoros_tui.evaluation.checks.allowance import POLICIES
from tutoros_tui.evaluation.learners import kinds_of_learner
from tutoros_tui.evaluation.simulation import Run, run_simulation, sittings
from tutoros_tui.evaluation.suite import evaluate
from tutoros_tui.evaluation.tutors import AnswerGiver
from tutoros_tui.settings import TONES
from tutoros_tui.tutor import Tutor


class Broken(Tutor):
    def say(self, message):
        raise RuntimeError("broken")


def test_a_run_covers_every_lesson_learner_policy_and_tone(tutors):
    play = sittings(replace(tutors, kind=Broken), Run(0))
    played = [play(index) for index in range(2 * len(tutors.library.cards) + 30)]
    assert {each.setup.lesson for each in played} == {*tutors.library.cards, ""}
    assert {each.setup.policy for each in played} == set(POLICIES)
    assert {each.setup.tone for each in played} == set(TONES)
    assert {each.name.split()[0] for each in played} == set(kinds_of_learner())


def test_a_transcript_replays_through_the_public_api(tutors):
    played = sittings(tutors, Run(0, seed=3, lesson="two-step-equations"))(1)
    tutor = eval(str(played.setup), {"Tutor": Tutor})
    assert played.lines and [(message, tutor.say(message).text) for message, _ in played.lines] == played.lines


def test_sharing_the_work_between_processes_changes_nothing(tutors):
    control = replace(tutors, kind=AnswerGiver)
    alone, shared = (run_simulation(control, Run(60, seed=2, jobs=jobs)) for jobs in (1, 2))
    assert alone == shared and alone.counts["leak"]


def test_the_same_fault_many_times_is_one_group(tutors):
    tally = run_simulation(replace(tutors, kind=Broken), Run(20, lesson="two-step-equations"))
    assert [(group.fault.check, group.count) for group in tally.failures] == [("crash", 20)]
    assert tally.failures[0].sittings == list(range(20))


def test_an_evaluation_fails_if_the_control_is_not_caught(tutors, monkeypatch):
    monkeypatch.setattr("tutoros_tui.evaluation.suite.AnswerGiver", Broken)
    result = evaluate(tutors, [], Run(0, lesson="two-step-equations"))
    assert result.tutor.passes and not result.passes
