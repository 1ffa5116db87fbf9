"""How a line would usually be checked with SymPy. It is given the answer, which it could not read a question for."""

import re

from sympy import Intersection, Reals, Rel, Union, simplify, solveset
from sympy.parsing import sympy_parser as parser

RULES = (*parser.standard_transformations, parser.implicit_multiplication_application, parser.convert_xor)
SPELT = str.maketrans({"−": "-", "×": "*", "÷": "/", "²": "^2", "³": "^3", "π": "pi"})
SIGNS = {"=": "==", "<": "<", ">": ">", "≤": "<=", "≥": ">="}
SIGN = re.compile("([=<>≤≥])")
WITH_SETS_OF_SOLUTIONS = ("quadratic", "inequalities")


def usual_check(topic, line, working):
    """What to time. As with our own check, the question's solutions are found beforehand."""
    has_a_letter = any(map(str.isalpha, line))
    if topic in WITH_SETS_OF_SOLUTIONS and has_a_letter and SIGN.search(line):
        wanted = solutions(working[0])
        return lambda: solutions(line) == wanted
    if "=" in line and not has_a_letter:
        return lambda: is_true_and_the_answer(line, working[-1])
    return lambda: simplify(value(line) - value(working[-1])) == 0


def is_true_and_the_answer(calculation, answer):
    *earlier, last = map(parsed, calculation.split("="))
    return all(simplify(side - last) == 0 for side in earlier), simplify(last - value(answer)) == 0


def solutions(line):
    return Union(*(Intersection(*solutions_of_each_link(case)) for case in line.split(" or ")))


def solutions_of_each_link(case):
    parts = SIGN.split(case)
    sides = list(map(parsed, parts[::2]))
    for left, sign, right in zip(sides, parts[1::2], sides[1:], strict=False):
        yield solveset(Rel(left, right, SIGNS[sign]), domain=Reals)


def value(line):
    return parsed(line.partition("=")[0] if line[0].isdigit() else line.rpartition("=")[2])


def parsed(text):
    return parser.parse_expr(text.translate(SPELT), transformations=RULES)
