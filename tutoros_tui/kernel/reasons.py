"""Whether the reason given for a right line holds, in maths or in words."""

import operator
import re
from collections.abc import Iterable
from contextlib import suppress
from fractions import Fraction

from tutoros_tui.kernel.goals import goal_in, goal_of
from tutoros_tui.kernel.ideas import Fit, weigh
from tutoros_tui.kernel.state import Work
from tutoros_tui.language.meaning import Meaning, SaidMove
from tutoros_tui.maths.goals.goal import Offer
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.numbers import numbers_in
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.values.arithmetic import evaluate, holds
from tutoros_tui.maths.verdict import Refusal, Verdict

_DONE_BY = {"+": operator.add, "−": operator.sub, "×": operator.mul, "÷": operator.truediv}


def is_supported(meaning: Meaning, work: Work) -> bool:
    """A reason that cannot be followed is let be."""
    if meaning.reason and not _sum_supports(meaning.reason, work):
        return False
    if moves := _in_numbers(meaning.moves):
        return _moves_lead_there(moves, meaning, work)
    idea = weigh(meaning.words, meaning, work, goal_in(work), None) if meaning.words and not meaning.reason else None
    return not (idea and idea.fit is Fit.MISTAKEN)


def _sum_supports(reason: str, work: Work) -> bool:
    """It must be true, and use only numbers from the problem or its working."""
    try:
        claim = read(reason)
        if tree.letters(claim):
            is_a_line = work.part.manner == "solve" and isinstance(claim, tree.Relation | tree.Chain)
            return not is_a_line or goal_of(work.part).judge(Offer(reason)).verdict is not Verdict.WRONG
        if isinstance(claim, tree.Relation | tree.Chain):
            if not holds(claim):
                return False
            claim = max(tree.children(claim), key=lambda side: len(tree.pieces(side)))
    except Refusal:
        return True
    return numbers_in(show(claim)) <= numbers_in(work.part.text) | _met_on_the_way(work)


def _moves_lead_there(moves: list[tuple[str, Fraction]], meaning: Meaning, work: Work) -> bool:
    """From a number in the problem to one in the working, or from the answer back to the problem, as a check does."""
    givens, offered = numbers_in(work.part.text), numbers_in(meaning.maths)
    met = _met_on_the_way(work) | offered
    if not {abs(amount) for _, amount in moves} <= givens | met and work.part.manner == "solve":
        return False
    below_zero = {
        -number
        for text in re.findall(r"[-−] ?[0-9.]+", f"{work.part.text} {_working(work)}")
        for number in numbers_in(text)
    }
    forwards = _results(givens | met | below_zero, moves) & (met - givens | offered)
    # Away from equations there are many sound routes, and a reason may tell only part of one.
    is_partial = work.part.manner != "solve" and len(moves) == 1 and abs(moves[0][1]) not in givens
    return bool(forwards or is_partial or _results(offered | below_zero & {-each for each in offered}, moves) & givens)


def _results(starts: Iterable[Fraction], moves: list[tuple[str, Fraction]]) -> set[Fraction]:
    """Sizes alone, since a number is read out of a line without its sign."""
    values = set(starts)
    for action, amount in moves:
        values = {_DONE_BY[action](value, amount) for value in values if amount}
    return set(map(abs, values))


def _in_numbers(moves: tuple[SaidMove, ...]) -> list[tuple[str, Fraction]]:
    """Empty unless every move is arithmetic with a number."""
    with suppress(Refusal):
        if all(move.action in _DONE_BY and move.amount and not tree.letters(read(move.amount)) for move in moves):
            return [(move.action, evaluate(read(move.amount))) for move in moves]
    return []


def _met_on_the_way(work: Work) -> set[Fraction]:
    return numbers_in(_working(work))


def _working(work: Work) -> str:
    planned = (f"{step.line} {step.frame}" for step in goal_of(work.part).steps)
    return " ".join((*work.accepted, *planned))
