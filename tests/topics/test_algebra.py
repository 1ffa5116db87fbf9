from random import Random

import pytest
import sympy

from tutoros_tui import Tutor, check_step, work_out
from tutoros_tui.maths.goals.goal import Offer
from tutoros_tui.maths.goals.route import RouteGoal
from tutoros_tui.maths.goals.specs import Quantity
from tutoros_tui.maths.questions.reading import read_question

X, Y = sympy.symbols("x y", real=True)


def verdicts(question, lines):
    """Each line is judged after those that were accepted before it."""
    kind, accepted, found = read_question(question), (), []
    for line in lines:
        check = kind.goal(accepted).judge(Offer(line))
        accepted += tuple(written.line for written in check.accepted)
        found.append(check.verdict)
    return found


@pytest.mark.parametrize(
    ("question", "working"),
    [
        ("Solve x^2 + 5x + 6 = 0", ["(x + 2)(x + 3)", "x + 2 = 0", "x = -2", "-3"]),
        ("Solve x^2 + 5x + 6 = 0", ["x^2 + 2x + 3x + 6 = 0", "x(x + 2) + 3(x + 2) = 0", "x = -2\nx = -3"]),
        ("Solve x^2 + 5x + 6 = 0", ["a = 1, b = 5, c = 6", "x = (-5 +/- 1)/2", "{-2, -3}"]),
        ("Solve x^2 + 6x = 7", ["(x + 3)^2 - 9 = 7", "x + 3 = 4 or -4", "x1 = 1, x2 = -7"]),
        ("Solve x^2 = 5x", ["x = 5", "x = 0"]),
        ("Solve x^2 - 4x - 3 = 0 to 2 dp", ["x = (4 ± √28)/2", "x = 2 ± √7", "4.65 and -0.65"]),
        ("Solve x^2 + 2x + 5 = 0", ["(x + 1)^2 = -4", "no solution"]),
        ("Solve |2x - 1| = 7", ["(2x - 1)^2 = 49", "2x - 1 = ±7", "x = 4 or x = -3"]),
        ("Find the sum of the solutions of x^2 - 8x + 15 = 0", ["x = 3 or x = 5", "3 + 5 = 8"]),
        ("Solve 3x + 2y = 16 and x + y = 6", ["(2) x 2: 2x + 2y = 12", "x = 4", "4 + y = 6", "2"]),
        ("Solve 3x + 2y = 16 and x + y = 6", ["y = 6 - x", "3x + 2(6 - x) = 16", "(x, y) = (4, 2)"]),
        ("Solve -3 < 2x + 1 ≤ 9", ["-3 < 2x + 1", "x > -2", "x <= 4"]),
        ("List the integers that satisfy 1 < 2x + 1 ≤ 7", ["0 < x ≤ 3", "1, 2", "3"]),
        ("Evaluate 3x^2 - x when x = -2", ["3(-2)^2 - (-2)", "12 + 2", "14"]),
        ("? + 7 = 12", ["? = 12 - 7", "5 + 7 = 12"]),
        ("If 2x + 3 = 11, find 3x", ["x = 4", "3x = 12"]),
        ("Twice a number plus 3 is 11. Find the number.", ["2k + 3 = 11", "2k = 8", "k = 4"]),
        ("Is 50 a term in 3, 7, 11, 15?", ["4n - 1", "4n - 1 = 50", "n = 12.75", "no"]),
        ("Find the nth term of 5, 8, 11, 14", ["+3", "3n", "u_n = 5 + 3(n - 1)"]),
        ("f(x) = 2x + 1 and g(x) = x^2. Find fg(3)", ["f(9)", "fg(3) = 19"]),
        ("Find the equation of the line through (1, 5) and (3, 9)", ["m = 2", "y - 5 = 2(x - 1)", "y = 3 + 2x"]),
        ("Find the gradient and y-intercept of 2y = 6x - 4", ["y = 3x - 2", "gradient 3", "c = -2"]),
    ],
)
def test_any_true_route_is_followed_to_its_end(question, working):
    assert verdicts(question, working) == ["progress"] * (len(working) - 1) + ["solved"]


@pytest.mark.parametrize(
    ("question", "line"),
    [
        ("Solve x^2 - 5x + 6 = 0", "(x - 2)^2 = 0"),
        ("Solve x^2 - 5x + 6 = 0", "x = 2 or x = 3 or x = 4"),
        ("Solve x^2 - 5x + 6 = 0", "no solution"),
        ("Solve x^2 + 2x + 5 = 0", "(x + 1)^2 = -6"),
        ("Solve x + y = 7 and x - y = 3", "x = 5, y = 3"),
        ("Solve x + 2 < 1 or 3x ≥ 12", "x < -1 and x ≥ 4"),
        ("If 2x + 3 = 11, find 3x", "34"),
        ("Find the next two terms: 3, 7, 11, 15", "19, 24"),
        ("Is (3, 8) on the line y = 2x + 1?", "yes"),
        ("Solve the equation for 'r': 95 = 3r + 20", "r = 5"),
    ],
)
def test_a_false_line_is_wrong(question, line):
    assert check_step(question, line).verdict == "wrong"


def test_a_quoted_letter_and_a_colon_make_no_ratio():
    assert work_out("Solve the equation for 'r': 95 = 3r + 20")[-1].line == "r = 25"


def test_a_learner_keeps_the_letter_that_they_chose():
    tutor = Tutor.for_problem("I think of a number, multiply it by 4 and add 3. The answer is 31. What is my number?")
    tutor.say("4x + 3 = 31")
    assert "x = 7" in tutor.say("7").text


@pytest.mark.parametrize(
    "question",
    [
        "Write an expression for x plus 4 divided by 2",
        "Find the next term: 2, 3, 5, 8",
        "Find the next term: 2, 3, 5, 7",
        "How many integer solutions does x^2 = 8 have?",
        "How many integers satisfy -2 < x < 5?",
        "Solve x + y = 5 and 2x + 2y = 10",
        "Find the sum of the first 10 terms of 2, 5, 8, 11",
        "f(x) = 2x + 1. Find g(5)",
        "Is x = 3 the only solution of x^2 = 9?",
        "Find the equation of the line through (1, 2) and (3, 8) in standard form",
        "Find the gradient of AC, given A(1, 2) and B(3, 8)",
        "Find the gradient of y = x^2 + 1 when x = 3",
        "Solve |x + 1| = 2x + 4",
    ],
)
def test_a_question_that_only_looks_alike_is_coached(question):
    assert not read_question(question)


def test_a_lesson_can_ask_for_solutions():
    wanted = Quantity("x = −3 or x = 3", type="solutions")
    said = {
        line: RouteGoal(wanted).judge(Offer(line)).verdict for line in ("x = ±3", "3, -3", "x = 3", "x = 3 or x = 9")
    }
    assert list(said.values()) == ["solved", "solved", "progress", "wrong"]
    assert RouteGoal(wanted, ("x = 3",)).judge(Offer("-3")).verdict == "solved"


def typed(expression):
    return str(expression).replace("**", "^")


def follows_its_own_plan(question):
    lines = [step.line for step in work_out(question)]
    found = verdicts(question, lines)
    return "solved" in found and set(found[: found.index("solved")]) <= {"progress"}


@pytest.mark.parametrize("method", ["", "by factorising", "by completing the square", "using the formula"])
def test_quadratics_agree_with_sympy(method):
    chance = Random(method)
    for _ in range(25):
        left = chance.choice((1, 1, 2, -1, 3)) * X**2 + chance.randint(-7, 7) * X + chance.randint(-9, 9)
        right = chance.choice((0, 0, 4, 2 * X))
        question, roots = f"Solve {typed(left)} = {typed(right)} {method}", sympy.solve(left - right, X)
        answer = " or ".join(f"x = {typed(sympy.together(root))}" for root in roots) or "no solution"
        assert check_step(question, answer).verdict in ("solved", "progress"), (question, answer)
        assert check_step(question, "x = 101").verdict == "wrong"
        assert work_out(question)[-1].line.count("=") == len(roots)
        assert follows_its_own_plan(question), question


@pytest.mark.parametrize("method", ["", "by elimination", "by substitution"])
def test_pairs_of_equations_agree_with_sympy(method):
    chance = Random(method)
    for _ in range(25):
        a, b, c, d = (chance.choice((-3, -2, -1, 1, 2, 4, 5)) for _ in range(4))
        first = (a * X + b * Y, chance.randint(-9, 20))
        second = chance.choice(((c * X + d * Y, chance.randint(-9, 20)), (d * Y, chance.randint(1, 9) - c * X)))
        if a * d != b * c:
            question = "Solve {} = {} and {} = {} {}".format(*first, *second, method)
            found = sympy.solve([sympy.Eq(*first), sympy.Eq(*second)], [X, Y])
            assert check_step(question, f"({found[X]}, {found[Y]})").verdict == "solved", question
            assert check_step(question, f"({found[X]}, {found[Y] + 1})").verdict == "wrong", question
            assert follows_its_own_plan(question), question


def test_the_integers_listed_are_those_that_fit():
    chance = Random(3)
    for _ in range(25):
        low, times, added = chance.randint(-9, 2), chance.choice((-3, -1, 1, 2)), chance.randint(1, 6)
        high = low + chance.randint(4, 12)
        question = f"List the integers that satisfy {low} < {times * X + added} <= {high}"
        fitting = [size for size in range(-40, 40) if low < times * size + added <= high]
        assert work_out(question)[-1].line.replace("−", "-") == ", ".join(map(str, fitting))
        assert follows_its_own_plan(question), question
