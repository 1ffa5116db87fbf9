"""Turns from lessons played as children. The messages are model-written, and " > " parts them."""

import pytest

from tutoros_tui import Tutor
from tutoros_tui.language.stems import stem

STORY = "Jo had 12 stickers, lost 5 and was given a pack of 20. How many has she now?"


def played(lesson, exchange):
    tutor = Tutor.for_lesson(lesson, seed=7)
    return tutor, [tutor.say(message) for message in exchange.split(" > ")][-1]


@pytest.mark.parametrize(
    ("lesson", "exchange", "said"),
    [
        ("percent-change", "20 > 20% of 10 = 2", "That sum is true"),
        ("area", "6 > do i times them", "Yes, that's the idea"),
        ("perimeter", "do you add all the sides", "Yes, that's the idea"),
        ("hcf-and-lcm", "2 > is it the bigest one in both lists", "Yes, that's the idea"),
        ("divide-fractions", "1.5 > but dividing makes it smaller", "more of them fit"),
        ("substitution", "110 > cos u put the 10 next to it", "A letter stands for a number"),
        ("nth-term", "wat is n", "The letter n is a term's position"),
        ("coordinates", "2,1 > which one goes first", "The x-axis goes across"),
        ("simple-interest", "110 > whats interest", "A bank pays you"),
        ("inequalities", "is this going to be marked", "isn't marked"),
        ("probability-scale", "boring", "question 1 of 3"),
    ],
)
def test_thinking_aloud_in_show_me_is_answered_and_turns_no_page(lesson, exchange, said):
    tutor, turn = played(lesson, exchange)
    assert said in turn.text and tutor.state.page.place == 0


def test_a_wrong_idea_in_show_me_gets_no_yes():
    assert "Yes" not in played("multiply-fractions", "2/6 > but u times both")[1].text


def test_one_who_is_bored_twice_goes_straight_to_the_problem():
    assert played("probability-scale", "boring > this is so boring")[0].state.page is None


@pytest.mark.parametrize(
    ("lesson", "exchange", "said"),
    [
        ("add-subtract-integers", "3 > left", "Yes"),
        ("triangle-angles", "110", "on the way"),
        ("triangle-angles", "is it 70 or 80", "Which of the two"),
        ("order-of-operations", "126 > i went left to right", "worked out before sums"),
        ("order-of-operations", "126 > the times > 28", "aren't finished"),
        ("net-force", "13 > they go opposite ways", "Yes"),
        ("simplify-ratios", "half them", "Yes"),
        ("median-mode-range", "8 > its in the middle tho > oh put them in order", "Yes"),
        ("median-mode-range", "8 13 14 20 22", "so far"),
        ("area", "13x8 > i dont know my 13 times table", "10 × 8 and 3 × 8"),
        ("mixed-numbers", "what does improper mean", "at least as big as its bottom"),
        ("pythagoras", "64 and 36 > 100 > is that it", "How long is the hypotenuse?"),
    ],
)
def test_the_reply_takes_up_what_was_said(lesson, exchange, said):
    tutor = Tutor.for_lesson(lesson, seed=7)
    while tutor.state.page:
        tutor.say("i know this")
    assert said in [tutor.say(message) for message in exchange.split(" > ")][-1].text


@pytest.mark.parametrize(
    ("lesson", "ending"),
    [("pie-charts", "What angle does one person get?"), ("slope", "It gives the height. What is the rise?")],
)
def test_a_first_hint_ends_on_the_steps_own_question(lesson, ending):
    assert played(lesson, "i know this > hint")[1].text.endswith(ending)


@pytest.mark.parametrize("lesson", ["speed", "pythagoras"])
def test_the_teacher_can_be_called_before_the_problem_is_reached(lesson):
    asked = Tutor.for_lesson(lesson, seed=7).view.chat[-1].text
    tutor, turn = played(lesson, "can you ask my teacher")
    assert tutor.state.work.flagged and turn.text.endswith(asked.rpartition(". ")[2].rpartition("\n")[2])


def test_the_teacher_can_be_called_while_a_story_is_coached():
    tutor = Tutor.for_problem(STORY)
    assert "flagged" in tutor.say("can you ask my teacher").text and tutor.state.work.flagged


def test_forms_of_a_word_share_a_stem_but_comparisons_stay_apart():
    assert len({stem(word) for word in ("flip", "flipped", "flipping", "flips")}) == 1
    assert len({stem(word) for word in ("short", "shorter", "shortest")}) == 3


@pytest.mark.parametrize("message", ["30 but im not sure", "30? sorry im not sure", "30 but please dont be mad"])
def test_a_timid_answer_is_heard_in_show_me(message):
    assert played("function-machines", message)[1].text.startswith("Yes")


@pytest.mark.parametrize(
    ("message", "reply"), [("17 but i dont think thats right", "haven't marked"), ("17 yawn", "by itself")]
)
def test_an_answer_among_remarks_that_leave_it_in_doubt_is_not_marked(message, reply):
    turn = played("similar-shapes", f"i know this > {message}")[1]
    assert turn.verdict is None and reply in turn.text


def test_a_vector_in_words_is_not_marked_wrong():
    assert played("translations", "i know this > -2,2 > 4 across 3 down")[1].verdict is None
