"""What the pages tell the learner besides the lesson itself."""

import errno
from threading import Event

from tutoros_tui import Tutor
from tutoros_tui.storage.progress import Progress
from tutoros_tui.testing import make_app, typed
from tutoros_tui.ui.screens.summary import SummaryScreen
from tutoros_tui.ui.widgets.keys import Keys


def notices(app):
    return [line for bar in app.screen.query("#notices") if bar.display for line in str(bar.content).splitlines()]


async def test_a_notice_is_shown_once_covers_nothing_and_stays_on_its_page():
    async with (app := make_app()).run_test(size=(80, 24)) as pilot:
        await pilot.press("f6", "f6", "f6")
        await pilot.pause()
        assert len(notices(app)) == 1
        assert not app.screen.query_one("#notices").region.overlaps(app.screen.query_one(".sheet").region)
        await pilot.press("f4")
        await pilot.pause()
        assert not notices(app)


async def test_unsaved_work_is_told_on_each_page_until_it_is_saved(monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No room")

    async with (app := make_app(problem="2x + 1 = 7")).run_test(size=(80, 24)) as pilot:
        for line, is_full in (("2x = 6", True), ("ok", True), ("ok", False), ("x = 3", True)):
            with monkeypatch.context() as patch:
                if is_full:
                    patch.setattr(Progress, "save_sitting", full)
                await pilot.press(*typed(line))
                await pilot.pause()
            assert ["No room" in notice for notice in notices(app)] == [True] * is_full
        assert isinstance(app.screen, SummaryScreen)


async def test_a_quiz_offers_no_key_for_help():
    async with (app := make_app()).run_test() as pilot:
        await pilot.press("f7", "enter")
        await pilot.pause()
        assert app.screen.tutor.is_quiz
        assert "Hint" not in str(app.screen.query_one(Keys).render())


async def test_a_right_answer_given_with_the_problem_ends_it():
    async with (app := make_app()).run_test() as pilot:
        await pilot.press(*typed("2x=6 is it 3"))
        await pilot.pause()
        assert isinstance(app.screen, SummaryScreen)


async def test_progress_shows_life_while_a_long_history_is_read(monkeypatch, tmp_path):
    Tutor.for_problem("2x = 6", data_dir=tmp_path).say("x = 3")
    read, records = Event(), Progress.records
    monkeypatch.setattr("tutoros_tui.sittings.home.report._READ_AT_A_GLANCE", 0)
    monkeypatch.setattr(Progress, "records", lambda progress: read.wait(60) and records(progress))
    async with (app := make_app(data_dir=tmp_path)).run_test() as pilot:
        await pilot.press("f3")
        await pilot.pause()
        assert app.screen.query("#waiting")
        read.set()
        while app.screen.query("#waiting"):
            await pilot.pause(0.02)
        assert app.screen.query(".card")
