"""A kind of question that only has to say what it is given, what is wanted, and which formulas hold."""

from abc import abstractmethod
from collections.abc import Hashable, Iterator, Sequence
from functools import cached_property
from typing import Any, ClassVar

from tutoros_tui.maths.answers.stepping import worked
from tutoros_tui.maths.answers.worth import worth
from tutoros_tui.maths.derivations.formulas import Formula, Working, chain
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


def _worth(calculation: str) -> Hashable:
    try:
        return worth(calculation)
    except Refusal:
        return None


def register_slips(topic: str) -> None:
    """Makes a rule of each mistake in a topic's words. What it gives is written beside the formulas."""
    for name in words(f"topics/{topic}/mistakes"):

        def rewrite(question: Derivation, slip: str = name) -> Iterator[str]:
            return question.working.slipped(slip)

        rewrite.__name__ = name
        rule(Derivation)(rewrite)
