"""The kinds of story, each a formula with places for the story's numbers. The learner picks one and fills it in."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import tomli

from tutoros_tui.locales import per_language
from tutoros_tui.maths.goals.specs import Figure
from tutoros_tui.maths.stories.givens import givens_of, question_in, telling_words
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.lists import items_in
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.words import words

UNKNOWN = "?"
_BLANK, _LETTER = "□", "n"
_COUNTS = ("one", "two", "three", "many")


@dataclass(frozen=True)
class StoryKind:
    key: str

    @property
    def name(self) -> str:
        return str(self._said["name"])

    @property
    def test(self) -> str:
        return str(self._said["test"])

    @property
    def places(self) -> str:
        return str(_formulas()[self.key]["places"])

    @property
    def has_its_own_unknowns(self) -> bool:
        return "x" in _formulas()[self.key]["formula"]

    def label(self, place: int) -> str:
        return str(self._said["places"][self.places[place]][0])

    def question(self, place: int) -> str:
        return str(self._said["places"][self.places[place]][1])

    def likelihood(self, story: str, question: str, numbers: Collection[str]) -> float:
        cued = ((self._said["cues"], story), (self._said.get("asks", {}), question))
        by_words = sum(weight for cues, text in cued for cue, weight in cues.items() if _has(cue, text))
        return float(by_words + sum(_formulas()[self.key].get("numbers", {}).get(trait, 0) for trait in numbers))

    def diagram(self, filled: Sequence[str]) -> Figure:
        """A bar model, or else a table of the places."""
        numbers = [*filled, *[_BLANK] * (len(self.places) - len(filled))]
        if not (diagram := _formulas()[self.key].get("diagram")):
            return {"kind": "maths", "rows": [[self.label(place), number] for place, number in enumerate(numbers)]}
        cells = {name: f"{self.label(place)}: {numbers[place]}" for place, name in enumerate(self.places)}
        return {**diagram, "bars": [[cell.format(**cells) for cell in bar] for bar in diagram["bars"]]}

    def set_up(self, filled: Sequence[str]) -> list[str]:
        """Its equations with the learner's numbers in. Where the unknown stands alone, just the sum that gives it."""
        percents = _formulas()[self.key].get("percents", "")
        values = {
            tree.Letter(name): _value(number, name in percents)
            for name, number in zip(self.places, filled, strict=True)
        }
        lines = [tree.substituted(line, dict(values.items())) for line in items_in(_formulas()[self.key]["formula"])]
        left, right = tree.children(lines[0])
        return [show(left)] if right == tree.Letter(_LETTER) else [show(_as_algebra(line)) for line in lines]

    @property
    def _said(self) -> dict[str, Any]:
        return dict(words("stories/kinds")[self.key])


@per_language(16)
def likeliest(story: str) -> tuple[StoryKind, ...]:
    """Every kind, the likeliest first. The story is not understood, so this is a suggestion and no more."""
    seen = " ".join(story.lower().split()), question_in(story).lower(), _traits(story)
    return tuple(sorted(map(StoryKind, _formulas()), key=lambda kind: -kind.likelihood(*seen)))


def _traits(story: str) -> list[str]:
    """How many numbers it has, and if they measure one thing. Like amounts are added, and unlike ones multiplied."""
    givens = [given for given in givens_of(story) if not given.is_implied]
    if any(given.number.endswith("%") for given in givens) or not givens:
        return []
    # A number that only counts the others is not one of them: “three jugs hold 4, 6 and 7 litres”.
    count = len(givens) - (len(givens) > 3 and givens[0].value == len(givens) - 1)
    measures = {given.unit or telling_words(given.label) for given in givens} - {frozenset()}
    has_a_unit = any(given.unit for given in givens)
    sameness = "alike" if len(measures) < 2 else "unlike" if has_a_unit else "counted"
    return [_COUNTS[min(count, len(_COUNTS)) - 1], *[sameness] * (count == 2)]


def _has(cue: str, story: str) -> bool:
    # A cue that looks ahead covers the whole story from its start, and trying it at every place would be slow.
    return bool((re.match if cue.startswith("(?=") else re.search)(cue, story))


def _as_algebra(node: tree.Node) -> tree.Node:
    """`22n` and not `22 × n`, which would be a step still to do."""
    match tree.factors(node):
        case (tree.Number() as number, tree.Letter() as letter) | (tree.Letter() as letter, tree.Number() as number):
            return tree.multiply((number, letter))
    return tree.with_children(node, tuple(map(_as_algebra, tree.children(node))))


def _value(number: str, is_a_percent: bool) -> tree.Node:
    if number == UNKNOWN:
        return tree.Quotient(tree.Letter(_LETTER), tree.number(100)) if is_a_percent else tree.Letter(_LETTER)
    return read(f"{number}%" if is_a_percent and not number.endswith("%") else number)


@cache
def _formulas() -> dict[str, dict[str, Any]]:
    return tomli.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
