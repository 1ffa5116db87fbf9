from random import Random

import pytest

from tutoros_tui.curriculum.generate import generate
from tutoros_tui.curriculum.schema import load
from tutoros_tui.errors import TutorError

PROBLEMS = ["3x + 5 = 20", "−4 × 3", "1.5x = 6", "(2 + 3) ÷ 5"]
TYPED = ["3x + 5 = 20", "-4 × 3", "1.5x = 6", "(2 + 3) ÷ 5"]


def problems_in(tmp_path, text, encoding="utf-8"):
    path = tmp_path / "Week 3.txt"
    path.write_bytes(text.encode(encoding))
    lesson = load(path)
    return lesson, [generate(lesson, form, Random(0)).text for form in lesson.forms]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", " \n\n"])
def test_a_list_reads_the_same_however_it_was_saved(tmp_path, encoding, ending):
    lesson, problems = problems_in(tmp_path, ending.join(TYPED), encoding)
    assert (lesson.id, lesson.title, problems) == ("week-3", "Week 3", PROBLEMS)


@pytest.mark.parametrize("mark", ["{n}. ", "{n}) ", "({n}) ", "Q{n}: ", "{n}\t", "{a}) ", "({a}) ", "• ", "- ", "* "])
def test_numbering_and_bullets_are_not_maths(tmp_path, mark):
    lines = [mark.format(n=n, a="abcd"[n - 1]) + line for n, line in enumerate(TYPED, 1)]
    assert problems_in(tmp_path, "\n".join(lines))[1] == PROBLEMS


def test_headings_and_blanks_to_fill_are_passed_over(tmp_path):
    text = "Year 8 homework 12/03/2026\n---\nPart A\nSolve 3x + 5 = 20\n# too hard\nNow these:\n-4 × 3 = ___\n"
    lesson, problems = problems_in(tmp_path, text)
    assert (lesson.title, problems) == ("Year 8 homework 12/03/2026", PROBLEMS[:2])


def test_a_very_short_list_is_still_read_as_utf_8(tmp_path):
    assert problems_in(tmp_path, "3² − 4")[1] == ["3² − 4"]


def test_a_lone_minus_sign_is_not_a_bullet(tmp_path):
    assert problems_in(tmp_path, "- 3 + 5\n2 + 2")[1] == ["−3 + 5", "2 + 2"]


@pytest.mark.parametrize("line", ["3x + = 20", "Sam has 3 apples and buys 4 more. How many has he now?"])
def test_a_line_that_cannot_be_set_is_named_and_never_dropped(tmp_path, line):
    with pytest.raises(TutorError, match=r"Week 3\.txt, line 2"):
        problems_in(tmp_path, f"x + 1 = 3\n{line}")


@pytest.mark.parametrize(
    "text", ["", "Notes for the cover teacher", "x + 1 = 3\n" * 501], ids=["empty", "prose", "long"]
)
def test_a_list_with_no_problems_or_too_many_is_refused(tmp_path, text):
    with pytest.raises(TutorError, match=r"Week 3\.txt"):
        problems_in(tmp_path, text)
