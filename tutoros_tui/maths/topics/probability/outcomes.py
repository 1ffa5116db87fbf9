"""Dice, spinners, coins and cards, whose outcomes are equally likely and can be counted."""

import math
from collections.abc import Callable, Sequence
from itertools import product
from typing import ClassVar

from tutoros_tui.maths.derivations.formulas import Formula
from tutoros_tui.maths.derivations.sizes import OWNER
from tutoros_tui.maths.questions import slots
from tutoros_tui.maths.questions.kind import Declined
from tutoros_tui.maths.questions.patterns import BETWEEN_ITEMS
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.topics.probability.chance import Chance, one_event, said

_MOST_OUTCOMES = 1000
_TESTS: dict[str, Callable[[int, int], bool]] = {
    "exactly": lambda outcome, number: outcome == number,
    "even": lambda outcome, _: outcome % 2 == 0,
    "odd": lambda outcome, _: outcome % 2 == 1,
    "prime": lambda outcome, _: outcome > 1 and all(outcome % factor for factor in range(2, outcome)),
    "square": lambda outcome, _: math.isqrt(outcome) ** 2 == outcome,
    "multiple": lambda outcome, number: number > 0 and outcome % number == 0,
    "factor": lambda outcome, number: outcome > 0 and number % outcome == 0,
    "above": lambda outcome, number: outcome > number,
    "below": lambda outcome, number: outcome < number,
    "at_least": lambda outcome, number: outcome >= number,
    "at_most": lambda outcome, number: outcome <= number,
}
_OTHER_BOUNDARY = {"above": "at_least", "at_least": "above", "below": "at_most", "at_most": "below"}
_SUITS = {"heart": "red", "diamond": "red", "club": "black", "spade": "black"}
_PICTURES = ("jack", "queen", "king")
_RANKS = ("ace", *map(str, range(2, 11)), *_PICTURES)


class Numbered(Chance):
    """A die, a spinner or numbered cards. With two dice, the event is about their total."""

    slots: ClassVar = dict.fromkeys(("lowest", "highest", "sections", "number", "either", "trials"), slots.WHOLE) | {
        "faces": slots.many(slots.WHOLE, 3, unbroken=True),
        "name": OWNER,
    }
    kept = ("lowest", "highest", "sections", "faces")

    @property
    def faces(self) -> list[int]:
        lowest, highest = int(self.facts.get("lowest", 1)), int(self.facts.get("highest", 0))
        listed = self.facts["faces"].split(BETWEEN_ITEMS) if "faces" in self.facts else ()
        faces = list(map(int, listed)) or list(range(lowest, min(highest, _MOST_OUTCOMES + 1) + 1))
        if len(faces) < 2 or max(faces) > _MOST_OUTCOMES or int(self.facts.get("sections", len(faces))) != len(faces):
            raise Declined
        return faces

    def to_the_chance(self) -> Sequence[Formula]:
        test, faces = self.facts["test"], self.faces
        slips = {"boundary_miscounted": self._ways(_OTHER_BOUNDARY[test])} if test in _OTHER_BOUNDARY else {}
        slips |= (
            {"one_taken_as_prime": f"{self._ways(test)} + 1"}
            if test == "prime" and 1 in faces and "not" not in self.facts
            else {}
        )
        total = f"{len(faces)} × {len(faces)}" if "two" in self.facts else str(len(faces))
        *counting, last = one_event(self._ways(test), total, **slips)
        if "two" in self.facts and test == "exactly":
            last.slips = {**last.slips, "totals_taken_as_equally_likely": f"1/{2 * len(faces) - 1}"}
        return *counting, last

    def _ways(self, test: str) -> str:
        numbers = [int(self.facts[name]) for name in ("number", "either") if name in self.facts] or [0]
        outcomes = map(sum, product(self.faces, repeat=2)) if "two" in self.facts else self.faces
        return str(sum(any(_TESTS[test](each, n) for n in numbers) != ("not" in self.facts) for each in outcomes))

    @property
    def story(self) -> tuple[str, str]:
        faces = self.facts.get("faces", "").replace(";", ",")
        is_a_die = self.faces == list(range(1, 7))
        done = "two_dice" if "two" in self.facts else "die" if is_a_die else "listed" if faces else "numbered"
        event = said(f"wording.tests.{self.facts['test']}", number=self.facts.get("number"))
        event = said("wording.either", one=event, other=self.facts["either"]) if "either" in self.facts else event
        event = said("wording.total", event=event) if "two" in self.facts else event
        return said(f"wording.{done}", faces=faces, lowest=self.faces[0], highest=self.faces[-1]), _negated(self, event)


class Cards(Chance):
    """A card from the usual pack. Its facts name what the card must be, or either of two things."""

    slots: ClassVar = {
        "trials": slots.WHOLE,
        "name": OWNER,
        "spots": slots.WHOLE,
        "fifty_two": slots.maths(lambda node: tree.whole(node) == 52),
    }
    kept = ("fifty_two",)

    def to_the_chance(self) -> Sequence[Formula]:
        wanted = self._marks("colour", "rank", "spots", "suit")
        cards = [
            {rank, suit, colour, "picture" * (rank in _PICTURES)} for rank in _RANKS for suit, colour in _SUITS.items()
        ]
        if self.facts.get("spots", "2") not in _RANKS or ("either" in self.facts and "not" in self.facts):
            raise Declined
        first, second = (
            sum(set(marks) <= card for card in cards) for marks in (wanted, self._marks("either") or ["-"])
        )
        ways = sum((set(wanted) <= card or self.facts.get("either") in card) != ("not" in self.facts) for card in cards)
        return one_event(
            str(ways), str(len(cards)), **({"overlap_counted_twice": f"{first} + {second}"} if second else {})
        )

    def _marks(self, *names: str) -> list[str]:
        return [self.facts[name] for name in names if name in self.facts]

    @property
    def story(self) -> tuple[str, str]:
        first, *more = (
            said(f"wording.cards.{mark}") if mark.isalpha() else mark
            for mark in self._marks("rank", "spots", "colour", "suit")
        )
        phrase = "wording.coloured" if "colour" in self.facts else "wording.suited"
        event = said(phrase, rank=first, colour=more[0], suit=more[0]) if more else first
        other = [said(f"wording.cards.{mark}") for mark in self._marks("either")]
        return said("wording.pack"), _negated(
            self, said("wording.either", one=event, other=other[0]) if other else event
        )


class Tosses(Chance):
    """So many heads, from one coin or from several."""

    slots: ClassVar = dict.fromkeys(("coins", "heads", "trials"), slots.WHOLE) | {"name": OWNER}
    kept = ()

    def to_the_chance(self) -> Sequence[Formula]:
        coins = int(self.facts["coins"])
        heads = int(self.facts.get("heads", coins))
        if (
            not 0 <= heads <= coins <= 6
            or ("single" in self.facts and coins > 1)
            or ("pair" in self.facts and coins != 2)
        ):
            raise Declined
        counts = range(heads, coins + 1) if "at_least" in self.facts else (heads,)
        return one_event(str(sum(math.comb(coins, count) for count in counts)), " × ".join("2" * coins))

    @property
    def story(self) -> tuple[str, str]:
        coins, side = self.facts["coins"], said(f"wording.sides.{self.facts['side']}")
        event = said(
            "wording.at_least" if "at_least" in self.facts else "wording.just",
            count=self.facts.get("heads", coins),
            side=side,
        )
        return (said("wording.coin"), side) if coins == "1" else (said("wording.coins", coins=coins), event)


def _negated(question: Chance, event: str) -> str:
    return said("wording.not" if "not" in question.facts else "wording.getting", event=event)
