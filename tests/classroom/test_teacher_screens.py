from dataclasses import replace

import pytest
from textual import events

from tests.classroom.machines import PASSPHRASE, Machine, dispute, slip
from tests.sittings.made_up import Clock
from tutoros_tui.classroom import access, manage
from tutoros_tui.testing import make_app, typed
from tutoros_tui.ui.screens.home import HomeScreen
from tutoros_tui.ui.teacher.app import TeacherApp
from tutoros_tui.ui.teacher.board import Board
from tutoros_tui.ui.teacher.dialogs import Busy


@pytest.fixture
def taught(teacher):
    """After a few lessons."""
    manage.add_pupils(teacher.room, ["Pupil [/]Elm"])
    teacher.work("Ash", "counting")
    teacher.clock.wait(days=20)
    for name, lesson, how in (
        ("Ash", "counting", "alone"),
        ("Birch", "counting", "alone"),
        ("Cedar", "adding", "helped"),
    ):
        slip(teacher.open(name, "balancing"), len(name))
        teacher.work(name, lesson, how)
    dispute(teacher.open("Birch", "adding"))
    return teacher


def app_on(machine, passphrase=PASSPHRASE, **settings):
    return TeacherApp(
        replace(machine.settings, passphrase=passphrase, auto_sync=False, **settings), Clock(machine.clock())
    )


async def play(pilot, *steps):
    """A list is keys to press. Anything else is put in whole and entered."""
    for step in ((), *steps):
        if isinstance(step, str):
            pilot.app.post_message(events.Paste(step))
            await pilot.pause()
        await pilot.press(*(["enter"] if isinstance(step, str) else step))
        while True:
            await pilot.pause()
            if len(pilot.app.screen_stack) > 1 and not isinstance(pilot.app.screen, Busy):
                break


def test_what_to_reteach(snap_compare, taught):
    assert snap_compare(app_on(taught), run_before=play, terminal_size=(80, 24))


def test_the_heatmap_in_ascii(snap_compare, taught):
    app = app_on(taught, ascii=True, theme="light")
    assert snap_compare(app, run_before=lambda pilot: play(pilot, ["tab"], ["down"]), terminal_size=(80, 24))


async def test_a_class_is_made_set_work_and_synced_from_the_screen(lessons, stick, tmp_path):
    machine = Machine(tmp_path / "teacher", stick)
    async with app_on(machine, "").run_test() as pilot:
        await play(pilot, "new", "8A", "Zoë Test\nSam Sample", ["enter"], ["enter"], PASSPHRASE, PASSPHRASE, ["enter"])
        await play(pilot, "assign", "adding", ["enter"], "numbers", ["enter"], ["enter"], ["f2"], str(stick))
    (seat := Machine(tmp_path / "seat", stick)).sync()
    (task,) = seat.school("Zoë Test").to_do()
    assert (task.lesson, task.assignment.different) == ("adding", True)


async def test_nothing_is_shown_before_the_passphrase_and_a_dispute_can_be_overruled(taught):
    async with app_on(taught, "").run_test() as pilot:
        await play(pilot, "a guess")
        assert not isinstance(pilot.app.screen, Board) and "Pupil" not in pilot.app.export_screenshot()
        await play(pilot, PASSPHRASE, ["down"] * len(taught.report().reteach), ["enter"], "right")
    assert not taught.report().disputes


async def test_the_heatmap_opens_onto_working_that_can_be_moved(taught):
    async with app_on(taught).run_test() as pilot:
        await play(pilot, "skills", ["down", "down", "right"], ["enter"], ["down"], ["enter"], "elm")
    assert (taught.problems()["Pupil Cedar"], taught.problems()["Pupil [/]Elm"]) == (0, 3)


async def test_hidden_names_stay_hidden_on_every_page_and_in_the_export(taught, tmp_path):
    async with app_on(taught).run_test() as pilot:
        for key in ("f4", *["tab"] * 5):
            await play(pilot, [key])
            assert "Birch" not in pilot.app.export_screenshot()
        await play(pilot, "export", "report csv", ["ctrl+u"], str(tmp_path / "out.csv"))
    assert "Birch" not in (tmp_path / "out.csv").read_text("utf-8")


async def test_a_pupil_picks_their_name_gives_their_pin_and_types_a_code(teacher, seats):
    access.reset_pins(teacher.room, teacher.room.pupils)
    teacher.sync()
    seats[0].sync()
    pin, code = access.pin_of(teacher.room, teacher.room.pupil("Birch")), teacher.assign("brackets").code
    async with make_app(data_dir=seats[0].settings.data_dir).run_test() as pilot:
        await play(pilot, "")
        assert "Pick your name first" in str(pilot.app.screen.query_one("#notices").content)
        await pilot.press(*typed("bir", "x"))
        assert not isinstance(pilot.app.screen, HomeScreen)
        await play(pilot, pin, code.lower())
        await pilot.pause()
        assert (pilot.app.learner.name, pilot.app.screen.tutor.state.lesson) == ("Pupil Birch", "brackets")


def test_a_pupils_home_with_work_set(snap_compare, teacher):
    teacher.assign("adding", "fractions", questions=5)
    teacher.assign("brackets")
    assert snap_compare(make_app(data_dir=teacher.settings.data_dir), press=["down", "enter"], terminal_size=(80, 24))


async def test_keys_that_arrive_before_their_screen_or_twice_do_no_harm(taught):
    app = app_on(taught)
    async with app.run_test() as pilot:
        await play(pilot)
        await play(pilot, ["f3"])
        for key in ("escape", "escape", "tab", *["right"] * 20):
            app.post_message(events.Key(key, None))
        await play(pilot)
        assert isinstance(app.screen, Board)


def test_the_markbook(snap_compare, teacher):
    quiz = teacher.assign("counting", questions=4)
    teacher.work("Ash", quiz.code), teacher.work("Birch", quiz.code, "wrong")
    teacher.assign("adding", due=teacher.clock().toordinal())
    teacher.clock.wait(days=1)
    steps = "marks", ["down", "right", "right", "right"]
    assert snap_compare(app_on(teacher), run_before=lambda pilot: play(pilot, *steps), terminal_size=(80, 24))


async def test_a_quiz_is_set_for_a_group_with_its_days_and_released_from_the_screen(teacher):
    async with app_on(teacher).run_test() as pilot:
        await play(pilot, "groups", "new", "Table 1", "birch", ["enter"])
        await play(pilot, "assign", "adding", ["enter"], "kind", "quiz 5", "due", "friday", "closes", "friday 15:30")
        await play(pilot, "opens", ["escape"], "for whole", "table", ["enter"], "release")
    (work,) = teacher.room.register.assignments.values()
    assert (work.questions, work.different, work.held, work.closes) == (5, True, True, "2027-01-15T15:30:00")
    assert work.pupils == (teacher.room.pupil("Birch").id,) and work.due and work.released


async def test_one_key_sets_practice_on_a_line_of_reteach_tomorrow(taught):
    topic = taught.report().reteach[0]
    async with app_on(taught).run_test() as pilot:
        await play(pilot, ["f7"])
    (work,) = taught.room.register.assignments.values()
    assert work.pupils == tuple(written.pupil.id for written in topic.unmended) != ()


async def test_a_pupil_asks_to_talk_from_the_home_screen_and_is_first_on_the_teachers(taught):
    async with make_app(data_dir=taught.settings.data_dir).run_test() as pilot:
        await play(pilot, "cedar", "i want to hurt myself", "yes")
    async with app_on(taught).run_test() as pilot:
        await play(pilot, ["enter"])
        assert "Cedar" in pilot.app.export_screenshot() and taught.report().wishes
        await play(pilot, "talked")
    assert not taught.report().wishes
