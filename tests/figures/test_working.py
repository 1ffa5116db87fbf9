import pytest

from tutoros_tui.figures.working import WorkedLine, draw_working


def rows(*lines, width=35, ascii_only=False):
    worked = [WorkedLine(line) if isinstance(line, str) else line for line in lines]
    return ["".join(run.text for run in row) for row in draw_working(worked, width, ascii_only)]


@pytest.mark.parametrize(("ascii_only", "sign"), [(False, "≤"), (True, "<=")])
def test_lines_align_on_the_relation_sign(ascii_only, sign):
    drawn = rows("x^2 + x/3 <= 12", "√9 + x <= 1/2", WorkedLine("x <= 4", right=False), ascii_only=ascii_only)
    places = [row.index(sign) for row in drawn if sign in row]
    assert len(places) == 3
    assert len(set(places)) == 1
    assert "".join(drawn).isascii() == ascii_only


def test_a_bracket_is_as_tall_as_its_fraction_with_the_power_on_top():
    assert [row.strip() for row in rows("(x/3 + 1)^2")] == ["╭ x     ╮²", "│─── + 1│", "╰ 3     ╯"]


@pytest.mark.parametrize(
    "answer", ["no solution", "65 degrees", "5 N left", "5 N up", "Yes", "No", "12 cm", "5 m/s", "5m/s", "65°", "9 N"]
)
def test_words_and_units_stay_as_they_were_written(answer):
    assert rows(answer)[0].strip() == answer
    assert rows("3x + 5 = 20", answer)[-1].strip() == answer


@pytest.mark.parametrize(
    ("line", "drawn"),
    [
        ("f(x) = x^2 - 1", "f(x) = x² − 1"),
        ("y = 2g(t) + 1", "y = 2g(t) + 1"),
        ("P(A) = 0.5", "P(A) = 0.5"),
        ("2(x) = sqrt(x)", "2x = √x"),
    ],
)
def test_a_function_keeps_the_brackets_round_its_input(line, drawn):
    assert [row.strip() for row in rows(line)] == [drawn]


def test_a_run_of_the_problems_own_letters_is_algebra():
    assert "───" in "".join(rows("F = ma", "F/m = a", "ma/m = a")[-3:])


@pytest.mark.parametrize("width", [14, 20, 35])
def test_a_long_line_wraps_before_a_sign_and_loses_nothing(width):
    line = "12(x + 100) + 13(x − 200) − 4500 = 17x + 2500 − 3(x + 1)"
    drawn = rows(line, width=width)
    assert max(map(len, drawn)) <= width
    assert " ".join(row.strip() for row in drawn) == line
    assert all(row.strip()[0] in "+−=" for row in drawn[1:])


def test_a_line_with_nowhere_to_break_still_fits():
    drawn = rows("9" * 50)
    assert max(map(len, drawn)) <= 35
    assert "".join(drawn).count("9") == 50


@pytest.mark.parametrize("ascii_only", [False, True])
@pytest.mark.parametrize(("text", "mark"), [("x² = 25", (5, 7)), ("≤ 25 metres", (2, 4))])
def test_only_the_faulty_part_is_marked(text, mark, ascii_only):
    (row,) = draw_working([WorkedLine(text, right=False, mark=mark)], 35, ascii_only)
    assert "".join(run.text for run in row if run.role == "fault") == "25"
