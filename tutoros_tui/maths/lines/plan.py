"""The steps a teacher would take from any line, in words from planning/steps.toml."""

from collections.abc import Iterator
from typing import Any

from tutoros_tui import plugins
from tutoros_tui.locales import per_language
from tutoros_tui.maths.lines.expected import expected
from tutoros_tui.maths.lines.forms import MOST_LINEAR_MOVES, distance, is_finished
from tutoros_tui.maths.lines.rewrite import BLANK, Rewrite
from tutoros_tui.maths.lines.solutions import EVERY_NUMBER, boundary
from tutoros_tui.maths.lines.task import Task
from tutoros_tui.maths.step import Question, Step
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.printer import quoted, show
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.topics.expressions.convert import towards_form
from tutoros_tui.maths.topics.linear.planner import next_on_relation
from tutoros_tui.maths.verdict import Refusal, Unsupported
from tutoros_tui.words import words

_MAX_STEPS = 300


def steps_from(task: Task, line: Node) -> list[Step]:
    """Each `Step.focus` points into the line before it; the first, into the text that `line` was read from."""
    if task.unknown and task.solutions.factors and boundary(task.solutions, task.unknown) is None:
        raise Unsupported("not_linear")
    task.algebra.worth(tree.children(line)[0] if task.unknown else line)
    return list(_steps(task, line))


def next_line(task: Task, line: Node) -> Node | None:
    try:
        rewrite = None if is_finished(task, line) else _rewrite(task, line)
        return read(show(rewrite.result)) if rewrite else None
    except Refusal:
        return None


def _steps(task: Task, line: Node) -> Iterator[Step]:
    seen: set[str] = set()
    while not is_finished(task, line):
        if not (rewrite := _rewrite(task, line)):
            yield _in_words(task, line)
            return
        if (text := show(rewrite.result)) in seen or len(seen) > _MAX_STEPS:
            raise Unsupported(
                "not_linear" if task.unknown and distance(task, line).moves > MOST_LINEAR_MOVES else "no_next_step"
            )
        seen.add(text)
        result = read(text)
        yield worded(task, line, rewrite, text, is_finished(task, result))
        line = result


def _rewrite(task: Task, line: Node) -> Rewrite | None:
    return next_on_relation(task, line) if isinstance(line, tree.Relation) else towards_form(task, line)


def _in_words(task: Task, line: Node) -> Step:
    answer = "every_number" if task.solutions == EVERY_NUMBER else "no_solution"
    kind = "barred" if tree.letters(line) else answer
    return worded(task, line, Rewrite(kind, line, line, line), words("maths/notes")[answer][0], final=True)


def worded(task: Task, line: Node, rewrite: Rewrite, text: str, final: bool) -> Step:
    facts = {key: show(fact) if isinstance(fact, Node) else str(fact) for key, fact in rewrite.facts.items()}
    facts |= {"piece": quoted(rewrite.piece), "letter": task.unknown or "", "line": show(line)}
    if operation := facts.get("operation", ""):
        facts["Do"] = words("maths/steps")["do"][operation[0]].format(**facts)
    alone = rewrite.piece in (tree.children(line) if isinstance(line, tree.Relation) else (line,))
    variant = f"{rewrite.kind}_alone"
    said = _wording(variant if alone and variant in _step_words() else rewrite.kind)
    hints = {key: said[key].format(**facts) for key in ("reason", "notice", "idea", "move", "why")}
    # A question whose answer is the whole next line is no smaller than the step.
    smaller = "ask" in said and facts.get("answer", text) != text
    return Step(
        kind=said["kind"],
        line=text,
        frame=_frame(line, rewrite.frame),
        question=Question(said["ask"].format(**facts), facts["answer"], said["hint"].format(**facts))
        if smaller
        else None,
        focus=rewrite.piece.span,
        operation=operation,
        final=final,
        expects=expected(said.get("expects"), facts, rewrite.piece, line),
        idea_expects=expected(said.get("idea_expects"), facts, rewrite.piece, line),
        reason=hints["reason"],
        notice=hints["notice"],
        idea=hints["idea"],
        move=hints["move"],
        why=hints["why"],
    )


@per_language()
def _wording(kind: str) -> dict[str, Any]:
    """`surds.cancel` is in that topic's steps.toml. A table that is `like` another says only what differs."""
    topic, dot, key = kind.rpartition(".")
    table: dict[str, Any] = (words(f"topics/{topic}/steps") if topic else _step_words())[key]
    return _wording(topic + dot + table["like"]) | table if "like" in table else {"kind": kind, **table}


def _frame(line: Node, frame: Node) -> str:
    if BLANK not in tree.pieces(frame):
        return ""
    return f"{show(line)} = {show(frame)}" if tree.unsigned(frame)[1] == BLANK else show(frame)


@per_language()
def _step_words() -> dict[str, dict[str, str]]:
    """The usual steps, and the one that each topic's operator brings."""
    brought = (words(f"topics/{path}") for path, _ in plugins.topic_modules("operators"))
    return {kind: said for steps in (words("maths/steps"), *brought) for kind, said in steps.items()}
