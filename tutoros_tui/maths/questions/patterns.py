"""The patterns in which a locale says how a question may be worded, and how they are matched.

`{n}` is a slot, `{n=2}` sets a fact, `[a|b|]` is a choice, `<name>` is a named pattern, and `_` is any ordinary noun.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile

from tutoros_tui.locales import defined
from tutoros_tui.maths.questions.items import COMMA, Item
from tutoros_tui.maths.questions.slots import NOUN, Slot
from tutoros_tui.maths.questions.vocabulary import STOP, lemma, listed
from tutoros_tui.words import words

Facts = dict[str, str]
Match = tuple[int, Facts]
"""The place after it, and the facts so far."""
BETWEEN_ITEMS = "; "
_PIECE = re.compile(r"\{[^{}]+\}|<\w+>|[\[|\]]|[^\s\[\]|{}<>]+")


@dataclass(frozen=True)
class Blank:
    name: str
    """Empty for a noun that is not kept."""


@dataclass(frozen=True)
class Setting:
    name: str
    value: str


@dataclass(frozen=True)
class Choice:
    ways: tuple[tuple["Element", ...], ...]

    @cached_property
    def needs(self) -> frozenset[str]:
        """Words of which one must be there. Empty if it can match with none."""
        needed = (
            [
                each.needs if isinstance(each, Choice) else frozenset([each])
                for each in way
                if isinstance(each, str | Choice)
            ]
            for way in self.ways
        )
        fewest = [min(filter(None, some), key=_commonness, default=frozenset()) for some in needed]
        return frozenset().union(*fewest) if all(fewest) else frozenset()

    @cached_property
    def words(self) -> frozenset[str]:
        named = (each.words if isinstance(each, Choice) else [each] for way in self.ways for each in way)
        return frozenset(word for some in named for word in some if isinstance(word, str))

    @cached_property
    def blanks(self) -> frozenset[str]:
        inner = (each.blanks for way in self.ways for each in way if isinstance(each, Choice))
        return frozenset(each.name for way in self.ways for each in way if isinstance(each, Blank)).union(*inner)

    def is_possible_with(self, present: frozenset[str]) -> bool:
        """A quick look at the words alone, before a topic is loaded to say what its slots take."""
        return not (self.needs and self.needs.isdisjoint(present)) and any(
            all(
                each.is_possible_with(present) if isinstance(each, Choice) else each in present
                for each in way
                if isinstance(each, str | Choice)
            )
            for way in self.ways
        )


Element = str | Blank | Setting | Choice


def pattern_of(text: str, sets: Mapping[str, Choice]) -> Choice:
    return _choice(iter(_PIECE.findall(text)), sets)


def _choice(pieces: Iterator[str], sets: Mapping[str, Choice]) -> Choice:
    ways: list[list[Element]] = [[]]
    for piece in pieces:
        if piece == "]":
            break
        if piece == "|":
            ways.append([])
        elif piece == "[":
            ways[-1].append(_choice(pieces, sets))
        elif piece[0] == "<":
            ways[-1].append(defined(piece[1:-1], sets))
        elif piece[0] == "{" or piece == "_":
            name, is_set, value = piece.strip("{}_").partition("=")
            ways[-1].append(Setting(name, value) if is_set else Blank(name))
        elif lemma(piece) not in listed("articles"):
            ways[-1].append(lemma(piece))
    return Choice(tuple(map(tuple, ways)))


@dataclass(frozen=True)
class Matcher:
    items: Sequence[Item]
    slots: Mapping[str, Slot]
    also: frozenset[str] = frozenset()
    """Words that are spare here, besides the usual ones. `_` among them stands for every ordinary word."""
    heeds: frozenset[str] = frozenset()
    """Words that are never spare here."""
    newcomers: frozenset[str] = frozenset()
    """Nouns that `_` does not stand for, because they are asked about but were never given."""

    def has_a_place_for_all(self, said: frozenset[str], blanks: frozenset[str]) -> bool:
        """A quick look at the words, one at a time. Most stories have one that a phrasing could only leave over."""
        slots = [self.slots[name] if name else NOUN for name in blanks if not name or name in self.slots]
        return all(
            item.node
            or item.word in said
            or self._is_spare(item)
            or any(slot.within(item) if slot.takes_run else slot.takes(item) for slot in slots)
            for item in self.items
        )

    def whole(self, phrases: Sequence[Choice], place: int, facts: Facts) -> Iterator[Facts]:
        """Each phrase once, in any order, with nothing left over but spare words."""
        if all(map(self._is_spare, self.items[place:])):
            yield from (found for _, found in self.at(phrases, len(self.items), facts))
        for start in self._starts(place, across_stops=True):
            for index, phrase in enumerate(phrases):
                for end, found in self.at((phrase,), start, facts, anchored=True):
                    if end > start:
                        yield from self.whole((*phrases[:index], *phrases[index + 1 :]), end, found)

    def at_any(self, patterns: Sequence[Choice], place: int) -> Iterator[Match]:
        return (match for pattern in patterns for match in self.at((pattern,), place, {}, anchored=True))

    def at(self, elements: Sequence[Element], place: int, facts: Facts, anchored: bool = False) -> Iterator[Match]:
        """Spare words may come between elements, and before the first unless it is `anchored`."""
        if not elements:
            yield place, facts
            return
        for end, found in self._element(elements[0], place, facts, anchored):
            yield from self.at(elements[1:], end, found, anchored and end == place)

    def _element(self, element: Element, place: int, facts: Facts, anchored: bool) -> Iterator[Match]:
        if isinstance(element, Choice):
            for way in element.ways:
                yield from self.at(way, place, facts, anchored)
        elif isinstance(element, Setting):
            yield from _with(place, facts, element.name, element.value)
        else:
            for start in range(place, min(place + 1, len(self.items))) if anchored else self._starts(place):
                if isinstance(element, Blank):
                    yield from self._filled(element.name, start, facts, ())
                elif element in self.items[start].names:
                    yield start + 1, facts

    def _filled(self, name: str, place: int, facts: Facts, taken: tuple[str, ...]) -> Iterator[Match]:
        if not name and self.items[place].word in self.newcomers:
            return
        slot = defined(name, self.slots) if name else NOUN
        if slot.takes_run:
            longest = tuple(takewhile(slot.within, self.items[place : place + slot.most]))
            for length in range(len(longest), 0, -1):
                if fact := slot.takes_run(longest[:length]):
                    yield from _with(place + length, facts, name, fact)
        if not (fact := slot.takes(self.items[place])):
            return
        taken = (*taken, fact)
        for start in self._starts(place + 1) if len(taken) < slot.most else ():
            if len(taken) == 1 and name and self._counts_what_follows(place, start):
                listings = self._filled(name, start, facts, ())
                yield from (found for found in listings if str(found[1][name].count(BETWEEN_ITEMS) + 1) == fact)
            else:
                yield from self._filled(name, start, facts, taken)
            if slot.unbroken and self.items[start].word not in (COMMA, words("maths/numbers")["joiner"]):
                break
        if len(taken) >= slot.fewest:
            yield from _with(place + 1, facts, name, BETWEEN_ITEMS.join(taken)) if name else [(place + 1, facts)]

    def _counts_what_follows(self, first: int, second: int) -> bool:
        """The four of “four numbers: 7, 2, 9, 1” is not one of them. It has a word after it, and they do not."""
        between, parting = self.items[first + 1 : second], (COMMA, words("maths/numbers")["joiner"])
        if not (self.items[first].node and between) or between[0].word in parting:
            return False
        is_followed_by_a_list = any(item.node or item.word in parting for item in self.items[second + 1 : second + 2])
        return is_followed_by_a_list or any(item.typed == ":" for item in between)

    def _starts(self, place: int, across_stops: bool = False) -> Iterator[int]:
        """This place, and each later one that only spare words keep from it."""
        for start in range(place, len(self.items)):
            yield start
            item = self.items[start]
            if not self._is_spare(item) or (item.word == STOP and not across_stops):
                return

    def _is_spare(self, item: Item) -> bool:
        is_scenery = "_" in self.also and NOUN.takes(item) and item.word not in listed("telling")
        is_scenery = is_scenery and item.word not in self.newcomers
        return item.word not in self.heeds and bool(item.is_spare or item.word in self.also or is_scenery)


def _with(end: int, facts: Facts, name: str, value: str) -> Iterator[Match]:
    """A fact that is given twice must agree with itself."""
    if facts.get(name, value) == value:
        yield end, {**facts, name: value}


def _commonness(words: frozenset[str]) -> tuple[bool, int]:
    return not words.isdisjoint(listed("filler")), len(words)
