"""An equation as a balance: a box for each letter, a weight for each one."""

from fractions import Fraction

from tutoros_tui.curriculum.problem import Figure
from tutoros_tui.figures.picture import Picture, Row, Run, width_of
from tutoros_tui.maths import tree
from tutoros_tui.maths.arithmetic import evaluate
from tutoros_tui.maths.printer import show
from tutoros_tui.maths.reader import read
from tutoros_tui.words import words

_MOST_BOXES = 6
_MOST_WEIGHTS = 30


def fits(line: tree.Node) -> bool:
    """Only whole, positive amounts can sit on a pan."""
    if not isinstance(line, tree.Relation) or line.sign != "=" or len(tree.letters(line)) != 1:
        return False
    return all(_count(term) for side in tree.children(line) for term in tree.terms(side))


def draw(figure: Figure, width: int) -> Picture:
    pan = min((width - 3) // 2, 18)
    left, right = (_pan(side, pan) for side in tree.children(read(figure["line"])))
    height = max(len(left), len(right))
    left, right = ([()] * (height - len(rows)) + rows for rows in (left, right))
    loads = [(*_centred(one, pan), Run("   "), *_centred(other, pan)) for one, other in zip(left, right, strict=True)]
    beam = (Run("━" * (pan + 1) + "┳" + "━" * (pan + 1), "faint"),)
    return (*loads, beam, (Run(" " * (pan + 1) + "▲" + " " * (pan + 1), "faint"),))


def describe(figure: Figure) -> str:
    left, right = (show(side) for side in tree.children(read(figure["line"])))
    return str(words("figures/words")["balance"]).format(left=left, right=right)


def _count(term: tree.Node) -> int:
    factors = term.factors if isinstance(term, tree.Product) else (term,)
    shape = [type(factor) for factor in factors]
    if shape not in ([tree.Number], [tree.Letter], [tree.Number, tree.Letter]):
        return 0
    size = evaluate(term, dict.fromkeys(tree.letters(term), Fraction(1)))
    return int(size) if size.denominator == 1 else 0


def _pan(side: tree.Node, width: int) -> list[Row]:
    rows: list[Row] = []
    for term in sorted(tree.terms(side), key=lambda term: bool(tree.letters(term))):
        count, letter = _count(term), "".join(tree.letters(term))
        if count > (_MOST_BOXES if letter else _MOST_WEIGHTS):
            heaps = [f"[ {show(term)} ]"]
        else:
            heaps = [f"[{letter}]"] * count if letter else ["●" * min(5, count - done) for done in range(0, count, 5)]
        across = max(1, (width + 1) // (len(heaps[0]) + 1))
        lines = [" ".join(heaps[start : start + across]) for start in range(0, len(heaps), across)]
        rows += [(Run(line, "accent" if letter else ""),) for line in reversed(lines)]
    return rows


def _centred(row: Row, width: int) -> Row:
    spare = max(0, width - width_of(row))
    return (Run(" " * (spare // 2)), *row, Run(" " * (spare - spare // 2)))
