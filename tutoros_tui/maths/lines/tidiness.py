"""Whether an expression has anything left to work out."""

import math

from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.values.algebra import is_ratio, value_of
from tutoros_tui.maths.values.factors import highest_factor

_OTHER_NUMBERS = frozenset({tree.Quotient, tree.Mixed, tree.Recurring})


@tree.remembered
def is_tidy(node: Node) -> bool:
    """No arithmetic is left to do, no bracket to open, and no two terms are alike."""
    body = node.operand if isinstance(node, tree.Negative) else node
    if isinstance(body, tree.Quotient) and isinstance(body.top, tree.Sum):
        return is_tidy(body.top) and is_tidy(body.bottom) and _is_reduced(body)
    if not all(is_tidy_term(term) for term in tree.terms(node)):
        return False
    if not isinstance(node, tree.Sum):
        return True
    kinds = [kind_of(term) for term in node.terms]
    return None not in kinds and len(set(kinds)) == len(kinds)


def is_tidy_product(node: Node) -> bool:
    """Tidy brackets with one tidy term outside them, perhaps over a denominator: `5(F − 32)/9`."""
    body = node.operand if isinstance(node, tree.Negative | tree.Minus) else node
    if isinstance(body, tree.Quotient):
        parts = all(is_tidy(part) or is_tidy_product(part) for part in tree.children(body))
        return parts and _is_reduced(body)
    inside = [factor for factor in tree.factors(body) if is_bracket(factor)]
    outside = [factor for factor in tree.factors(body) if not is_bracket(factor)]
    if not inside or isinstance(body, tree.Sum) or outside == [tree.number(1)]:
        return False
    sums = (factor.base if isinstance(factor, tree.Power) else factor for factor in inside)
    return is_tidy_term(tree.multiply(outside)) and all(is_tidy(part) for part in sums)


def is_bracket(factor: Node) -> bool:
    raised = isinstance(factor, tree.Power) and (tree.whole(factor.exponent) or 0) > 1
    return isinstance(tree.children(factor)[0] if raised else factor, tree.Sum)


def kind_of(term: Node) -> object:
    """What like terms share. None for a term that is zero."""
    value = value_of(term)
    if not value:
        return None
    return (value.above.first_letters, value.below.monic()) if is_ratio(value) else value.first_letters


@tree.remembered
def is_tidy_term(term: Node) -> bool:
    body = term.operand if isinstance(term, tree.Negative | tree.Minus) else term
    match body:
        case tree.Number(value):
            return bool(value) or body is term
        case tree.Recurring():
            return True
        case tree.Mixed(whole, top, bottom):
            return whole > 0 and 0 < top < bottom and math.gcd(top, bottom) == 1
        case tree.Quotient(top, bottom):
            top = top.operand if isinstance(top, tree.Negative) and body is term else top
            plain = isinstance(top, tree.Number) or is_tidy_term(top)
            return plain and not isinstance(top, tree.Negative) and is_tidy(bottom) and _is_reduced(body)
        case tree.Product((first, *rest), signed=False):
            if tree.letters(first):
                return _are_distinct_letters([first, *rest])
            size = value_of(first)
            return size not in (0, 1, -1) and is_tidy_term(first) and _are_distinct_letters(rest)
    return _are_distinct_letters([body])


def _is_reduced(fraction: tree.Quotient) -> bool:
    if (fraction.signed and not tree.letters(fraction)) or isinstance(fraction.bottom, tree.Negative):
        return False
    inside = map(type, tree.pieces(fraction)[1:])
    if tree.has_decimals(fraction) or not _OTHER_NUMBERS.isdisjoint(inside):
        return False
    top, bottom = value_of(fraction.top), value_of(fraction.bottom)
    if is_ratio(top) or is_ratio(bottom):
        return False
    shared = math.gcd(*top.tops.values(), *bottom.tops.values())
    if shared != 1 or not top or bottom == 1:
        return False
    return bottom.is_a_number or highest_factor(top, bottom).is_a_number


def _are_distinct_letters(factors: list[Node]) -> bool:
    bases = [
        factor.base
        if isinstance(factor, tree.Power) and isinstance(factor.exponent, tree.Number) and factor.exponent.value > 1
        else factor
        for factor in factors
    ]
    return all(isinstance(base, tree.Letter) for base in bases) and len(set(bases)) == len(bases)
