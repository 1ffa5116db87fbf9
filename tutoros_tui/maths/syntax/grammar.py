"""Builds a tree from tokens, by recursive descent. Each method reads one level, from the loosest to the tightest:

line      sum, or several joined by = < > ≤ ≥ or a colon
sum       products joined by + or −
product   fractions joined by × or ÷, so that 3/4 ÷ 2/5 divides one fraction by another
fraction  runs joined by a slash
run       atoms side by side, as in 2x(x + 1)
atom      a number, a letter, a bracket or a function, with any power, percent sign or unit after it
"""

from collections.abc import Callable, Sequence
from dataclasses import replace

from tutoros_tui.maths.limits import MAX_NESTING
from tutoros_tui.maths.syntax import numerals, operators, tree
from tutoros_tui.maths.syntax.operators import Role
from tutoros_tui.maths.syntax.tokens import EDGE, STARTS_AN_OPERAND, Token
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.verdict import Unreadable

# Looking a member up on an enum is slow before Python 3.12, and these are wanted for every token.
_SIGN, _SCALE, _SLASH, _LETTER = Role.SIGN, Role.SCALE, Role.SLASH, Role.LETTER
_BETWEEN_SIDES = frozenset({Role.RELATION, Role.COLON})
_AFTER_AN_ATOM = frozenset({Role.CARET, Role.SUPERSCRIPT, Role.PERCENT, Role.UNIT})


class OutOfPlace(Exception):
    """No line goes on with the token at this place. One past the last means that the line stops too soon."""

    def __init__(self, place: int) -> None:
        self.place = place


class Parser:
    def __init__(self, tokens: Sequence[Token]) -> None:
        self._rest = [EDGE, *reversed(tokens)]
        self._count, self._depth = len(tokens), 0
        self._next = self._rest.pop()

    def line(self) -> Node:
        ratios, signs = [[self._sum()]], []
        while self._next.role in _BETWEEN_SIDES:
            if (sign := self._take()).role is not Role.COLON:
                ratios.append([])
                signs.append(sign.text)
            ratios[-1].append(self._sum())
        if self._rest:
            raise self._out_of_place()
        sides = [tree.Ratio(tuple(parts), span=_over(parts)) if parts[1:] else parts[0] for parts in ratios]
        if len(signs) > 1:
            return tree.Chain(tuple(sides), tuple(signs), span=_over(sides))
        return tree.Relation(sides[0], signs[0], sides[1], span=_over(sides)) if signs else sides[0]

    def _sum(self) -> Node:
        terms = [self._signed(self._product)]
        while self._next.role is _SIGN:
            sign, term = self._take(), self._signed(self._product)
            terms.append(tree.Minus(term, span=(sign.start, term.span[1])) if sign.text == "−" else term)
        return tree.Sum(tuple(terms), span=_over(terms)) if len(terms) > 1 else terms[0]

    def _signed(self, operand: Callable[[], Node]) -> Node:
        if self._next.role is not _SIGN:
            return operand()
        signs = []
        while self._next.role is _SIGN:
            signs.append(self._take())
        node = operand()
        while signs:
            if (sign := signs.pop()).text == "−":
                node = tree.Negative(node, span=(sign.start, node.span[1]))
        return node

    def _product(self) -> Node:
        factors = [self._fraction()]
        while self._next.role is _SCALE:
            sign, factor = self._take().text, self._signed(self._fraction)
            if sign == "×":
                factors.append(factor)
            else:
                top = _multiplied(factors, signed=True)
                factors = [tree.Quotient(top, factor, sign == "÷", span=_over([top, factor]))]
        return _multiplied(factors, signed=True) if len(factors) > 1 else factors[0]

    def _fraction(self) -> Node:
        node = self._run(self._atom())
        while self._next.role is _SLASH:
            self._take()
            # A slash takes only the next factor, so 1/2x is half of x.
            bottom = self._signed(self._atom)
            span, stands_alone = _over([node, bottom]), self._next.role not in STARTS_AN_OPERAND
            if isinstance(bottom, tree.Measured) and isinstance(node, tree.Number) and stands_alone:
                # 3/4 kg is three quarters of a kilogram.
                node = replace(bottom, operand=tree.Quotient(node, bottom.operand), span=span)
            else:
                node = self._run(tree.Quotient(node, bottom, span=span))
        return node

    def _run(self, first: Node) -> Node:
        if self._next.role not in STARTS_AN_OPERAND:
            return first
        factors = [first]
        while self._next.role in STARTS_AN_OPERAND:
            factors.append(self._atom())
        return _multiplied(factors, signed=False)

    def _atom(self) -> Node:
        if self._next.role not in STARTS_AN_OPERAND:
            raise self._out_of_place()
        role, text, start, end = token = self._take()
        if role is _LETTER:
            node: Node = tree.Letter(text, span=(start, end))
        elif numeral := numerals.READERS.get(role):
            node = numeral(text, (start, end))
        else:
            node = self._nested(lambda: self._opened_by(token))
        while self._next.role in _AFTER_AN_ATOM:
            node = self._followed(node, self._take())
        return node

    def _opened_by(self, token: Token) -> Node:
        if token.role is Role.OPEN:
            return self._bracket(token)
        operand = self._sum() if token.role is Role.FENCE else self._atom()
        span = token.start, self._closing(Role.END_FENCE) if token.role is Role.FENCE else operand.span[1]
        if token.role is Role.CURRENCY:
            return tree.Measured(operand, token.text, span=span)
        operator = operators.spelt(token.text)
        assert operator
        return tree.Applied(operand, operator.name, span=span)

    def _bracket(self, opening: Token) -> Node:
        parts = [self._sum()]
        while self._next.role is Role.COMMA:
            self._take()
            parts.append(self._sum())
        inside = tree.Point(tuple(parts)) if len(parts) > 1 else parts[0]
        # The node is not yet shared with anything, so it can be widened where it stands.
        object.__setattr__(inside, "span", (opening.start, self._closing(Role.CLOSE)))
        return inside

    def _followed(self, node: Node, mark: Token) -> Node:
        span = node.span[0], mark.end
        if mark.role is Role.SUPERSCRIPT:
            return tree.Power(node, numerals.superscript(mark.text, mark.span), span=span)
        if mark.role is Role.CARET:
            exponent = self._nested(lambda: self._signed(self._atom))
            return tree.Power(node, exponent, span=_over([node, exponent]))
        return tree.Percent(node, span=span) if mark.role is Role.PERCENT else tree.Measured(node, mark.text, span=span)

    def _nested(self, inside: Callable[[], Node]) -> Node:
        """Stops well before Python's own limit on recursion."""
        self._depth += 1
        if self._depth > MAX_NESTING:
            raise Unreadable("too_nested", limit=MAX_NESTING)
        node = inside()
        self._depth -= 1
        return node

    def _closing(self, role: Role) -> int:
        if self._next.role is not role:
            raise self._out_of_place()
        return self._take().end

    def _take(self) -> Token:
        token, self._next = self._next, self._rest.pop()
        return token

    def _out_of_place(self) -> OutOfPlace:
        return OutOfPlace(self._count - len(self._rest))


def _over(parts: list[Node]) -> tuple[int, int]:
    return parts[0].span[0], parts[-1].span[1]


def _multiplied(factors: list[Node], signed: bool) -> Node:
    return tree.Product(tuple(factors), signed, span=_over(factors)) if len(factors) > 1 else factors[0]
