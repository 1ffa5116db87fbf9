"""Moves in words, worked out exactly against the line on the board."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from itertools import pairwise

from tutoros_tui.kernel.voice import label
from tutoros_tui.language.meaning import METHOD, SaidMove
from tutoros_tui.maths.goals.goal import Goal
from tutoros_tui.maths.goals.lines import LineGoal
from tutoros_tui.maths.lines.forms import distance
from tutoros_tui.maths.lines.operation import INVERSE, Operation, shift
from tutoros_tui.maths.lines.solutions import solutions
from tutoros_tui.maths.lines.task import Task
from tutoros_tui.maths.step import Step
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.numbers import numbers_in
from tutoros_tui.maths.syntax.printer import is_stacked, show
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.values.algebra import as_number, common_denominator
from tutoros_tui.maths.verdict import Refusal

_SCALING = ("common_denominator", "scale_up", "scale_down")


class MoveKind(StrEnum):
    RIGHT = "move_right"
    AWKWARD = "move_awkward"
    UNHELPFUL = "move_unhelpful"
    ONE_SIDE = "move_one_side"
    BY_ORDER = "move_by_order"
    UNCLEAR = "move_unclear"


@dataclass(frozen=True)
class MoveCheck:
    kind: MoveKind
    key: str
    """The entry in voice.toml that says why."""
    facts: dict[str, str]


def judge_move(goal: Goal, said: SaidMove) -> MoveCheck:
    if isinstance(goal, LineGoal):
        return _on_the_line(goal.task, read(goal.line), goal.steps[0], said)
    if goal.options:
        return MoveCheck(MoveKind.UNCLEAR, "move_needs_option", {})
    # A calculation named in words is right if it is the whole of the next step. Otherwise its result will tell.
    frame = goal.steps[0].frame
    if re.fullmatch(rf"[0-9.]+ {re.escape(said.action)} [0-9.]+ = □", frame) and said.amount in ("", *frame.split()):
        return MoveCheck(MoveKind.RIGHT, "move_right_calculation", {})
    return MoveCheck(MoveKind.UNCLEAR, "move_needs_calculation" if goal.unit is not None else "move_needs_line", {})


def _on_the_line(task: Task, line: Node, step: Step, said: SaidMove) -> MoveCheck:
    try:
        if not isinstance(line, tree.Relation) or said.action not in (*INVERSE, "across", "remove"):
            return _tidying(line, step, said)
        check = _balancing(task, line, step, said)
        opens = check.kind in (MoveKind.UNHELPFUL, MoveKind.UNCLEAR) and _multiplies_into_a_bracket(line, said)
        return MoveCheck(MoveKind.RIGHT, "move_right_expand", {}) if opens else check
    except Refusal as refusal:
        return MoveCheck(MoveKind.UNCLEAR, "move_refused", {"note": str(refusal)})


def offered_moves(goal: Goal) -> tuple[str, ...]:
    """All four operations on the step's own amount, so that the list singles none out."""
    amount = goal.steps[0].operation[2:]
    return tuple(label("both_sides")[sign].format(amount=amount) for sign in INVERSE if amount)


def _balancing(task: Task, line: tree.Relation, step: Step, said: SaidMove) -> MoveCheck:
    if said.by_order and said.action in "×÷" and step.operation[:1] in ("+", "−"):
        return MoveCheck(MoveKind.BY_ORDER, "move_by_order", {"letter": task.unknown or ""})
    if not said.amount:
        return MoveCheck(MoveKind.UNCLEAR, "move_needs_amount", {"question": label("how_much")[said.action]})
    amount = read(said.amount)
    if isinstance(amount, tree.Relation | tree.Chain) or not tree.letters(amount) <= task.letters:
        return MoveCheck(MoveKind.UNCLEAR, "move_not_here", {"amount": show(amount)})
    if said.action not in INVERSE:
        return _getting_rid(task, line, amount)
    operation = Operation(said.action, amount)
    facts = {"doing": label("doing")[said.action].format(amount=show(amount)), "letter": task.unknown or ""}
    if said.unfinished:
        return MoveCheck(MoveKind.UNCLEAR, "move_unfinished", facts)
    if said.side not in ("", "both", "left", "right", "one"):
        # "Take 7 from 31" may be the half of the move that needs working out.
        return MoveCheck(MoveKind.UNCLEAR, "move_on_one_part", facts)
    if said.side not in ("", "both"):
        return MoveCheck(MoveKind.ONE_SIDE, "move_one_side", facts)
    if said.action in "×÷" and not task.algebra.value(amount):
        return MoveCheck(MoveKind.UNHELPFUL, "move_by_zero" if said.action == "÷" else "move_times_zero", facts)
    if said.action in "×÷" and tree.letters(amount) and line.sign != "=":
        return MoveCheck(MoveKind.UNHELPFUL, "move_unknown_sign", facts)
    return _outcome(task, line, step, operation, facts)


def _multiplies_into_a_bracket(line: Node, said: SaidMove) -> bool:
    """For 7(y − 3), "times the 3 as well" is about that bracket, and not about both sides."""
    is_of_a_side = isinstance(line, tree.Relation) and said.side in ("both", "left", "right", "one")
    if said.action != "×" or is_of_a_side or not (said.amount or said.side == "both"):
        return False
    named = numbers_in(f"{said.amount} {said.side}")
    products = (piece for piece in tree.pieces(line) if isinstance(piece, tree.Product) and tree.brackets(piece))
    return bool(named or not said.amount) and any(named <= numbers_in(show(product)) for product in products)


def _scales_to_the_next_line(line: Node, step: Step, said: SaidMove) -> bool:
    """For 1/3 + 1/9, "times 3" makes both the 3 and the 9 of the 3/9 that is to come."""
    if said.action not in "×÷" or not said.amount.isdecimal() or int(said.amount) < 2 or step.kind not in _SCALING:
        return False
    factor = Fraction(said.amount) ** (1 if said.action == "×" else -1)
    return len({number * factor for number in numbers_in(show(line))} & numbers_in(step.line)) > 1


def _outcome(task: Task, line: tree.Relation, step: Step, operation: Operation, facts: dict[str, str]) -> MoveCheck:
    algebra = task.algebra
    result = operation.on_both_sides(task, line)
    if tree.letters(operation.amount) and solutions(result, facts["letter"]) != task.solutions:
        return MoveCheck(MoveKind.UNHELPFUL, "move_changes_solutions", facts)
    before, after = ((far.moves, far.has_fractions) for far in (distance(task, line), distance(task, result)))
    sides = [algebra.value(side) for side in tree.children(result)]
    planned = [algebra.value(side) for side in tree.children(read(step.line))] if step.operation else None
    if sides == planned or after < before:
        new_fractions = common_denominator(sides) > common_denominator(map(algebra.value, tree.children(line)))
        if new_fractions and sides != planned and after[0]:
            return MoveCheck(MoveKind.AWKWARD, "move_awkward", facts)
        single = tree.Letter(facts["letter"]) in tree.children(result)
        key = "move_right_shift" if operation.sign in "+−" else "move_right_scale" if single else "move_right_clear"
        return MoveCheck(MoveKind.RIGHT, key, facts)
    return MoveCheck(MoveKind.UNHELPFUL, _why_not(task, line, step, operation), {**facts, "result": show(result)})


def _why_not(task: Task, line: tree.Relation, step: Step, operation: Operation) -> str:
    value = task.algebra.value
    amount = value(operation.amount)
    if as_number(amount) == (0 if operation.sign in "+−" else 1):
        return "move_changes_nothing"
    if not step.operation:
        return "move_too_early"
    wanted = Operation(step.operation[0], read(step.operation[2:]))
    if value(wanted.amount) not in (amount, -amount):
        return "move_other_amount"
    if (wanted.sign in "+−") != (operation.sign in "+−"):
        return "move_other_kind"
    return "move_wrong_sign" if wanted.sign == operation.sign else "move_wrong_inverse"


def _getting_rid(task: Task, line: tree.Relation, amount: Node) -> MoveCheck:
    """ "Move the 5 over" names a target but no operation."""
    value = task.algebra.value
    target, facts = value(amount), {"amount": show(amount), "letter": task.unknown or ""}
    terms = [term for side in tree.children(line) for term in tree.terms(side)]
    for term in (term for term in terms if value(term) in (target, -target)):
        if distance(task, shift(task, -value(term)).on_both_sides(task, line)).moves < distance(task, line).moves:
            return MoveCheck(MoveKind.RIGHT, "move_right_target", facts)
    if isinstance(amount, tree.Letter) and all(map(tree.letters, tree.children(line))):
        return MoveCheck(MoveKind.RIGHT, "move_right_letters", facts)
    sizes = [abs(value(term).leading) for term in terms if tree.letters(term) and value(term)]
    if (size := as_number(target)) and (abs(size) in sizes or 1 / abs(size) in sizes):
        alone = distance(task, line).moves == 1
        return MoveCheck(
            MoveKind.RIGHT if alone else MoveKind.AWKWARD, "move_right_target" if alone else "move_attached", facts
        )
    here = any(value(term) in (target, -target) for term in terms)
    return MoveCheck(
        MoveKind.UNHELPFUL if here else MoveKind.UNCLEAR, "move_wrong_target" if here else "move_not_here", facts
    )


def _in_its_turn(line: Node, sign: str) -> MoveCheck | None:
    """Whether "multiply first" can be done yet, in a sum with several operations and only plain numbers."""
    if tree.letters(line) or any(map(is_stacked, tree.pieces(line))):
        return None
    found = [operation for piece in tree.pieces(line) for operation in _operations(piece)]
    if len(found) < 2 or not (ready := [can for other, can in found if other == sign]):
        return None
    return MoveCheck(*((MoveKind.RIGHT, "move_in_turn") if any(ready) else (MoveKind.UNHELPFUL, "move_waits")), {})


def _operations(piece: Node) -> Iterator[tuple[str, bool]]:
    """Each sign between the parts of a piece, and whether it has a plain number on both sides."""
    signs: dict[type, str] = {tree.Sum: "+", tree.Product: "×", tree.Quotient: "÷"}
    for pair in pairwise(tree.children(piece)) if type(piece) in signs else ():
        plain = all(isinstance(tree.unsigned(part)[1], tree.Number) for part in pair)
        # In 10 − 3 + 2 the 3 is spoken for.
        free = not isinstance(pair[0], tree.Minus)
        yield "−" if isinstance(pair[1], tree.Minus) else signs[type(piece)], plain and free


def _tidying(line: Node, step: Step, said: SaidMove) -> MoveCheck:
    if said.action == "turn" and isinstance(line, tree.Relation) and line.sign != "=":
        turns = tree.TURNED[line.sign] in step.line
        return MoveCheck(*((MoveKind.RIGHT, "move_turn") if turns else (MoveKind.UNHELPFUL, "move_no_turn")), {})
    if said.action == "swap" and isinstance(line, tree.Relation):
        return MoveCheck(MoveKind.AWKWARD, "move_swap", {})
    if said.action == "cross" and isinstance(line, tree.Relation) and line.sign == "=" and _is_a_proportion(line):
        return MoveCheck(MoveKind.RIGHT, "move_right_cross", {})
    if said.action == "turn" and step.kind == "flip":
        return MoveCheck(MoveKind.RIGHT, "move_right_flip", {})
    if tree.letters(line) and step.kind == "expand" and _multiplies_into_a_bracket(line, said):
        return MoveCheck(MoveKind.RIGHT, "move_right_into_bracket", {})
    if _scales_to_the_next_line(line, step, said):
        return MoveCheck(MoveKind.RIGHT, "move_right_scaling", {"amount": said.amount})
    if said.action in INVERSE and not said.amount and (turn := _in_its_turn(line, said.action)):
        return turn
    if said.action in INVERSE or said.action in ("across", "remove", "swap", "turn", "cross", METHOD):
        return MoveCheck(MoveKind.UNCLEAR, "move_needs_line", {})
    brackets = bool(tree.brackets(line))
    if said.action == "expand":
        return MoveCheck(
            *((MoveKind.RIGHT, "move_right_expand") if brackets else (MoveKind.UNHELPFUL, "move_no_brackets")), {}
        )
    if step.operation:
        return MoveCheck(MoveKind.UNHELPFUL, "move_already_tidy", {})
    if said.action == "collect" and brackets:
        return MoveCheck(MoveKind.AWKWARD, "move_brackets_first", {})
    return MoveCheck(MoveKind.RIGHT, "move_right_tidy", {})


def _is_a_proportion(line: tree.Relation) -> bool:
    return all(isinstance(side, tree.Quotient) for side in tree.children(line))
