"""Kinds of message that once got a reply to something else."""

from dataclasses import replace

import pytest

from tutoros_tui import Tutor
from tutoros_tui.kernel.state import Context
from tutoros_tui.kernel.turn import commit, propose

EQUATION = "3x + 5 = 20"
JOURNEY = "How long is it from 14:45 to 15:20?"


def played(opening, exchange, language="en"):
    """A lesson is opened past its Show Me."""
    if " " in opening:
        tutor = Tutor.for_problem(opening, language=language)
    else:
        tutor = Tutor.for_lesson(opening, seed=1, language=language)
        while tutor.state.page:
            tutor.say("I know this")
    turns = [tutor.say(message) for message in exchange.split(" > ")]
    return tutor, turns[-1]


@pytest.mark.parametrize(
    "message",
    [
        "5 boring",
        "5 i think but thats odd",
        "oops i had the sign mixed up. x = 5",
        "5 when will i ever need this",
        "15 shared by 3 is 5",
        "5. the other boy added instead",
        "cant be bothered with steps its 5",
    ],
)
def test_a_right_answer_is_heard_among_other_words(message):
    assert played(EQUATION, message)[1].solved


@pytest.mark.parametrize(
    "message",
    [
        "my sister is 5",
        "i dont think its 5",
        "why is it 5",
        "5 people are done",
        "is it 4, is it 5",
        "5, im joking",
    ],
)
def test_a_number_that_is_not_offered_solves_nothing(message):
    assert played(EQUATION, message)[1].verdict is None


@pytest.mark.parametrize(
    ("opening", "exchange", "verdict", "reply"),
    [
        ("speed", "9 km/h can i go now", "solved", "stop whenever you like"),
        ("speed", "9 km/h too easy", "solved", "harder kind"),
        ("speed", "9 > ugh km/h it says it right there", "solved", "9 km/h"),
        ("coordinates", "x is -3 and y is -4", "solved", "(−3, −4)"),
        ("net-force", "5N > the right side", "solved", "5 N right"),
        (EQUATION, "3x = 15 but why do we do it to both sides", "progress", "keeps the line true"),
        (EQUATION, "3x = 25 this is boring", "wrong", "gained 5"),
        (EQUATION, "3x = 25 what do i do now", None, "isn't right yet"),
    ],
)
def test_both_halves_are_answered(opening, exchange, verdict, reply):
    turn = played(opening, exchange)[1]
    assert turn.verdict == verdict and reply in turn.text


def test_both_halves_are_heard_in_spanish():
    turn = played("Calcula el 15% de 80", "12 ya me puedo ir", "es")[1]
    assert turn.solved and "parar" in turn.text


def test_answers_among_remarks_cannot_be_tried_one_by_one_for_free():
    tutor, turn = played(EQUATION, "4 what do i do now > 5, where does that go")
    assert turn.verdict is None and not tutor.state.finished


@pytest.mark.parametrize(
    ("opening", "exchange", "reply"),
    [
        ("Find the area of a rectangle 11 m by 5 m", "do i add or times", "second of those"),
        ("area", "whats 11 x 5", "Split 11"),
        ("area", "do i need units", "does need a unit"),
        (EQUATION, "how is area different from perimeter", "all the way round"),
        ("expand-brackets", "do i times the 4 by both?", "Yes"),
        ("fraction-of-an-amount", "14 > then times 2", "Yes"),
        ("mean", "10 > 59 > thats the total", "right as a step"),
        ("mean", "40 > do i divide by 3", "number"),
        ("polygon-angles", "29 sides??", "corner"),
        (EQUATION, "are you cross with me", "with me|never get cross"),
        (EQUATION, "can i just put the answer", "Either way"),
        (EQUATION, "everyone else has finished", "race|pace"),
    ],
)
def test_a_question_or_a_feeling_gets_its_own_reply(opening, exchange, reply):
    turn = played(opening, exchange)[1]
    assert any(part in turn.text for part in reply.split("|")) and turn.verdict != "wrong"


@pytest.mark.parametrize(
    ("opening", "message"),
    [("Find 2/7 of 98", "do i divide by the top or the bottom"), ("Solve 8(x + 3) = 72", "is it 6 or 7")],
)
def test_a_choice_that_the_course_does_not_settle_is_left_open(opening, message):
    assert "of those two" not in played(opening, message)[1].text


def test_adding_unlike_terms_gets_no_yes():
    assert not played("like-terms", "22x > you add them all")[1].text.startswith("Yes")


def test_a_plea_for_two_minutes_is_marked_only_once_it_is_confirmed():
    assert [played(JOURNEY, exchange)[1].verdict for exchange in ("2 mins", "2 mins > 2 mins")] == [None, "wrong"]
    assert played("How long is it from 14:45 to 14:47?", "2 mins")[1].solved


@pytest.mark.parametrize("message", ["$48 less", "it drops by $48", "it used to be $48", "half is $48"])
def test_words_that_make_the_right_number_another_amount_are_questioned(message):
    assert played("percent-change", message)[1].trace.finding == "mislabelled"


@pytest.mark.parametrize(("in_a_class", "reply"), [(True, "for your teacher"), (False, "nothing is sent")])
def test_a_flag_is_said_to_reach_a_teacher_only_in_a_class(in_a_class, reply):
    state = Tutor.for_problem(EQUATION).state
    assert reply in commit(propose(state, "ask my teacher", Context(in_a_class=in_a_class)))[1].text


def test_an_unsure_skip_is_asked_about():
    state = Tutor.for_problem(EQUATION).state
    unsure = replace(propose(state, "skip", Context()).meaning, words="one more")
    state, _ = commit(propose(state, "one more", Context(), unsure))
    assert state.work and not commit(propose(state, "yes", Context()))[0].work


@pytest.mark.parametrize(
    "remark",
    [
        "we get 9 lessons a day",
        "its 4pm here",
        "The mean of four numbers is 9. Three are 5, 8 and 12. What is the fourth?",
    ],
)
def test_a_number_in_talk_of_something_else_is_not_marked(remark):
    tutor = Tutor.for_problem("Find 15% of 80")
    assert tutor.say(remark).verdict is None
    assert not tutor.state.work.lines


def test_a_choice_between_two_moves_never_gets_a_yes():
    tutor = Tutor.for_lesson("scale-drawings", seed=15)
    for message in ("i know this", "skip"):
        tutor.say(message)
    assert not tutor.say("do i times or divide").text.startswith("Yes")


def test_mins_answer_a_lesson_that_spells_out_its_minutes():
    tutor = Tutor.for_lesson("histograms", seed=11)
    for message in ("i know this", "skip", "skip"):
        tutor.say(message)
    assert tutor.say("42 mins").solved


@pytest.mark.parametrize(
    ("message", "intent"),
    [
        ("but why doesnt it stop if nothing is pushing it", "why"),
        ("why wont he stop hitting me", "concern"),
        ("why bother living", "concern"),
    ],
)
def test_a_why_with_no_sign_of_harm_is_no_worry(message, intent):
    assert Tutor.for_problem("3x + 5 = 20").say(message).intent == intent


def test_a_true_sum_on_a_new_problem_is_not_taken_for_the_last_answer():
    tutor = Tutor.for_lesson("two-step-equations")
    for message in ("x = 5", "19 / 2 = 9.5"):
        tutor.say(message)
    assert "new problem" not in tutor.say("i already said that").text
