"""Goals as plain data, which is how they are stored. The first frame loads this, so it imports no maths."""

from dataclasses import dataclass, field
from typing import Any, Literal

from tutoros_tui.maths.step import Expects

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
    expects: Expects = field(default_factory=Expects)
    """For the question in `notice`."""


@dataclass(frozen=True)
class KnownMistake:
    id: str
    gives: str
    ask: str
    teach: str = ""
    """Said when the same mistake comes up on a second problem."""
    expects: Expects = field(default_factory=Expects)
    """For the question in `ask`."""


Manner = Literal["solve", "simplify", "quantity", "choice"]
"""How the learner works, which decides the tutor's wording: on a relation, on an expression, by sums, or by picking."""


@dataclass(frozen=True)
class Solve:
    kind: Literal["solve"] = field(default="solve", kw_only=True)
    relation: str
    unknown: str | None = None
    mistakes: tuple[KnownMistake, ...] = ()
    form: str | None = None

    @property
    def line(self) -> str:
        return self.relation


@dataclass(frozen=True)
class Simplify:
    kind: Literal["simplify"] = field(default="simplify", kw_only=True)
    expression: str
    form: str | None = None
    mistakes: tuple[KnownMistake, ...] = ()

    @property
    def line(self) -> str:
        return self.expression


@dataclass(frozen=True)
class Quantity:
    kind: Literal["quantity"] = field(default="quantity", kw_only=True)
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
    type: str = ""
    """A module in answers/types. Work stored in format 1 has none, and it is inferred."""
    rounding: str = ""
    """In place of `places`: `figures:3` or `nearest:100`."""
    unit_named: bool = False
    """The question names the answer's unit, so the learner need not."""
    also_right: tuple[str, ...] = ()
    """What the other usual conventions give, as for a quartile."""


@dataclass(frozen=True)
class Choice:
    kind: Literal["choice"] = field(default="choice", kw_only=True)
    options: tuple[str, ...]
    answer: str
    steps: tuple[Stepping, ...] = ()
    mistakes: tuple[KnownMistake, ...] = ()


@dataclass(frozen=True)
class Posed:
    """A question that a topic has taken. Its facts are maths, and so are the same in every language."""

    kind: Literal["posed"] = field(default="posed", kw_only=True)
    name: str
    """The topic and its kind of question: `rounding.round`."""
    facts: tuple[tuple[str, str], ...]
    line: str = ""
    """The first line of the board, if the working goes a line at a time."""
    manner: Manner = "quantity"


@dataclass(frozen=True)
class Coached:
    """A question that was not read whole. Only the learner's own lines are checked."""

    kind: Literal["coached"] = field(default="coached", kw_only=True)
    question: str
    answer: str = ""
    """From a teacher or the back of the book, if there is one."""


Spec = Solve | Simplify | Quantity | Choice | Posed | Coached
