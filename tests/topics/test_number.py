import math
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from random import Random

import pytest

from tutoros_tui import Tutor, check_step, work_out
from tutoros_tui.figures.kinds import describe, faults
from tutoros_tui.maths.questions.reading import read_question
from tutoros_tui.maths.topics.place_value.names import in_words, named_number


def verdicts(question, *lines):
    tutor = Tutor.for_problem(question)
    return [tutor.say(line).verdict for line in lines]


@pytest.mark.parametrize(
    ("question", "lines"),
    [
        ("347 × 26", ["2082", "347 × 20 = 6940", "9022"]),
        ("347 × 26", ["300 × 20 = 6000", "6940 + 2082", "9022"]),
        ("4.7 × 2.3", ["47 × 23 = 1081", "10.81"]),
        ("587 ÷ 4", ["146 r 3"]),
        ("Round 2.996 to 2 decimal places", ["3", "3.00"]),
        ("Round 3456 to the nearest hundred", ["3456 ≈ 3500"]),
        ("Estimate 48.7 × 21", ["50 × 21", "1050"]),
        ("Write 60 as a product of primes", ["6 × 10", "6 = 2 × 3", "5 × 3 × 2^2"]),
        ("Find the LCM of 12 and 18", ["12, 24, 36, 48", "18 = 2 × 3^2", "36"]),
        ("List the factors of 12", ["1 × 12", "2, 6", "4 and 3"]),
        ("Which is bigger, 2/3 or 5/8?", ["2/3 = 0.667", "5/8 < 2/3"]),
        ("Put 1/2, 0.3, 45% in descending order", ["0.3 < 0.45 < 0.5"]),
        ("What is the value of the 7 in 4732?", ["hundreds", "seven hundred"]),
        ("Write 0.4 recurring as a fraction", ["10x = 4.444...", "9x = 4", "x = 4/9"]),
        ("Write the error interval for 70 to the nearest ten", ["65 and 75", "75 > n ≥ 65"]),
    ],
)
def test_other_routes_are_accepted(question, lines):
    assert verdicts(question, *lines) == ["progress"] * (len(lines) - 1) + ["solved"]


@pytest.mark.parametrize(
    ("question", "line"),
    [("Write 304 in words", "304"), ("Write forty-two in figures", "forty two"), ("Estimate 48.7 × 21", "1022.7")],
)
def test_the_right_value_in_the_wrong_form_is_neither_solved_nor_wrong(question, line):
    assert verdicts(question, line)[0] not in ("solved", "wrong")


@pytest.mark.parametrize(
    "question",
    [
        "Round 47 up to the nearest ten",
        "A number rounded to the nearest ten is 40. What is the number?",
        "The HCF of two numbers is 6 and 18",
        "List the even factors of 24",
        "Which of these is not prime? 2, 9, 11",
        "What is the second smallest of 4, 9, 2?",
        "What is the value of the 4 in 4.04?",
        "Write 0.16 recurring as a fraction",
        "The temperature is 3°C after it rose by 8°C. What was the temperature before?",
    ],
)
def test_a_question_that_means_something_else_is_not_taken(question):
    assert read_question(question) is None


def independent_answers(chance):
    one, other = chance.randint(102, 9999), chance.randint(13, 99)
    decimal, small = Decimal(one) / 1000, Decimal(other) / 10
    yield f"Round {decimal} to 2 decimal places", decimal.quantize(Decimal("0.01"), ROUND_HALF_UP)
    yield f"Round {one} to 2 significant figures", int(Context(2, ROUND_HALF_UP).create_decimal(one))
    yield f"Find the HCF of {one} and {other}", math.gcd(one, other)
    yield f"Find the LCM of {one} and {other}", math.lcm(one, other)
    yield f"Find the remainder when {one} is divided by {other}", one % other
    yield f"Work out {decimal} × {small}", decimal * small
    yield f"Work out {decimal} + {small}", decimal + small
    yield f"Work out {one} - {small}", one - small
    yield f"Work out {decimal * small} ÷ {small}", decimal


@pytest.mark.parametrize("seed", range(12))
def test_answers_and_verdicts_agree_with_the_standard_library(seed):
    for question, answer in independent_answers(Random(seed)):
        assert Fraction(work_out(question)[-1].line) == Fraction(answer), question
        assert check_step(question, str(answer)).verdict == "solved", question
        assert check_step(question, str(answer * 3 + 100003)).verdict == "wrong", question


def test_a_number_in_words_reads_back():
    chance = Random(0)
    for _ in range(300):
        numeral = str(chance.randrange(10 ** chance.randint(1, 12))) + chance.choice(("", "", ".05", ".125"))
        assert named_number(in_words(numeral)) == Fraction(numeral)


@pytest.mark.parametrize("question", ["347 × 26", "4.7 + 12.35", "5003 - 1879", "8757 ÷ 7", "12.6 ÷ 0.3", "3.45 × 100"])
def test_the_layout_fills_in_but_never_shows_the_answer_early(question):
    tutor, (*steps, last) = Tutor.for_problem(question), work_out(f"Work out {question}")
    for step in steps:
        assert tutor.say(step.line).verdict == "progress"
        assert not faults(tutor.view.board.figure)
        assert last.line not in describe(tutor.view.board.figure).rstrip(".").split()
    assert tutor.say(last.line).solved


def test_a_mistake_is_named_in_a_story_about_common_factors():
    story = "Two ropes are 18 m and 27 m long. They are cut into equal pieces. What is the greatest length of a piece?"
    assert "18, 27" in check_step(story, "18").ask
