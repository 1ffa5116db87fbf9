import json
from pathlib import Path

import pytest

from tutoros_tui import check_step
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.reader import read

TYPED = [json.loads(row) for row in (Path(__file__).parent / "typed-lines.jsonl").read_text("utf-8").splitlines()]


@pytest.mark.parametrize("row", TYPED, ids=[row["why"] for row in TYPED])
def test_a_line_as_people_type_it_gets_its_verdict(row):
    assert check_step(row["before"], row["after"]).verdict in row["verdicts"]


@pytest.mark.parametrize(
    ("before", "after", "verdict"),
    [
        ("3 = 5", "no solution", "solved"),
        ("3 = 5", "all numbers", "wrong"),
        ("2 = 2", "x can be any number", "solved"),
        ("2x + 3 = 2x + 5", "x = no solution", "solved"),
        ("2x + 3 = 2x + 5", "There are no solutions.", "solved"),
        ("3x = 15", "no solution", "wrong"),
        ("x/(x - 2) = 2/(x - 2)", "x = 2", "progress"),
        ("x/(x - 2) = 2/(x - 2)", "no solution", "solved"),
        ("x^-1 = 1/4", "x = 4", "solved"),
        ("6x = 12", "3x = 6", "progress"),
        ("x = 5", "x = 5", "unchanged"),
        ("x = 5", "5 = x", "solved"),
        ("x = 5", "x = 6", "wrong"),
        ("3x = 20 - 5 = 15", "x = 5", "solved"),
        ("3x = 15", "x = 5 = x", "solved"),
        ("3x + 5 = 20", "3 × 5 + 5 = 20", "aside"),
        ("3x + 5 = 20", "20 = 20", "aside"),
        ("3x = 1", "1/3 = 0.33", "close"),
        ("3X + 5 = 20", "x = 5", "solved"),
        ("3X + 5 = x + 9", "X = 2", "solved"),
        ("3x = 1", "x = 0.333...", "solved"),
        ("6x = 1", "0.1666…", "solved"),
        ("7x = 1", "x = 0.1428...", "close"),
        ("3x = 1", "x = 0.444...", "wrong"),
        ("2x < 10", "5", "unreadable"),
        ("2x <= 10", "(-inf, 5]", "solved"),
        ("2x <= 10", "(−∞, 5)", "wrong"),
        ("-2x < 10", "(-5, ∞)", "solved"),
        ("-4 = -5x", "(-4)/(-5x) = 1", "detour"),
        ("x/4 + 3/4", "x/4 + 3/4", "unchanged"),
        ("x/4 + 3/4", "(3 + x)/4", "solved"),
        ("x/8 + x/8 + 3/4", "x/4 + 3/4", "solved"),
        ("x/8 + x/8 + 3/4", "(x + 3)/4", "solved"),
        ("(8u/15) ÷ (12v/25)", "10u/9v", "solved"),
        ("3 ÷ 4", "3/4", "solved"),
        ("2 × x", "2x", "solved"),
        ("1/3 + 2/5", "10/30 + 12/30", "progress"),
        ("3^2 + 1", "3 × 3 + 1", "progress"),
        ("2 + 3 × 6", "3 × 6 = 18", "aside"),
        ("2 + 3 × 6", "20 = 2 + 3 × 6", "solved"),
        ("25% of 80", "20", "solved"),
        ("2:5 = 6:x", "x = 15", "solved"),
        ("make t the subject of v = u + at", "t = (v - u)/a", "solved"),
        ("make t the subject of v = u + at", "t = v/a - u/a", "solved"),
        ("make t the subject of v = u + at", "t = v - u/a", "wrong"),
        ("solve F = 9C/5 + 32 for C", "C = 5(F - 32)/9", "solved"),
        ("solve P = 2(l + w) for w", "w = P/2 - l", "solved"),
        ("solve I = Prt for r", "r = I/Pt", "solved"),
        ("write 3/20 as a percent", "15", "unreadable"),
        ("write 3/20 as a percent", "3/20 = 15", "unreadable"),
        ("write 1/3 as a percent", "33.3", "close"),
        ("write 3/20 as a percent", "16", "wrong"),
        ("write 3/20 as a percent", "3/20 x 100", "aside"),
        ("write 3/20 as a percent", "3/20 x 100 = 15%", "solved"),
        ("write 3/20 as a percent", "3/20 x 100 = 16%", "wrong"),
        ("write 2/3 with denominator 12", "8", "unreadable"),
        ("write 2/3 with denominator 12", "2x4/3x4", "detour"),
        ("15% of 80", "10% = 8, 5% = 4, 12", "solved"),
        ("15% of 80", "10% = 9", "wrong"),
        ("5x^2 + 6x + 6x^2", "11x2+6x", "unreadable"),
        ("3x = 15", "x = 15x3", "wrong"),
        ("7y - 4 = 31", "7y=35 y=5", "solved"),
        ("7y - 4 = 31", "7y=35 y=6", "wrong"),
        ("7y - 4 = 31", "7y = 35 => y = 5", "solved"),
        ("7y - 4 = 31", "7y = 35 --> y = 5", "solved"),
        ("7y - 4 = 31", "7y = 35 and y = 5", "solved"),
        ("7y - 4 = 31", "7y = 35 (+4)", "progress"),
        ("7y - 4 = 31", "7 x y = 35", "progress"),
        ("7y - 4 = 31", "y x 7 = 35", "progress"),
        ("7y - 4 = 31", "2) y = 5 ✓", "solved"),
        ("7y - 4 = 31", "y = 5, y = 6", "unreadable"),
        ("7y - 4 = 31", "y = 5 or y = 6", "unreadable"),
        ("7y - 4 = 31", "y = 5 x 3 = 15", "wrong"),
        ("7y - 4 = 31", "y = 5, thanks", "solved"),
        ("-4k >= 16", "k < = -4", "solved"),
        ("2x = 7", "x = 3·5", "solved"),
        ("2x = 7", "x = 3 and 1/2", "solved"),
        ("3x = 2", "x = 0.6 recurring", "solved"),
        ("6x = 1", "x = 0.1(6)", "solved"),
        ("12:18", "2 to 3", "solved"),
        ("x:6 = 10:15", "4:6", "unreadable"),
        ("solve C = 2πr for r", "r = C/2π", "solved"),
        ("solve C = 2πr for r", "r = C/(2pi)", "solved"),
        ("solve A = bh/2 for h", "h = (2*A)/b", "solved"),
        ("expand 3(2t + 5)", "3*2*t + 15", "progress"),
        ("factorise 4n + 6", "2*(2*n + 3)", "solved"),
        ("2 × x", "2*x", "unchanged"),
        ("factorise 6x + 9", "x(6 + 9/x)", "progress"),
        ("5(a - 1) = 20", "5(a - 1) = 5a - 5", "aside"),
        ("5(a - 1) = 20", "5(a - 1) = 5a - 1", "wrong"),
        ("5a + 3 = 2a + 9", "3a = 3a", "wrong"),
        ("3y - 1 = 11", "3y = 11 + 1 = 12 = y = 4", "solved"),
        ("3y - 1 = 11", "12 = 3y = 4 = y", "solved"),
        ("3y - 1 = 11", "3y = 12 = y = 5", "wrong"),
        ("3y - 1 = 11", "y = 4 = 5 = 5", "wrong"),
        ("1 1/5 + 2 3/5", "3 (4/5)", "solved"),
        ("1 1/5 + 2 3/5", "3 (3/5)", "wrong"),
        ("10:15", "2:3:1", "wrong"),
        ("3x = 7", "x = 7 thirds", "solved"),
        ("2x = -14", "x is minus seven", "solved"),
        ("2x = 10000", "x = 5 thousand", "solved"),
        ("x + 40° = 180°", "x = 140⁰", "solved"),
        ("factorise 4x^2 + 6x", "2 x (2x + 3)", "solved"),
        ("factorise 12p + 18", "12(p + 1.5)", "progress"),
        ("4a + 3b - 2a", "4a - 2a + 3b", "progress"),
        ("2 1/3 + 1 3/4", "2 4/12 + 1 9/12", "progress"),
        ("v = u + at", "t = (v - u)/a", "unsupported"),
    ],
)
def test_a_line_gets_its_verdict(before, after, verdict):
    assert check_step(before, after).verdict == verdict


@pytest.mark.parametrize(
    ("problem", "form", "unfinished", "finished"),
    [
        ("12/16", "simplest", "6/8", "3/4"),
        ("(2x + 6)/4", "expanded", "(x + 3)/2", "x/2 + 3/2"),
        ("12x + 18", "factored", "2(6x + 9)", "6(2x + 3)"),
        ("4x^2 + 6x", "factored", "2(2x^2 + 3x)", "(2x + 3)(2x)"),
        ("0.35", "fraction", "35/100", "7/20"),
        ("14/4", "mixed", "7/2", "3 1/2"),
        ("1 1/4 + 1/2", "improper", "1 3/4", "7/4"),
        ("3/4", "decimal", "75/100", "0.75"),
        ("3/4", "percent", "0.75", "75%"),
        ("12:18", "ratio", "6:9", "2:3"),
        ("4:8:12", "ratio", "2:4:6", "1:2:3"),
        ("6/8", "denominator:12", "3/4", "9/12"),
    ],
)
def test_a_right_value_in_another_form_is_progress_with_the_form_explained(problem, form, unfinished, finished):
    check = check_step(problem, unfinished, form=form)
    assert check.verdict == "progress"
    assert check.ask and finished not in check.ask
    assert check_step(problem, finished, form=form).verdict == "solved"


def test_a_word_between_two_numbers_is_named_whole():
    assert check_step("3x = 15", "8 and 40").span == (2, 5)
    assert check_step("2x > 10", "x > 5 and x < 9").span == (6, 9)


@pytest.mark.parametrize("line", ["24 ÷ 4 × 2", "2(x + 1)²", "(x + 1)²(x − 3)", "2 × (24 ÷ 4)"])
def test_a_line_is_printed_with_no_bracket_that_it_does_not_need(line):
    assert show(read(line)) == line


def test_a_form_that_does_not_exist_is_named():
    assert "roman" in check_step("1/2", "0.5", form="roman").note


def test_one_root_of_a_cubic_is_wrong_for_the_roots_that_it_loses():
    lost, other = check_step("x^3 = 4x", "x = 2"), check_step("x^3 = 4x", "x = 3")
    assert (lost.verdict, other.verdict, lost.mistake) == ("wrong", "wrong", None)
    assert "lost" in lost.note and "lost" not in other.note


def test_a_formula_is_finished_with_either_sign_for_division():
    assert {check_step("y = 2x - 9", f"x = (y + 9){sign}2", unknown="x").verdict for sign in "/÷"} == {"solved"}


@pytest.mark.parametrize(
    ("problem", "line", "verdict"),
    [
        ("6x^2/3x", "2x", "solved"),
        ("8ab/2ab", "4", "solved"),
        ("1/2x = 4", "x = 8", "solved"),
        ("24 ÷ 2(3)", "36", "solved"),
        ("12ab ÷ 4ab", "3", "solved"),
        ("2 + 36 ÷ 4 × 1", "2 + 36:4", "progress"),
        ("(-2)^3", "(-2)x(-2)x(-2)", "progress"),
        ("3x = 7", "x = 2.33 (2dp)", "close"),
    ],
)
def test_notation_is_read_as_a_textbook_means_it(problem, line, verdict):
    assert check_step(problem, line).verdict == verdict


@pytest.mark.parametrize(
    "line",
    [
        "x = {} cm",
        "x = {}kg",
        "x = {} apples",
        "x = £{}",
        "x = {}°",
        "x = {} :)",
        "x = {} cm long",
        "I think it's {}",
        "I added 7 and divided by 4 to get x = {}",
        "x = {} (minus 7)",
        "x = {} (division property of equality)",
        "x = {} is my answer",
        "Answer: x = {}",
        "the answer is {}",
        "Step 2: x = {}",
        "divide by 4: x = {}",
        "hence x = {}",
        "dividing by 4 gives x = {}",
        "x is {}",
        "x = {} (divide by 4)",
        "x = {}, divide both sides by 4",
        "x = {}   divide by 4",
        "x = {} because 4 × 7 = 28",
        "𝑥 = {}",
        "$x = {}$",
        "**x = {}**",
        "(x = {})",
        "4x = 28 ⟹ x = {}",
        "4x = 28. x = {}",
        r"x = \frac{{28}}{{4}}, x = {}",
    ],
)
def test_words_and_markup_round_a_line_change_neither_its_verdict_nor_what_is_marked(line):
    assert check_step("4x - 7 = 21", line.format(7)).verdict == "solved"
    check = check_step("4x - 7 = 21", wrong := line.format(9))
    assert (check.verdict, wrong[slice(*check.span)]) == ("wrong", "9")


@pytest.mark.parametrize(
    "line",
    [
        "x = 7 tenths",
        "x = 7 thousand",
        "x = 7 add two",
        "x = 7 or more",
        "x = 7 is wrong",
        "not x = 7",
        "x = 7 (negative)",
        "wrong: x = 7",
        "x = 7 or 8",
        "x = 7 grand",
        "x = 7 lakhs",
        "x = 7 factorial",
        "x = 7, backwards",
        "x = 7 (inverted)",
        "x = 7   negated",
        "x = 7 # hardly",
        "never: x = 7",
        "anything except, x = 7",
    ],
)
def test_words_that_change_a_right_answer_are_not_set_aside(line):
    assert check_step("4x - 7 = 21", line).verdict == "unreadable"


@pytest.mark.parametrize(
    ("problem", "line", "verdict"),
    [
        ("4x - 7 = 21", "28/4 = 7 = x", "solved"),
        ("4x - 7 = 21", "4x = 28 [+7]", "progress"),
        ("4x - 7 = 21", "4x = 28    +7", "progress"),
        ("4x - 7 = 21", "+7     +7", "aside"),
        ("4x - 7 = 21", "x = 7 squared", "wrong"),
        ("4x - 7 = 21", "x = minus 7", "wrong"),
        ("2m + 3 = 11", "m = 4m", "wrong"),
        ("2x + 3x", "5m", "unreadable"),
        ("5 - 2y = 17", "y = ⁻6", "solved"),
        ("2x = 9", "x = 4¹⁄₂", "solved"),
        ("2x = 9", "x = 9/2 or 4.5", "solved"),
        ("2x = 9", "x = 4 - 1/2", "wrong"),
        ("7x = 3", "x = 3/7 = 0.43", "solved"),
        ("7x = 3", "x = 3/7 (0.43)", "solved"),
        ("7x = 3", "x = 0.43 to 2 decimal places", "close"),
        ("2/3 + 3/4", "17/12 ≈ 1.42", "solved"),
        ("2/3 + 3/4", r"1\frac{5}{12}", "solved"),
        ("write 1/3 as a decimal", "1/3 = 0.33", "close"),
        ("6 - 3x >= 12", "x ∈ (-∞, -2]", "solved"),
        ("6 - 3x >= 12", "{x | x ≤ -2}", "solved"),
        ("6 - 3x >= 12", "x is less than or equal to -2", "solved"),
        ("6 - 3x >= 12", "x is less than -2", "wrong"),
        ("3(x + 2) = 3x + 6", "true for all x", "solved"),
        ("3(x + 2) = 3x + 6", "(-∞, ∞)", "solved"),
        ("4x + 1 = 4x - 3", "1 ≠ -3, so no solution", "solved"),
        ("9 = 2 - 7x", "7x + 9 = 2", "progress"),
        ("solve F = 1.8C + 32 for C", "C = (F - 32)/1.8", "solved"),
        ("2/5 of 35", "1/5 = 7", "aside"),
        ("2/5 of 35", "1/5 = 8", "wrong"),
        ("2/5 of 35", "35 ÷ 5 × 2", "progress"),
        ("(x + 3)(x - 2)", "x(x - 2) + 3(x - 2)", "progress"),
        ("solve V = lwh for h", "V/l = wh", "progress"),
    ],
)
def test_working_is_judged_as_a_teacher_would_read_it(problem, line, verdict):
    assert check_step(problem, line).verdict == verdict


@pytest.mark.parametrize(
    ("problem", "answer"),
    [
        ("1. Solve the following equation: 2x + 3 = 11 (2 marks)", "4"),
        ("(a) 2x + 3 = 11", "4"),
        ("If 2x + 3 = 11, what is the value of x?", "4"),
        (r"Solve for x. $\frac{x + 1}{2} = 11$", "21"),
        ("x + 40° = 180°", "140°"),
        ("Find 15% of £60", "£9"),
        ("35% of 240 kg", "84"),
        ("35% of 240kg", "84 kg"),
        ("1/2 of 4m", "2m"),
        ("Add: 3/4 + 1/8 = ___", "7/8"),
        ("Factor out the GCF: 8m - 20", "4(2m - 5)"),
        ("Expand the brackets: x(x + 5)", "x squared + 5x"),
        ("Express t in terms of s and d: s = d/t", "t = d/s"),
        ("A = (a + b)h/2, solve for a", "a = 2A/h - b"),
    ],
)
def test_a_problem_is_read_as_a_worksheet_sets_it(problem, answer):
    assert check_step(problem, answer).verdict == "solved"


def test_short_words_in_a_problem_are_not_taken_for_letters():
    assert check_step("do the sum: 8m - 2m", "6m").verdict == "solved"
    assert check_step("try a bit of 8m - 2m", "6m").verdict == "unreadable"


def test_a_line_above_that_is_past_a_limit_marks_nothing_in_the_new_line():
    check = check_step("y = " + "¾" * 125, "y = 2")
    assert (check.verdict, check.span) == ("unreadable", None)


@pytest.mark.parametrize(
    ("before", "after", "verdict"),
    [
        ("3(x + 2)", "3x + 6  + 2", "wrong"),
        ("x + 3 = 8", "x = 5  + 3", "wrong"),
        ("3m + 5 = 20", "15 = 3m (subtract 5)", "progress"),
        ("20 = 4g + 8", "Step 1: 12 = 4g", "progress"),
        ("3m + 5 = 20", "$m = 5m$", "wrong"),
        ("x + 1 > 6", "x > 5 inclusive", "unreadable"),
        ("x + 1 = 6", "x = 5 (and a half)", "unreadable"),
        ("x + 1 = 6", "x = 5 thousands", "unreadable"),
        ("x + 1 = 6", "x = 5 doesnt work", "unreadable"),
    ],
)
def test_nothing_that_changes_a_line_is_set_aside(before, after, verdict):
    assert check_step(before, after).verdict == verdict
