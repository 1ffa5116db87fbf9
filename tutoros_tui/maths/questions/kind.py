"""A kind of question that a topic takes. A topic's `kinds.py` lists its own in `KINDS`."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cached_property
from importlib import import_module
from random import Random
from typing import Any, ClassVar

from tutoros_tui import plugins
from tutoros_tui.locales import per_language
from tutoros_tui.maths.answers.answer import type_of
from tutoros_tui.maths.answers.other_routes import in_another_order, usual_routes
from tutoros_tui.maths.answers.types.quantity import Size
from tutoros_tui.maths.answers.worth import is_a_size
from tutoros_tui.maths.goals.goal import Goal
from tutoros_tui.maths.goals.specs import Figure, KnownMistake, Manner, Posed, Quantity, Spec, Stepping
from tutoros_tui.maths.mistakes.rules import rules, said_of
from tutoros_tui.maths.questions.near_misses import NamingRoute
from tutoros_tui.maths.questions.patterns import BETWEEN_ITEMS
from tutoros_tui.maths.questions.slots import Slot
from tutoros_tui.maths.step import Expects
from tutoros_tui.maths.syntax.amounts import read_with_units
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.values.reals import Real, exact
from tutoros_tui.maths.values.rounding import Rounding
from tutoros_tui.maths.values.units import unit_named
from tutoros_tui.maths.verdict import Refusal, Unsupported
from tutoros_tui.words import words

INSTRUCTIONS = ("form", "unit", "rounding")
"""The facts that an instruction about the answer can set."""


class Declined(Unsupported):
    """The words fit, but the maths is not this kind's to work: a triangle that cannot exist, a form it cannot give."""

    def __init__(self) -> None:
        super().__init__("not_taken")


class Kind(ABC):
    """One question of the kind. Its facts are what its slots took, and any instruction that it obeys."""

    slots: ClassVar[dict[str, Slot]]
    obeys: ClassVar[tuple[str, ...]] = ()
    """Those of INSTRUCTIONS that it carries out. A question with any other is not taken."""
    manner: ClassVar[Manner] = "quantity"

    def __init__(self, name: str, facts: Mapping[str, str]) -> None:
        self.name, self.facts = name, dict(facts)
        self.topic, _, self.key = name.partition(".")

    @abstractmethod
    def goal(self, lines: tuple[str, ...] = ()) -> Goal:
        """Raises Declined, or any other Refusal, for a question that it cannot work."""

    @classmethod
    @abstractmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        """The facts of a fresh question with friendly numbers, for worked twins and for the tests of every kind."""

    def twin(self, chance: Random) -> "Kind":
        """Another question with the same instructions. Override it to keep more of this one's shape."""
        return type(self)(
            self.name, self.sample(chance) | {key: self.facts[key] for key in self.facts.keys() & INSTRUCTIONS}
        )

    @property
    def line(self) -> str:
        """The first line of the board, if the working goes a line at a time."""
        return ""

    @property
    def figure(self) -> Figure | None:
        """A picture of the question. It must not show the answer."""
        return None

    @property
    def spec(self) -> Spec:
        return Posed(self.name, tuple(sorted(self.facts.items())), self.line, self.manner)

    @property
    def asked(self) -> str:
        """The question in the tutor's own words. It reads back as the same question."""
        said = words(f"topics/{self.topic}/questions")[self.key]
        wordings, spoken = said["asked"], said.get("spoken", {})
        facts = {key: spoken.get(fact, fact).replace(BETWEEN_ITEMS, ", ") for key, fact in self.facts.items()}
        return " ".join(
            (next(_filled([wordings] if isinstance(wordings, str) else wordings, facts)), *self._instructions())
        )

    @property
    def rounding(self) -> Rounding | None:
        return Rounding.of(self.facts["rounding"]) if "rounding" in self.facts else None

    def node(self, name: str) -> Node:
        return read_with_units(self.facts[name])

    def nodes(self, name: str) -> list[Node]:
        return [read_with_units(text) for text in self.facts[name].split(BETWEEN_ITEMS)]

    def value(self, name: str) -> Real:
        return exact(self.node(name))

    def step(self, key: str, answer: str = "", unit: str = "", **facts: object) -> Stepping:
        """A step whose words are the table `key` in the topic's steps.toml, or `topic.key`. They may name any fact."""
        topic, _, key = key.rpartition(".")
        said, facts = words(f"topics/{topic or self.topic}/steps")[key], self.facts | facts
        texts = {name: text.format(**facts) for name, text in said.items() if name != "expects"}
        return Stepping(**texts, answer=answer, unit=unit, expects=Expects.of(said.get("expects"), facts))

    def known_mistakes(self) -> Iterator[KnownMistake]:
        """What each mistake on this kind would give, which may be the right answer by chance."""
        for rule in rules(in_lines=False):
            if isinstance(rule.shape, type) and isinstance(self, rule.shape):
                said = said_of(rule.id)
                ask, expects = said["ask"].format(**self.facts), Expects.of(said.get("expects"), self.facts)
                yield from (KnownMistake(rule.id, gives, ask, said["teach"], expects) for gives in rule.rewrite(self))

    def _instructions(self) -> Iterator[str]:
        said = words("maths/goals")["wanted"]
        if form := self.facts.get("form"):
            name, _, size = form.partition(":")
            yield (said["forms"] | words(f"topics/{self.topic}/questions").get("forms", {}))[name].format(size=size)
        if unit := self.facts.get("unit"):
            yield said["unit"].format(unit=unit_named(unit)["spoken"])
        if self.rounding:
            yield said["rounding"].format(rounding=self.rounding)


class Calculation(Kind):
    """A kind that is worked by a route of calculations, as a lesson's `answer` is, and judged by the same code."""

    obeys: ClassVar[tuple[str, ...]] = ("form", "rounding")

    @abstractmethod
    def solution(self) -> Quantity:
        """The answer as a calculation from the givens, with its type, unit and steps."""

    def goal(self, lines: tuple[str, ...] = ()) -> Goal:
        return NamingRoute(self._wanted, lines, self.asked)

    @cached_property
    def _wanted(self) -> Quantity:
        wanted = self.solution()
        is_a_quantity = issubclass(type_of(wanted), Size)
        if form := self.facts.get("form"):
            if form in ("fraction", "mixed", "decimal") and is_a_quantity:
                wanted = replace(wanted, form=form)
            elif wanted.form != form and (form, wanted.unit) != ("percent", "%") and form != wanted.type:
                raise Declined
        if rounding := self.facts.get("rounding"):
            if not is_a_quantity and wanted.rounding != rounding:
                raise Declined
            wanted = replace(wanted, rounding=rounding)
        if is_a_quantity and is_a_size(wanted.answer):
            routes = usual_routes(self.asked, wanted.answer, wanted.whole, wanted.on_the_way)
            wanted = replace(wanted, on_the_way=routes, reordered=in_another_order(self.asked, wanted.answer))
        return replace(wanted, mistakes=(*wanted.mistakes, *self._mistakes(wanted)))

    def _mistakes(self, wanted: Quantity) -> Iterator[KnownMistake]:
        valued = type_of(wanted).worth
        for known in self.known_mistakes():
            try:
                if valued(known.gives.removesuffix("%")) != valued(wanted.answer):
                    yield known
            except Refusal:
                continue


def kinds_of(topic: str) -> dict[str, type[Kind]]:
    found: dict[str, type[Kind]] = import_module(f"{plugins.members('topics')[topic]}.kinds").KINDS
    return found


@per_language(32)
def question_of(spec: Posed) -> Kind:
    topic, _, key = spec.name.partition(".")
    if topic not in plugins.members("topics") or key not in kinds_of(topic):
        raise Unsupported("no_such_kind")
    return kinds_of(topic)[key](spec.name, dict(spec.facts))


def _filled(wordings: list[str], facts: dict[str, Any]) -> Iterator[str]:
    """Those whose every fact is given."""
    for wording in wordings:
        try:
            yield wording.format(**facts)
        except KeyError:
            continue
