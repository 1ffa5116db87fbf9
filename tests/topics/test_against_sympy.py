"""Questions with random numbers, whose answers SymPy finds from the story's own equation or by counting."""

from itertools import product
from random import Random

import pytest
import sympy
from sympy import Eq, Point, Rational, Reals, solveset
from sympy.stats import DiscreteUniform, FiniteRV, P

from tests.topics.test_algebra import follows_its_own_plan, typed
from tutoros_tui import check_step
from tutoros_tui.maths.questions.reading import read_question

X, Y = sympy.symbols("x y", real=True)
SETTERS = []


def sets(setter):
    """A setter gives a question, SymPy's answer, and a wrong answer unless that is just another number."""
    SETTERS.append(setter)
    return setter


def solved(left, right):
    (root,) = solveset(Eq(left, right), X, Reals)
    return root


def decimal(value):
    return f"{float(value):.10f}".rstrip("0").rstrip(".")


def as_ratio(value):
    return f"{value.p}:{value.q}", f"{value.p + value.q}:{value.q}"


@sets
def angles_in_a_ratio(chance):
    parts = chance.sample(range(1, 9), 3)
    word, pick = chance.choice((("smallest", min), ("largest", max)))
    question = "The angles of a triangle are in the ratio {}:{}:{}. Find the {} angle.".format(*parts, word)
    return question, pick(parts) * solved(sum(parts) * X, 180)


@sets
def compound_area(chance):
    width, height, rise = chance.sample(range(2, 15), 3)
    house = sympy.Polygon((0, 0), (width, 0), (width, height), (1, height + rise), (0, height))
    parts = f"a rectangle {width} cm by {height} cm and a triangle with base {width} cm and height {rise} cm"
    return f"A shape is made from {parts}. Find its area.", f"{decimal(house.area)} cm²", f"{int(house.area) + 101} cm²"


@sets
def equal_pieces(chance):
    unit = chance.randint(2, 9)
    a, b = (unit * count for count in chance.sample(range(2, 12), 2))
    asked = "They are cut into equal pieces. What is the greatest possible length of each piece?"
    return f"Two ribbons are {a} and {b} long. {asked}", sympy.gcd(a, b)


@sets
def together_again(chance):
    a, b = chance.sample(range(4, 30), 2)
    asked = "They sound together now. How long until they next sound together?"
    return f"A bell rings every {a}, and a horn sounds every {b}. {asked}", sympy.lcm(a, b)


@sets
def terminating(chance):
    bottom = chance.choice((6, 12, 14, 15, 24, 30, 35, 40, 75))
    top = chance.randrange(1, bottom)
    ends = set(sympy.primefactors(Rational(top, bottom).q)) <= {2, 5}
    return f"Is {top}/{bottom} a terminating or a recurring decimal?", *("recurring", "terminating")[
        :: -1 if ends else 1
    ]


@sets
def equivalent_fraction(chance):
    size = Rational(*sorted(chance.sample(range(1, 12), 2)))
    times = chance.randint(2, 9)
    top, bottom = size.p * times, size.q * times
    return f"Write a fraction that is equivalent to {size}.", f"{top}/{bottom}", f"{top + 1}/{bottom}"


@sets
def inverse_function(chance):
    rule = chance.choice((-3, 2, 4, 5)) * X + chance.choice((-7, -1, 3, 9))
    inverse = sympy.together(sympy.solve(rule - Y, X)[0].subs(Y, X))
    return f"If f(x) = {rule}, find f⁻¹(x).", str(inverse).replace("*", ""), f"{inverse} + 1"


@sets
def undefined(chance):
    fraction = (X + 11) / (chance.randint(1, 4) * X + chance.choice((-9, -5, 1, 7)))
    (gap,) = sympy.singularities(fraction, X)
    return f"For what value is {fraction} undefined?", gap


@sets
def other_end(chance):
    first, other = (Point(*(2 * n for n in chance.sample(range(-6, 7), 2))) for _ in range(2))
    question = f"A line has midpoint {first.midpoint(other).args} and one end at {first.args}. Find the other end."
    return question, other.args, (other + Point(1, 0)).args


@sets
def rearranged_line(chance):
    left, right = chance.choice((-6, 3, 4, 8)) * X + chance.choice((-2, 2, 4, 5)) * Y, chance.randint(1, 20)
    (line,) = sympy.solve(left - right, Y)
    tidy = str(line).replace("*", "")
    return f"Write {left} = {right} in the form y = mx + c.", f"y = {tidy}", f"y = {tidy} + 1"


@sets
def missing_index(chance):
    base = chance.choice((2, 3, 5, 10))
    power = Rational(base) ** chance.choice((-3, -2, -1, 2, 3, 4))
    return f"Solve {base}^n = {power}.", sympy.simplify(solved(base**X, power))


@sets
def inequality_in_words(chance):
    low, high = sorted(chance.sample(range(-9, 15), 2))
    above, first = chance.choice((("at least", low <= X), ("more than", low < X)))
    below, second = chance.choice((("at most", high >= X), ("less than", high > X)))
    found = solveset(first, X, Reals) & solveset(second, X, Reals)
    line = "{} {} x {} {}".format
    left, right = "≤<"[bool(found.left_open)], "≤<"[bool(found.right_open)]
    question = f"Write as one inequality: x is {above} {low} and {below} {high}."
    return question, line(found.inf, left, right, found.sup), line(found.inf, left, "<≤"[right == "<"], found.sup)


@sets
def combinations(chance):
    a, b = chance.sample(range(2, 10), 2)
    meals = sympy.ProductSet(sympy.Range(a), sympy.Range(b))
    return f"A menu has {a} starters and {b} mains. How many different meals are possible?", len(meals)


@sets
def exclusive_events(chance):
    a, b = (Rational(chance.randint(1, 9), 20) for _ in range(2))
    event = FiniteRV("event", {1: a, 2: b, 3: 1 - a - b})
    given = f"Two mutually exclusive events have probabilities {decimal(a)} and {decimal(b)}."
    return f"{given} What is the probability of either?", P(event < 3)


@sets
def last_outcome(chance):
    a, b = (Rational(chance.randint(5, 48), 100) for _ in range(2))
    given = f"The probability of red is {decimal(a)}. The probability of blue is {decimal(b)}."
    return f"A bag has only red, blue, green balls. {given} What is the probability of green?", solved(a + b + X, 1)


@sets
def letter_of_a_word(chance):
    word = chance.choice(("BANANA", "MISSISSIPPI", "TRIANGLE", "PARALLEL", "ISOSCELES"))
    name, letters = chance.choice((("a vowel", "AEIOU"), (f"the letter {word[2]}", word[2])))
    place = DiscreteUniform("place", range(len(word)))
    found = sum(P(Eq(place, n)) for n, letter in enumerate(word) if letter in letters)
    return f"A letter is picked from the word {word}. What is the probability of {name}?", found


@sets
def relative_frequency(chance):
    hits, spins = sorted(chance.sample(range(5, 90), 2))
    question = f"A spinner is spun {spins} times, and lands on red {hits} times. Find the relative frequency of red."
    return question, solved(spins * X, hits)


@sets
def equivalent_ratio(chance):
    a, b, c = chance.sample(range(2, 13), 3)
    return chance.choice(
        ((f"Complete {a}:{b} = {a * c}:□.", solved(a * X, b * a * c)), (f"Complete □:{b * c} = {a}:{b}.", a * c))
    )


@sets
def joined_ratios(chance):
    a, b, c, d = chance.sample(range(2, 12), 4)
    found = sympy.solve([b * X - a * Y, d * Y - c], [X, Y])
    return f"x:y = {a}:{b} and y:z = {c}:{d}. Find x:z.", *as_ratio(found[X])


@sets
def part_to_rest(chance):
    red, total = sorted(chance.sample(range(2, 40), 2))
    question = f"There are {total} counters. {red} are red and the rest are blue. Find the ratio of red to blue."
    return question, *as_ratio(red / solved(red + X, total))


@sets
def bound_of_a_calculation(chance):
    b, a = sorted(chance.sample(range(3, 40, 2), 2))
    formula, (side, pick) = chance.choice((X + Y, X - Y, X * Y)), chance.choice((("lower", min), ("upper", max)))
    corners = product(*((size - Rational(1, 2), size + Rational(1, 2)) for size in (a, b)))
    bound = pick(formula.subs({X: x, Y: y}) for x, y in corners)
    named = str(formula).replace("x", "a").replace("y", "b").replace("*", " × ")
    question = f"a = {a} and b = {b}, each to the nearest whole number. Find the {side} bound of {named}."
    return question, decimal(bound), decimal(bound + 101)


@sets
def similar_solids(chance):
    a, b = chance.sample(range(1, 8), 2)
    name, measure = chance.choice((("volumes", X**3), ("surface areas", 6 * X**2)))
    question = f"Two similar solids have lengths in the ratio {a}:{b}. Find the ratio of their {name}."
    return question, *as_ratio(measure.subs(X, a) / measure.subs(X, b))


@sets
def combined_mean(chance):
    m, n, a, b = chance.sample(range(3, 20), 4)
    question = f"The mean of {m} values is {a}. The mean of {n} values is {b}. Find the mean of all the values."
    return question, solved(m * (X - a) + n * (X - b), 0)


@sets
def end_from_range(chance):
    spread, end = sorted(chance.sample(range(3, 60), 2))
    given, asked, gap = chance.choice((("smallest", "largest", X - end), ("largest", "smallest", end - X)))
    return f"The {given} value is {end} and the range is {spread}. Find the {asked} value.", solved(gap, spread)


@sets
def grouped_mean(chance):
    edges, counts = sorted(chance.sample(range(0, 60, 5), 4)), chance.sample(range(1, 12), 3)
    rows = list(zip(edges, edges[1:], counts, strict=False))
    classes = ", ".join(f"{low} < h ≤ {high}" for low, high, _ in rows)
    total = sum(count * sympy.integrate(X, (X, low, high)) / (high - low) for low, high, count in rows)
    question = f"Classes in cm: {classes}. Frequencies: {str(counts)[1:-1]}. Estimate the mean."
    return question, f"{decimal(total / sum(counts))} cm", "999 cm"


@sets
def total_from_a_mean(chance):
    count, mean = chance.sample(range(3, 25), 2)
    return f"The mean of {count} numbers is {mean}. Find their total.", solved(X / count, mean)


@sets
def discriminant(chance):
    left = chance.choice((-2, 1, 2, 3)) * X**2 + chance.randint(-7, 7) * X + chance.randint(-9, 9)
    return f"Find the discriminant of {typed(left)} = 0.", sympy.discriminant(left, X)


@sets
def trigonometric_ratio(chance):
    adjacent, opposite, hypotenuse = chance.choice(((3, 4, 5), (12, 5, 13), (8, 15, 17), (8, 6, 10)))
    name = chance.choice(("sin", "cos", "tan"))
    sides = f"an adjacent side of {adjacent}, an opposite side of {opposite}, a hypotenuse of {hypotenuse}"
    question = f"A right-angled triangle has {sides}. Find {name} P. Give your answer as a fraction."
    return question, getattr(sympy, name)(sympy.atan2(opposite, adjacent))


@sets
def side_from_an_equation(chance):
    name, angle, size = chance.choice(("sin", "cos", "tan")), chance.randint(12, 78), chance.randint(3, 20)
    fraction = chance.choice((X / size, size / X))
    side = solved(getattr(sympy, name)(sympy.rad(angle)).evalf(), fraction)
    question = f"Solve {name}({angle}) = {fraction}. Give your answer to one decimal place."
    return question, f"{float(side):.1f}", f"{float(side) + 101:.1f}"


@sets
def story_into_algebra(chance):
    times, less = chance.sample(range(2, 10), 2)
    question = f"Write an expression for {less} less than {times} times x."
    return question, str(times * X - less).replace("*", ""), less - times * X


@sets
def goes_into(chance):
    small = Rational(chance.choice((2, 5, 25, 125)), chance.choice((10, 100)))
    large = small * chance.randint(4, 60)
    return f"How many times does {decimal(small)} go into {decimal(large)}?", solved(small * X, large)


@sets
def related_calculation(chance):
    a, b = chance.sample([number for number in range(13, 98) if number % 10], 2)
    first, second = (Rational(number, chance.choice((10, 100, 1000))) for number in (a, b))
    question = f"Given that {a} × {b} = {a * b}, work out {decimal(first)} × {decimal(second)}."
    return question, decimal(first * second), decimal(first * second / 10)


@pytest.mark.parametrize("setter", SETTERS, ids=lambda setter: setter.__name__)
def test_the_plan_ends_and_the_verdicts_agree_with_sympy(setter):
    chance = Random(setter.__name__)
    for _ in range(6):
        question, right, *others = setter(chance)
        wrong = others[0] if others else right + 1009
        assert check_step(question, str(right)).verdict == "solved", (question, right)
        assert check_step(question, str(wrong)).verdict == "wrong", (question, wrong)
        assert follows_its_own_plan(question), question


def test_three_sides_that_make_no_right_angle_are_not_taken():
    sides = "an adjacent side of 3, an opposite side of 13, a hypotenuse of 20"
    assert read_question(f"A right-angled triangle has {sides}. Find tan P.") is None
