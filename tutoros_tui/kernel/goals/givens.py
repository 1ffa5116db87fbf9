"""Letters that the question gives a value to, as in "Find 3x + 5 when x = 4"."""

import re

from tutoros_tui.maths import tree
from tutoros_tui.maths.arithmetic import evaluate
from tutoros_tui.maths.printer import show
from tutoros_tui.maths.reader import read
from tutoros_tui.maths.verdict import Refusal

_GIVEN = re.compile(r"(?<!\w)([a-zA-Z]) = ([−-]?[0-9]+(?:[./][0-9]+)?)(?![\w(]| [−+×÷])")


def givens_in(prompt: str) -> dict[str, tree.Node]:
    return {letter: read(value) for letter, value in _GIVEN.findall(prompt)}


def with_givens(maths: str, givens: dict[str, tree.Node]) -> str:
    """`3x = 12` as `3 × 4 = 12`. A given letter beside some other number is taken as a label for the answer."""
    try:
        line = read(maths)
        if not tree.letters(line) & givens.keys():
            return maths
        match line:
            case tree.Relation(tree.Letter(name), "=", value) if not tree.letters(value):
                if evaluate(value) != evaluate(givens[name]):
                    return show(value)
        return show(tree.substituted(line, {tree.Letter(name): value for name, value in givens.items()}))
    except Refusal:
        return maths
