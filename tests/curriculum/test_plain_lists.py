from random import Random

import pytest

from tutoros_tui.curriculum.generate import generate
from tutoros_tui.curriculum.library import Library
from tutoros_tui.curriculum.schema import load
from tutoros_tui.errors import TutorError
from tutoros_tui.evaluation.lesson_check import check_lessons
from tutoros_tui.kernel.goals import goal_of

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


@pytest.mark.parametrize("line", ["3x + = 20", "3x2 + 2x2"])
def test_a_line_that_cannot_be_set_is_named_and_the_rest_are_set(tmp_path, line):
    lesson, problems = problems_in(tmp_path, f"x + 1 = 3\n{line}")
    assert problems == ["x + 1 = 3"] and "Week 3.txt, line 2" in lesson.left_out[0]


def test_a_story_is_set_as_it_was_written(tmp_path):
    story = "Sam has {3} apples and buys 4 more. How many has he now?"
    assert problems_in(tmp_path, f"x + 1 = 3\n{story}")[1] == ["x + 1 = 3", story]


@pytest.mark.parametrize(
    "text", ["", "Notes for the cover teacher", "x + 1 = 3\n" * 501], ids=["empty", "prose", "long"]
)
def test_a_list_with_no_problems_or_too_many_is_refused(tmp_path, text):
    with pytest.raises(TutorError, match=r"Week 3\.txt"):
        problems_in(tmp_path, text)


def test_a_heading_gives_its_instruction_to_the_problems_under_it(tmp_path):
    text = (
        "Common factor revision\n2x + 3x\nWrite as a percentage:\n1. 6/8\nWrite these as mixed numbers\n2. 14/4\n"
        "Factorise:\n3. 6x + 9\n4. Expand 2(x + 1)\nWrite with denominator 12:\n1/3\nMake t the subject:\nv = u + t\n"
        "Work out:\n6/8"
    )
    lesson, _ = problems_in(tmp_path, text)
    answers = [goal_of(generate(lesson, form, Random(0)).parts[0]).steps[-1].line for form in lesson.forms]
    assert answers == ["5x", "75%", "3 1/2", "3(2x + 3)", "2x + 2", "4/12", "t = v − u", "3/4"]


def test_every_bad_line_of_a_list_is_reported_at_once(tmp_path):
    (path := tmp_path / "list.txt").write_text("3x + = 20\n2x = 8\n4 × × 2\n", encoding="utf-8")
    (report,) = check_lessons([path], Library([]))
    assert [fault.split(", line ")[1][0] for fault in report.faults] == ["1", "3"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [('format = "1"', "format_type"), ("format\u00a0= 1", "odd_space"), ("```toml\nformat = 1\n```", "fence")],
)
def test_what_pasting_does_to_a_lesson_is_named(tmp_path, text, cause):
    (path := tmp_path / "pasted.toml").write_text(text, encoding="utf-8")
    with pytest.raises(TutorError) as raised:
        load(path)
    assert raised.value.key == cause


@pytest.mark.parametrize(
    ("text", "keys"),
    [
        ("Sheet\nIf a = 2 and b = 5, work out:\n1. 3a + 2a + b\n2. 2(a + b)", ["15", "14"]),
        ("Sheet\nRound to 1 decimal place:\n1. 3.4 × 1.27\n2. 10 ÷ 3", ["4.3", "3.3"]),
        ("Sheet\nEstimate:\n1. 39 × 21\n2. 198 + 403", ["800", "600"]),
        ("Sheet\nFind the reciprocal of:\n1. 4/6\n2. 6/8", ["3/2", "4/3"]),
        ("Sheet\nSubtract 2 from 9\n4 + 4", ["7", "8"]),
        ("2x + 7 = 19 (3)\n4 + 5 × 2    (2)", ["x = 6", "14"]),
    ],
)
def test_a_list_gets_the_keys_that_its_teacher_meant(tmp_path, text, keys):
    lesson, _ = problems_in(tmp_path, text)
    assert [goal_of(generate(lesson, form, Random(0)).parts[0]).steps[-1].line for form in lesson.forms] == keys


def test_a_heading_that_is_not_understood_stays_with_its_problem_which_then_has_no_key(tmp_path):
    lesson, problems = problems_in(tmp_path, "Write in base seven:\n12 + 9")
    assert problems == ["Write in base seven: 12 + 9"]
    assert not goal_of(generate(lesson, lesson.forms[0], Random(0)).parts[0]).knows_answer
