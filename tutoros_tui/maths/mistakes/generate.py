"""The lines that a learner would write by making each known mistake."""

from collections.abc import Iterator

from tutoros_tui.maths.lines.task import Task
from tutoros_tui.maths.mistakes.rules import Rule, Site, rules, sites, whole_site
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.verdict import Refusal


def wrong_lines(task: Task, line: Node) -> Iterator[tuple[str, str]]:
    """The id and the text of each mistake that can be made on a line, the most specific first. No text comes twice."""
    seen = set()
    for mistake, text in mistaken_lines(task, line):
        if text not in seen and _is_false(task, text):
            seen.add(text)
            yield mistake, text


def mistaken_lines(task: Task, line: Node) -> Iterator[tuple[str, str]]:
    """The same, with the lines that come out true by luck, as `2x = 4` does when the 2 is subtracted."""
    sides = tree.children(line) if isinstance(line, tree.Relation) else (line,)
    places = [(index, site) for index, side in enumerate(sides) for site in sites(side)]
    for rule in rules():
        try:
            for new in _lines_by(rule, task, line, [*places, (0, whole_site(task.form, sides[0]))]):
                yield rule.id, show(new)
        except Refusal:
            continue


def _lines_by(rule: Rule, task: Task, line: Node, places: list[tuple[int, Site]]) -> Iterator[Node]:
    if isinstance(line, tree.Relation) and rule.shape == "line":
        for new, _ in rule.rewrite(line):
            yield tree.with_children(new, tuple(_worked(task, side) for side in tree.children(new)))
    for index, site in places:
        for new in rule.rewrite(*site.parts) if site.shape == rule.shape else ():
            side = _respelled(site.put(_worked(task, new, keep_shape=rule.shape == "factored")))
            yield tree.replace_at(line, (index,), side) if isinstance(line, tree.Relation) else side


def _worked(task: Task, node: Node, keep_shape: bool = False) -> Node:
    if keep_shape or isinstance(node, tree.Ratio | tree.Percent):
        return tree.with_children(node, tuple(_worked(task, part) for part in tree.children(node)))
    return task.algebra.written(task.algebra.value(node), task.decimal)


def _respelled(node: Node) -> Node:
    """Sums as a learner writes them, with no bracket or zero left over from the rewrite."""
    parts = tuple(map(_respelled, tree.children(node)))
    if not isinstance(node, tree.Sum):
        return tree.with_children(node, parts)
    return tree.add(term for part in parts for term in tree.terms(part) if tree.unsigned(term)[1] != tree.number(0))


def _is_false(task: Task, text: str) -> bool:
    try:
        line = read(text)
        if isinstance(line, tree.Relation) and task.unknown:
            return bool(tree.letters(line)) and task.solutions_of(line) != task.solutions
        return task.algebra.worth(line) != task.algebra.worth(task.start)
    except Refusal:
        return False
