"""Joining the terms of a sum, once each is tidy."""

import math
from collections.abc import Iterator
from dataclasses import replace

from tutoros_tui.maths.lines.rewrite import BLANK, Facts, Rewrite, fraction, signed
from tutoros_tui.maths.lines.task import Task
from tutoros_tui.maths.lines.tidiness import is_tidy, is_tidy_term, kind_of
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.topics.expressions.terms import to_calculate_with, worked
from tutoros_tui.maths.values.algebra import common_denominator, is_ratio, polynomial_of
from tutoros_tui.maths.values.arithmetic import evaluate


def double_sign(node: Node) -> Rewrite | None:
    """`5 − (−3)` and `5 + (−3)`, one at a time."""
    parts = tree.terms(node)
    for index, term in enumerate(parts[1:], start=1):
        subtracted = isinstance(term, tree.Minus)
        if isinstance(negative := tree.children(term)[0] if subtracted else term, tree.Negative):
            sign, body = tree.unsigned(term)
            result = tree.replace_at(node, (index,), body if sign > 0 else tree.Minus(body))
            facts: Facts = {"negative": negative, "size": body, "answer": tree.negate(negative)}
            frame = tree.replace_at(node, (index,), BLANK if sign > 0 else tree.Minus(BLANK))
            return Rewrite("subtract_negative" if subtracted else "add_negative", term, result, frame, facts)
    return None


def waits_to_be_added(task: Task, term: Node, parts: tuple[Node, ...]) -> bool:
    """In `2/6 + 1/6` the first fraction is not to be cancelled."""
    if task.decimal or not _bottom(task, term):
        return False
    return any(other is not term and _bottom(task, other) and _alike(term, other) for other in parts)


def over_one_bottom(task: Task, node: Node) -> Iterator[Rewrite]:
    """`(x + 1)/2 − (x − 1)/3` as `(3(x + 1) − 2(x − 1))/6`. Splitting each fraction up would be the long way."""
    parts = tree.terms(node)
    if task.unknown or task.decimal or task.form == "expanded" or len(parts) < 2 or not tree.brackets(node):
        return
    bodies = [body for _, body in map(tree.unsigned, parts) if isinstance(body, tree.Quotient)]
    bottoms = [tree.whole(body.bottom) or 0 for body in bodies if is_tidy(body)]
    if len(bottoms) == len(parts) and all(bottoms):
        common = math.lcm(*bottoms)
        tops = (_scaled(task, body.top, common // bottom) for body, bottom in zip(bodies, bottoms, strict=True))
        top = tree.add(signed(tree.unsigned(part)[0], top) for part, top in zip(parts, tops, strict=True))
        yield Rewrite("join", node, fraction(top, common), fraction(BLANK, common))


def _scaled(task: Task, top: Node, times: int) -> Node:
    product = tree.Product((tree.number(times), top))
    return top if times == 1 else product if isinstance(top, tree.Sum) else worked(task, product)


def collect(task: Task, node: Node) -> Rewrite | None:
    """Joins the first group of like terms, where the first of them stood."""
    parts = tree.terms(node)
    kinds = [kind_of(term) for term in parts]
    if len(parts) > 1 and None in kinds:
        place = kinds.index(None)
        return Rewrite("drop_zero", parts[place], tree.add((*parts[:place], *parts[place + 1 :])))
    places = next((found for kind in kinds if len(found := [n for n, k in enumerate(kinds) if k == kind]) > 1), None)
    if not places:
        return None
    for place in places:
        if rewrite := to_calculate_with(task, parts[place]):
            return rewrite.among(parts[:place], parts[place + 1 :])
    fractions = not task.decimal and any(_denominator(task, parts[place]) > 1 for place in places)
    if fractions and not all(_bottom(task, parts[place]) == _bottom(task, parts[places[0]]) != 0 for place in places):
        return _common_denominator(task, parts, places)
    alike, places = places, places if fractions or tree.letters(parts[places[0]]) else places[:2]
    rewrite = (_add_fractions if fractions else _add)(task, _gathered([parts[place] for place in places]))
    if places != alike and rewrite.kind in ("add", "subtract"):
        rewrite = replace(rewrite, kind=f"{rewrite.kind}_first")
    later = tuple(term for place, term in enumerate(parts) if place > places[0] and place not in places)
    return rewrite.among(parts[: places[0]], later)


def _alike(term: Node, other: Node) -> bool:
    return kind_of(term) == kind_of(other) is not None


def _gathered(alike: list[Node]) -> Node:
    return tree.Sum(tree.terms(tree.add(alike)), span=(alike[0].span[0], alike[-1].span[1]))


def _bottom(task: Task, term: Node) -> int:
    """The whole number under a plain fraction, or 0 if the term is not one."""
    body = tree.unsigned(term)[1]
    if not isinstance(body, tree.Quotient) or body.signed or not is_tidy_term(body.top):
        return 0
    plain = not is_ratio(top := task.algebra.value(body.top)) and common_denominator([top]) == 1
    return (tree.whole(body.bottom) or 0) if plain else 0


def _denominator(task: Task, term: Node) -> int:
    return _bottom(task, term) or common_denominator([task.algebra.value(term)])


def _common_denominator(task: Task, parts: tuple[Node, ...], places: list[int]) -> Rewrite:
    bottoms = [_denominator(task, parts[place]) for place in places]
    common, result = math.lcm(*bottoms), list(parts)
    for place in places:
        result[place] = fraction(task.algebra.written(task.algebra.value(parts[place]) * common), common)
    frame = [
        fraction(signed(tree.unsigned(new)[0], BLANK), common) if tree.unsigned(new) != tree.unsigned(old) else old
        for old, new in zip(parts, result, strict=True)
    ]
    facts: Facts = {"common": common, "answer": common}
    piece = _gathered([parts[place] for place in places])
    return Rewrite("common_denominator", piece, tree.add(result), tree.add(frame), facts)


def _add_fractions(task: Task, piece: Node) -> Rewrite:
    bottom = _bottom(task, tree.terms(piece)[0])
    tops = tree.add(task.algebra.written(task.algebra.value(term) * bottom) for term in tree.terms(piece))
    top = worked(task, tops)
    result = fraction(top, bottom) if task.algebra.value(top) else top
    return Rewrite("add_fractions", piece, result, fraction(BLANK, bottom), {"sum": tops, "answer": top})


def _add(task: Task, piece: Node) -> Rewrite:
    result, value = worked(task, piece), task.algebra.value
    if tree.letters(piece):
        if any(is_ratio(value(term)) for term in tree.terms(piece)):
            return Rewrite("collect", piece, result)
        unit = polynomial_of(tree.terms(piece)[0]).monic()
        fronts = tree.add(task.algebra.written(polynomial_of(term) // unit, task.decimal) for term in tree.terms(piece))
        frame = tree.Product((BLANK, *tree.factors(task.algebra.written(unit)))) if value(piece) else BLANK
        return Rewrite("collect", piece, result, frame, {"sum": fronts, "answer": worked(task, fronts)})
    first, second = (evaluate(term) for term in tree.terms(piece))
    sizes = [tree.number(size, task.decimal) for size in sorted((abs(first), abs(second)), reverse=True)]
    facts: Facts = {"start": tree.terms(piece)[0], "size": tree.unsigned(tree.terms(piece)[1])[1]}
    if first > 0 <= first + second:
        return Rewrite("add" if second > 0 else "subtract", piece, result, facts=facts)
    gap = tree.add((sizes[0], signed(1 if first * second > 0 else -1, sizes[1])))
    facts |= {"sum": gap, "answer": worked(task, gap)}
    return Rewrite("move_up" if second > 0 else "move_down", piece, result, facts=facts)
