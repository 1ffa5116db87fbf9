"""A question that gives one thing and asks about another is not taken."""

import pytest

from tutoros_tui.maths.questions.reading import read_question

POLE = "A pole is 3 m tall. "
FILM = "A film starts at 14:20 and ends at 16:05. "
SHIRT = "A shirt costs £20. It is reduced by 10%. "
RUN = "Ana runs 100 m in 20 seconds. "


@pytest.mark.parametrize(
    ("question", "given", "other"),
    [
        (POLE + "How long is {} in cm?", "the pole", "its shadow"),
        (POLE + "How long is {} in cm?", "it", "the pole's shadow"),
        (POLE + "How long is {} in cm?", "the pole", "a shadow"),
        (POLE + "Convert {} to cm.", "its height", "its shadow"),
        ("If a pole is 3 m tall, how long is {} in cm?", "it", "its shadow"),
        (FILM + "How long {}?", "is the film", "are the adverts"),
        (FILM + "How long {}?", "does the film last", "are the film adverts"),
        (SHIRT + "What is the new price of {}?", "the shirt", "the trousers"),
        ("A red shirt costs £20. It is reduced by 10%. What is the new price of the red {}?", "shirt", "hat"),
        (RUN + "What is {} speed?", "Ana's", "Ben's"),
        (RUN + "How fast does {} go?", "she", "Ben"),
        (RUN + "Find the average speed {}.", "for the journey", "of her dog"),
    ],
)
def test_only_what_was_given_can_be_asked_about(question, given, other):
    assert read_question(question.format(given))
    assert read_question(question.format(other)) is None


@pytest.mark.parametrize(
    ("question", "measured", "other"),
    [
        ("A garden is 10 m by 6 m. It has a pond in it. What is the area of the {}?", "garden", "pond"),
        ("A 10 m by 6 m garden has a pond. Find the area of the {}.", "garden", "pond"),
        ("A pond is in a rectangular garden 10 m long and 6 m wide. Find the area of the {}.", "garden", "pond"),
        ("A garden has a circular pond of radius 3 m. Find the area of the {}.", "pond", "garden"),
        ("A room is 4 m by 3 m. It has a rug. Find the perimeter of the {}.", "room", "rug"),
        ("A tank is 10 cm by 6 cm by 4 cm. It has a brick in it. Find the volume of the {}.", "tank", "brick"),
    ],
)
def test_the_sizes_of_one_thing_say_nothing_of_another_in_the_story(question, measured, other):
    assert read_question(question.format(measured))
    assert read_question(question.format(other)) is None


@pytest.mark.parametrize("link", ["with", "containing"])
def test_sizes_that_could_belong_to_either_thing_are_not_taken(link):
    assert read_question(f"A garden {link} a pond is 10 m by 6 m. Find the area of the pond.") is None
