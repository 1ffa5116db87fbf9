import pytest
from textual.events import Paste

from tutoros_tui.testing import make_app, typed
from tutoros_tui.ui.screens.summary import SummaryScreen
from tutoros_tui.ui.widgets.line_input import LineInput

SIZES = pytest.mark.parametrize("size", [(80, 24), (120, 34)], ids=["80x24", "wide"])


@SIZES
def test_a_wrong_line_then_the_balance(snap_compare, size):
    keys = [*typed("3x=25", "3x=25", "3x=25"), *"3x=20-5"]
    assert snap_compare(make_app("two-step-equations"), press=keys, terminal_size=size)


def test_hints_on_a_problem_with_fractions(snap_compare):
    keys = [*typed("3x+2=6"), "ctrl+g", "ctrl+g"]
    assert snap_compare(make_app(problem="x/2 + 1/3 = 1"), press=keys, terminal_size=(120, 34))


def test_what_i_saw(snap_compare):
    app = make_app("two-step-equations", say=["3x=25", "3x=15", "5", "4x=16", "4"])
    assert snap_compare(app, press=typed("skip"), terminal_size=(80, 24))


def test_the_trace(snap_compare):
    assert snap_compare(make_app(problem="2x + 1 = 9", trace=True), press=[*typed("2x=10"), "f3"])


async def test_markup_is_shown_as_typed_and_up_brings_it_back():
    app = make_app("two-step-equations")
    async with app.run_test() as pilot:
        await pilot.press(*typed("[/]"), "up")
        assert app.screen.query_one(LineInput).value == "[/]"
        assert "[/]" in app.export_screenshot()


async def test_an_offered_move_can_be_picked_by_key():
    app = make_app(problem="3x + 5 = 20", say=["hint", "hint"])
    async with app.run_test() as pilot:
        await pilot.pause()
        await pilot.press("tab", "down", "enter")
        await pilot.pause()
        assert app.screen.tutor.traces[-1].finding == "move_right"
        assert isinstance(app.focused, LineInput)


async def test_a_help_button_and_a_key_in_the_bottom_row_can_be_clicked():
    app = make_app(problem="3x + 5 = 20")
    async with app.run_test() as pilot:
        await pilot.pause()
        await pilot.click("HelpButton")
        await pilot.pause()
        await pilot.click("Keys", offset=(2, 0))
        await pilot.pause()
        assert (app.screen.tutor.state.turns, app.screen.tutor.state.chat[-2].text) == (2, "hint")
        assert isinstance(app.focused, LineInput)


@pytest.mark.parametrize("width", [50, 80])
async def test_a_long_title_never_runs_into_the_stages(width):
    app = make_app("two-step-equations")
    async with app.run_test(size=(width, 24)) as pilot:
        bar = app.screen.query_one("TitleBar")
        bar.show("A very long title " * 5, [("First", "done"), ("Second", "now"), ("Third", "to_come")])
        await pilot.pause()
        assert bar.render_line(0).text.endswith("…  ✓ ● Second ○")


async def test_pasted_working_is_judged_line_by_line():
    app = make_app(problem="3x + 5 = 20")
    async with app.run_test() as pilot:
        await pilot.pause()
        app.screen.query_one(LineInput).post_message(Paste("3x = 15\r\nx = 5\r\n"))
        await pilot.pause()
        await pilot.press("enter")
        await pilot.pause()
        assert isinstance(app.screen, SummaryScreen)


def test_the_opening_guess_stands_with_its_options(snap_compare):
    assert snap_compare(make_app("triangle-angles"), terminal_size=(80, 24))


@pytest.mark.parametrize(
    ("lesson", "said"),
    [
        ("pythagoras", ["b", "5", "9", "25"]),
        ("add-subtract-fractions", ["5", "no"]),
        ("two-step-equations", ["no", "1", "3", "7", "", "", "", ""]),
    ],
    ids=["frame", "bars", "half-worked"],
)
def test_show_me(snap_compare, lesson, said):
    assert snap_compare(make_app(lesson, say=said), terminal_size=(80, 24))
