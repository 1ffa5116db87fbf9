"""Working out one term whose parts are already tidy."""

import math
from dataclasses import replace

from tutoros_tui.maths.lines.rewrite import BLANK, Facts, Rewrite, fraction, last_blanked, signed
from tutoros_tui.maths.lines.task import Task
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.values import polynomial
from tutoros_tui.maths.values.algebra import Value, as_number, is_ratio
from tutoros_tui.maths.values.arithmetic import evaluate
from tutoros_tui.maths.values.factors import common_factor

_MOST_WRITTEN_OUT = 6


def simplify(task: Task, term: Node) -> Rewrite:
    sign, body = tree.unsigned(term)
    if any(isinstance(part, tree.Sum) for part in (body, *tree.children(body))):
        return _open(task, term, body)
    if isinstance(body, tree.Product):
        return _multiply(task, term, body)
    if isinstance(body, tree.Quotient):
        return _divide(task, term, body)
    if isinstance(term, tree.Negative) and isinstance(term.operand, tree.Negative):
        return Rewrite("opposite", term, signed(sign, body))
    return to_calculate_with(task, term) or Rewrite("work_out", term, worked(task, term))


def worked(task: Task, node: Node) -> Node:
    return task.algebra.written(task.algebra.value(node), task.decimal)


def to_calculate_with(task: Task, node: Node) -> Rewrite | None:
    """Mixed numbers and percents are fine as answers, but are changed before any sum is done with them."""
    sign, body = tree.unsigned(node)
    if isinstance(body, tree.Mixed):
        parts = body.whole * body.bottom
        facts: Facts = {"whole": body.whole, "bottom": body.bottom, "answer": parts}
        result, frame = (signed(sign, fraction(top, body.bottom)) for top in (parts + body.top, BLANK))
        return Rewrite("to_improper", body, result, frame, facts)
    if isinstance(body, tree.Percent):
        return Rewrite("from_percent", body, worked(task, node), facts={"answer": 100})
    return None


def power(task: Task, node: Node) -> Rewrite:
    if isinstance(node, tree.Applied):
        return Rewrite(node.operator, node, worked(task, node), facts={"operand": node.operand})
    assert isinstance(node, tree.Power)
    times = evaluate(node.exponent)
    facts: Facts = {"base": node.base, "times": node.exponent}
    if times < 0 and isinstance(base := node.base, tree.Quotient) and tree.whole(base.top):
        turned = worked(task, fraction(base.bottom, base.top))
        result = turned if times == -1 else tree.Power(turned, tree.number(-times))
        return Rewrite("negative_power_of_fraction", node, result, facts=facts)
    if times < 0:
        below = node.base if times == -1 else tree.Power(node.base, tree.number(-times))
        return Rewrite("negative_power", node, fraction(1, below), fraction(1, BLANK), facts)
    if 2 <= times <= _MOST_WRITTEN_OUT:
        copies = tree.Product(
            (node.base,) * int(times), signed=not tree.letters(node) or isinstance(node.base, tree.Power)
        )
        return Rewrite("power", node, copies, facts={**facts, "answer": node.exponent})
    return Rewrite("zero_power" if times == 0 else "work_out", node, worked(task, node), facts=facts)


def _open(task: Task, term: Node, body: Node) -> Rewrite:
    """A multiplied bracket keeps its terms in the order they were written."""
    algebra = task.algebra
    bracket = next(part for part in (body, *tree.children(body)) if isinstance(part, tree.Sum))
    value, inside = algebra.value(term), algebra.value(bracket)
    if is_ratio(value) or not inside or is_ratio(outside := algebra.over(value, inside)) or not outside:
        return Rewrite("work_out", term, worked(task, term))
    if len(outside) > 1:
        products = (part * algebra.value(other) for other in bracket.terms for part in _terms_of(outside))
        result = tree.add(algebra.written(product, task.decimal) for product in products)
        return Rewrite("expand_both", term, result, last_blanked(result))
    parts = [algebra.written(outside * algebra.value(part), task.decimal) for part in bracket.terms]
    kind = "open" if bracket is body else "split" if isinstance(body, tree.Quotient) else "expand"
    last = tree.add(bracket.terms[-1:])
    if isinstance(body, tree.Quotient):
        question: Node = tree.Quotient(last, signed(tree.unsigned(term)[0], body.bottom), signed=True)
    else:
        question = tree.Product((algebra.written(outside, task.decimal), last), signed=True)
    result = tree.add(parts)
    return Rewrite(kind, term, result, last_blanked(result), {"sum": question, "last": last, "answer": parts[-1]})


def _terms_of(value: polynomial.Polynomial) -> list[Value]:
    return [polynomial.term(size, letters) for letters, size in value.terms()]


def _multiply(task: Task, term: Node, body: tree.Product) -> Rewrite:
    first, second, *rest = body.factors
    sizes = [tree.unsigned(factor)[1] for factor in body.factors]
    if any(isinstance(size, tree.Quotient) for size in sizes) and not tree.has_decimals(body):
        return _multiply_fractions(task, term, sizes)
    if tree.letters(body):
        numbers = [front for size in sizes if not tree.letters(front := tree.factors(size)[0])]
        return Rewrite("multiply_terms", term, worked(task, term), facts=_smaller(tree.multiply(numbers, True)))
    if rest and len(set(body.factors)) > 1:
        pair = tree.Product((first, second), signed=True, span=(first.span[0], second.span[1]))
        rewrite = _multiply(task, pair, pair).within(tree.Product((pair, *rest), signed=True), (0,))
        return rewrite.within(tree.Negative(pair), (0,)) if tree.unsigned(term)[0] < 0 else rewrite
    if sizes != list(body.factors) or term is not body:
        return Rewrite("multiply_signed", term, worked(task, term), facts=_smaller(tree.multiply(sizes, True)))
    return Rewrite("multiply", term, worked(task, term), facts=_smaller(_easier_product(body)))


def _easier_product(body: tree.Product) -> Node:
    """On the way to 7 × 6 is 7 × 5, and to 1.2 × 0.3 is 12 × 3."""
    first, second, *rest = body.factors
    if rest or not (isinstance(first, tree.Number) and isinstance(second, tree.Number)):
        return tree.Product((first, second), signed=True)
    digits, other = (int(factor.value * 10**factor.places) for factor in (first, second))
    if not tree.has_decimals(body):
        other = other - other % 10 if other > 10 and other % 10 else 5 if 5 < other < 10 else other - 1
    return tree.Product((tree.number(digits), tree.number(other)), signed=True) if other > 1 else first


def _smaller(calculation: Node) -> Facts:
    if not isinstance(calculation, tree.Product | tree.Quotient) or tree.letters(calculation):
        return {}
    return {"sum": calculation, "answer": tree.number(evaluate(calculation), tree.has_decimals(calculation))}


def _multiply_fractions(task: Task, term: Node, sizes: list[Node]) -> Rewrite:
    value = task.algebra.value
    bottoms = tree.multiply((size.bottom for size in sizes if isinstance(size, tree.Quotient)), signed=True)
    top, bottom = task.algebra.written(value(term) * value(bottoms)), worked(task, bottoms)
    if isinstance(tree.unsigned(top)[1], tree.Quotient | tree.Sum) or not value(term):
        return Rewrite("work_out", term, worked(task, term))
    tops = tree.multiply((size.top if isinstance(size, tree.Quotient) else size for size in sizes), signed=True)
    frame = fraction(signed(tree.unsigned(top)[0], BLANK), bottom)
    return Rewrite("multiply_fractions", term, fraction(top, bottom), frame, _smaller(tops))


def _divide(task: Task, term: Node, body: tree.Quotient) -> Rewrite:
    (top_sign, top), (bottom_sign, bottom) = tree.unsigned(body.top), tree.unsigned(body.bottom)
    outer, result = tree.unsigned(term)[0], worked(task, term)
    if isinstance(top, tree.Number) and isinstance(bottom, tree.Number) and bottom.places and top.value:
        return _whole_divisor(term, body, 10**bottom.places)
    if tree.has_decimals(body) or not task.algebra.value(top):
        return Rewrite("divide", term, result, facts={"top": top, "bottom": bottom})
    if isinstance(top, tree.Quotient) or isinstance(bottom, tree.Quotient):
        flipped = fraction(bottom.bottom, bottom.top) if isinstance(bottom, tree.Quotient) else fraction(1, bottom)
        flipped = signed(bottom_sign, worked(task, flipped))
        product, frame = (signed(outer * top_sign, tree.Product((top, new), signed=True)) for new in (flipped, BLANK))
        return Rewrite("flip", term, product, frame, {"divisor": body.bottom, "answer": flipped})
    sign = outer * top_sign * bottom_sign
    if not isinstance(tree.unsigned(result)[1], tree.Quotient):
        if min(outer, top_sign, bottom_sign) < 0:
            return Rewrite("divide_signed", term, result, facts=_smaller(tree.Quotient(top, bottom, signed=True)))
        return Rewrite("divide", term, result, facts={"top": top, "bottom": bottom})
    if body.signed or bottom_sign < 0:
        kind = "as_fraction" if body.signed else "fraction_sign"
        return Rewrite(kind, term, signed(sign, fraction(top, bottom)), fraction(top, BLANK) if body.signed else BLANK)
    return reduce(task, term)


def _whole_divisor(term: Node, body: tree.Quotient, power: int) -> Rewrite:
    """`3.6 ÷ 0.04` as `360 ÷ 4`."""
    top, bottom = (tree.number(evaluate(part) * power, decimal=True) for part in tree.children(body))
    sign = tree.unsigned(term)[0]
    result, frame = (signed(sign, tree.Quotient(new, bottom, signed=True)) for new in (top, BLANK))
    return Rewrite("whole_divisor", term, result, frame, {"divisor": body.bottom, "answer": power})


def reduce(task: Task, term: Node) -> Rewrite:
    result = task.algebra.written(task.algebra.value(term))
    top, bottom = (task.algebra.value(part) for part in tree.children(tree.unsigned(term)[1]))
    sign, body = tree.unsigned(result)
    rewrite = Rewrite("reduce", term, result)
    if is_ratio(top) or is_ratio(bottom) or not isinstance(body, tree.Quotient):
        return rewrite
    shared = common_factor(top, bottom)
    facts: Facts = {"top": tree.number(abs(int(top.leading))), "bottom": tree.number(int(bottom.leading))}
    if as_number(shared) != 1 and (size := math.gcd(int(top.leading), int(bottom.leading))) > 1:
        facts["answer"] = size
    return replace(rewrite, frame=signed(sign, fraction(BLANK, body.bottom)), facts=facts)
