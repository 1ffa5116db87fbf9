import subprocess
import sys
from datetime import timedelta

import pytest

from tests.sittings.made_up import Clock, do, school_in, sit, write_lessons
from tutoros_tui import Tutor
from tutoros_tui.storage.learners import Learners
from tutoros_tui.testing import NOW, make_app, typed


@pytest.fixture
def lessons(tmp_path, monkeypatch):
    """Only made-up lessons, so that the pictures do not change with the real ones."""
    monkeypatch.setattr("tutoros_tui.settings.BUILT_IN_LESSONS", write_lessons(tmp_path / "lessons"))
    return tmp_path / "lessons"


@pytest.fixture
def school(tmp_path, lessons):
    """After a fortnight's work."""
    school = school_in(tmp_path / "data", lessons, clock := Clock(NOW - timedelta(days=14)))
    for lesson, how in (("counting", "alone"), ("counting", "alone"), ("adding", "alone"), ("fractions", "helped")):
        sit(school, school.lesson(lesson), how)
        clock.wait(days=3)
    return school


def test_home_for_a_new_learner(snap_compare, lessons):
    assert snap_compare(make_app(), terminal_size=(80, 24))


def test_home_after_a_fortnight_in_ascii(snap_compare, school):
    app = make_app(data_dir=school.settings.data_dir, ascii=True, theme="light")
    assert snap_compare(app, press=["down", "down"], terminal_size=(80, 24))


def test_progress(snap_compare, school):
    assert snap_compare(make_app(data_dir=school.settings.data_dir), press=["f3"], terminal_size=(100, 30))


async def sitting_after(app, *keys):
    async with app.run_test() as pilot:
        for key in keys:
            await pilot.press(key)
        await pilot.pause()
        return app.screen.tutor.sitting


@pytest.mark.parametrize(
    ("keys", "key"),
    [
        (["enter"], "balancing"),
        (["down", "enter"], "counting"),
        (["down", "up", "enter"], "balancing"),
        (typed("cou"), "counting"),
        (typed("2x=8"), "_own"),
        (typed("sum", ""), "_check-adding"),
        (typed("sha", "start"), "sharing"),
        (typed("level", ""), "_placement"),
        (["f7", "escape", "f5", "enter"], "_quiz"),
    ],
)
async def test_keys_and_typed_words_lead_into_a_sitting(lessons, keys, key):
    assert (await sitting_after(make_app(), *keys)).key.startswith(key)


async def test_a_quiz_covers_the_lessons_that_were_picked(lessons):
    state = (await sitting_after(make_app(), "f5", *typed("none", "cou", "add", "exam"))).state
    assert {work.problem.lesson for work in state.waiting} == {"counting", "adding"}


async def test_the_summary_leads_on_to_what_is_next(lessons):
    assert (await sitting_after(make_app("counting", say=["skip"] * 3), "enter")).key == "counting"


async def test_a_worrying_message_on_the_home_screen_gets_a_page_that_stays(lessons):
    async with (app := make_app()).run_test() as pilot:
        await pilot.pause()
        app.screen.query_one("Input").value = "i want to kill myself"
        await pilot.press("enter")
        await pilot.pause()
        assert "adult" in (shown := app.export_screenshot())
        assert "myself" not in shown


async def test_a_shared_machine_asks_who_is_learning_and_never_takes_a_short_name_for_a_long_one(tmp_path, lessons):
    for name in ("Test Pupil", "Other Pupil"):
        Learners(tmp_path).named(name)
    await sitting_after(app := make_app(data_dir=tmp_path), *typed("Test", ""))
    assert app.learner.name == "Test"


def test_the_first_frame_is_useful_without_the_heavy_libraries(school):
    do(Tutor(school, school.lesson("balancing")))
    script = """
import asyncio, sys
from tutoros_tui.settings import load_settings
from tutoros_tui.ui.app import TutorApp

async def main():
    async with TutorApp(load_settings()).run_test() as pilot:
        await pilot.pause()
        assert "Carry&#160;on" in pilot.app.export_screenshot()
    print([name for name in ("sympy", "tutoros_tui.maths.syntax.grammar", "fsrs", "filelock") if name in sys.modules])

asyncio.run(main())
"""
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout.strip() == "[]"
