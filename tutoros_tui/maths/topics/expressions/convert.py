"""Steps towards a wanted form: a percent, a mixed number, a factored expression and so on."""

import math
from dataclasses import replace
from fractions import Fraction

from tutoros_tui.maths.lines.forms import further_factors, is_single_number
from tutoros_tui.maths.lines.rewrite import BLANK, Facts, Rewrite, fraction, last_blanked, signed
from tutoros_tui.maths.lines.task import Task
from tutoros_tui.maths.lines.tidiness import is_tidy, is_tidy_product
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.topics.expressions import terms
from tutoros_tui.maths.topics.expressions.planner import next_tidy
from tutoros_tui.maths.topics.polynomials.factorising import into_brackets
from tutoros_tui.maths.values.algebra import common_denominator, is_ratio
from tutoros_tui.maths.values.arithmetic import evaluate
from tutoros_tui.maths.values.decimals import as_decimal
from tutoros_tui.maths.values.factors import common_factor
from tutoros_tui.maths.values.polynomial import ONE
from tutoros_tui.maths.verdict import Unsupported


def towards_form(task: Task, node: Node) -> Rewrite:
    """For an expression that is not yet finished."""
    if isinstance(node, tree.Ratio):
        return _ratio(task, node)
    if task.form == "factored" and (rewrite := into_brackets(task, node)):
        return rewrite
    if task.form == "factored" and (is_tidy(node) or is_tidy_product(node)):
        return _factor(task, node)
    if (
        is_single_number(node)
        and node != tree.Negative(tree.number(0))
        and (rewrite := _number(task, tree.unsigned(node)[1]))
    ):
        if isinstance(rewrite.result, tree.Ratio) and isinstance(node, tree.Negative):
            raise Unsupported("form_out_of_reach")
        return rewrite.within(node, (0,) if isinstance(node, tree.Negative) else ())
    return next_tidy(task, node) or _reshape(task, node)


def _number(task: Task, body: Node) -> Rewrite | None:
    if task.form == "decimal":
        return _to_decimal(body)
    if task.form == "percent":
        return _to_percent(task, body)
    if task.form in ("simplest", "expanded", "factored"):
        return None
    return _to_fraction(task, body) or _from_fraction(task, body)


def _parts(body: Node) -> tuple[int, int]:
    if isinstance(body, tree.Quotient):
        return int(evaluate(body.top)), int(evaluate(body.bottom))
    return evaluate(body).as_integer_ratio()


def _scaled(body: Node, wanted: int) -> Rewrite:
    top, bottom = _parts(body)
    facts: Facts = {"bottom": bottom, "wanted": wanted, "answer": max(wanted, bottom) // min(wanted, bottom)}
    kind = "scale_up" if wanted > bottom else "scale_down"
    return Rewrite(kind, body, fraction(top * wanted // bottom, wanted), fraction(BLANK, wanted), facts)


def _to_decimal(body: Node) -> Rewrite:
    result = as_decimal(evaluate(body))
    if isinstance(body, tree.Percent):
        return Rewrite("from_percent", body, result, facts={"answer": 100})
    top, bottom = _parts(body)
    power = next((power for power in (10, 100, 1000) if power % bottom == 0), None)
    if power and top % bottom and isinstance(body, tree.Quotient):
        return (
            _scaled(body, power) if power != bottom else Rewrite("place_value", body, result, facts={"bottom": bottom})
        )
    return _divided_out(body)


def _divided_out(body: Node) -> Rewrite:
    top, bottom = _parts(body)
    return Rewrite("divide_out", body, as_decimal(evaluate(body)), facts={"top": top, "bottom": bottom})


def _to_percent(task: Task, body: Node) -> Rewrite | None:
    hundredths, (_, bottom) = evaluate(body) * 100, _parts(body)
    size = tree.number(hundredths, decimal=True)
    result = tree.Percent(size if isinstance(size, tree.Number) else _mixed(hundredths))
    if isinstance(body, tree.Mixed):
        return terms.to_calculate_with(task, body)
    if isinstance(body, tree.Quotient) and bottom < 100 and 100 % bottom == 0:
        return _scaled(body, 100)
    if isinstance(body, tree.Quotient) and bottom != 100:
        if not is_tidy(body):
            return terms.reduce(task, body)
        if isinstance(size, tree.Number) and bottom > 1:
            return _divided_out(body)
    kind = "hundredths" if isinstance(body, tree.Quotient) and bottom == 100 else "to_percent"
    return Rewrite(kind, body, result, tree.Percent(BLANK), {"answer": 100})


def _mixed(size: Fraction) -> Node:
    whole, top = divmod(size.numerator, size.denominator)
    return tree.Mixed(whole, top, size.denominator) if whole else as_decimal(size)


def _to_fraction(task: Task, body: Node) -> Rewrite | None:
    digits = body.operand if isinstance(body, tree.Percent) else body
    if isinstance(digits, tree.Number) and (digits.places or digits is not body):
        bottom = 10**digits.places * (1 if digits is body else 100)
        result, frame = fraction(int(evaluate(body) * bottom), bottom), fraction(int(evaluate(body) * bottom), BLANK)
        kind = "from_decimal" if digits is body else "percent_fraction"
        return Rewrite(kind, body, result, frame, {"answer": bottom if digits is body else 100})
    if isinstance(body, tree.Mixed):
        return terms.to_calculate_with(task, body)
    if isinstance(body, tree.Recurring | tree.Percent):
        return Rewrite("work_out", body, tree.number(evaluate(body)))
    return None


def _from_fraction(task: Task, body: Node) -> Rewrite | None:
    top, bottom = _parts(body)
    if task.form == "ratio":
        result, frame = (tree.Ratio((tree.number(top), other)) for other in (tree.number(bottom), BLANK))
        return Rewrite("to_ratio", body, result, frame)
    if wanted := task.denominator:
        if top * wanted % bottom:
            raise Unsupported("form_out_of_reach")
        return _scaled(body, wanted) if max(wanted, bottom) % min(wanted, bottom) == 0 else None
    if task.form == "mixed" and math.gcd(top, bottom) == 1 and top > bottom > 1:
        facts: Facts = {"top": top, "bottom": bottom, "answer": top // bottom}
        return Rewrite("to_mixed", body, _mixed(Fraction(top, bottom)), facts=facts)
    return None


def _reshape(task: Task, node: Node) -> Rewrite:
    """From one tidy form to another."""
    algebra, value = task.algebra, task.algebra.value(node)
    if task.form == "expanded" or (task.form == "simplest" and not isinstance(node, tree.Sum)):
        return terms.simplify(task, node)
    out_of_reach = task.form in ("decimal", "percent", "ratio") or (task.denominator or 0) % common_denominator([value])
    if out_of_reach and tree.letters(node):
        raise Unsupported("form_out_of_reach")
    if is_ratio(value) or not tree.letters(node):
        return Rewrite("join", node, algebra.written(value))
    bottom = task.denominator or common_denominator([value])
    top = algebra.written(value * bottom)
    return Rewrite("join", node, fraction(top, bottom), fraction(BLANK, bottom))


def _factor(task: Task, node: Node) -> Rewrite:
    algebra, value = task.algebra, task.algebra.value(node)
    if is_ratio(value):
        return Rewrite("work_out", node, algebra.written(value))
    first = algebra.value(tree.terms(node)[0])
    shared = common_factor(value) * (-1 if first.leading < 0 and max(value.tops.values(), default=-1) < 0 else 1)
    sign, outside = tree.unsigned(algebra.written(shared))
    if isinstance(node, tree.Sum) and outside != tree.number(1):
        inside = tree.add(
            algebra.written(algebra.over(algebra.value(term), shared), task.decimal) for term in node.terms
        )
        result, frame = (tree.Product((*tree.factors(outside), new)) for new in (inside, last_blanked(inside)))
        facts: Facts = {"shared": signed(sign, outside), "answer": outside}
        return Rewrite("factor", node, signed(sign, result), signed(sign, frame), facts)
    brackets = [part for part in further_factors(value) if len(part) > 1] or [value // shared]
    sign, outside = tree.unsigned(algebra.written(value // math.prod(brackets, start=ONE), task.decimal))
    kept = () if outside == tree.number(1) else tree.factors(outside)
    result = tree.Product((*kept, *(algebra.written(part, task.decimal) for part in brackets)))
    return Rewrite(
        "factor_further",
        node,
        signed(sign, result),
        signed(sign, replace(result, factors=(*result.factors[:-1], BLANK))),
    )


def _ratio(task: Task, ratio: tree.Ratio) -> Rewrite:
    algebra = task.algebra
    if task.form != "ratio":
        return as_fraction(ratio)
    for index, part in enumerate(ratio.parts):
        if rewrite := terms.to_calculate_with(task, part) or next_tidy(task, part):
            return rewrite.within(ratio, (index,))
    values = [value for value in map(algebra.value, ratio.parts) if not is_ratio(value)]
    if len(values) < len(ratio.parts):
        raise Unsupported("form_out_of_reach")
    places = max((piece.places for piece in tree.pieces(ratio) if isinstance(piece, tree.Number)), default=0)
    if (multiple := math.lcm(10**places, common_denominator(values))) > 1:
        kind, amount, values = "ratio_up", tree.number(multiple), [value * multiple for value in values]
    else:
        shared = common_factor(*values)
        kind, amount, values = "ratio_down", algebra.written(shared), [value // shared for value in values]
    parts = tuple(map(algebra.written, values))
    return Rewrite(
        kind, ratio, tree.Ratio(parts), tree.Ratio((*parts[:-1], BLANK)), {"amount": amount, "answer": amount}
    )


def as_fraction(ratio: tree.Ratio) -> Rewrite:
    first, second, *rest = ratio.parts
    if rest:
        raise Unsupported("long_ratio")
    return Rewrite("from_ratio", ratio, tree.Quotient(first, second), tree.Quotient(first, BLANK))
