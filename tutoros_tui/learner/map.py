"""The lessons as one learner stands among them: what is open, what is due, and what to do next."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from graphlib import TopologicalSorter

from tutoros_tui.curriculum.library import Card
from tutoros_tui.learner.standing import Standing

REVIEWS_A_DAY = 5
STRUGGLING, STUCK = 5, 10
"""Problems without success: before going back to a prerequisite that is not mastered; before leaving regardless."""

_UNTOUCHED = Standing()


class Why(StrEnum):
    FIRST = "first"
    GO_BACK = "go_back"
    MOVE_ON = "move_on"
    REVIEW = "review"
    PRACTISE = "practise"
    BUILDS_ON = "builds_on"
    READY = "ready"
    CONFIRM = "confirm"
    ALL_DONE = "all_done"


@dataclass(frozen=True)
class Advice:
    why: Why
    lesson: str = ""
    because_of: str = ""
    """The lesson that the reason names."""


def foundations_first(cards: Mapping[str, Card]) -> list[str]:
    """Each lesson after all that it builds on, in whichever strand."""
    graph = {name: (*card.needs, *card.helped_by) for name, card in cards.items()}
    return [name for name in TopologicalSorter(graph).static_order() if name in cards]


def latest_doubt(standings: Iterable[Standing]) -> int:
    tried = (standing for standing in standings if standing.attempts)
    return max(tried, key=lambda standing: standing.order, default=_UNTOUCHED).doubt


@dataclass(frozen=True)
class Map:
    cards: Mapping[str, Card]
    """In teaching order."""
    standings: Mapping[str, Standing]
    today: int
    lifted: frozenset[str] = frozenset()
    """The lessons whose locks a teacher has lifted."""

    def __getitem__(self, lesson: str) -> Standing:
        return self.standings.get(lesson, _UNTOUCHED)

    def is_known(self, lesson: str) -> bool:
        """Mastered, or placed as known with nothing since to say otherwise."""
        standing = self[lesson]
        return bool(standing.memory or (standing.placed and standing.without_success < 2))

    def missing(self, lesson: str) -> tuple[str, ...]:
        """The hard prerequisites that lock a lesson."""
        return self._unmet(lesson, self.cards[lesson].needs)

    def shaky(self, lesson: str) -> tuple[str, ...]:
        """The soft prerequisites that deserve a warning."""
        return self._unmet(lesson, self.cards[lesson].helped_by)

    @cached_property
    def reviews(self) -> list[str]:
        """Today's reviews: rechecks, then the longest overdue. The daily limit holds whatever the clock did."""
        held = {lesson: memory for lesson in self.cards if (memory := self[lesson].memory)}
        done = sum(memory.day == self.today and memory.reviews > 0 for memory in held.values())
        due = sorted((lesson for lesson in held if held[lesson].is_due(self.today)), key=lambda name: held[name].due)
        rechecks = [lesson for lesson in held if self[lesson].recheck]
        return list(dict.fromkeys([*rechecks, *due[: max(0, REVIEWS_A_DAY - done)]]))[:REVIEWS_A_DAY]

    @property
    def doubt(self) -> int:
        return latest_doubt(self.standings.values())

    @property
    def alone_this_week(self) -> int:
        """In lessons and reviews. A learner's own problems are left out, since `1 + 1` is one."""
        return sum(self[name].alone_in_week_of(self.today) for name in self.cards)

    def opened_by(self, lesson: str) -> list[str]:
        """The lessons still to learn that build on this one, and wait for nothing else."""
        following = (name for name in self.cards if lesson in self._before(name) and not self.is_known(name))
        return [name for name in following if not (self.missing(name) or self.shaky(name))]

    def next_up(self) -> Advice:
        return next(self._advice(), Advice(Why.ALL_DONE))

    def _advice(self) -> Iterator[Advice]:
        """Everything worth doing, best first."""
        taught = sorted((name for name in self.cards if self[name].taught), key=lambda name: -self[name].worked)
        last = taught[0] if taught else ""
        if not taught and all(self[name].placed is None for name in self.cards):
            yield from (Advice(Why.FIRST, name) for name, card in self.cards.items() if card.always_open)
        if last:
            yield from self._way_out(last)
        if self.reviews:
            yield Advice(Why.REVIEW)
        yield from (Advice(Why.PRACTISE, name) for name in taught if self._is_worth_doing(name))
        yield from self._new_lessons(last)
        yield from (Advice(Why.CONFIRM, name) for name in self.cards if self.is_known(name) and not self[name].memory)
        resting = [name for name in self.cards if not self[name].memory and not self.missing(name)]
        yield from (Advice(Why.PRACTISE, name) for name in sorted(resting, key=lambda name: self[name].worked))

    def _way_out(self, lesson: str) -> Iterator[Advice]:
        failures = self[lesson].without_success
        if failures < STRUGGLING:
            return
        before = [name for name in self._before(lesson) if self[name].without_success < STUCK]
        yield from (Advice(Why.GO_BACK, self._first_open(name), lesson) for name in before if not self[name].memory)
        if failures >= STUCK:
            yield from (Advice(Why.GO_BACK, name, lesson) for name in before)
            elsewhere = (name for name in self.cards if name != lesson and self._is_worth_doing(name))
            yield from (Advice(Why.MOVE_ON, name, lesson) for name in elsewhere)

    def _new_lessons(self, last: str) -> Iterator[Advice]:
        """What follows from the last lesson, then the rest by year, leaving till last what a known lesson rests on."""
        ready = sorted(filter(self._is_worth_doing, self.cards), key=lambda name: self.cards[name].year or 0)
        if last and self.is_known(last):
            following = (name for name in ready if last in self._before(name) and not self.shaky(name))
            yield from (Advice(Why.BUILDS_ON, name, last) for name in following)
        beneath = {name for name in self.cards if self.is_known(name)}
        for name in reversed(foundations_first(self.cards)):
            beneath.update(self._before(name) if name in beneath else ())
        for name in sorted(ready, key=lambda name: (name in beneath, bool(self.shaky(name)))):
            yield Advice(Why.READY, name)

    def _is_worth_doing(self, lesson: str) -> bool:
        """A lesson that defeated the learner waits until something that it builds on has been done since."""
        standing = self[lesson]
        repaired = any(self[name].memory and self[name].worked > standing.worked for name in self._before(lesson))
        return not (self.is_known(lesson) or self.missing(lesson)) and (standing.without_success < STUCK or repaired)

    def _first_open(self, lesson: str) -> str:
        for _ in self.cards:
            lesson = next(iter(self.missing(lesson)), lesson)
        return lesson

    def _before(self, lesson: str) -> list[str]:
        card = self.cards[lesson]
        return [name for name in (*card.needs, *card.helped_by) if name in self.cards]

    def _unmet(self, lesson: str, before: tuple[str, ...]) -> tuple[str, ...]:
        standing = self[lesson]
        is_open = self.cards[lesson].always_open or standing.unlocked or lesson in self.lifted
        if is_open or standing.taught or self.is_known(lesson):
            return ()
        return tuple(
            name for name in before if name in self.cards and not (self.is_known(name) or self[name].ever_mastered)
        )
