"""A kind of question in which the way that the answer is written matters as much as its value."""

from abc import abstractmethod
from collections.abc import Hashable, Iterator
from contextlib import suppress
from functools import cached_property

from tutoros_tui.maths.answers.answer import solved
from tutoros_tui.maths.answers.numerals import is_a_number, sides_of
from tutoros_tui.maths.answers.stepping import as_step, mistaken
from tutoros_tui.maths.goals.goal import Goal
from tutoros_tui.maths.goals.specs import Figure, KnownMistake
from tutoros_tui.maths.goals.stated import StatedGoal, progress
from tutoros_tui.maths.questions.kind import Kind
from tutoros_tui.maths.questions.near_misses import with_near_miss
from tutoros_tui.maths.step import Step
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.values.reals import exact
from tutoros_tui.maths.verdict import Check, Refusal
from tutoros_tui.words import Phrasebook


class Stated(Kind):
    """It gives its steps, and says what a text means in its notation. That is a plain number unless it says more."""

    @abstractmethod
    def route(self) -> list[Step]:
        """Every step from the start. The last one's line is the answer. Raises Declined."""

    def route_after(self, lines: tuple[str, ...]) -> list[Step]:
        """Override it if the learner's lines can change the way on. Steps that they have done are left out later."""
        return self._from_the_start

    @cached_property
    def _from_the_start(self) -> list[Step]:
        return self.route()

    def goal(self, lines: tuple[str, ...] = ()) -> Goal:
        return StatedGoal(self, lines)

    @cached_property
    def answer(self) -> str:
        return self._from_the_start[-1].line

    @cached_property
    def answer_meant(self) -> Hashable | None:
        return self.meant(self.answer)

    @property
    def answer_unit(self) -> str | None:
        """Empty for a plain number, and None if the answer is no number."""
        return ""

    @property
    def picture(self) -> Figure | None:
        """A figure that is shown only as help."""
        return None

    def meant(self, text: str) -> Hashable | None:
        """Equal for two ways to write one answer, and None for text that is no answer. It may raise a Refusal."""
        number = number_in(text)
        return exact(number) if number else None

    def lacks(self, text: str) -> str:
        """What to ask for, if the right answer is not yet written as it is wanted."""
        return ""

    def judge(self, text: str, lines: tuple[str, ...]) -> Check | None:
        """None for a line that is not in this kind's notation."""
        return self.compared(self.meant(text), text)

    def compared(self, meant: Hashable | None, text: str) -> Check | None:
        """The verdict on a text whose meaning has been read."""
        if meant is None:
            return None
        if meant != self.answer_meant:
            check = mistaken(next(self.mistakes_giving(meant), None))
            return with_near_miss(check, text, self.answer, ()) if self.answer_unit == "" else check
        return progress(text, ask) if (ask := self.lacks(text)) else solved(self.answer)

    def mistakes_giving(self, meant: Hashable) -> Iterator[KnownMistake]:
        for known in self.known_mistakes():
            with suppress(Refusal):
                if self.meant(known.gives) == meant:
                    yield known

    def stage(self, key: str, line: str, answer: str = "", /, **facts: object) -> Step:
        """A step that writes `line`. With an `answer`, its `ask` is a smaller question."""
        return as_step(self.step(key, answer, "", **facts), line, False)

    def say(self, key: str, **facts: object) -> str:
        """A phrase under `[says]` in the topic's steps.toml."""
        return Phrasebook(f"topics/{self.topic}/steps")(f"says.{key}", **{**self.facts, **facts})


def number_in(text: str) -> Node | None:
    """A number by itself, or with a letter to name it."""
    *names, last = sides_of(read(text))
    is_named = all(isinstance(name, tree.Letter) for name in names) and not set(text) & set("<>≤≥")
    return last if is_named and is_a_number(last) else None
