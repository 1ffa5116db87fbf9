"""What a few answers say about a learner's level in each strand, for one way of coming to know lessons.

The levels are measured in school years. They scatter round one overall level, so each answer says a lot about its own
strand and a little about the rest.
"""

from collections.abc import Iterable, Mapping, Sequence
from math import exp, prod
from operator import mul
from typing import NamedTuple

from tutoros_tui.curriculum.card import YEARS

LEVELS = [step / 3 for step in range(-3, 3 * len(YEARS) + 4)]
"""In years since the course began."""
_SLIP, _LUCK = 0.1, 0.05

Answers = Sequence[tuple[str, bool]]
"""Each question's lesson, and whether it was answered rightly."""
Weights = list[float]
"""One for each of the levels."""


class Belief(NamedTuple):
    fit: float
    """How likely a learner is to be of this sort and to give these answers."""
    levels: dict[str, Weights]


class Sort:
    """A sort of learner. `knows` is their chance of knowing each lesson at each level."""

    def __init__(
        self,
        strands: Mapping[str, list[str]],
        knows: Mapping[str, Weights],
        overall: Weights,
        scatters: Mapping[float, float],
    ) -> None:
        """`scatters` says how far their strands lie from their overall level, each with its share of all learners."""
        self._strands, self._knows = strands, knows
        self._strand_of = {name: strand for strand, names in strands.items() for name in names}
        self._passes = {name: [_LUCK + (1 - _SLIP - _LUCK) * p for p in chances] for name, chances in knows.items()}
        self._learners = [
            (likely * common, bell(level, scatter))
            for level, likely in zip(LEVELS, overall, strict=True)
            for scatter, common in scatters.items()
        ]

    def belief(self, answers: Answers) -> Belief:
        """By Bayes' rule."""
        fits = {strand: [1.0] * len(LEVELS) for strand in self._strands}
        for lesson, right in answers:
            if strand := self._strand_of.get(lesson):
                fits[strand] = list(map(mul, fits[strand], (p if right else 1 - p for p in self._passes[lesson])))
        commons, bells = zip(*self._learners, strict=True)
        matches = {strand: [_mean(each, fit) for each in bells] for strand, fit in fits.items()}
        likely = list(map(prod, zip(commons, *matches.values(), strict=True)))
        by_level, levels = list(zip(*bells, strict=True)), {}
        for strand, fit in fits.items():
            from_the_rest = [weight / match for weight, match in zip(likely, matches[strand], strict=True)]
            levels[strand] = _scaled(map(mul, fit, (_mean(from_the_rest, column) for column in by_level)))
        return Belief(sum(likely), levels)

    def chances(self, belief: Belief) -> dict[str, float]:
        """Of knowing each lesson."""
        return {name: _mean(belief.levels[strand], self._knows[name]) for name, strand in self._strand_of.items()}

    def worths(self, belief: Belief) -> dict[str, float]:
        """For each lesson, how much of the doubt about its strand an answer would remove."""
        return {name: worth for each in belief.levels.items() for name, worth in self._worths(*each).items()}

    def _worths(self, strand: str, levels: Weights) -> dict[str, float]:
        names = self._strands[strand]
        chances = [_mean(levels, self._knows[name]) for name in names]
        doubts = [(chance * (1 - chance)) ** 2 for chance in chances]
        totals = [_mean(doubts, column) for column in zip(*(self._knows[name] for name in names), strict=True)]
        expected, size = _mean(levels, totals), _mean(doubts, doubts)
        swings = [weight * (total - expected) for weight, total in zip(levels, totals, strict=True)]
        rates = {name: _mean(levels, self._passes[name]) for name in names}
        return {name: _mean(swings, self._passes[name]) ** 2 / (p * (1 - p) * size) for name, p in rates.items()}


def bell(middle: float, spread: float) -> Weights:
    return _scaled(exp(-(((level - middle) / spread) ** 2) / 2) for level in LEVELS)


def _scaled(weights: Iterable[float]) -> Weights:
    total = sum(weights := list(weights))
    return [weight / total for weight in weights]


def _mean(weights: Iterable[float], values: Iterable[float]) -> float:
    return float(sum(map(mul, weights, values)))
