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
