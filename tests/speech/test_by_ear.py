"""What is said aloud, and what is marked on the board meanwhile."""

import pytest

from tutoros_tui import Tutor
from tutoros_tui.kernel.state import Example, Line
from tutoros_tui.kernel.view import Board
from tutoros_tui.language.heard import written
from tutoros_tui.speech import script
from tutoros_tui.speech.notation import sentences
from tutoros_tui.speech.pointing import pointed
from tutoros_tui.speech.topic import Topic

WORKING = Board(lines=(Line("3x + 5 = 20"), Line("3x = 25", right=False, span=(5, 7)), Line("3x = 15")), has_start=True)


def said(parts):
    return [part.said for part in parts]


def test_a_problem_that_the_reply_leaves_to_the_board_is_read_before_the_question():
    board = Board("Solve it.", (Line("2x = −8"),), options=("4", "−4"), has_start=True, lettered=True)
    assert said(script.for_a_reply("Try this. What is x?", board, Board(), True)) == [
        "Try this.",
        "Problem: Solve it.",
        "Problem: 2 x equals negative 8",
        "What is x?",
        "Option eigh: 4",
        "Option B: negative 4",
    ]
    assert said(script.for_a_reply("Try again.", board, board, True)) == ["Try again."]


def test_the_learners_own_line_and_what_the_reply_has_said_are_not_read_again():
    example = Example("One like it", "", (Line("2x = 8"), Line("x = 4")))
    before, board = Board(lines=WORKING.lines[:1], has_start=True), Board(lines=WORKING.lines, example=example)
    assert len(script.for_a_reply("See 2x = 8, then x = 4.", board, before, True)) == 1
    assert "x equals 4" in said(script.for_a_reply("Here is one like it.", board, before, True))


def test_the_whole_board_can_be_heard_and_a_quiz_is_not_marked_aloud():
    assert "Does not follow: 3 x equals 25" in said(script.for_the_board(WORKING, marking=True))
    assert "3 x equals 25" in said(script.for_the_board(WORKING, marking=False))


def test_the_summary_is_read_at_the_end():
    tutor = Tutor.for_problem("2x = 8")
    parts = script.for_the_end(tutor.say("x = 4").text, tutor.view.summary)
    assert any(each.startswith(f"2 x equals 8: {tutor.view.summary[0].result}") for each in said(parts))


@pytest.mark.parametrize(
    ("sentence", "marks"),
    [
        ("Look at the + 5.", ["+ 5", "25", ""]),
        ("What does 3x mean?", ["", "25", "3x"]),
        ("Is 3x + 5 more than 3?", ["3x + 5", "25", ""]),
        ("Think of 2 bags, or a box.", ["", "25", ""]),
    ],
)
def test_the_maths_that_is_named_is_marked_and_a_fault_stays_marked(sentence, marks):
    assert [line.text[slice(*line.span or (0, 0))] for line in pointed(WORKING, sentence).lines] == marks


def test_a_number_in_a_story_is_marked():
    board = pointed(Board("A car goes 90 m in 10 s."), "It takes 10 seconds.")
    assert [board.prompt[slice(*mark)] for mark in board.marks] == ["10"]


@pytest.mark.parametrize(
    ("problem", "answer"),
    [
        ("x^2 = 9", "x equals plus or minus three"),
        ("x^2 = 9", "x equals three or minus three"),
        ("x^2 + 4x - 1 = 0", "x equals minus two plus or minus root five"),
        ("Find the midpoint of (0, 0) and (-8, 14)", "open bracket minus four comma seven close bracket"),
        ("x + y = 7, x - y = 1", "x equals four y equals three"),
        ("Simplify √50", "five root two"),
        ("Write 0.003 in standard form", "three times ten to the minus three"),
        ("Simplify x^2 × x^2", "x to the fourth"),
        ("Factorise x^2 + 5x + 6", "open bracket x plus two close bracket open bracket x plus three close bracket"),
        ("Write 1/3 as a decimal", "nought point three recurring"),
        ("Simplify the ratio 6:8", "three to four"),
        ("A car travels 90 m in 10 s. Find its speed.", "nine metres per second"),
        ("Find the area of a rectangle 3 cm by 4 cm", "twelve square centimetres"),
        ("Find 10% of £45", "four pounds fifty"),
        ("A film starts at 2:00 pm and lasts 90 minutes. When does it end?", "three thirty p m"),
    ],
)
def test_each_kind_of_answer_can_be_said(problem, answer):
    tutor = Tutor.for_problem(problem)
    assert tutor.say(Topic.of(tutor).written(answer)).solved


@pytest.mark.parametrize(
    ("heard", "line"),
    [
        ("x equals the cube root of twenty seven", "x = ∛27"),
        ("x equals ten times sine thirty degrees", "x = 10 × sin 30°"),
        ("cos x equals a half", "cos x = 1/2"),
        ("the absolute value of minus three equals three", "|-3| = 3"),
        ("f of x equals two x", "f(x) = 2x"),
        ("twenty five pi", "25π"),
        ("x equals four x equals minus one", "x = 4 or x = -1"),
        ("what is the sign of a number", "what is the sign of a number"),
    ],
)
def test_functions_are_written_as_they_would_be_typed(heard, line):
    assert written(heard, frozenset("x")) == line


@pytest.mark.parametrize(
    ("text", "aloud"),
    [
        ("x = ±3", "x equals plus or minus 3"),
        ("(2, −5)", "2 comma negative 5"),
        ("0.3̇", "0.3 recurring"),
        ("0.16̇", "0.16, with the 6 recurring"),
        ("£4.50 or £0.05", "4 pounds and 50 pence or 5 pence"),
        ("from 09:05 to 14:35", "from 9 oh 5 to 14 35"),
        ("the ratio 12:15", "the ratio 12 to 15"),
        ("f(−3) = 2", "f of negative 3 equals 2"),
        ("P(red) = 1/4", "the probability of red equals 1 quarter"),
        ("3 × 2ⁿ", "3 times 2 to the power of n"),
        ("? + 3 = 7", "blank plus 3 equals 7"),
        ("2, 5, 8, …", "2, 5, 8, and so on"),
    ],
)
def test_each_notation_is_read_as_a_teacher_would(text, aloud):
    assert sentences(text) == [aloud] == said(script.parts([text]))
