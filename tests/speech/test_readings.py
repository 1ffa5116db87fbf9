"""Choosing among a recogniser's readings, and among the words that sound like them."""

from itertools import product

import pytest

from tutoros_tui.language.heard import written
from tutoros_tui.language.heard_words import listed
from tutoros_tui.locales import speaking
from tutoros_tui.speech.readings import Chooser, Reading, likeliest


def mended(heard, letters="x", board=()):
    return Chooser({"letters": list(letters), "phrases": board}).mended(Reading(tuple(heard.split()), 0))


def line(heard, letters):
    return written(" ".join(mended(heard, letters).words), frozenset(letters))


@pytest.mark.parametrize(
    ("heard", "letters", "meant"),
    [
        ("for eggs equals ate", "x", "4x = 8"),
        ("eggs equals to", "x", "x = 2"),
        ("to x plus won equals twenty for", "x", "2x + 1 = 24"),
        ("add to to both sides", "x", "add 2 to both sides"),
        ("add five two both sides", "x", "add 5 to both sides"),
        ("x is equal two five", "x", "x = 5"),
        ("x equals to five", "x", "x = 5"),
        ("x equals oh point five", "x", "x = 0.5"),
        ("why equals for", "y", "y = 4"),
        ("to why plus one equals seven", "y", "2y + 1 = 7"),
        ("why is minus three", "y", "y = -3"),
        ("three and equals twelve", "n", "3n = 12"),
        ("four and minus four equals twenty", "m", "4m - 4 = 20"),
        ("y do we subtract five", "x", "why do we subtract 5"),
        ("fourteen beaters", "x", "14 metres"),
        ("north point north four", "x", "0.04"),
        ("not point three recurring", "x", "0.3 recurring"),
        ("ten times sign thirty", "x", "10 × sin 30"),
        ("six xy", "xy", "6xy"),
    ],
)
def test_words_that_sound_alike_are_told_apart_by_their_neighbours(heard, letters, meant):
    assert line(heard, letters) == meant


@pytest.mark.parametrize(
    "said",
    [
        *("why", "why is that", "I don't know", "show me one", "skip this one", "too fast", "oh", "I want to"),
        *("I like eggs", "my dog ate my sandwich", "he hits me", "what is the sign of a number"),
    ],
)
def test_talk_keeps_its_words(said):
    assert line(said.lower(), "xyn") == said


def test_why_stays_a_question_unless_it_opens_an_equation_in_y():
    assert line("why subtract five", "y") == "why subtract 5"
    assert line("why is it five", "y") == "why is it 5"
    assert line("why equals four", "x").startswith("why")


@pytest.mark.parametrize(
    "said",
    [
        "three thousand to one significant figure",
        "one to n",
        "seven hours and ten minutes",
        "four times six plus seven",
    ],
)
def test_maths_that_was_heard_rightly_is_left_alone(said):
    assert " ".join(mended(said, "xn").words) == said


def test_no_number_is_made_up_to_finish_a_line():
    chooser = Chooser({"letters": ["x"], "phrases": []})
    readings = [Reading(("x", "equals"), -0.5), Reading(("x", "equals", "zero"), -3.5)]
    assert likeliest(map(chooser.mended, readings)) == ["x", "equals"]


def test_no_number_is_changed_or_preferred_to_another_of_its_kind():
    for frame, kind in product(("x equals {}", "{} x equals minus two", "the mean is {}"), ("teens", "tens")):
        readings = {frame.format(number): mended(frame.format(number)) for number in listed(kind)}
        assert all(" ".join(reading.words) == said for said, reading in readings.items())
        assert len({round(reading.score, 6) for reading in readings.values()}) == 1


def test_the_lessons_letters_and_words_are_preferred():
    assert mended("three m equals six", "m").score > mended("three m equals six", "n").score
    assert mended("the sled", board=["A sled slides."]).score > mended("the sled").score


def test_spanish_words_are_mended_by_their_own_sounds():
    with speaking("es"):
        assert line("tres ekis igual a dose", "x") == "3x = 12"
        assert mended("qué es ángulo").is_usual
        assert not mended("nothing like spanish").is_usual
