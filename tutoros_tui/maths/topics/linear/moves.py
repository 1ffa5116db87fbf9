"""The things a learner sets out to do to a relation. The mistakes on a whole line are these, done wrongly."""

from fractions import Fraction
from typing import NamedTuple

from tutoros_tui.maths.mistakes.parts import ONE, alike, coefficient, over, plus, signed_like, size
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.tree import Node

Attempt = tuple[tree.Relation, Node]
"""A wrong line, and the piece of the line above that it mishandles."""


class Target(NamedTuple):
    """One term of a relation, and what stands around it."""

    term: Node
    rest: Node
    """The other terms on its side."""
    other: Node
    """The other side."""
    sign: str
    on_left: bool

    def leaving(self, near: Node, far: Node) -> Attempt:
        """The line with new sides: the one that the term was on, then the other."""
        left, right = (near, far) if self.on_left else (far, near)
        return tree.Relation(left, self.sign, right), self.term

    @property
    def alone(self) -> bool:
        return not isinstance(self.rest, tree.Sum)


class Scaled(NamedTuple):
    """A term that is a number times what is to be freed, such as 4x, x/4 or 2(x + 3)."""

    target: Target
    number: Fraction
    freed: Node


@tree.remembered
def targets(line: tree.Relation) -> list[Target]:
    sides = ((tree.terms(line.left), line.right, True), (tree.terms(line.right), line.left, False))
    return [
        Target(term, plus(*terms[:index], *terms[index + 1 :]), other, line.sign, on_left)
        for terms, other, on_left in sides
        for index, term in enumerate(terms)
    ]


@tree.remembered
def movable(line: tree.Relation) -> list[Target]:
    """Terms that a learner would take across: those with nothing like them on their own side."""
    found = (
        target for target in targets(line) if not target.alone or tree.letters(target.term) & tree.letters(target.other)
    )
    return [target for target in found if not any(alike(target.term, term) for term in tree.children(target.rest))]


@tree.remembered
def scaled(line: tree.Relation) -> list[Scaled]:
    found = (_scaled(target) for target in targets(line) if tree.letters(target.term))
    return [one for one in found if one and one.number not in (0, 1)]


def _scaled(target: Target) -> Scaled | None:
    sign, body = tree.unsigned(target.term)
    top, bottom = (body.top, body.bottom) if isinstance(body, tree.Quotient) else (body, ONE)
    numbers = [factor for factor in tree.factors(top) if not tree.letters(factor)]
    freed = [factor for factor in tree.factors(top) if tree.letters(factor)]
    # A term such as 4x/4 or −x/−1 already has its undoing written in, and only waits to be worked out.
    waiting = len(numbers) > 1 or size(bottom) in numbers or (size(bottom) == ONE and top is not body)
    waiting = waiting or (isinstance(top, tree.Product) and top.signed)
    if waiting or tree.letters(bottom) or not all(isinstance(factor, tree.Letter | tree.Sum) for factor in freed):
        return None
    return Scaled(target, sign * coefficient(over(tree.multiply(numbers), bottom)), tree.multiply(freed))


@tree.remembered
def lettered(line: tree.Relation) -> list[tuple[Target, Node, Node]]:
    """In a formula, each letter of a product may be the subject: the term, its other factors, and that letter."""
    products = ((target, size(target.term)) for target in (targets(line) if len(tree.letters(line)) > 1 else ()))
    return [
        (target, signed_like(target.term, tree.multiply(other for other in body.factors if other is not freed)), freed)
        for target, body in products
        if isinstance(body, tree.Product) and len(tree.letters(body)) > 1
        for freed in body.factors
        if isinstance(freed, tree.Letter)
    ]
