"""Turns the grammar's matches into our tree."""

import re
import unicodedata
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from typing import Any, NamedTuple

from lark import Token, Transformer

from tutoros_tui.maths.limits import MAX_DIGITS
from tutoros_tui.maths.syntax import operators, tree
from tutoros_tui.maths.syntax.span import Span
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.values.decimals import recurring_tail
from tutoros_tui.maths.verdict import Unreadable

_as_fraction = lru_cache(maxsize=1024)(Fraction)
"""Fractions are slow to make, and the same few come up on every line."""


class _Open(NamedTuple):
    """A sum or a product that may still grow. Brackets close it, so `(2x)y` is not `2xy`."""

    kind: str
    parts: tuple[Node, ...]


Item = Node | _Open


def _span(first: Node | Token, last: Node | Token) -> Span:
    start = first.span[0] if isinstance(first, Node) else first.start_pos
    end = last.span[1] if isinstance(last, Node) else last.end_pos
    return start or 0, end or 0


def _node(item: Item) -> Node:
    if not isinstance(item, _Open):
        return item
    kind, parts = item
    if len(parts) == 1:
        return parts[0]
    span = parts[0].span[0], parts[-1].span[1]
    if kind == "ratio":
        return tree.Ratio(parts, span=span)
    return tree.Sum(parts, span=span) if kind == "sum" else tree.Product(parts, kind == "product", span=span)


def _factors(run: Item) -> tuple[Node, ...]:
    return run.parts if isinstance(run, _Open) else (run,)


def _grown(kind: str, item: Item, part: Node) -> _Open:
    parts = item.parts if isinstance(item, _Open) and item.kind == kind else (_node(item),)
    return _Open(kind, (*parts, part))


def _whole(digits: str, span: Span) -> int:
    if len(digits) > MAX_DIGITS:
        raise Unreadable("too_big", span, limit=MAX_DIGITS)
    return int(digits)


class Builder(Transformer[Token, Any]):
    def build(self, top: Item) -> Node:
        return _node(top)

    def line(self, items: list[Any]) -> Node:
        found, signs = [items[0]], []
        for sign, item in zip(items[1::2], items[2::2], strict=True):
            if sign.type == "COLON":
                found[-1] = _grown("ratio", found[-1], _node(item))
            else:
                found.append(item)
                signs.append(sign.value)
        sides = tuple(map(_node, found))
        span = _span(sides[0], sides[-1])
        if len(signs) > 1:
            return tree.Chain(sides, tuple(signs), span=span)
        return tree.Relation(sides[0], signs[0], sides[1], span=span) if signs else sides[0]

    def sum(self, items: list[Any]) -> Item:
        first, sign, term = items[0], items[1], _node(items[2])
        return _grown("sum", first, tree.Minus(term, span=_span(sign, term)) if sign.value == "−" else term)

    def sign(self, items: list[Any]) -> Node:
        sign, operand = items[0], _node(items[1])
        return operand if sign.value == "+" else tree.Negative(operand, span=_span(sign, operand))

    def product(self, items: list[Any]) -> Item:
        first, sign, factor = items[0], items[1], _node(items[2])
        if sign.value == "×":
            return _grown("product", first, factor)
        return tree.Quotient(top := _node(first), factor, signed=sign.value == "÷", span=_span(top, factor))

    def fraction(self, items: list[Any]) -> Node:
        # A slash takes only the next factor, so 1/2x is half of x.
        top, (bottom, *rest) = _node(items[0]), _factors(items[2])
        if isinstance(bottom, tree.Measured) and isinstance(top, tree.Number) and not rest:
            # 3/4 kg is three quarters of a kilogram.
            return replace(bottom, operand=tree.Quotient(top, bottom.operand), span=_span(top, bottom))
        return _node(_Open("run", (tree.Quotient(top, bottom, span=_span(top, bottom)), *rest)))

    def signed_below(self, items: list[Any]) -> Item:
        first, *rest = _factors(items[1])
        return _Open("run", (self.sign([items[0], first]), *rest))

    def run(self, items: list[Any]) -> Item:
        return _grown("run", items[0], items[1])

    def raised(self, items: list[Any]) -> Node:
        return tree.Power(items[0], items[2], span=_span(items[0], items[2]))

    def superscript(self, items: list[Any]) -> Node:
        base, raised = items
        span = _span(raised, raised)
        exponent: Node = tree.Number(
            Fraction(_whole(unicodedata.normalize("NFKC", raised.lstrip("⁻")), span)), span=span
        )
        if raised.startswith("⁻"):
            exponent = tree.Negative(exponent, span=span)
        return tree.Power(base, exponent, span=_span(base, raised))

    def percent(self, items: list[Any]) -> Node:
        return tree.Percent(items[0], span=_span(*items))

    def applied(self, items: list[Any]) -> Node:
        operator, operand = operators.spelt(items[0].value), _node(items[1])
        assert operator
        return tree.Applied(operand, operator.name, span=_span(items[0], items[-1] if len(items) > 2 else operand))

    def point(self, items: list[Any]) -> Node:
        return tree.Point(tuple(map(_node, items[1::2])), span=_span(items[0], items[-1]))

    def measured(self, items: list[Any]) -> Node:
        return tree.Measured(items[0], items[1].value, span=_span(*items))

    def priced(self, items: list[Any]) -> Node:
        return tree.Measured(items[1], items[0].value, span=_span(*items))

    def bracket(self, items: list[Any]) -> Node:
        inside = _node(items[1])
        # The node is not yet shared with anything, so it can be widened where it stands.
        object.__setattr__(inside, "span", _span(items[0], items[2]))
        return inside

    def letter(self, items: list[Token]) -> Node:
        return tree.Letter(str(items[0]), span=_span(items[0], items[0]))

    def number(self, items: list[Token]) -> Node:
        span, text = _span(items[0], items[0]), str(items[0])
        if text.isdigit():
            return tree.Number(_as_fraction(_whole(text, span)), span=span)
        if "e" in text.lower():
            size = tree.number(Fraction(text), decimal=True)
            return replace(size, span=span)
        whole, _, decimals = text.partition(".")
        return tree.Number(Fraction(_whole(whole + decimals, span), 10 ** len(decimals)), len(decimals), span=span)

    def recurring(self, items: list[Token]) -> Node:
        span, digits = _span(items[0], items[0]), items[0].rstrip(".…")
        whole, _, decimals = digits.partition(".")
        written = Fraction(_whole(whole + decimals, span), 10 ** len(decimals))
        if not (tail := recurring_tail(decimals)):
            return tree.Number(written, len(decimals), span=span)
        return tree.Recurring(written + tail, f"{whole or 0}.{decimals}", span=span)

    def mixed(self, items: list[Token]) -> Node:
        span = _span(items[0], items[0])
        whole, top, bottom = (_whole(digits, span) for digits in re.findall(r"\d+", items[0]))
        return tree.Mixed(whole, top, bottom, span=span)

    def vulgar(self, items: list[Token]) -> Node:
        span, whole = _span(items[0], items[0]), items[0][:-1].strip()
        top, bottom = (int(part) for part in unicodedata.normalize("NFKC", items[0][-1]).split("⁄"))
        if whole:
            return tree.Mixed(_whole(whole, span), top, bottom, span=span)
        return tree.Quotient(tree.Number(Fraction(top), span=span), tree.Number(Fraction(bottom), span=span), span=span)
