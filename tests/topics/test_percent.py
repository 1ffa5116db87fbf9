"""Percents of amounts, changes and interest."""

from decimal import ROUND_HALF_UP, Decimal
from random import Random

import pytest

from tutoros_tui import Tutor, check_step, work_out
from tutoros_tui.maths.questions.reading import read_question


def test_answers_agree_with_decimal_arithmetic():
    chance = Random(1)
    for _ in range(8):
        price, percent = Decimal(chance.randint(500, 9000)) / 100, Decimal(chance.randint(3, 45))
        grown = price * (1 + percent / 100) ** 3
        for question, answer in (
            (f"Find {percent}% of £{price}", price * percent / 100),
            (f"Decrease £{price} by {percent}%", price - price * percent / 100),
            (f"A hat is reduced by {percent}% to £{price}. Find the original price.", price * 100 / (100 - percent)),
            (f"Find the compound interest on £{price} at {percent}% for 3 years", grown - price),
        ):
            pounds = answer.quantize(Decimal("0.01"), ROUND_HALF_UP)
            assert check_step(question, f"£{pounds}").verdict == "solved", question
            assert check_step(question, f"£{pounds + 311}").verdict == "wrong", question


def test_a_multiplier_is_not_rounded_as_if_it_were_money():
    assert work_out("Find the compound interest on £800 at 3.5% for 2 years")[0].line.endswith("= 1.035")


@pytest.mark.parametrize(
    ("question", "line", "verdict"),
    [
        ("Find 35% of 80", "10% = 8", "progress"),
        ("Find 35% of 80", "0.35 × 80 = 28", "solved"),
        ("Decrease $4.99 by 15%", "0.75", "progress"),
        ("Find 1/2% of 80", "0.4", "solved"),
        ("Find 35% of 80", "10% = 9", "wrong"),
        ("A coat is reduced by 20% to $48. Find the original price.", "80% = 48", "progress"),
        ("A coat is reduced by 20% to $48. Find the original price.", "0.8x = 48", "progress"),
        ("A shirt costs $4.99 and is 15% off. What is the sale price?", "$4.24", "solved"),
        ("The price falls from £80 to £60. Find the percentage change.", "25%", "solved"),
        ("The price falls from £80 to £60. Find the percentage change.", "-25%", "solved"),
        ("Find the compound interest on £2000 at 5% for 3 years", "2205", "progress"),
    ],
)
def test_lines_are_judged(question, line, verdict):
    assert check_step(question, line).verdict == verdict
    assert Tutor.for_problem(question).say(line).verdict == verdict


@pytest.mark.parametrize(
    "question",
    [
        "A jacket costs $80. It is reduced to 25%. What is the sale price?",
        "A 20% discount is $48. What is the sale price?",
        "Tom saves £40 in a 20% off sale. What was the original price?",
        "There are 50 students. 20% of them are absent. How many are present?",
        "In a class of 30 students, 12 are boys. What percentage are girls?",
        "A square's side increases from 4 cm to 5 cm. Find the percentage increase in its area.",
        "Tom invests £500 a year at 4% compound interest. How much is it worth after 3 years?",
    ],
)
def test_a_question_that_only_looks_alike_is_not_taken(question):
    assert not read_question(question)
