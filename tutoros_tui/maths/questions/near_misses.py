"""Names a wrong answer that none of its question's own mistakes gives exactly. No verdict is changed."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from tutoros_tui.maths.answers.numerals import is_a_number, sides_of
from tutoros_tui.maths.answers.roughly import is_endless
from tutoros_tui.maths.answers.worth import is_a_size
from tutoros_tui.maths.goals.goal import Goal, Offer
from tutoros_tui.maths.goals.route import RouteGoal
from tutoros_tui.maths.goals.specs import KnownMistake
from tutoros_tui.maths.mistakes.rules import rules, said_of
from tutoros_tui.maths.step import Expects
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.amounts import read_with_units, without_its_unit
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.values.reals import exact
from tutoros_tui.maths.values.rounding import rounded
from tutoros_tui.maths.verdict import Check, Refusal, Verdict


class AnyAnswer(NamedTuple):
    """The shape of a mistake that can spoil any calculation. Its rule yields the spoilt calculations."""

    calculation: Node


class AnyFinish(NamedTuple):
    """The shape of a mistake in an answer of several parts. Its rule yields what may have been meant."""

    typed: str


def known_mistake(mistake: str, gives: str = "") -> KnownMistake:
    said = said_of(mistake)
    return KnownMistake(mistake, gives, said["ask"], said["teach"], Expects.of(said.get("expects"), {}))


def with_near_miss(check: Check, text: str, answer: str, own: Iterable[KnownMistake]) -> Check:
    """First a mistake of the question's own that was rounded, and then one that any calculation allows."""
    if check.verdict is Verdict.WRONG and not check.mistake:
        with suppress(Refusal):
            if (given := _number_in(text)) and is_a_size(answer):
                found = (known for known, spoilt in _candidates(read(answer), own) if _gives(spoilt, given))
                if known := next(found, None):
                    return replace(check, mistake=known.id, ask=known.ask, teach=known.teach, expects=known.expects)
    return check


def judged(goal: Goal, offer: Offer) -> Check:
    """A wrong line that nothing else explains is named if undoing one common slip would make it the answer."""
    check = goal.judge(offer)
    if check.verdict is not Verdict.WRONG or check.mistake or goal.options or isinstance(goal, RouteGoal):
        return check
    for rule in (rule for rule in rules(in_lines=True) if rule.shape is AnyFinish):
        meant = rule.rewrite(AnyFinish(offer.maths))
        if any(goal.judge(replace(offer, maths=text)).verdict is Verdict.SOLVED for text in meant):
            known = known_mistake(rule.id)
            return replace(check, mistake=known.id, ask=known.ask, teach=known.teach, expects=known.expects)
    return check


class NamingRoute(RouteGoal):
    def judge(self, offer: Offer) -> Check:
        return with_near_miss(super().judge(offer), offer.maths, self.wanted.answer, self.wanted.mistakes)


def _number_in(text: str) -> Node | None:
    *names, last = sides_of(read_with_units(text.strip().removesuffix("%")))
    number = without_its_unit(last)
    return number if number and is_a_number(number) and all(isinstance(name, tree.Letter) for name in names) else None


def _candidates(calculation: Node, own: Iterable[KnownMistake]) -> Iterator[tuple[KnownMistake, Node]]:
    for known in own:
        with suppress(Refusal):
            yield from [(known, read(known.gives))] if is_a_size(known.gives) else []
    for rule in rules(in_lines=False):
        for spoilt in rule.rewrite(AnyAnswer(calculation)) if rule.shape is AnyAnswer else ():
            yield known_mistake(rule.id), spoilt


def _gives(spoilt: Node, given: Node) -> bool:
    """Exactly, or rounded to two figures or more. A whole number is too easily met by chance, unless it is large."""
    with suppress(Refusal):
        value, size, numeral = exact(spoilt), exact(given), tree.unsigned(given)[1]
        if value == size or not (isinstance(numeral, tree.Number) and is_endless(value)):
            return value == size
        is_telling = numeral.value * 10**numeral.places >= Fraction(10 if numeral.places else 100)
        return is_telling and rounded(value, numeral.places) == size
    return False
