"""Fits a question told in words to phrases that a lesson lists. Every word of it has to be accounted for."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import product

from tutoros_tui.language.patterns import literally, table
from tutoros_tui.locales import per_language
from tutoros_tui.words import words

Words = tuple[str, ...]
Numbers = dict[str, Fraction]

ASKS, _USED = "?", ""
_NUMBER = re.compile(r"-?[0-9]{1,9}(?:\.[0-9]{1,6})?")
_SLOT = re.compile(r"\{([a-zA-Z])\}")
_CHOICE = re.compile(r"\[([^\[\]]*)\]")
_SIGNS = frozenset("=<>+-−×÷*/^")
_MOST_WORDS = 30


@dataclass(frozen=True)
class Phrasing:
    phrases: tuple[str, ...]
    """Each is said once, in any order and in one of its wordings."""
    also: str
    """Words that may come anywhere, or not at all."""

    def readings(self, question: Words) -> Iterator[Numbers]:
        """Each way that the question's numbers can fill the slots."""
        known = {word for text in (self.also, *self.phrases) for word in _reduced(text)}
        if all(word in known or _NUMBER.fullmatch(word) for word in question):
            wordings = [_wordings(f"[{phrase}]") for phrase in self.phrases]
            yield from _filled(wordings, question, frozenset(_reduced(self.also)))


def without_attempt(text: str) -> tuple[str, str]:
    """The question, and the learner's own try that follows it."""
    found = re.search(table("question_templates")["attempt"], text)
    if not found or re.search(table("question_templates")["question_goes_on"], text[found.end() :]):
        return text, ""
    return text[: found.start()], text[found.start() :]


def question_in(text: str) -> Words:
    """Its words, numbers and units. Empty unless it is short, is about one thing, and has no maths written out."""
    text = without_attempt(text)[0]
    if any(re.search(doubt, text) for doubt in table("question_templates")["doubts"]):
        return ()
    for pattern, plain in table("question_templates")["rewrites"]:
        text = re.sub(pattern, plain, text, flags=re.IGNORECASE)
    said = _reduced(text.lower().replace("¿", ASKS))
    # "How do I find" asks once.
    kept = [word for word, after in zip(said, (*said[1:], ""), strict=False) if (word, after) != (ASKS, ASKS)]
    is_plain = any(map(_NUMBER.fullmatch, kept)) and _SIGNS.isdisjoint(kept) and not _names_two_things(text)
    if len(kept) > _MOST_WORDS or not is_plain:
        return ()
    return tuple(kept if ASKS in kept else [ASKS, *kept])


def _names_two_things(text: str) -> bool:
    """With a boy and a cart, the mass that is given may not be the mass of what is asked about."""
    named = set(re.findall("[a-z]+", text.lower()))
    return any(len(named.intersection(names.split())) > 1 for names in table("question_templates")["things"].values())


@per_language(4096)
def _wordings(phrase: str) -> tuple[Words, ...]:
    """`? [net |] force` is `? net force` and `? force`."""
    if not (choice := _CHOICE.search(phrase)):
        return (_reduced(phrase),)
    chosen = (f"{phrase[: choice.start()]} {words} {phrase[choice.end() :]}" for words in choice[1].split("|"))
    return tuple(dict.fromkeys(wording for each in chosen for wording in _wordings(each)))


def _filled(phrases: Sequence[Sequence[Words]], words: Words, spare: frozenset[str]) -> Iterator[Numbers]:
    if not phrases:
        yield from [{}] if spare.issuperset(filter(None, words)) else []
        return
    for start, wording in product(range(len(words)), phrases[0]):
        if places := _places(wording, words, start, spare):
            slots = ((_SLOT.fullmatch(wanted), words[place]) for wanted, place in zip(wording, places, strict=True))
            numbers = {slot[1]: Fraction(word) for slot, word in slots if slot}
            rest = tuple(_USED if place in places else word for place, word in enumerate(words))
            yield from (numbers | more for more in _filled(phrases[1:], rest, spare) if not numbers.keys() & more)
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


@per_language(4096)
def _reduced(text: str) -> Words:
    """Each unit and each word by its one name, and no filler."""
    found = _token().finditer(re.sub(r"(?<![^\s(,])[−–](?=[0-9])", "-", text))
    said = (
        _unit_names()[token["unit"].lower()] if token["unit"] else _names().get(token[0], token[0]) for token in found
    )
    return tuple(filter(None, said))


@per_language()
def _token() -> re.Pattern[str]:
    unit = rf"(?<![a-z])(?P<unit>{literally(_unit_names())})(?![a-z0-9])"
    return re.compile(rf"{_SLOT.pattern}|{unit}|(?<![\w)]){_NUMBER.pattern}|[a-z]+|(?<![a-z])-|[^\s,\-]", re.I)


@per_language()
def _unit_names() -> dict[str, str]:
    return {
        spelling: name for name, unit in words("maths/units").items() for spelling in (name.lower(), *unit["spellings"])
    }


@per_language()
def _names() -> dict[str, str]:
    lists = (
        table("question_templates")["same"]
        | table("question_templates")["things"]
        | {"": table("question_templates")["filler"]}
    )
    return {word: name for name, words in lists.items() for word in words.split()}
