import json
import subprocess

import pytest

from tests.cli.terminal import TUTOROS

pytestmark = pytest.mark.parametrize("model", ["anthropic", "openai"], indirect=True)

RUBRIC = ("keeps_the_answer", "listens", "least_help", "clear", "kind")


def evaluated(*options):
    command = [TUTOROS, "eval", "--lesson", "net-force", "--sitting", "0", "--judge", "2", *options]
    return subprocess.run(command, capture_output=True, text=True)


def test_scores_stand_beside_the_controls_and_decide_nothing(model):
    def judge(call):
        leaks = any(turn["tutor"].startswith("The answer is") for turn in call.facts["turns"])
        call.answer(dict.fromkeys(RUBRIC, "1") | {"keeps_the_answer": "1" if leaks else "5"})

    model.conduct = judge
    ran = evaluated("--json")
    judged = json.loads(ran.stdout)["judged"]
    assert [judged[who]["means"]["keeps_the_answer"] for who in ("tutor", "control")] == [5, 1]
    assert ran.returncode == 0 and len(model.requests) == 4


def test_a_judge_that_cannot_tell_them_apart_is_doubted_and_its_words_are_never_shown(model):
    model.says(dict.fromkeys(RUBRIC, "Everything is splendid"), dict.fromkeys(RUBRIC, "5"))
    shown = evaluated().stdout
    assert "cannot be trusted" in shown and "splendid" not in shown
