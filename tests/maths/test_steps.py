import re

import pytest

from tutoros_tui import TutorError, check_step, work_out
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.words import words

WORKED = [
    "3x + 5 = 20 ▸ 3x = 15 ▸ x = 5",
    "x - 4 = 9 ▸ x = 13",
    "x/3 - 2 = 4 ▸ x/3 = 6 ▸ x = 18",
    "7 - x = 9 ▸ −x = 2 ▸ x = −2",
    "2x/3 = 8 ▸ x = 12",
    "5(x - 2) = 2x + 11 ▸ 5x − 10 = 2x + 11 ▸ 3x − 10 = 11 ▸ 3x = 21 ▸ x = 7",
    "(x + 1)/2 = x/3 ▸ 3(x + 1) = 2x ▸ 3x + 3 = 2x ▸ 3 = −x ▸ x = −3",
    "-5x + 3 > 18 ▸ −5x > 15 ▸ x < −3",
    "12/x = 4 ▸ 12 = 4x ▸ x = 3",
    "2x + 3 = 2x + 5 ▸ 3 = 5 ▸ no solution",
    "x + 1 = 1 + x ▸ 1 = 1 ▸ all numbers",
    "x/(x - 2) = 2/(x - 2) ▸ x = 2 ▸ no solution",
    "2:5 = x:20 ▸ 2/5 = x:20 ▸ 2/5 = x/20 ▸ x = 8",
    "make t the subject of v = u + at ▸ v − u = at ▸ t = (v − u)/a",
    "solve ax + b = cx for x ▸ b = cx − ax ▸ b = x(c − a) ▸ x = b/(c − a)",
    "solve y = (x + 1)/a for x ▸ ay = x + 1 ▸ x = ay − 1",
    "solve y = 8x + 11 for x ▸ y − 11 = 8x ▸ x = (y − 11)/8",
    "solve y < 5 - 2x for x ▸ y − 5 < −2x ▸ x < (5 − y)/2",
    "5/(x + 2) = 3/x ▸ 5x = 3(x + 2) ▸ 5x = 3x + 6 ▸ 2x = 6 ▸ x = 3",
    "2/x + 1/3 = 1 ▸ 6 + x = 3x ▸ 6 = 2x ▸ x = 3",
    "2(x + 1)^2 ▸ 2(x + 1)(x + 1) ▸ 2x² + 2x + 2x + 2 ▸ 2x² + 4x + 2",
    "4/(3 - x) = 2 ▸ 4 = 2(3 − x) ▸ 4 = 6 − 2x ▸ −2 = −2x ▸ x = 1",
    "(x + 9)/5 = 4 ▸ x + 9 = 20 ▸ x = 11",
    "write 3/24 as a percent ▸ 1/8 ▸ 0.125 ▸ 12.5%",
    "24 ÷ 4 × 2 + 1 ▸ 6 × 2 + 1 ▸ 12 + 1 ▸ 13",
    "1/3 + 2/5 ▸ 5/15 + 6/15 ▸ 11/15",
    "3/4 ÷ 2/5 ▸ 3/4 × 5/2 ▸ 15/8",
    "2 1/2 × 4/5 ▸ 5/2 × 4/5 ▸ 20/10 ▸ 2",
    "14 ÷ 8 ▸ 14/8 ▸ 7/4",
    "3.6 ÷ 0.04 ▸ 360 ÷ 4 ▸ 90",
    "(2/3)^-2 ▸ (3/2)² ▸ 3/2 × 3/2 ▸ 9/4",
    "2^3 × 3^2 ▸ (2 × 2 × 2) × 3² ▸ 8 × 3² ▸ 8 × (3 × 3) ▸ 8 × 9 ▸ 72",
    "(2^3)^2 ▸ (2 × 2 × 2)² ▸ 8² ▸ 8 × 8 ▸ 64",
    "solve V = πr^2h for h ▸ h = V/(πr²)",
    "(x + 1)/2 - x/3 ▸ (3(x + 1) − 2x)/6 ▸ (3x + 3 − 2x)/6 ▸ (x + 3)/6",
    "3/-4 ▸ −3/4",
    "-12/4 ▸ −3",
    "2 + 3 × 2^3 ▸ 2 + 3 × (2 × 2 × 2) ▸ 2 + 3 × 8 ▸ 2 + 24 ▸ 26",
    "5^0 + 2^-1 ▸ 1 + 2⁻¹ ▸ 1 + 1/2 ▸ 2/2 + 1/2 ▸ 3/2",
    "sqrt(49) - 3 ▸ 7 − 3 ▸ 4",
    "3 - (-5) + (-9) ▸ 3 + 5 + (−9) ▸ 3 + 5 − 9 ▸ 8 − 9 ▸ −1",
    "-7 × 3 + 4 ▸ −21 + 4 ▸ −17",
    "-(-6) ▸ 6",
    "25% × 80 ▸ 0.25 × 80 ▸ 20",
    "2a × 3b + 0 ▸ 6ab + 0 ▸ 6ab",
    "9 - (x + 2) ▸ 9 − x − 2 ▸ 7 − x",
    "(x + 1)(x + 2) ▸ x² + 2x + x + 2 ▸ x² + 3x + 2",
    "x/4 + 3/4 ▸ (x + 3)/4",
    "expand (x + 3)/4 ▸ x/4 + 3/4",
    "factorise 6x + 9 ▸ 3(2x + 3)",
    "factorise 2(6x + 9) ▸ 6(2x + 3)",
    "write 3/4 as a percent ▸ 75/100 ▸ 75%",
    "write 1/3 as a percent ▸ 33 1/3%",
    "write 3/8 as a decimal ▸ 375/1000 ▸ 0.375",
    "write 1/6 as a decimal ▸ 0.166…",
    "0.35 as a fraction ▸ 35/100 ▸ 7/20",
    "35% as a fraction ▸ 35/100 ▸ 7/20",
    "2^7 ▸ 128",
    "14/4 as a mixed number ▸ 7/2 ▸ 3 1/2",
    "16/24 with denominator 12 ▸ 8/12",
    "3/4 as a ratio ▸ 3:4",
    "0.5:1.5:2 ▸ 5:15:20 ▸ 1:3:4",
]
PROBLEMS = [working.split(" ▸ ")[0] for working in WORKED]


def words_in(hint):
    return re.findall("[a-z]{2,}", hint)


@pytest.mark.parametrize("working", WORKED, ids=PROBLEMS)
def test_the_steps_are_the_ones_a_teacher_would_write(working):
    problem, *lines = working.split(" ▸ ")
    assert [step.line for step in work_out(problem)] == lines


def test_every_kind_of_step_is_worked_above():
    kinds = {name for name, table in words("maths/steps").items() if "why" in table and "like" not in table}
    assert kinds == {step.kind for problem in PROBLEMS for step in work_out(problem)}


@pytest.mark.parametrize("problem", PROBLEMS)
def test_no_hint_states_the_steps_result_or_the_answer(problem):
    steps = work_out(problem)
    for step in steps:
        asked = (step.question.ask, step.question.hint) if step.question else ()
        hints = " | ".join((step.notice, step.idea, step.move, step.why, step.frame, *asked))
        for secret in {step.line, steps[-1].line}:
            stated = re.search(rf"(?<![\w./−]){re.escape(secret)}(?![\w/%]|\.\d| [-+−×÷])", hints)
            assert not stated or secret in problem, hints


@pytest.mark.parametrize("problem", PROBLEMS)
def test_the_first_two_hints_do_not_name_the_operation(problem):
    for step in (step for step in work_out(problem) if step.operation):
        verbs = "|".join(words("kernel/guard")["operations"][step.operation[0]])
        asked = f"{step.question.ask} {step.question.hint}" if step.question else ""
        assert not re.search(rf"\b(?:{verbs})\b", f"{step.notice} {step.idea} {step.why} {asked}", re.IGNORECASE)


@pytest.mark.parametrize("problem", PROBLEMS)
def test_a_smaller_question_has_a_readable_answer_and_a_frame_has_a_blank(problem):
    for step in work_out(problem):
        assert not step.question or read(step.question.answer) != read(step.line)
        assert not step.frame or "□" in step.frame


def test_undoing_a_term_is_asked_by_covering_up_unless_that_would_be_the_answer():
    first, last = work_out("3x + 5 = 26")[0].question, work_out("x + 5 = 26")[0].question
    assert ("26" in first.ask, first.answer) == (True, "21")
    assert last.answer != "21"


def test_a_last_step_is_asked_about_by_what_must_come_off():
    assert work_out("x + 11 = 27")[0].question.answer == "11"


@pytest.mark.parametrize(
    ("fits", "does_not", "hint"),
    [
        ("10 - 3 + 2", "2(8 - 3)", "idea"),
        ("1 + 2^5", "2^5", "idea"),
        ("1 + 6 × 7", "6 × 7", "notice"),
        ("x/2 + x/3 = 5", "(x + 9)/5 = 4", "why"),
    ],
)
def test_a_hint_about_order_or_several_fractions_is_kept_for_lines_that_have_them(fits, does_not, hint):
    first, second = work_out(fits)[0], work_out(does_not)[0]
    assert first.kind == second.kind
    assert words_in(getattr(first, hint)) != words_in(getattr(second, hint))


def test_a_product_of_letters_is_not_read_out_as_a_word():
    assert " at at" not in work_out("solve v = at for t")[0].notice


@pytest.mark.parametrize("problem", PROBLEMS)
def test_the_first_hint_asks_for_no_count_that_would_be_marked_as_an_answer(problem):
    assert not any(re.search("How many|Which (two )?number", step.notice) for step in work_out(problem))


def test_the_focus_is_the_piece_that_the_step_is_about():
    assert "2 + 3 × 6"[slice(*work_out("2 + 3 × 6")[0].focus)] == "3 × 6"


def test_a_true_line_is_joined_to_the_one_above_by_what_was_done():
    assert check_step("3x + 5 = 20", "15 = 3x").accepted[0].note == "− 5 on both sides"


@pytest.mark.parametrize("problem", ["x^3 = 9x", "1/3 with denominator 10", "2x + = 4", "1/0", "x + 1 as a decimal"])
def test_a_problem_that_cannot_be_worked_says_so(problem):
    with pytest.raises(TutorError):
        work_out(problem)
