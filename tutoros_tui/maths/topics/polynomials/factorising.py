"""The steps that a teacher takes to put a polynomial into brackets, once any common factor is out."""

import math
from dataclasses import replace
from typing import NamedTuple

from tutoros_tui.maths.lines.rewrite import BLANK, Facts, Rewrite, last_blanked, signed
from tutoros_tui.maths.lines.task import Task
from tutoros_tui.maths.lines.tidiness import is_tidy, is_tidy_term
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.values import polynomial
from tutoros_tui.maths.values.algebra import Value, common_denominator, is_ratio
from tutoros_tui.maths.values.factors import common_factor
from tutoros_tui.maths.values.polynomial import ZERO, Polynomial


class Quadratic(NamedTuple):
    """a·u² + b·uv + c·v², where u and v are letter parts, and v is usually one."""

    a: int
    b: int
    c: int
    u: Polynomial
    v: Polynomial

    @property
    def pair(self) -> tuple[int, int] | None:
        """The whole numbers whose product is ac and whose sum is b, the larger first."""
        gap = _whole_root(self.b**2 - 4 * self.a * self.c)
        return None if gap is None else ((self.b + gap) // 2, (self.b - gap) // 2)


def quadratic_in(value: Value) -> Quadratic | None:
    if is_ratio(value) or len(value) not in (2, 3) or common_denominator([value]) > 1:
        return None
    (first, a), *middle, (last, c) = value.terms()
    if any(letters[::2] != letters[1::2] for letters in (first, last)):
        return None
    u, v = (polynomial.term(1, letters[::2]) for letters in (first, last))
    if middle and middle[0][0] != (u * v).first_letters:
        return None
    return Quadratic(int(a), int(middle[0][1]) if middle else 0, int(c), u, v)


def into_brackets(task: Task, node: Node) -> Rewrite | None:
    if isinstance(node, tree.Sum):
        return _common_bracket(task, node) or _grouped(task, node) or _quadratic(task, node)
    sign, body = tree.unsigned(node)
    factors = tree.factors(body)
    for place, factor in enumerate(factors):
        if isinstance(factor, tree.Sum) and (rewrite := into_brackets(task, factor)):
            result, frame = (
                signed(sign * inner, tree.multiply((*factors[:place], *tree.factors(new), *factors[place + 1 :])))
                for inner, new in map(tree.unsigned, (rewrite.result, rewrite.frame))
            )
            return replace(rewrite, result=result, frame=frame)
    return None


def _quadratic(task: Task, node: tree.Sum) -> Rewrite | None:
    value = task.algebra.value(node)
    if (
        is_ratio(value)
        or not is_tidy(node)
        or not (found := quadratic_in(value))
        or not found.pair
        or common_factor(value) != 1
    ):
        return None
    if found.a < 0 and found.b:
        inside = task.algebra.written(-value)
        return Rewrite("polynomials.minus_out", node, tree.Negative(inside), tree.Negative(last_blanked(inside)))
    return _of_squares(task, node, found) or _by_a_pair(task, node, found, found.pair)


def _of_squares(task: Task, node: Node, found: Quadratic) -> Rewrite | None:
    (a, b, c, u, v), written = found, task.algebra.written
    if not ((outer := _whole_root(abs(a))) and (inner := _whole_root(abs(c)))):
        return None
    first, last = (u * outer, v * inner) if a > 0 else (v * inner, u * outer)
    plus, minus = (tree.add((written(first), written(last * sign))) for sign in (1, -1))
    facts: Facts = {"square": written(last**2), "answer": written(last)}
    if not b:
        return _with_blanks("two_squares", node, [plus, minus], facts)
    if b**2 != 4 * a * c:
        return None
    inside = plus if b > 0 else minus
    result, frame = (tree.Power(new, tree.number(2)) for new in (inside, last_blanked(inside)))
    return Rewrite("polynomials.perfect_square", node, result, frame, facts)


def _by_a_pair(task: Task, node: Node, found: Quadratic, pair: tuple[int, int]) -> Rewrite:
    (a, b, c, u, v), written = found, task.algebra.written
    facts: Facts = {"product": tree.number(a * c), "sum": tree.number(b), "answer": tree.number(pair[0])}
    if a == 1:
        return _with_blanks("pair", node, [tree.add((written(u), written(v * size))) for size in pair], facts)
    first, *middle, last = map(written, (u * u * a, u * v * pair[0], u * v * pair[1], v * v * c))
    frame = tree.add((first, *(signed(tree.unsigned(part)[0], BLANK) for part in middle), last))
    facts |= {"a": a, "c": tree.number(c), "middle": written(u * v * b)}
    return Rewrite("polynomials.split_middle", node, tree.add((first, *middle, last)), frame, facts)


def _grouped(task: Task, node: tree.Sum) -> Rewrite | None:
    if len(node.terms) != 4 or not all(is_tidy_term(term) for term in node.terms):
        return None
    values, written = (
        [value for value in map(task.algebra.value, node.terms) if not is_ratio(value)],
        task.algebra.written,
    )
    if len(values) < 4 or common_denominator(values) > 1 or common_factor(*values) != 1:
        return None
    a, b, c, d = values
    for pairs in (((a, b), (c, d)), ((a, c), (b, d))):
        outsides = [common_factor(*pair) * (1 if pair[0].leading > 0 else -1) for pair in pairs]
        insides = [[term // outside for term in pair] for pair, outside in zip(pairs, outsides, strict=True)]
        one, other = (sum(inside, ZERO) for inside in insides)
        if one in (other, -other) and len(one) == 2:
            outsides[1] *= 1 if one == other else -1
            bracket, (first, second) = tree.add(map(written, insides[0])), map(written, outsides)
            result, frame = (
                tree.add((_outside(first, bracket), _outside(new, bracket)))
                for new in (second, signed(tree.unsigned(second)[0], BLANK))
            )
            facts: Facts = {"pair": tree.add(map(written, pairs[0])), "answer": tree.unsigned(first)[1]}
            return Rewrite("polynomials.group", node, result, frame, facts)
    return None


def _common_bracket(task: Task, node: tree.Sum) -> Rewrite | None:
    algebra = task.algebra
    brackets = [
        [part for part in tree.factors(tree.unsigned(term)[1]) if isinstance(part, tree.Sum)] for term in node.terms
    ]
    if not all(len(found) == 1 for found in brackets) or len({algebra.value(found[0]) for found in brackets}) > 1:
        return None
    bracket = brackets[0][0]
    if not algebra.value(bracket):
        return None
    rest = tree.add(algebra.written(algebra.over(algebra.value(term), algebra.value(bracket))) for term in node.terms)
    result, frame = (tree.Product((bracket, new)) for new in (rest, last_blanked(rest)))
    return Rewrite("polynomials.common_bracket", node, result, frame, {"answer": bracket})


def _with_blanks(kind: str, node: Node, brackets: list[Node], facts: Facts) -> Rewrite:
    result, frame = tree.multiply(brackets), tree.multiply(map(last_blanked, brackets))
    return Rewrite(f"polynomials.{kind}", node, result, frame, facts)


def _outside(term: Node, bracket: Node) -> Node:
    sign, body = tree.unsigned(term)
    return signed(sign, tree.Product((*tree.factors(body), bracket)))


def _whole_root(square: int) -> int | None:
    return root if square >= 0 and (root := math.isqrt(square)) ** 2 == square else None
