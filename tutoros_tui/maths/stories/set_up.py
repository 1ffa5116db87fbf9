"""A learner's own sum, equation or pair of equations, as a problem that the tutor can work."""

from collections.abc import Sequence

from tutoros_tui.maths.goals.specs import Spec
from tutoros_tui.maths.questions.reading import read_question
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.amounts import read_with_units
from tutoros_tui.maths.syntax.lists import items_in
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.verdict import Refusal


def problem_from(lines: Sequence[str]) -> Spec | None:
    question = read_question(", ".join(lines))
    return question.spec if question and question.line else None


def unknowns_in(line: Node) -> frozenset[str]:
    return tree.letters(line) - {tree.PI}


def equations_in(text: str) -> list[str]:
    """One or two relations with letters in them, if that is all that the text holds."""
    try:
        items = items_in(text)
    except Refusal:
        return []
    fits = len(items) <= 2 and all(isinstance(item, tree.Relation) and unknowns_in(item) for item in items)
    return list(map(show, items)) if fits and not has_units(text) else []


def has_units(text: str) -> bool:
    """A unit of one letter could be the learner's own letter, so it does not count."""
    try:
        pieces = tree.pieces(read_with_units(text))
    except Refusal:
        return False
    return any(
        isinstance(piece, tree.Measured) and not (piece.unit.isalpha() and len(piece.unit) == 1) for piece in pieces
    )
