"""A problem that a learner brings, and others like it."""

from collections.abc import Iterator
from fractions import Fraction
from random import Random

from tutoros_tui.curriculum.problem import Part, Problem, Simplify, Solve
from tutoros_tui.errors import TutorError
from tutoros_tui.maths import tree
from tutoros_tui.maths.plan import work_out
from tutoros_tui.maths.printer import show
from tutoros_tui.maths.reader import read
from tutoros_tui.maths.task import read_task
from tutoros_tui.words import words


def own_problem(text: str) -> Problem:
    """Raises TutorError, naming the cause, for a problem that cannot be read or worked."""
    task = read_task(text)
    if not work_out(text):
        raise TutorError(words("curriculum/words")["already_finished"].format(line=show(task.start)))
    goal = Solve(show(task.start), task.unknown) if task.unknown else Simplify(show(task.start), task.form)
    return Problem((Part(goal),))


def lookalikes(part: Part, chance: Random) -> Iterator[Part]:
    """The same shape on other numbers, without end. Some may not be workable."""
    line = read(part.maths)
    while True:
        yield part.starting_from(show(_renumbered(line, chance)))


def _renumbered(node: tree.Node, chance: Random) -> tree.Node:
    match node:
        case tree.Number(value, places) if value > 1 or places:
            size = int(value * 10**places)
            return tree.Number(Fraction(chance.randint(max(2, size // 2), max(9, size * 3 // 2)), 10**places), places)
        case tree.Mixed(whole, top, bottom):
            return tree.Mixed(chance.randint(1, whole + 4), top, bottom)
        case tree.Power(base, exponent):
            return tree.Power(_renumbered(base, chance), exponent)
        case tree.Number(value) if value and chance.random() < 0.3:
            return tree.number(chance.randint(2, 5))
    return tree.with_children(node, tuple(_renumbered(child, chance) for child in tree.children(node)))
