"""What may well be right is asked about or coached, and never marked wrong."""

import pytest

from tutoros_tui import Tutor

STORY = "Ann eats two thirds of her 30 sweets on a train. How many are left for Bo?"


@pytest.mark.parametrize(
    ("question", "line", "verdict"),
    [
        (STORY, "0.666 × 30 = 20", "close"),
        (STORY, "0.666 × 30 = 21", "wrong"),
        ("2x/3 + 1 = 5", "0.67x = 4", "close"),
        ("2x/3 + 1 = 5", "0.6x = 4", "wrong"),
        ("2x/3 + 1 = 5", "0.666x = 5", "wrong"),
        ("x/3 + 1/4 = 5/3", "0.333x = 1.666 - 0.25", "close"),
        ("x/3 + 0.45 = 2", "0.333x + 0.45 = 2", "close"),
        ("Work out 1/6 + 1/4", "0.167 + 0.25", "close"),
    ],
)
def test_a_decimal_cut_short_is_asked_about(question, line, verdict):
    assert Tutor.for_problem(question).say(line).verdict == verdict


@pytest.mark.parametrize(
    "question",
    [
        "The difference of twice a number and five times the number is 12. Find the number.",
        "The difference of 7 and a number is 9. Find the number.",
        "Write an expression for the difference of 2x and 5x",
        "What is the difference of 4 and 9?",
        "The product of 3 and a decimal is 9. Find the decimal.",
        "Write 7/2 as a whole number",
    ],
)
def test_a_question_that_may_mean_something_else_is_coached(question):
    assert not Tutor.for_problem(question).knows_answer


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("The difference of a number and 7 is 9. Find the number.", "16"),
        ("The difference of 12 and a number is 9. Find the number.", "3"),
        ("The difference of a number and 7 is -9. Find the number.", "-2"),
        ("Write an expression for the difference of 5 and x", "5 - x"),
        ("What is the difference of -4 and 9?", "-13"),
        ("What is the difference between 4 and 9?", "5"),
    ],
)
def test_a_difference_whose_order_is_plain_is_tutored(question, answer):
    assert Tutor.for_problem(question).say(answer).solved
