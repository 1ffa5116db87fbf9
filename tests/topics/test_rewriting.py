"""The topics that rewrite an expression: indices, surds, standard form, polynomials and algebraic fractions."""

from decimal import Decimal
from random import Random

import pytest
import sympy

from tutoros_tui import Tutor, check_step, work_out
from tutoros_tui.maths.questions.reading import read_question
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.values.reals import expression_of

WORKED = [
    "Simplify (x^2)^3 × x^4 ÷ x^5 ▸ x⁶ × x⁴ ÷ x⁵ ▸ x¹⁰ ÷ x⁵ ▸ x⁵",
    "Write 8 × 2^5 as a power of 2 ▸ 2³ × 2⁵ ▸ 2⁸",
    "Simplify √72 ▸ √(36 × 2) ▸ 6√2",
    "Rationalise 3/√7 ▸ (3 × √7)/(√7 × √7) ▸ 3√7/7",
    "Work out (5 × 10^4) × (4 × 10^3) in standard form ▸ (5 × 4) × (10⁴ × 10³) ▸ 20 × 10⁷ ▸ 2 × 10⁸",
    "Factorise 3x^2 + 10x + 8 ▸ 3x² + 6x + 4x + 8 ▸ 3x(x + 2) + 4(x + 2) ▸ (x + 2)(3x + 4)",
    "Factorise 2x^2 - 18 ▸ 2(x² − 9) ▸ 2(x + 3)(x − 3)",
    "Complete the square for x^2 - 10x + 7 ▸ (x − 5)² − 25 + 7 ▸ (x − 5)² − 18",
    "Simplify (4x + 8)/(x^2 - 4) ▸ 4(x + 2)/((x − 2)(x + 2)) ▸ 4/(x − 2)",
]
SINGLE_POWER = "Write 5^7 ÷ 5^3 as a single power of 5"
IN_STANDARD_FORM = "Work out (3 × 10^4) × (2 × 10^5). Give your answer in standard form."
VERDICTS = {
    "solved": [
        (SINGLE_POWER, "5^4"),
        (SINGLE_POWER, "5^7 ÷ 5^3 = 5^(7 - 3) = 5^4"),
        (IN_STANDARD_FORM, "6 x 10^9"),
        ("Simplify (4^4)^7", "4^28"),
        ("x^3 ÷ x^5", "x^-2"),
        ("x^3 ÷ x^5", "1/x^2"),
        ("Simplify (2y)^3 × 6y", "48*y^4"),
        ("Simplify 15p^7q^3 / 5p^2q", "3p^5q^2"),
        ("Simplify (4x^2 + 2x)/2x", "2x + 1"),
        ("Simplify 12√6/3√2", "4√3"),
        ("Simplify √72", "6 root 2"),
        ("Simplify √72", "6√2 = 8.49"),
        ("Simplify √(32y^5)", "4y^2√2y"),
        ("Simplify √(x^6)", "|x^3|"),
        ("Simplify 5/(2 - √3)", "5(2 + √3)"),
        ("Simplify 8√a - 2√b", "it cannot be simplified"),
        ("Write 34567 in standard form to 2 significant figures", "3.5 × 10^4"),
        ("Factor out the GCF: 2x^2 - 8", "2(x^2 - 4)"),
        ("2/(x + 1) - 3/(x - 2)", "(-x - 7)/((x + 1)(x - 2))"),
        ("2/(x + 1) - 3/(x - 2)", "-(x + 7)/(x^2 - x - 2)"),
    ],
    "progress": [
        (SINGLE_POWER, "625"),
        (SINGLE_POWER, "25^2"),
        (IN_STANDARD_FORM, "6000000000"),
        (IN_STANDARD_FORM, "60 × 10^8"),
        ("Work out 2^3 × 2^4", "2^7"),
        ("Simplify x^3 ÷ x^5. Give your answer with positive indices.", "x^-2"),
        ("Simplify √72", "2√18"),
        ("Simplify √6/√10", "√3/√5"),
        ("Factorise 2x^2 - 8", "2(x^2 - 4)"),
        ("Factorise 6x^2 - 19x + 10", "6x^2 - 15x - 4x + 10"),
        ("Simplify (2x^2 + 6x)/(4x + 12)", "2x/4"),
    ],
    "aside": [("Simplify √72", "36 × 2 = 72"), ("Factorise x^2 - 2x - 15", "3 and -5")],
    "close": [("Simplify √72", "8.49"), ("Work out √20 to 1 d.p.", "4.472")],
    "wrong": [(SINGLE_POWER, "5^10"), ("Simplify √72", "6√3"), ("Simplify (y^5)^9", "y^14")],
}
NEAR_MISSES = [
    "Find the square roots of 81",
    "Find the square root of 9 + 16",
    "Find the exponent of 5^3",
    "Find the roots of (x + 1)(x + 2)",
    "Find the conjugate of 2 + √8",
    "Identify the like terms 3x + 2x + 4",
    "Write 3√2 in the form √k",
    "Write √50 in the form k√5",
    "Write 4x^2 + 8x + 1 in the form (ax + b)^2 + c",
    "Write 12 as a power of 2",
    "Work out 8 × 10^6 ÷ 2 × 10^2 in standard form",
    "Find the coefficient of x in 3xy + 2",
    "Is 30 × 10^4 in standard form?",
    "Is √16 rational?",
    "Simplify 2^x × 2^3",
    "Simplify √(-4)",
    "Simplify 9^999999",
]


def by_sympy(line):
    return expression_of(read(line))


@pytest.mark.parametrize("working", WORKED)
def test_the_steps_are_a_teachers(working):
    question, *lines = working.split(" ▸ ")
    assert [step.line for step in work_out(question)] == lines


@pytest.mark.parametrize(("verdict", "question", "line"), [(key, *row) for key in VERDICTS for row in VERDICTS[key]])
def test_check_step_and_the_tutor_give_the_same_verdict(verdict, question, line):
    assert check_step(question, line).verdict == verdict
    assert Tutor.for_problem(question).say(line).verdict == verdict


@pytest.mark.parametrize("question", NEAR_MISSES)
def test_a_question_that_only_looks_like_ours_is_not_taken(question):
    assert read_question(question) is None


def test_the_root_in_a_heading_is_not_taken_again():
    assert work_out("Simplify the square root: √48")[-1].line == "4√3"


def surd(chance):
    a, b, m, n = (chance.choice((2, 3, 5, 6, 8, 12, 18, 20, 27)) for _ in range(4))
    shapes = (
        "{a}√{m} - √{n}",
        "√{m} × {b}√{n}",
        "({a} + √{m})({b} - √{n})",
        "√{m}/√{n}",
        "{a}/({b} + √{m})",
        "√({m}x^{a})",
    )
    return chance.choice(shapes).format(a=a, b=b, m=m, n=n)


def powers(chance):
    a, b, m, n = chance.randint(2, 6), chance.randint(2, 6), chance.randint(-5, 9), chance.randint(-3, 4)
    shapes = (
        "{a}x^({m}) × {b}x^({n})",
        "({a}x^({m})y^3)/({b}x^({n})y)",
        "(-{a}x^({m})y)^({n})",
        "(x^({m}))^{a} ÷ x^{b}",
    )
    return chance.choice(shapes).format(a=a, b=b, m=m, n=n)


def fractions(chance):
    a, b, c = chance.sample(range(1, 7), 3)
    shapes = ("{a}/(x + {b}) - {c}/(x - {a})", "(x^2 - {b}x)/({a}x) ÷ ((x - {b})/{c})", "(x + {a})/({b}x) + {c}/x^2")
    return chance.choice(shapes).format(a=a, b=b, c=c)


@pytest.mark.parametrize("draw", [surd, powers, fractions])
def test_every_step_and_verdict_agrees_with_sympy(draw):
    chance = Random(draw.__name__)
    for _ in range(20):
        question, other = f"Simplify {(line := draw(chance))}", draw(chance)
        steps = work_out(question)
        assert all(by_sympy(step.line).equals(by_sympy(line)) for step in steps), question
        assert check_step(question, steps[-1].line).verdict == "solved", question
        if by_sympy(other).free_symbols <= by_sympy(line).free_symbols:
            assert (check_step(question, other).verdict == "wrong") != by_sympy(other).equals(by_sympy(line))


def test_factorising_and_completing_the_square_agree_with_sympy():
    chance, x = Random(0), sympy.Symbol("x", positive=True)
    for _ in range(20):
        a, b, c, d = chance.randint(1, 4), *chance.sample((-7, -5, -3, -2, 1, 4, 6), 3)
        value = sympy.expand((a * x + b) * (c * x + d))
        text = str(value).replace("**", "^").replace("*", "")
        assert check_step(f"Factorise {text}", str(sympy.factor(value)).replace("**", "^")).verdict == "solved", text
        assert by_sympy(work_out(f"Factorise {text}")[-1].line).expand() == value
        if value.coeff(x):
            assert by_sympy(work_out(f"Complete the square for {text}")[-1].line).expand() == value


def test_standard_form_agrees_with_the_standard_library():
    chance = Random(0)
    for _ in range(30):
        size = Decimal(chance.randint(11, 9999)).scaleb(chance.randint(-9, 6)).normalize()
        front, index = f"{size:e}".split("e")
        assert check_step(f"Write {size:f} in standard form", f"{front} × 10^{int(index)}").verdict == "solved"
        assert check_step(f"Write {front} × 10^{int(index)} as an ordinary number", f"{size:f}").verdict == "solved"
        assert check_step(f"Write {size:f} in standard form", f"{front} × 10^{int(index) + 1}").verdict == "wrong"
