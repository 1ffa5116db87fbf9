"""Change a force and watch the box; change an angle and watch the sum. Never on the problem's own numbers."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import chain, combinations, product
from typing import ClassVar, Self

from tutoros_tui.figures.drawings.forces import forces_in
from tutoros_tui.figures.fields import Fields, say
from tutoros_tui.figures.kinds import describe, faults
from tutoros_tui.maths.goals.specs import Figure
from tutoros_tui.regional import to_local
from tutoros_tui.words import words


@dataclass(frozen=True)
class Explorer(ABC):
    """A few dials, and the figure and reading that follow from them."""

    name: ClassVar[str]
    ranges: ClassVar[tuple[range, ...]]

    values: tuple[int, ...]
    barred: frozenset[Fraction] = frozenset()
    """The numbers that the problem shows. Barring its unknown too would give that away as a gap."""

    @property
    @abstractmethod
    def figure(self) -> Figure: ...

    @property
    @abstractmethod
    def reading(self) -> str: ...

    @property
    def trail(self) -> Figure | None:
        """Where things go from here, if they move."""
        return None

    @property
    def title(self) -> str:
        return say(self.name, "title")

    @property
    def dials(self) -> list[tuple[str, str]]:
        """Each dial's name and setting."""
        dials = words("figures")[self.name]["dials"]
        return [
            (dial["name"], dial["settings"][value] if "settings" in dial else f"{value}{dial['unit']}")
            for dial, value in zip(dials, self.values, strict=True)
        ]

    @property
    def in_words(self) -> str:
        """All of it, for plain mode and speech."""
        return f"{describe(self.figure)} {to_local(self.reading)}"

    @property
    def instructions(self) -> str:
        return say(self.name, "instructions")

    def allows(self, dial: int, value: int) -> bool:
        return value in self.ranges[dial] and (dial > 1 or value not in self.barred)

    def turned(self, dial: int, way: int) -> Self:
        """On to the next allowed setting, up (1) or down (-1)."""
        further = (value for value in self.ranges[dial][::way] if (value - self.values[dial]) * way > 0)
        return next((self._with(dial, value) for value in further if self.allows(dial, value)), self)

    def told(self, message: str) -> tuple[Self, str]:
        """Takes `left 5` or `moving`, and gives the new state with what to say."""
        typed = re.findall(r"[a-z]+|[-−]?[0-9]{1,9}(?:\.[0-9]+)?", message.lower())
        numbers = [word for word in typed if not word.isalpha()]
        for index, dial in enumerate(words("figures")[self.name]["dials"]):
            named = [place for place, word in enumerate(dial["words"]) if word in typed]
            if named and len(numbers) == ("settings" not in dial):
                value = named[0] if "settings" in dial else int(numbers[0]) if numbers[0].isdigit() else -1
                if not self.allows(index, value):
                    return self, say("explorer", "barred") if value in self.barred else say(self.name, "limits")
                return (changed := self._with(index, value)), changed.in_words
        return self, self.instructions

    def _with(self, dial: int, value: int) -> Self:
        return replace(self, values=(*self.values[:dial], value, *self.values[dial + 1 :]))


class ForceExplorer(Explorer):
    name = "force_explorer"
    ranges = (range(21), range(21), range(2))
    _SPEED, _MASS = 12, 2

    @property
    def figure(self) -> Figure:
        left, right, _ = self.values
        return {"kind": "forces", "left": left, "right": right, "longest": self.ranges[0][-1]}

    @property
    def reading(self) -> str:
        left, right, moving = self.values
        way = "balanced" if left == right else "left" if left > right else "right"
        return say(self.name, f"{'moving' if moving else 'rest'}_{way}", net=abs(right - left))

    @property
    def trail(self) -> Figure:
        left, right, moving = self.values
        return {"kind": "trail", "speed": self._SPEED * moving, "gain": f"{right - left}/{self._MASS}"}


class AngleExplorer(Explorer):
    name = "angle_explorer"
    ranges = (range(15, 151), range(15, 151))

    @property
    def figure(self) -> Figure:
        return {"kind": "triangle", "angles": [*self.values, 180 - sum(self.values)], "strip": True}

    @property
    def reading(self) -> str:
        left, right = self.values
        return say(self.name, "sum", left=left, right=right, top=180 - left - right)

    def allows(self, dial: int, value: int) -> bool:
        return super().allows(dial, value) and value + self.values[1 - dial] <= 165


def explorer_for(figure: Figure | None) -> Explorer | None:
    """It opens on numbers unlike any in the problem, whether shown, unknown or a step away."""
    if not figure or figure.get("kind") not in ("forces", "triangle", "strip") or faults(figure):
        return None
    forces = figure["kind"] == "forces"
    fields = Fields(figure)
    amounts = [*chain(*forces_in(fields).values())] if forces else fields.amounts("angles", 2, 4, "°")
    shown = frozenset(amount.size for amount in amounts if amount.shown)
    near = set(_near([amount.size for amount in amounts]))
    starts = product(range(3, 21), repeat=2) if forces else product(range(40, 80, 5), range(65, 20, -1))
    one, other = min(starts, key=lambda pair: _likeness(pair, near, forces))
    return ForceExplorer((one, other, 0), shown) if forces else AngleExplorer((one, other), shown)


def _near(sizes: list[Fraction]) -> Iterator[Fraction]:
    yield from sizes
    yield from (180 - size for size in sizes)
    for one, other in combinations(sizes, 2):
        yield from (one + other, abs(one - other))
    yield from (abs(sum(sizes, Fraction(0)) - 2 * size) for size in sizes)


def _likeness(pair: tuple[int, ...], near: set[Fraction], forces: bool) -> tuple[int, bool]:
    """How many of the numbers on show belong to the problem, then whether the picture would be dull."""
    one, other = pair
    return len(near & {one, other, abs(other - one) if forces else 180 - one - other}), other - one < 4
