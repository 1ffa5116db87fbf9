"""A kind of question that only has to say what it is given, what is wanted, and which formulas hold."""

from abc import abstractmethod
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, ClassVar

from tutoros_tui.maths.answers.stepping import worked
from tutoros_tui.maths.answers.worth import worth
from tutoros_tui.maths.derivations.formulas import Formula, Working, chain
from tutoros_tui.maths.derivations.sizes import Size
from tutoros_tui.maths.derivations.twins import FromExamples
from tutoros_tui.maths.goals.specs import KnownMistake, Quantity, Stepping
from tutoros_tui.maths.mistakes.rules import rule
from tutoros_tui.maths.questions.kind import Calculation, Declined
from tutoros_tui.maths.verdict import Refusal
from tutoros_tui.words import words


class Derivation(FromExamples, Calculation):
    answer_type = "measurement"
    style: ClassVar[str] = "decimal"

    @property
    @abstractmethod
    def givens(self) -> dict[str, str]:
        """Plain numbers, by the names that the formulas use. Raises Declined if they make no sense."""

    @property
    @abstractmethod
    def formulas(self) -> Sequence[Formula]:
        """All that hold, whether or not they are needed."""

    @property
    def wanted(self) -> str:
        return self.facts["wanted"]

    @property
    def unit(self) -> str:
        return ""

    def is_possible(self, working: Working) -> bool:
        """No length or angle on the way can be nothing, or less."""
        return all(value > 0 for value in working.values.values())

    def on_other_routes(self) -> Iterator[str]:
        return self.working.on_other_routes()

    @cached_property
    def working(self) -> Working:
        givens = self.givens
        route = chain(self.formulas, frozenset(givens), self.wanted)
        if not route or not any(formula.step for formula in route):
            raise Declined
        if not self.is_possible(working := Working(route, givens, self.style)):
            raise Declined
        return working

    def solution(self) -> Quantity:
        return Quantity(
            self.working.in_one(),
            self.unit,
            steps=tuple(self._stepping(formula) for formula in self.working.route if formula.step),
            on_the_way=tuple(self.on_other_routes()),
            type=self.answer_type,
            unit_named="unit" in self.facts,
        )

    def known_mistakes(self) -> Iterator[KnownMistake]:
        """A step that is only a count can be written no other way than as a number, so that number is never wrong."""
        steps = (self.working.calculations[formula.finds] for formula in self.working.route[:-1] if formula.step)
        counts = {worth(each) for each in steps if worked(each, self.style) == each}
        return (known for known in super().known_mistakes() if _worth(known.gives) not in counts)

    @property
    def named(self) -> dict[str, str]:
        """Words that a step may use, besides the facts and the values."""
        return {}

    def _stepping(self, formula: Formula) -> Stepping:
        said: dict[str, Any] = self.working.shown | self.named
        return self.step(formula.step, self.working.calculations[formula.finds], **said)


class ByItsTable(Derivation):
    """Its facts are named as its formulas name them, and the last formula finds what is wanted."""

    table: ClassVar[tuple[Formula, ...]]
    measured: ClassVar[tuple[str, ...]] = ()
    """The facts that are in the answer's unit."""

    @property
    def formulas(self) -> Sequence[Formula]:
        return self.table

    @property
    def wanted(self) -> str:
        return self.formulas[-1].finds

    @property
    def givens(self) -> dict[str, str]:
        names = self.facts.keys() & {name for formula in self.formulas for name in formula.names}
        return {name: Size.of(self.facts[name]).number for name in names}

    @property
    def unit(self) -> str:
        if len(found := {Size.of(self.facts[name]).unit for name in self.measured} - {""}) > 1:
            raise Declined
        return "".join(found)

    def solution(self) -> Quantity:
        return replace(super().solution(), unit_named=True)


def _worth(calculation: str) -> Hashable:
    try:
        return worth(calculation)
    except Refusal:
        return None


def register_slips(topic: str, *names: str) -> None:
    """Makes a rule of these mistakes, or of each in a topic's words. What one gives is written beside the formulas."""
    for name in names or words(f"topics/{topic}/mistakes"):

        def rewrite(question: Derivation, slip: str = name) -> Iterator[str]:
            return question.working.slipped(slip)

        rewrite.__name__ = name
        rule(Derivation)(rewrite)
