import re
from pathlib import Path

import pytest
from textual.app import App

from tutoros_tui import Tutor, TutorError, Verdict
from tutoros_tui.language.meaning import Intent
from tutoros_tui.testing import make_app, typed
from tutoros_tui.ui.screens.explorer import ExplorerScreen
from tutoros_tui.ui.widgets.lesson import Lesson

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


@pytest.mark.parametrize(("field", "labels"), [("verdict", Verdict), ("intent", Intent)])
def test_the_manual_lists_every_label_with_a_true_example(field, labels):
    table = MANUAL.rpartition(f"\n| `{field}` | ")[2].partition("\n\n")[0]
    rows = dict(re.findall(r"^\| `(\w+)` \|.*\| (?:`(.+)` )?\|$", table, re.MULTILINE))
    assert set(rows) == set(labels)
    given = {label: message for label, message in rows.items() if message}
    assert [getattr(Tutor.for_problem("3x + 5 = 20").say(message), field) for message in given.values()] == [*given]


async def test_the_manuals_app_mounts_the_widgets_and_hears_their_buttons():
    app = example("class Practice")["Practice"]()
    async with app.run_test(size=(120, 30)) as pilot:
        await pilot.press(*typed("3x=15"))
        await pilot.click("HelpButton")
        await pilot.pause()
        assert app.query_one(Lesson).tutor.state.turns == 2 and len(app.query_one("Chat").items) == 5
        assert all(pane.size.width > 20 and pane.size.height > 20 for pane in app.query("Whiteboard, Chat, Ladder"))


class Host(App):
    def __init__(self, tutor):
        super().__init__()
        self.tutor, self.summaries = tutor, []

    def compose(self):
        yield Lesson(self.tutor)

    def on_lesson_finished(self, event):
        self.summaries.append(event.summary)


async def test_a_lesson_widget_ends_on_its_summary_and_answers_a_worry_before_and_after():
    async with Host(Tutor.for_problem("3x + 5 = 20")).run_test(size=(80, 24)) as pilot:
        lesson, chat = pilot.app.query_one(Lesson), pilot.app.query_one("Chat")
        for message in ("my dad hits me", "x = 5", "i want to hurt myself"):
            lesson.say(message)
            await pilot.pause()
            assert ("adult" in chat.items[-1].text) == (message != "x = 5") and chat.size.height > 10
        assert [[seen.problem for seen in summary] for summary in pilot.app.summaries] == [["3x + 5 = 20"]]
        assert "3x + 5 = 20" in str(lesson.query_one("#seen").content) and lesson.query_one("#summary").size.width > 20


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
