"""Letters that the question gives a value to, as in "Find 3x + 5 when x = 4"."""

import re

from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.values.arithmetic import evaluate
from tutoros_tui.maths.verdict import Refusal

_GIVEN = re.compile(r"(?<!\w)([a-zA-Z]) (?:=|is(?= \S+[.?,](?: |$))) ([−-]?[0-9]+(?:[./][0-9]+)?)(?![\w(]| [−+×÷])")
POINT = re.compile(r"\s*\( *([-−]?[0-9./]+) *, *([-−]?[0-9./]+) *\)\s*")


def givens_in(prompt: str) -> dict[str, tree.Node]:
    return {letter: read(value) for letter, value in _GIVEN.findall(prompt)}


def with_givens(maths: str, prompt: str) -> str:
    """`3x = 12` as `3 × 4 = 12`. A given letter beside some other number is taken as a label for the answer."""
    try:
        if point := POINT.fullmatch(maths):
            givens = givens_in(prompt)
            return point[2] if "x" in givens and evaluate(read(point[1])) == evaluate(givens["x"]) else maths
        line = read(maths)
        if not tree.letters(line) or not tree.letters(line) & (givens := givens_in(prompt)).keys():
            return maths
        match line:
            case tree.Relation(tree.Letter(name), "=", value) if not tree.letters(value):
                if evaluate(value) != evaluate(givens[name]):
                    return show(value)
        return show(tree.substituted(line, {tree.Letter(name): value for name, value in givens.items()}))
    except Refusal:
        return maths
