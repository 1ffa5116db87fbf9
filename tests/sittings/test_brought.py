"""What learners really type into the box for their own problem."""

import pytest

from tests.cli.running import tutoros
from tutoros_tui import Tutor
from tutoros_tui.curriculum.library import Library
from tutoros_tui.errors import TutorError
from tutoros_tui.settings import BUILT_IN_LESSONS
from tutoros_tui.sittings.home.search import search


@pytest.mark.parametrize(
    "text", ["increase 40 by 10% twice", "area of a trapezium with height 4", "sam has 3 apples and eats 1"]
)
def test_a_question_that_is_not_read_whole_is_shown_as_asked_and_coached(text):
    tutor = Tutor.for_problem(text)
    assert (tutor.knows_answer, tutor.view.board.prompt) == (False, text)


@pytest.mark.parametrize("text", ["3x + = 5", "solve 3x + = 5", "sqrt(4"])
def test_a_slip_in_typing_maths_is_still_named(text):
    with pytest.raises(TutorError):
        Tutor.for_problem(text)


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("solve 3x+2=11 i got x=4 is it right", "wrong"),
        ("is x=3 right for 3x+2=11", "solved"),
        ("3x+2=11 is it 4", "wrong"),
        ("3x+2=11 i took 2 away and got 3x=9", "progress"),
        ("3x+2=11; 3x=13; x=3", "wrong"),
        ("is 1/2+1/3=2/5", "wrong"),
        ("expand 3(x+2) my answer is 3x+6", "solved"),
    ],
)
def test_working_that_comes_with_the_problem_is_the_first_message(text, verdict):
    tutor = Tutor.for_problem(text)
    assert (tutor.state.turns, tutor.first_turn.verdict) == (1, verdict)


@pytest.mark.parametrize(
    "text",
    [
        "3x+2=11",
        "question 4: 3x+2=11",
        "3x+2=11 im in year 8",
        "3x+2=11 my friend got x=4",
        "3x+2=11 i got 4 wrong yesterday",
        "solve 3x+2=11 then 5x=20",
        "i did 2x=4 but cant do 3x+2=11",
    ],
)
def test_nothing_else_in_it_is_marked(text):
    assert Tutor.for_problem(text).state.turns == 0


def test_plain_mode_gives_the_verdict_and_keeps_the_line():
    out = tutoros("solve", "solve 3x+2=11 i got x=4 is it right").out
    assert "Does not follow: x=4" in out
    assert "Carrying on" not in out
    assert "Does not follow: x=4" in tutoros("solve", "3x+2=11").out


@pytest.mark.parametrize(
    ("typed", "meant"), [("fracshuns", "fraction"), ("ekwashuns", "equation"), ("rashio", "ratio"), ("fizzics", "")]
)
def test_search_allows_for_spelling_by_ear(typed, meant):
    assert meant in search(Library([BUILT_IN_LESSONS]).cards.values(), typed)[0].title.lower()


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("3x+2=11 (2 marks)", "x = 3"),
        ("evaluate 3x+2 when x=4", "14"),
        ("If a = -2 and b=5, what is ab + 1?", "-9"),
        ("What is the remainder when you divide 17 by 5", "2"),
        ("Write 12 as a fraction of 80", "3/20"),
        ("estimate 19 x 21", "400"),
    ],
)
def test_a_question_is_taken_as_a_worksheet_sets_it(typed, answer):
    tutor = Tutor.for_problem(typed)
    assert tutor.knows_answer and tutor.say(answer).solved


@pytest.mark.parametrize(
    "typed",
    [
        "A rectangle is 4 by 6. Its area is 4 + 6 = 10, right?",
        "Sam has 12 apples and gives away 5. I did 12 + 5 = 17. Is that right?",
        "A taxi costs $3 plus $2 per mile. How much is 5 miles?",
    ],
)
def test_a_sum_inside_a_story_is_not_taken_for_the_question(typed):
    assert not Tutor.for_problem(typed).knows_answer


@pytest.mark.parametrize(
    "words",
    ["my homework is {}", "the sum is {}", "im 12 and i cant do {}", "ex 4b no 7: {}", "the one im stuck on is {}"],
)
def test_talk_round_a_sum_is_no_story(words):
    assert Tutor.for_problem(words.format("3/4 + 1/8")).problem == "3/4 + 1/8"


@pytest.mark.parametrize(
    "text",
    [
        "Halve the sum of 6 and 4",
        "Find the digit sum of 34 and 12",
        "How many ways can you take 2 from 5",
        "Add 2:3 and 4:5",
        "A donkey runs at 2.5 m/s. What is its momentum?",
    ],
)
def test_a_calculation_that_is_only_part_of_what_is_asked_is_not_taken(text):
    assert not Tutor.for_problem(text).knows_answer


@pytest.mark.parametrize("lead", ["", "im stuck. can you help me ", "My homework says ", "what do you get if you "])
def test_a_calculation_in_words_is_taken_after_words_that_only_lead_up_to_it(lead):
    assert Tutor.for_problem(f"{lead}subtract 2/5 from 3/4").say("7/20").solved


@pytest.mark.parametrize(
    ("typed", "problem"),
    [
        (r"\frac{2}{7} + \frac{1}{3}", "2/7 + 1/3"),
        (r"Simplify $\frac{12}{18}$", "12/18"),
        (r"Work out \(2\frac{1}{2} \times \frac{3}{4}\)", "2 1/2 × 3/4"),
        (r"Write $\frac{3}{4}$ as a percent", "3/4"),
    ],
)
def test_the_numbers_of_a_latex_fraction_are_no_story(typed, problem):
    assert Tutor.for_problem(typed).problem == problem
