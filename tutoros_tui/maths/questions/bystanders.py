"""Tells the thing that was measured from others in the story: a garden's size says nothing of the pond in it."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from tutoros_tui.maths.questions.items import Item
from tutoros_tui.maths.questions.newcomers import is_a_number, scene_of
from tutoros_tui.maths.questions.slots import NOUN
from tutoros_tui.maths.questions.vocabulary import listed


class Thing(NamedTuple):
    nouns: frozenset[str]
    has_a_term: bool
    """A shape or a measure is said of it: `a circular pond`, `the area of the pond`."""
    is_linked: bool
    """It hangs on something else: `with a pond`."""


def asks_about_a_bystander(items: Sequence[Item], terms: frozenset[str]) -> bool:
    """`terms` are the words that mean something to the kind of question, such as "circular" and "area"."""
    scene = scene_of(items)
    if len(things := _things(scene, terms)) < 2:
        return False
    before_the_sizes = list(takewhile(lambda item: not is_a_number(item), scene))
    measured = _measured(_things(before_the_sizes, terms) or things[:1])
    asked = (thing for thing in _things(items[len(scene) :], terms) if thing.has_a_term and not thing.nouns & measured)
    return any(thing.nouns & other.nouns for thing in asked for other in things)


def _measured(before_the_sizes: Sequence[Thing]) -> frozenset[str]:
    """The last to be named, unless the sizes could as well be those of an earlier one."""
    *earlier, last = before_the_sizes
    rivals = [thing for thing in earlier if not thing.nouns & last.nouns and (last.is_linked or thing.has_a_term)]
    return frozenset() if rivals and not last.has_a_term else last.nouns


def _things(items: Sequence[Item], terms: frozenset[str]) -> list[Thing]:
    small = listed("articles", "before_a_noun", "links_a_setting", "filler")
    terms, found = terms - small, []
    nouns = frozenset(filter(None, map(NOUN.takes, items))) - terms - small
    for start, phrase in _phrases(items, nouns | terms):
        is_linked = any(item.word in listed("links_a_setting") for item in items[:start][-2:])
        if nouns & phrase:
            found.append(Thing(nouns & phrase, bool(terms & phrase), is_linked))
    return found


def _phrases(items: Sequence[Item], naming: frozenset[str]) -> Iterator[tuple[int, frozenset[str]]]:
    """Each opens the text, or follows an article or a size. Two articles carry it on: `the floor of a room`."""
    openers, said, end = listed("articles", "before_a_noun"), [*(item.word for item in items), ""], 0
    for start in range(len(items)):
        is_opened = not start or said[start - 1] in openers or is_a_number(items[start - 1])
        if start >= end and is_opened and said[start] in naming:
            end = start
            while said[end] in naming or (said[end] in openers and openers & {said[end - 1], said[end + 1]}):
                end += 1
            yield start, frozenset(said[start:end])
