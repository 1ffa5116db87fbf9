"""A problem that a learner brings, and others like it."""

from collections.abc import Iterator
from fractions import Fraction
from random import Random

from tutoros_tui.curriculum.problem import Part, Problem, Simplify, Solve
from tutoros_tui.errors import TutorError
from tutoros_tui.maths import tree
from tutoros_tui.maths.arithmetic import evaluate
from tutoros_tui.maths.plan import work_out
from tutoros_tui.maths.printer import show
from tutoros_tui.maths.reader import read
from tutoros_tui.maths.task import read_task
from tutoros_tui.words import words

_TRIES = 30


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
        others = (_with_whole_answer(_renumbered(line, chance), chance) for _ in range(_TRIES))
        yield part.starting_from(show(next(filter(None, others), None) or _renumbered(line, chance)))


def _with_whole_answer(line: tree.Node, chance: Random) -> tree.Node | None:
    """Picks the answer first, then changes one number to fit it. None if that number comes out awkward."""
    numbers = [(path, piece) for path, piece in tree.walk(line) if isinstance(piece, tree.Number)]
    if not isinstance(line, tree.Relation) or len(tree.letters(line)) != 1 or not numbers:
        return line
    (path, old), answer = chance.choice(numbers), dict.fromkeys(tree.letters(line), Fraction(chance.randint(2, 12)))

    def gap(size: Fraction | int) -> Fraction:
        left, right = tree.children(tree.replace_at(line, path, tree.number(size)))
        return evaluate(left, answer) - evaluate(right, answer)

    try:
        size = 1 - gap(1) / (gap(2) - gap(1))
        fits = size * 10**old.places > 1 and size <= 4 * old.value + 20 and not gap(size)
    except (ZeroDivisionError, TutorError):
        return None
    return (
        tree.replace_at(line, path, tree.Number(size, old.places)) if fits and size * 10**old.places % 1 == 0 else None
    )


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
