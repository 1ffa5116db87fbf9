"""The next step on a relation: tidy each side, or do one thing to both."""

import math
from dataclasses import replace
from functools import reduce

from tutoros_tui.maths.lines.forms import answer_in, further_factors
from tutoros_tui.maths.lines.operation import Operation, scaling, shift
from tutoros_tui.maths.lines.rewrite import BLANK, Facts, Rewrite, fraction
from tutoros_tui.maths.lines.solutions import NO_NUMBER, denominators
from tutoros_tui.maths.lines.task import Task
from tutoros_tui.maths.lines.tidiness import is_tidy_product
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.topics.expressions.convert import as_fraction, towards_form
from tutoros_tui.maths.topics.expressions.planner import next_tidy
from tutoros_tui.maths.values.algebra import as_number, common_denominator, is_ratio
from tutoros_tui.maths.values.factors import lowest_multiple
from tutoros_tui.maths.values.polynomial import ONE


def next_on_relation(task: Task, line: tree.Relation) -> Rewrite | None:
    """None when all that is left is to say how many numbers work."""
    for index, side in enumerate(tree.children(line)):
        if isinstance(side, tree.Ratio):
            return as_fraction(side).within(line, (index,))
    if (answer := answer_in(task, line)) is not None:
        place = (int(answer is line.right),)
        return None if task.solutions == NO_NUMBER else towards_form(task, answer).within(line, place)
    return _clear(task, line) or _tidy_sides(task, line) or _gather(task, line) or _undo(task, line)


def _both_sides(
    kind: str, task: Task, line: tree.Relation, operation: Operation, piece: Node, **facts: Node
) -> Rewrite:
    result = operation.on_both_sides(task, line)
    kind = f"{kind}_turning" if result.sign != line.sign else kind
    result = _as_answer(task, result) if len(task.letters) > 1 or line.sign == "=" else result
    frame = tree.replace_at(result, (int(task.unknown in tree.letters(result.left)),), BLANK)
    said: Facts = {"amount": operation.amount, "operation": str(operation), **facts}
    return Rewrite(kind, piece, result, frame, said)


def _as_answer(task: Task, line: tree.Relation) -> tree.Relation:
    """An answer has its letter first and one fraction line: x = (y − 11)/8."""
    if (answer := answer_in(task, line)) is None:
        return line
    sign, value = line.sign if answer is line.right else tree.TURNED[line.sign], task.algebra.value(answer)
    if isinstance(answer, tree.Sum) and not task.decimal and (bottom := common_denominator([value])) > 1:
        answer = fraction(task.algebra.written(value * bottom), bottom)
    return tree.Relation(tree.Letter(task.unknown or ""), sign, answer)


def _tidy_sides(task: Task, line: tree.Relation) -> Rewrite | None:
    for index, side in enumerate(tree.children(line)):
        # In a formula, P(1 + rt) is one step from P: multiplying it out would be a step back.
        holders = [factor for factor in tree.factors(tree.unsigned(side)[1]) if task.unknown in tree.letters(factor)]
        if is_tidy_product(side) and holders == [tree.Letter(task.unknown or "")] and not _on_both(task, line):
            continue
        if rewrite := next_tidy(task, side):
            return rewrite.within(line, (index,))
    return None


def _holding(task: Task, side: Node) -> list[Node]:
    return [term for term in tree.terms(side) if task.unknown in tree.letters(term)]


def _on_both(task: Task, line: tree.Relation) -> bool:
    return bool(_holding(task, line.left) and _holding(task, line.right))


def _clear(task: Task, line: tree.Relation) -> Rewrite | None:
    """Multiplying through, where a teacher does it before anything else."""
    value = task.algebra.value
    terms = [term for side in tree.children(line) for term in tree.terms(side)]
    varying = _holding(task, line.left) + _holding(task, line.right)
    for term in varying:
        if is_ratio(ratio := value(term)) and (
            denominators(term, task.unknown or "") or len(terms) > 2 or tree.brackets(term)
        ):
            below = task.algebra.written(ratio.below)
            if task.unknown in tree.letters(below):
                return _multiplied_through("clear_unknown", task, line, _every_bottom(task, terms), term)
            return _both_sides("clear_letters", task, line, Operation("×", below), term)
    fractions = [term for term in terms if common_denominator([value(term)]) > 1]
    varying = [term for term in varying if term in fractions and not denominators(term, task.unknown or "")]
    over_a_sum = any(isinstance(piece, tree.Sum) for term in varying for piece in tree.pieces(term))
    if task.decimal or not (over_a_sum or (varying and len(fractions) > 1 and len(terms) > 2)):
        return None
    multiple = tree.number(common_denominator(map(value, terms)))
    lone = len(fractions) == 1 and tree.children(tree.unsigned(varying[0])[1])[1:] == (multiple,)
    kind = "clear_fraction" if lone else "clear_fractions"
    return _multiplied_through(kind, task, line, multiple, varying[0], answer=multiple)


def _multiplied_through(
    kind: str, task: Task, line: tree.Relation, multiple: Node, piece: Node, **facts: Node
) -> Rewrite:
    rewrite = _both_sides(kind, task, line, Operation("×", multiple), piece, **facts)
    sides = (tree.add(_times(task, multiple, term) for term in tree.terms(side)) for side in tree.children(line))
    result = tree.with_children(line, tuple(sides))
    return replace(rewrite, result=result, frame=tree.replace_at(result, (1,), BLANK))


def _every_bottom(task: Task, terms: list[Node]) -> Node:
    """The least that clears every fraction, with its brackets left closed: x(x + 2)."""
    algebra, values = task.algebra, [task.algebra.value(term) for term in terms]
    bottoms = [value.below for value in values if is_ratio(value)]
    size = math.lcm(1 if task.decimal else common_denominator(values), *(int(part.content) for part in bottoms))
    multiple = reduce(lowest_multiple, bottoms, ONE) * size
    inside = [factor for factor in further_factors(multiple) or [multiple.primitive()] if len(factor) > 1]
    outside = algebra.written(multiple // math.prod(inside, start=ONE))
    kept = () if outside == tree.number(1) else tree.factors(outside)
    written = [bracket for term in terms for bracket in tree.brackets(term)]
    as_written = (
        next((bracket for bracket in written if algebra.value(bracket) in (part, -part)), algebra.written(part))
        for part in inside
    )
    return tree.multiply((*kept, *as_written))


def _times(task: Task, multiple: Node, term: Node) -> Node:
    """One term multiplied up, its bracket left closed for the next step: 6 × (x + 1)/2 is 3(x + 1)."""
    algebra = task.algebra
    value = algebra.value(multiple) * algebra.value(term)
    written = (piece for node in (term, multiple) for piece in tree.pieces(node) if isinstance(piece, tree.Sum))
    for bracket in written:
        inside = algebra.value(bracket) if tree.letters(bracket) else None
        outside = as_number(algebra.over(value, inside)) if inside and common_denominator([inside]) == 1 else None
        if outside and outside.denominator == 1 and not (outside == 1 and term is bracket):
            body = bracket if abs(outside) == 1 else tree.Product((tree.number(abs(outside)), bracket))
            return body if outside > 0 else tree.Negative(body)
    return algebra.written(value)


def _gather(task: Task, line: tree.Relation) -> Rewrite | None:
    """Clears the letter from the side that has less of it, or from beside the numbers if one side has none."""
    if not _on_both(task, line):
        return None

    def effort(side: Node) -> tuple[object, ...]:
        holding = _holding(task, side)
        return len(holding), not isinstance(side, tree.Sum), task.algebra.value(holding[0]).leading

    term = _holding(task, min(line.right, line.left, key=effort))[0]
    other = tree.add(_holding(task, line.left if term in _holding(task, line.right) else line.right))
    operation = shift(task, -task.algebra.value(term))
    joined = tree.add((*tree.terms(other), tree.negate(term)))
    left_over = task.algebra.written(task.algebra.value(joined), task.decimal)
    return _both_sides("gather", task, line, operation, term, sum=joined, answer=left_over)


def _undo(task: Task, line: tree.Relation) -> Rewrite | None:
    """Frees the letter of what is added to it, then of what multiplies it."""
    algebra, letter = task.algebra, tree.Letter(task.unknown or "")
    side, other = (line.left, line.right) if _holding(task, line.left) else (line.right, line.left)
    if not (holding := _holding(task, side)):
        return None
    if extra := next((term for term in tree.terms(side) if term not in holding), None):
        operation = shift(task, -algebra.value(extra))
        kind = "undo_add" if operation.sign == "−" else "undo_subtract"
        # The 84 of 84 − n has no plus sign to look at.
        is_bare = kind == "undo_add" and extra is tree.terms(side)[0]
        covered = algebra.written(operation.on_value(task, algebra.value(other)), task.decimal)
        if line.sign == "=" and not tree.letters(covered) and not tree.letters(extra) and holding != [letter]:
            return _both_sides(kind + "_leading" * is_bare, task, line, operation, extra, other=other, answer=covered)
        kept = tree.add(term for term in tree.terms(side) if term is not extra)
        return _both_sides(f"{kind}_plain", task, line, operation, extra, kept=kept, answer=operation.amount)
    front = algebra.over(algebra.value(side), algebra.value(letter))
    if len(holding) > 1 and not is_ratio(front):
        result, frame = (tree.Product((letter, inside)) for inside in (algebra.written(front, task.decimal), BLANK))
        return Rewrite("factor_subject", side, result, frame).within(line, (int(side is line.right),))
    operation = scaling(task, algebra.over(ONE, front))
    return _both_sides(_undoing(operation), task, line, operation, side, answer=operation.amount)


def _undoing(operation: Operation) -> str:
    if operation.amount == tree.number(-1):
        return "undo_negative"
    if operation.sign == "÷":
        return "undo_letters" if tree.letters(operation.amount) else "undo_multiply"
    return "undo_fraction" if isinstance(tree.unsigned(operation.amount)[1], tree.Quotient) else "undo_divide"
