"""The step a teacher would take from any line, in words from steps.toml."""

from typing import NamedTuple

from tutoros_tui.maths import tree
from tutoros_tui.maths.balance import Move, balancing_move, clearing_move
from tutoros_tui.maths.forms import is_finished
from tutoros_tui.maths.printer import show
from tutoros_tui.maths.reader import read
from tutoros_tui.maths.solutions import EVERY_NUMBER, boundary
from tutoros_tui.maths.step import Question, Step
from tutoros_tui.maths.task import Task, read_task
from tutoros_tui.maths.tidy import next_tidy
from tutoros_tui.maths.tree import Node
from tutoros_tui.maths.verdict import Refusal, Unsupported
from tutoros_tui.words import words

_MAX_STEPS = 400


class _Plan(NamedTuple):
    kind: str
    result: Node | None
    """None when the answer is in words."""
    piece: Node
    facts: dict[str, str]


def work_out(problem: str, *, unknown: str | None = None, form: str | None = None) -> list[Step]:
    """Every step from a problem to its answer. Raises TutorError if it cannot be read or worked."""
    task = read_task(problem, unknown=unknown, form=form)
    return steps_from(task, task.start)


def steps_from(task: Task, line: Node) -> list[Step]:
    if task.unknown and task.solutions.factors and boundary(task.solutions, task.unknown, task.algebra) is None:
        raise Unsupported("not_linear")
    steps: list[Step] = []
    while step := next_step(task, line):
        steps.append(step)
        if step.final:
            break
        if len(steps) > _MAX_STEPS:
            raise Unsupported("no_next_step")
        line = read(step.line)
    return steps


def next_line(task: Task, line: Node) -> Node | None:
    try:
        plan = _plan(task, line)
    except Refusal:
        return None
    return plan.result if plan else None


def next_step(task: Task, line: Node) -> Step | None:
    """None when the line is finished. `Step.focus` points into the text that `line` was read from."""
    if not (plan := _plan(task, line)):
        return None
    facts = {
        "piece": show(plan.piece).removeprefix("− "),
        "letter": task.unknown or "",
        "line": show(line),
        **plan.facts,
    }
    said = {key: text.format(**facts) for key, text in words("maths/steps")[plan.kind].items()}
    return Step(
        kind=plan.kind,
        line=show(plan.result) if plan.result else words("maths/notes")[plan.kind][0],
        reason=said["reason"],
        notice=said["notice"],
        idea=said["idea"],
        move=said["move"],
        frame=facts.get("frame", ""),
        why=said["why"],
        question=Question(said["ask"], said["answer"], said["hint"]) if "ask" in said else None,
        focus=plan.piece.span,
        operation=facts.get("operation", ""),
        final=plan.result is None or is_finished(task, plan.result),
    )


def _plan(task: Task, line: Node) -> _Plan | None:
    if is_finished(task, line):
        return None
    if not isinstance(line, tree.Relation):
        return _tidying(task, line, ())
    if move := clearing_move(task, line):
        return _balancing(task, line, move)
    if plan := _tidying(task, line, (0,)) or _tidying(task, line, (1,)):
        return plan
    if move := balancing_move(task, line):
        return _balancing(task, line, move)
    return _Plan("every_number" if task.solutions == EVERY_NUMBER else "no_solution", None, line, {})


def _tidying(task: Task, line: Node, path: tree.Path) -> _Plan | None:
    rewrite = next_tidy(task, tree.children(line)[path[0]] if path else line)
    if not rewrite:
        return None
    facts = {"piece": show(tree.add(tree.terms(rewrite.piece))), "worked": show(rewrite.worked)}
    if (
        not tree.letters(rewrite.piece)
        and isinstance(rewrite.piece, tree.Sum)
        and not isinstance(rewrite.piece.terms[0], tree.Minus)
    ):
        facts["piece"] = show(rewrite.piece)
    return _Plan(rewrite.kind, tree.replace_at(line, path, rewrite.result), rewrite.piece, facts)


def _balancing(task: Task, line: tree.Relation, move: Move) -> _Plan:
    result, operation = move.operation.on_both_sides(task, line), move.operation
    amount = show(operation.amount)
    blank = tree.Letter("□")
    varying_left = task.unknown in tree.letters(result.left)
    frame = tree.replace_at(result, (1,) if varying_left else (0,), blank)
    facts = {"amount": amount, "operation": str(operation), "frame": show(frame)}
    facts["do"] = words("maths/steps")["do"][operation.sign].format(amount=amount)
    facts["Do"] = facts["do"][0].upper() + facts["do"][1:]
    facts["turn"] = words("maths/steps")["do"]["turn"] if result.sign != line.sign else ""
    return _Plan(move.kind, result, move.piece, facts)
