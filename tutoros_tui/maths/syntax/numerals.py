"""The tree for each way of writing a number in digits."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction

from tutoros_tui.maths.limits import MAX_DIGITS
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.operators import Role
from tutoros_tui.maths.syntax.span import Span
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.values.decimals import recurring_tail
from tutoros_tui.maths.verdict import Unreadable


def superscript(text: str, span: Span) -> Node:
    exponent = _number(unicodedata.normalize("NFKC", text.lstrip("⁻")), span)
    return tree.Negative(exponent, span=span) if text.startswith("⁻") else exponent


def _whole(digits: str, span: Span) -> int:
    if len(digits) > MAX_DIGITS:
        raise Unreadable("too_big", span, limit=MAX_DIGITS)
    return int(digits)


def _decimal(text: str, span: Span) -> tree.Number:
    whole, _, decimals = text.partition(".")
    return tree.Number(Fraction(_whole(whole + decimals, span), 10 ** len(decimals)), len(decimals), span=span)


def _number(text: str, span: Span) -> Node:
    if text.isdigit():
        return tree.Number(tree.as_fraction(_whole(text, span)), span=span)
    if "e" in text.lower():
        return replace(tree.number(Fraction(text), decimal=True), span=span)
    return _decimal(text, span)


def _recurring(text: str, span: Span) -> Node:
    whole, _, decimals = (digits := text.rstrip(".…")).partition(".")
    written = _decimal(digits, span)
    if not (tail := recurring_tail(decimals)):
        return written
    return tree.Recurring(written.value + tail, f"{whole or 0}.{decimals}", span=span)


def _mixed(text: str, span: Span) -> Node:
    whole, top, bottom = (_whole(digits, span) for digits in re.findall(r"\d+", text))
    return tree.Mixed(whole, top, bottom, span=span)


def _vulgar(text: str, span: Span) -> Node:
    top, bottom = unicodedata.normalize("NFKC", text[-1]).split("⁄")
    if whole := text[:-1].strip():
        return tree.Mixed(_whole(whole, span), int(top), int(bottom), span=span)
    return tree.Quotient(_number(top, span), _number(bottom, span), span=span)


READERS: dict[Role, Callable[[str, Span], Node]] = {
    Role.NUMBER: _number,
    Role.RECURRING: _recurring,
    Role.MIXED: _mixed,
    Role.VULGAR: _vulgar,
}
