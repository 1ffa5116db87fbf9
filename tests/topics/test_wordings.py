import pytest

from tutoros_tui import Tutor, check_step


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("b^2 x b^6", "b^8"),
        ("Simplify a x b x c", "abc"),
        ("Simplify 2ab x bc", "2ab^2c"),
        ("Simplify 5c x -2d", "-10cd"),
        ("Simplify 3x x 4x", "12x^2"),
        ("Solve 3 x + 2 = 11", "3"),
        ("? x 6 = 42", "7"),
        ("A hill is 1,284 m high. Round this to the nearest hundred.", "1300 m"),
        ("A coat costs £80. Increase this by 10%.", "£88"),
        ("If 2k = 8, then 3k = ___.", "12"),
        ("Work out 2 hours 30 minutes + 45 minutes", "3 hours 15 minutes"),
    ],
)
def test_a_general_wording_is_read(question, answer):
    assert check_step(question, answer).verdict == "solved"
    assert Tutor.for_problem(question).say(answer).solved


@pytest.mark.parametrize(
    "question",
    [
        "Simplify x^2 x x^3",
        "Simplify 3x x y",
        "Expand 2 x (x + 3)",
        "Work out (2 + 3) x 4 without the brackets",
        "The square of a number is 49. Round it to the nearest ten.",
        "A crowd of 3,412 doubles. Round this to the nearest ten.",
        "If 2k = 8, then q = ___.",
        "Bo walks 3 km north and then 4 km south. How far is he from the start?",
        "Bo walks 3 km north and then 4 km east. How far is Sam from the start?",
        "The side opposite angle A in a right triangle is 3 and the hypotenuse is 7. Find B.",
        "The side opposite angle B in a right triangle is 3 and the hypotenuse is 7. Find angle A.",
        "From 30 m away, the angle of elevation of the top of a tree is 20°. Find the height of the tower.",
        "If cos y = 0.2 and y is obtuse, find y.",
        "Two similar cans have volumes in the ratio 1:3. The small one holds 90 ml. How much does the large one hold?",
        "After a half turn about the origin, which point maps to (3, 2)?",
        "The probability of heavy rain is 0.3. What is the probability that it stays dry?",
        "The probability of winning is 0.3. What is the probability of losing?",
        "Find the maximum value of x^2 - 8x + 1",
        "How many positive solutions does x^2 = 9 have?",
        "What must 5 be subtracted from to get 8?",
    ],
)
def test_a_near_miss_gets_no_confident_verdict(question):
    assert not Tutor.for_problem(question).knows_answer


def test_no_hint_gives_a_perpendicular_gradient():
    tutor = Tutor.for_problem("A line has gradient 4/5. Find the gradient of a line perpendicular to it.")
    hints = " ".join(tutor.say("hint").text for _ in range(4))
    assert "5/4" not in hints
    assert "1.25" not in hints


@pytest.mark.parametrize(
    ("line", "verdict"),
    [
        ("y = (x - 4)^2 - 15", "progress"),
        ("x = 8/2", "aside"),
        ("x - 4 = 0", "aside"),
        ("y = (x - 4)^2 + 1", "wrong"),
        ("(-4, -15)", "wrong"),
        ("x = 4, y = -15", "solved"),
        ("4, -15", "solved"),
    ],
)
def test_working_towards_a_turning_point(line, verdict):
    assert Tutor.for_problem("Find the turning point of y = x^2 - 8x + 1").say(line).verdict == verdict
