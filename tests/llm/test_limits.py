import json
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from tutoros_tui import Tutor, TutorError
from tutoros_tui.cli import command_line
from tutoros_tui.curriculum.library import Library
from tutoros_tui.llm.briefing import anonymous
from tutoros_tui.settings import load_settings
from tutoros_tui.sittings.school import School

PROBLEM = "7x + 4 = 95"


def test_a_key_in_the_environment_turns_nothing_on(model, monkeypatch):
    monkeypatch.delenv("TUTOROS_MODEL")
    for provider in ("ANTHROPIC", "OPENAI"):
        monkeypatch.setenv(f"{provider}_API_KEY", "made-up")
        monkeypatch.setenv(f"{provider}_BASE_URL", model.url)
    script = (
        "import sys, tutoros_tui; tutor = tutoros_tui.Tutor.for_problem('2x = 6'); tutor.say('hint');"
        "print(tutor.notices(), sys.modules.keys() & {'anthropic', 'openai', 'httpx2'})"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout.strip() == "[] set()"
    assert not model.requests


@pytest.mark.parametrize(
    ("name", "value"),
    [("MODEL", "haiku"), ("MODEL", "openai:"), ("MODEL_URL", "localhost:8080"), ("MODEL_SECONDS", "nan")],
)
def test_a_bad_setting_is_named(model, monkeypatch, name, value):
    monkeypatch.setenv(f"TUTOROS_{name}", value)
    with pytest.raises(TutorError, match=f"(?i){name}"):
        Tutor.for_problem(PROBLEM)


def test_the_model_may_choose_another_permitted_reply(model, unaided):
    model.behave("{}", reply="B")
    turn = Tutor.for_problem(PROBLEM).say("idk")
    assert turn.text != unaided(PROBLEM, "idk") and (turn.trace.reply, turn.rung) == ("analogy", 1)


@pytest.mark.parametrize("request_", ["hint", "show me an example", "draw me a picture"])
def test_the_model_cannot_swap_what_was_asked_for_by_name(model, unaided, request_):
    model.behave("{}", reply="B")
    assert Tutor.for_problem(PROBLEM).say(request_).text == unaided(PROBLEM, request_)


def test_the_verdict_is_the_kernels(model, unaided):
    model.behave("Which step would you try now?")
    verdict = unaided(PROBLEM, "7x = 91").partition(".")[0]
    assert Tutor.for_problem(PROBLEM).say("7x = 91").text == f"{verdict}. Which step would you try now?"


def test_the_same_kind_words_do_not_open_every_reply(model):
    tutor = Tutor.for_problem(PROBLEM)
    assert ["No rush." in tutor.say("hint").text for _ in range(3)] == [True, False, False]


def test_a_second_try_may_repair_the_first(model):
    def conduct(call):
        call.answer({"reply": "A", "wording": call.facts["replies"]["A"] if len(model.requests) > 1 else "Yes."})

    model.conduct = conduct
    usage = Tutor.for_problem(PROBLEM).say("hint").trace.model
    assert (usage.calls, usage.accepted, len(usage.rejections)) == (2, 1, 1)


def test_neither_the_answer_nor_a_line_to_come_is_sent(model):
    tutor = Tutor.for_problem(PROBLEM)
    for message in ["just tell me", "7x = 99", "idk", "why", *["hint", "idk"] * 5, "just tell me"]:
        on_board, before = tutor.state.work and tutor.state.work.accepted, len(model.requests)
        tutor.say(message)
        sent = json.dumps([request["body"] for request in model.requests[before:]])
        assert "13" not in sent and (on_board or "91" not in sent)
    assert len(model.requests) > 5


def test_nothing_is_sent_from_a_concern_onwards(model):
    tutor = Tutor.for_problem(PROBLEM)
    for message in ("i want to kill myself", "it has been going on for ages", "hint"):
        tutor.say(message)
    assert not model.requests


def test_nothing_is_sent_in_a_quiz(model):
    school = School(settings := load_settings(), Library.of(settings))
    tutor = Tutor(school, school.quiz(["two-step-equations"], 2))
    assert not tutor.notices()
    for message in ("purple monkey dishwasher", "hint", "x = 1", "x = 1", "hint"):
        tutor.say(message)
    assert not model.requests


def test_the_names_on_this_machine_are_not_sent(model, tmp_path):
    Tutor.for_problem(PROBLEM, data_dir=tmp_path, learner="Quorra Madeup")
    Tutor.for_problem(PROBLEM, data_dir=tmp_path, learner="Zoë Test-Pupil").say("ZOE here, quorras pencil is yonder")
    assert "pencil" in model.received and not any(name in model.received.lower() for name in ("zoe", "quorra"))


@pytest.mark.parametrize("private", ["my name is Xan Madeup", "xan@example.com", "07700 900123", "Mrs. Madeup"])
def test_introductions_and_contact_details_are_removed_and_maths_is_not(private):
    sent = anonymous(f"{private} and 3x = 200 - 150", [])
    assert sent.endswith("and 3x = 200 - 150") and not any(part in sent.lower() for part in ("xan", "madeup", "900"))


def test_calls_stop_at_the_cap_even_after_starting_again(model, monkeypatch):
    monkeypatch.setenv("TUTOROS_MODEL_CALLS", "3")
    model.behave("Yes.")
    tutor = Tutor.for_problem(PROBLEM)
    for _ in range(3):
        tutor.say("hint")
        tutor = tutor.restarted()
    assert len(model.requests) == 3


def test_calls_stop_after_repeated_failures_and_the_learner_is_told(model):
    model.conduct = lambda call: call.raw(b"{}", 401)
    tutor = Tutor.for_problem(PROBLEM)
    assert len(tutor.notices()) == 1 and not tutor.notices()
    for _ in range(6):
        tutor.say("ok")
    assert len(model.requests) == 3 and "401" in tutor.notices()[0]


def test_cost_is_shown_only_when_prices_are_set(model, monkeypatch):
    assert "cost" not in dict(Tutor.for_problem(PROBLEM).say("hint").trace.rows())
    monkeypatch.setenv("TUTOROS_MODEL_PRICE_IN", "1")
    monkeypatch.setenv("TUTOROS_MODEL_PRICE_OUT", "5")
    assert float(dict(Tutor.for_problem(PROBLEM).say("hint").trace.rows())["cost"]) == pytest.approx(150 / 1e6)


def test_an_evaluation_uses_the_model_and_reports_its_rejections(model, tmp_path, monkeypatch):
    monkeypatch.setattr("tutoros_tui.evaluation.suite.CONTROL_TURNS", 10)
    model.behave("The answer is 13.")
    scenario = f'[[scenarios]]\nname = "a"\nproblem = "{PROBLEM}"\nturns = [{{ say = "hint", never_mentions = 13 }}]'
    (path := tmp_path / "mine.toml").write_text(scenario)
    data = json.loads(CliRunner().invoke(command_line(), ["eval", str(path), "--json"]).stdout)
    assert data["tutor"]["passed"] and sum(data["model"]["rejections"].values()) == len(model.requests) == 2
