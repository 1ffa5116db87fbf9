import pytest

from tutoros_tui.curriculum.schema import load
from tutoros_tui.kernel.doubts import reply_to
from tutoros_tui.settings import BUILT_IN_LESSONS


def lesson_called(name):
    return load(next(BUILT_IN_LESSONS.rglob(f"{name}.toml")))


@pytest.mark.parametrize(
    ("lesson", "message", "reply"),
    [
        ("mean", "do i include the zero", "A zero counts"),
        ("area", "do i use the slanty side", "height goes straight up"),
        ("divide-fractions", "why do we turn it upside down", "Flipping does both"),
        ("inequalities", "why isnt it just 14", "Many numbers"),
        ("time", "why cant i just minus them", "sixty minutes"),
    ],
)
def test_a_doubt_is_known_in_other_words(lesson, message, reply):
    assert reply in reply_to(message, lesson_called(lesson))


@pytest.mark.parametrize(
    ("lesson", "message"),
    [
        ("mean", "do i count the new friend"),
        ("expand-brackets", "where did the 10x come from"),
        ("pythagoras", "i dont know my 13 times table"),
        ("index-laws-with-letters", "add the little numbers"),
        ("similar-shapes", "its 4 bigger"),
    ],
)
def test_one_shared_word_brings_no_reply(lesson, message):
    assert reply_to(message, lesson_called(lesson)) == ""
