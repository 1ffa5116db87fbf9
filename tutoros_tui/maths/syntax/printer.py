"""Writes a tree as a teacher would, in text that reads back as the same tree."""

from collections.abc import Callable, Iterable, Sequence
from itertools import repeat
from typing import Any

from tutoros_tui.maths.syntax import operators, tree
from tutoros_tui.maths.syntax.operators import Role
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.values.units import with_unit

_RAISED = str.maketrans("−0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
_LOOSE = (tree.Sum, tree.Negative, tree.Ratio)
_ATOMS = (tree.Number, tree.Recurring, tree.Letter)


@tree.remembered
def show(node: Node) -> str:
    text = ""
    for part in layout(node):
        text += part if isinstance(part, str) else show(part)
    return text


def quoted(piece: Node, with_sign: bool = False) -> str:
    """A piece lifted out of its line: `−2x + 5`. With its sign, a term reads as it stood there: `+ 5`, `− 2x`."""
    if not tree.terms(piece):
        return ""
    first, *rest = tree.terms(piece)
    if with_sign:
        return show(piece) if isinstance(first, tree.Minus | tree.Negative) else f"+ {show(piece)}"
    first = tree.Negative(first.operand) if isinstance(first, tree.Minus) else first
    return show(tree.Sum((first, *rest)) if rest else first)


def layout(node: Node) -> list[str | Node]:
    """A node as signs and brackets around its children. The whiteboard typesets from the same list."""
    return _LAYOUTS[type(node)](node)


def is_stacked(node: Node) -> bool:
    """Whether a quotient is written as a fraction, and not with ÷."""
    if not isinstance(node, tree.Quotient) or node.signed:
        return False
    parts = type(tree.unsigned(node.top)[1]), type(tree.unsigned(node.bottom)[1])
    return tree.Quotient not in parts and tree.Mixed not in parts


def _is_loose(node: Node) -> bool:
    return isinstance(node, _LOOSE)


def _has_sign(node: Node) -> bool:
    return node.signed if isinstance(node, tree.Product) else isinstance(node, tree.Quotient) and not is_stacked(node)


def _inside(node: Node, bracketed: bool) -> list[str | Node]:
    return ["(", node, ")"] if bracketed else [node]


def _applied(node: tree.Applied) -> list[str | Node]:
    operator = operators.named(node.operator)
    if operator.role is Role.FENCE:
        return [operator.sign, node.operand, operator.sign]
    return [operator.sign, *_inside(node.operand, operator.sign[0].isalpha() or not isinstance(node.operand, _ATOMS))]


def _sum(node: tree.Sum) -> list[str | Node]:
    first, *rest = node.terms
    parts = _inside(first, isinstance(first, tree.Sum))
    for term in rest:
        parts += [" ", term] if isinstance(term, tree.Minus) else [" + ", *_inside(term, _is_loose(term))]
    return parts


def _product(node: tree.Product) -> list[str | Node]:
    parts: list[str | Node] = []
    if node.signed:
        for index, factor in enumerate(node.factors):
            # Brackets round the start of 24 ÷ 4 × 2 would give away the order.
            leads = index == 0 and isinstance(factor, tree.Quotient)
            parts += [" × ", *_inside(factor, _is_loose(factor) or (_has_sign(factor) and not leads))]
        return parts[1:]
    run = 0
    for index, factor in enumerate(node.factors):
        is_closed = isinstance(factor, tree.Power) and (len(layout(factor)) == 2 or layout(factor)[-1] == ")")
        base = tree.children(factor)[0] if is_closed else factor
        # Four letters in a row would read back as a word.
        run = run + 1 if isinstance(base, tree.Letter) else 0
        bare = 0 < run < 4 or (index == 0 and isinstance(base, tree.Number))
        run = run if bare else 0
        own_brackets = isinstance(factor, tree.Power) and layout(factor)[0] == "("
        if isinstance(factor, tree.Applied):
            # 2√3 needs none, but √3x would seem to take the x in.
            is_closed_off = factor is node.factors[-1] or isinstance(node.factors[index + 1], tree.Sum)
            own_brackets = is_closed_off or not isinstance(layout(factor)[-1], Node)
        parts += _inside(factor, not bare and not own_brackets)
    return parts


def _quotient(node: tree.Quotient) -> list[str | Node]:
    top, bottom = node.top, node.bottom
    if is_stacked(node):
        bare_bottom = isinstance(bottom, (*_ATOMS, tree.Power, tree.Applied))
        return [*_inside(top, _is_loose(top) or _has_sign(top)), "/", *_inside(bottom, not bare_bottom)]
    bare_bottom = isinstance(
        bottom, (*_ATOMS, tree.Power, tree.Mixed, tree.Percent, tree.Applied, tree.Measured)
    ) or is_stacked(bottom)
    return [*_inside(top, _is_loose(top)), " ÷ ", *_inside(bottom, not bare_bottom)]


def _power(node: tree.Power) -> list[str | Node]:
    base = _inside(node.base, not isinstance(node.base, _ATOMS))
    size = node.exponent.operand if isinstance(node.exponent, tree.Negative) else node.exponent
    if isinstance(size, tree.Number) and not size.places:
        return [*base, show(node.exponent).translate(_RAISED)]
    return [*base, "^", *_inside(node.exponent, not isinstance(node.exponent, _ATOMS))]


def _number(node: tree.Number) -> list[str | Node]:
    (top, bottom), places = node.value.as_integer_ratio(), node.places
    if not places:
        return [str(top)]
    digits = str(top * 10**places // bottom).rjust(places + 1, "0")
    return [f"{digits[:-places]}.{digits[-places:]}"]


def _parted(parts: Sequence[Node], marks: Iterable[str]) -> list[str | Node]:
    return [parts[0], *(each for pair in zip(marks, parts[1:], strict=False) for each in pair)]


_LAYOUTS: dict[type, Callable[[Any], list[str | Node]]] = {
    tree.Number: _number,
    tree.Recurring: lambda node: [f"{node.digits}…"],
    tree.Mixed: lambda node: [f"{node.whole} {node.top}/{node.bottom}"],
    tree.Letter: lambda node: [node.name],
    tree.Negative: lambda node: ["−", *_inside(node.operand, _is_loose(node.operand))],
    tree.Minus: lambda node: ["− ", *_inside(node.operand, _is_loose(node.operand))],
    tree.Percent: lambda node: [*_inside(node.operand, not isinstance(node.operand, (*_ATOMS, tree.Mixed))), "%"],
    tree.Applied: _applied,
    tree.Measured: lambda node: [with_unit(show(node.operand), node.unit)],
    tree.Point: lambda node: ["(", *_parted(node.parts, repeat(", ")), ")"],
    tree.Ratio: lambda node: _parted(node.parts, repeat(":")),
    tree.Sum: _sum,
    tree.Product: _product,
    tree.Quotient: _quotient,
    tree.Power: _power,
    tree.Relation: lambda node: [node.left, f" {node.sign} ", node.right],
    tree.Chain: lambda node: _parted(node.sides, (f" {sign} " for sign in node.signs)),
}
