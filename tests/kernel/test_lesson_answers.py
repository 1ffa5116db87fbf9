"""Answers that a lesson supplies, typed as learners type them."""

from dataclasses import replace

import pytest

from tutoros_tui.curriculum.problem import Part
from tutoros_tui.kernel.goals import goal_of, hearing_of
from tutoros_tui.language.understand import understand
from tutoros_tui.maths.answers.stepping import with_lesson_mistake
from tutoros_tui.maths.check import check_step
from tutoros_tui.maths.goals.specs import Choice, KnownMistake, Quantity, Stepping


def steps(*answers):
    return tuple(Stepping("Because.", answer=answer) for answer in (*answers, ""))


FORCE = Quantity("9 − 4", "N", "right", mistakes=(KnownMistake("added", "9 + 4", "Same way?"),))
ANGLE = Quantity("180 − 50 − 60", "degrees", "", steps("50 + 60"), (KnownMistake("added", "50 + 60", "Left?"),))
SIDE = Quantity("√(3² + 4²)", "m", "", steps("3² + 4²"), (KnownMistake("no-root", "25", "Area?"),))
SPEED = Quantity("10 ÷ 3", "m/s")
ROUNDED = Quantity("20 ÷ 3", places=1)
PERCENT = Quantity("15 ÷ 60 × 100", "%")
PRICE = Quantity("3 × 1.5", "$")
FRACTION = Quantity("14/8", form="mixed")
RATIO = Quantity("12:18")
SHARES = Quantity("6 × 2, 6 × 3", steps=steps("30 ÷ 5"))
EXPRESSION = Quantity("3n − 5", steps=steps("3n"), mistakes=(KnownMistake("order", "5 − 3n", "Which first?"),))
LINE = Quantity("y = 2x + 3")
STORY = Quantity("3x + 5 = 20")
TIP = Quantity("15 ÷ 100 × 48", "$", "", steps("48 ÷ 10", "4.8 ÷ 2"), whole="48")
PEOPLE = Stepping("Because.", answer="50 − 40", unit="people")
RISE = Quantity("10 ÷ 40 × 100", "%", "", (PEOPLE, *steps()), (KnownMistake("sign", "10%", "Of?"),), whole="40")
THROUGH = Quantity("y = 3x + 1", steps=steps("3 × 5"), letters=(("m", "3"), ("c", "1")))
FRICTION = Quantity("56", "N", "left", forwards="right")
WEIGHT = Quantity("20 × 1.6", "N", "", steps("200 ÷ 10"), (KnownMistake("mass", "20", "Mass?"),))
SCORED = Stepping("Because.", answer="37 × 2", unit="%")
MISSED = Quantity(
    "100 − 74", "%", "", (SCORED, *steps()), (KnownMistake("part", "74", "Which?"),), on_the_way=("37/50",)
)
POINT = Quantity("(−8, −1)")
ROOTS = Choice(("√56", "√100", "2/7"), "√56")
SIZES = Choice(("1.4 × 10⁸", "7.7 × 10⁷", "they are equal"), "1.4 × 10⁸")

EXCHANGES = [
    (MISSED, {"the answer is 74%": "wrong", "74%": "progress", "75%": "wrong", "26%": "solved"}),
    (replace(MISSED, mistakes=()), {"74%": "progress"}),
    (POINT, {"B(8,-1)": "wrong", "B(-8,-1)": "solved"}),
    (POINT, {"B' = (-8, -1)": "solved"}),
    (ROOTS, {"sqrt(100)": "wrong", "10": "unreadable", "its sqrt 56": "solved"}),
    (SIZES, {"7.7*10^7": "wrong", "1.4 x 10^8": "solved"}),
    (FORCE, {"-5 N right": "unreadable", "5:9": "unreadable", "seconds": "unreadable", "5 N right": "solved"}),
    (ANGLE, {"first i got 110": "progress", "110 so far": "unchanged", "first i got 100": "wrong"}),
    (SIDE, {"x^13 = 1": "unreadable", "x^2 = 25": "progress", "x^2 = 24": "wrong"}),
    (SHARES, {"30/5=6, 2x6=12, 3x6=18": "solved", "30/5=6, 2x6=12": "progress", "30/5=6, 2x6=13": "wrong"}),
    (TIP, {"10% = 4.80": "progress", "5% is $2.40": "progress", "75% = 36": "progress", "15% = 7.2": "solved"}),
    (TIP, {"10% = 5": "wrong", "10%": "unreadable", "7.2 cents": "wrong"}),
    (TIP, {"720 cents": "progress", "7 dollars 20": "solved"}),
    (replace(TIP, whole=""), {"10% = 5": "wrong", "15% = 7.2": "wrong", "15% of 48 = 7.2": "solved"}),
    (RISE, {"10%": "wrong", "10": "progress", "100% = 40": "progress", "1/3 = 25%": "wrong", "10/40 = 25%": "solved"}),
    (THROUGH, {"y = 3x + c": "progress", "16 = 3*5 + c": "progress", "c = 1": "progress", "y=3x+1": "solved"}),
    (THROUGH, {"y = 2x + c": "wrong", "c = 15": "wrong", "(0, 1)": "progress", "(1, 0)": "wrong"}),
    (FRICTION, {"56 N forwards": "wrong", "backwards": "solved"}),
    (FORCE, {"5 N backwards": "progress", "east": "solved"}),
    (WEIGHT, {"20": "wrong", "20 N": "wrong", "20 kg": "progress"}),
    (WEIGHT, {"the mass is 20": "progress"}),
    (Quantity("6 × (−4)"), {"24 m": "wrong", "24 m above": "wrong", "24 m below sea level": "solved"}),
    (Quantity("3 − 10", "°C"), {"7°C": "wrong", "-7°C": "solved"}),
    (Quantity("3 − 10", "°C"), {"7 degrees below zero": "solved"}),
    (Quantity("10 − 3", "°C"), {"7 below zero": "wrong", "7c": "solved"}),
    (Quantity("12 × 8", "lily pads"), {"96 lily pads": "solved"}),
    (SHARES, {"first 18 second 12": "solved"}),
    (RATIO, {"2 to 3": "solved"}),
    (ANGLE, {"60, 70, 80": "unreadable", "50+60=110 180-110=70": "solved"}),
    (Quantity("12 × 7 ÷ 2"), {"12x7=85/2=42.5": "wrong", "12x7=84/2=42": "solved"}),
    (FORCE, {"five newtons to the right": "solved"}),
    (FORCE, {"F = 9 - 4 = 5N right": "solved"}),
    (FORCE, {"5 N": "progress", "right": "solved"}),
    (FORCE, {"5": "progress", "5 ": "unchanged", "to the right": "progress", "newtons": "solved"}),
    (FORCE, {"to the right": "progress", "5 N": "solved"}),
    (FORCE, {"5 N left": "wrong", "to the right": "solved"}),
    (FORCE, {"5 kg right": "wrong", "newtons": "solved"}),
    (FORCE, {"-5 N": "progress", "9 + 4 = 5 N right": "wrong"}),
    (FORCE, {"9 + 4 = 13": "aside", "13 N right": "wrong"}),
    (Quantity("7 − 7", "N", "left"), {"0": "solved"}),
    (ANGLE, {"70": "solved"}),
    (ANGLE, {"110": "wrong", "50 + 60 = 110": "progress", "180 - 110 = 70°": "solved"}),
    (ANGLE, {"50 + 60": "progress", "110": "progress", "180 - 110": "progress", "70": "solved"}),
    (ANGLE, {"50+60=110, 180-110=70": "solved"}),
    (ANGLE, {"a + b + c = 180": "unreadable", "x + 110 = 360": "wrong", "x + 110 = 180": "progress", "x=70": "solved"}),
    (ANGLE, {"180 - 50 = 130": "aside", "180 - 100 = 70": "wrong"}),
    (SIDE, {"c^2 = 25": "progress", "500 cm": "progress", "5 metres": "solved"}),
    (Quantity("90 ÷ 6", "kg"), {"90 = 7m": "wrong", "90 = 6m": "progress", "m = 15 m": "wrong", "kg": "solved"}),
    (SPEED, {"3.33": "close", "10/3 = 3.3 m/s": "close", "3.5": "wrong", "-3.33": "wrong", "10/3 m/s": "solved"}),
    (ROUNDED, {"6.67": "close", "20/3": "close", "6.5": "wrong", "6.7": "solved"}),
    (PERCENT, {"0.25": "progress", "2.5%": "wrong", "25%": "solved"}),
    (PERCENT, {"25": "solved"}),
    (PRICE, {"450": "unreadable", "$4.05": "wrong", "4.5": "solved"}),
    (FRACTION, {"14/8": "progress", "1.75": "progress", "7/4": "progress", "1 3/4": "solved"}),
    (RATIO, {"3:2": "wrong", "2/3": "unreadable", "4 : 6": "progress", "12:18 = 2:3": "solved"}),
    (SHARES, {"15 and 15": "wrong", "6": "progress", "18": "progress", "12": "solved"}),
    (SHARES, {"18, 12": "solved"}),
    (EXPRESSION, {"5 - 3n": "wrong", "7": "unreadable", "3n": "progress", "C = n*3 - 5": "solved"}),
    (LINE, {"y = 3x + 2": "wrong", "2x + 3": "progress", "y - 3 = 2x": "progress", "3 + 2x = Y": "solved"}),
    (STORY, {"5x + 3 = 20": "wrong", "x = 5": "progress", "20 = 5 + 3n": "solved"}),
]


def played(wanted, messages):
    lines, checks = (), []
    for message in messages:
        goal = goal_of(Part(wanted, "A question."), lines)
        checks.append(goal.judge(understand(message, hearing_of(goal)).offer))
        lines += tuple(written.line for written in checks[-1].accepted)
    return checks, goal_of(Part(wanted, "A question."), lines)


@pytest.mark.parametrize(("wanted", "exchange"), EXCHANGES, ids=[" | ".join(exchange) for _, exchange in EXCHANGES])
def test_each_message_gets_its_verdict(wanted, exchange):
    assert [check.verdict for check in played(wanted, exchange)[0]] == list(exchange.values())


@pytest.mark.parametrize(
    ("wanted", "message", "mistake"),
    [
        (FORCE, "13 N", "added"),
        (FORCE, "5 N left", "wrong-direction"),
        (EXPRESSION, "5-3n", "order"),
        (FORCE, "6", None),
    ],
)
def test_only_a_mistake_that_gives_the_line_is_named(wanted, message, mistake):
    assert played(wanted, [message])[0][0].mistake == mistake


def test_help_moves_on_from_what_has_been_found():
    assert [len(played(ANGLE, said)[1].steps) for said in ([], ["50 + 60 = 110"])] == [2, 1]
    assert played(FORCE, [])[1].steps[0].frame and not played(FORCE, ["5 N"])[1].steps[0].frame


@pytest.mark.parametrize(("line", "mistake"), [("x = 8", "own"), ("8", "own"), ("8 = x", "own"), ("x = 5", None)])
def test_a_lessons_own_mistake_names_a_wrong_line_of_algebra(line, mistake):
    known = (KnownMistake("own", "x = 16/2", "Why?"),)
    assert with_lesson_mistake(check_step("3x = 15", line), line, known).mistake == mistake


def test_money_has_its_cents_on_both_sides_of_a_step():
    assert played(TIP, [])[1].steps[1].line == "4.80 ÷ 2 = 2.40"


@pytest.mark.parametrize(
    ("prompt", "message", "verdict"),
    [
        ("The bill is $30. How much is the tip?", "the tip is $38", "solved"),
        ("The bill is $30. How much is the tip?", "the tip is $39", "wrong"),
        ("The bill is $30. How much is the tip?", "the bill is $30", "unreadable"),
        ("A pond has 8 lily pads. How many after 5 weeks?", "38 lily pads after 5 weeks", "solved"),
        ("What is y where x is 7?", "(7, 38)", "solved"),
        ("It costs 18 + 5h dollars. What does it cost when h = 4?", "18 + 5h = 38", "solved"),
        ("A fraction is equivalent to 1/2 and has 19 on top. What is on the bottom?", "19/38", "solved"),
        ("What is y where x is 7?", "(6, 38)", "unreadable"),
    ],
)
def test_an_answer_may_come_in_the_words_of_the_question(prompt, message, verdict):
    goal = goal_of(Part(Quantity("38"), prompt))
    assert goal.judge(understand(message, hearing_of(goal, prompt)).offer).verdict == verdict
