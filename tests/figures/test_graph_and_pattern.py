import pytest

from tutoros_tui.figures.kinds import describe, draw, faults

AXES = {"kind": "graph", "x": [0, 4, 1], "y": [0, 12, 2]}


def rows(figure):
    return ["".join(run.text for run in row) for row in draw(figure, 34, ascii_only=True)]


def test_a_point_stands_in_the_row_and_column_of_its_numbers():
    *drawn, numbers = rows(AXES | {"points": [[3, 8]]})
    row = next(row for row in drawn if "*" in row)
    assert (row.split()[0], numbers[row.index("*")]) == ("8", "3")


def test_a_curve_is_described_by_what_can_be_read_off_it():
    said = describe(AXES | {"curves": ["12/x"]})
    assert "(1, 12), (2, 6), (3, 4) and (4, 3)" in said
    assert "12/x" not in said


@pytest.mark.parametrize(
    ("figure", "named"),
    [
        (AXES | {"x": [0, 4, 0]}, "step"),
        (AXES | {"y": [0, 100, 1]}, "step"),
        (AXES | {"curves": ["y = 2x"]}, "x alone"),
        (AXES | {"curves": ["x + 50"]}, "off the graph"),
        (AXES | {"path": [[0, 0], [5, 2]]}, "(5, 2)"),
        ({"kind": "pattern", "counts": [2, 4.5]}, "whole numbers"),
    ],
)
def test_a_fault_names_its_fix(figure, named):
    assert named in faults(figure)[0]


def test_a_pattern_has_every_dot_and_its_rings_each_time():
    drawn = "".join(rows({"kind": "pattern", "counts": [2, 4, 6], "heights": 2, "rings": 1}))
    assert (drawn.count("*"), drawn.count("o")) == (12, 3)


@pytest.mark.parametrize(("formula", "called"), [("2x + 1", "A line passes"), ("x^2", "A curve passes")])
def test_only_a_straight_graph_is_described_as_a_line(formula, called):
    assert called in describe({**AXES, "curves": [formula]})
