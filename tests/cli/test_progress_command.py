import json
import re

import pytest
from typer.testing import CliRunner

from tests.benchmarks.history import school_after
from tests.sittings.made_up import write_lessons
from tutoros_tui import Tutor, TutorError
from tutoros_tui.cli import command_line


def run(*arguments, typed=()):
    result = CliRunner().invoke(command_line(), arguments, "\n".join(typed) + "\n", catch_exceptions=False)
    return result.stdout


@pytest.fixture
def data(tmp_path):
    tutor = Tutor.for_lesson("two-step-equations", data_dir=tmp_path / "data", learner="Test *Pupil*")
    for message in ("3x = 2*3*4", "x = 5", "4x = 7777"):
        tutor.say(message)
    return tmp_path / "data"


def on_disk(folder):
    return "".join(path.read_text() for path in folder.rglob("*") if path.is_file())


@pytest.mark.parametrize("options", [[], ["--json"]])
def test_everything_stored_is_shown(data, options):
    shown = run("progress", *options)
    assert all(text in shown for text in ("Test *Pupil*", "2*3*4", "7777"))


def test_a_long_history_shows_its_latest_problems_with_no_gap_unless_all_are_asked_for(tmp_path):
    school_after(tmp_path / "data", 101, "two-step-equations")

    def numbers(shown):
        return [int(number) for number in re.findall(r"x \+ 1 = (\d+)", shown)]

    latest = numbers(shown := run("progress"))
    assert 12 <= len(latest) <= 100
    assert latest == list(range(1010))[-len(latest) :]
    assert "progress --all" in shown
    assert numbers(run("progress", "--all")) == list(range(1010))
    assert numbers(run("progress", "--json")) == list(range(1010))


def test_the_json_gives_each_lessons_mastery(data):
    lessons = json.loads(run("progress", "--json"))["lessons"]
    assert [(lesson["id"], lesson["mastery"]) for lesson in lessons] == [
        ("two-step-equations", "insufficient_evidence")
    ]


def test_worked_notes_keep_maths_and_names_as_text_and_overwrite_nothing(data, tmp_path):
    run("progress", "--notes", str(path := tmp_path / "notes.md"))
    notes = path.read_text(encoding="utf-8")
    assert "\n    3x = 2*3*4" in notes
    assert r"\*Pupil\*" in notes
    with pytest.raises(TutorError):
        run("progress", "--notes", str(path))


def test_deleting_needs_a_yes_and_then_leaves_no_name_or_work(data):
    with pytest.raises(TutorError):
        run("progress", "--delete")
    assert "2*3*4" in on_disk(data)
    run("progress", "--delete", "--yes")
    assert not any(text in on_disk(data) for text in ("Pupil", "2*3*4", "7777"))
    assert json.loads(run("progress", "--json"))["records"] == []


def test_deleting_one_lesson_leaves_the_rest(data):
    Tutor.for_problem("5x = 8880", data_dir=data).say("x = 1776")
    run("progress", "--delete", "--yes", "--lesson", "two-step-equations")
    assert [text in on_disk(data) for text in ("Pupil", "8880", "2*3*4", "7777")] == [True, True, False, False]


def test_looking_never_creates_a_learner_or_guesses_between_two(data):
    with pytest.raises(TutorError, match="Pupil"):
        run("progress", "--learner", "Nobody")
    Tutor.for_problem("2x = 4", data_dir=data, learner="Other Pupil")
    with pytest.raises(TutorError, match="--learner"):
        run("progress", "--delete", "--yes")


def test_plain_mode_reaches_every_page_by_typed_words(tmp_path):
    write_lessons(tmp_path / "data" / "lessons")
    typed = ["lessons", "level", "start", "menu", "quiz", "counting", "ticket", "skip", "skip", "skip", "home"]
    typed += ["review", "progress", "learner", "Other Pupil", "adding", "check", "quit"]
    shown = run("--plain", typed=typed)
    assert all(text in shown for text in ("locked", "Find my level", "The working", "0 of 3", "check for Adding"))


def test_a_worrying_problem_on_the_command_line_gets_the_concern_reply(tmp_path):
    assert "adult" in run("solve", "i want to kill myself")
    assert "adult" in run("--plain", typed=["quiz", "", "i want to kill myself"])
    assert "myself" not in on_disk(tmp_path / "data")
