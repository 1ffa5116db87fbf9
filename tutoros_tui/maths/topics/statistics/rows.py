"""A frequency table may be typed a column at a time, or a row at a time."""

from collections.abc import Mapping

from tutoros_tui.maths.questions import slots
from tutoros_tui.maths.questions.patterns import BETWEEN_ITEMS

_ROWS = range(1, 7)
_COLUMNS = {"values": "v", "frequencies": "f"}


def row_slots(value: slots.Slot) -> dict[str, slots.Slot]:
    rows = {f"{letter}{row}": slot for row in _ROWS for letter, slot in (("v", value), ("f", slots.WHOLE))}
    return rows | {"values": slots.many(value, unbroken=True), "frequencies": slots.many(slots.WHOLE, unbroken=True)}


def in_columns(facts: Mapping[str, str]) -> dict[str, str]:
    found = dict(facts)
    for column, letter in _COLUMNS.items() if "v1" in facts else ():
        found[column] = BETWEEN_ITEMS.join(found.pop(f"{letter}{row}") for row in _ROWS if f"{letter}{row}" in facts)
    return found
