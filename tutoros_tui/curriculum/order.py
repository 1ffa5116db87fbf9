"""The order in which lessons are taught: by strand, and each after the lessons that it builds on."""

from dataclasses import replace
from graphlib import CycleError, TopologicalSorter

from tutoros_tui.curriculum.card import Card
from tutoros_tui.words import words


def in_teaching_order(cards: dict[str, Card]) -> dict[str, Card]:
    """Prerequisites that are missing or that go in a circle are dropped, so that no lesson is locked for ever."""
    names = {old: card.id for card in cards.values() for old in card.once_called} | {name: name for name in cards}
    before = {card.id: _known((*card.needs, *card.helped_by), names) for card in cards.values()}
    while circle := cycle_in(before):
        before[circle[0]] = tuple(name for name in before[circle[0]] if name != circle[1])

    strands: list[str] = words("curriculum")["strands"]
    ranks: dict[str, tuple[int, int]] = {}
    for name in TopologicalSorter(before).static_order():
        earlier = [ranks[other] for other in before[name] if cards[other].strand == cards[name].strand]
        ranks[name] = max([(cards[name].position, 0), *((position, depth + 1) for position, depth in earlier)])

    def place(card: Card) -> tuple[object, ...]:
        strand = strands.index(card.strand) if card.strand in strands else len(strands)
        return strand, card.strand, ranks[card.id], card.id

    def kept(card: Card, listed: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(name for name in _known(listed, names) if name in before[card.id])

    return {
        card.id: replace(card, needs=kept(card, card.needs), helped_by=kept(card, card.helped_by))
        for card in sorted(cards.values(), key=place)
    }


def cycle_in(before: dict[str, tuple[str, ...]]) -> list[str]:
    """Lessons that each need the next, ending where they began. Empty if there are none."""
    try:
        TopologicalSorter(before).prepare()
    except CycleError as error:
        return list(reversed(error.args[1]))
    return []


def _known(listed: tuple[str, ...], names: dict[str, str]) -> tuple[str, ...]:
    return tuple(names[name] for name in listed if name in names)
