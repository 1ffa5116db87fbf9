import pytest

from tutoros_tui.language.meaning import Hearing, Intent
from tutoros_tui.language.understand import understand

MOTION = ("It speeds up", "It slows down", "It keeps the same speed")
BALANCE = ("Balanced", "Unbalanced")
WAYS = ("Left", "Right", "It does not move")


@pytest.mark.parametrize(
    ("options", "text", "picked"),
    [
        (MOTION, "B", 1),
        (MOTION, "i think its option c", 2),
        (MOTION, "B. It slows down", 1),
        (MOTION, "the first one", 0),
        (MOTION, "last one", 2),
        (MOTION, "it will slow down", 1),
        (MOTION, "same speed because the forces match", 2),
        (BALANCE, "they arent balanced", 1),
        (BALANCE, "balenced i think", 0),
        (MOTION, "it accelerates", 0),
        (MOTION, "it goes slower", 1),
        (MOTION, "constant speed", 2),
        (WAYS, "it stays still", 2),
        (WAYS, "the left one", 0),
        (WAYS, "it wont move", 2),
        (("Yes", "No"), "nope", 1),
        (("3/4", "2/3"), "three quarters", 0),
        (("y = 2x + 1", "y = x + 2"), "its y=x+2", 1),
    ],
)
def test_an_option_is_picked_by_letter_place_or_its_own_words(options, text, picked):
    meaning = understand(text, Hearing(options=options))
    assert (meaning.intent, meaning.option) == (Intent.LINE, picked)


@pytest.mark.parametrize(
    ("options", "text"),
    [
        *((MOTION, text) for text in ("a or b", "not a", "d", "speed", "it doesnt speed up", "why does it slow down")),
        *((WAYS, text) for text in ("it moves", "not left", "is that right", "left or right", "a hint")),
        *((("it moves left", "it moves right"), text) for text in ("no thats right", "yeah right", "you are right")),
        (("Yes", "No"), "no idea"),
    ],
)
def test_a_denial_a_doubt_or_a_question_picks_nothing(options, text):
    assert understand(text, Hearing(options=options)).intent is not Intent.LINE
