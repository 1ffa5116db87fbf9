"""Reads a question whole. If one token is left over, or two readings differ in their answers, it is not taken."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import groupby, islice, takewhile, tee

from tutoros_tui.locales import per_language
from tutoros_tui.maths.limits import MAX_CHARACTERS
from tutoros_tui.maths.questions.bystanders import asks_about_a_bystander
from tutoros_tui.maths.questions.items import Item, readings_of
from tutoros_tui.maths.questions.kind import INSTRUCTIONS, Kind, kinds_of
from tutoros_tui.maths.questions.lead_in import without_lead_in
from tutoros_tui.maths.questions.newcomers import newcomers, setting
from tutoros_tui.maths.questions.patterns import Facts, Matcher
from tutoros_tui.maths.questions.phrasings import Phrasing, loose_phrasings, phrasings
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
    """First by the phrasings as they stand, and only then with the little words passed over."""
    strict, loose = tee(_wordings(text) if len(text) <= MAX_CHARACTERS else ())
    for wordings, known in ((strict, phrasings), (loose, loose_phrasings)):
        for items, wanted, dropped in wordings:
            if answers := _most_specific(known(), items, wanted, dropped):
                return next(iter(answers.values())) if len(answers) == 1 else None
    return None


def _wordings(text: str) -> Iterator[tuple[Sequence[Item], Facts, frozenset[str]]]:
    """The words "in cm" are usually an instruction, but a topic may read them as part of its question."""
    for items, dropped in takewhile(lambda reading: len(reading[0]) <= _MOST_ITEMS, _readings(text)):
        if plain := without_instructions(items):
            yield *plain, dropped
        if not plain or plain[0] != items:
            yield items, {}, dropped


def _readings(text: str) -> Iterator[tuple[tuple[Item, ...], frozenset[str]]]:
    """Each with the words that went with a dropped first sentence, as "thrown" still rules out a steady speed."""
    yield from ((items, frozenset()) for items in readings_of(text))
    if rest := without_lead_in(text):
        dropped = frozenset(filter(None, map(NOUN.takes, next(readings_of(text)))))
        yield from ((items, dropped) for items in readings_of(rest))


def _most_specific(
    known: Sequence[Phrasing], items: Sequence[Item], wanted: Facts, dropped: frozenset[str]
) -> dict[str, Kind]:
    """The questions that these items can be, by their answers."""
    opener = next((item.word for item in items if item.typed), "")
    present = (
        dropped
        | {name for item in items for name in item.names}
        | ({_YES_OR_NO} if opener in listed(_YES_OR_NO) else set())
    )
    around = setting(items), newcomers(items)
    for _, equals in groupby(known, lambda phrasing: phrasing.rank):
        answers: dict[str, Kind] = {}
        for phrasing in equals:
            for question in _questions(phrasing, items, wanted, *around) if phrasing.is_possible_with(present) else ():
                with suppress(Refusal, IndexError):
                    answers.setdefault(question.goal().steps[-1].line, question)
        if answers:
            return answers
    return {}


def _questions(
    phrasing: Phrasing, items: Sequence[Item], wanted: Facts, scene: frozenset[str], new: frozenset[str]
) -> Iterator[Kind]:
    topic, _, key = phrasing.kind.partition(".")
    kind, seen = kinds_of(topic)[key], list[Facts]()
    # A slot may work out what it is offered, and that may have no value.
    with suppress(Refusal):
        also = phrasing.also | scene if phrasing.has_a_setting else phrasing.also
        matcher = Matcher(items, kind.slots, also, phrasing.heeds, new)
        if not matcher.has_a_place_for_all(phrasing.words, phrasing.blanks):
            return
        if phrasing.has_a_setting and asks_about_a_bystander(items, phrasing.words - phrasing.also):
            return
        for facts in islice(matcher.whole(phrasing.phrases, 0, wanted), _MOST_MATCHES):
            if facts not in seen and all(name in kind.obeys for name in INSTRUCTIONS if name in facts):
                seen.append(facts)
                yield kind(phrasing.kind, facts)
