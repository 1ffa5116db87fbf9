"""Tests a wrong line with the learner's own numbers, so that they see it fail. The right value is never mentioned."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from itertools import count

from tutoros_tui.maths.lines.forms import is_single_number
from tutoros_tui.maths.lines.locate import NOTHING, facing, narrowed, probe
from tutoros_tui.maths.lines.solutions import Solutions, boundary, solutions
from tutoros_tui.maths.lines.task import Task
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.printer import quoted, show
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.values.algebra import as_number
from tutoros_tui.maths.values.arithmetic import evaluate, holds
from tutoros_tui.maths.verdict import Refusal, note

Values = Mapping[str, Fraction]
_TEST_NUMBERS = (2, 3, 10, 5, 1, 0, -1, -10)


def try_their_line(task: Task, before: Node, after: Node) -> str:
    """`25 + 5 makes 30, not 20`, or the nearest such test. Empty if the line gives nothing to test."""
    trials = (_cover_up, _their_value, _test_point, _their_piece)
    for trial in trials if isinstance(before, tree.Relation) and task.unknown else trials[-1:]:
        try:
            if said := next(trial(task, before, _as_line(task, after)), ""):  # type: ignore[arg-type]
                return said
        except Refusal:
            continue
    return ""


def _as_line(task: Task, after: Node) -> Node:
    if isinstance(after, tree.Chain):
        after = tree.Relation(after.sides[0], after.signs[0], after.sides[-1])
    after = tree.renamed(after, {name: name.swapcase() for name in tree.letters(after) - task.letters})
    if task.unknown:
        return after if isinstance(after, tree.Relation) else tree.Relation(tree.Letter(task.unknown), "=", after)
    return after.right if isinstance(after, tree.Relation) else after


def _cover_up(task: Task, before: tree.Relation, after: tree.Relation) -> Iterator[str]:
    """Their line says what a whole term is worth, so that goes straight back into the line above."""
    for term, claimed in ((after.left, after.right), (after.right, after.left)):
        if after.sign == before.sign == "=" and tree.letters(term) and not tree.letters(claimed):
            trial = tree.substituted(before, {term: claimed})
            if isinstance(trial, tree.Relation) and not tree.letters(trial) and not holds(trial):
                yield note("with_your_line", failure=_failure(task, before, trial))


def _their_value(task: Task, before: tree.Relation, after: tree.Relation) -> Iterator[str]:
    unknown = task.unknown or ""
    value = boundary(solutions(after, unknown), unknown)
    if value is None or before.sign != "=":
        return
    for others in _samples(task.letters - {unknown}):
        theirs = evaluate(task.algebra.written(value), others)
        trial = _with_numbers(task, before, {**others, unknown: theirs})
        if isinstance(trial, tree.Relation) and not holds(trial):
            given = note("with_numbers", numbers=_listed(task, others)) if others else ""
            facts = {"letter": unknown, "value": _shown(task, theirs), "failure": _failure(task, before, trial)}
            yield f"{given} {note('your_value', **facts)}".strip()


def _test_point(task: Task, before: tree.Relation, after: tree.Relation) -> Iterator[str]:
    """A number that fits one of the two lines and not the other. One that theirs wrongly lets in is better."""
    unknown, secret = task.unknown or "", _secret(task)
    edges = [_edge(task, found) for found in (task.solutions, solutions(after, unknown))]
    near = [int(edge) + step for edge in edges if edge is not None for step in (2, -2, 1, -1, 0)]
    between = [sum(known) / Fraction(2)] if len(known := [edge for edge in edges if edge is not None]) == 2 else []
    points = [
        point for point in (*map(Fraction, (0, *near)), *between, *map(Fraction, _TEST_NUMBERS)) if point != secret
    ]
    if edges[0] == edges[1] and secret is not None and tree.Letter(unknown) in tree.children(after):
        # The learner's own line shows this number already.
        points.append(secret)
    for fits_theirs in (True, False) if task.letters == {unknown} else ():
        for point in points:
            if holds(after, {unknown: point}) == fits_theirs != holds(before, {unknown: point}):
                key = "let_in" if fits_theirs else "left_out"
                yield note(key, numbers=_listed(task, {unknown: point}), line=show(before))


def _their_piece(task: Task, before: Node, after: Node) -> Iterator[str]:
    pairs = [(before, after)]
    if isinstance(before, tree.Relation) and isinstance(after, tree.Relation):
        pairs = list(zip(tree.children(facing(before, after)), tree.children(after), strict=True))
        pairs = [(old, new) for old, new in pairs if probe(old) != probe(new)]
        pairs = pairs if len(pairs) == 1 else [] if tree.letters(after) else [(after.left, after.right)]
    for pair in pairs:
        for old, new in (change for change in reversed(narrowed(*pair)) if NOTHING not in change):
            yield from _test_values(task, old, new) if tree.letters(old) else _worked_backwards(task, old, new)


def _test_values(task: Task, old: Node, new: Node) -> Iterator[str]:
    for values in _samples(tree.letters(old) | tree.letters(new)):
        was, now = evaluate(old, values), evaluate(new, values)
        if was != now and _secret(task) not in (was, now, *values.values()):
            facts = {"old": quoted(old), "new": quoted(new), "was": _shown(task, was), "now": _shown(task, now)}
            yield f"{note('with_numbers', numbers=_listed(task, values))} {note('pieces_differ', **facts)}"


def _worked_backwards(task: Task, old: Node, new: Node) -> Iterator[str]:
    """Undoing the last operation on their result should lead back to where it began."""
    sign, body = tree.unsigned(old)
    if isinstance(old, tree.Ratio) and isinstance(new, tree.Ratio):
        old, new = (tree.Quotient(*ratio.parts[:2]) for ratio in (old, new))  # type: ignore[arg-type]
        sign, body = 1, old
    match body:
        case tree.Sum((*rest, last)) if sign > 0 and is_single_number(tree.unsigned(last)[1]):
            back, start = tree.add((new, tree.negate(last))), tree.add(rest)
        case tree.Product((*rest, last)):
            back, start = tree.Quotient(new, last, signed=True), tree.multiply(rest, signed=True)
        case tree.Quotient(start, bottom):
            back = tree.Product((new, bottom), signed=True)
        case tree.Power(base, exponent) if (times := tree.whole(exponent) or 0) > 1:
            back = tree.Quotient(new, base, signed=True)
            start = tree.Power(base, tree.number(times - 1)) if times > 2 else base
        case tree.Percent(start):
            back = tree.Product((new, tree.number(100)), signed=True)
        case _:
            return
    start = start if sign > 0 else tree.negate(start)
    # 16 − 16 shows nothing, except that their result was only copied from the line.
    if evaluate(back) not in (0, evaluate(start)):
        yield note("backwards", failure=_mismatch(task, back, start))


def _failure(task: Task, before: tree.Relation, trial: tree.Relation) -> str:
    on_left = task.unknown in tree.letters(before.left)
    worked, other = (trial.left, trial.right) if on_left else (trial.right, trial.left)
    values = evaluate(worked), evaluate(other)
    if not tree.children(tree.unsigned(other)[1]) or _secret(task) in values:
        return _mismatch(task, worked, other)
    return note(
        "sides_apart", left=show(worked), right=show(other), was=_shown(task, values[0]), now=_shown(task, values[1])
    )


def _mismatch(task: Task, worked: Node, other: Node) -> str:
    value = evaluate(worked)
    key = "would_need" if value == _secret(task) or _shown(task, value) == show(worked) else "makes_instead"
    return note(key, sum=show(worked), value=_shown(task, value), other=show(other))


def _secret(task: Task) -> Fraction | None:
    if task.unknown:
        return _edge(task, task.solutions)
    return None if isinstance(task.start, tree.Ratio) else as_number(task.algebra.value(task.start))


def _edge(task: Task, found: Solutions) -> Fraction | None:
    value = boundary(found, task.unknown or "")
    return None if value is None else as_number(value)


def _samples(names: frozenset[str]) -> Iterator[Values]:
    return ({name: Fraction(value) for name, value in zip(sorted(names), count(first))} for first in _TEST_NUMBERS)


def _shown(task: Task, value: Fraction) -> str:
    return show(tree.number(value, task.decimal))


def _listed(task: Task, values: Values) -> str:
    return ", ".join(note("in_place_of", value=_shown(task, value), letter=name) for name, value in values.items())


def _with_numbers(task: Task, line: Node, values: Values) -> Node:
    return tree.substituted(
        line, {tree.Letter(name): tree.number(value, task.decimal) for name, value in values.items()}
    )
