"""What looks odd in a learner's working on a story. Each is a question to ask, and never a mark."""

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import combinations

from tutoros_tui.maths.stories.givens import Given, givens_of, thing_asked_for, unit_asked_for
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.numbers import numbers_in
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.values import units
from tutoros_tui.words import Phrasebook, words

_said = Phrasebook("stories/coaching")
# Halving, doubling and counting one more need no source.
_EVERYDAY = frozenset(map(Fraction, (0, 1, 2)))


def about_a_line(story: str, earlier: Sequence[str], line: Node) -> Iterator[str]:
    """`line` is a sum without its result, or an equation."""
    known = known_numbers(story, earlier)
    for piece in tree.pieces(line):
        if isinstance(piece, tree.Number) and piece.value not in known:
            yield _said("doubts.invented", number=show(piece))
    for piece in tree.pieces(line):
        for one, other in combinations(_measured_in(story, piece), 2):
            if _do_not_fit(one.unit, other.unit, is_a_sum=isinstance(piece, tree.Sum)):
                yield _said("doubts.units", one=one.label, other=other.label)


def about_a_count(story: str, values: Sequence[Fraction]) -> Iterator[str]:
    """There cannot be 3.5 buses."""
    thing = thing_asked_for(story)
    for value in values if thing else ():
        if value < 0 or (value.denominator > 1 and not unit_asked_for(story)):
            yield _said("doubts.count", value=show(tree.number(value, decimal=True)), thing=thing)


def about_an_answer(story: str, working: Sequence[str], unit: str = "") -> Iterator[str]:
    for given in unused(story, working)[:1]:
        yield _said("doubts.unused", number=given.label)
    if unit and (wanted := unit_asked_for(story)) and unit != wanted:
        yield _said("doubts.asked_in", unit=units.unit_named(wanted)["spoken"])


def unused(story: str, working: Sequence[str]) -> list[Given]:
    used = numbers_in(" ".join(working))
    return [given for given in givens_of(story) if not given.is_implied and used.isdisjoint(_forms_of(given))]


def known_numbers(story: str, earlier: Sequence[str] = ()) -> set[Fraction]:
    """The story's own, those that the working has reached, and those that everyone knows."""
    common = (number for number, cue in words("stories/reading")["known"].items() if re.search(cue, story.lower()))
    told = (number for given in givens_of(story) for number in _forms_of(given))
    return {*_EVERYDAY, *map(Fraction, common), *told, *numbers_in(story), *numbers_in(" ".join(earlier))}


def _forms_of(given: Given) -> set[Fraction]:
    """20% may go into a sum as 20, 0.2, 0.8 or 1.2, and 50p as 0.5."""
    size, forms = abs(given.value), numbers_in(given.number)
    if given.number.endswith("%"):
        forms |= {1 + size, abs(1 - size), 100 + 100 * size, abs(100 - 100 * size), Fraction(1, 100)}
    return {size, *forms, *([size / 100] if units.dimension(given.unit) == "money" else [])}


def _measured_in(story: str, piece: Node) -> list[Given]:
    """The givens that are added, multiplied or divided together here, where each number has only one unit."""
    parts = tree.children(piece) if isinstance(piece, tree.Sum | tree.Product | tree.Quotient) else ()
    sizes = [body.value for _, body in map(tree.unsigned, parts) if isinstance(body, tree.Number)]
    matches = ([given for given in givens_of(story) if given.value == size] for size in sizes)
    return [found[0] for found in matches if len({given.unit for given in found}) == 1 and found[0].unit]


def _do_not_fit(one: str, other: str, is_a_sum: bool) -> bool:
    """Two units of one kind, or unlike amounts added. A speed in km/h does not go with minutes."""
    if is_a_sum:
        return one != other
    pairs = ((first, second) for first in one.split("/") for second in other.split("/"))
    return any(units.factor(first, second) not in (None, 1) for first, second in pairs)
