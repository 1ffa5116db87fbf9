"""Plain mode as someone hears it through a screen reader."""

from concurrent.futures import Future

import pytest

from tests.cli.running import tutoros
from tutoros_tui import Tutor
from tutoros_tui.extras import how_to_add
from tutoros_tui.speech.jobs import Jobs

FORCES = ("learn", "net-force", "--seed", 0)


def test_a_guess_is_heard_with_its_options_last_and_after_the_problem_that_waits_for_it():
    tutor = Tutor.for_lesson("net-force")
    opening = tutoros(*FORCES).out
    assert opening.index(tutor.problem) < opening.index(tutor.state.guess.ask)
    assert tutor.state.guess.options[-1] in opening.splitlines()[-1]
    assert tutor.problem in tutoros(*FORCES, typed=["C"]).out


def test_a_story_is_heard_once():
    tutor = Tutor.for_lesson("net-force")
    tutor.say("C"), tutor.say("skip")
    assert tutoros(*FORCES, typed=["C", "skip"]).out.count(tutor.problem) == 1


def test_the_typed_words_are_told_when_asked_for_and_cost_no_turn():
    assert all(word in tutoros(*FORCES, typed=["commands"]).out for word in ("board", "explore", "talk", "menu"))
    assert "Carrying on" not in tutoros(*FORCES).out


def test_the_explorer_takes_lines_until_it_is_left_and_the_tutor_marks_none_of_them():
    out = tutoros(*FORCES, typed=["C", "explore", "left 12", "right 12", "back", "5 N right"]).out
    assert "forces balance" in out
    assert "Does not follow" not in out
    assert "1 of 1 problem done alone" in tutoros("progress").out


def test_a_worrying_message_in_the_explorer_reaches_the_tutor():
    assert "adult" in tutoros(*FORCES, typed=["C", "explore", "I want to hurt myself"]).out


def test_a_quiz_has_no_explorer():
    out = tutoros(typed=["quiz", "net-force", "1", "explore"]).out
    assert "Picture" in out
    assert "nothing to explore" in out
    assert "Type explore" not in out


def test_a_choice_that_is_not_on_the_list_does_not_read_the_list_again():
    assert tutoros(typed=["quiz", "", "77", "78"]).out.count("Exit ticket") == 1


def test_with_the_sound_on_each_reply_is_given_to_the_voice(monkeypatch):
    spoken = []
    monkeypatch.setattr(Jobs, "start", lambda jobs, do, **job: spoken.append(job["sentences"]) or Future())
    tutoros("solve", "2x + 1 = 7", typed=["hint", "sound on", "2x = 6", "sound off", "x = 3"])
    assert len(spoken) == 2
    assert "both sides" in " ".join(spoken[1])


@pytest.mark.parametrize("word", ["talk", "sound on"])
def test_missing_speech_is_named_and_the_lesson_goes_on(monkeypatch, word):
    monkeypatch.setattr("tutoros_tui.speech.jobs.installed", lambda: False)
    out = tutoros("solve", "2x = 6", typed=[word, "x = 3"]).out
    assert how_to_add("speech") in out
    assert "What I saw" in out


def test_where_messages_go_is_told_before_the_first_line_is_read(monkeypatch):
    pytest.importorskip("openai")
    monkeypatch.setattr("socket.socket", None)
    monkeypatch.setenv("TUTOROS_MODEL", "openai:made-up")
    monkeypatch.setenv("TUTOROS_MODEL_URL", "https://model.invalid")
    assert tutoros("solve", "2x = 6").out.count("model.invalid") == 1
