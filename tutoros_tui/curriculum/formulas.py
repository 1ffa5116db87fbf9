"""A lesson's formulas. They go through the learner's grammar, so a lesson file can never run code."""

import re
from fractions import Fraction
from random import Random

from tutoros_tui.maths import tree
from tutoros_tui.maths.arithmetic import evaluate, holds
from tutoros_tui.maths.printer import show
from tutoros_tui.maths.reader import read

Numbers = dict[str, Fraction]


def draw(allowed: str, chance: Random) -> Fraction:
    """One number from a list of ranges and values: `2..9`, `-9..-2, 2..9`."""
    spans = [[int(end) for end in part.split("..")] for part in allowed.split(",")]
    return Fraction(chance.choice([value for span in spans for value in range(span[0], span[-1] + 1)]))


def is_true(condition: str, numbers: Numbers) -> bool:
    relation = read(condition.replace("!=", "="))
    assert isinstance(relation, tree.Relation | tree.Chain)
    return holds(relation, numbers) != ("!=" in condition)


def fill(template: str, numbers: Numbers) -> str:
    """Works out each {formula} in a text."""
    return re.sub(r"\{([^{}]+)\}", lambda found: show(tree.number(evaluate(read(found[1]), numbers), True)), template)


def fill_maths(template: str, numbers: Numbers) -> str:
    """As `fill`, written as a teacher would: `x − 5`, not `1x + −5`."""
    text = re.sub(r"\+ *−", "− ", fill(template, numbers))
    return show(read(re.sub(r"(?<![0-9./])1(?=[a-zA-Z(])", "", text)))


def with_numbers(formula: str, numbers: Numbers) -> str:
    """A formula with its numbers in, but not worked out."""
    return show(_substituted(read(formula), numbers)) if formula else ""


def _substituted(node: tree.Node, numbers: Numbers) -> tree.Node:
    if isinstance(node, tree.Letter) and node.name in numbers:
        return tree.number(numbers[node.name], decimal=True)
    parts = tuple(_substituted(child, numbers) for child in tree.children(node))
    return tree.Product(parts, signed=True) if isinstance(node, tree.Product) else tree.with_children(node, parts)
