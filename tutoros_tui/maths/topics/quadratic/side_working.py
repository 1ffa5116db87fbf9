"""Working in the letters of the quadratic formula: `a = 1, b = 5, c = 6`, `b² − 4ac = 1`."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from tutoros_tui.maths.answers.numerals import sides_of
from tutoros_tui.maths.goals.cases import carried_on, said
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.cases import cases_in, is_equality
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.values.reals import Real, exact
from tutoros_tui.maths.values.roots import gap, in_lowest_terms, rational_coefficients
from tutoros_tui.maths.verdict import Check, Refusal, Verdict

_NAMES = frozenset("abcdD")


def is_side_working(text: str, letters: frozenset[str]) -> bool:
    if _NAMES.isdisjoint(text.replace("Δ", "D")):
        return False
    with suppress(Refusal):
        ways = [way for case in cases_in(text.replace("Δ", "D")) for way in case.ways]
        used = frozenset().union(*map(tree.letters, ways))
        is_ours = {name.lower() for name in used} <= {name.lower() for name in letters}
        return not is_ours and used <= _NAMES | letters and all(map(is_equality, ways))
    return False


def judge_side_working(text: str, letter: str, equations: Iterable[Node], lines: tuple[str, ...]) -> Check:
    cases = cases_in(text.replace("Δ", "D"))
    ways = [way for case in cases for way in case.ways]
    if letter not in _NAMES and any(letter in tree.letters(way) for way in ways):
        return Check(Verdict.UNREADABLE, said("put_the_numbers_in"))
    for values in _meanings(equations):
        if all(len({exact(side, values) for side in sides_of(way)}) == 1 for way in ways):
            return carried_on(", ".join(map(str, cases)), lines)
    return Check(
        Verdict.WRONG, said("does_not_fit_note"), observation=said("not_these_letters"), ask=said("which_signs")
    )


def _meanings(equations: Iterable[Node]) -> Iterator[dict[str, Real]]:
    """The terms may have been gathered on either side, and scaled."""
    for equation in equations:
        if len(sizes := rational_coefficients(gap(equation))) == 3:
            for a, b, c in (sizes, tuple(-size for size in sizes), in_lowest_terms(sizes)):
                yield {"a": a, "b": b, "c": c, "d": b * b - 4 * a * c, "D": b * b - 4 * a * c}
