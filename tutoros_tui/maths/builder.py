"""Turns the grammar's matches into our tree."""

import re
import unicodedata
from dataclasses import replace
from fractions import Fraction
from typing import Any, NamedTuple

from lark import Token, Transformer

from tutoros_tui.maths import tree
from tutoros_tui.maths.decimals import recurring_tail
from tutoros_tui.maths.limits import MAX_DIGITS
from tutoros_tui.maths.tree import Node, Span
from tutoros_tui.maths.verdict import Unreadable

_SIGNS = {"<=": "≤", "=<": "≤", ">=": "≥", "=>": "≥", "==": "="}
_THOUSANDS = re.compile(r"[1-9]\d{0,2}([, ]\d{3})+(\.\d+)?")


class _Run(NamedTuple):
    """Factors side by side, kept apart until it is known whether a slash comes before them."""

    factors: list[Node]


def _span(first: Node | Token, last: Node | Token) -> Span:
    start = first.span[0] if isinstance(first, Node) else first.start_pos
    end = last.span[1] if isinstance(last, Node) else last.end_pos
    return start or 0, end or 0


def _joined(factors: list[Node], signed: bool = False) -> Node:
    if len(factors) == 1:
        return factors[0]
    return tree.Product(tuple(factors), signed, span=_span(factors[0], factors[-1]))


def _node(item: Node | _Run) -> Node:
    return _joined(item.factors) if isinstance(item, _Run) else item


def _whole(digits: str, span: Span) -> int:
    if len(digits) > MAX_DIGITS:
        raise Unreadable("too_big", span, limit=MAX_DIGITS)
    return int(digits)


class Builder(Transformer[Token, Any]):
    def build(self, top: Node | _Run) -> Node:
        return _node(top)

    def line(self, items: list[Any]) -> Node:
        sides = tuple(_node(item) for item in items[::2])
        signs = tuple(_SIGNS.get(sign, str(sign)) for sign in items[1::2])
        span = _span(sides[0], sides[-1])
        if len(signs) == 1:
            return tree.Relation(sides[0], signs[0], sides[1], span=span)
        return tree.Chain(sides, signs, span=span)

    def ratio(self, items: list[Any]) -> Node:
        parts = tuple(map(_node, items))
        return tree.Ratio(parts, span=_span(parts[0], parts[-1]))

    def sum(self, items: list[Any]) -> Node:
        terms = [_node(items[0])]
        for sign, item in zip(items[1::2], items[2::2], strict=True):
            term = _node(item)
            terms.append(tree.Minus(term, span=_span(sign, term)) if sign == "-" else term)
        return tree.Sum(tuple(terms), span=_span(terms[0], terms[-1]))

    def sign(self, items: list[Any]) -> Node | _Run:
        sign, operand = items
        if sign == "+":
            return operand  # type: ignore[no-any-return]
        operand = _node(operand)
        return tree.Negative(operand, span=_span(sign, operand))

    def product(self, items: list[Any]) -> Node:
        factors = [_node(items[0])]
        for sign, item in zip(items[1::2], items[2::2], strict=True):
            factor = _node(item)
            if sign == "*":
                factors.append(factor)
            else:
                top = _joined(factors, signed=True)
                factors = [tree.Quotient(top, factor, signed=True, span=_span(top, factor))]
        return _joined(factors, signed=True)

    def fraction(self, items: list[Any]) -> Node:
        # A slash takes only the next factor, so 1/2x is half of x.
        top = _node(items[0])
        for below in items[2::2]:
            bottom, *rest = _first_factor(below)
            top = _joined([tree.Quotient(top, bottom, span=_span(top, bottom)), *rest])
        return top

    def run(self, factors: list[Node]) -> _Run:
        return _Run(factors)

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

    def root(self, items: list[Any]) -> Node:
        return tree.Root(items[1], span=_span(*items))

    def bracket(self, items: list[Any]) -> Node:
        return replace(_node(items[1]), span=_span(items[0], items[2]))

    def letter(self, items: list[Token]) -> Node:
        return tree.Letter(str(items[0]), span=_span(items[0], items[0]))

    def number(self, items: list[Token]) -> Node:
        span, text = _span(items[0], items[0]), str(items[0])
        text = re.sub("[, ]", "", text) if _THOUSANDS.fullmatch(text) else text.replace(",", ".")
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
        return tree.Quotient(*(tree.Number(Fraction(n), span=span) for n in (top, bottom)), span=span)  # type: ignore[arg-type]


def _first_factor(below: Node | _Run) -> list[Node]:
    if isinstance(below, _Run):
        return below.factors
    if isinstance(below, tree.Negative) and isinstance(product := below.operand, tree.Product):
        first, *rest = product.factors
        if product.span[0] == first.span[0]:  # not in brackets
            return [tree.Negative(first, span=_span(below, first)), *rest]
    return [below]
