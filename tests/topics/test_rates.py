"""Speed, density and forces."""

from fractions import Fraction
from random import Random

import pytest

from tutoros_tui import Tutor, check_step
from tutoros_tui.maths.questions.reading import read_question


def test_answers_agree_with_plain_arithmetic():
    chance = Random(1)
    for _ in range(8):
        speed, minutes = 12 * chance.randint(2, 9), 5 * chance.randint(13, 30)
        distance = Fraction(speed * minutes, 60)
        for question, answer in (
            (f"A van goes at {speed} km/h for {minutes} minutes. How far does it go?", f"{distance} km"),
            (f"A van goes {distance} km in {minutes} minutes. Find its speed.", f"{speed} km/h"),
            (f"A van goes {distance} km at {speed} km/h. How long does it take?", f"{minutes} minutes"),
        ):
            assert check_step(question, answer).verdict == "solved", question
            assert check_step(question, f"71{answer}").verdict == "wrong", question


@pytest.mark.parametrize(
    ("question", "line", "verdict"),
    [
        ("A runner goes 120 m in 15 s. Find the speed", "8 m/sec", "solved"),
        ("A runner goes 120 m in 15 s. Find the speed", "120 m ÷ 15 s = 8 m/s", "solved"),
        ("A runner goes 120 m in 15 s. Find the speed", "28.8 km/h", "solved"),
        ("A runner goes 120 m in 15 s. Find the speed", "8 km/h", "wrong"),
        ("A car travels 100 km in 3 hours. What is its speed?", "33.3 km/h", "solved"),
        ("A car travels 100 km in 3 hours. What is its speed?", "34 km/h", "wrong"),
        ("A car travels 100 km at 40 km/h. How long does it take?", "2 hours 30 minutes", "solved"),
        ("A bus travels 8 km in 20 minutes. Find its speed in km/h.", "20 min = 1/3 h", "progress"),
        ("A bus travels 8 km in 20 minutes. Find its speed in km/h.", "8/20 = 0.4", "progress"),
        ("A force of 2 N accelerates a cart at 0.5 m/s². What is its mass?", "4 kg", "solved"),
        ("A crate is pulled 4 N right, 10 N left. What's the net force?", "6 N right", "wrong"),
    ],
)
def test_lines_are_judged(question, line, verdict):
    assert check_step(question, line).verdict == verdict
    assert Tutor.for_problem(question).say(line).verdict == verdict


@pytest.mark.parametrize(
    "question",
    [
        "A car travels 150 km and back in 3 hours. What is its speed?",
        "A car brakes from 20 m/s in 5 seconds. How far does it go?",
        "A ball is thrown at 20 m/s. How far does it go in 2 s?",
        "How long is a train that travels 240 km at 80 km/h?",
        "A 20 N box accelerates at 2 m/s². Find its mass.",
        "A 50 kg boy pushed a box with a force of 100 N. What is the acceleration of the box?",
        "What is the weight of a 60 kg man on the Moon? On Earth g = 10 N/kg.",
        "A box is pushed 10 N right and 4 N up. What is the net force?",
    ],
)
def test_a_question_that_only_looks_alike_is_not_taken(question):
    assert not read_question(question)
