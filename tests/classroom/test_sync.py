import errno
import shutil
from itertools import permutations

import pytest

from tests.classroom.machines import PASSPHRASE, Machine, dispute, slip, sync
from tests.sittings.made_up import FORMS, do
from tutoros_tui.classroom import access, manage
from tutoros_tui.classroom.export import as_csv
from tutoros_tui.classroom.membership import this_machine
from tutoros_tui.classroom.room import rooms_here
from tutoros_tui.classroom.sync import sync_all
from tutoros_tui.errors import TutorError
from tutoros_tui.storage.people import People


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_machine_writes_only_its_own_files_and_a_second_sync_writes_nothing(seats, stick):
    seats[0].work("Ash", "counting")
    seats[0].sync()
    its_own = seats[1].room.sync_key.name_for(this_machine(seats[1].settings))
    theirs = {path: content for path, content in contents(stick).items() if not path.name.startswith(its_own)}
    seats[1].work("Ash", "adding")
    seats[1].sync()
    after = contents(stick)
    assert theirs.items() < after.items()
    sync(*seats, *seats)
    assert contents(stick) == after


def test_a_lost_stick_shows_no_name_lesson_or_line(teacher, seats, stick):
    line = slip(seats[0].open("Ash", "counting"))
    seats[0].sync()
    everything = repr(contents(stick)).replace(str(stick), "")
    ids = [pupil.id for pupil in teacher.room.pupils]
    assert not [secret for secret in ("Pupil", "counting", line, PASSPHRASE, *ids) if secret in everything]
    assert PASSPHRASE not in repr(contents(seats[0].settings.data_dir))


def test_a_wrong_passphrase_changes_nothing(seats, stick, tmp_path):
    before, newcomer = contents(stick), Machine(tmp_path / "new", stick)
    for machine in (seats[0], newcomer):
        with pytest.raises(TutorError, match="passphrase"):
            machine.sync("a guess")
    assert contents(stick) == before
    assert not newcomer.settings.data_dir.exists()


@pytest.mark.parametrize(
    "spoil", [lambda data: b"", lambda data: data[:40], lambda data: data[:-1] + bytes([~data[-1] & 255])]
)
def test_damage_is_reported_and_mended(teacher, seats, stick, spoil):
    seats[0].work("Ash", "counting")
    seats[0].sync()
    for path, data in contents(stick).items():
        path.write_bytes(spoil(data))
    assert teacher.sync().troubles
    assert teacher.problems()["Pupil Ash"] == 0
    sync(*seats)
    assert not teacher.sync().troubles
    assert teacher.problems()["Pupil Ash"] == 3


def test_a_stick_pulled_out_mid_write_loses_nothing(teacher, seats, stick, monkeypatch):
    def pulled_out(path, content, **how):
        if not path.is_relative_to(stick):
            return write(path, content)
        path.with_name(f".{path.name}.0000.tmp").write_bytes(content[:30])
        raise OSError(errno.EIO, "Input/output error")

    from tutoros_tui.storage.files import write_atomically as write

    seats[0].work("Ash", "counting")
    with monkeypatch.context() as patch, pytest.raises(TutorError, match="sync again"):
        patch.setattr("tutoros_tui.storage.files.write_atomically", pulled_out)
        seats[0].sync()
    assert teacher.sync().troubles
    assert seats[0].sync().troubles
    assert not teacher.sync().troubles
    assert teacher.problems()["Pupil Ash"] == 3


def test_any_machine_can_fill_a_new_stick(teacher, seats, stick, tmp_path):
    seats[0].work("Ash", "counting")
    sync(*seats)
    shutil.rmtree(stick)
    sync(seats[1], newcomer := Machine(tmp_path / "new", stick))
    assert newcomer.problems()["Pupil Ash"] == 3


def test_machines_cloned_from_one_disk_keep_their_work_apart(teacher, seats, stick, tmp_path):
    clone = Machine(shutil.copytree(seats[0].settings.data_dir, tmp_path / "clone"), stick)
    lines = {slip(machine.open("Ash", "counting"), which) for which, machine in enumerate((seats[0], clone))}
    sync(seats[0], clone, teacher)
    assert {piece.attempt.lines[0].text for piece in teacher.report().pupils[0].pieces} == lines


def test_merges_made_apart_agree_in_any_order(teacher, seats, tmp_path):
    for seat, name in zip((*seats, teacher), ("Ash", "Birch", "Cedar"), strict=True):
        seat.work(name, "counting")
    for machine, duplicate, into in (
        (seats[0], "Ash", "Birch"),
        (seats[1], "Birch", "Cedar"),
        (teacher, "Cedar", "Ash"),
    ):
        manage.merge(room := machine.room, room.pupil(duplicate).id, room.pupil(into))
    reports = set()
    for number, order in enumerate(permutations((teacher, *seats))):
        stick = shutil.copytree(teacher.stick, tmp_path / f"{number}" / "stick")
        copies = [
            Machine(shutil.copytree(m.settings.data_dir, stick.parent / m.settings.data_dir.name), stick) for m in order
        ]
        sync(*copies, *copies)
        assert list(copies[0].problems().values()) == [9]
        reports |= {as_csv(copy.report()) for copy in copies}
    assert len(reports) == 1


@pytest.mark.parametrize("at_that_seat", [True, False])
@pytest.mark.parametrize(("action", "finished"), [("merge", 0), ("merge", 1), ("move", 1)])
def test_an_unfinished_lesson_goes_with_its_pupil(teacher, seats, action, finished, at_that_seat):
    tutor = seats[0].open("Ash", "counting")
    for _ in range(finished):
        do(tutor)
    line = slip(tutor)
    sync(seats[0], teacher)
    room = (seats[0] if at_that_seat else teacher).room
    ash, birch = room.pupil("Ash"), room.pupil("Birch")
    if action == "merge":
        manage.merge(room, ash.id, birch)
    else:
        manage.move(room, ash, manage.work_to_move(room, ash, None, None), birch)
    sync(teacher, seats[0], teacher)
    assert seats[0].open("Birch", "counting").state == tutor.state
    pieces = {pupil.name: pupil.pieces for pupil in teacher.report().pupils if pupil.pieces}
    assert list(pieces) == ["Pupil Birch"]
    assert [piece.finished for piece in pieces["Pupil Birch"]] == [True] * finished + [False]
    assert pieces["Pupil Birch"][-1].attempt.lines[0].text == line


def test_a_move_that_is_undone_leaves_the_lesson_where_it_was(teacher, seats):
    do(tutor := seats[0].open("Ash", "counting"))
    slip(tutor)
    sync(seats[0], teacher)
    room = teacher.room
    for one, other in permutations((room.pupil("Ash"), room.pupil("Birch"))):
        manage.move(room, one, manage.work_to_move(room, one, None, None), other)
    sync(teacher, seats[0])
    assert seats[0].open("Ash", "counting").state == tutor.state
    assert not seats[0].school("Birch").progress.sittings.names()


def test_a_merge_keeps_both_pupils_sittings_of_one_lesson(teacher, seats):
    lines = [slip(seats[0].open(name, "counting"), which) for which, name in enumerate(("Birch", "Ash"))]
    manage.merge(room := seats[0].room, room.pupil("Ash").id, room.pupil("Birch"))
    for line in lines:
        tutor = seats[0].open("Birch", "counting")
        assert tutor.state.work.lines[0].text == line
        while tutor.state.work:
            do(tutor)


def test_a_ruling_on_an_unfinished_problem_survives_a_merge(teacher, seats):
    dispute(seats[0].open("Ash", "counting"))
    sync(seats[0], teacher)
    (written,) = teacher.report().disputes
    manage.rule(room := teacher.room, written.pupil.id, written.piece.record, written.index, right=True)
    manage.merge(room, room.pupil("Ash").id, room.pupil("Birch"))
    sync(teacher, seats[0])
    do(seats[0].open("Birch", "counting"))
    sync(seats[0], teacher)
    assert teacher.school("Birch").progress.attempts()[0].attempt.wrong_lines == 0


def test_moved_work_does_not_come_back(teacher, seats):
    work = teacher.assign("counting")
    sync(teacher, seats[0])
    seats[0].work("Ash", "counting")
    sync(seats[0], teacher)
    room = teacher.room
    manage.move(room, room.pupil("Ash"), manage.work_to_move(room, room.pupil("Ash"), None, None), room.pupil("Birch"))
    sync(seats[0], teacher, seats[0], teacher)
    report = seats[0].report()
    assert [report.result_of(work, pupil) for pupil in report.pupils[:2]] == ["no news yet", "3 of 3 right"]
    assert seats[0].school("Ash").to_do() and not seats[0].school("Birch").to_do()


def test_a_removed_pupil_is_erased_from_every_machine(teacher, seats):
    seats[0].work("Ash", "counting")
    line = slip(seats[0].open("Ash", "adding"))
    sync(*seats, teacher)
    manage.remove(room := teacher.room, room.pupil("Ash"))
    sync(teacher, *seats)
    for machine in (teacher, *seats):
        kept = repr(contents(machine.settings.data_dir))
        assert "Pupil Ash" not in kept and line not in kept and '"attempt":{' not in kept


@pytest.mark.parametrize("finished_first", [True, False])
def test_an_overruled_line_counts_as_right_everywhere(teacher, seats, finished_first):
    dispute(tutor := seats[0].open("Ash", "counting"))
    if finished_first:
        do(tutor)
    sync(seats[0], teacher)
    (written,) = teacher.report().disputes
    manage.rule(teacher.room, written.pupil.id, written.piece.record, written.index, right=True)
    assert not teacher.report().disputes
    if not finished_first:
        do(tutor)
    sync(teacher, seats[0], teacher)
    for report in (teacher.report(), seats[0].report()):
        assert not report.disputes and not report.reteach
    assert seats[0].school("Ash").progress.attempts()[0].attempt.wrong_lines == 0


def test_forgetting_the_passphrase_loses_no_work(teacher, seats):
    seats[0].work("Ash", "counting")
    access.recover(teacher.settings, teacher.room.register, "a new one", access.recovery_code(teacher.room))
    for machine in (teacher, seats[0], teacher):
        machine.sync("a new one")
    (room,) = rooms_here(teacher.settings, "a new one")
    assert len(room.progress(room.pupil("Ash").id).attempts()) == 3
    assert len(People(seats[0].settings.data_dir).all()) == 3
    assert teacher.room.notices


def test_classes_share_a_machine_and_a_stick_without_opening_each_other(teacher, seats, stick, tmp_path):
    other = Machine(tmp_path / "other", stick)
    other.new_class(["Pupil Ash", "Pupil Dogwood"], "9C", "another passphrase")
    for machine in (other, seats[0]):
        machine.sync("another passphrase")
    seats[0].work("Dogwood", "counting")
    seats[0].work("Pupil Ash (9C)", "counting")
    sync(seats[0], teacher)
    assert not any(teacher.problems().values())
    with pytest.raises(TutorError, match="8A"):
        seats[0].school("Pupil Ash")


def test_a_teachers_own_lesson_travels_with_its_assignment(teacher, seats):
    (folder := teacher.settings.lesson_folders[-1]).mkdir()
    (folder / "mine.toml").write_text('format = 1\nid = "mine"\ntitle = "Mine"\n' + FORMS)
    (folder / "Friday list.txt").write_text("2x + 1 = 9\n3x = 12\n")
    teacher.assign("mine", "friday-list")
    sync(teacher, seats[0])
    assert [task.lesson for task in seats[0].school("Ash").to_do()] == ["mine", "friday-list"]
    assert seats[0].open("Ash", "friday-list").problem == "2x + 1 = 9"


def test_a_stick_that_is_not_plugged_in_is_not_invented(teacher, tmp_path):
    with pytest.raises(TutorError, match="plug in"):
        sync_all(teacher.settings, PASSPHRASE, tmp_path / "unplugged" / "class")
    assert not (tmp_path / "unplugged").exists()


def test_an_edit_to_a_set_lesson_travels_unless_it_is_broken_or_made_at_a_seat(teacher, seats):
    for machine, text in ((teacher, "2x = 8"), (seats[1], "9x = 9")):
        machine.settings.lesson_folders[-1].mkdir()
        (machine.settings.lesson_folders[-1] / "mine.txt").write_text(text)
    teacher.assign("mine")
    sync(teacher, seats[0])
    for text in ("3x = 12", "3x + = 12"):
        (teacher.settings.lesson_folders[-1] / "mine.txt").write_text(text)
        assert teacher.sync().troubles
        sync(seats[1], seats[0])
        assert seats[0].room.library.lesson("mine").forms[0].problem == "3x = 12"
