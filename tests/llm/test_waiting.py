import asyncio
from contextlib import asynccontextmanager

import pytest

from tutoros_tui import Tutor
from tutoros_tui.settings import load_settings
from tutoros_tui.testing import make_app, typed
from tutoros_tui.ui.app import TutorApp
from tutoros_tui.ui.widgets.chat import Chat
from tutoros_tui.ui.widgets.line_input import LineInput
from tutoros_tui.ui.widgets.model_wait import ModelWait

PROBLEM = "2x + 1 = 7"


@asynccontextmanager
async def having_said(message, model):
    async with TutorApp(load_settings(), lambda school, seed: school.problem(PROBLEM)).run_test() as pilot:
        await pilot.press(*typed(message))
        assert await asyncio.to_thread(model.called.wait, 60)
        yield pilot, pilot.app.screen


def bubbles(screen):
    return [message.text for message in screen.query_one(Chat).items]


async def test_the_reply_arrives_and_the_screen_says_where_messages_go(model):
    async with having_said("hint", model) as (pilot, screen):
        while screen.query_one(ModelWait).waiting:
            await pilot.pause(0.02)
        await pilot.pause()
        assert "No rush." in bubbles(screen)[-1]
        assert screen.query_one(ModelWait).display
        assert str(screen.query_one(ModelWait).content) == screen.tutor.model_status != ""


async def test_the_screen_stays_alive_and_escape_stops_the_wait(model, unaided):
    model.stall()
    async with having_said("hint", model) as (pilot, screen):
        await pilot.press("2")
        assert screen.query_one(LineInput).value == "2" and screen.query_one(ModelWait).waiting
        await pilot.press("escape")
        assert pilot.app.screen is screen and bubbles(screen)[-1].endswith(unaided(PROBLEM, "hint"))


async def test_a_second_message_waits_for_nothing_and_keeps_its_place(model):
    model.stall()
    async with having_said("2x=6", model) as (pilot, screen):
        await pilot.press(*typed("ok"), "escape")
        assert bubbles(screen) == [m.text for m in screen.tutor.state.chat]
        assert len(bubbles(screen)) == 5


@pytest.mark.parametrize("keys", [["ctrl+q"], typed("menu")], ids=["quit", "menu"])
async def test_leaving_during_the_wait_loses_no_work(model, keys):
    model.stall()
    async with having_said("2x=6", model) as (pilot, _):
        await pilot.press(*keys)
    assert Tutor.for_problem(PROBLEM, data_dir=load_settings().data_dir).state.work.accepted == ("2x = 6",)


async def test_the_snapshot_kit_never_calls_a_model(model):
    async with make_app(problem=PROBLEM, say="hint").run_test() as pilot:
        await pilot.press("ctrl+g")
        assert pilot.app.screen.tutor.state.turns == 2 and not model.requests
