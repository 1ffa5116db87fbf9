"""A line as it was written: its form, and where each piece stood in the text."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import lru_cache, wraps
from itertools import count
from operator import attrgetter
from typing import Any, TypeVar, dataclass_transform

from tutoros_tui.maths.syntax.span import Span

Path = tuple[int, ...]
_Class = TypeVar("_Class")
as_fraction = lru_cache(maxsize=1024)(Fraction)
"""Fractions are slow to make, and the same few come up on every line."""


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def _node(kind: type[_Class]) -> type[_Class]:
    """A dataclass that only the type checker keeps frozen, since a really frozen one takes twice as long to make."""
    return dataclass(unsafe_hash=True)(kind)


@_node
class Node:
    span: Span = field(default=(0, 0), compare=False, kw_only=True, repr=False)


@_node
class Number(Node):
    """Never negative. `places` counts the digits written after the point."""

    value: Fraction
    places: int = 0


@_node
class Recurring(Node):
    """A decimal that goes on for ever. `digits` is what stands before the dots."""

    value: Fraction
    digits: str = field(compare=False)


@_node
class Mixed(Node):
    whole: int
    top: int
    bottom: int


@_node
class Letter(Node):
    name: str


@_node
class Unary(Node):
    operand: Node


class Negative(Unary):
    pass


class Minus(Unary):
    """A term of a sum that is subtracted: `3 - 2` holds a Minus, and `3 + (-2)` a Negative."""


class Percent(Unary):
    pass


@_node
class Applied(Unary):
    """A function from the operator table, by name: a square root, an absolute value."""

    operator: str


@_node
class Measured(Unary):
    """An amount with its unit, by name. Only a question or a quantity is read with units."""

    unit: str


@_node
class Point(Node):
    parts: tuple[Node, ...]


@_node
class Sum(Node):
    terms: tuple[Node, ...]


@_node
class Product(Node):
    """`signed` tells `2 × 3` from `2(3)`."""

    factors: tuple[Node, ...]
    signed: bool = field(default=False, compare=False)


@_node
class Quotient(Node):
    """`signed` tells `6 ÷ 8`, a sum to do, from the fraction `6/8`."""

    top: Node
    bottom: Node
    signed: bool = field(default=False, compare=False)


@_node
class Power(Node):
    base: Node
    exponent: Node


@_node
class Ratio(Node):
    parts: tuple[Node, ...]


@_node
class Relation(Node):
    """`sign` is one of = < > ≤ ≥."""

    left: Node
    sign: str
    right: Node


@_node
class Chain(Node):
    """Three or more expressions joined by relation signs, as in `3x = 20 - 5 = 15`."""

    sides: tuple[Node, ...]
    signs: tuple[str, ...]


_CHILDREN: dict[type, Callable[[Any], tuple[Node, ...]]] = {
    **dict.fromkeys((Number, Recurring, Mixed, Letter), lambda _: ()),
    **dict.fromkeys((Negative, Minus, Percent, Applied, Measured), lambda node: (node.operand,)),
    Sum: attrgetter("terms"),
    Product: attrgetter("factors"),
    Quotient: attrgetter("top", "bottom"),
    Power: attrgetter("base", "exponent"),
    Ratio: attrgetter("parts"),
    Point: attrgetter("parts"),
    Relation: attrgetter("left", "right"),
    Chain: attrgetter("sides"),
}
_SIGNS, _WHOLE_LINES = (Negative, Minus), (Relation, Chain, Ratio, Point)
_MOST_DECIMALS = 10**24
_NO_LETTERS: frozenset[str] = frozenset()
Piece = TypeVar("Piece", bound=Node)
Fact = TypeVar("Fact")
PI = "π"
"""A letter in the tree, since polynomials treat it exactly as one."""
TURNED = {"=": "=", "<": ">", ">": "<", "≤": "≥", "≥": "≤"}


def remembered(compute: Callable[[Piece], Fact]) -> Callable[[Piece], Fact]:
    """Keeps a fact on the node that it is about. Nodes never change, and one check asks the same things many times.

    A fact should not hold its own node: the cycle would leave every tree to the garbage collector, which is slow.
    """
    key = f"{compute.__module__}.{compute.__name__}"

    @wraps(compute)
    def recall(node: Piece) -> Fact:
        known: dict[str, Fact] = node.__dict__
        if key in known:
            return known[key]
        fact = known[key] = compute(node)
        return fact

    return recall


def children(node: Node) -> tuple[Node, ...]:
    return _CHILDREN[type(node)](node)


def with_children(node: Node, parts: tuple[Node, ...]) -> Node:
    match node:
        case Applied() | Measured():
            return replace(node, operand=parts[0], span=(0, 0))
        case Point():
            return Point(parts)
        case Unary():
            return type(node)(parts[0])
        case Sum():
            return Sum(parts)
        case Ratio():
            return Ratio(parts)
        case Product():
            return Product(parts, node.signed)
        case Quotient():
            return Quotient(parts[0], parts[1], node.signed)
        case Power():
            return Power(parts[0], parts[1])
        case Relation():
            return Relation(parts[0], node.sign, parts[1])
        case Chain():
            return replace(node, sides=parts)
    return node


def walk(node: Node, path: Path = ()) -> Iterator[tuple[Path, Node]]:
    """Every piece with its path, outermost first."""
    yield path, node
    for index, child in enumerate(children(node)):
        yield from walk(child, (*path, index))


def pieces(node: Node) -> list[Node]:
    return [node, *_pieces_inside(node)]


@remembered
def _pieces_inside(node: Node) -> list[Node]:
    found = list(children(node))
    for piece in found:
        found += _CHILDREN[type(piece)](piece)
    return found


def replace_at(node: Node, path: Path, new: Node) -> Node:
    if not path:
        return new
    parts = list(children(node))
    parts[path[0]] = replace_at(parts[path[0]], path[1:], new)
    return with_children(node, tuple(parts))


def letters(node: Node) -> frozenset[str]:
    """Remembered without the decorator, since nothing is asked for more often."""
    if type(node) is Number:
        return _NO_LETTERS
    known: dict[str, frozenset[str]] = node.__dict__
    if "letters" not in known:
        inside = _NO_LETTERS.union(*map(letters, children(node)))
        known["letters"] = frozenset(node.name) if isinstance(node, Letter) else inside
    return known["letters"]


def renamed(node: Node, names: Mapping[str, str]) -> Node:
    """The same line in other letters, every piece still where it stood."""
    if isinstance(node, Letter):
        return Letter(names.get(node.name, node.name), span=node.span)
    return replace(with_children(node, tuple(renamed(child, names) for child in children(node))), span=node.span)


def terms(node: Node) -> tuple[Node, ...]:
    return node.terms if isinstance(node, Sum) else (node,)


def factors(node: Node) -> tuple[Node, ...]:
    return node.factors if isinstance(node, Product) else (node,)


def multiply(parts: Iterable[Node], signed: bool = False) -> Node:
    listed = tuple(parts)
    return Product(listed, signed) if len(listed) > 1 else listed[0] if listed else number(1)


def whole(node: Node) -> int | None:
    """The value of a whole number that is written as one."""
    return node.value.numerator if isinstance(node, Number) and not node.places else None


@remembered
def brackets(node: Node) -> list[Node]:
    """The sums that stand inside something else."""
    if Sum not in map(type, _pieces_inside(node)):
        return []
    holders = (piece for piece in pieces(node) if not isinstance(piece, _WHOLE_LINES))
    return [child for holder in holders for child in children(holder) if isinstance(child, Sum)]


def unsigned(term: Node) -> tuple[int, Node]:
    """A term's sign, and the term without it."""
    sign = 1
    while isinstance(term, _SIGNS):
        sign, term = -sign, term.operand
    return sign, term


def negate(term: Node) -> Node:
    sign, body = unsigned(term)
    return Negative(body) if sign > 0 else body


def add(parts: Iterable[Node]) -> Node:
    """The sum as a teacher would write it: `3 − 2`, never `3 + (−2)`."""
    signed = [unsigned(part) for part in parts]
    if not signed:
        return Number(Fraction(0))
    (sign, body), *others = signed
    first = body if sign > 0 else Negative(body)
    rest = [body if sign > 0 else Minus(body) for sign, body in others]
    return Sum((first, *rest)) if rest else first


def number(value: Fraction | int, decimal: bool = False) -> Node:
    """A value in finished form: a fraction in lowest terms, or a decimal if asked for and exact."""
    top, bottom = value.as_integer_ratio()
    body: Node = Number(as_fraction(abs(top)))
    if bottom > 1 and decimal and _MOST_DECIMALS % bottom == 0:
        body = Number(Fraction(abs(top), bottom), next(places for places in count(1) if 10**places % bottom == 0))
    elif bottom > 1:
        body = Quotient(body, Number(as_fraction(bottom)))
    return Negative(body) if top < 0 else body


def has_decimals(node: Node) -> bool:
    return any(isinstance(piece, Percent) or (isinstance(piece, Number) and piece.places) for piece in pieces(node))


def substituted(node: Node, new: Mapping[Node, Node]) -> Node:
    if node in new:
        return new[node]
    parts = tuple(substituted(child, new) for child in children(node))
    if isinstance(node, Product) and parts != node.factors:
        return Product(parts, signed=True)
    return with_children(node, parts)
