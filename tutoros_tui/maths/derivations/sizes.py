"""The sizes in a question about a shape, and the units that go with them."""

from typing import NamedTuple

from tutoros_tui.maths.answers.numerals import is_a_number
from tutoros_tui.maths.answers.worth import last_side
from tutoros_tui.maths.questions import slots
from tutoros_tui.maths.questions.items import Item
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.amounts import read_with_units, without_its_unit
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.values import units
from tutoros_tui.maths.values.reals import exact
from tutoros_tui.maths.verdict import Refusal
from tutoros_tui.words import words

LENGTH, AREA, VOLUME, ANGLE, COUNT = "length", "area", "volume", "angle", "count"
POWERS = {LENGTH: 1, AREA: 2, VOLUME: 3}
_WAYS = {AREA: "square", VOLUME: "cubic"}
_FEWEST_DEGREES = 5


class Size(NamedTuple):
    number: str
    unit: str

    @classmethod
    def of(cls, fact: str) -> "Size":
        size = _size_in(last_side(read_with_units(fact)))
        assert size
        return size

    def __str__(self) -> str:
        return units.with_unit(self.number, self.unit)


def _size_in(node: Node) -> Size | None:
    found = [piece.unit for piece in tree.pieces(node) if isinstance(piece, tree.Measured)]
    try:
        plain = without_its_unit(node)
        if len(found) > 1 or not plain or isinstance(plain, tree.Percent) or not is_a_number(plain):
            return None
        return Size(show(plain), "".join(found)) if exact(plain) > 0 else None
    except Refusal:
        return None


def fits(node: Node, dimension: str) -> bool:
    size = _size_in(node)
    return bool(size and (not size.unit or units.dimension(size.unit) == dimension))


def size_of(dimension: str) -> slots.Slot:
    """`5 cm`, `5` or `r = 5 cm`. The `one` of "one side" and the `1` of "angle 1" are no sizes."""

    def takes(item: Item) -> str:
        if not item.node or (item.typed.isalpha() and tree.whole(item.node) in (1, 2)):
            return ""
        if dimension == ANGLE and (tree.whole(item.node) or _FEWEST_DEGREES) < _FEWEST_DEGREES:
            return ""
        node = item.node.right if name_in(item.node) else item.node  # type: ignore[attr-defined]
        return show(node) if fits(node, dimension) else ""

    return slots.Slot(takes)


def called(names: str, dimension: str) -> slots.Slot:
    """`r = 5 cm`, with one of these letters."""
    size = size_of(dimension)
    return slots.Slot(lambda item: size.takes(item) if item.node and name_in(item.node) in set(names) else "")


def labelled(dimension: str, *letters: int) -> slots.Slot:
    """`AB = 5 cm`, kept with its name of so many letters."""
    return slots.maths(lambda node: len(name_in(node)) in letters and fits(last_side(node), dimension))


def name_in(node: Node) -> str:
    """The `AB` of `AB = 5 cm`."""
    is_named = isinstance(node, tree.Relation) and node.sign == "=" and (name := show(node.left)).isalpha()
    return name if is_named and name != tree.PI else ""


def _is_dimensions(node: Node) -> bool:
    return isinstance(node, tree.Product) and node.signed and all(fits(part, LENGTH) for part in node.factors)


def capitals(*lengths: int) -> slots.Slot:
    """The name of a point, a side or a shape: `ABC`."""

    def takes(item: Item) -> str:
        name = item.typed
        return name if name.isalpha() and name.isupper() and len(set(name)) == len(name) in lengths else ""

    return slots.Slot(takes)


def _occasions(item: Item) -> str:
    is_a_time = isinstance(item.node, tree.Measured) and units.dimension(item.node.unit) == "time"
    return str(tree.whole(tree.children(item.node)[0]) or "") if item.node and is_a_time else ""


OCCASIONS = slots.Slot(_occasions)
"""The 5 of `5 days`."""
DIMENSIONS = slots.maths(_is_dimensions)
"""`6 cm × 4 cm`."""
OWNER = slots.Slot(lambda item: slots.NOUN.takes(item) if item.typed.istitle() else "")
WHOSE = slots.Slot(lambda item: slots.NOUN.takes(item) if set(item.typed) & set("'’") else "")
PI_GIVEN = slots.maths(lambda node: show(node).removeprefix("π = ") in ("3", "3.1", "3.14", "3.142", "3.1416", "22/7"))
PI_ALONE = slots.maths(lambda node: node == tree.Letter(tree.PI))


def unit_of(dimension: str, length: str) -> str | None:
    """The cm² that goes with cm. None if there is no such unit."""
    if dimension not in _WAYS or not length:
        return {LENGTH: length, ANGLE: "degrees"}.get(dimension, "")
    return next((name for name, unit in words("maths/units").items() if unit.get(_WAYS[dimension]) == length), None)


def length_behind(unit: str) -> str:
    """The cm of cm². Nothing for litres."""
    said = units.unit_named(unit)
    return unit if units.dimension(unit) == LENGTH else said.get("square") or said.get("cubic", "")
