"""What a machine does with the key that it keeps, and what that key cannot do."""

import errno
import shutil
from dataclasses import asdict
from itertools import count

import pytest

from tests.classroom.machines import Machine, dispute, readable_in, slip, sync, sync_alone
from tests.classroom.test_access import ask_to_talk
from tests.reliability.stored import STORED, contents, copied
from tests.sittings.made_up import do
from tutoros_tui import Tutor
from tutoros_tui.classroom import access, manage, wishes
from tutoros_tui.classroom.folder import kind_of
from tutoros_tui.classroom.keys import Damaged, Key
from tutoros_tui.classroom.machines import Machines
from tutoros_tui.classroom.membership import kept_key
from tutoros_tui.classroom.parcels import CLASS, packed
from tutoros_tui.classroom.removable_drives import Place, top_in
from tutoros_tui.classroom.room import classes_here
from tutoros_tui.errors import TutorError
from tutoros_tui.storage import files, sealed_box
from tutoros_tui.storage.classes import ClassLog, Entry
from tutoros_tui.storage.postbox import Postbox


def everything_in(folder):
    return b"".join(path.read_bytes() for path in folder.rglob("*") if path.is_file())


def test_work_decisions_and_wishes_travel_with_no_passphrase(teacher, seats):
    teacher.assign("counting")
    sync_alone(teacher, seats[0])
    assert seats[0].school("Ash").to_do()
    seats[0].work("Ash", "counting")
    ask_to_talk(seats[0], "Birch")
    sync_alone(seats[0], teacher)
    assert teacher.problems()["Pupil Ash"] == 3
    (wish,) = teacher.report().wishes
    boxes = Postbox(seats[0].room.log.folder, []).boxes()
    wishes.mark_talked(teacher.room, wish)
    sync_alone(teacher, seats[0])
    assert len(Postbox(seats[0].room.log.folder, []).boxes()) == len(boxes) - 1


def test_a_seat_keeps_only_the_half_of_the_key_that_syncs_and_the_stick_keeps_none(teacher, seats, stick):
    ask_to_talk(seats[0])
    key = access.recover(teacher.settings, teacher.room.register, "a new one", access.recovery_code(teacher.room)).key
    for machine in (teacher, seats[0]):
        machine.sync("a new one")
    kept, stored = kept_key(seats[0].settings, key.class_id), everything_in(seats[0].settings.data_dir)
    assert kept.secret.hex().encode() in stored and key.secret[32:].hex().encode() not in stored
    assert not any(form in everything_in(stick) for form in (kept.secret, kept.secret.hex().encode()))
    register = next(register for register in classes_here(seats[0].settings) if register.id == key.class_id)
    for sealed in (register.former_keys, register.recovery):
        with pytest.raises(Damaged):
            Key(key.salt, kept.secret * 2).unseal_keys(sealed)
    boxes = Postbox(ClassLog(seats[0].settings.data_dir, key.class_id, []).folder, []).boxes()
    assert boxes and not any(sealed_box.opened(box, kept.secret) is not None for box in boxes)


def test_a_decision_that_the_teacher_did_not_sign_goes_nowhere(teacher, seats):
    ash, link = teacher.room.pupil("Ash").id, seats[0].link()
    forged = Entry("forged", 99, "remove", {"pupil": ash})
    ClassLog(seats[1].settings.data_dir, teacher.room.log.id, []).merge([forged])
    signature = next(iter(teacher.room.signatures.to_give()["signatures"].values()))
    section = {"entries": [asdict(forged)], "signatures": {"forged": signature}, "boxes": []}
    link.folder.write("class", {CLASS: packed(section)})
    sync_alone(seats[1], teacher)
    sync(seats[1], teacher)
    assert ash in teacher.room.register.pupils


@pytest.mark.parametrize("stored", ["format-1", "format-2"])
def test_an_earlier_machine_takes_the_passphrase_once_more_and_its_stick_is_brought_up_to_date(tmp_path, stored):
    machine = copied(tmp_path, STORED / stored)
    assert not kept_key(machine.settings, classes_here(machine.settings)[0].id)
    before = contents(machine)
    assert not machine.link().sync().troubles
    assert all(kind_of(path.name) for path in machine.stick.glob("*/*"))
    sync(newcomer := Machine(tmp_path / "new", machine.stick))
    for name, work in contents(newcomer)["pupils"].items():
        assert (work["finished"], work["pin"]) == (before["pupils"][name]["finished"], before["pupils"][name]["pin"])


def test_a_sync_with_nothing_new_opens_no_file_in_the_folder_and_no_record(teacher, seats, monkeypatch):
    seats[0].work("Ash", "counting")
    sync_alone(seats[0], teacher, *seats, teacher)
    monkeypatch.setattr("tutoros_tui.classroom.folder.Folder._opened", None)
    monkeypatch.setattr("tutoros_tui.classroom.link.Room", None)
    assert teacher.link().sync().name == "8A"


def test_a_new_day_alone_makes_no_work(teacher, seats, monkeypatch):
    seats[0].work("Ash", "counting")
    sync_alone(seats[0])
    with monkeypatch.context() as patch:
        patch.setattr("tutoros_tui.classroom.link.Exchange", None)
        for _ in range(2):
            seats[0].clock.wait(days=1)
            sync_alone(seats[0])
    teacher.clock.wait(days=2)
    sync_alone(teacher)
    assert Machines(teacher.room).others()[-1].at == seats[0].clock()


def test_a_machine_has_no_more_files_as_its_work_grows(teacher, seats, stick):
    before = sorted(stick.rglob("*"))
    for seed in range(9):
        seats[0].work("Ash", "counting", seed=seed)
        sync_alone(seats[0], teacher)
    assert teacher.problems()["Pupil Ash"] == len(seats[0].school("Ash").progress.attempts()) > 20
    assert sorted(stick.rglob("*")) == before and seats[0].link().sync().sent == 0


def test_news_that_was_put_off_is_taken_in_when_that_pupil_sits_down(teacher, seats):
    seats[0].work("Ash", "counting")
    sync_alone(seats[0])
    assert seats[1].link().sync(only=[teacher.room.pupil("Birch").id]).received == 0
    assert seats[1].link().sync(only=[teacher.room.pupil("Ash").id]).received == 3


def test_a_glance_sends_work_and_takes_decisions_but_leaves_other_seats_files_for_later(teacher, seats):
    (link := seats[0].link()).sync()
    seats[0].work("Ash", "counting")
    seats[1].work("Birch", "counting")
    teacher.assign("adding")
    sync_alone(teacher, seats[1])
    result = link.sync(glance=True)
    assert (result.sent, result.received) == (3, 0) and seats[0].school("Ash").to_do()
    assert link.sync().received == 3


def test_a_stick_pulled_at_each_write_in_turn_loses_nothing(teacher, seats, tmp_path, monkeypatch):
    seats[0].work("Ash", "counting")
    sync_alone(seats[0])
    for seed in range(1, 8):
        seats[0].work("Ash", "counting", seed=seed)
    done, write = len(seats[0].school("Ash").progress.attempts()), files.write_atomically
    for allowed in range(3):
        stick, writes = shutil.copytree(teacher.stick, tmp_path / f"{allowed}" / "stick"), count()
        seat, reader = (
            Machine(shutil.copytree(m.settings.data_dir, stick.parent / m.settings.data_dir.name), stick)
            for m in (seats[0], teacher)
        )

        def pulled(path, content, stick=stick, writes=writes, allowed=allowed, **how):
            if path.is_relative_to(stick) and next(writes) >= allowed:
                path.write_bytes(content[:30])
                raise OSError(errno.EIO, "Input/output error")
            write(path, content, **how)

        with monkeypatch.context() as patch, pytest.raises(TutorError, match="nothing is lost"):
            patch.setattr(files, "write_atomically", pulled)
            sync_alone(seat)
        sync_alone(reader, seat, reader)
        assert reader.problems()["Pupil Ash"] == done


def test_a_removed_pupil_leaves_conflict_copies_kept_versions_and_a_silent_machines_files(teacher, seats, stick):
    seats[0].work("Ash", "counting")
    seats[0].work("Birch", "counting")
    line = slip(seats[0].open("Ash", "adding"))
    sync_alone(seats[0])
    (folder,) = stick.iterdir()
    shutil.copytree(folder, stick / ".stversions" / folder.name)
    for path in list(folder.iterdir()):
        shutil.copy(path, path.with_name(f"{path.stem}.sync-conflict-20270111-090000-ABCDEFG.sealed"))
    assert line in readable_in(stick, teacher)
    manage.remove(room := teacher.room, room.pupil("Ash"))
    teacher.sync()
    assert not [secret for secret in (line, "Pupil Ash") if secret in readable_in(stick, teacher)]
    assert not list(folder.glob("*conflict*")) and seats[1].link().sync().received == 3


def test_work_that_is_only_in_a_conflict_copy_is_kept(teacher, seats, stick):
    seats[0].work("Ash", "counting")
    sync_alone(seats[0])
    for path in stick.glob("*/*-new.sealed"):
        path.rename(path.with_name(f"{path.stem}.sync-conflict-20270111-090000-ABCDEFG.sealed"))
    sync_alone(seats[1], teacher)
    assert teacher.problems()["Pupil Ash"] == 3 and not list(stick.glob("*/*conflict*"))


def test_a_stick_is_found_under_another_mount_point(tmp_path):
    (top := tmp_path / "second" / "school" / "maths").joinpath("tutoros-class-ab").mkdir(parents=True)
    known = [tmp_path / "first" / "school" / "maths"]
    assert top_in(Place(tmp_path / "second", is_stick=True), "ab", known) == top
    assert top_in(Place(tmp_path / "second", is_stick=True), "cd", known) is None


@pytest.mark.parametrize("details", [{}, {"questions": 3}])
def test_an_unfinished_assignment_follows_its_pupil_there_and_back(teacher, seats, details):
    work = teacher.assign("counting", **details)
    sync_alone(teacher, *seats)
    do(first := seats[0].open("Ash", work.code))
    first.say(first.problem) if details else (slip(first), first.say("hint"))
    sync_alone(*seats)
    second = seats[1].open("Ash", work.code)
    assert second.view.board.lines == first.view.board.lines and len(second.view.board.lines) > 1
    assert second.state.work.most_help == first.state.work.most_help
    assert "from_tutor" not in readable_in(teacher.stick, teacher)
    do(second)
    sync_alone(seats[1], seats[0])
    do(back := seats[0].open("Ash", work.code))
    assert not back.state.work
    sync_alone(*seats, teacher)
    report = teacher.report()
    assert teacher.problems()["Pupil Ash"] == 3
    assert report.result_of(work, report.pupils[0]) == f"{3 if details else 2} of 3 right"
    assert not list(seats[1].settings.data_dir.glob("learners/*/carried/*"))


def test_set_work_that_was_carried_to_a_seat_leaves_it_with_a_removed_pupil(teacher, seats):
    teacher.assign("counting")
    sync_alone(teacher, *seats)
    line = slip(seats[0].open("Ash", "counting")).encode()
    sync_alone(*seats, teacher)
    assert line in everything_in(seats[1].settings.data_dir / "learners")
    manage.remove(room := teacher.room, room.pupil("Ash"))
    sync_alone(teacher, seats[1])
    assert line not in everything_in(seats[1].settings.data_dir)


def test_work_from_another_seat_never_replaces_lines_written_here(teacher, seats):
    teacher.assign("counting")
    sync_alone(teacher, *seats)
    here = slip(seats[1].open("Ash", "counting"), 1)
    slip(there := seats[0].open("Ash", "counting"))
    there.say("hint")
    sync_alone(*seats)
    assert [line.text for line in seats[1].open("Ash", "counting").state.work.lines] == [here]


@pytest.mark.parametrize("right", [True, False])
def test_a_ruling_reaches_an_open_board(teacher, seats, right):
    school = seats[0].school("Ash")
    line = dispute(tutor := Tutor(school, school.lesson("counting")))
    sync_alone(seats[0], teacher)
    (written,) = teacher.report().disputes
    manage.rule(teacher.room, written.pupil.id, written.piece.record, written.index, right)
    sync_alone(teacher, seats[0])
    school.hear_from_class()
    assert tutor.heed_teacher() and not tutor.heed_teacher()
    shown = tutor.view.board.lines[-1]
    assert (shown.text, shown.right, shown.disputed) == (line, right, False) and line in tutor.view.chat[-1].text
    assert seats[0].open("Ash", "counting").view.board == tutor.view.board
    do(tutor)
    assert tutor.state.finished[0].wrong_lines == (not right)
