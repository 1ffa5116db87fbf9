"""A line as it was written: its form, and where each piece stood in the text."""

import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import lru_cache
from itertools import count
from operator import attrgetter
from typing import Any, ClassVar, TypeVar, dataclass_transform

from tutoros_tui.maths.syntax.span import Span

Path = tuple[int, ...]
_Class = TypeVar("_Class")
as_fraction = lru_cache(maxsize=1024)(Fraction)
"""Fractions are slow to make, and the same few come up on every line."""


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def _node(kind: type[_Class]) -> type[_Class]:
    """A dataclass that only the type checker keeps frozen, since a really frozen one takes twice as long to make."""
    return dataclass(unsafe_hash=True)(kind)


def _held_in(*fields: str) -> property:
    return property(attrgetter(*fields))


@_node
class Node:
    span: Span = field(default=(0, 0), compare=False, kw_only=True, repr=False)
    _children: ClassVar[Any] = ()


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
    _children = property(lambda node: (node.operand,))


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
    _children = _held_in("parts")


@_node
class Sum(Node):
    terms: tuple[Node, ...]
    _children = _held_in("terms")


@_node
class Product(Node):
    """`signed` tells `2 × 3` from `2(3)`."""

    factors: tuple[Node, ...]
    signed: bool = field(default=False, compare=False)
    _children = _held_in("factors")


@_node
class Quotient(Node):
    """`signed` tells `6 ÷ 8`, a sum to do, from the fraction `6/8`."""

    top: Node
    bottom: Node
    signed: bool = field(default=False, compare=False)
    _children = _held_in("top", "bottom")


@_node
class Power(Node):
    base: Node
    exponent: Node
    _children = _held_in("base", "exponent")


@_node
class Ratio(Node):
    parts: tuple[Node, ...]
    _children = _held_in("parts")


@_node
class Relation(Node):
    """`sign` is one of = < > ≤ ≥."""

    left: Node
    sign: str
    right: Node
    _children = _held_in("left", "right")


@_node
class Chain(Node):
    """Three or more expressions joined by relation signs, as in `3x = 20 - 5 = 15`."""

    sides: tuple[Node, ...]
    signs: tuple[str, ...]
    _children = _held_in("sides")


_REBUILT: dict[type, Callable[[Any, tuple[Node, ...]], Node]] = {
    **dict.fromkeys((Negative, Minus, Percent, Power), lambda node, parts: type(node)(*parts)),
    **dict.fromkeys((Sum, Ratio, Point), lambda node, parts: type(node)(parts)),
    **dict.fromkeys((Applied, Measured), lambda node, parts: replace(node, operand=parts[0], span=(0, 0))),
    Product: lambda node, parts: Product(parts, node.signed),
    Quotient: lambda node, parts: Quotient(parts[0], parts[1], node.signed),
    Relation: lambda node, parts: Relation(parts[0], node.sign, parts[1]),
    Chain: lambda node, parts: replace(node, sides=parts),
}
_SIGNS, _WHOLE_LINES = (Negative, Minus), (Relation, Chain, Ratio, Point)
_MOST_DECIMALS = 10**24
_NO_LETTERS: frozenset[str] = frozenset()
Piece = TypeVar("Piece", bound=Node)
Fact = TypeVar("Fact")
PI = "π"
"""A letter in the tree, since polynomials treat it exactly as one."""
TURNED = {"=": "=", "<": ">", ">": "<", "≤": "≥", "≥": "≤"}


class _Fact:
    """Works a fact out when a node is first asked for it, and leaves it on the node in its own place."""

    def __init__(self, compute: Callable[[Any], object], name: str) -> None:
        self._compute, self._name = compute, name

    def __get__(self, node: Node, _: type) -> object:
        setattr(node, self._name, fact := self._compute(node))
        return fact


def remembered(compute: Callable[[Piece], Fact]) -> Callable[[Piece], Fact]:
    """Keeps a fact on the node that it is about. Nodes never change, and one check asks the same things many times.

    A fact should not hold its own node: the cycle would leave every tree to the garbage collector, which is slow.
    """
    name = sys.intern(f"{compute.__module__} {compute.__qualname__}".replace(".", " "))
    setattr(Node, name, _Fact(compute, name))
    return attrgetter(name)


children: Callable[[Node], tuple[Node, ...]] = attrgetter("_children")


def with_children(node: Node, parts: tuple[Node, ...]) -> Node:
    rebuild = _REBUILT.get(type(node))
    return rebuild(node, parts) if rebuild else node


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
        found += children(piece)
    return found


def replace_at(node: Node, path: Path, new: Node) -> Node:
    if not path:
        return new
    parts = list(children(node))
    parts[path[0]] = replace_at(parts[path[0]], path[1:], new)
    return with_children(node, tuple(parts))


@remembered
def letters(node: Node) -> frozenset[str]:
    found = frozenset(node.name) if type(node) is Letter else _NO_LETTERS
    for child in children(node):
        if type(child) is not Number:
            inside = frozenset(child.name) if type(child) is Letter else letters(child)
            found = found | inside if found else inside
    return found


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
    holders = [piece for piece in pieces(node) if not isinstance(piece, _WHOLE_LINES)]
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
    found: list[Node] = []
    for sign, body in map(unsigned, parts):
        found.append(body if sign > 0 else Minus(body) if found else Negative(body))
    return Sum(tuple(found)) if len(found) > 1 else found[0] if found else number(0)


def number(value: Fraction | int, decimal: bool = False) -> Node:
    """A value in finished form: a fraction in lowest terms, or a decimal if asked for and exact."""
    top, bottom = value.as_integer_ratio()
    if bottom == 1:
        body: Node = Number(as_fraction(abs(top)))
    elif decimal and has_an_exact_decimal(value):
        body = Number(Fraction(abs(top), bottom), next(places for places in count(1) if 10**places % bottom == 0))
    else:
        body = Quotient(Number(as_fraction(abs(top))), Number(as_fraction(bottom)))
    return Negative(body) if top < 0 else body


def has_an_exact_decimal(value: Fraction | int) -> bool:
    return _MOST_DECIMALS % value.denominator == 0


@remembered
def has_decimals(node: Node) -> bool:
    return any(type(piece) is Percent or (type(piece) is Number and piece.places) for piece in pieces(node))


def substituted(node: Node, new: Mapping[Node, Node]) -> Node:
    if node in new:
        return new[node]
    parts = tuple(substituted(child, new) for child in children(node))
    if isinstance(node, Product) and parts != node.factors:
        return Product(parts, signed=True)
    return with_children(node, parts)
