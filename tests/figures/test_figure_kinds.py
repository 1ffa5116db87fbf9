import re
import tomllib
from cmath import phase
from math import degrees
from pathlib import Path
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tutoros_tui.figures.kinds import describe, draw, faults, figure_of, kinds, svg
from tutoros_tui.figures.picture import width_of

GUIDE = (Path(__file__).parents[2] / "docs" / "figures.md").read_text(encoding="utf-8")
MORE = (Path(__file__).parent / "more_examples.txt").read_text(encoding="utf-8")
FORMULAS = {"a": 50, "b": 35, "-a": -50, "-b": -35, "5a": 250, "a*b": 1750, "100 + a": 150}
FORMULAS |= {"180 - a": 130, "180 - 2a": 80, "180 - a - b": 95, "360 - a - b": 275}
EXAMPLES = [
    tomllib.loads(re.sub(r"\{(\S[^{}]*)\}", lambda found: str(FORMULAS[found[1]]), line))["figure"]
    for line in (GUIDE + MORE).splitlines()
    if line.startswith("figure =")
]


def rows(figure, ascii_only=True, width=34):
    return ["".join(run.text for run in row) for row in draw(figure, width, ascii_only)]


def everything_said(figure):
    paper = " ".join(ElementTree.fromstring(svg(figure)).itertext())
    picks = [" ".join(run.pick) for row in draw(figure, 34) for run in row if run.pick]
    return " ".join([*rows(figure), *rows(figure, False), describe(figure), paper, *picks])


def test_the_guide_shows_every_kind():
    assert set(re.findall(r'kind = "([a-z-]+)"', GUIDE)) == set(kinds())


@pytest.mark.parametrize("figure", EXAMPLES, ids=lambda figure: figure["kind"])
def test_each_example_fits_the_smallest_board_in_every_form(figure):
    assert faults(figure) == []
    for picture in (draw(figure, 34), draw(figure, 34, ascii_only=True)):
        assert 0 < len(picture) <= 10
        assert len({width_of(row) for row in picture}) == 1
        assert width_of(picture[0]) <= 34
    assert "".join(rows(figure)).isascii()
    assert ElementTree.fromstring(svg(figure))[0].text == describe(figure) != ""


@pytest.mark.parametrize(
    "figure",
    [
        {"kind": "triangle", "angles": [50, 57, 73], "labels": ["=", "=", "?"], "strip": True},
        {"kind": "triangle", "angles": [50, 107, 23], "labels": ["=", "", "="], "exterior": "x"},
        {"kind": "angles-on-line", "angles": [107, 73], "labels": ["=", "?"]},
        {"kind": "parallel-lines", "angle": 107, "labels": {"2": "=", "5": "?"}},
        {"kind": "right-triangle", "base": 55, "height": 48, "labels": {"slant": "?"}},
        {"kind": "rectangle", "base": 50, "height": 73, "labels": {"height": "h"}},
        {"kind": "forces", "left": 73, "right": [70, 3], "labels": {"left": "?"}},
        {"kind": "number-line", "start": 70, "jumps": [3], "from": 70, "to": 76, "step": 1},
        {"kind": "number-line", "points": [73], "labels": ["A"], "from": 70, "to": 76, "step": 1},
        {"kind": "fraction-bars", "fractions": ["73/100"], "labels": ["?/100"]},
        {"kind": "percent-bar", "percent": 73, "labels": {"percent": "?"}, "part": "146", "whole": "200"},
        {"kind": "grid", "slope": 73},
    ],
    ids=lambda figure: figure["kind"],
)
def test_an_unknown_is_never_printed_or_spoken(figure):
    assert "73" not in everything_said(figure)


def test_an_unknown_right_angle_gets_no_square():
    shown = {"kind": "triangle", "angles": [90, 40, 50]}
    hidden = shown | {"labels": ["?", "=", "="]}
    assert "+" in "".join(rows(shown))
    assert "+" not in "".join(rows(hidden))
    assert "right angle" not in describe(hidden)


def test_an_unknown_force_looks_the_same_whatever_its_size():
    small, large = ({"kind": "forces", "left": size, "right": 9, "labels": {"left": "?"}} for size in (1, 90))
    assert rows(small) == rows(large)


@given(st.integers(1, 2000), st.integers(1, 2000))
def test_arrows_are_to_scale_and_look_balanced_only_when_they_are(left, right):
    shaft = next(row for row in rows({"kind": "forces", "left": left, "right": right}) if "<" in row)
    one, other = (len(arrow) for arrow in re.findall("<-*|-*>", shaft))
    assert (one > other, one == other) == (left > right, left == right)
    assert abs(min(one, other) - max(one, other) * min(left, right) / max(left, right)) <= 1


def test_a_long_label_stays_by_its_own_crossing():
    drawn = rows({"kind": "parallel-lines", "angle": 68, "labels": {"3": "=", "5": "3x + 25"}})
    upper, lower = (index for index, row in enumerate(drawn) if "---" in row)
    assert "68" in drawn[upper + 1]
    assert "3x + 25" in drawn[lower - 1]


def test_forces_on_two_scales_say_so():
    assert "not to scale" in "".join(rows({"kind": "forces", "right": 5, "down": 700}))
    assert "not to scale" not in "".join(rows({"kind": "forces", "right": 8, "down": 10}))


@given(st.integers(20, 70), st.integers(20, 80))
def test_a_triangle_on_paper_has_its_true_angles(left, right):

    lines = re.findall('points="([^"]+)"', svg({"kind": "triangle", "angles": [left, right, 180 - left - right]}))
    outline = next(points for line in lines if len(points := line.split()) == 4)
    b, c, a, _ = (complex(*map(float, point.split(","))) for point in outline)
    assert abs(degrees(phase((c - a) / (b - a)))) == pytest.approx(left, abs=0.3)
    assert abs(degrees(phase((c - b) / (a - b)))) == pytest.approx(right, abs=0.3)


@given(st.integers(1, 178).flatmap(lambda a: st.tuples(st.just(a), st.integers(1, 179 - a))))
def test_every_triangle_shows_each_label_whole(pair):
    angles = [*pair, 180 - sum(pair)]
    drawn = " ".join(rows({"kind": "triangle", "angles": angles}))
    assert sorted(map(int, re.findall("[0-9]+", drawn))) == sorted(angles)
    assert ("not to scale" in drawn) == (min(angles) < 15)


@given(st.integers(1, 12), st.integers(2, 12))
def test_a_fraction_bar_is_cut_as_it_is_written(top, bottom):
    drawn = "".join(rows({"kind": "fraction-bars", "fractions": [f"{top}/{bottom}"]}))
    assert len(re.findall("#+", drawn)) == top
    assert len(re.findall(r"\.+", drawn)) == -top % bottom


@pytest.mark.parametrize(
    ("figure", "named"),
    [
        ({}, "kind"),
        ({"kind": "hexagon"}, "hexagon"),
        ({"kind": "triangle"}, "angles"),
        ({"kind": "triangle", "angles": [60, 60, 70]}, "190"),
        ({"kind": "triangle", "angles": [60, 60, "?"]}, "labels"),
        ({"kind": "triangle", "angles": [60, 60, 60], "lables": []}, "lables"),
        ({"kind": "triangle", "angles": [60, 60, 60], "labels": ["=", "=", "70°"]}, "70°"),
        ({"kind": "triangle", "angles": [50, 60, 70], "ticks": True}, "ticks"),
        ({"kind": "triangle", "angles": [60, 60, 60], "labels": ["=", "=", "x" * 40]}, "34"),
        ({"kind": "rectangle", "base": 0, "height": 2}, "base"),
        ({"kind": "right-triangle", "base": 1, "height": 1, "labels": {"slant": "="}}, "slant"),
        ({"kind": "right-triangle", "base": 3, "height": 4, "labels": {"slant": "6"}}, "6"),
        ({"kind": "forces", "left": -3}, "left"),
        ({"kind": "number-line", "points": [9], "from": 0, "to": 5}, "from"),
        ({"kind": "balance", "line": "(x + 1000)(x + 2000)(x + 3000) = 2"}, "overlap"),
    ],
)
def test_a_fault_names_its_cause_and_nothing_false_is_drawn(figure, named):
    assert named in " ".join(faults(figure))
    assert draw(figure, 34) == ()


ODD = [0, -1, 1, 2.5, 10**40, "1/1000000", "1/0", "", "?", "x", "=", "角", "a\nb", True, [], {}, "1:2"]


@pytest.mark.parametrize("figure", EXAMPLES, ids=lambda figure: figure["kind"])
def test_no_value_in_any_field_raises(figure):
    for name, old in figure.items():
        for odd in ODD:
            inner = [odd, *old[1:]] if isinstance(old, list) else dict.fromkeys(old, odd) if type(old) is dict else odd
            changed = figure | {name: inner}
            assert bool(draw(changed, 34)) or faults(changed)


def test_a_label_stays_text_on_paper():
    figure = {"kind": "forces", "left": 3, "object": "<b>&\"'"}
    assert "<b>&\"'" in ElementTree.fromstring(svg(figure)).itertext()


@pytest.mark.parametrize(
    ("line", "kind", "result"),
    [
        ("3x + 4 = 25", "balance", "7"),
        ("2x - 9 = 5 - x/2", "balance", "5.6"),
        ("2x + 3 > 19", "tipped-balance", "8"),
        ("x <= -4", "number-line", "-5"),
        ("-12 - (-19)", "number-line", "7"),
        ("2/3 + 1/4", "fraction-bars", "12"),
        ("8:12", "ratio-bars", "3"),
        ("20% * 35", "percent-bar", "7"),
        ("6/8", "fraction-bars", "3/4"),
        ("-3(2x - 4)", "area-model", "12"),
        ("5 - (x + 9)", "area-model", "4"),
    ],
)
def test_a_line_gets_a_picture_without_its_result(line, kind, result):
    figure = figure_of(line)
    assert figure["kind"] == kind
    assert result not in everything_said(figure)


@pytest.mark.parametrize("line", ["", "no solution", "65 degrees", "Yes", "5 N left", "3 = 3", "-1/2 + 1/3", "1/0"])
def test_a_line_with_no_honest_picture_gets_none(line):
    assert figure_of(line) is None


@given(st.lists(st.sampled_from([*"xy017+-*/()=<^:%√ ", "250", "2.5"]), max_size=9))
def test_any_line_gets_a_sound_picture_or_none(pieces):
    figure = figure_of("".join(pieces))
    assert figure is None or (draw(figure, 34) and describe(figure))


def test_a_balance_holds_its_terms_and_shows_negatives_as_balloons():
    drawn = "".join(rows({"kind": "balance", "line": "3x - 4 = 12 - x"})[:-1])
    assert [drawn.count(load) for load in ("[x]", "o", "*", "(-x)")] == [3, 4, 12, 1]


def test_bars_for_a_mixed_number_do_not_count_its_pieces():
    assert "11" not in everything_said({"kind": "fraction-bars", "fractions": ["2 1/5"]})


def test_one_point_is_not_described_as_several():
    assert not re.search("points|them", describe({"kind": "grid", "points": [[0, -2]], "slope": 1, "intercept": -2}))


def test_unknown_lengths_are_counted_and_not_listed():
    said = describe({"kind": "area-model", "rows": ["?"], "columns": ["?", "?"], "cells": ["6x", "9"]})
    assert "unknown and unknown" not in said


def test_a_single_letter_is_labelled_without_its_one():
    figure = {"kind": "area-model", "rows": ["1m"], "columns": ["1x", "11x"], "cells": ["?", "?"]}
    assert re.findall(r"[0-9]+[a-z]", describe(figure)) == ["1m", "11x"]
