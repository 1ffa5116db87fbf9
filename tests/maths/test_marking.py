import json

import pytest
from typer.testing import CliRunner

from tutoros_tui import TutorError
from tutoros_tui.cli import command_line
from tutoros_tui.maths.pages.marking import mark

PAGE = "3x + 5 = 20\n3x = 15\nx = 45\n"


def run(tmp_path, data, *options):
    (file := tmp_path / "working.txt").write_bytes(data)
    return CliRunner().invoke(command_line(), ["check", str(file), *options])


def outline(page):
    return [(working.problem.text, [check.verdict for _, check in working.marks]) for working in mark(page)]


@pytest.mark.parametrize(
    "page",
    [
        PAGE,
        PAGE.replace("\n", "\r\n"),
        PAGE.replace("\n", "\r"),
        PAGE.replace("\n", "\n\n"),
        "Homework 3\nName: Pupil One\n12/03/2026\n\n" + PAGE,
        "# Equations\n=====\nSolve for x:\n" + PAGE,
        "1. 3x + 5 = 20\n2. 3x = 15\n3. x = 45",
        "1) 3x + 5 = 20\n   3x = 15\n   x = 45",
        "- 3x + 5 = 20\n- 3x = 15\n- x = 45",
        "(a) 3x + 5 = 20\nthis gives 3x = 15\nTherefore, x = 45.",
        "Step 1: 3x + 5 = 20\nStep 2: 3x = 15\nAnswer: x = 45",
        "3x + 5 = 20\nsubtract 5 from both sides\n3x = 15   (take away 5)\nx = 45 # done",
        "3x + 5 = 20\nSimplify: 3x = 15\nSolve: x = 45",
        "3x + 5 = 20\n3x = 15\t(-5)\nx = 45   divide by 3",
        "$$3x + 5 = 20$$\n$$3x = 15$$\n$$x = 45$$",
        '"3x + 5 = 20",\n"3x = 15",\n"x = 45",',
    ],
)
def test_a_page_is_marked_the_same_however_it_is_laid_out(page):
    assert outline(page) == [("3x + 5 = 20", ["progress", "wrong"])]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_is_read_in_any_usual_encoding(tmp_path, encoding):
    result = run(tmp_path, "3 × x = 12\nx = 12 ÷ 3\nx = 4\n".encode(encoding), "--json")
    assert (result.exit_code, json.loads(result.stdout)["problems"][0]["solved"]) == (0, True)


def test_the_first_line_that_does_not_follow_is_pointed_at(tmp_path):
    result = run(tmp_path, f"Homework\n\n{PAGE}x = 46\n".encode())
    rows = result.stdout.splitlines()
    assert result.exit_code == 1
    assert rows[2][rows[3].index("^") :].startswith("45")
    assert "46" in rows[4] and "✗" not in rows[4] and "Line 5" in rows[5]


def test_json_gives_the_line_the_span_and_the_mistake():
    marks = json.loads(CliRunner().invoke(command_line(), ["check", "-", "--json"], input=PAGE).stdout)
    last = marks["problems"][0]["steps"][-1]
    assert (marks["first_fault"], last["span"], last["mistake"]) == (3, [4, 6], "multiplied_instead")


@pytest.mark.parametrize(
    "page",
    [
        "2x = 8\nx = 16\n\n3y = 9\ny = 3",
        "1) 2x = 8\nx = 16\n2) 3y = 9\ny = 3",
        "Question 1\n2x = 8\nx = 16\nQuestion 2\n3y = 9\ny = 3",
        "Q1. 2x = 8\nx = 16\nQ2. 3y = 9\ny = 3",
    ],
)
def test_each_problem_on_a_page_is_marked_by_itself(page):
    assert outline(page) == [("2x = 8", ["wrong"]), ("3y = 9", ["solved"])]


def test_a_changed_answer_is_a_wrong_line_and_not_a_new_problem():
    assert outline("2x = 8\nx = 4\n\nx = 5") == [("2x = 8", ["solved", "wrong"])]


def test_a_heading_gives_its_instruction_to_the_problems_under_it():
    assert outline("Factorise:\n12x + 18\n= 2(6x + 9)\n= 6(2x + 3)") == [("12x + 18", ["progress", "solved"])]


def test_a_minus_sign_and_a_decimal_are_never_taken_for_numbering():
    assert outline("- 2x = 5\n-x = 2.5\n-2.5") == [("- 2x = 5", ["progress", "solved"])]


def test_a_ratio_and_a_bracket_are_never_taken_for_numbering():
    assert outline("12: 18\n2: 3") == [("12: 18", ["solved"])]
    assert outline("(3) + 4\n7") == [("(3) + 4", ["solved"])]


def test_a_line_that_cannot_be_read_stops_the_marking():
    assert outline("2x = 8\nx = = 4\nx = 4") == [("2x = 8", ["unreadable"])]


@pytest.mark.parametrize("page", ["", "just some words", "3x + = 20\nx = 5", "x = 1\n" * 3000])
def test_a_page_with_no_usable_problem_is_refused(page):
    with pytest.raises(TutorError):
        mark(page)


def marked(page):
    result = CliRunner().invoke(command_line(), ["check", "-", "--json"], input=page)
    marks = json.loads(result.stdout)
    assert marks["ok"] == (result.exit_code == 0)
    return marks


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_a_skipped_question_does_not_swallow_the_next(gap):
    assert outline(f"1. 2x = 8{gap}2. x + 4 = 9\nx = 5") == [("2x = 8", []), ("x + 4 = 9", ["solved"])]


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
@pytest.mark.parametrize(
    ("steps", "verdicts"),
    [
        (["2x=8", "x=4"], ["progress", "solved"]),
        (["2x=10", "x=5"], ["wrong"]),
        (["7x=3", "x=3/7"], ["wrong"]),
        (["2x=10"], ["wrong"]),
        (["9-1=8", "2x=8", "x=4"], ["aside", "progress", "solved"]),
    ],
)
def test_numbered_lines_are_steps_of_one_problem(gap, steps, verdicts):
    page = gap.join(f"{number}. {line}" for number, line in enumerate(["2x+1=9", *steps], 1))
    assert outline(page) == [("2x+1=9", verdicts)]


@pytest.mark.parametrize("page", ["1. 2x = 8\n2. x + 4 = 9", "2x = 8\n\nx + 4 = 9\nx = 5"])
def test_a_line_that_may_be_a_step_or_a_question_is_queried_and_not_marked(page):
    marks = marked(page)
    assert not marks["ok"] and marks["problems"][1]["doubt"]
    assert all(step["verdict"] != "wrong" for problem in marks["problems"] for step in problem["steps"])


@pytest.mark.parametrize("first", ["\nx = 4", "\nx = 5", ""])
def test_a_question_answered_on_its_own_line_is_marked_by_itself(first):
    page = f"1. 2x = 8{first}\n\n2. 7 × 8 = 54\n\n3. 1/2 + 1/3 = 5/6\n4. 2y = 6, y = 3\n5. Expand 2(a + 1) = 2a + 1"
    assert [verdicts for _, verdicts in outline(page)[1:]] == [["wrong"], ["solved"], ["solved"], ["wrong"]]


def test_a_check_by_substitution_stays_with_its_problem():
    assert outline("2x = 8\nx = 4\n\n2 × 4 = 8") == [("2x = 8", ["solved", "aside"])]


def test_every_line_of_maths_is_accounted_for():
    problems = marked("1. 2x = 8\nx = 5\nx = 6\n2. 3x + = 2\nx = 1\n3. 3y = 9\ny comes out as 3")["problems"]
    assert [row["line"] for it in problems for row in (it, *it["steps"], *it["unmarked"])] == [*range(1, 8)]


@pytest.mark.parametrize("sentence", ["the answer is {}", "I think that x is probably {}", "so x is {}"])
def test_an_answer_in_a_sentence_is_judged(sentence):
    assert marked(f"1. 2x = 8\n{sentence.format(5)}")["problems"][0]["steps"][0]["verdict"] == "wrong"
    assert marked(f"1. 2x = 8\n{sentence.format(4)}")["problems"][0]["solved"]


def test_a_note_with_a_number_in_it_is_no_answer():
    assert marked("2x = 8\ndivide both sides by 2\nx = 4\nWell done 10/10")["ok"]


def test_an_answer_that_cannot_be_picked_out_of_its_sentence_is_queried():
    marks = marked("2x + 1 = 9\n2x = 8\nSo Tom has 5 apples")
    assert (marks["first_fault"], marks["problems"][0]["steps"][-1]["verdict"]) == (3, "unreadable")


def test_work_that_stops_at_a_note_of_the_next_move_is_only_unfinished():
    assert marked("2x + 1 = 9\n2x = 8\ndivide both sides by 2")["ok"]


def test_a_move_written_under_each_side_is_side_working():
    assert outline("3x + 5 = 20\n   -5    -5\n3x = 15") == [("3x + 5 = 20", ["aside", "progress"])]


def test_instructions_one_under_another_are_separate_problems():
    assert [problem for problem, _ in outline("Solve 2x = 8\nSolve 3x + 1 = 7")] == ["Solve 2x = 8", "Solve 3x + 1 = 7"]


@pytest.mark.parametrize(
    ("page", "verdicts"),
    [
        ("Round to 1 decimal place:\n1. 3.4 × 1.27\n4.318\n4.3", ["progress", "solved"]),
        ("If a = 2 and b = 5, work out:\n2(a + b)\n= 2 × 7\n= 14", ["progress", "solved"]),
        ("Factorise:\nQuestion 1\n6x + 9\n3(2x + 3)", ["solved"]),
        ("Solve these equations.\nGive your answers to 2 decimal places.\n7x = 12\nx = 12/7", ["progress"]),
        ("Subtract 2/5 from 3/4\n15/20 - 8/20\n7/20", ["progress", "solved"]),
        ("|-3| + 2 |5|\n3 + 2 |5|\n13", ["progress", "solved"]),
    ],
)
def test_any_question_that_the_tutor_takes_is_marked_with_its_heading(page, verdicts):
    assert [found for _, found in outline(page)] == [verdicts]


@pytest.mark.parametrize("heading", ["Differentiate:", "Write these in base seven", "Roman numerals for:"])
def test_a_heading_that_is_not_understood_leaves_its_problems_unmarked(heading):
    (problem,) = marked(f"{heading}\n12 + 9\n21")["problems"]
    assert heading.rstrip(":") in problem["asked"]
    assert (problem["knows_answer"], problem["solved"], problem["steps"][0]["verdict"]) == (False, False, "unsupported")


@pytest.mark.parametrize(("line", "verdict"), [("3 × 12 = 36", "progress"), ("3 × 12 = 38", "wrong")])
def test_under_a_question_that_is_not_understood_the_learners_own_sums_are_checked(line, verdict):
    page = f"1. A wizard has 3 pouches of 12 gems, but some are cursed.\nHow many could be safe?\n{line}\nπ × 2 = 2π"
    (problem,) = marked(page)["problems"]
    assert (problem["solved"], problem["steps"][0]["verdict"]) == (False, verdict)


def test_an_equation_under_a_heading_that_is_not_understood_still_has_its_steps_checked():
    assert outline("Tricky bits:\n2x + 1 = 9\n2x = 8\nx = 5") == [("2x + 1 = 9", ["progress", "wrong"])]


def test_under_a_heading_a_number_by_itself_is_a_problem_and_a_whole_question_stands_alone():
    page = "Round these to the nearest 10\n347\n350\n1285\n1280\n\nFind the HCF of 12 and 18\n6"
    assert [verdicts for _, verdicts in outline(page)] == [["solved"], ["wrong"], ["solved"]]
