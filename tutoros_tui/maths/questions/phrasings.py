"""Every way that a question may be worded, from the locale. No topic's code is loaded for this."""

import re
from dataclasses import dataclass, replace
from functools import cached_property
from graphlib import TopologicalSorter
from typing import Any

from tutoros_tui import plugins
from tutoros_tui.locales import per_language
from tutoros_tui.maths.questions.patterns import Choice, pattern_of
from tutoros_tui.maths.questions.vocabulary import lemma, listed
from tutoros_tui.words import words

_USUAL_RANK = 50


@dataclass(frozen=True)
class Phrasing:
    kind: str
    rank: int
    """Of two kinds that take a question, the one with the lower rank is the more specific."""
    phrases: tuple[Choice, ...]
    also: frozenset[str]
    never: frozenset[str]
    heeds: frozenset[str]
    has_a_setting: bool = False
    """The ordinary words of the sentences before the question only set its scene."""

    @cached_property
    def _needs(self) -> list[frozenset[str]]:
        return [phrase.needs for phrase in self.phrases if phrase.needs]

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset().union(*(phrase.words for phrase in self.phrases))

    @cached_property
    def blanks(self) -> frozenset[str]:
        return frozenset().union(*(phrase.blanks for phrase in self.phrases))

    def is_possible_with(self, present: frozenset[str]) -> bool:
        if any(map(present.isdisjoint, self._needs)):
            return False
        return self.never.isdisjoint(present) and all(phrase.is_possible_with(present) for phrase in self.phrases)


_NOTHING = Phrasing("", _USUAL_RANK, (), frozenset(), frozenset(), frozenset())


@per_language()
def phrasings() -> tuple[Phrasing, ...]:
    found = [
        phrasing
        for topic in plugins.members("topics")
        for key, kind in _said(topic).items()
        if isinstance(kind, dict)
        for phrasing in _phrasings_of(topic, key)
    ]
    return tuple(sorted(found, key=lambda phrasing: phrasing.rank))


@per_language()
def loose_phrasings() -> tuple[Phrasing, ...]:
    """Those that are known by a word of their own, so that a few little words more cannot change what they ask."""
    return tuple(
        replace(each, also=each.also | listed("little_words"))
        for each in phrasings()
        if any(phrase.needs.isdisjoint(listed("filler", "little_words")) for phrase in each.phrases if phrase.needs)
    )


@per_language()
def named_in_settings() -> frozenset[str]:
    """The words that mean something to a kind with a setting, such as "triangular". They never just set a scene."""
    return frozenset(word for each in phrasings() if each.has_a_setting for row in each.phrases for word in row.words)


@per_language(1024)
def _phrasings_of(topic: str, key: str) -> tuple[Phrasing, ...]:
    """A row that is `like` another kind adds its own phrases to each of that kind's phrasings."""
    kind = _said(topic)[key]
    return tuple(
        Phrasing(
            f"{topic}.{key}",
            row.get("rank", kind.get("rank", _USUAL_RANK)),
            (*base.phrases, *(pattern_of(text, _sets(topic)) for text in row.get("says", ()))),
            base.also | listed("said_in_passing") | _lemmas(kind, row, key="also"),
            base.never | _lemmas(kind, row, key="never"),
            base.heeds | _lemmas(kind, row, key="heeds"),
            row.get("setting", kind.get("setting", base.has_a_setting)),
        )
        for row in kind.get("phrasings", ())
        for base in (_phrasings_of(*row["like"].split(".")) if "like" in row else [_NOTHING])
    )


@per_language()
def instructions() -> tuple[Choice, ...]:
    topics = ("", *plugins.members("topics"))
    return tuple(pattern_of(text, _sets(topic)) for topic in topics for text in _said(topic).get("instructions", ()))


def _said(topic: str) -> dict[str, Any]:
    return words(f"topics/{topic}/questions" if topic else "maths/questions")


@per_language()
def _sets(topic: str) -> dict[str, Choice]:
    """A topic's named patterns, with those that all share. One may use any other, so a translation can add its own."""
    sets, texts = dict(_sets("")) if topic else {}, _said(topic).get("sets", {})
    uses = {name: set(re.findall(r"<(\w+)>", text)) & texts.keys() - {name} for name, text in texts.items()}
    for name in TopologicalSorter(uses).static_order():
        sets[name] = pattern_of(texts[name], sets)
    return sets


def _lemmas(*tables: dict[str, Any], key: str) -> frozenset[str]:
    return frozenset(lemma(word) for table in tables for word in table.get(key, "").split())
