"""What an answer is worth, so that two ways of writing it compare equal."""

import re
from collections.abc import Hashable
from fractions import Fraction
from functools import lru_cache

from tutoros_tui.maths import tree
from tutoros_tui.maths.algebra import algebra_of, leading
from tutoros_tui.maths.arithmetic import evaluate
from tutoros_tui.maths.reader import read


@lru_cache(maxsize=256)
def shape_of(answer: str) -> str:
    """ratio, shares, equation, expression or size."""
    if ":" in answer or ", " in answer:
        return "ratio" if ":" in answer else "shares"
    line = read(answer)
    if not tree.letters(line):
        return "size"
    return "equation" if isinstance(line, tree.Relation) else "expression"


def sizes_in(answer: str) -> list[Fraction]:
    """The parts of a ratio or of a list of shares."""
    return [evaluate(last_side(read(part))) for part in re.split(":|, ", answer)]


def last_side(line: tree.Node) -> tree.Node:
    return tree.children(line)[-1] if isinstance(line, tree.Relation | tree.Chain) else line


@lru_cache(maxsize=1024)
def worth(answer: str) -> Hashable:
    if ":" in answer:
        sizes = sizes_in(answer)
        scale = next(filter(None, sizes), 1)
        return "ratio", tuple(size / scale for size in sizes)
    return ("shares", tuple(sorted(sizes_in(answer)))) if ", " in answer else worth_of(read(answer))


def worth_of(line: tree.Node) -> Hashable:
    """A relation is worth the same after any move that keeps it balanced. One that always holds is its last side."""
    if not (letters := tree.letters(line)):
        return evaluate(last_side(line))
    algebra = algebra_of(letters)
    if isinstance(line, tree.Relation) and (gap := algebra.minus(algebra.value(line.left), algebra.value(line.right))):
        sign = line.sign if leading(gap) > 0 else tree.TURNED[line.sign]
        return sign, algebra.written(algebra.over(gap, algebra.constant(leading(gap))))
    return algebra.written(algebra.value(last_side(line)))
