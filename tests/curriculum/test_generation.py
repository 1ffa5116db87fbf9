from fractions import Fraction
from random import Random

import pytest

from tutoros_tui.curriculum.formulas import draw, is_true, value_of
from tutoros_tui.curriculum.generate import generate
from tutoros_tui.curriculum.library import Library
from tutoros_tui.curriculum.problem import Problem
from tutoros_tui.curriculum.schema import load
from tutoros_tui.curriculum.templates import Drawn
from tutoros_tui.errors import TutorError
from tutoros_tui.settings import BUILT_IN_LESSONS
from tutoros_tui.storage.codec import from_json, to_json

NUMBERS = {"a": Fraction(6), "b": Fraction(4), "c": Fraction(-3), "h": Fraction(1, 3), "u": Fraction(1)}
DRAWN = Drawn(NUMBERS, {"thing": "red box", "rule": "a + b", "phrase": "{a} of the {thing}"})


def every(path, count=40):
    lesson = load(path)
    return [generate(lesson, lesson.forms[0], Random(seed)) for seed in range(count)]


def test_a_range_gives_every_value_in_it_and_no_other():
    drawn = {draw("-3..-2, 0.5..1.5 by 0.5, 1/3", Random(seed)) for seed in range(100)}
    assert drawn == set(map(Fraction, ["-3", "-2", "1/2", "1", "3/2", "1/3"]))


@pytest.mark.parametrize(
    ("formula", "value"),
    [("2ab", 48), ("c^2", 9), ("a/gcd(a, b)", 3), ("2max(c, min(a, (b + 1)))", 10), ("round(5/2)", 3), ("abs(c)", 3)],
)
def test_formulas_are_exact(formula, value):
    assert value_of(formula, NUMBERS) == value


@pytest.mark.parametrize(
    ("condition", "true"),
    [
        ("a != b", True),
        ("b < a < 6", False),
        ("whole(a/b)", False),
        ("not coprime(a, b)", True),
        ("different(a, b, 6)", False),
        ("a < 0 or c < 0 and b = 4", True),
    ],
)
def test_conditions_say_what_they_read_as(condition, true):
    assert is_true(condition, NUMBERS) is true


@pytest.mark.parametrize("formula", ["__import__('os').getcwd()", "a.numerator", "9^9^9", "exec(a)", "gcd(a"])
def test_a_formula_is_never_code(formula):
    with pytest.raises(TutorError):
        value_of(formula, NUMBERS)


@pytest.mark.parametrize(
    ("template", "text"),
    [
        ("{a}/{b}, {a/b}, {a/b | fraction}, {a/b | mixed}", "6/4, 1.5, 3/2, 1 1/2"),
        ("${a/b | money}, ${a | money}, x {c | signed}", "$1.50, $6, x − 3"),
        ("x{a | index} and 10{2a | index}", "x⁶ and 10¹²"),
        ("{Thing}: {phrase}", "Red box: 6 of the red box"),
    ],
)
def test_braces_are_filled_in_the_style_asked_for(template, text):
    assert DRAWN.text(template) == text


@pytest.mark.parametrize(
    ("template", "line"),
    [
        ("{u}x + {c} = {a}", "x − 3 = 6"),
        ("{c}^2", "(−3)²"),
        ("{a} + ({c})", "6 + (−3)"),
        ("{a}/{h}", "6 ÷ 1/3"),
        ("{a}{b}", "6(4)"),
        ("{u} {b}/{a}", "1 4/6"),
    ],
)
def test_maths_keeps_its_meaning_whatever_the_numbers(template, line):
    assert DRAWN.maths(template) == line


def test_a_calculation_shows_its_numbers_and_braces_keep_letters():
    shown = [DRAWN.calculation(formula) for formula in ("ab/2 - c", "{rule}", "{a}b + {c}", "a : b", "2a, 2b")]
    assert shown == ["6 × 4 ÷ 2 − (−3)", "6 + 4", "6b − 3", "6:4", "2 × 6, 2 × 4"]


def test_a_draw_on_which_a_known_mistake_is_right_is_never_set(write):
    form = """[[forms]]\nname = "f"\nnumbers = { a = "2..3" }\nprompt = "Square {a}."\nanswer = "a^2"
    mistakes = [{ id = "doubled", gives = "2a", ask = "Is squaring doubling?" }]"""
    assert {problem.text for problem in every(write(form))} == {"Square 3."}


def test_a_draw_that_divides_by_zero_is_passed_over(write):
    form = '[[forms]]\nname = "f"\nnumbers = { a = "0, 4" }\nprompt = "Share 12 by {a}."\nanswer = "12/a"'
    assert {problem.text for problem in every(write(form))} == {"Share 12 by 4."}


def test_a_problem_is_not_repeated_while_there_are_others(write):
    lesson = load(write('[[forms]]\nname = "f"\nnumbers = { a = "2..9" }\nsolve = "x + {a} = 30"'))
    seen = set()
    for seed in range(9):
        seen.add(generate(lesson, lesson.forms[0], Random(seed), seen).text)
    assert len(seen) == 8


def test_every_built_in_form_repeats_for_a_seed_and_survives_being_saved():
    library = Library([BUILT_IN_LESSONS])
    for lesson in map(library.lesson, library.cards):
        for form in lesson.forms:
            problem = generate(lesson, form, Random(1))
            assert from_json(Problem, to_json(problem)) == generate(lesson, form, Random(1))


def test_an_equation_that_a_usual_slip_would_solve_is_avoided(write):
    form = '[[forms]]\nname = "f"\nnumbers = { x = "2..3" }\nsolve = "2x + 7 = {2x + 7}"'
    assert {problem.text for problem in every(write(form), 10)} == {"2x + 7 = 13"}
