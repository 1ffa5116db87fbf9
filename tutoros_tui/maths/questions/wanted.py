"""Takes the instructions about the answer out of a question, wherever they stand: its form, unit and rounding."""

from collections.abc import Sequence

from tutoros_tui.maths.questions import slots
from tutoros_tui.maths.questions.items import COMMA, Item
from tutoros_tui.maths.questions.patterns import Facts, Matcher
from tutoros_tui.maths.questions.phrasings import instructions
from tutoros_tui.maths.questions.vocabulary import ASKS
from tutoros_tui.maths.values.rounding import Rounding

_SLOTS = dict.fromkeys(("places", "figures", "denominator", "marks", "age"), slots.WHOLE)
_SLOTS |= {"nearest": slots.NUMBER, "unit": slots.UNIT, "nearest_unit": slots.UNIT}


def without_instructions(items: Sequence[Item]) -> tuple[tuple[Item, ...], Facts] | None:
    """What is left, and what is wanted. None if two instructions disagree."""
    present = frozenset(name for item in items for name in item.names)
    possible = [pattern for pattern in instructions() if pattern.is_possible_with(present)]
    matcher, kept, place = Matcher(items, _SLOTS), list[Item](), 0
    said: Facts = {}
    while place < len(items):
        end, found = max(matcher.at_any(possible, place), key=lambda match: match[0], default=(place, {}))
        if any(said.setdefault(name, value) != value for name, value in found.items()):
            return None
        kept.append(items[place] if end == place else Item(COMMA))
        place = max(end, place + 1)
    try:
        return tuple(kept if Item(ASKS) in kept else [Item(ASKS), *kept]), _wanted(said)
    except ValueError:
        return None


def _wanted(said: Facts) -> Facts:
    wanted: Facts = {key: said[key] for key in ("form", "unit") if key in said}
    if "denominator" in said:
        wanted["form"] = f"denominator:{said['denominator']}"
    roundings = [f"{way}:{said[way]}" for way in ("places", "figures", "nearest") if way in said]
    if unit := said.get("nearest_unit"):
        # To the nearest penny is a rounding of pounds, and to the nearest cm names the answer's unit.
        is_change = unit in ("pence", "cents")
        roundings.append("places:2" if is_change else "nearest:1")
        if not is_change and wanted.setdefault("unit", unit) != unit:
            raise ValueError(unit)
    if len(roundings) > 1:
        raise ValueError(roundings)
    return wanted | {"rounding": roundings[0]} if roundings and Rounding.of(roundings[0]) else wanted
