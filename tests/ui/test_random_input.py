import pytest
from rich.style import Style
from textual import events

from tests.ui.monkey import rampage
from tutoros_tui.testing import make_app
from tutoros_tui.ui.widgets.picker import Picker


@pytest.mark.parametrize(("seed", "lesson"), enumerate([None, "two-step-equations", "net-force"]))
async def test_random_keys_clicks_and_resizes_neither_crash_nor_hang_it(seed, lesson):
    app = make_app(lesson, trace=True, ascii=seed == 2)
    assert len(await rampage(app, seed, bursts=20)) > 1
    assert not app.return_code


async def test_lines_typed_ahead_of_a_busy_app_stay_apart():
    app = make_app(problem="3x + 5 = 20")
    async with app.run_test() as pilot:
        await pilot.pause()
        for key in [*"3x=16", "backspace", "5", "enter", *"why", "enter"]:
            app.post_message(events.Key(key, key if len(key) == 1 else None))
        await pilot.pause()
        await pilot.pause()
        assert [said.text for said in app.screen.tutor.state.chat if not said.from_tutor] == ["3x=15", "why"]


@pytest.mark.parametrize("lesson", [None, "forces-and-motion"])
async def test_a_window_can_be_squeezed_to_nothing_and_back(lesson):
    app = make_app(lesson)
    async with app.run_test() as pilot:
        await pilot.pause()
        before = app.export_screenshot()
        for size in [*((width, 24) for width in range(12, 0, -1)), (80, 1), (80, 24)]:
            await pilot.resize_terminal(*size)
        await pilot.pause()
        assert app.export_screenshot() == before


async def test_the_home_screen_may_be_left_before_it_has_caught_up():
    app = make_app()
    async with app.run_test() as pilot:
        await pilot.pause()
        await (home := app.screen).remove_children()
        home.catch_up()
        assert not app.return_code


async def test_a_click_on_a_row_that_has_just_gone_does_nothing():
    app = make_app()
    async with app.run_test() as pilot:
        await pilot.pause()
        lessons = (home := app.screen).query_one(Picker)
        gone = Style(meta={"option": lessons.option_count})
        lessons.post_message(events.Click(lessons, 1, 1, 0, 0, 1, False, False, False, style=gone))
        await pilot.pause()
        assert app.screen is home and app.return_code is None
