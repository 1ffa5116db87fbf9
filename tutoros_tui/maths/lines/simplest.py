"""The simplest way to write a value with roots and powers, and whether a line is written that way."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from tutoros_tui.maths.limits import MAX_DEGREE
from tutoros_tui.maths.syntax import operators, tree
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.values.radicals import ROOTS, Powers, is_root, radical

_ROOT_NAMES = {degree: name for name, degree in ROOTS.items()}
ONE = tree.number(1)


@dataclass(frozen=True)
class Style:
    surds: bool = False
    """Roots are written with their sign, and never below the line."""
    negative_indices: bool = False
    decimal: bool = False
    factored: bool = False
    """A term may stand outside a bracket, as in `5(2 + √3)`."""

    def written(self, node: Node) -> Node:
        """The same value, as simply as it can be written."""
        terms = radical(node).terms
        bottom = math.lcm(*(size.denominator for size in terms.values()))
        if self.surds and len(terms) > 1 and bottom > 1 and not self.decimal and not tree.letters(node):
            top = tree.add(self._term(powers, size * bottom) for powers, size in terms.items())
            return tree.Quotient(top, tree.number(bottom))
        return tree.add(self._term(powers, size) for powers, size in terms.items())

    def is_simplest(self, node: Node) -> bool:
        parts = tree.terms(node)
        if len(parts) == 1:
            return self._is_one_term(node)
        if any(isinstance(piece, tree.Sum) for part in parts for piece in tree.pieces(part)):
            return False
        return all(map(self._is_one_term, parts)) and len(radical(node).terms) == len(parts)

    def _term(self, powers: Powers, size: Fraction) -> Node:
        above: list[Node] = []
        below: list[Node] = []
        rooted: list[tuple[int | str, Fraction]] = []
        for base, index in sorted(powers, key=lambda power: (power[0] != tree.PI, str(power[0]))):
            if isinstance(base, int) or self.surds:
                rooted += [(base, index % 1)] if index % 1 else []
                index = Fraction(math.floor(index))
            if index:
                is_above = index > 0 or self.negative_indices
                (above if is_above else below).append(raised(tree.Letter(str(base)), index if is_above else -index))
        above += [_root(rooted)] if rooted else []
        front = tree.number(abs(size), self.decimal)
        top, bottom = tree.children(front) or (front, ONE)
        body = tree.multiply([top] * (top != ONE) + above)
        below = [bottom] * (bottom != ONE) + below
        body = tree.Quotient(body, tree.multiply(below)) if below else body
        return tree.Negative(body) if size < 0 else body

    def _is_one_term(self, term: Node) -> bool:
        body = tree.unsigned(term)[1]
        if isinstance(body, tree.Number | tree.Mixed):
            is_signed_once = body is term or tree.children(term)[0] is body
            return is_signed_once and (isinstance(body, tree.Number) or _is_in_lowest_terms(body.top, body.bottom))
        found = list(_factors(term))
        numbers = [(factor, side) for factor, side in found if isinstance(factor, tree.Number)]
        others = [(factor, side) for factor, side in found if not isinstance(factor, tree.Number | tree.Negative)]
        signs, sides = len(found) - len(numbers) - len(others), [side for _, side in numbers]
        bases = [_base(factor) for factor, _ in others]
        if signs > 1 or len(set(sides)) < len(sides) or len(set(bases)) < len(bases):
            return False
        if any(number.value in (0, 1) for number, _ in numbers):
            return False
        return all(self._is_simple(*other) for other in others) and _is_cancelled(found)

    def _is_simple(self, factor: Node, side: int) -> bool:
        match factor:
            case tree.Letter():
                return True
            case tree.Power(tree.Letter(), index):
                if not is_plain_index(index) or (size := radical(index).number or 0) in (0, 1):
                    return False
                return (size > 0 or (self.negative_indices and side > 0)) and (
                    side > 0 or not self.surds or size % 1 == 0
                )
            case tree.Applied(operand) if is_root(factor):
                ((powers, size), *_) = radical(factor).terms.items() or [(frozenset(), Fraction(0))]
                is_bare = size == 1 and bool(powers) and all(0 < index < 1 for _, index in powers)
                is_flat = not any(map(is_root, tree.pieces(operand)))
                return is_bare and is_flat and (side > 0 or not self.surds) and self._is_one_term(operand)
            case tree.Sum():
                return side > 0 and self.is_simplest(factor) and tree.Quotient not in map(type, tree.pieces(factor))
        return False

    def is_finished(self, line: Node) -> bool:
        multiplies = (piece for piece in tree.pieces(line) if isinstance(piece, tree.Product | tree.Negative))
        is_open = self.factored or not any(tree.Sum in map(type, tree.children(piece)) for piece in multiplies)
        return is_open and self.is_simplest(line)


def has_a_letter_below(node: Node) -> bool:
    return any(
        isinstance(piece, tree.Quotient) and tree.letters(piece.bottom) - {tree.PI} for piece in tree.pieces(node)
    )


def is_everyday(node: Node) -> bool:
    """Whether no topic has a method of its own for this expression, unless a question asks for one."""
    for piece in tree.pieces(node):
        if isinstance(piece, tree.Power) and (tree.whole(piece.exponent) is None or tree.whole(piece.base) == 10):
            return False
    return not (has_a_letter_below(node) or has_index_work(node))


def has_index_work(node: Node) -> bool:
    """Whether a term has powers of a letter to join, or an index that everyday algebra does not."""
    for piece in tree.pieces(node):
        if (
            isinstance(piece, tree.Power)
            and tree.letters(piece)
            and not 0 < (tree.whole(piece.exponent) or 0) <= MAX_DEGREE
        ):
            return True
    terms = [term for term in tree.terms(node) if tree.letters(term) and not tree.brackets(term)]
    raising = (
        term for term in terms if any(isinstance(each, tree.Power) and tree.letters(each) for each in tree.pieces(term))
    )
    return not all(map(Style().is_simplest, raising))


def raised(base: Node, index: Fraction) -> Node:
    return base if index == 1 else tree.Power(base, tree.number(index))


def is_plain_index(index: Node) -> bool:
    body = index.operand if isinstance(index, tree.Negative) else index
    if isinstance(body, tree.Quotient) and not body.signed:
        top = body.top.operand if isinstance(body.top, tree.Negative) and body is index else body.top
        return (tree.whole(body.bottom) or 0) > 1 and math.gcd(tree.whole(top) or 0, tree.whole(body.bottom) or 0) == 1
    return isinstance(body, tree.Number)


def _root(powers: list[tuple[int | str, Fraction]]) -> Node:
    degree = math.lcm(*(index.denominator for _, index in powers))
    size = math.prod(base ** int(index * degree) for base, index in powers if isinstance(base, int))
    letters = [raised(tree.Letter(base), index * degree) for base, index in powers if isinstance(base, str)]
    inside = tree.multiply([tree.number(size)] * (size > 1) + letters)
    return tree.Applied(inside, _ROOT_NAMES[degree]) if degree in _ROOT_NAMES else raised(inside, Fraction(1, degree))


def _factors(node: Node, side: int = 1) -> Iterator[tuple[Node, int]]:
    """Each sign and factor of a term, with 1 if it is above the line and −1 if below."""
    match node:
        case tree.Negative(operand) | tree.Minus(operand) if side > 0:
            yield from ((tree.Negative(ONE), side), *_factors(operand, side))
        case tree.Product(factors, signed) if not signed or (len(factors) == 2 and is_root(factors[1])):
            yield from (each for factor in factors for each in _factors(factor, side))
        case tree.Quotient(top, bottom, signed) if side > 0 and (not signed or tree.letters(bottom)):
            above = [each for each in _factors(top) if each[0] != ONE or tree.unsigned(top)[1] != ONE]
            yield from (*above, *_factors(bottom, -1))
        case tree.Applied(operand, name) if operators.named(name).sign == "|" and tree.letters(operand):
            yield from _factors(operand, side)
        case _:
            yield (tree.Minus(node) if isinstance(node, tree.Negative) else node), side


def _base(factor: Node) -> object:
    """Two factors that share one could be joined."""
    if isinstance(factor, tree.Power):
        return factor.base
    return factor if isinstance(factor, tree.Letter) else type(factor)


def _is_cancelled(factors: list[tuple[Node, int]]) -> bool:
    top, bottom = Fraction(1), Fraction(1)
    for factor, side in factors:
        if isinstance(factor, tree.Number):
            top, bottom = (top * factor.value, bottom) if side > 0 else (top, factor.value)
        elif isinstance(factor, tree.Sum):
            top *= math.gcd(*(size.numerator for size in radical(factor).terms.values()))
    return bottom == 1 or (top.denominator == bottom.denominator == 1 and math.gcd(int(top), int(bottom)) == 1)


def _is_in_lowest_terms(top: int, bottom: int) -> bool:
    return 0 < top < bottom and math.gcd(top, bottom) == 1
