"""Reads a question whole. If one token is left over, or two readings differ in their answers, it is not taken."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import groupby, islice

from tutoros_tui.locales import per_language
from tutoros_tui.maths.limits import MAX_CHARACTERS
from tutoros_tui.maths.questions.items import Item, readings_of
from tutoros_tui.maths.questions.kind import INSTRUCTIONS, Kind, kinds_of
from tutoros_tui.maths.questions.lead_in import without_lead_in
from tutoros_tui.maths.questions.newcomers import newcomers, setting
from tutoros_tui.maths.questions.patterns import Facts, Matcher
from tutoros_tui.maths.questions.phrasings import Phrasing, phrasings
from tutoros_tui.maths.questions.slots import NOUN
from tutoros_tui.maths.questions.vocabulary import listed
from tutoros_tui.maths.questions.wanted import without_instructions
from tutoros_tui.maths.verdict import Refusal

_MOST_ITEMS = 120
_MOST_MATCHES = 50
_YES_OR_NO = "yes_or_no"
"""Counts as a word of a question that opens with "is", so that a kind can list it under `never`."""


@per_language(32)
def read_question(text: str) -> Kind | None:
    for items, dropped in _readings(text) if len(text) <= MAX_CHARACTERS else ():
        if len(items) > _MOST_ITEMS:
            return None
        # "In cm" is usually an instruction, but a topic may read it as part of its question.
        plain = without_instructions(items)
        for rest, wanted in filter(None, (plain, None if plain and plain[0] == items else (items, {}))):
            if answers := _most_specific(rest, wanted, dropped):
                return next(iter(answers.values())) if len(answers) == 1 else None
    return None


def _readings(text: str) -> Iterator[tuple[tuple[Item, ...], frozenset[str]]]:
    """Each with the words that went with a dropped first sentence, as "thrown" still rules out a steady speed."""
    yield from ((items, frozenset()) for items in readings_of(text))
    if rest := without_lead_in(text):
        dropped = frozenset(filter(None, map(NOUN.takes, next(readings_of(text)))))
        yield from ((items, dropped) for items in readings_of(rest))


def _most_specific(items: Sequence[Item], wanted: Facts, dropped: frozenset[str]) -> dict[str, Kind]:
    """The questions that these items can be, by their answers."""
    opener = next((item.word for item in items if item.typed), "")
    present = (
        dropped
        | {name for item in items for name in item.names}
        | ({_YES_OR_NO} if opener in listed(_YES_OR_NO) else set())
    )
    for _, equals in groupby(phrasings(), lambda phrasing: phrasing.rank):
        answers: dict[str, Kind] = {}
        for phrasing in equals:
            for question in _questions(phrasing, items, wanted) if phrasing.is_possible_with(present) else ():
                with suppress(Refusal, IndexError):
                    answers.setdefault(question.goal().steps[-1].line, question)
        if answers:
            return answers
    return {}


def _questions(phrasing: Phrasing, items: Sequence[Item], wanted: Facts) -> Iterator[Kind]:
    topic, _, key = phrasing.kind.partition(".")
    kind, seen = kinds_of(topic)[key], list[Facts]()
    # A slot may work out what it is offered, and that may have no value.
    with suppress(Refusal):
        also = phrasing.also | setting(items) if phrasing.has_a_setting else phrasing.also
        matcher = Matcher(items, kind.slots, also, phrasing.heeds, newcomers(items))
        for facts in islice(matcher.whole(phrasing.phrases, 0, wanted), _MOST_MATCHES):
            if facts not in seen and all(name in kind.obeys for name in INSTRUCTIONS if name in facts):
                seen.append(facts)
                yield kind(phrasing.kind, facts)
