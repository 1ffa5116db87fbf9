"""Fits a question told in words to phrases that a lesson lists. Every word of it has to be accounted for."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache
from itertools import product

from tutoros_tui.language.patterns import literally, table

Words = tuple[str, ...]
Numbers = dict[str, Fraction]

ASKS, _USED = "?", ""
_NUMBER = re.compile(r"-?[0-9]{1,9}(?:\.[0-9]{1,6})?")
_SLOT = re.compile(r"\{([a-zA-Z])\}")
_SIGNS = frozenset("=<>+-−×÷*/^")
_MOST_WORDS = 30


@dataclass(frozen=True)
class Phrasing:
    phrases: tuple[tuple[Words, ...], ...]
    """Each is said once, in any order and in one of its wordings."""
    also: frozenset[str]
    """Words that may come anywhere, or not at all."""

    @classmethod
    def of(cls, says: Sequence[str], also: str) -> "Phrasing":
        phrases = tuple(tuple(_reduced(wording) for wording in phrase.split("|")) for phrase in says)
        return cls(phrases, frozenset(_reduced(also)))

    def readings(self, question: Words) -> Iterator[Numbers]:
        """Each way that the question's numbers can fill the slots."""
        known = self.also.union(*(wording for phrase in self.phrases for wording in phrase))
        if all(word in known or _NUMBER.fullmatch(word) for word in question):
            yield from _filled(self.phrases, question, self.also)


def without_attempt(text: str) -> tuple[str, str]:
    """The question, and the learner's own try that follows it."""
    found = re.search(table("worded")["attempt"], text)
    return (text[: found.start()], text[found.start() :]) if found else (text, "")


def question_in(text: str) -> Words:
    """Its words, numbers and units. Empty unless it is short, and has numbers but no maths written out."""
    kept: list[str] = []
    for sentence in re.split(r"[.?!;:](?:\s|$)", _rewritten(without_attempt(text)[0])):
        # "How do I do this?" asks for nothing, and "how do I find" asks once.
        said = _reduced(sentence.replace("¿", ASKS))
        kept += (word for word, after in zip(said, (*said[1:], ASKS), strict=False) if (word, after) != (ASKS, ASKS))
    if len(kept) > _MOST_WORDS or not any(map(_NUMBER.fullmatch, kept)) or not _SIGNS.isdisjoint(kept):
        return ()
    return tuple(kept if ASKS in kept else [ASKS, *kept])


def _filled(phrases: Sequence[Sequence[Words]], words: Words, spare: frozenset[str]) -> Iterator[Numbers]:
    if not phrases:
        yield from [{}] if spare.issuperset(filter(None, words)) else []
        return
    for start, wording in product(range(len(words)), phrases[0]):
        if places := _places(wording, words, start, spare):
            slots = ((_SLOT.fullmatch(wanted), words[place]) for wanted, place in zip(wording, places, strict=True))
            numbers = {slot[1]: Fraction(word) for slot, word in slots if slot}
            rest = tuple(_USED if place in places else word for place, word in enumerate(words))
            yield from (numbers | more for more in _filled(phrases[1:], rest, spare))
    if () in phrases[0]:
        yield from _filled(phrases[1:], words, spare)


def _places(wording: Words, words: Words, start: int, spare: frozenset[str]) -> list[int]:
    """Where each word of a wording is, if it begins at `start`. Spare words may come between."""
    places: list[int] = []
    for place, word in enumerate(words[start:], start):
        if len(places) == len(wording):
            break
        wanted = wording[len(places)]
        if _NUMBER.fullmatch(word) if _SLOT.fullmatch(wanted) else word == wanted:
            places.append(place)
        elif not places or word not in spare:
            return []
    return places if len(places) == len(wording) else []


def _rewritten(text: str) -> str:
    # Capitals after these name corners: "triangle ABC", "angle B".
    text = re.sub(r"(?<=[aA]ngle)(s?) [A-Z]{1,3}\b", r"\1", text).lower()
    for pattern, plain in table("worded")["rewrites"]:
        text = re.sub(pattern, plain, text)
    return text


@lru_cache(maxsize=4096)
def _reduced(text: str) -> Words:
    """Each unit by its one name, and no filler."""
    found = _token().finditer(re.sub(r"(?<![^\s(,])[−–](?=[0-9])", "-", text))
    words = (_unit_names()[token["unit"].lower()] if token["unit"] else token[0] for token in found)
    return tuple(word for word in words if word not in _filler())


@cache
def _token() -> re.Pattern[str]:
    unit = rf"(?<![a-z])(?P<unit>{literally(_unit_names())})(?![a-z0-9])"
    return re.compile(rf"{_SLOT.pattern}|{unit}|(?<![\w)]){_NUMBER.pattern}|[a-z]+|(?<![a-z])-|[^\s,\-\"“”]", re.I)


@cache
def _unit_names() -> dict[str, str]:
    return {spelling: name for name, unit in table("units").items() for spelling in unit["spellings"]}


@cache
def _filler() -> frozenset[str]:
    return frozenset(word for key in ("filler", "things") for word in table("worded")[key].split())
