"""Mistakes with sequences."""

from collections.abc import Iterator
from fractions import Fraction

from tutoros_tui.maths.mistakes.rules import rule
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.topics.sequences.kinds import NthTerm, Position, SomeTerms, StepRule
from tutoros_tui.maths.values.reals import exact


@rule(NthTerm)
def step_rule_given_as_nth_term(question: NthTerm) -> Iterator[str]:
    change = question.pattern.change
    yield f"({change})n" if question.pattern.shape == "geometric" else f"n + ({change})"


@rule(NthTerm)
def first_term_taken_as_the_constant(question: NthTerm) -> Iterator[str]:
    first, change = question.pattern(1), question.pattern.change
    yield f"({first}) × ({change})^n" if question.pattern.shape == "geometric" else f"({change})n + ({first})"


@rule(NthTerm)
def difference_and_constant_swapped(question: NthTerm) -> Iterator[str]:
    yield from (f"({question.pattern(place)})n + ({question.pattern.change})" for place in (0, 1))


@rule(NthTerm)
def nth_term_sign_wrong(question: NthTerm) -> Iterator[str]:
    before, first, change = question.pattern(0), question.pattern(1), question.pattern.change
    pairs = ((change, -before), (-change, before), (-change, first + change), (-change, first))
    yield from (f"({a})n + ({b})" for a, b in pairs)


@rule(SomeTerms)
def one_jump_too_many(question: SomeTerms) -> Iterator[str]:
    if "place" in question.facts and "rule" not in question.facts:
        yield str(question.pattern(question.places[0] + 1))


@rule(SomeTerms)
def term_scaled_from_another(question: SomeTerms) -> Iterator[str]:
    if "place" in question.facts and question.pattern.shape == "linear":
        place = question.places[0]
        yield str(place * question.pattern.change)
        yield from (str(question.pattern(n) * place / n) for n in (1, 2, 4, 5, 10) if n < place and place % n == 0)


@rule(SomeTerms)
def sequence_started_at_zero(question: SomeTerms) -> Iterator[str]:
    if "rule" in question.facts:
        yield ", ".join(str(question.pattern(place - 1)) for place in question.places)


@rule(SomeTerms)
def last_gap_repeated(question: SomeTerms) -> Iterator[str]:
    if question.terms and (last := question.places[0] - 1) > 1:
        gap = question.pattern(last) - question.pattern(last - 1)
        yield ", ".join(str(question.pattern(last) + gap * (place - last)) for place in question.places)


@rule(SomeTerms)
def sequence_turned_back(question: SomeTerms) -> Iterator[str]:
    if question.terms and question.pattern.shape == "linear" and (last := question.places[0] - 1):
        yield ", ".join(str(question.pattern(2 * last - place)) for place in question.places)


@rule(StepRule)
def step_rule_fits_one_gap(question: StepRule) -> Iterator[str]:
    first, second = question.pattern.first(2)
    yield from (
        f"+ {second - first}",
        f"+ {first - second}",
        *([f"× {second / first}", f"× {first / second}"] if first and second else []),
    )


@rule(Position)
def gaps_counted_for_terms(question: Position) -> Iterator[str]:
    if change := question.pattern.change:
        yield str((question.value("value") - question.pattern(1)) / change)


@rule(SomeTerms)
def nth_term_worked_left_to_right(question: SomeTerms) -> Iterator[str]:
    match tree.terms(question.node("rule")) if "rule" in question.facts else ():
        case (tree.Product((front, tree.Power(letter, index))), *rest):
            wrong = tree.add((tree.Power(tree.Product((front, letter)), index), *rest))
        case (start, tree.Minus(tree.Product((front, letter)))):
            wrong = tree.Product((tree.Sum((start, tree.Minus(front))), letter))
        case _:
            return
    yield ", ".join(str(exact(wrong, dict.fromkeys(tree.letters(wrong), Fraction(n)))) for n in question.places)
