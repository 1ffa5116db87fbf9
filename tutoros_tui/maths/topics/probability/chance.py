"""What every question about chance has: its answer is a probability, or the number of times to expect."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from typing import ClassVar

from tutoros_tui.maths.derivations.formulas import Formula, Working
from tutoros_tui.maths.derivations.kind import Derivation
from tutoros_tui.maths.goals.specs import Quantity
from tutoros_tui.maths.questions.kind import Declined
from tutoros_tui.words import Phrasebook

said = Phrasebook("topics/probability/questions")


def one_event(ways: str, total: str, **slips: str) -> list[Formula]:
    """`ways` and `total` count equally likely outcomes."""
    return [
        Formula("total", total, "count_outcomes"),
        Formula("ways", ways, "count_ways", ["total − ways"], **slips).after("total"),
        Formula(
            "chance",
            "ways ÷ total",
            "ways_out_of_total",
            ["1 − ways ÷ total", "1 ÷ total"],
            compared_with_the_rest="ways ÷ (total − ways)",
            probability_upside_down="total ÷ ways",
            opposite_event_given="1 − ways ÷ total",
            one_way_counted="1 ÷ total",
            taken_as_fifty_fifty="1/2",
            one_way_missed="(ways − 1) ÷ total",
        ),
    ]


class Chance(Derivation):
    style: ClassVar[str] = "fraction"

    @abstractmethod
    def to_the_chance(self) -> Sequence[Formula]:
        """They lead to `chance`."""

    @property
    @abstractmethod
    def story(self) -> tuple[str, str]:
        """What is done, and the event, in the tutor's words."""

    @property
    def givens(self) -> dict[str, str]:
        return {"trials": self.facts["trials"]} if "trials" in self.facts else {}

    @property
    def wanted(self) -> str:
        if ("trials" in self.facts) != ("expected" in self.facts):
            raise Declined
        return "expected" if "expected" in self.facts else "percent" if self.unit else "chance"

    @property
    def unit(self) -> str:
        return "%" if self.facts.get("form") == "percent" else ""

    @property
    def formulas(self) -> Sequence[Formula]:
        return (
            *self.to_the_chance(),
            Formula(
                "expected",
                "chance × trials",
                "expected",
                ["trials ÷ total"],
                trials_divided_by_chance="trials ÷ chance",
            ),
            Formula("percent", "chance × 100", "as_percent"),
        )

    def is_possible(self, working: Working) -> bool:
        return all(0 <= working.values.get(name, 0) <= 1 for name in ("first", "second", "chance"))

    def solution(self) -> Quantity:
        is_free = self.wanted == "chance" and not self.facts.keys() & {"form", "rounding"}
        return replace(super().solution(), type="probability", form=self.usual_form) if is_free else super().solution()

    @property
    def usual_form(self) -> str:
        return "fraction"

    @property
    def asked(self) -> str:
        done, event = self.story
        question = said("wording.expected" if "trials" in self.facts else "wording.chance", event=event, **self.givens)
        return " ".join((done, question, *self._instructions()))
