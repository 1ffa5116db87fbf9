"""Finds the things that a question asks about without having given them: a pole's height says nothing of its shadow."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile

from tutoros_tui.maths.questions.items import Item
from tutoros_tui.maths.questions.phrasings import named_in_settings
from tutoros_tui.maths.questions.slots import NOUN
from tutoros_tui.maths.questions.vocabulary import ASKS, STOP, listed
from tutoros_tui.words import words


def newcomers(items: Sequence[Item]) -> frozenset[str]:
    """The nouns that first appear where the question is asked, after its numbers have been given."""
    start = _where_it_asks(items)
    if not any(map(is_a_number, items[:start])):
        return frozenset()
    asking = list(takewhile(lambda item: item.word != STOP, items[start:]))
    given = {item.word for item in items[:start]}
    return frozenset(_nouns(asking)) - given - listed("the_whole_story")


def setting(items: Sequence[Item]) -> frozenset[str]:
    """The words that only set the scene: the ordinary ones in the sentences before any that asks."""
    ordinary = frozenset(filter(None, map(NOUN.takes, scene_of(items)))) - listed("telling", "changes_a_shape")
    return listed("links_a_setting") | (frozenset() if newcomers(items) else ordinary - named_in_settings())


def scene_of(items: Sequence[Item]) -> Sequence[Item]:
    asks = next((place for place, item in enumerate(items) if item.word == ASKS), 0)
    return items[: max((place for place, item in enumerate(items[:asks]) if item.word == STOP), default=0)]


def _where_it_asks(items: Sequence[Item]) -> int:
    """At the last word that asks. A command such as "convert" is no such word, so it is then the last sentence."""
    asks = [place for place, item in enumerate(items) if place and item.word == ASKS]
    sentences = [place + 1 for place, item in enumerate(items[:-1]) if item.word == STOP]
    return max(asks or sentences, default=0)


def _nouns(asking: Sequence[Item]) -> Iterator[str]:
    """Names, owners, and the words that follow one such as "the". Other words may be verbs."""
    said, is_due, verb_is_due = words("maths/questions"), False, False
    # "A crate of 8" brings its own number, so it needs no introduction.
    openers = listed("before_a_noun", *(() if any(map(is_a_number, asking)) else ("before_a_new_noun",)))
    for item in asking:
        is_an_owner = bool(re.search(said["owner"], item.typed))
        is_ordinary = bool(NOUN.takes(item)) and item.word not in listed("pronouns", "before_a_noun")
        if is_ordinary and (is_due or is_an_owner or (item is not asking[0] and item.typed.istitle())):
            yield item.word
        verb_is_due = verb_is_due or item.word in listed("before_a_verb")
        goes_on = item.word in listed("describes_a_noun") or (is_ordinary and not verb_is_due)
        is_due = is_an_owner or item.word in openers or (is_due and goes_on)


def is_a_number(item: Item) -> bool:
    return bool(item.node) and not item.word
