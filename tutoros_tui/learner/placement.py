"""Finds where to start in few questions, by ruling out imagined learners who would have answered differently.

Each imagined learner is one bit of a very large integer, so a whole crowd is handled by one `&`.
"""

from collections.abc import Mapping, Sequence
from math import ceil
from random import Random

from tutoros_tui.curriculum.library import Card
from tutoros_tui.learner.map import foundations_first

MOST_QUESTIONS = 12
_LEVELS, _PER_LEVEL = 16, 1 << 13
_CROWD = _LEVELS * _PER_LEVEL
_SLIP, _LUCK = 3 / 32, 1 / 32
_SETTLED = 0.9
_LEAN = 0.4
_WARM_UP = (1 / 8, 1 / 2)
"""The easiest share of the lessons, from which each of the first questions is drawn."""

Answers = Sequence[tuple[str, bool]]
"""Each question's lesson, and whether it was answered rightly."""


class Placement:
    def __init__(self, cards: Mapping[str, Card]) -> None:
        chance = Random(0)
        strands = dict.fromkeys(card.strand for card in cards.values())
        # Each imagined learner is behind, level or ahead in each strand, since schools take them in any order.
        leanings = {strand: (_some(chance, 1 / 2), _some(chance, 1 / 2)) for strand in strands}
        self._knows: dict[str, int] = {}
        self._passes: dict[str, int] = {}
        difficulties = _difficulties(cards)
        self._easiest_first = sorted(difficulties, key=difficulties.__getitem__)
        for lesson, difficulty in difficulties.items():
            card = cards[lesson]
            leans, ahead = leanings[card.strand]
            easier, level, harder = (_reached(chance, difficulty + shift) for shift in (-_LEAN, 0, _LEAN))
            knows = ~leans & level | leans & (ahead & easier | ~ahead & harder)
            for need in card.needs:
                knows &= self._knows.get(need, knows)
            for helper in card.helped_by:
                knows &= self._knows.get(helper, knows) | _some(chance, 1 / 4)
            self._knows[lesson] = knows
            self._passes[lesson] = knows & ~_some(chance, _SLIP) | _some(chance, _LUCK)

    def next_lesson(self, answers: Answers) -> str | None:
        """The lesson whose answer would say most about all the others. None when it is time to stop."""
        crowd = self._crowd(answers)
        size, asked = crowd.bit_count(), {lesson for lesson, _ in answers}
        shares = self._shares(crowd)
        doubtful = [lesson for lesson, share in shares.items() if 1 - _SETTLED < share < _SETTLED]

        def telling(lesson: str) -> float:
            passing = crowd & self._passes[lesson]
            rate = passing.bit_count() / size
            together = ((passing & self._knows[other]).bit_count() / size - rate * shares[other] for other in doubtful)
            return sum(amount**2 for amount in together) / (rate * (1 - rate) or 1)

        if len(answers) >= MOST_QUESTIONS:
            return None
        unasked = [lesson for lesson in doubtful if lesson not in asked]
        share = _WARM_UP[len(answers)] if len(answers) < len(_WARM_UP) else 1
        gentle = self._easiest_first[: ceil(share * len(self._easiest_first))]
        return max([lesson for lesson in unasked if lesson in gentle] or unasked, key=telling, default=None)

    def known(self, answers: Answers) -> dict[str, bool]:
        """Every lesson, known or not. One that was itself answered wrongly is never called known."""
        missed = {lesson for lesson, right in answers if not right}
        shares = self._shares(self._crowd(answers))
        return {lesson: share > 0.5 and lesson not in missed for lesson, share in shares.items()}

    def _crowd(self, answers: Answers) -> int:
        crowd = (1 << _CROWD) - 1
        for lesson, right in answers:
            if lesson in self._passes:
                crowd = crowd & (self._passes[lesson] if right else ~self._passes[lesson]) or crowd
        return crowd

    def _shares(self, crowd: int) -> dict[str, float]:
        size = crowd.bit_count()
        return {lesson: (crowd & knows).bit_count() / size for lesson, knows in self._knows.items()}


def _difficulties(cards: Mapping[str, Card]) -> dict[str, float]:
    """From 0 to 1, foundations first: how deep a lesson lies in the graph, in its strand and in the teaching order."""
    depths: dict[str, int] = {}
    for lesson in foundations_first(cards):
        card = cards[lesson]
        depths[lesson] = 1 + max((depths.get(name, -1) for name in (*card.needs, *card.helped_by)), default=-1)
    deepest = max(depths.values(), default=0) or 1

    def along(lesson: str, lessons: list[str]) -> float:
        return (lessons.index(lesson) + 0.5) / len(lessons)

    def strand_of(lesson: str) -> list[str]:
        return [name for name, card in cards.items() if card.strand == cards[lesson].strand]

    return {
        lesson: (depth / deepest + along(lesson, strand_of(lesson)) + along(lesson, list(cards))) / 3
        for lesson, depth in depths.items()
    }


def _reached(chance: Random, difficulty: float) -> int:
    """Those who would know a lesson this far along, given its prerequisites. The crowd runs from new to expert."""
    crowd = 0
    for level in range(_LEVELS):
        ahead = 1.4 * level / (_LEVELS - 1) - 0.15 - difficulty
        crowd = crowd << _PER_LEVEL | _some(chance, min(max(0.7 + 2 * ahead, 2 / 32), 31 / 32), _PER_LEVEL)
    return crowd


def _some(chance: Random, share: float, size: int = _CROWD) -> int:
    """Random bits, each set with this chance to the nearest 1/32: built up from its binary digits."""
    bits, digits = 0, round(share * 32)
    for place in range(5):
        bits = bits | chance.getrandbits(size) if digits >> place & 1 else bits & chance.getrandbits(size)
    return bits
