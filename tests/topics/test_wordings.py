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
        ("Simplify (2y)^3 6y", "48y^4"),
        ("Copy and complete: 7 × ___ + 3 = 45", "6"),
        ("Find the sum of 12.7, 3.48 and 0.9.", "17.08"),
        ("Solve 4 < 3x - 2 ≤ 13 and show the solution on a number line.", "2 < x ≤ 5"),
        ("If |y + 4| = 10, what could y be?", "6 or -14"),
        ("Add the algebraic fractions 2x/5 and x/3.", "11x/15"),
        ("Five friends split a bill of $87.50 equally. How much does each pay?", "$17.50"),
        ("What are the two square roots of 169?", "13 and -13"),
        ("Calculate the cube of 5.", "125"),
        ("What number multiplied by 6 gives 1?", "1/6"),
        ("Substitute y = x - 2 into 2x + y = 10 and solve for x and y.", "x = 4, y = 2"),
        ("Square the binomial 2x + 5.", "4x^2 + 20x + 25"),
        ("How much more is 9.1 than 4.75?", "4.35"),
        ("Put x^2 - 3x - 10 into brackets.", "(x - 5)(x + 2)"),
        ("For which values of x is x(x - 9) equal to 0?", "0 and 9"),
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
        "How many prime factors does 60 have?",
        "What is the mean of 4, 6, 8 with 10 taken out?",
        "A number is 300 to the nearest hundred. What could it be?",
        "Which point is translated to (3, 2) by the vector (1, 1)?",
        "Which point is at (3, 2) after a translation by the vector (1, 1)?",
        "After a rotation of 90° clockwise about the origin, a point is at (3, 2). Where was it?",
        "After a translation by (1, 1) the image is (3, 2). Find the point.",
        "The image of a point after a translation of 2 right and 3 up is (5, 5). What was the point?",
        "The result of a translation by the vector (1, 1) is (4, 4). Find the point.",
        "Find the equation of the line with midpoint (1, 2) and (3, 4)",
        "Find the gradient of the graph of y = 2x + 1 reflected in the x-axis.",
        "Find the distance between the line y = 2x and (3, 4).",
        "An oval garden is 6 m by 4 m. Find its area.",
        "An L-shaped room is 6 m by 4 m. Find its area.",
        "A rectangular garden is 6 m by 4 m. It has a pond. What is the area of the grass?",
        "A rectangular garden is 6 m by 4 m and borders a river. How much fencing is needed?",
        "A rectangular garden is 6 m by 4 m. One side is a wall. How much fencing is needed?",
        "A cylindrical pipe has radius 3 cm and height 10 cm. Find its surface area.",
        "A topless box is 3 cm by 4 cm by 5 cm. Find its surface area.",
        "A cylindrical glass has radius 3 cm and height 10 cm. Find its surface area.",
        "A box without a lid is 3 cm by 4 cm by 5 cm. Find its surface area.",
        "A tank is 50 cm by 30 cm by 20 cm. The water is shallow. How much water does it hold?",
        "A square is drawn in a circle. The radius is 5 cm. Find its area.",
        "A circle touches a square. The square has side 10 cm. Find the area of the circle.",
        "A goat is tied to a corner with a rope. The radius is 5 m. Find the area.",
        "A photo is 6 cm by 4 cm. It is mounted on card. Find the area of the card.",
        "Ann and Bo share £60 in the ratio 1:2. Bo gives Ann his share. How much does Ann get?",
        "Ann and Bo share £60 in the ratio 1:2. They swap. How much does Ann get?",
        "Ann and Bo share £60 in the ratio 1:2 and swap. How much does Ann get?",
        "a = 20 to the nearest whole number and b = 7. Find the lower bound of a - b.",
        "a = 20 and b = 7, each to the nearest whole number. Find the lower bound of a/(a - b).",
        "f(x) = x^2 + 1. Find f^-1(x).",
        "f(x) = 2x + 1. Find g^-1(x).",
        "Find the additive inverse of f(x) = 2x + 1",
        "Tom is x years old. His sister is 3 years younger. Write an expression for Tom's age.",
        "Apples cost 30p each. Write an expression for the cost, in pounds, of k apples.",
        "Apples cost 30p each. Write an expression for the cost of k pears.",
        "A taxi charges $3 plus $2 per mile. Write an expression for the cost of m km.",
        "A taxi charges £3 plus 50p per mile. Write an expression for the cost of a ride of m miles.",
        "Al has c cards. Bea has twice as many. Write an expression for the number of cards Al has.",
        "Al has c cards. Bea has twice as many. How many cards do they have?",
        "A menu has 3 starters and 5 mains. How many different three-course meals are possible?",
        "A family has 3 boys and 5 girls. How many meals are made?",
        "A coin is dropped 80 times and lands heads 28 times. Work out the relative frequency of tails.",
        "A bag has only red, white and blue balls. P(red) = 0.3 and P(white) = 0.45. Work out P(green).",
        "The probability of rain is 0.3 and the probability of wind is 0.5. Find the probability of both.",
        "The mean age of 10 boys is 12 and the mean age of 15 girls is 14. Find the mean age of all the boys.",
        "The mean of 10 children is 12 and the mean of 4 boys is 14. Find the mean of all the children.",
        "The mean of 10 values is 12 and the mean of 4 of them is 14. Find the mean of all the values.",
        "Time: 0-10, 10-20, 20-30. Frequency: 3, 5, 2. Find the median.",
        "How many tens are in 4,356?",
        "An isosceles triangle has one angle of 40°. Find the other two angles.",
        "A bell rings every 12 minutes and a horn every 18 minutes. How many times do they sound together in a day?",
        "There are 30 students in a class and 40% of them walk. How many do not cycle?",
        "Use F = ma to find the weight of a 5 kg bag.",
        "Write the mean of 3, 4, 5 in words",
        "Find the missing factor of 12",
        "Find the missing coordinate of the midpoint of (1, 2) and (3, 4)",
        "Find the x coordinate of the midpoint of (1, 2) and (3, 4)",
        "Find the final term of the sequence 2, 4, 6, 8",
        "What is the formula for the area of a circle with radius 5 cm?",
        "Write an equation for the area of a rectangle 3 cm by 4 cm",
        "Write an expression for 20% of 50",
        "A 3 cm by 2 cm rectangle is cut from a 2 cm by 1 cm rectangle. Find the area that remains.",
        "A 3 cm by 2 cm rectangle is cut from a 10 cm by 6 cm rectangle. Find the perimeter of what remains.",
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
