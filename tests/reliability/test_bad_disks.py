import json
import shutil
from datetime import datetime

import pytest

from tests.classroom.machines import PASSPHRASE
from tests.cli.running import tutoros
from tests.reliability.stored import contents, copied
from tutoros_tui import Tutor, TutorError

LEARN = ("learn", "two-step-equations")
refusals = pytest.mark.parametrize(("spoil", "reason"), [("fill", "No space"), ("protect", "Read-only")])


@pytest.fixture
def data_disk(disk, monkeypatch):
    monkeypatch.setenv("TUTOROS_DATA_DIR", str(disk.path / "data"))
    return disk


def lose_the_clock(monkeypatch, wrong):
    class Lost(datetime):
        @classmethod
        def now(cls, zone=None):
            return datetime.fromisoformat(wrong)

    monkeypatch.setattr("tutoros_tui.storage.clock.datetime", Lost)


def finished():
    records = json.loads(tutoros("progress", "--json").out)["records"]
    return [[line["text"] for line in record["attempt"]["lines"]] for record in records]


@refusals
@pytest.mark.parametrize("afterwards", [["hint"], ["quit"], []])
def test_a_disk_that_refuses_is_named_and_takes_everything_once_mended(data_disk, spoil, reason, afterwards):
    typed = ["3x = 15", getattr(data_disk, spoil), "x = 5", "4x = 16", data_disk.mend, *afterwards]
    assert tutoros(*LEARN, typed=typed).out.count(reason) == 2
    assert finished() == [["3x = 15", "x = 5"]]
    assert "4x = 16" in tutoros(*LEARN).out


@refusals
def test_a_disk_that_refuses_from_the_start_still_shows_what_is_saved(data_disk, spoil, reason):
    tutoros(*LEARN, typed=["3x = 15", "x = 5", "4x = 16"])
    getattr(data_disk, spoil)()
    ran = tutoros(typed=["", "x = 4", "quit"])
    assert not ran.error
    assert "4x = 16" in ran.out
    assert reason in ran.out
    assert finished() == [["3x = 15", "x = 5"]]
    assert reason in tutoros("progress", "--delete", "--yes").error
    data_disk.mend()
    assert finished() == [["3x = 15", "x = 5"]]
    assert "4x = 16" in tutoros(*LEARN).out


@refusals
def test_each_command_that_writes_names_the_refusal(data_disk, spoil, reason, monkeypatch, tmp_path):
    monkeypatch.setenv("TUTOROS_PASSPHRASE", PASSPHRASE)
    (roster := tmp_path / "roster.txt").write_text("Pupil Ash")
    stick = copied(tmp_path / "stored").stick
    getattr(data_disk, spoil)()
    for command in (
        LEARN,
        ("solve", "2x = 6"),
        ("class", "new", "8B", "--roster", roster),
        ("class", "sync", stick),
        ("lessons", "new", "mine"),
        ("worksheet", "like-terms", "--to", data_disk.path / "sheet.html"),
    ):
        assert reason in str(tutoros(*command).error), command
    with pytest.raises(TutorError, match=reason):
        Tutor.for_problem("2x = 6", data_dir=data_disk.path / "data")
    monkeypatch.setattr("tutoros_tui.speech.checks.installed", lambda: False)
    assert reason in tutoros("doctor").out


@refusals
def test_a_stick_that_refuses_loses_nothing_and_syncs_once_mended(disk, spoil, reason, tmp_path):
    machine = copied(tmp_path / "stored")
    before, machine.stick = contents(machine), disk.path
    getattr(disk, spoil)()
    with pytest.raises(TutorError, match=reason):
        machine.sync()
    disk.mend()
    assert machine.sync().sent == sum(len(work["finished"]) for work in before["pupils"].values())
    assert contents(machine) == before


def test_a_data_dir_that_vanishes_is_named_and_made_again(tmp_path):
    ran = tutoros(*LEARN, typed=["3x = 15", "x = 5", lambda: shutil.rmtree(tmp_path / "data"), "4x = 16"])
    assert "disappeared" in ran.out
    assert finished() == [["3x = 15", "x = 5"]]
    assert "4x = 16" in tutoros(*LEARN).out


def test_a_data_dir_that_goes_and_comes_back_keeps_the_old_work_and_the_new(tmp_path):
    data, away = tmp_path / "data", tmp_path / "away"
    tutoros("solve", "2x = 6", typed=["x = 3"])
    unplug, plug_in = (lambda: (data.rename(away), data.touch())), (lambda: (data.unlink(), away.rename(data)))
    assert "not being saved" in tutoros(*LEARN, typed=["3x = 15", unplug, "x = 5", plug_in, "4x = 16"]).out
    assert finished() == [["x = 3"], ["3x = 15", "x = 5"]]


@pytest.mark.parametrize("command", [(), LEARN, ("lessons", "new", "mine"), ("doctor",)])
def test_a_data_dir_that_is_a_file_is_named(tmp_path, command, monkeypatch):
    monkeypatch.setattr("tutoros_tui.speech.checks.installed", lambda: False)
    (tmp_path / "data").write_text("mine")
    ran = tutoros(*command)
    assert ran.error
    assert str(tmp_path / "data") in f"{ran.error} {ran.out}"


def test_a_second_copy_on_one_learner_is_named_and_both_lines_are_kept():
    ran = tutoros(*LEARN, typed=["ok", lambda: tutoros(*LEARN, typed=["3x = 25"]), "3x = 15", "hint"])
    assert ran.out.count("also open") == 1
    record = tutoros("progress", "--json").out
    assert "3x = 25" in record
    assert "3x = 15" in record


def test_a_teacher_is_told_of_a_lost_clock_and_can_still_set_sync_and_report(monkeypatch, tmp_path):
    monkeypatch.setenv("TUTOROS_PASSPHRASE", PASSPHRASE)
    before = contents(machine := copied(tmp_path))["pupils"]
    lose_the_clock(monkeypatch, "1970-01-01T00:00:05+00:00")
    assert not tutoros("class", "assign", "area", "--opens", "tomorrow").error
    for command in (("sync", machine.stick), ("report",), ("report", "--html")):
        ran = tutoros("class", *command)
        assert (ran.error, ran.err.count("clock")) == (0, 1)
    assert contents(machine)["pupils"] == before


@pytest.mark.parametrize("wrong", ["1970-01-01T00:00:05+00:00", "1969-12-31T19:00:05-05:00", "2000-01-01T00:00+00:00"])
def test_a_lost_clock_is_named_and_work_stays_in_order(monkeypatch, wrong):
    tutoros(*LEARN, typed=["x = 5"])
    with monkeypatch.context() as machine:
        lose_the_clock(machine, wrong)
        assert tutoros(typed=["", "x = 4", "menu", "progress"]).out.count("clock") == 1
        assert "clock" in tutoros("progress").err
    assert "clock" not in tutoros(*LEARN, typed=["skip"]).out
    assert finished() == [["x = 5"], ["x = 4"], []]
