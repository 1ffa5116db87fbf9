import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tutoros_tui.figures.explore import explorer_for
from tutoros_tui.figures.kinds import faults

TRIANGLE = {"kind": "triangle", "angles": [41, 66, 73], "labels": ["=", "=", "?"]}
FORCES = {"kind": "forces", "left": 9, "right": 5}


def numbers_in(text):
    return set(map(int, re.findall("[0-9]+", text)))


def after(explorer, *messages):
    for message in messages:
        explorer, _ = explorer.told(message)
    return explorer


@given(st.integers(20, 80), st.integers(20, 80))
def test_the_angle_explorer_opens_on_none_of_the_problems_numbers(left, right):
    angles = [left, right, 180 - left - right]
    assert not numbers_in(explorer_for(TRIANGLE | {"angles": angles}).in_words) & {*angles, left + right}


@given(st.integers(1, 20), st.integers(1, 20))
def test_the_force_explorer_opens_on_none_of_the_problems_numbers(left, right):
    said = explorer_for(FORCES | {"left": left, "right": right}).in_words
    assert not numbers_in(said) & {left, right, abs(left - right), left + right}


@pytest.mark.parametrize(("figure", "shown"), [(TRIANGLE, {41, 66}), (FORCES, {9, 5})])
def test_a_dial_skips_the_shown_numbers_and_no_others(figure, shown):
    explorer, reached = explorer_for(figure), set()
    for way in (-1, 1):
        while (turned := explorer.turned(0, way)) != explorer:
            explorer = turned
            reached.add(explorer.values[0])
            assert not faults(explorer.figure, 60)
    assert set(range(min(reached), max(reached))) - reached == shown


@pytest.mark.parametrize("message", ["left 41", "left 170", "left -20", "left 30.5", "left", "left 30 40", "", "70"])
def test_a_setting_that_is_refused_changes_nothing(message):
    explorer = explorer_for(TRIANGLE)
    same, reply = explorer.told(message)
    assert same == explorer
    assert reply != explorer.in_words


def test_the_angles_always_fill_the_strip():
    assert after(explorer_for(TRIANGLE), "Left 30°", "right = 100").reading == "30° + 100° + 50° = 180°"


@pytest.mark.parametrize(
    ("messages", "outcome"),
    [
        (["left 4", "right 4"], "stays at rest"),
        (["left 4", "right 4", "moving"], "same speed"),
        (["left 7", "right 4", "moving"], "slows down"),
        (["left 7", "right 4", "moving", "at rest"], "3 N left"),
    ],
)
def test_the_box_obeys_the_net_force(messages, outcome):
    assert outcome in after(explorer_for(FORCES), *messages).reading


@pytest.mark.parametrize("figure", [None, {"kind": "balance", "line": "x = 2"}, {"kind": "triangle"}])
def test_other_figures_have_no_explorer(figure):
    assert explorer_for(figure) is None
