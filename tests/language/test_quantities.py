import pytest

from tutoros_tui.language.meaning import Hearing, Intent
from tutoros_tui.language.understand import understand
from tutoros_tui.words import words

MEASURING = Hearing(wants_quantity=True)


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("four newtons to the right", ("4", "N", "right")),
        ("9 - 4 = 5 N left", ("9 - 4 = 5", "N", "left")),
        ("i think its 5 nutons going down", ("5", "N", "down")),
        ("65°", ("65", "degrees", "")),
        ("12 cm2", ("12", "cm²", "")),
        ("5 m/s^2", ("5", "m/s²", "")),
        ("27 kilometers every hour", ("27", "km/h", "")),
        ("2 g / cm3", ("2", "g/cm³", "")),
        ("21N(left)", ("21", "N", "left")),
        ("left, 21 N", ("21", "N", "left")),
        ("£12", ("12", "£", "")),
        ("25%", ("25", "%", "")),
        ("x = 65", ("x = 65", "", "")),
        ("m = 5", ("m = 5", "", "")),
        ("2:3", ("2:3", "", "")),
        ("2 to 3", ("2:3", "", "")),
        ("£12 and £18", ("12 and 18", "£", "")),
        ("is 65 right", ("65", "", "")),
        ("120 km / 2 h = 60", ("120 / 2 = 60", "", "")),
        ("3 km = 3000 m", ("3000", "m", "")),
        ("left", ("", "", "left")),
        ("newtons", ("", "N", "")),
    ],
)
def test_size_unit_and_direction_come_apart(text, parts):
    meaning = understand(text, MEASURING)
    assert (meaning.intent, meaning.maths, meaning.unit, meaning.direction) == (Intent.LINE, *parts)


def test_every_spelling_of_every_unit_is_read():
    for name, unit in words("maths/units").items():
        for spelling in (*unit["spellings"], unit["symbol"], *filter(str.islower, [unit["spoken"]])):
            meaning = understand(f"it is 12 {spelling}", Hearing(wants_quantity=True, unit=name))
            assert (spelling, meaning.maths, meaning.unit) == (spelling, "12", name)


@pytest.mark.parametrize(
    "text",
    [
        "give me 2 mins",
        "1 sec",
        "the left one",
        "not left",
        "why is it left",
        "is that right",
        "i give up",
        "2 m 500 cm",
    ],
)
def test_a_unit_or_direction_in_passing_is_no_answer(text):
    assert understand(text, MEASURING).intent is not Intent.LINE


@pytest.mark.parametrize(("unit", "intent"), [("degrees", Intent.WAIT), ("", Intent.WAIT), ("min", Intent.LINE)])
def test_minutes_are_an_answer_only_when_a_time_is_wanted(unit, intent):
    assert understand("12 mins", Hearing(wants_quantity=True, unit=unit)).intent is intent


def test_a_usual_plea_for_time_counts_only_if_it_is_right():
    heard = understand("2 mins", Hearing(wants_quantity=True, unit="min"))
    assert (heard.intent, heard.if_right) == (Intent.WAIT, "2 mins")


def test_shares_may_be_given_with_their_owners():
    assert understand("she gets £12 and he gets £18", MEASURING).maths == "12 and 18"


def test_counting_the_sides_of_a_inferred_typefers_no_angle():
    hearing = Hearing(wants_quantity=True, unit="degrees", story="Two angles of a triangle are 50° and 60°.")
    assert understand("a triangle has 3 angles", hearing).intent is not Intent.LINE


@pytest.mark.parametrize(("unit", "text"), [("m/s²", "3 metres per second per second"), ("km/h", "30 km an hour")])
def test_a_rate_said_in_words_is_not_taken_for_another_amount(unit, text):
    meaning = understand(text, Hearing(wants_quantity=True, unit=unit, story="How big is it?"))
    assert meaning.maths and not meaning.mislabelled
