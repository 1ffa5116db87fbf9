"""Finds where to start in few questions.

A learner has a level in each strand, measured in school years, and probably knows the lessons below it. The levels
scatter round one overall level, so each answer says a lot about its own strand and a little about the rest.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from math import exp, prod
from operator import mul

from tutoros_tui.curriculum.card import YEARS, Card
from tutoros_tui.learner.map import foundations_first

MOST_QUESTIONS = 20
_SLIP, _LUCK = 0.1, 0.05
_GAPS, _PICKED_UP = 0.06, 0.03
"""The chance of not knowing a lesson far below one's level, and of knowing one far above it."""
_BLUR = 0.25
_LEVELS = [step / 3 for step in range(-3, 3 * len(YEARS) + 4)]
"""In years since the course began."""
_SCATTERS = {0.4: 0.6, 1.0: 0.3, 3.0: 0.1}
"""How far a learner's strands lie from their overall level, with how common that is."""
_ROUND_THE_YEAR = 1.0
_WORTH_ASKING = 0.05

Answers = Sequence[tuple[str, bool]]
"""Each question's lesson, and whether it was answered rightly."""
Weights = list[float]
"""One for each of the levels."""


class Placement:
    def __init__(self, cards: Mapping[str, Card], year: int | None = None) -> None:
        self._cards, self._difficulties = cards, _difficulties(cards)
        self._start = year - YEARS[0] if year else 0
        self._knows = {name: [_chance(level - at) for level in _LEVELS] for name, at in self._difficulties.items()}
        self._passes = {name: [_LUCK + (1 - _SLIP - _LUCK) * p for p in knows] for name, knows in self._knows.items()}
        self._strands = defaultdict[str, list[str]](list)
        for name, card in cards.items():
            self._strands[card.strand].append(name)
        overall = _bell(self._start + 0.25, _ROUND_THE_YEAR) if year else _bell(len(YEARS) / 2, len(YEARS))
        self._learners = [
            (likely * common, _bell(level, scatter))
            for level, likely in zip(_LEVELS, overall, strict=True)
            for scatter, common in _SCATTERS.items()
        ]

    def next_lesson(self, answers: Answers) -> str | None:
        """The lesson whose answer would say most. None when it is time to stop."""
        if len(answers) >= MOST_QUESTIONS or len(self._cards) < 2:
            return None
        levels, asked = self._levels(answers), {lesson for lesson, _ in answers}
        worth = {name: worth for strand in levels for name, worth in self._worth(strand, levels[strand]).items()}
        telling = [name for name in worth if name not in asked and worth[name] > _WORTH_ASKING]
        if not answers:
            return max(self._openers(), key=worth.__getitem__)
        # A strand can be claimed only if it is asked about, so the last questions are kept for the others.
        at_stake = {strand: self._at_stake(strand, levels[strand]) for strand in levels.keys() - self._asked(answers)}
        owed = [strand for strand in self._strands if at_stake.get(strand, 0) > 0.5]
        if owed and (not telling or len(owed) >= MOST_QUESTIONS - len(answers)):
            telling = self._strands[max(owed, key=at_stake.__getitem__)]
        return max(telling, key=worth.__getitem__, default=None)

    def known(self, answers: Answers) -> dict[str, bool]:
        """Every lesson, known or not. Nothing is known that was itself missed, or is in a strand with no question."""
        levels, asked, order = self._levels(answers), self._asked(answers), foundations_first(self._cards)
        missed, shown = ({lesson for lesson, right in answers if right is mark} for mark in (False, True))
        for name in reversed(order):
            shown.update(self._cards[name].needs if name in shown else ())
        likely: dict[str, bool] = {}
        for name in order:
            card = self._cards[name]
            is_reached = _mean(levels[card.strand], self._knows[name]) > 0.5 and all(map(likely.get, card.needs))
            likely[name] = name not in missed and (name in shown or is_reached)
        return {name: likely[name] and card.strand in asked for name, card in self._cards.items()}

    def _openers(self) -> list[str]:
        """The eighth of the lessons nearest to the middle of last year, so that the first question is a fair one."""
        nearest = sorted(self._cards, key=lambda name: abs(self._difficulties[name] - (self._start - 0.5)))
        return nearest[: len(nearest) // 8 + 1]

    def _asked(self, answers: Answers) -> set[str]:
        return {self._cards[lesson].strand for lesson, _ in answers if lesson in self._cards}

    def _levels(self, answers: Answers) -> dict[str, Weights]:
        """How likely each level is in each strand, by Bayes' rule."""
        fits = {strand: [1.0] * len(_LEVELS) for strand in self._strands}
        for lesson, right in answers:
            if card := self._cards.get(lesson):
                chances = (p if right else 1 - p for p in self._passes[lesson])
                fits[card.strand] = list(map(mul, fits[card.strand], chances))
        commons, bells = zip(*self._learners, strict=True)
        matches = {strand: [_mean(bell, fit) for bell in bells] for strand, fit in fits.items()}
        likely = list(map(prod, zip(commons, *matches.values(), strict=True)))
        by_level, levels = list(zip(*bells, strict=True)), {}
        for strand, fit in fits.items():
            from_the_rest = [weight / match for weight, match in zip(likely, matches[strand], strict=True)]
            levels[strand] = _scaled(map(mul, fit, (_mean(from_the_rest, column) for column in by_level)))
        return levels

    def _worth(self, strand: str, levels: Weights) -> dict[str, float]:
        """For each lesson, how much of the doubt about its strand an answer would remove."""
        names = self._strands[strand]
        chances = [_mean(levels, self._knows[name]) for name in names]
        doubts = [(chance * (1 - chance)) ** 2 for chance in chances]
        totals = [_mean(doubts, column) for column in zip(*(self._knows[name] for name in names), strict=True)]
        expected, size = _mean(levels, totals), _mean(doubts, doubts)
        swings = [weight * (total - expected) for weight, total in zip(levels, totals, strict=True)]
        rates = {name: _mean(levels, self._passes[name]) for name in names}
        return {name: _mean(swings, self._passes[name]) ** 2 / (p * (1 - p) * size) for name, p in rates.items()}

    def _at_stake(self, strand: str, levels: Weights) -> float:
        """How many more lessons would be classed rightly if the strand could be claimed."""
        return sum(max(0, 2 * _mean(levels, self._knows[name]) - 1) for name in self._strands[strand])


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


def _chance(years_ahead: float) -> float:
    return _PICKED_UP + (1 - _GAPS - _PICKED_UP) / (1 + exp(-years_ahead / _BLUR))


def _bell(middle: float, spread: float) -> Weights:
    return _scaled(exp(-(((level - middle) / spread) ** 2) / 2) for level in _LEVELS)


def _scaled(weights: Iterable[float]) -> Weights:
    total = sum(weights := list(weights))
    return [weight / total for weight in weights]


def _mean(weights: Iterable[float], values: Iterable[float]) -> float:
    return float(sum(map(mul, weights, values)))
