"""Mistakes in finding a missing number."""

from collections.abc import Iterator

from tutoros_tui.maths.mistakes.rules import rule
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.topics.linear.missing import MissingNumber


@rule(MissingNumber)
def equals_read_as_makes(question: MissingNumber) -> Iterator[str]:
    yield from (show(side) for side in tree.children(question.equation) if not tree.letters(side))


@rule(MissingNumber)
def gap_filled_by_the_same_operation(question: MissingNumber) -> Iterator[str]:
    known, with_gap = sorted(tree.children(question.equation), key=lambda side: len(tree.letters(side)))
    yield show(tree.substituted(with_gap, {tree.Letter(min(tree.letters(with_gap))): known}))
