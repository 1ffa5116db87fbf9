from tutoros_tui.figures.kinds import describe, draw, faults


def rows(figure):
    return ["".join(run.text for run in row).replace(" ", "") for row in draw(figure, 34, ascii_only=True)]


def test_counters_fill_along_the_rows_or_in_a_block():
    figure = {"kind": "counters", "rows": 2, "columns": 3, "filled": 4}
    assert rows(figure) == ["***", "*oo"]
    assert rows(figure | {"across": 2}) == ["**o", "**o"]


def test_more_counters_cannot_be_filled_than_there_are():
    assert "between 0 and 6" in faults({"kind": "counters", "rows": 2, "columns": 3, "filled": 7})[0]


def test_a_factor_tree_keeps_its_unknown_back():
    figure = {"kind": "factor-tree", "number": 28, "splits": [2, 2], "last": "?"}
    shown = " ".join([*rows(figure), describe(figure)])
    assert "14" in shown
    assert "7" not in shown


def test_a_factor_tree_splits_only_by_factors():
    assert "28 cannot be split by 3" in faults({"kind": "factor-tree", "number": 28, "splits": [3]})[0]
