"""Mistakes on inequalities with two ends. Each rule is given the line that the learner has reached."""

from collections.abc import Iterator
from itertools import product

from tutoros_tui.maths.mistakes.rules import rule
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.topics.inequalities.in_words import BetweenInWords
from tutoros_tui.maths.topics.inequalities.kinds import Compound, Extreme, Integers
from tutoros_tui.maths.topics.inequalities.region import region_in
from tutoros_tui.maths.values.arithmetic import evaluate
from tutoros_tui.maths.values.roots import rational_coefficients

_OTHER_END = {"<": "≤", "≤": "<", ">": "≥", "≥": ">"}


def _with_other_ends(line: str) -> Iterator[str]:
    ways = ((character, _OTHER_END[character]) if character in _OTHER_END else (character,) for character in line)
    return (changed for changed in map("".join, product(*ways)) if changed != line)


def _three_parts(question: Compound) -> tree.Chain | None:
    line = question.node("first")
    return line if isinstance(line, tree.Chain) and not any(map(tree.letters, line.sides[::2])) else None


@rule(Compound)
def one_end_left_alone(question: Compound) -> Iterator[str]:
    if line := _three_parts(question):
        (front, rest), (low, high) = rational_coefficients(line.sides[1]), map(evaluate, line.sides[::2])
        middle = f"{line.signs[0]} ({front})x {line.signs[1]}"
        for missed in (low, high) if rest else ():
            yield f"{low - rest * (missed != low)} {middle} {high - rest * (missed != high)}"
        for by_low, by_high in ((front, 1), (1, front)):
            yield f"{(low - rest) * by_low} {middle} {(high - rest) * by_high}"


@rule(Compound)
def signs_kept_on_dividing_three_parts(question: Compound) -> Iterator[str]:
    if (line := _three_parts(question)) and (sizes := rational_coefficients(line.sides[1]))[0] < 0:
        low, high = ((evaluate(end) - sizes[1]) / sizes[0] for end in line.sides[::2])
        yield from (f"{a} {line.signs[0]} x {line.signs[1]} {b}" for a, b in ((low, high), (high, low)))


@rule(Compound)
def end_included_wrongly(question: Compound) -> Iterator[str]:
    return _with_other_ends(question.line)


@rule(Integers)
def end_listed_wrongly(question: Integers) -> Iterator[str]:
    for line in _with_other_ends(question.line):
        yield ", ".join(map(str, question.fitting(region_in(line, "x"))))


@rule(Extreme)
def integer_past_the_end(question: Extreme) -> Iterator[str]:
    yield str(question.extreme - question.inwards)


@rule(Compound)
def number_moved_with_its_sign_to_both_ends(question: Compound) -> Iterator[str]:
    if line := _three_parts(question):
        (front, rest), (low, high) = rational_coefficients(line.sides[1]), map(evaluate, line.sides[::2])
        yield f"{low + rest} {line.signs[0]} ({front})x {line.signs[1]} {high + rest}"


@rule(BetweenInWords)
def end_in_words_given_the_other_sign(question: BetweenInWords) -> Iterator[str]:
    return _with_other_ends(question.answer)
