"""Lines that are false to the letter, but that every teacher would understand. None of them is marked wrong."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress

from tutoros_tui.maths.lines.forms import is_single_number
from tutoros_tui.maths.lines.locate import probe
from tutoros_tui.maths.lines.task import Task
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.span import Span
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.values.rounding import unrounded
from tutoros_tui.maths.verdict import Check, Refusal, Verdict, note

_X_BETWEEN_DIGITS = re.compile(r"(?<=[0-9])([xX]) *[0-9]")
_SHARES = (tree.Percent, tree.Quotient)
_MOVE_TWICE = re.compile(r"\s*([-−+*×/÷] ?[0-9./]*[0-9a-z])(?:\s{2,}|\t)\1\s*")
_X_IS = re.compile(r"\s*[xX]\s*[=<>≤≥]")


def only_the_top(task: Task, after: Node) -> Check | None:
    """`15` for 15%, or `8` for 8/12. A calculation of that number is side arithmetic."""
    if not counts_the_parts(task, after):
        return None
    if not is_single_number(after):
        return Check(Verdict.ASIDE)
    return Check(Verdict.UNREADABLE, note("only_the_top" if task.denominator else "no_percent_sign"), after.span)


def counts_the_parts(task: Task, node: Node) -> bool:
    parts = 100 if task.form == "percent" else task.denominator
    if not parts or any(isinstance(piece, tree.Percent | tree.Ratio) for piece in tree.pieces(node)):
        return False
    return bool(task.algebra.value(node) == task.algebra.value(task.start) * parts)


def is_share_of_the_whole(task: Task, link: tree.Relation) -> bool:
    """`10% = 8` on the way to 15% of 80, or `1/5 = 7` on the way to 2/5 of 35."""
    part, *wholes = sorted(tree.factors(task.start), key=lambda factor: not isinstance(factor, _SHARES))
    if link.sign != "=" or not isinstance(part, _SHARES) or not all(isinstance(one, tree.Number) for one in wholes):
        return False
    return any(
        type(share) is type(part) and probe(tree.multiply((share, *wholes))) == probe(amount)
        for share, amount in ((link.left, link.right), (link.right, link.left))
    )


def cut_short(line: Node, is_true: Callable[[Node], bool], given: Sequence[Node] = ()) -> Check | None:
    """`0.666x = 4` for two thirds of x. The exact number is asked for, and not told, since it may be an answer."""
    for decimal, meant in unrounded(line, given):
        with suppress(Refusal):
            if is_true(meant):
                return Check(Verdict.CLOSE, note("rounded"), decimal.span, ask=note("cut_short", number=show(decimal)))
    return None


def is_move_under_each_side(text: str) -> bool:
    """`− 5     − 5`, written on a row of its own."""
    return bool(_MOVE_TWICE.fullmatch(text))


def doubtful_x(task: Task, text: str) -> Check | None:
    """Where x is the problem's letter, `11x2` is as likely to be 11x² as 11 × 2. In `x = 11x2` it is not."""
    if not task.letters & {"x", "X"} or _X_IS.match(text) or not (found := _X_BETWEEN_DIGITS.search(text)):
        return None
    span: Span = found.span()
    return Check(Verdict.UNREADABLE, note("x_or_times", letter=found[1]), span)
