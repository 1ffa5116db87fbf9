from random import Random

import pytest

from tutoros_tui.curriculum.generate import generate
from tutoros_tui.curriculum.library import Library
from tutoros_tui.figures.kinds import can_take
from tutoros_tui.kernel.goals import goal_of
from tutoros_tui.settings import BUILT_IN_LESSONS

ROOMY = {"kind": "shape-on-grid", "shape": [[3, 2]], "names": ["A"], "holds": [[-5, -4], [5, 4]]}
ANSWERED_ON_A_FIGURE = {
    "coordinates": "plot-it fourth-corner",
    "decimal-place-value": "mark-it",
    "distance-on-a-grid": "mirror-image",
    "drawing-graphs": "plot-on-a-scale mend-the-point plot-a-curve",
    "enlargements": "from-the-origin another-centre",
    "fractions-decimals-percents": "mark-it",
    "frequency-tables": "fill-the-table",
    "negative-numbers": "mark-it",
    "nth-term": "fill-the-table",
    "numbers-without-end": "in-the-gap",
    "perpendicular-distance": "nearest-point to-a-sloping-line",
    "plotting-lines": "fill-the-table point-to-plot",
    "probability-scale": "mark-it",
    "quadratic-graphs": "fill-the-table plot-its-twin",
    "reflections": "in-an-axis in-an-upright-line in-a-level-line",
    "rotations": "half-turn quarter-turn another-centre",
    "rounding": "mark-it",
    "sample-spaces": "fill-the-table",
    "scatter-graphs": "plot-a-pair",
    "shapes-on-a-grid": "fourth-corner other-end",
    "simulations": "read-a-run",
    "translations": "in-words by-vector go-back",
}


def test_a_shape_on_a_grid_takes_any_point_that_it_holds_but_its_own():
    assert can_take(ROOMY, ["(−5, −4)"])
    assert not can_take(ROOMY, ["(3, 2)"])
    assert not can_take({"kind": "shape-on-grid", "shape": [[3, 2]]}, ["(1, 1)"])


def test_a_grid_makes_room_for_what_it_holds():
    assert not can_take({"kind": "grid", "points": [[5, 4]]}, ["(−5, −4)"])
    assert can_take({"kind": "grid", "points": [[5, 4]], "holds": [[-5, -4]]}, ["(−5, −4)"])


@pytest.mark.parametrize("name", ANSWERED_ON_A_FIGURE)
def test_the_answer_never_falls_off_the_figure(name):
    lesson, chance = Library([BUILT_IN_LESSONS]).lesson(name), Random(0)
    for form in ANSWERED_ON_A_FIGURE[name].split() * 6:
        (part,) = generate(lesson, lesson.form(form), chance).parts
        assert can_take(part.figure, [goal_of(part).steps[-1].line]), (part.text, goal_of(part).steps[-1].line)
