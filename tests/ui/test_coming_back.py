import pytest

from tests.sittings.made_up import Clock, school_in, sit, write_lessons
from tutoros_tui.sittings.home.after import after
from tutoros_tui.sittings.home.course import in_words
from tutoros_tui.sittings.home.model import Home
from tutoros_tui.storage.learners import Learners
from tutoros_tui.testing import make_app, typed

LESSONS = {
    "number/counting": {"year": 7},
    "number/adding": {"year": 8, "needs": ["counting"]},
    "ratio/sharing": {"year": 7},
    "ratio/scaling": {"year": 8},
}


@pytest.fixture
def school(tmp_path, monkeypatch):
    monkeypatch.setattr(
        "tutoros_tui.settings.BUILT_IN_LESSONS", lessons := write_lessons(tmp_path / "lessons", LESSONS)
    )
    return school_in(tmp_path / "data", lessons, Clock())


async def test_the_map_is_walked_with_the_arrows_and_opens_a_lesson(school):
    async with (app := make_app(data_dir=school.settings.data_dir)).run_test() as pilot:
        await pilot.press("f2")
        await pilot.pause()
        await pilot.press("right", "down", "enter")
        await pilot.pause()
        assert app.screen.tutor.sitting.key == "scaling"


def test_mastery_is_celebrated_once_and_shows_on_the_map(school):
    sit(school, school.lesson("counting"))
    assert after(school).mastered == "counting"
    assert "Adding" in after(school).sentences[1]
    assert in_words(Home(school))[0] == "Number. Year 7: 1 of 1 mastered. Year 8: 0 of 1 mastered."
    sit(school, school.lesson("counting"))
    assert not after(school).mastered


def test_the_week_counts_lesson_problems_done_alone_and_starts_afresh_on_monday(school):
    sit(school, school.lesson("counting"))
    sit(school, school.lesson("sharing"), "helped")
    sit(school, school.problem("2x = 8"))
    sit(school, school.quiz(["counting"], 2))
    school.clock.wait(days=6)
    assert Home(school).week.done == 3
    sit(school, school.lesson("scaling"))
    assert "goal" in after(school).sentences[-1]
    school.clock.wait(days=1)
    assert Home(school).week.done == 0


async def test_each_learner_keeps_their_own_settings_until_they_are_forgotten(school):
    data, lessons = school.settings.data_dir, school.library.files[0].parent.parent
    async with (app := make_app(data_dir=data)).run_test() as pilot:
        for key in ("f8", *typed("theme", "light", "tone", "coach", "pace", "slow", "goal", "none")):
            await pilot.press(key)
        assert app.theme == "tutoros-light"
    async with (app := make_app(data_dir=data)).run_test() as pilot:
        await pilot.pause()
        assert (app.theme, app.school.context("adding").tone) == ("tutoros-light", "coach")
        assert (app.school.settings.speech_rate, Home(app.school).week) == (120, None)
    assert school_in(data, lessons, name="Other Pupil").personalised().settings.tone == "curious"
    Learners(data).forget(school.progress.learner)
    assert not list(data.rglob("*preferences*"))
