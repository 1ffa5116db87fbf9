"""A learner's own question in words, tutored with the lesson that teaches it."""

import pytest

from tutoros_tui import Tutor
from tutoros_tui.school import School
from tutoros_tui.school.wording import InWords
from tutoros_tui.settings import Settings

TRIANGLE = "Two angles of a triangle are 50 and 60 degrees. Find the third."


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        (TRIANGLE, "70"),
        ("Q4. A triangle has angles of 90° and 35°. Work out the size of the missing angle. (2 marks)", "55°"),
        ("im stuck, two angles in a triangle are 100 and 25 whats the other one", "55"),
        ("The angles of a triangle are 60°, 60° and x. Find x.", "x = 60"),
        ("A base angle of an isosceles triangle is 70°. What is the top angle?", "40"),
        ("What is the area of a 6cm x 4cm rectangle?", "24 cm2"),
        ("A rectangular garden is 4 m wide and 8.5 m long. Calculate the area.", "34 square metres"),
        ("area of a triangle base 6 height 4", "12"),
        ("A right angled triangle has sides 6 and 8, find the hypotenuse", "10"),
        ("A right triangle has a side of 5 cm and a hypotenuse of 13 cm. Find the other side.", "12 cm"),
        ("What is the gradient between (4, 1) and (−2, 4)?", "-1/2"),
        ("Find the equation of the line through (1, 5) and (3, 9) in the form y = mx + c", "y = 2x + 3"),
        ("A crate is pulled left with 4 N and right with 10 N. What's the net force?", "6 N right"),
        ("A crate is pulled 4 N right, 10 N left. What's the net force?", "6 N left"),
        ("A 1,200 kg car has an acceleration of 2 m/s^2. What is the net force?", "2400 N"),
        ("A cyclist covers 100 metres in 8 seconds. Calculate her speed.", "12.5 m/s"),
        ("A jacket costs $80. It is reduced by 15%. Find the new price.", "$68"),
        ("share 35 sweets in ratio 3:4", "15 and 20"),
        ("Share £60 in the ratio 2:3.", "£24 and £36"),
    ],
)
def test_the_right_answer_finishes_it(question, answer):
    assert Tutor.for_problem(question).say(answer).solved


@pytest.mark.parametrize(
    "question",
    [
        "Two angles of a triangle are 50 and 60 degrees. Find the exterior angle.",
        "Two angles of a triangle are 2x and 60. Find x.",
        "Two angles of a triangle are 100 and 95. Find the third.",
        "Two angles of a triangle are -10 and 95. Find the third.",
        "Two sides of a triangle are 50 and 60. Find the third.",
        "Two equal angles and 40° lie on a straight line. Find the other.",
        "Find the perimeter of a rectangle 6 cm by 4 cm.",
        "A rectangle has an area of 24 and a length of 6. Find the width.",
        "A rectangle is 6 m by 40 cm. Find the area.",
        "A rectangle is 6 cm by 4 cm. What is the area in m²?",
        "A right triangle has sides 5 and 13. Find the third side.",
        "A right triangle has legs 2 and 3. Find the hypotenuse.",
        "After a 25% discount a shirt costs $30. What was the original price?",
        "A shirt costs $40 and is 25% off. What is the discount?",
        "A car travels 100 km in 3 hours. What is its speed?",
        "A car travels 150 km and back in 3 hours. What is its speed?",
        "A car brakes from 20 m/s in 5 seconds. How far does it go?",
        "A box is pulled 10 N right and 4 N right. What is the net force?",
        "Find the slope of a line perpendicular to the line through (1, 2) and (3, 8).",
        "Find the slope between (1, 2) and (1, 8).",
        "Share 72 in the ratio 5:3. How much is the larger share?",
    ],
)
def test_a_question_that_only_looks_alike_is_not_guessed_at(question):
    with pytest.raises(InWords):
        Tutor.for_problem(question)


def test_it_is_restated_and_gets_the_lessons_figure_mistakes_and_examples():
    tutor = Tutor.for_problem(TRIANGLE)
    assert "50° and 60°" in tutor.view.chat[0].text and tutor.view.board.figure
    assert tutor.say("250").trace.mistake == "full-turn-used"
    tutor.say("show me an example")
    assert tutor.view.board.example.prompt != tutor.problem


def test_a_try_that_comes_with_it_is_judged():
    verdicts = [Tutor.for_problem(f"{TRIANGLE} {tried}").first_turn.verdict for tried in ("I got 110", "Is it 70?")]
    assert verdicts == ["wrong", "solved"]


def test_it_resumes_and_is_no_evidence_for_the_lesson(tmp_path):
    Tutor.for_problem(TRIANGLE, data_dir=tmp_path).say("110")
    again = Tutor.for_problem(TRIANGLE, data_dir=tmp_path)
    assert [line.text for line in again.state.work.lines] == ["110"]
    assert again.say("70").solved
    assert list(School.for_learner(Settings(tmp_path), None).progress.standings()) == ["_own"]
