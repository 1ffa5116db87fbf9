"""Replies that once missed the point, and others of the same kinds."""

import pytest

from tutoros_tui import Tutor
from tutoros_tui.kernel.labels import Stage
from tutoros_tui.kernel.ladder import Level

EQUATION = "3x + 5 = 20"
FRACTIONS = "2/3 + 1/4"
TRIANGLE = "A right triangle has legs 9 and 12. Find the hypotenuse."
SPEED = "A car travels 120 km in 3 hours. Find its speed."
AREA = "Find the area of a triangle with base 6 cm and height 5 cm"
CIRCLE = "Find the area of a circle with radius 7 cm"
AGREES = ("Yes", "Right", "That's right")


def after(problem, *messages):
    tutor = Tutor.for_problem(problem)
    return tutor, [tutor.say(message) for message in messages][-1]


def marks(tutor):
    return len(tutor.state.work.wrong_since_accepted) + tutor.state.work.slips


@pytest.mark.parametrize(
    ("problem", "right", "wrong"),
    [
        (FRACTIONS, "no", "yeah"),
        (FRACTIONS, "theyre not the same", "same"),
        ("Simplify 4x + 3 + 8x - 1", "4x and 8x", "4x and 3"),
        ("Simplify 4x + 3 + 8x - 1", "the x ones", "8x, 1"),
        ("Simplify 4x + 3 + 8x - 1", "3 and 1", "3 and 8x"),
        ("-3 × 4", "below", "above"),
        ("-3 × -4", "positive", "its negative"),
        (EQUATION, "its adding", "timesing"),
        (FRACTIONS, "i guess not", "think so"),
        ("x/3 = 7", "splitting it in 3", "adding"),
        (TRIANGLE, "yep", "nope"),
    ],
)
def test_a_reply_to_a_hint_is_heard_and_never_marked(problem, right, wrong):
    (pleased, yes), (doubtful, no) = after(problem, "hint", right), after(problem, "hint", wrong)
    assert (yes.trace.finding, no.trace.finding) == ("agreed", "disagreed")
    assert yes.text.startswith(AGREES) and not no.text.startswith(AGREES)
    assert yes.text.endswith("?") and no.text.endswith("?")
    assert marks(pleased) == marks(doubtful) == 0


def test_a_reply_about_a_mistake_is_heard_and_may_be_corrected():
    tutor, turn = after("Expand 4(2y - 3)", "8y - 3", "just the first one")
    assert turn.trace.finding == "disagreed" and "every term" in turn.text
    assert (tutor.say("oh both").trace.finding, marks(tutor)) == ("agreed", 1)


def test_a_question_stays_open_across_a_definition_and_a_pause():
    assert after(FRACTIONS, "hint", "whats a denominator", "hang on", "no")[1].trace.finding == "agreed"


def test_a_right_line_overrides_the_question_and_closes_it():
    tutor, turn = after(FRACTIONS, "hint", "8/12 + 3/12")
    assert (turn.verdict, tutor.state.work.open_question) == ("progress", None)


def test_a_digit_of_the_problem_goes_unmarked_once_after_a_question_that_wanted_words():
    tutor, turn = after("Round 4.3678 to 2 decimal places", "hint", "6")
    assert (turn.verdict, tutor.say("6").verdict) == (None, "wrong")


@pytest.mark.parametrize(
    ("problem", "messages"),
    [
        (FRACTIONS, ["so i need the same bottom number?"]),
        (FRACTIONS, ["2/12 + 1/12", "oh i have to times the top too"]),
        (TRIANGLE, ["is it a squared plus b squared equals c squared?"]),
        (SPEED, ["is it distance divided by time"]),
        (AREA, ["is it half base times height"]),
        (CIRCLE, ["is it pi r squared"]),
        (FRACTIONS, ["do they both have to be 12ths"]),
        ("Simplify 5a + 2b - 3a + 6b", ["so the as go together"]),
        ("Find 3/4 of 48", ["divide by 4 then times by 3?"]),
        ("7/8 - 1/2", ["so the half becomes 4/8?"]),
        ("35/100", ["divide by 5?"]),
        ("x + 19 = 39", ["is it the opposite"]),
        ("Find the nth term of 5, 8, 11, 14", ["it goes up in 3s"]),
        (EQUATION, ["the 5 first"]),
        ("3/8 = x/40", ["cross multiply"]),
        ("3 ÷ 1/8", ["how many eighths in one whole? is it 8?"]),
        ("1/5 − 1/6", ["30"]),
    ],
)
def test_a_right_idea_gets_a_yes_before_anything_else(problem, messages):
    tutor, turn = after(problem, *messages)
    assert turn.text.startswith(AGREES) and marks(tutor) == len(messages) - 1


@pytest.mark.parametrize(
    ("problem", "idea"),
    [
        (TRIANGLE, "so do i just add the sides"),
        (TRIANGLE, "is it a squared minus b squared equals c squared?"),
        (EQUATION, "I put the 3 and 5 together"),
        (FRACTIONS, "do i add the tops and the bottoms"),
        (SPEED, "do i divide the time by the distance"),
        (SPEED, "do i times them?"),
        (FRACTIONS, "do i take away the bottoms"),
        (CIRCLE, "is it pi times diameter"),
        ("3/4 ÷ 2/5", "do i flip the first one"),
    ],
)
def test_a_wrong_idea_is_questioned_and_not_marked(problem, idea):
    tutor, turn = after(problem, idea)
    assert not turn.text.startswith(AGREES) and turn.text.endswith("?") and marks(tutor) == 0
    assert turn.trace.finding in ("idea_mistaken", "idea_other", "idea_a_rule")


@pytest.mark.parametrize(
    ("problem", "idea"),
    [
        ("Decrease 180 by 30%", "do i divide by the new amount"),
        ("35/100", "divide by 3?"),
        ("35/100", "take away 5?"),
        ("7/8 - 1/2", "so the half becomes 1/8?"),
        ("Simplify 5a + 2b - 3a", "do i put a and b together"),
    ],
)
def test_a_word_of_a_hints_answer_does_not_make_an_idea_right(problem, idea):
    assert not after(problem, idea)[1].text.startswith(AGREES)


def test_the_common_bottom_is_not_asked_for_once_it_has_been_given():
    assert "30 on the bottom" in after("1/5 − 1/6", "30", "hint")[1].text


@pytest.mark.parametrize(
    ("problem", "message", "alone"),
    [
        ("4x + 3 = 19", "x = 4 because I added 3 to 19 and divided by 5", False),
        ("4x + 3 = 19", "x = 4 because I added 3 and divided by 4", False),
        ("4x + 3 = 19", "x = 4 because I took 3 from 19 and divided by 4", True),
        ("4x + 3 = 19", "x = 4 because I took away 3", True),
        ("4x + 3 = 19", "x = 4 because it works", True),
        ("2x - 7 = -15", "x = -4 because I added 7 and divided by 2", True),
        (FRACTIONS, "11/12 because I added the tops and bottoms", False),
        (FRACTIONS, "11/12 because I made the bottoms the same", True),
        ("2/7 + 3/7", "5/7 because I added the tops", True),
        ("15% of 80", "12 because I divided by 10 and added 4", True),
    ],
)
def test_a_reason_in_words_is_checked(problem, message, alone):
    tutor, turn = after(problem, message)
    assert turn.solved and tutor.state.finished[0].alone is alone
    assert ("reason" in turn.text) is not alone


@pytest.mark.parametrize(
    ("problem", "messages", "said"),
    [
        (EQUATION, ["what does 3x mean"], "3 lots of x"),
        (EQUATION, ["what does = mean"], "two sides are worth"),
        ("2x + 3 ≤ 11", ["what does ≤ mean"], "may also be equal"),
        ("-6 × -5", ["-30", "why do two negatives make a positive"], "Two flips"),
        (EQUATION, ["what is the 3 for"], "3 lots of x"),
        (EQUATION, ["3x = 15", "why did you subtract five"], "last thing first"),
        (FRACTIONS, ["3/7", "why cant i just add the bottoms"], "size of its pieces"),
        ("3/4 ÷ 2/5", ["my teacher said keep change flip but I don't understand why that works"], "how many halves"),
        (TRIANGLE, ["what's the formula"], "a² + b² = c²"),
        (AREA, ["what's the formula"], "base × height"),
        (SPEED, ["what's the formula"], "distance ÷ time"),
        (EQUATION, ["x = 5", "how do i check it"], "in place of the letter"),
        (EQUATION, ["x = 5", "what should I do next"], "another like it"),
        (EQUATION, ["x = 5", "whats a coefficient"], "coefficient"),
        (EQUATION, ["give me a hint but don't tell me the answer"], "Look at the + 5"),
    ],
)
def test_a_question_about_the_idea_is_answered(problem, messages, said):
    assert said in after(problem, *messages)[1].text


def test_a_problem_that_was_skipped_keeps_its_secrets():
    for question in ("how do i check it", "why", "is that right"):
        assert "5" not in after("3x + 7 = 22", "skip", question)[1].text


def test_asking_for_another_way_stays_on_the_rung():
    tutor, _ = after(EQUATION, "hint", "explain it another way", "explain it another way")
    assert tutor.state.work.help.level == Level.NOTICE


def test_one_who_has_not_met_it_is_taught():
    tutor, turn = after(EQUATION, "we havnt done this at school")
    assert turn.intent == "teach" and tutor.state.page


def test_one_who_finds_it_easy_gets_a_harder_one_and_no_help():
    tutor = Tutor.for_lesson("two-step-equations")
    first = tutor.state.work.problem
    [tutor.say(message) for message in ("too easy give me a hard one",) * 2]
    assert tutor.state.work.problem != first and not tutor.state.work.most_help


def test_the_first_guess_is_noted_and_the_introduction_follows():
    tutor = Tutor.for_lesson("pythagoras")
    turn = tutor.say("70 m")
    assert (turn.verdict, tutor.state.work.lines, tutor.state.work.stage) == (None, (), Stage.TOGETHER)
    assert "70" in tutor.state.guess.made and tutor.state.page


def test_the_value_of_an_agreed_step_is_working_though_stopping_there_is_a_known_mistake():
    assert after("Find the mean of 4, 8, 6, 10, 2", "add them all up", "30")[1].verdict == "progress"


def test_a_change_that_goes_the_wrong_way_is_asked_about():
    turn = after("A price falls from £50 to £45. What is the percentage change?", "up 10%")[1]
    assert turn.verdict is None and "Which way" in turn.text


def test_a_knife_in_a_story_is_no_worry():
    assert after(FRACTIONS, "you cut the cake with a knife into thirds")[1].intent != "concern"
