"""Unit rates, recipes, and direct and inverse proportion."""

from random import Random

import pytest

from tutoros_tui import Tutor, check_step
from tutoros_tui.maths.questions.reading import read_question


def test_answers_agree_with_the_rate_that_made_them():
    chance = Random(1)
    for _ in range(8):
        (old, new), rate = chance.sample(range(2, 10), 2), chance.randint(11, 30)
        for question, answer in (
            (f"{old} kites cost £{old * rate}. How much do {new} kites cost?", new * rate),
            (f"{old} workers take {new * rate} days. How long do {new} workers take?", old * rate),
            (f"y ∝ x². When x = {old}, y = {rate * old**2}. Find y when x = {new}.", rate * new**2),
        ):
            assert check_step(question, str(answer)).verdict == "solved", question
            assert check_step(question, str(answer + 1001)).verdict == "wrong", question


@pytest.mark.parametrize(
    ("question", "line", "verdict"),
    [
        ("5 pens cost £15. How much do 8 pens cost?", "1 pen = £3", "progress"),
        ("5 pens cost £15. How much do 8 pens cost?", "10 pens = £30", "progress"),
        ("5 pens cost £15. How much do 8 pens cost?", "8 pens = £24", "solved"),
        ("3 pens cost £1.20. How much do 2 pens cost?", "80p", "solved"),
        ("y ∝ x. When x = 4, y = 20. Find y when x = 7.", "y = kx", "progress"),
        ("y ∝ x. When x = 4, y = 20. Find y when x = 7.", "y = 5x", "progress"),
        ("y ∝ x. When x = 4, y = 20. Find y when x = 7.", "y = 4x", "wrong"),
    ],
)
def test_lines_are_judged(question, line, verdict):
    assert check_step(question, line).verdict == verdict
    assert Tutor.for_problem(question).say(line).verdict == verdict


@pytest.mark.parametrize(
    "question",
    [
        "3 pens cost £2 each. How much do 5 pencils cost?",
        "5 red pens cost £15. How much do 8 blue pens cost?",
        "5 pens cost £15. How much more do 8 pens cost?",
        "3 eggs take 6 minutes to boil. How long do 5 eggs take?",
        "4 cooks need 6 hours. How many hours do 8 cooks need?",
        "A wall needs 12 days with 3 masons. How many days does it need with 6 masons?",
    ],
)
def test_a_question_that_only_looks_alike_is_not_taken(question):
    assert not read_question(question)
