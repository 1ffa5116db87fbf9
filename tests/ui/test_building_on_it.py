import re
from pathlib import Path

import pytest

from tutoros_tui import TutorError
from tutoros_tui.testing import make_app, typed
from tutoros_tui.ui.screens.explorer import ExplorerScreen

MANUAL = (Path(__file__).parents[2] / "docs" / "api.md").read_text("utf-8")


def example(holding):
    names = {"__name__": "example"}
    exec(next(code for code in re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL) if holding in code), names)
    return names


async def opened(pilot):
    """The lesson loads behind the first frame."""
    while not hasattr(pilot.app.screen, "tutor"):
        await pilot.pause(0.02)
    await pilot.pause(0.6)


async def picture_of(app):
    async with app.run_test() as pilot:
        await opened(pilot)
        return app.export_screenshot()


async def test_the_kit_draws_the_same_picture_whatever_the_machine_is_set_to(monkeypatch):
    first = await picture_of(make_app("two-step-equations", say=["3x = 25"]))
    monkeypatch.setenv("NO_COLOR", "1")
    monkeypatch.setenv("TUTOROS_THEME", "light")
    assert await picture_of(make_app("two-step-equations", say="3x = 25")) == first
    assert await picture_of(make_app("two-step-equations")) != first


def test_the_kit_fails_at_once_on_a_lesson_that_will_not_open():
    with pytest.raises(TutorError):
        make_app("no-such-lesson")


def test_the_manuals_api_example_holds():
    assert example("check_step")["turn"].solved


async def test_the_manuals_app_mounts_the_widgets_and_hears_their_buttons():
    app = example("class Practice")["Practice"]()
    async with app.run_test(size=(120, 30)) as pilot:
        await pilot.press(*typed("3x=15"))
        await pilot.click("HelpButton")
        await pilot.pause()
        assert app.tutor.state.turns == 2 and len(app.query_one("Chat").items) == 5
        assert all(pane.size.width > 20 and pane.size.height > 20 for pane in app.query("Whiteboard, Chat, Ladder"))


@pytest.mark.parametrize("keys", [["f5"], typed("explore")], ids=["key", "word"])
async def test_a_figure_with_an_explorer_can_be_explored(keys):
    async with make_app("triangle-angles", say="A").run_test() as pilot:
        await opened(pilot)
        assert "f5" in pilot.app.screen.active_bindings
        await pilot.press(*keys)
        assert isinstance(pilot.app.screen, ExplorerScreen)


@pytest.mark.parametrize("quiz", [False, True], ids=["no figure", "quiz"])
async def test_there_is_no_explorer_without_its_figure_or_in_a_quiz(quiz):
    async with make_app(problem="3x + 5 = 20").run_test() as pilot:
        if quiz:
            pilot.app.open(lambda school, seed: school.quiz(["triangle-angles"], 1))
        await opened(pilot)
        await pilot.press("f5", *typed("explore"))
        screen = pilot.app.screen
        assert screen.query_one("Whiteboard").can_explore == quiz
        assert "f5" not in screen.active_bindings and not screen.tutor.state.turns
