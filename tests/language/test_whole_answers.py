"""Every token of an answer is accounted for, or the tutor asks."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tutoros_tui import Tutor
from tutoros_tui.language.meaning import Hearing, Intent, SaidMove
from tutoros_tui.language.understand import understand

EQUATION = "3x + 5 = 20"
SOLVING = Hearing(frozenset("x"))
FORCES = "A box is pulled 40 N left and 15 N right. Find the net force."
FALL = "A price falls from 50 to 45. Find the percentage change"
SYRUP = "A drink is syrup and water in the ratio 4:7. How much syrup is in 770 ml of the drink?"
SPEED = "A runner goes 120 m in 15 s. Find the speed"


def turn(problem, message):
    return Tutor.for_problem(problem).say(message)


@pytest.mark.parametrize(
    ("problem", "message"),
    [
        ("3x = 7", "x = 7 thirds"),
        ("2x = -14", "minus seven"),
        ("x + 5 = 0", "minus five"),
        ("x / 2 = 2500", "x = 5 thousand"),
        (SPEED, "8 m/sec"),
        (FORCES, "25 N to the left, right?"),
        (FALL, "down 10%"),
        (EQUATION, "ok i tried again and i got 5"),
    ],
)
def test_every_word_of_a_right_answer_is_read(problem, message):
    assert turn(problem, message).solved


@pytest.mark.parametrize(
    ("problem", "message"),
    [
        *((EQUATION, text) for text in ("5 recurring", "no way its 5", "all numbers but 5", "x = 5 is wrong", "g2g")),
        (FORCES, "25 N from the left"),
        (FALL, "up 10%"),
        (SPEED, "2 secs"),
    ],
)
def test_words_that_change_or_deny_an_answer_cost_nothing(problem, message):
    assert turn(problem, message).verdict is None


@settings(max_examples=60, derandomize=True, deadline=None)
@given(
    st.sampled_from(["5", "x = 5", "i think its 5", "3x = 15", "i got 7"]),
    st.sampled_from(["blorp", "factorial", "except", "never", "тысяч", "‰", "👎", "backwards", "upside", "joking"]),
    st.sampled_from(["{answer} {word}", "{word} {answer}", "{answer}, {word}", "{word}, {answer}"]),
)
def test_an_unknown_word_never_leaves_a_verdict(answer, word, order):
    assert turn(EQUATION, order.format(answer=answer, word=word)).verdict in (None, "unreadable")


@pytest.mark.parametrize(("text", "mislabelled"), [("the drink is 280 ml", True), ("the syrup is 280 ml", False)])
def test_a_number_that_is_called_the_whole_is_not_taken_for_its_part(text, mislabelled):
    meaning = understand(text, Hearing(wants_quantity=True, unit="ml", story=SYRUP))
    assert (meaning.maths, meaning.mislabelled) == ("280", mislabelled)


def test_cross_multiplying_is_a_move():
    said = turn("3/8 = x/40", "cross multiply")
    assert (said.intent, said.verdict) == (Intent.MOVE, "progress")


@pytest.mark.parametrize("answer", ["x = 2 or x = 3", "(2, 5)", "1, 2, 4", "obtuse"])
@pytest.mark.parametrize(
    "words", ["{}", "um i think its {}", "is it {}?", "{}, right?", "{} cos it fits", "idk maybe {} lol"]
)
def test_a_goals_own_notation_is_read_with_hedges_round_it(answer, words):
    assert understand(words.format(answer), Hearing(reads=answer.__eq__)).maths == answer


@pytest.mark.parametrize("words", ["not {}", "why is it {}", "{} backwards"])
def test_a_goals_own_notation_is_not_picked_out_of_other_words(words):
    assert understand(words.format("(2, 5)"), Hearing(reads="(2, 5)".__eq__)).intent is not Intent.LINE


def test_a_reason_in_words_is_kept_as_its_moves():
    meaning = understand("x = 4 because I added 3 to 19 and divided by 5", SOLVING)
    assert (meaning.maths, meaning.words) == ("x = 4", "i add 3 to 19 and divided by 5")
    assert meaning.moves == (SaidMove("+", "3", "19", told_afterwards=True), SaidMove("÷", "5", told_afterwards=True))


def test_a_request_may_come_with_an_answer():
    meaning = understand("i got 5, now give me a harder one", SOLVING)
    assert (meaning.maths, meaning.also) == ("5", Intent.HARDER)


@pytest.mark.parametrize(
    ("problem", "message", "language"),
    [
        ("How long is it from 14:45 to 17:20?", "one sec", "en"),
        ("How long is it from 14:45 to 17:20?", "1 sec", "en"),
        ("¿Pertenece 175 a la sucesión de término general 9n + 4?", "no entiendo", "es"),
    ],
)
def test_a_request_that_could_pass_for_an_answer_is_not_marked(problem, message, language):
    assert Tutor.for_problem(problem, language=language).say(message).verdict is None


@pytest.mark.parametrize("hesitation", ["mmm", "hmm", "erm"])
def test_a_hesitation_before_a_bracket_is_not_multiplied_by_it(hesitation):
    problem = "Find 6m^2/2 when m = 7"
    assert turn(problem, f"{hesitation} (6*49)/2").verdict == turn(problem, "(6*49)/2").verdict
