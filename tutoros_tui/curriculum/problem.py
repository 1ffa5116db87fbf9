"""A problem with its numbers filled in: one or more parts, each with a goal of one of four kinds."""

from dataclasses import dataclass
from typing import Any

from msgspec import Struct

Figure = dict[str, Any]
"""A `kind` and that kind's numbers, as the figures package draws them."""


@dataclass(frozen=True)
class Stepping:
    """A step towards a quantity or a choice, as the lesson wrote it."""

    explain: str
    ask: str = ""
    answer: str = ""
    """The calculation that answers `ask`, with its numbers in: `50 + 60`."""
    notice: str = ""
    move: str = ""
    reason: str = ""
    """Stands beside the step in a worked example, in place of `explain`."""
    unit: str = ""
    """What the step's value counts. The same number in another unit is not this step."""


@dataclass(frozen=True)
class KnownMistake:
    id: str
    gives: str
    ask: str
    teach: str = ""
    """Said when the same mistake comes up on a second problem."""


class _Goal(Struct, frozen=True, tag_field="kind", tag=str.lower):
    @property
    def kind(self) -> str:
        return str(self.__struct_config__.tag)


class Solve(_Goal, frozen=True):
    relation: str
    unknown: str | None = None
    mistakes: tuple[KnownMistake, ...] = ()


class Simplify(_Goal, frozen=True):
    expression: str
    form: str | None = None
    mistakes: tuple[KnownMistake, ...] = ()


class Quantity(_Goal, frozen=True):
    answer: str
    """The calculation that gives the size, with its numbers in. Or a ratio, shares, an expression or an equation."""
    unit: str = ""
    direction: str = ""
    steps: tuple[Stepping, ...] = ()
    mistakes: tuple[KnownMistake, ...] = ()
    form: str = ""
    """fraction, mixed or decimal, when the size must be written that way."""
    places: int | None = None
    """The decimal places to round to."""
    which_way: str = ""
    """A question that leads to the direction."""
    on_the_way: tuple[str, ...] = ()
    """Values met on other routes than the steps take."""
    reordered: tuple[str, ...] = ()
    """Values met by doing the answer's calculation in another order. A wrong answer can equal one by chance."""
    whole: str = ""
    """The amount that is 100%, which makes `10% = 4.80` true or false."""
    letters: tuple[tuple[str, str], ...] = ()
    """The usual letters for values that the learner has to find, each with its value: the m and c of a line."""
    forwards: str = ""
    """The way the thing is moving, which gives "backwards" a meaning."""
    signed: bool = False
    """The size may be below zero, as a height may."""


class Choice(_Goal, frozen=True):
    options: tuple[str, ...]
    answer: str
    steps: tuple[Stepping, ...] = ()
    mistakes: tuple[KnownMistake, ...] = ()


@dataclass(frozen=True)
class Part:
    goal: Solve | Simplify | Quantity | Choice
    prompt: str = ""
    figure: Figure | None = None

    @property
    def maths(self) -> str:
        """The first line of the board, for the goals that have one."""
        match self.goal:
            case Solve(line) | Simplify(line):
                return line
        return ""

    @property
    def text(self) -> str:
        return self.maths or self.prompt

    def starting_from(self, line: str) -> "Part":
        """The same goal on other maths, without the story or picture that belonged to the old numbers."""
        if isinstance(self.goal, Solve):
            return Part(Solve(line, self.goal.unknown))
        assert isinstance(self.goal, Simplify)
        return Part(Simplify(line, self.goal.form))


@dataclass(frozen=True)
class Problem:
    parts: tuple[Part, ...]
    lesson: str = ""
    """Empty for a learner's own problem."""
    form: str = ""

    @property
    def text(self) -> str:
        return self.parts[0].text
