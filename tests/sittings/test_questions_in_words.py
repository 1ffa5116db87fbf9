"""A learner's own question in words, taken by the topic that teaches it."""

import pytest

from tutoros_tui import Tutor
from tutoros_tui.settings import Settings
from tutoros_tui.sittings.school import School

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
        ("2 angles of a triangle are 50 and 60. How do I find the third?", "70"),
        ("What is the supplement of 72°?", "108"),
        ("The two opposite interior angles of a triangle are 48° and 77°. Find the exterior angle.", "125"),
        ("rectangle length=10 width=4 area=?", "40"),
        ("A rectangle has an area of 24 and a length of 6. Find the width.", "4"),
        ("Find the area of a triangle whose height is 14 in and base is 5 in.", "35 square inches"),
        ("A trapezoid has bases 5 cm and 10 cm and a height of 3 cm. Find its area.", "22.5 cm²"),
        ("The hypotenuse of a right triangle is 29 ft and one leg is 20 ft. How long is the other leg?", "21 ft"),
        ("Find the slope between (1,200) and (3,400).", "100"),
        ("Find the equation of the line through (-2, 4) and (4, 1)", "y = 3 - x/2"),
        ("A box is pushed 10 N right and 4 N right. What is the net force?", "14 N right"),
        ("What is the weight of a 7 kg box? Take g = 10 N/kg.", "70 N"),
        ("How far will a cyclist travel in 4 hours at 15 mph?", "60 miles"),
        ("A bus travels 8 km in 20 minutes. Find its speed in km/h.", "24 km/h"),
        ("Find the density of a 600 kg rock with a volume of 2 m³.", "300 kg/m3"),
        ("An object has a density of 3 g/cm3 and a mass of 27 g. What is its volume?", "9 cm3"),
        ("A bike costs £200. In a sale it is reduced by 30%. Work out the sale price.", "£140"),
        ("After a 25% discount a shirt costs $30. What was the original price?", "$40"),
        ("Increase €80 by 15%", "€92"),
        ("A sweater normally costs £36. It is reduced by 25% in a sale. What is the sale price?", "£27"),
        ("Calculate the weight of a 60 kg person on Earth (g = 10 N/kg).", "600 N"),
        ("The price falls from £80 to £60. Find the percentage decrease.", "25%"),
        ("Write 12 as a percentage of 80", "15%"),
        ("What percent of 80 is 12?", "15%"),
        ("5 pens cost £1.50. How much do 8 pens cost?", "£2.40"),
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
        "A right triangle has sides 5 and 13. Find the third side.",
        "A car travels 150 km and back in 3 hours. What is its speed?",
        "A car brakes from 20 m/s in 5 seconds. How far does it go?",
        "Find the slope of a line perpendicular to the line through (1, 2) and (3, 8).",
        "Find the slope between (1, 2) and (1, 8).",
        # A small word changes it.
        "A jacket costs $80. It is reduced to 25%. What is the sale price?",
        "A jacket is reduced by 25% to $60. What is the new price?",
        "A 20% discount is $48. What is the sale price?",
        "A box is pushed 10 N on the right and 4 N on the left. What is the net force?",
        "A rectangle has length to width 3 to 2. Find the area.",
        "What percent is 80 of 12?",
        "His share is £60. The ratio is 2:3. How much was there?",
        # It asks for something else.
        "A right triangle has legs 6 and 8. Find the height to the hypotenuse.",
        "Two angles of a triangle are 50 and 60. Find the average angle.",
        "In triangle ABC, angle A = 50 and angle B = 60. Find angle ACD.",
        "In triangle ABC, angle A = 50 and angle B = 60. Find angle A.",
        "Share 60 in the ratio 2:3. How much does the girl have?",
        "Share 60 in the ratio 2:3. I get the bigger share. How much do I get?",
        "How long is a train that travels 240 km at 80 km/h?",
        # A number is not what the form takes it for.
        "A triangle has 2 angles of 50 degrees. Find the third angle.",
        "In a triangle angle 1 is 50 degrees. Find the other angle.",
        "A triangle measures 3, 4 and x. Find x.",
        "An isosceles triangle has base 40. Find the top angle.",
        "Two sides are 6 and 8. Find the longest side.",
        "A rectangle is 3a by 4a. Find the area.",
        "A rectangle is 6' by 4\". Find the area.",
        "A rectangle is 2 m by 50. Find the area.",
        "A 20 N box accelerates at 2 m/s². Find its mass.",
        "Two 10 N forces pull right and a 4 N force pulls left. Find the net force.",
        # There is more to the story.
        "A 50 kg boy pushed a box with a force of 100 N. What is the acceleration of the box?",
        "A rectangular garden is 6 m by 4 m. What is the area of the lawn?",
        "A jacket costs $80 and is 25% off. What is the new price? I got 60 but then they add 10% tax",
        "What is the weight of a 5 kg box?",
        # The form's hints or figure would not hold.
    ],
)
def test_a_question_that_only_looks_alike_is_not_guessed_at(question):
    assert not Tutor.for_problem(question).knows_answer


def test_it_gets_a_figure_mistakes_and_examples():
    tutor = Tutor.for_problem(TRIANGLE)
    assert TRIANGLE in tutor.view.chat[0].text and tutor.view.board.figure
    assert tutor.say("250").trace.mistake == "total_taken_as_360"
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


@pytest.mark.parametrize(
    ("question", "answer", "verdict"),
    [
        ("Find the area of a rectangle 7 feet by 6 feet.", "42 sq ft", "solved"),
        ("Find the area of a rectangle 7 feet by 6 feet.", "42 feet", "wrong"),
        ("A car goes at 50 mph for 3 hours. How far does it go?", "150 km", "wrong"),
        ("A car goes 150 miles in 3 hours. What is its speed?", "50 miles/hour", "solved"),
    ],
)
def test_feet_and_miles_are_judged_like_any_unit(question, answer, verdict):
    assert Tutor.for_problem(question).say(answer).verdict == verdict
