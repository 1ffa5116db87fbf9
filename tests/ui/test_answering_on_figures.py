import pytest

from tutoros_tui.figures.kinds import can_take, draw
from tutoros_tui.testing import make_app
from tutoros_tui.ui.widgets.figure_view import FigureView

GRID = '{ kind = "grid", points = [[1, 2], [-2, 2], [-2, -1]] }'
LINE = '{ kind = "number-line", points = [-2], from = -3, to = 3, step = 1 }'
TABLE = '{ kind = "maths", rows = [["x", 1, 2], ["y", 6, "?"]] }'


def app_asking(folder, figure, answer):
    kind = 'type = "point"' if "," in answer else ""
    (folder / "mine.toml").write_text(f"""format = 2
id = "mine"
title = "Mine"
[[forms]]
name = "only"
prompt = "What is missing?"
figure = {figure}
answer = "{answer}"
{kind}
steps = [{{ explain = "Follow the pattern." }}]
""")
    return make_app("mine", lessons_dir=folder)


@pytest.mark.parametrize(
    ("figure", "answer", "keys", "sent"),
    [
        (GRID, "(1, -1)", ["right", "down"], "(1, −1)"),
        (LINE, "2", ["right", "right"], "2"),
        (TABLE, "12", ["1", "3", "backspace", "2"], "12"),
    ],
)
async def test_an_answer_given_with_the_keys_arrives_as_words(tmp_path, figure, answer, keys, sent):
    async with (app := app_asking(tmp_path, figure, answer)).run_test() as pilot:
        await pilot.pause()
        await pilot.press("tab", *keys, "enter")
        await pilot.pause()
        [attempt] = app.screen.tutor.state.finished
        assert attempt.alone
        assert [message.text for message in app.screen.tutor.state.chat if not message.from_tutor] == [sent]


async def test_the_first_click_only_marks_the_spot(tmp_path):
    async with (app := app_asking(tmp_path, LINE, "3")).run_test() as pilot:
        await pilot.pause()
        rows = app.screen.query_one(FigureView).content.plain.split("\n")
        [spot] = [(row.rindex("┼"), y) for y, row in enumerate(rows) if "┼" in row]
        for finished in (0, 1):
            await pilot.click(FigureView, spot)
            await pilot.pause()
            assert len(app.screen.tutor.state.finished) == finished


def test_a_point_that_is_already_drawn_cannot_be_read_off_by_clicking_it():
    figure = {"kind": "grid", "points": [[1, 2], [-2, 1]], "labels": ["A", "B"]}
    assert can_take(figure, ["(1, 1)"])
    assert not can_take(figure, ["(1, 2)"])
    assert not can_take(figure, ["3"])


def test_spots_under_a_label_leave_the_drawing_as_it_was():
    figure = {"kind": "graph", "x": [-4, 4, 1], "y": [-3, 3, 1], "points": [[1, 1]], "labels": ["corner"]}
    plain, pickable = (
        ["".join(run.text for run in row) for row in draw(figure, 34, for_answering=way)] for way in (False, True)
    )
    assert plain == pickable
