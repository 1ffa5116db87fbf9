"""Whether a line is in finished form, and how far from it."""

import math

from tutoros_tui.maths import tree
from tutoros_tui.maths.algebra import common_denominator, is_ratio
from tutoros_tui.maths.solutions import denominators
from tutoros_tui.maths.task import Task
from tutoros_tui.maths.tree import Node


def is_finished(task: Task, line: Node) -> bool:
    if not isinstance(line, tree.Relation):
        return is_tidy(task, line)
    letter = tree.Letter(task.unknown or "")
    return any(
        alone == letter and letter.name not in tree.letters(other) and is_tidy(task, other)
        for alone, other in ((line.left, line.right), (line.right, line.left))
    )


def is_tidy(task: Task, node: Node) -> bool:
    """No arithmetic is left to do, no bracket to open, and no two terms are alike."""
    body = node.operand if isinstance(node, tree.Negative) else node
    if isinstance(body, tree.Quotient) and isinstance(body.top, tree.Sum):
        return is_tidy(task, body.top) and is_tidy(task, body.bottom) and _is_reduced(task, body)
    if not all(is_tidy_term(task, term) for term in tree.terms(node)):
        return False
    if not isinstance(node, tree.Sum):
        return True
    kinds = [kind_of(task, term) for term in node.terms]
    return None not in kinds and len(set(kinds)) == len(kinds)


def kind_of(task: Task, term: Node) -> object:
    """What like terms share. None for a term that is zero."""
    value = task.algebra.value(term)
    if not value:
        return None
    return (value.numer.LM, value.denom.monic()) if is_ratio(value) else value.LM


def is_tidy_term(task: Task, term: Node) -> bool:
    body = term.operand if isinstance(term, tree.Negative | tree.Minus) else term
    match body:
        case tree.Number(value):
            return bool(value) or body is term
        case tree.Mixed(whole, top, bottom):
            return whole > 0 and 0 < top < bottom and math.gcd(top, bottom) == 1
        case tree.Quotient(top, bottom):
            top = top.operand if isinstance(top, tree.Negative) and body is term else top
            plain = isinstance(top, tree.Number) or is_tidy_term(task, top)
            return plain and not isinstance(top, tree.Negative) and is_tidy(task, bottom) and _is_reduced(task, body)
        case tree.Product((first, *rest), signed=False):
            if tree.letters(first):
                return _are_distinct_letters([first, *rest])
            size = task.algebra.value(first)
            return size not in (0, 1, -1) and is_tidy_term(task, first) and _are_distinct_letters(rest)
    return _are_distinct_letters([body])


def distance(task: Task, line: Node) -> tuple[int, ...]:
    """Smaller is closer: the moves still needed, then fractions, then brackets, then sheer length."""
    pieces = tree.pieces(line)
    length = sum(not isinstance(piece, tree.Minus) for piece in pieces)
    digits = sum(piece.value.numerator for piece in pieces if isinstance(piece, tree.Number))
    brackets = sum(
        isinstance(child, tree.Sum)
        for piece in pieces
        if not isinstance(piece, tree.Relation)
        for child in tree.children(piece)
    )
    if isinstance(line, tree.Relation):
        return (*_moves_needed(task, line), brackets, length)
    return (brackets, length, digits)


def _moves_needed(task: Task, line: tree.Relation) -> tuple[int, bool]:
    algebra, letter = task.algebra, task.algebra.letters[task.unknown or ""]
    sides = [algebra.value(line.left), algebra.value(line.right)]
    if any(is_ratio(side) or side.degree(letter) > 1 for side in sides):
        return 4 + len(denominators(line, task.unknown or "")), False
    slopes = [side.diff(letter) for side in sides]
    rests = [side - slope * letter for side, slope in zip(sides, slopes, strict=True)]
    fractions = common_denominator(sides) > 1
    if all(slopes):
        return 2 + all(rests), fractions
    slope, rest = (slopes[0], rests[0]) if slopes[0] else (slopes[1], rests[1])
    moves = bool(rest) + (slope != 1) if slope else 0
    return moves, fractions and moves > 0


def _is_reduced(task: Task, fraction: tree.Quotient) -> bool:
    if fraction.signed or tree.has_decimals(fraction) or isinstance(fraction.bottom, tree.Negative):
        return False
    if any(isinstance(piece, tree.Quotient | tree.Mixed) for piece in tree.pieces(fraction)[1:]):
        return False
    top, bottom = task.algebra.value(fraction.top), task.algebra.value(fraction.bottom)
    shared = math.gcd(*(int(size) for size in (*top.values(), *bottom.values())))
    return bool(top) and bottom != 1 and shared == 1 and (bottom.is_ground or top.gcd(bottom).is_ground)


def _are_distinct_letters(factors: list[Node]) -> bool:
    bases = [
        factor.base
        if isinstance(factor, tree.Power) and isinstance(factor.exponent, tree.Number) and factor.exponent.value > 1
        else factor
        for factor in factors
    ]
    return all(isinstance(base, tree.Letter) for base in bases) and len(set(bases)) == len(bases)
