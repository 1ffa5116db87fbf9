import pytest

from tutoros_tui.figures.kinds import describe, draw, faults


def rows(**figure):
    return ["".join(run.text for run in row) for row in draw(figure, 34, ascii_only=True)]


def test_a_bar_ends_level_with_its_value():
    drawn = rows(kind="bar-chart", names=["a", "b"], values=[15, 5], step=5)
    bars = {row.split("|")[0].strip(): row.count("|#") for row in drawn if "#" in row}
    assert bars == {"15": 1, "10": 1, "5": 2}


def test_each_pile_of_dots_stands_over_its_value():
    *piles, _, scale = rows(kind="dot-plot", counts=[1, 0, 3], **{"from": 4})
    assert [sum(row[scale.index(value)] == "*" for row in piles) for value in "456"] == [1, 0, 3]


def test_a_point_on_a_grid_is_in_line_with_both_its_numbers():
    *grid, numbers = rows(kind="shape-on-grid", shape=[[4, 3]], names=["A"])
    row = next(row for row in grid if "*" in row)
    assert (numbers[row.index("*")], row.split()[0]) == ("4", "3")


def test_a_listener_hears_each_path_of_a_tree():
    tree = {"kind": "tree", "first": ["R", "B"], "second": ["H", "T"], "chances": ["0.3", "0.7", "0.5", "?", "", ""]}
    assert "R (probability 0.3) leads on to H (probability 0.5) and T (probability unknown)" in describe(tree)


@pytest.mark.parametrize(
    ("figure", "fix"),
    [
        ({"kind": "bar-chart", "values": [3, 4], "step": 2}, "multiple of 2"),
        ({"kind": "bar-chart", "values": [3, 4], "step": 0}, "step"),
        ({"kind": "dot-plot", "from": 0, "counts": [1, 10**9]}, "from 0 to 8"),
        ({"kind": "box-plot", "values": [1, 5, 3, 7, 9]}, "each above the last"),
        ({"kind": "scatter", "x": [1, -2], "y": [1, 2]}, "0"),
        ({"kind": "pie", "sizes": [0, 0]}, "sizes"),
        ({"kind": "polygon", "regular": 2}, "from 3 to 12"),
        ({"kind": "polygon", "corners": [[0, 0], [1, 0], [2, 0]]}, "corners"),
        ({"kind": "shape-on-grid", "shape": [[0, 10**20]]}, "too far apart"),
        ({"kind": "cubes", "length": 10**9, "width": 1, "height": 1}, "from 1 to 6"),
    ],
    ids=lambda value: value["kind"] if isinstance(value, dict) else "",
)
def test_numbers_that_cannot_be_drawn_are_refused_with_the_fix(figure, fix):
    assert fix in faults(figure)[0]
    assert draw(figure, 34) == ()
