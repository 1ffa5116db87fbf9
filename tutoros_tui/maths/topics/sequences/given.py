"""What every question on a sequence shares: how the sequence is given, and the working that finds its pattern."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import cached_property
from itertools import pairwise
from random import Random
from typing import ClassVar

from tutoros_tui.maths.answers.numerals import is_a_number, sides_of
from tutoros_tui.maths.goals.stated import progress
from tutoros_tui.maths.questions import slots
from tutoros_tui.maths.questions.items import COMMA, Item
from tutoros_tui.maths.questions.kind import Declined, Kind
from tutoros_tui.maths.questions.patterns import BETWEEN_ITEMS
from tutoros_tui.maths.questions.prose import BLANK
from tutoros_tui.maths.questions.stated import Stated
from tutoros_tui.maths.step import Step
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.lists import items_in
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.syntax.tokens import Commas
from tutoros_tui.maths.topics.sequences.pattern import FARTHEST, N, Pattern, differences, geometric, linear, pattern_in
from tutoros_tui.maths.values.arithmetic import evaluate
from tutoros_tui.maths.values.roots import polynomial
from tutoros_tui.maths.verdict import Check, Refusal
from tutoros_tui.words import words

PLACES_COMPARED = 6


def _terms_in(items: Sequence[Item]) -> str:
    gap = words("topics/sequences/steps")["says"]["gap"]
    terms = [item for item in items if item.word != COMMA]
    if len(terms) < 3 or COMMA in (items[0].word, items[-1].word):
        return ""
    if not all(item.word == gap or (item.node and slots.is_plain_number(item.node)) for item in terms):
        return ""
    return BETWEEN_ITEMS.join(show(item.node) if item.node else BLANK for item in terms)


def numbers_listed(text: str) -> tuple[Fraction, ...] | None:
    items = items_in(text, Commas.THOUSANDS if ", " in text or text.count(",") == 1 else Commas.LIST)
    return tuple(map(evaluate, items)) if all(map(is_a_number, items)) else None


def step_rule_in(text: str) -> tuple[str, Fraction] | None:
    """`take away 3` as adding −3, and `halve it` as multiplying by 1/2."""
    said = words("topics/sequences/steps")["rules"]
    core = re.sub(said["round_it"], "", " ".join(text.lower().split())).strip(" .")
    core = said["short"].get(core, core)
    for sign in "+−×÷":
        if (found := re.fullmatch(rf"(?:{said[sign]}) ?([-−]?[0-9./]+)", core)) and (size := evaluate(read(found[1]))):
            return (
                ("linear", size if sign == "+" else -size)
                if sign in "+−"
                else ("geometric", size if sign == "×" else 1 / size)
            )
    return None


def values_of_rule(text: str) -> tuple[Fraction, ...] | None:
    """The first terms that an nth term gives, whatever it is called."""
    rule = sides_of(read(re.sub(words("topics/sequences/steps")["rules"]["name"], "", text, flags=re.IGNORECASE)))
    if len(rule) > 1 or len(letters := tree.letters(rule[0])) != 1 or not letters <= set("nNx"):
        return None
    return tuple(evaluate(rule[0], dict.fromkeys(letters, Fraction(place))) for place in range(1, PLACES_COMPARED + 1))


class OnASequence(Stated):
    """It is given by its `terms`, by its nth term `rule`, or by its `first` term and a `change` with a `sign`."""

    slots: ClassVar = {
        "terms": slots.run(_terms_in),
        "rule": slots.maths(lambda node: slots.is_expression(node) and tree.letters(node) == {N.name}),
        **dict.fromkeys(("first", "change", "value"), slots.NUMBER),
        **dict.fromkeys(("count", "place", "shown"), slots.WHOLE),
    }

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        first, difference = chance.sample(range(3, 10), 2)
        return {"terms": BETWEEN_ITEMS.join(str(first + difference * place) for place in range(4))}

    def twin(self, chance: Random) -> Kind:
        first, change = map(Fraction, chance.sample(range(2, 8), 2))
        falls = self.pattern.shape == "linear" and self.pattern.change < 0
        fresh = {
            "geometric": geometric(first, change % 3 + 2),
            "quadratic": Pattern("quadratic", polynomial(N.name, 1, change % 3, first)),
            "fibonacci": Pattern("fibonacci", start=(first, first + change)),
        }.get(self.pattern.shape, linear(first + 30 * falls, -change if falls else change, False))
        facts = {
            "terms": BETWEEN_ITEMS.join(
                BLANK if old is None else str(fresh(place)) for place, old in enumerate(self.terms, 1)
            )
        }
        facts |= {"rule": show(fresh.rule or N), "first": str(first), "change": str(change), "value": str(fresh(9))}
        return type(self)(self.name, {key: facts.get(key, fact) for key, fact in self.facts.items()})

    @cached_property
    def terms(self) -> list[Fraction | None]:
        listed = self.facts["terms"].split(BETWEEN_ITEMS) if "terms" in self.facts else []
        if int(self.facts.get("shown", len(listed))) != len(listed):
            raise Declined
        return [None if term == BLANK else evaluate(read(term)) for term in listed]

    @cached_property
    def pattern(self) -> Pattern:
        if "terms" in self.facts:
            return pattern_in(self.terms, self.facts.get("shape", ""), self._decimal)
        if "rule" in self.facts:
            given = Pattern("given", self.node("rule"))
            return Pattern("linear", given.rule) if len(set(differences(given.first(PLACES_COMPARED)))) == 1 else given
        first, change, sign = evaluate(self.node("first")), evaluate(self.node("change")), self.facts["sign"]
        if not change or (sign in ("multiply", "divide") and not first):
            raise Declined
        if sign in ("add", "subtract"):
            return linear(first, change if sign == "add" else -change, self._decimal)
        return geometric(first, change if sign == "multiply" else 1 / change)

    @property
    def asked(self) -> str:
        if "sign" not in self.facts:
            return super().asked
        facts = {key: fact for key, fact in self.facts.items() if key != "sign"}
        return type(self)(self.name, facts | {"step_rule": self.step_rule}).asked

    def written(self, *values: Fraction) -> str:
        return ", ".join(show(tree.number(value, self._decimal)) for value in values)

    def after_a_sign(self, value: Fraction) -> str:
        return f"({self.written(value)})" if value < 0 or "/" in self.written(value) else self.written(value)

    def worked(self, key: str, calculation: str, **facts: object) -> Step:
        return self.stage(key, f"{calculation} = {self.written(evaluate(read(calculation)))}", calculation, **facts)

    def finding_the_pattern(self) -> Iterator[Step]:
        pattern, terms = self.pattern, self.terms
        places = [place for place, term in enumerate(terms, 1) if term is not None]
        if not places or pattern.shape == "fibonacci":
            return
        here, there = min(pairwise(places), key=lambda pair: pair[1] - pair[0])
        this, that = self.after_a_sign(pattern(here)), self.written(pattern(there))
        facts = {"way": self.say("up" if pattern(there) > pattern(here) else "down"), "jumps": there - here}
        if pattern.shape == "geometric":
            yield self.worked("ratio", f"{self.after_a_sign(pattern(there))} ÷ {this}")
        elif pattern.shape == "quadratic":
            gaps = differences(pattern.first(len(terms)))
            yield self.stage("differences", self.written(*gaps))
            yield self.worked("second_difference", f"{self.written(gaps[1])} − {self.after_a_sign(gaps[0])}")
        elif there - here > 1:
            yield self.worked("shared_difference", f"({that} − {this}) ÷ {there - here}", **facts)
        else:
            yield self.worked("difference", f"{that} − {this}", **facts)

    def finding_in(self, text: str) -> Check | None:
        """Something true of the sequence, which is on the way to any answer."""
        pattern = self.pattern
        with suppress(Refusal):
            # A minus sign and a number is more likely to be a term than a rule.
            if text.strip()[:1] not in "-−" and step_rule_in(text) == (pattern.shape, pattern.change):
                return progress(self.step_rule)
        with suppress(Refusal):
            if values_of_rule(text) == tuple(pattern.first(PLACES_COMPARED)):
                return progress(show(pattern.rule or N))
        if (listed := numbers_listed(text)) and len(listed) > 1:
            terms = pattern.first(FARTHEST // 2)
            for row in (differences(terms), differences(differences(terms))):
                if listed == tuple(row[: len(listed)]):
                    return progress(self.written(*listed))
        return None

    @property
    def step_rule(self) -> str:
        change, is_linear = self.pattern.change, self.pattern.shape == "linear"
        if is_linear:
            return self.say("add" if change > 0 else "subtract", size=self.written(abs(change)))
        is_a_division = change.numerator == 1
        return self.say(
            "divide" if is_a_division else "multiply", size=self.written(1 / change if is_a_division else change)
        )

    @property
    def _decimal(self) -> bool:
        return not any("/" in fact for fact in self.facts.values())
