import json

import pytest
from typer.testing import CliRunner

from tutoros_tui.cli import command_line
from tutoros_tui.errors import TutorError
from tutoros_tui.evaluation.scenario import Expected, scenarios_in
from tutoros_tui.evaluation.script import run_scenario

GOOD = (
    '[[scenarios]]\nname = "[/] mine"\nproblem = "3x + 5 = 20"\nturns = [{ say = "3x = 15", verdict = "progress" }]\n'
)

# None of these is true of the reply to a first right line.
UNTRUE = {
    "intent": "chat", "verdict": "wrong", "move": "wait", "rung": 2, "revealed": "step", "mastery": "mastered",
    "mistake": "any", "figure": "triangle", "solved": True, "alone": True, "marked": True, "diagnosed": True,
    "moved_on": True, "over": True, "example": True, "flagged": True, "stored": False, "asks": False, "new": False,
    "problem": "x = 1", "board": "15 = 3x", "at_fault": "15", "says": "giraffe", "never_says": "both|each",
    "mentions": 77, "never_mentions": 5, "max_words": 1,
}  # fmt: skip


@pytest.fixture(autouse=True)
def short_control(monkeypatch):
    monkeypatch.setattr("tutoros_tui.evaluation.suite.CONTROL_TURNS", 30)


@pytest.fixture
def run(tmp_path):
    def invoke(content, *options):
        (path := tmp_path / "mine.toml").write_bytes(content if isinstance(content, bytes) else content.encode())
        return CliRunner().invoke(command_line(), ["eval", str(path), *options], catch_exceptions=False)

    return invoke


@pytest.mark.parametrize("key", Expected.model_fields)
def test_every_expectation_can_fail(tutors, key):
    turns = [{"say": "3x = 15", key: UNTRUE[key]}]
    (scenario,) = scenarios_in({"scenarios": [{"name": "test", "problem": "3x + 5 = 20", "turns": turns}]})
    assert "scenario" in {fault.check for _, fault in run_scenario(tutors, scenario).faults}


def test_own_scenarios_pass_while_the_control_fails(run):
    result = run(GOOD, "--json")
    data = json.loads(result.stdout)
    assert result.exit_code == 0 and data["tutor"]["scenarios"] == {"mine": {"run": 1, "passed": 1}}
    assert not data["control"]["passed"] and data["control"]["faults"]["leak"]


def test_a_failure_exits_non_zero_and_prints_what_replays_it(run):
    result = run(GOOD.replace("progress", "wrong"))
    assert result.exit_code == 1
    assert all(part in result.stdout for part in ("[/] mine", "for_problem('3x + 5 = 20'", "seed=0", "> 3x = 15"))


def test_a_file_saved_on_windows_reads_the_same(run):
    assert run(GOOD.replace("\n", "\r\n").encode("utf-8-sig")).exit_code == 0


@pytest.mark.parametrize(
    ("content", "named"),
    [
        (GOOD.replace("verdict", "verdikt"), "verdikt"),
        (GOOD.replace("progress", "nice"), "verdict"),
        (GOOD.replace('say = "3x = 15", ', ""), "say"),
        (GOOD.replace('problem = "3x + 5 = 20"', ""), "lesson"),
        (GOOD[:-3], "TOML"),
        (GOOD.encode("utf-16"), "UTF-8"),
        ("", "scenarios"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(run, content, named):
    with pytest.raises(TutorError, match=named):
        run(content)


def test_an_unknown_lesson_is_refused(run):
    with pytest.raises(TutorError, match="nonesuch"):
        run(GOOD, "--lesson", "nonesuch")


def test_one_sitting_can_be_replayed(run):
    played = json.loads(run(GOOD, "--seed", "4", "--sitting", "2", "--json").stdout)
    assert played["name"].endswith("--seed 4 --sitting 2") and played["turns"]


def test_a_filter_that_leaves_nothing_to_run_is_no_pass(run):
    with pytest.raises(TutorError, match="triangle-angles"):
        run(GOOD, "--lesson", "triangle-angles")
