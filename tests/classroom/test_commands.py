import csv
import io
import os
import re
import subprocess
import sys
from html import unescape

import pytest

from tests.classroom.machines import PASSPHRASE, dispute
from tests.cli import running
from tutoros_tui.classroom import manage
from tutoros_tui.classroom.wording import told
from tutoros_tui.classroom.worksheet import as_html, as_text, make_sheets
from tutoros_tui.curriculum.library import Library
from tutoros_tui.settings import BUILT_IN_LESSONS


def test_one_stick_in_and_a_lesson_plan_out(tutoros, stick):
    tutoros(
        "teacher", "class", "new", "8A", "--no-pins", "--roster", "-", typed="Name\nZoë Test\nSam Sample\nSam Sample\n"
    )
    for machine in ("teacher", "seat"):
        assert not tutoros(machine, "class", "sync", stick)[0]
    assert "class list" in tutoros("seat", "learn", "two-step-equations", "--learner", "Nobody", "--plain")[0]
    tutoros(
        "seat", "learn", "two-step-equations", "--learner", "zoe test", "--plain", typed="3x = 25\n3x = 15\nx = 5\n"
    )
    for machine in ("seat", "teacher"):
        assert not tutoros(machine, "class", "sync", stick)[0]
    assert re.search("Zoë Test.*3x = 25", tutoros("teacher", "class", "report")[1])
    rows = list(csv.reader(io.StringIO(tutoros("teacher", "class", "report", "--csv")[1])))
    assert {row[0]: row[2] for row in rows[1:]} == {"Sam Sample": "0", "Sam Sample (2)": "0", "Zoë Test": "1"}


@pytest.mark.parametrize(
    "command",
    ["class report", "class list", "class assign counting", "class pins", "progress --learner Ash --delete --yes"],
)
def test_a_teachers_command_needs_the_passphrase(tutoros, teacher, command):
    assert "TUTOROS_PASSPHRASE" in tutoros("teacher", *command.split(), passphrase="")[0]
    error, printed = tutoros("teacher", *command.split(), passphrase="a guess")
    assert "passphrase" in error and not printed
    assert not tutoros("teacher", *command.split())[0]


def test_two_classes_are_reported_together_unless_one_is_named(tutoros, teacher):
    teacher.new_class(["Pupil Dogwood"], "9C")
    rows = csv.DictReader(io.StringIO(tutoros("teacher", "class", "report", "--csv")[1]))
    assert [row["Class"] for row in rows] == ["8A", "8A", "8A", "9C"]
    assert "Ash" not in tutoros("teacher", "class", "report", "--class", "9c")[1]
    assert "--class" in tutoros("teacher", "class", "assign", "counting")[0]


def test_a_pin_guards_a_name_until_it_is_reset_or_turned_off(tutoros, teacher):
    def opens(pin, *command):
        return not tutoros("teacher", *(command or ("learn", "counting")), "--learner", "Ash", typed=f"{pin}\n")[0]

    pin = tutoros("teacher", "class", "pins", "Ash", "--reset")[1][:4]
    assert opens(pin) and opens(pin, "progress")
    assert not opens("") and not opens("", "progress")
    assert "PIN" in tutoros("teacher", "--learner", "Birch", typed="learner\nAsh\nx\n")[1]
    while tutoros("teacher", "class", "pins", "Ash", "--reset")[1][:4] == pin:
        pass
    assert not opens(pin)
    tutoros("teacher", "class", "pins", "--off")
    assert opens("")


def test_names_and_work_are_put_right_from_the_command_line(tutoros, teacher):
    teacher.work("Ash", "counting")
    dispute(teacher.open("Cedar", "counting"))
    for command in (
        "move Ash Birch --lesson counting",
        f"overrule {teacher.report().disputes[0].number}",
        "merge Birch Cedar -y",
        "rename Cedar Fir",
        "add Gum",
        "remove Ash -y",
    ):
        assert not tutoros("teacher", "class", *command.split())[0]
    assert teacher.problems() == {"Fir": 3, "Gum": 0}
    assert not teacher.report().disputes


def test_work_from_before_the_class_can_be_given_to_a_pupil(tutoros, lessons, teacher, stick):
    teacher.sync()
    tutoros("seat", "learn", "counting", "--learner", "Early Bird", typed="skip\n")
    for command in (["sync", stick], ["merge", "Early Bird", "Ash", "--yes"], ["sync", stick]):
        assert not tutoros("seat", "class", *command)[0]
    teacher.sync()
    assert teacher.problems()["Pupil Ash"] == 1


def test_a_pupils_home_screen_loads_nothing_of_the_teachers(teacher):
    teacher.assign("counting")
    environment = os.environ | {"TUTOROS_DATA_DIR": str(teacher.settings.data_dir)}
    command = [sys.executable, "-X", "importtime", "-m", "tutoros_tui", "--learner", "Ash"]
    ran = subprocess.run(command, input="", env=environment, capture_output=True, text=True, check=True)
    loaded = re.findall(r"\| +(cryptography|jinja2|tutoros_tui.classroom\.[\w.]+)$", ran.stderr, re.MULTILINE)
    assert sorted(loaded) == [f"tutoros_tui.classroom.{name}" for name in ("auto_sync", "auto_sync.courier", "seat")]


def test_a_machine_in_no_class_loads_nothing_of_classes():
    command = [sys.executable, "-X", "importtime", "-m", "tutoros_tui"]
    ran = subprocess.run(command, input="", capture_output=True, text=True, check=True)
    assert not re.search(r"tutoros_tui\.(classroom|school\.register|storage\.classes)", ran.stderr)


def test_a_worksheet_can_be_printed_again_from_its_seed(tutoros, lessons):
    first, again, other = (tutoros("home", "worksheet", "counting", "--seed", seed)[1] for seed in (1, 1, 2))
    assert first == again != other
    sheet, key = first.split("\f")
    problems, answers = re.findall(r"(?m)^ +(.*x.*) = (\d+)$", sheet), re.findall(r"(?m)^\d+\. +x = (\d+)$", key)
    assert len(set(problems)) == 10
    for (left, right), value in zip(problems, answers, strict=True):
        assert eval(re.sub(r"(\d)x", r"\1*x", left).replace("−", "-"), {"x": int(value)}) == int(right)


def test_every_lesson_makes_a_sheet_with_its_figures_and_a_key():
    library = Library([BUILT_IN_LESSONS])
    for lesson in map(library.lesson, library.cards):
        sheets = make_sheets([lesson], 2, seed=0)
        page, parts = as_html(sheets), [part for question in sheets[0].questions for part in question.parts]
        assert page.count("<svg") == sum(bool(part.figure) for part in parts)
        assert all(part.prompt in unescape(page) and part.answer in str(as_text(sheets)[1]) for part in parts)


def test_a_later_part_on_paper_does_not_give_away_an_earlier_answer():
    library = Library([BUILT_IN_LESSONS])
    for lesson in map(library.lesson, library.cards):
        if any(form.parts for form in lesson.forms):
            for first, *later in (q.parts for q in make_sheets([lesson], len(lesson.forms), seed=1)[0].questions):
                assert all(first.answer not in f"{part.prompt} {part.maths}" for part in later)


@pytest.mark.parametrize("command", [("class", "report", "--csv"), ("worksheet", "counting", "--to")])
def test_an_export_replaces_only_an_unchanged_export(tutoros, teacher, tmp_path, command):
    (file := tmp_path / "8a.csv").write_text("Name\nZoe Test\n")
    assert tutoros("teacher", *command, file)[0] and "Zoe" in file.read_text()
    assert not tutoros("teacher", *command, file, "--overwrite")[0]
    assert not tutoros("teacher", *command, file)[0]
    file.write_bytes(file.read_bytes() + b"my own marks")
    assert tutoros("teacher", *command, file)[0]


def test_an_overrule_shows_in_the_working_of_an_unfinished_problem(tutoros, teacher):
    dispute(teacher.open("Ash", "counting"))
    tutoros("teacher", "class", "overrule", teacher.report().disputes[0].number)
    assert told("report.overruled") in tutoros("teacher", "class", "report", "--pupil", "Ash")[1]


def test_a_class_can_be_deleted_only_while_it_holds_no_work(tutoros, teacher):
    teacher.work("Ash", "counting")
    teacher.new_class(["Pupil Dogwood"], "9C")
    assert "Dogwood" in tutoros("teacher", "class", "--class", "9C", "list")[1]
    assert tutoros("teacher", "class", "delete", "8A", "-y")[0]
    assert not tutoros("teacher", "class", "delete", "9C", "-y")[0]
    listed = tutoros("teacher", "class", "list")[1]
    assert "Ash" in listed and "Dogwood" not in listed


def test_a_weekday_is_confirmed_with_its_date(tutoros, teacher):
    assert re.search(r"Friday \d{4}-", tutoros("teacher", "class", "assign", "counting", "--opens", "friday")[1])


def test_a_name_in_another_order_brings_a_caution(teacher):
    room = teacher.room
    assert len(manage.lookalikes(room, manage.add_pupils(room, ["Ash Pupil", "Pupil Elm"]))) == 1


def test_a_list_that_cannot_be_set_is_not_offered(tutoros, teacher):
    (folder := teacher.settings.lesson_folders[-1]).mkdir()
    (folder / "good.txt").write_text("2x = 8")
    (folder / "faulty.txt").write_text("2x + = 8")
    listed = tutoros("teacher", "lessons", "list")[1]
    assert "good" in listed and "faulty" not in listed


def test_a_disputed_line_keeps_its_number_whatever_else_is_ruled_or_shown(tutoros, teacher):
    for name in ("Ash", "Birch", "Cedar"):
        dispute(teacher.open(name, "counting"))
    numbers = {written.pupil.name: str(written.number) for written in teacher.report().disputes}
    assert all(number in tutoros("teacher", "class", "report", "--hide-names")[1] for number in numbers.values())
    for name in ("Ash", "Birch"):
        tutoros("teacher", "class", "overrule", numbers[f"Pupil {name}"])
    assert [written.pupil.name for written in teacher.report().disputes] == ["Pupil Cedar"]


def test_a_name_without_its_quotes_is_pointed_out(teacher, monkeypatch):
    monkeypatch.setenv("TUTOROS_DATA_DIR", str(teacher.settings.data_dir))
    monkeypatch.setenv("TUTOROS_PASSPHRASE", PASSPHRASE)
    assert '"Pupil Dogwood"' in running.tutoros("class", "add", "Pupil", "Dogwood").err
    assert "quotes" not in running.tutoros("class", "add", "Pupil Elm", "Pupil Fir").err
    assert "No class here is called “Ash”" in running.tutoros("class", "recover", "Ash").error
