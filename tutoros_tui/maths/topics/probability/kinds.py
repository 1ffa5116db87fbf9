"""Questions about chance."""

from collections.abc import Sequence
from typing import ClassVar

from tutoros_tui.maths.answers.numerals import is_a_number
from tutoros_tui.maths.derivations.formulas import Formula
from tutoros_tui.maths.derivations.sizes import OCCASIONS, OWNER
from tutoros_tui.maths.questions import slots
from tutoros_tui.maths.questions.kind import Declined, Kind
from tutoros_tui.maths.questions.patterns import BETWEEN_ITEMS
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.topics.probability.bags import Bag, TwoPicks, both
from tutoros_tui.maths.topics.probability.chance import Chance, said
from tutoros_tui.maths.topics.probability.counting import Combinations, LetterOfAWord, RelativeFrequency
from tutoros_tui.maths.topics.probability.outcomes import Cards, Numbered, Tosses
from tutoros_tui.maths.values.reals import exact
from tutoros_tui.words import words

_PROBABILITY = slots.maths(
    lambda node: slots.is_expression(node) and is_a_number(node) and not tree.letters(node) and 0 <= exact(node) <= 1
)
_STEM = 3


class FromAProbability(Chance):
    """The chance of an event is given. Wanted are the chance that it does not happen, or how often to expect it."""

    slots: ClassVar = {
        "given": _PROBABILITY,
        "trials": slots.Slot(lambda item: slots.WHOLE.takes(item) or OCCASIONS.takes(item)),
        **dict.fromkeys(("event", "denied", "subject", "asked_about"), slots.many(slots.NOUN, 1)),
        "occasions": slots.NOUN,
        "name": OWNER,
    }

    @property
    def usual_form(self) -> str:
        return "fraction" if "/" in self.facts["given"] else ""

    def to_the_chance(self) -> Sequence[Formula]:
        """Both must speak of one event, though one may say "wins" and the other "winning"."""
        happens = {word[:_STEM] for word in said("wording.happens").split()}
        told, asked = self._stems("event"), self._stems("subject", "asked_about") - happens
        if not (asked == self._stems("denied") if "denied" in self.facts else asked <= told):
            raise Declined
        given = f"({self.facts['given']})"
        if "not" not in self.facts:
            return [Formula("chance", given)]
        slips = {"digits_each_made_up_to_ten": f"1.1 − {given}"} if len(self.facts["given"]) == len("0.35") else {}
        return [
            Formula(
                "chance",
                f"1 − {given}",
                "complement",
                (),
                opposite_event_given=given,
                probability_upside_down=f"1/{given}",
                **slips,
            )
        ]

    def _stems(self, *names: str) -> set[str]:
        return {word[:_STEM] for name in names if name in self.facts for word in self.facts[name].split(BETWEEN_ITEMS)}

    @property
    def story(self) -> tuple[str, str]:
        return said("wording.given", given=self.facts["given"]), said(
            "wording.fails" if "not" in self.facts else "wording.succeeds"
        )


class LastOutcome(Chance):
    """The chances of all the outcomes but one are given."""

    slots: ClassVar = {
        **dict.fromkeys(("given_1", "given_2", "given_3"), _PROBABILITY),
        **dict.fromkeys(("named_1", "named_2", "named_3", "asked_about", "thing"), slots.NOUN),
        "name": OWNER,
        "outcomes": slots.many(slots.NOUN, 3, unbroken=True),
    }

    @property
    def known(self) -> list[str]:
        return [fact for name, fact in sorted(self.facts.items()) if name.startswith("given_")]

    @property
    def usual_form(self) -> str:
        return "fraction" if "/" in "".join(self.known) else ""

    def to_the_chance(self) -> Sequence[Formula]:
        named = [fact for name, fact in self.facts.items() if name.startswith(("named_", "asked_about"))]
        if sorted(named) != sorted(set(self.facts["outcomes"].split(BETWEEN_ITEMS))):
            raise Declined
        known = Formula("known", " + ".join(self.known), "add_known_chances")
        return known, Formula("chance", "1 − known", "complement", opposite_event_given="known")

    @property
    def story(self) -> tuple[str, str]:
        colours = said("wording.colours").split()[: len(self.known) + 1]
        pairs = zip(colours, self.known, strict=False)
        chances = " ".join(said("wording.chance_of", event=colour, given=given) for colour, given in pairs)
        return said("wording.only", outcomes=", ".join(colours), chances=chances), colours[-1]


class Independent(Chance):
    """Two events that do not affect each other both happen."""

    slots: ClassVar = dict.fromkeys(("one", "other"), _PROBABILITY) | {
        "name": OWNER,
        **dict.fromkeys(("event", "other_event"), slots.many(slots.NOUN, 1)),
        "face": slots.maths(lambda node: tree.whole(node) in range(1, 7)),
    }
    kept = ("face",)

    def __init__(self, name: str, facts: dict[str, str]) -> None:
        super().__init__(name, facts | {"other": facts["one"]} if "twice" in facts else facts)

    @property
    def usual_form(self) -> str:
        return "fraction" if "/" in self.facts["one"] + self.facts["other"] else ""

    def to_the_chance(self) -> Sequence[Formula]:
        steps = ("first_event", "second_event") if "counted" in self.facts else ("", "")
        return Formula("first", self.facts["one"], steps[0]), Formula("second", self.facts["other"], steps[1]), both()

    @property
    def story(self) -> tuple[str, str]:
        if "counted" in self.facts:
            done, event = words("topics/probability/questions")["wording"]["counted"][
                "{one} {other}".format(**self.facts)
            ]
            return done, event
        return said("wording.independent", one=self.facts["one"], other=self.facts["other"]), said("wording.both")


class Exclusive(Independent):
    """One or the other of two events that cannot both happen."""

    def to_the_chance(self) -> Sequence[Formula]:
        one, other = self.facts["one"], self.facts["other"]
        return [
            Formula("chance", f"{one} + {other}", "either", probabilities_multiplied_for_either=f"({one}) × ({other})")
        ]

    @property
    def story(self) -> tuple[str, str]:
        return said("wording.exclusive", one=self.facts["one"], other=self.facts["other"]), said("wording.one_or_other")


KINDS: dict[str, type[Kind]] = {
    "numbered": Numbered,
    "cards": Cards,
    "tosses": Tosses,
    "bag": Bag,
    "two_picks": TwoPicks,
    "from_a_probability": FromAProbability,
    "independent": Independent,
    "last_outcome": LastOutcome,
    "letter": LetterOfAWord,
    "relative_frequency": RelativeFrequency,
    "combinations": Combinations,
    "exclusive": Exclusive,
}
