"""Geometry, averages and probability: real wordings, other routes, near misses, and an independent check."""

import itertools
import math
import statistics
from contextlib import suppress
from fractions import Fraction
from random import Random

import pytest

from tutoros_tui import Tutor, check_step
from tutoros_tui.maths.questions.kind import kinds_of
from tutoros_tui.maths.questions.patterns import Blank, Choice
from tutoros_tui.maths.questions.phrasings import phrasings
from tutoros_tui.maths.questions.reading import read_question
from tutoros_tui.maths.verdict import Unreadable

TOPICS = [
    "area",
    "circles",
    "solids",
    "angles",
    "pythagoras",
    "trigonometry",
    "similarity",
    "transformations",
    "statistics",
    "probability",
]
CIRCLE = "Find the area of a circle with radius 5."
OPPOSITE = "A right triangle has an angle of 35° and a hypotenuse of 12. Find the opposite side to 1 decimal place."
ANGLE = "In a right triangle the opposite side is 5 and the adjacent side is 7. Find the angle."
BAG = "A bag has 2 red and 4 blue balls. What is the probability of picking red?"
QUARTILE = "Find the lower quartile of 1, 3, 7, 8, 10, 12, 20"


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("What is the area of a 6cm x 4cm rectangle?", "24 cm2"),
        ("rectangle length=10 width=4 area=?", "40"),
        ("What is the exact value of cos 30°?", "√3/2"),
        ("A bag contains 20 marbles. 8 are red. What is the probability of picking a red marble?", "2/5"),
        ("Two angles are supplementary. One angle is 3x and the other is 2x. Find x.", "36"),
        *(("Find the area of a 6 m by 9 m rectangle.", f"54 {unit}") for unit in ("m²", "m ²", "m^2", "m2", "sq m")),
        ("area of a triangle base 6 height 4", "12"),
        ("Find the area of a triangle whose height is 14 in and base is 5 in.", "35 square inches"),
        ("A trapezoid has bases 5 cm and 10 cm and a height of 3 cm. Find its area.", "22.5 cm²"),
        ("A rectangle is 7 m long and 6 m wide. Find its area", "42 mˆ2"),
        ("Two angles of a triangle are 52° and 61°. Find the third", "67⁰"),
        ("Q4. A triangle has angles of 90° and 35°. Work out the size of the missing angle. (2 marks)", "55°"),
        ("im stuck, two angles in a triangle are 100 and 25 whats the other one", "55"),
        ("The angles of a triangle are 60°, 60° and x. Find x.", "x = 60"),
        ("A base angle of an isosceles triangle is 70°. What is the top angle?", "40"),
        ("A right angled triangle has sides 6 and 8, find the hypotenuse", "10"),
        ("A right triangle has a side of 5 cm and a hypotenuse of 13 cm. Find the other side.", "12 cm"),
        ("2 angles of a triangle are 50 and 60. How do I find the third?", "70"),
        ("The hypotenuse of a right triangle is 29 ft and one leg is 20 ft. How long is the other leg?", "21 ft"),
        ("Find the area of a rectangle 7 feet by 6 feet.", "42 sq ft"),
        ("The length of a rectangle is 15 cm and its width is 8 cm. What is the perimeter of the rectangle?", "46 cm"),
        ("Work out the area of a square of side 9 cm", "81 cm²"),
        ("A square has sides of length 6.5 m. Find the perimeter.", "26 m"),
        ("Each side of a square measures 11 inches. What is its area in square inches?", "121"),
        ("The perimeter of a square is 36 cm. What is its area?", "81 cm²"),
        (
            "Maria's garden is 12 feet long and 9 feet wide. How many feet of fencing does she need to go around it?",
            "42",
        ),
        ("A rectangular field measures 120 m by 80 m. Calculate the area of the field.", "9600 m²"),
        ("Calculate the area of a parallelogram with a base of 12 cm and a perpendicular height of 7 cm.", "84 cm²"),
        ("A triangle has a base of 10 cm and an area of 35 cm². Work out the height of the triangle.", "7 cm"),
        ("An equilateral triangle has a perimeter of 27 cm. How long is each side?", "9 cm"),
        ("What is the circumference of a circle with a diameter of 14 inches? Use 3.14 for pi.", "43.96 inches"),
        (
            "Find the area of a circle with radius 4.5 cm. Give your answer correct to 3 significant figures.",
            "63.6 cm²",
        ),
        (
            "A circular pond has a radius of 3 m. Work out the area of the pond. Leave your answer in terms of π.",
            "9π m²",
        ),
        ("Find the circumference of a circle of radius 8 cm (take π = 3.14)", "50.24 cm"),
        ("A circle has r = 6 cm. Find the area to the nearest tenth.", "113.1 cm²"),
        ("A pizza has a diameter of 12 inches. What is its area to the nearest square inch?", "113"),
        ("Calculate the volume of a cuboid with length 7 cm, width 4 cm and height 3 cm.", "84 cm³"),
        ("A cuboid measures 3 cm × 4 cm × 10 cm. Work out its surface area.", "164 cm²"),
        ("What is the volume of a cube with side length 5 m?", "125 m³"),
        (
            "A cylindrical can has a radius of 4 cm and a height of 11 cm. Find its volume to the "
            "nearest whole number.",
            "553 cm³",
        ),
        (
            "Find the volume of a cone with a radius of 6 ft and a height of 10 ft. Round to the nearest hundredth.",
            "376.99 cubic feet",
        ),
        ("Work out the surface area of a sphere of radius 5 cm. Give your answer in terms of pi.", "100π cm²"),
        ("Two angles are complementary. One angle measures 38°. What is the measure of the other angle?", "52"),
        ("Angles A and B are supplementary. If angle A is 115°, what is angle B?", "65"),
        ("Two angles on a straight line are 47° and x. Work out x.", "133"),
        ("Angles around a point are 90°, 120°, 85° and y. Find the value of y.", "65"),
        ("In a triangle, two of the angles are 35° and 75°. What is the size of the third angle?", "70"),
        ("A quadrilateral has angles of 70°, 100° and 85°. Find the missing angle.", "105"),
        ("The angles in a triangle are x, 2x and 3x. Find x.", "30"),
        ("What do the interior angles of a pentagon add up to?", "540"),
        ("What is the measure of one interior angle of a regular 12-sided polygon?", "150"),
        ("How many sides does a regular polygon have if each exterior angle is 40°?", "9"),
        ("What is the sum of the exterior angles of a hexagon?", "360"),
        ("Find the length of the hypotenuse of a right triangle with legs of 7 and 24.", "25"),
        (
            "A right-angled triangle has shorter sides of 6 cm and 9 cm. Work out the length of the "
            "hypotenuse. Give your answer to 1 d.p.",
            "10.8 cm",
        ),
        (
            "A ladder 10 m long leans against a wall. The foot of the ladder is 6 m from the base of "
            "the wall. How high up the wall does the ladder reach?",
            "8 m",
        ),
        (
            "A 13-foot ladder is leaning against a wall. The base of the ladder is 5 feet from the "
            "wall. How high does the ladder reach?",
            "12 feet",
        ),
        ("Is a triangle with sides 7, 24 and 25 a right triangle?", "yes"),
        ("In a right triangle, a = 6 and b = 8. Find c.", "10"),
        ("Triangle PQR is right-angled at Q. PQ = 8 cm and PR = 17 cm. Calculate the length of QR.", "15 cm"),
        (
            "In a right-angled triangle, the hypotenuse is 10 cm and one angle is 30°. Find the length "
            "of the side opposite this angle.",
            "5 cm",
        ),
        (
            "In a right triangle the side opposite angle x is 7 cm and the hypotenuse is 12 cm. Find x "
            "to 1 decimal place.",
            "35.7",
        ),
        ("Find the mean of these numbers: 12, 15, 9, 20, 14", "14"),
        ("Find the median of the data set: 3, 8, 2, 10, 7, 5", "6"),
        ("Sam's test scores were 85, 90, 78, 92 and 80. What is his mean score?", "85"),
        ("The heights, in cm, of five plants are 12, 15, 11, 18, 14. Work out the range.", "7"),
        ("Calculate the mean of 2.5 kg, 3 kg and 4.1 kg", "3.2 kg"),
        ("7, 3, 9, 3, 5, 3, 8 Write down the mode.", "3"),
        ("The number of goals scored in 6 matches: 2, 0, 3, 1, 4, 2. Find the mean number of goals.", "2"),
        ("What is the average of 10, 20 and 25?", "18.3"),
        ("The mean of 4 numbers is 7. Three of the numbers are 5, 8 and 6. What is the fourth number?", "9"),
        (
            "A bag contains 5 red marbles, 3 blue marbles, and 2 green marbles. What is the "
            "probability of randomly selecting a blue marble?",
            "0.3",
        ),
        (
            "There are 7 red sweets and 5 green sweets in a bag. Tom takes a sweet at random. What is "
            "the probability that the sweet is green?",
            "5/12",
        ),
        ("A fair six-sided die is rolled. What is the probability of rolling a 3?", "1/6"),
        ("What is the probability of rolling a 5 or a 6 on a number cube?", "1/3"),
        ("A number is chosen at random from 1 to 20. What is the probability that it is prime?", "2/5"),
        ("The probability that Ali wins a race is 0.4. What is the probability that he does not win?", "0.6"),
        ("The probability of rain is 30%. What is the probability of no rain?", "70%"),
        ("A coin is flipped 200 times. How many heads would you expect?", "100"),
        ("You flip a coin and roll a die. What is the probability of getting tails and an even number?", "1/4"),
        (
            "A jar has 6 red and 4 blue marbles. Two marbles are drawn at random without replacement. "
            "What is the probability of drawing two blue marbles?",
            "2/15",
        ),
        ("What are the coordinates of the point (−3, 5) after a reflection over the y-axis?", "(3, 5)"),
        ("Point P(2, −1) is translated 4 units right and 3 units down. What are the coordinates of P'?", "(6, −4)"),
        ("Rotate (2, 5) 90 degrees counterclockwise about the origin.", "(−5, 2)"),
        ("A rectangle 3 cm wide is enlarged by scale factor 4. What is the new width?", "12 cm"),
        ("Triangle ABC is similar to triangle PQR. AB = 6, BC = 9 and PQ = 10. Find QR.", "15"),
        ("The mean of 3 and 7 is", "5"),
        ("Two angles of a triangle are 50 and 60 degrees. Find the third.", "70"),
        ("A rectangular garden is 4 m wide and 8.5 m long. Calculate the area.", "34 square metres"),
        ("What is the gradient between (4, 1) and (−2, 4)?", "-1/2"),
        ("Find the equation of the line through (1, 5) and (3, 9) in the form y = mx + c", "y = 2x + 3"),
        ("A crate is pulled left with 4 N and right with 10 N. What's the net force?", "6 N right"),
        ("A crate is pulled 4 N right, 10 N left. What's the net force?", "6 N left"),
        ("A 1,200 kg car has an acceleration of 2 m/s^2. What is the net force?", "2400 N"),
        ("A cyclist covers 100 metres in 8 seconds. Calculate her speed.", "12.5 m/s"),
        ("A jacket costs $80. It is reduced by 15%. Find the new price.", "$68"),
        ("share 35 sweets in ratio 3:4", "15 and 20"),
        ("Share £60 in the ratio 2:3.", "£24 and £36"),
        ("What is the supplement of 72°?", "108"),
        ("The two opposite interior angles of a triangle are 48° and 77°. Find the exterior angle.", "125"),
        ("A rectangle has an area of 24 and a length of 6. Find the width.", "4"),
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
def test_a_question_as_it_is_set_is_finished_by_its_answer(question, answer):
    assert Tutor.for_problem(question).say(answer).solved


@pytest.mark.parametrize(
    "question",
    [
        "Two angles of a triangle are 50 and 60 degrees. Find the exterior angle.",
        "Two angles of a triangle are 100 and 95. Find the third.",
        "A train goes 30 km and 50 km. Find the average speed.",
        "Two sides of a triangle are 50 and 60. Find the third.",
        "Two equal angles and 40° lie on a straight line. Find the other.",
        "A right triangle has sides 5 and 13. Find the third side.",
        "A rectangle has length to width 3 to 2. Find the area.",
        "A right triangle has legs 6 and 8. Find the height to the hypotenuse.",
        "Two angles of a triangle are 50 and 60. Find the average angle.",
        "In triangle ABC, angle A = 50 and angle B = 60. Find angle ACD.",
        "In triangle ABC, angle A = 50 and angle B = 60. Find angle A.",
        "A triangle has 2 angles of 50 degrees. Find the third angle.",
        "In a triangle angle 1 is 50 degrees. Find the other angle.",
        "A triangle measures 3, 4 and x. Find x.",
        "An isosceles triangle has base 40. Find the top angle.",
        "Two sides are 6 and 8. Find the longest side.",
        "A rectangle is 3a by 4a. Find the area.",
        "A rectangle is 2 m by 50. Find the area.",
        "A rectangular garden is 6 m by 4 m. What is the area of the lawn?",
        "A parallelogram has sides 8 cm and 5 cm. Find its area.",
        "A square has side 4. Find the area of the circle.",
        "Find the volume of an open cylinder with radius 3.",
        "Which of 3, 5, 9, 11 is below the mean?",
        "Find the geometric mean of 4 and 9.",
        "Find the standard deviation of 2, 4, 6.",
        "Find the range of the mean of 3, 4, 8",
        "A bag has 3 red and 5 blue balls. A red ball is taken. What is the probability of picking blue?",
        "A bag has 3 red and 5 blue balls. Two are picked. What is the probability of red?",
        "A biased die is rolled. What is the probability of a 6?",
        "A die is rolled twice. What is the probability of a 6?",
        "A coin is flipped 3 times. What is the probability of heads?",
        "The probability of winning is 0.3. What is the probability of not losing?",
        "Rotate the point (3, 1) 90° about the origin.",
        "Work out sin(π/6)",
        "A circle has radius 5. Find the area of a semicircle.",
        "A cylinder has radius 3 and height 4. Find its area.",
        "The sides of a right triangle are 5 and 13. Find its area.",
        "Solve sin 30x = 1",
        "Two angles of a quadrilateral are 80° and 95°. Find the other angle.",
        "A box has 12 pens and 4 pencils. What is the range?",
        "The ratio of angles in a triangle is 2, 3 and x. Find x.",
        "A car costs 3000, 4000 or 5000. What is the price range for 2 cars?",
        "Triangular garden 6 m by 4 m. Find the area.",
        "Two angles of a triangle are 2x and 60. Find x.",
        "Two angles of a triangle are -10 and 95. Find the third.",
        "A car travels 150 km and back in 3 hours. What is its speed?",
        "A car brakes from 20 m/s in 5 seconds. How far does it go?",
        "Find the slope of a line perpendicular to the line through (1, 2) and (3, 8).",
        "Find the slope between (1, 2) and (1, 8).",
        "A jacket costs $80. It is reduced to 25%. What is the sale price?",
        "A jacket is reduced by 25% to $60. What is the new price?",
        "A 20% discount is $48. What is the sale price?",
        "A box is pushed 10 N on the right and 4 N on the left. What is the net force?",
        "What percent is 80 of 12?",
        "His share is £60. The ratio is 2:3. How much was there?",
        "Share 60 in the ratio 2:3. How much does the girl have?",
        "Share 60 in the ratio 2:3. I get the bigger share. How much do I get?",
        "How long is a train that travels 240 km at 80 km/h?",
        "A rectangle is 6' by 4\". Find the area.",
        "A 20 N box accelerates at 2 m/s². Find its mass.",
        "Two 10 N forces pull right and a 4 N force pulls left. Find the net force.",
        "A 50 kg boy pushed a box with a force of 100 N. What is the acceleration of the box?",
        "A jacket costs $80 and is 25% off. What is the new price? I got 60 but then they add 10% tax",
        "What is the weight of a 5 kg box?",
    ],
)
def test_a_near_miss_is_not_taken(question):
    assert read_question(question) is None
    with suppress(Unreadable):
        assert not Tutor.for_problem(question).knows_answer


@pytest.mark.parametrize(
    ("question", "line", "verdict"),
    [
        *((CIRCLE, line, "solved") for line in ("25π", "78.5", "78.54", "79", "78.57", "3.14 × 25 = 78.5")),
        (CIRCLE, "3.14 × 5²", "progress"),
        (f"{CIRCLE} Round to 1 decimal place.", "25π", "progress"),
        (CIRCLE, "80", "wrong"),
        (f"{CIRCLE} Leave your answer in terms of π.", "78.5", "close"),
        (f"{CIRCLE} Use π = 3.14.", "25π", "progress"),
        ("A right triangle has legs 2 and 4. Find the hypotenuse.", "√20", "solved"),
        *((OPPOSITE, line, "progress") for line in ("sin 35° = x/12", "sin(35) = 0.57", "12 × 0.57 = 6.84")),
        (OPPOSITE, "6.8", "close"),
        (OPPOSITE, "cos(35) = x/12", "wrong"),
        *((ANGLE, line, "progress") for line in ("tan x = 5/7", "tan x = 0.71", "tan^-1(0.71) = 35.4")),
        (ANGLE, "sin x = 5/7", "wrong"),
        *((BAG, line, "solved") for line in ("2/6", "1/3", "0.33", "33.3%", "2 out of 6")),
        (BAG, "2/4", "wrong"),
        *((QUARTILE, line, "solved") for line in ("3", "5")),
        (QUARTILE, "1, 3, 7, 8, 10, 12, 20", "progress"),
        ("Find the area of a rectangle 9 cm by 4 cm.", "9 cm × 4 cm = 36 cm²", "solved"),
        ("Find the perimeter of a rectangle 9 by 4.", "9 + 9 = 18", "progress"),
        ("The angles in a triangle are x, 2x and 3x. Find x.", "x + 2x + 3x = 180", "progress"),
    ],
)
def test_a_line_gets_its_verdict(question, line, verdict):
    assert check_step(question, line).verdict == verdict


def test_rounding_early_is_put_right_and_not_rounded_again():
    assert "more figures" in check_step(OPPOSITE, "12 × 0.57 = 6.84").ask


def blanks(element):
    if isinstance(element, Choice):
        return {name for way in element.ways for each in way for name in blanks(each)}
    return {element.name} - {""} if isinstance(element, Blank) else set()


def test_every_blank_in_a_phrasing_has_a_slot():
    for phrasing in phrasings():
        topic, key = phrasing.kind.split(".")
        if topic in TOPICS:
            assert set().union(*map(blanks, phrasing.phrases)) <= kinds_of(topic)[key].slots.keys(), phrasing.kind


def worked_independently(chance):
    a, b, c = chance.sample(range(3, 30), 3)
    angle, values = chance.randint(15, 75), [chance.randint(1, 40) for _ in range(chance.randint(5, 9))]
    listed, pairs = ", ".join(map(str, values)), list(itertools.permutations("r" * a + "b" * b, 2))
    return {
        f"A trapezium has parallel sides {a} and {b} and height {c}. Find its area.": (a + b) * c / 2,
        f"Find the perimeter of a semicircle with radius {a}.": math.pi * a + 2 * a,
        f"Find the surface area of a cone with radius {a} and height {b}.": math.pi * a * (a + math.hypot(a, b)),
        f"Find the volume of a sphere with diameter {a}.": math.pi * a**3 / 6,
        f"Find the diagonal of a cuboid {a} by {b} by {c}.": math.hypot(a, b, c),
        f"A right triangle has an angle of {angle}° and an adjacent side of {a}. Find the hypotenuse.": a
        / math.cos(math.radians(angle)),
        f"A right triangle has an opposite side of {a} and an adjacent side of {b}. Find the angle.": math.degrees(
            math.atan2(a, b)
        ),
        f"Find each interior angle of a regular polygon with {a} sides.": (a - 2) * 180 / a,
        f"Find the mean of {listed}.": statistics.mean(values),
        f"Find the median of {listed}.": statistics.median(values),
        f"A bag has {a} red and {b} blue beads. Two are picked without replacement. "
        "Find the probability that they are the same colour.": Fraction(sum(x == y for x, y in pairs), len(pairs)),
    }


@pytest.mark.parametrize("seed", range(4))
def test_verdicts_agree_with_the_standard_library(seed):
    for question, value in worked_independently(Random(seed)).items():
        rounded = f"{question} Give your answer to 4 decimal places."
        assert check_step(rounded, f"{float(value) + 1e-9:.4f}").verdict == "solved", question
        assert check_step(rounded, f"{float(value) * 1.07 + 0.01:.4f}").verdict == "wrong", question
