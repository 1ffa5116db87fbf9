from contextlib import asynccontextmanager
from dataclasses import replace

import pytest

from tutoros_tui.figures.kinds import draw
from tutoros_tui.kernel.state import Example, Line
from tutoros_tui.kernel.view import Board
from tutoros_tui.language.meaning import Hearing, Intent
from tutoros_tui.language.understand import understand
from tutoros_tui.testing import make_app
from tutoros_tui.ui.widgets.figure_view import FigureView
from tutoros_tui.ui.widgets.whiteboard import Whiteboard

TRIANGLE = Board(
    "Two angles of a triangle are 50° and 35°. How big is the third angle? Give your answer in degrees.",
    figure={"kind": "triangle", "angles": [50, 35, 95], "labels": ["=", "=", "?"]},
)
SLED = Board(
    "A sled is sliding to the right. It is pulled with 9 N and friction is 5 N. What happens to it?",
    figure={"kind": "forces", "left": 5, "right": 9, "up": 20, "down": 20, "moving": "right", "object": "sled"},
    options=("It speeds up", "It slows down", "It keeps the same speed"),
    lettered=True,
)
WORKED = (Line("x/2 + 3 = 7"), Line("x/2 = 4", note="− 3 on both sides"), Line("x = 8", note="× 2 on both sides"))
BRACKETS = Board(lines=(Line("2(x/3 + 1) ≤ 10"),), has_start=True, example=Example("Example", "", WORKED))


async def put_up(pilot, board):
    await pilot.pause()
    whiteboard = pilot.app.screen.query_one(Whiteboard)
    whiteboard.show(board)
    await pilot.pause()
    return whiteboard


@asynccontextmanager
async def showing(board):
    picked = []

    def hear(message):
        if isinstance(message, Whiteboard.Picked) and message not in picked:
            picked.append(message)

    async with make_app(problem="3x + 5 = 20").run_test(size=(80, 24), message_hook=hear) as pilot:
        yield pilot, await put_up(pilot, board), picked


async def test_an_angle_is_picked_by_key():
    async with showing(TRIANGLE) as (pilot, _, picked):
        await pilot.press("tab", "right", "right", "enter")
        assert ["35°" in message.words for message in picked] == [True]


async def test_an_arrow_is_picked_by_mouse_and_is_an_answer_only_if_it_is_an_option():
    board = Board("Which force wins?", figure={"kind": "forces", "left": 5, "right": 9}, options=("9 N right", "None"))
    async with showing(board) as (pilot, whiteboard, picked):
        for across in (13, 25):
            await put_up(pilot, board)
            await pilot.click(whiteboard.query_one(FigureView), offset=(across, 1))
        assert [message.words for message in picked] == ["why does the 5 N arrow matter?", "9 N right"]


@pytest.mark.parametrize(("keys", "words"), [(["enter"], "It speeds up"), (["right", "enter"], "5 N arrow")])
async def test_tab_goes_to_the_options_and_a_side_arrow_on_to_the_figure(keys, words):
    async with showing(SLED) as (pilot, _, picked):
        await pilot.press("tab", *keys)
        assert [words in message.words for message in picked] == [True]


@pytest.mark.parametrize("hearing", [Hearing(wants_quantity=True), Hearing(options=("9 N", "50°", "Left"))])
def test_a_pick_is_heard_as_a_question(hearing):
    lettered = TRIANGLE.figure | {"labels": ["=", "x", "?"]}
    figures = [lettered, SLED.figure | {"labels": {"left": "?"}}]
    picks = {run.pick for figure in figures for row in draw(figure, 34) for run in row if run.pick}
    assert len(picks) == 7
    assert {understand(pick.question, hearing).intent for pick in picks} == {Intent.WHY}


@pytest.mark.parametrize("board", [SLED, replace(TRIANGLE, lines=(Line("50 + 35 = 85"),) * 9)], ids=["sled", "long"])
async def test_the_prompt_and_the_figure_stay_in_view_together(board):
    async with showing(board) as (_, whiteboard, _):
        window = whiteboard.query_one("#sheet").region
        assert window.contains_region(whiteboard.query_one("#question").region)
        assert window.contains_region(whiteboard.query_one(FigureView).region)


async def test_an_explorer_opens_only_on_its_figure_and_answers_keys_and_clicks():
    async with showing(BRACKETS) as (pilot, whiteboard, picked):
        lesson = pilot.app.screen
        whiteboard.explore()
        assert not whiteboard.can_explore
        assert pilot.app.screen is lesson
        await put_up(pilot, TRIANGLE)
        whiteboard.explore()
        await pilot.pause()
        left, right = pilot.app.screen.explorer.values
        await pilot.press("down", "right")
        await pilot.click("Button")
        assert pilot.app.screen.explorer.values == (left - 1, right + 1)
        await pilot.press("escape")
        assert pilot.app.screen is lesson
        assert picked == []


@pytest.mark.parametrize(
    ("board", "look", "explore"),
    [
        (replace(TRIANGLE, lines=(Line("65 degrees", right=False),)), {"theme": "light"}, False),
        (SLED, {}, False),
        (BRACKETS, {"ascii": True}, False),
        (TRIANGLE, {}, True),
        (SLED, {}, True),
    ],
    ids=["triangle-light", "sled", "example-ascii", "angle-explorer", "force-explorer"],
)
def test_the_board(snap_compare, board, look, explore):
    async def before(pilot):
        whiteboard = await put_up(pilot, board)
        if explore:
            whiteboard.explore()

    assert snap_compare(make_app(problem="3x + 5 = 20", **look), run_before=before, terminal_size=(80, 24))
