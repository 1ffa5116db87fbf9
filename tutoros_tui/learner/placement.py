"""Finds where to start in few questions.

Learners come to know lessons in different ways: by the school year, with gaps that spread to what is built on them, a
strand at a time, or in no order. The answers say which sort of learner this is, as well as how far they have got.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping
from itertools import groupby
from math import exp, floor, prod

from tutoros_tui.curriculum.card import YEARS, Card
from tutoros_tui.learner.levels import LEVELS, Answers, Belief, Sort, Weights, bell
from tutoros_tui.learner.map import foundations_first

MOST_QUESTIONS = 20
_GAPS, _PICKED_UP = 0.05, 0.02
"""The chance of not knowing a lesson far below one's level, and of knowing one far above it."""
_BLUR = 0.2
_KNOCK_ON = 0.5
"""The chance that a gap spreads to a lesson that it helps with."""
_ANYWHERE = bell(len(YEARS) / 2, len(YEARS))
_WORTH_ASKING = 0.02
_OWN_DOUBT = 0.5
"""An answer also settles its own lesson. This weighs that against what it says of the others."""

_Description = tuple[dict[str, Weights], Weights, dict[float, float]]
"""Of a sort of learner: what they know at each level, their overall level, and how their strands scatter."""


class Placement:
    def __init__(self, cards: Mapping[str, Card], year: int | None = None) -> None:
        self._cards, self._difficulties = cards, _difficulties(cards)
        self._start = year - YEARS[0] if year else 0
        self._strands = defaultdict[str, list[str]](list)
        for name, card in cards.items():
            self._strands[card.strand].append(name)
        self._sorts = [Sort(self._strands, *each) for each in (self._in_a_year() if year else self._in_no_year())]

    def next_lesson(self, answers: Answers) -> str | None:
        """The lesson whose answer would say most. None when it is time to stop."""
        if len(answers) >= MOST_QUESTIONS or len(self._cards) < 2:
            return None
        beliefs, asked = [sort.belief(answers) for sort in self._sorts], {lesson for lesson, _ in answers}
        chances, worth = self._blended(Sort.chances, beliefs), self._blended(Sort.worths, beliefs)
        if not answers:
            return max(self._openers(), key=worth.__getitem__)
        telling = [name for name in worth if name not in asked and worth[name] > _WORTH_ASKING]
        # A strand can be claimed only if it is asked about, so the last questions are kept for the others.
        at_stake = {
            strand: sum(max(0, 2 * chances[name] - 1) for name in names)
            for strand, names in self._strands.items()
            if asked.isdisjoint(names)
        }
        owed = [strand for strand in at_stake if at_stake[strand] > 0.5]
        if owed and (not telling or len(owed) >= MOST_QUESTIONS - len(answers)):
            telling = self._strands[max(owed, key=at_stake.__getitem__)]
        return max(
            telling, key=lambda name: worth[name] + _OWN_DOUBT * chances[name] * (1 - chances[name]), default=None
        )

    def known(self, answers: Answers) -> dict[str, bool]:
        """Every lesson, known or not. Nothing is known that was itself missed, or is in a strand with no question."""
        chances = self._blended(Sort.chances, [sort.belief(answers) for sort in self._sorts])
        asked, order = self._asked(answers), foundations_first(self._cards)
        missed, shown = ({lesson for lesson, right in answers if right is mark} for mark in (False, True))
        for name in reversed(order):
            shown.update(self._cards[name].needs if name in shown else ())
        likely: dict[str, bool] = {}
        for name in order:
            card = self._cards[name]
            is_reached = chances[name] > 0.5 and all(map(likely.get, card.needs))
            likely[name] = name not in missed and (name in shown or is_reached)
        return {name: likely[name] and card.strand in asked for name, card in self._cards.items()}

    def _in_a_year(self) -> list[_Description]:
        """Most keep near their year. Some have met all of it so far, in any order, and have many gaps or few."""
        by_year, near = _by_level(self._difficulties), bell(self._start + 0.4, 0.8)
        in_any_order = _by_level({name: floor(at) + 0.5 for name, at in self._difficulties.items()})
        this_year = bell(self._start + 0.5, 0.4)
        return [
            (by_year, near, {0.15: 0.15, 0.5: 0.35, 1.0: 0.05}),
            *((_with_gaps(self._cards, in_any_order, more), this_year, {0.15: 0.17}) for more in (0, 0.12)),
            (by_year, _ANYWHERE, {0.5: 0.09, 3.0: 0.02}),
        ]

    def _in_no_year(self) -> list[_Description]:
        return [
            (_by_level(self._difficulties), _ANYWHERE, {0.5: 0.3, 3.0: 0.1}),
            (_by_level(_places(self._strands)), _ANYWHERE, {1.0: 0.25, 3.0: 0.15}),
            (_in_no_order(self._cards), _ANYWHERE, {0.15: 0.2}),
        ]

    def _openers(self) -> list[str]:
        """The eighth of the lessons nearest to the middle of last year, so that the first question is a fair one."""
        nearest = sorted(self._cards, key=lambda name: abs(self._difficulties[name] - (self._start - 0.5)))
        return nearest[: len(nearest) // 8 + 1]

    def _asked(self, answers: Answers) -> set[str]:
        return {self._cards[lesson].strand for lesson, _ in answers if lesson in self._cards}

    def _blended(self, measure: Callable[[Sort, Belief], dict[str, float]], beliefs: list[Belief]) -> dict[str, float]:
        """Averaged over the sorts of learner, each counting as much as it fits the answers."""
        total, blend = sum(belief.fit for belief in beliefs), dict.fromkeys(self._cards, 0.0)
        for sort, belief in zip(self._sorts, beliefs, strict=True):
            for name, value in measure(sort, belief).items():
                blend[name] += value * belief.fit / total
        return blend


def _difficulties(cards: Mapping[str, Card]) -> dict[str, float]:
    """In years. A strand's lessons for a year are spread through it, and those with no year through the course."""

    def shelf(card: Card) -> tuple[str, int]:
        return card.strand, card.year or 0

    found: dict[str, float] = {}
    for (_, year), group in groupby(sorted(cards.values(), key=shelf), shelf):
        names = [card.id for card in group]
        start, span = (year - YEARS[0], 1) if year else (0, len(YEARS))
        found |= {name: start + span * (place + 0.5) / len(names) for place, name in enumerate(names)}
    for name in foundations_first(cards):
        found[name] = max([found[name], *(found.get(need, 0) for need in cards[name].needs)])
    return found


def _places(strands: Mapping[str, list[str]]) -> dict[str, float]:
    """As difficulties, for one who goes down each strand whatever the years."""
    return {
        name: len(YEARS) * (place + 0.5) / len(names) for names in strands.values() for place, name in enumerate(names)
    }


def _by_level(difficulties: Mapping[str, float]) -> dict[str, Weights]:
    return {name: [_chance(level - at) for level in LEVELS] for name, at in difficulties.items()}


def _with_gaps(cards: Mapping[str, Card], knows: Mapping[str, Weights], more_gaps: float) -> dict[str, Weights]:
    """The more that a lesson is built on, the likelier it is to rest on a gap."""
    found: dict[str, Weights] = {}
    for name in foundations_first(cards):
        needed = [found[each] for each in cards[name].needs if each in found]
        helpful = [
            [1 - _KNOCK_ON * (1 - chance) for chance in found[each]] for each in cards[name].helped_by if each in found
        ]
        together = map(prod, zip(knows[name], *needed, *helpful, strict=True))
        found[name] = [max(_PICKED_UP, chance * (1 - more_gaps)) for chance in together]
    return found


def _in_no_order(cards: Mapping[str, Card]) -> dict[str, Weights]:
    """The level is then only how much is known. A lesson still waits for those that it needs."""
    shares = [(place + 0.5) / len(LEVELS) for place in range(len(LEVELS))]
    waits: dict[str, float] = {}
    for name in foundations_first(cards):
        waits[name] = 1 + sum(waits.get(need, 0) for need in cards[name].needs)
    return {name: [share**wait for share in shares] for name, wait in waits.items()}


def _chance(years_ahead: float) -> float:
    return _PICKED_UP + (1 - _GAPS - _PICKED_UP) / (1 + exp(-years_ahead / _BLUR))
