"""Units, times and money, and the working that has units in it."""

from fractions import Fraction
from random import Random

import pytest
from sympy import Rational
from sympy.physics import units as physics

from tutoros_tui import Tutor, check_step
from tutoros_tui.maths.questions.reading import read_question
from tutoros_tui.maths.syntax.amounts import read_with_units
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.values import units
from tutoros_tui.words import words

SAME_KIND = [
    {"mm": physics.mm, "cm": physics.cm, "m": physics.m, "km": physics.km},
    {"inches": physics.inch, "feet": physics.foot, "yards": physics.yard, "miles": physics.mile},
    {"mg": physics.mg, "g": physics.g, "kg": physics.kg, "tonnes": physics.tonne},
    {"s": physics.s, "min": physics.minute, "h": physics.hour, "days": physics.day},
    {"mm²": physics.mm**2, "cm²": physics.cm**2, "m²": physics.m**2, "hectares": physics.hectare},
    {"cm³": physics.cm**3, "m³": physics.m**3, "litres": physics.liter, "mm³": physics.mm**3},
    {"m/s": physics.m / physics.s, "km/h": physics.km / physics.hour, "m/min": physics.m / physics.minute},
]
FILM = "A film starts at 19:45 and lasts 1 hour 50 minutes. What time does it end?"
WAIT = "How long is it from 9:45 am to 1:20 pm?"


@pytest.mark.parametrize("name", sorted(set(words("maths/units")) - {"%"}))
def test_every_unit_reads_back_as_it_is_written(name):
    assert {read_with_units(units.with_unit(size, name)).unit for size in ("1", "5")} == {name}


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("8 m s⁻¹", "8 m/s"),
        ("3 feet a sec", "3 ft/s"),
        ("3 sq. yd", "3 square yards"),
        ("5 in", "5 inches"),
        ("3 pounds", "£3"),
        ("3 pounds 4 ounces", "3 lb + 4 oz"),
        ("5 h - 2 h 15 min", "5 h − (2 h + 15 min)"),
    ],
)
def test_ordinary_spellings_are_read(typed, read):
    assert show(read_with_units(typed)) == read


@pytest.mark.parametrize("known", SAME_KIND)
def test_conversions_agree_with_sympy(known):
    chance = Random(1)
    for _ in range(4):
        (old, new), size = chance.sample(sorted(known), 2), chance.randint(2, 90)
        answer = Fraction(str(Rational(physics.convert_to(size * known[old], known[new]) / known[new])))
        question = f"Convert {size} {old} to {new}"
        assert check_step(question, str(answer)).verdict == "solved", question
        assert check_step(question, str(answer * 7)).verdict == "wrong", question


@pytest.mark.parametrize(
    ("question", "line", "verdict"),
    [
        ("3 m + 50 cm", "3 m = 300 cm", "progress"),
        ("3 m + 50 cm", "0.5 m", "progress"),
        ("3 m + 50 cm", "3m + 0.5m = 3.5m", "solved"),
        ("3 m + 50 cm", "3.5", "unreadable"),
        ("3 m + 50 cm", "3 m = 30 cm", "wrong"),
        ("3 m + 50 cm", "3 m + 50 cm = 53 cm", "wrong"),
        ("3.5 km in m", "1 km = 1000 m", "progress"),
        ("3.5 km in m", "350000 cm", "progress"),
        ("Convert 2 km to cm", "2000", "progress"),
        ("Convert 32 oz to pounds", "2 pounds", "solved"),
        ("Convert 3.2 tons to pounds", "6400", "solved"),
        ("Convert 100 km to miles", "62.5", "solved"),
        ("Convert 100 km to miles", "62.1", "solved"),
        ("How many fluid ounces are in 2 pints?", "40", "solved"),
        ("How many fluid ounces are in 2 pints?", "32", "solved"),
        ("Convert 100 km to miles", "65", "wrong"),
        ("Write 135 minutes in hours and minutes", "2.25 hours", "progress"),
        (WAIT, "3 hours 35", "solved"),
        (WAIT, "3:35", "solved"),
        (WAIT, "3 hours and 35 minutes", "solved"),
        (WAIT, "215 minutes", "solved"),
        (FILM, "20:45", "progress"),
        (FILM, "9:35 pm", "solved"),
        (FILM, "9:35 am", "wrong"),
        (FILM, "20:95", "wrong"),
        ("Pencils cost 35p each. How much do 6 pencils cost?", "£2.10", "solved"),
        ("Which is better value: 4 for £1.80 or 6 for £2.40?", "40p", "progress"),
        ("Which is better value: 4 for £1.80 or 6 for £2.40?", "1.80 ÷ 4 = 0.6", "wrong"),
    ],
)
def test_lines_are_judged(question, line, verdict):
    assert check_step(question, line).verdict == verdict
    assert Tutor.for_problem(question).say(line).verdict == verdict


@pytest.mark.parametrize(
    "question",
    [
        "Convert 3 kg to metres",
        "Convert $20 to pounds",
        "Convert 3 gallons to litres",
        "3 m + 4 kg",
        "How many 300 ml glasses can be filled from 2 litres?",
        "Tom walks 3 km to school. How far does he walk in a week in m?",
        "Sam buys 3 pens at 45p. What is the total cost?",
        "Sam buys 3 pens for £2 each and 2 books. What is the total cost?",
        "Which is better value: 4 for £1 or 8 for £2?",
    ],
)
def test_a_question_that_only_looks_alike_is_not_taken(question):
    assert not read_question(question)
