import errno
import json
import shutil
import subprocess
import sys

import pytest

from tests.sittings.made_up import answer, do, sit, write_lessons
from tutoros_tui import Tutor, TutorError
from tutoros_tui.sittings.home.model import Home
from tutoros_tui.storage import files


@pytest.mark.parametrize("saved", [True, False])
def test_a_turn_reports_mastery_with_or_without_a_data_dir(tmp_path, saved):
    tutor = Tutor.for_lesson("two-step-equations", data_dir=tmp_path if saved else None)
    seen = [tutor.say("ok").mastery, *(do(tutor).mastery for _ in range(3))]
    assert seen == ["not_started", "insufficient_evidence", "developing", "mastered"]
    assert tutor.restarted().mastery == "mastered"
    assert Tutor.for_lesson("two-step-equations").mastery == "not_started"


def test_a_sitting_carries_on_with_its_help_still_counted(school, reopen):
    Tutor(school, school.lesson("counting")).say("hint")
    school = reopen()
    tutor = Tutor(school, Home(school).next_up.offer.leads_to(school, 0))
    do(tutor)
    assert not tutor.state.finished[0].alone


def test_starting_again_does_not_wipe_a_hint(school):
    tutor = Tutor(school, school.lesson("counting"))
    first = tutor.problem
    tutor.say("hint")
    assert tutor.restarted().problem != first
    assert school.map()["counting"].without_success == 1


def test_two_copies_of_the_app_lose_nothing(school, reopen):
    Tutor(school, school.lesson("counting")).say("ok")
    one, other = (Tutor(copy, copy.lesson("counting")) for copy in (reopen(), reopen()))
    do(one, "helped"), do(other)
    one.say("x = 7001"), other.say("x = 7002")
    progress = reopen().progress
    assert [record.attempt.alone for record in progress.attempts()] == [False, False]
    assert {sitting.state.work.lines[0].text for sitting in progress.sittings.all()} == {"x = 7001", "x = 7002"}


def test_processes_writing_at_once_lose_nothing(tmp_path):
    script = """
import pathlib, sys
from tutoros_tui.learner.records import Kind
from tutoros_tui.storage.learners import Learners
from tutoros_tui.storage.progress import Progress
progress = Progress(Learners(pathlib.Path(sys.argv[1])).named("Test Pupil"))
for _ in range(30):
    progress.unlock("counting")
"""
    copies = [subprocess.Popen([sys.executable, "-c", script, str(tmp_path)]) for _ in range(2)]
    assert [copy.wait() for copy in copies] == [0, 0]
    tutor = Tutor.for_lesson("two-step-equations", data_dir=tmp_path)
    assert len(tutor._school.progress.records()) == 60


def test_a_full_disk_is_reported_and_everything_is_saved_once_there_is_room(school, reopen, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    tutor = Tutor(school, school.lesson("counting"))
    with monkeypatch.context() as disk:
        disk.setattr(files.os, "fsync", full)
        do(tutor)
        assert do(tutor).mastery == "mastered"
        assert "No space" in tutor.notices()[0]
    tutor.say("ok")
    assert tutor.notices() == []
    assert reopen().map()["counting"].mastery == "mastered"
    assert reopen().lesson("counting").state == tutor.sitting.as_stored.state


def test_a_vanished_folder_is_reported_and_made_again_with_the_sessions_work(school, reopen):
    tutor = Tutor(school, school.lesson("counting"))
    do(tutor)
    shutil.rmtree(school.settings.data_dir)
    do(tutor)
    assert len(tutor.notices()) == 1
    assert reopen().map()["counting"].attempts == 2


def test_a_kill_between_the_record_and_the_sitting_counts_the_problem_once(school, reopen):
    tutor = Tutor(school, school.lesson("counting"))
    tutor.say("ok")
    path = next(school.settings.data_dir.rglob("current/*.json"))
    before, line = path.read_bytes(), answer(tutor)
    tutor.say(line)
    path.write_bytes(before)
    school = reopen()
    Tutor(school, school.lesson("counting")).say(line)
    assert school.map()["counting"].attempts == 1


@pytest.mark.parametrize("damage", [b"", b'{"format": 1, "reco', b"\xff\x00\xfe", b"[]", b'{"format": 1}'])
@pytest.mark.parametrize("name", ["lessons/counting.json", "current/adding.json", "bookmark.json", "learner.json"])
def test_a_damaged_file_is_set_aside_and_the_rest_is_kept(school, reopen, name, damage):
    for lesson in ("counting", "balancing"):
        school.progress.unlock(lesson)
    Tutor(school, school.lesson("adding")).say("ok")
    (school.progress.learner.folder / name).write_bytes(damage)
    school = reopen()
    assert Home(school).next_up
    assert school.map()["balancing"].unlocked
    Tutor(school, school.lesson("counting")).say("ok")
    assert [path.read_bytes() for path in school.settings.data_dir.rglob("*.damaged-*")] == [damage]


def test_a_newer_format_is_left_alone_and_other_lessons_still_open(school, reopen):
    sit(school, school.lesson("counting"))
    path = school.progress.learner.folder / "lessons" / "counting.json"
    path.write_text(newer := json.dumps({"format": 99, "future": True}))
    school = reopen()
    assert "newer" in Home(school).notices()[0]
    for action in (lambda: school.lesson("counting"), school.progress.delete_all):
        with pytest.raises(TutorError, match="newer"):
            action()
    sit(school, school.lesson("balancing"))
    assert path.read_text() == newer


def test_a_renamed_lesson_keeps_its_history_and_its_unfinished_sitting(tmp_path, school, reopen):
    tutor = Tutor(school, school.lesson("brackets"))
    do(tutor), do(tutor)
    (tmp_path / "lessons/equations/brackets.toml").unlink()
    write_lessons(tmp_path / "lessons", {"equations/expanding": {"once_called": ["brackets"]}})
    school = reopen()
    assert school.map()["expanding"].mastery == "mastered"
    assert sit(school, school.lesson("expanding")).mastery == "mastered"
    assert reopen().map()["expanding"].attempts == 3


def test_old_unfinished_problems_become_records_instead_of_piling_up(school):
    for number in range(14):
        Tutor(school, school.problem(f"x + {number + 1} = 50")).say("x = 999")
    left = school.progress.sittings.names()
    assert len(left) <= 11
    assert len(left) + len(school.progress.attempts()) == 14


def test_everyday_work_never_reads_the_archive(school, reopen):
    for _ in range(10):
        sit(school, school.lesson("counting"), "skip")
    before = school.map()["counting"].attempts
    pages = list(school.settings.data_dir.rglob("archive/*/*.json"))
    for page in pages:
        page.write_text("would be set aside if it were read")
    school = reopen()
    assert Home(school).rows()
    sit(school, school.lesson("counting"))
    assert pages
    assert all(page.exists() for page in pages)
    assert school.map()["counting"].attempts == before + 3
