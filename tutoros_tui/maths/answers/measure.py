"""A size, its unit and its direction: each is judged apart, and they may come in any order."""

import re
from functools import cached_property
from itertools import combinations

from tutoros_tui.maths.answers.stepping import said
from tutoros_tui.maths.answers.worth import sizes_in
from tutoros_tui.maths.goals.specs import Quantity, Stepping
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.values import styles, units
from tutoros_tui.maths.values.reals import Real
from tutoros_tui.maths.values.rounding import Rounding
from tutoros_tui.maths.values.units import is_money, unit_named, with_unit
from tutoros_tui.maths.verdict import Check, Verdict, Written
from tutoros_tui.words import words

_PIECES = ("size", "unit", "direction")
_EVIDENT = ("", "angle", "money", "percentage", "temperature")
_OPPOSITE = {"left": "right", "right": "left", "up": "down", "down": "up"}


def style_of(wanted: Quantity) -> str:
    return "money" if is_money(wanted.unit) else wanted.form or "decimal"


def rounding_of(wanted: Quantity) -> Rounding | None:
    way = wanted.rounding or ("" if wanted.places is None else f"places:{wanted.places}")
    return Rounding.of(way) if way else None


def is_asked_in(prompt: str, unit: str) -> bool:
    """A question that ends "in km/h?" has named the unit, so the learner need not."""
    found = re.search(words("maths/unit_words")["asked_in"], prompt)
    return bool(unit and found and units.unit_spelt(found[1]) == units.unit_spelt(unit) != "")


def in_words(direction: str) -> str:
    return str(words("maths/answers")["ways"].get(direction, direction))


class Measure:
    def __init__(self, wanted: Quantity, lines: tuple[str, ...]) -> None:
        self.wanted, self.lines, self.unit = wanted, lines, unit_named(wanted.unit)
        self.exact = sizes_in(wanted.answer)[0]
        self.rounding = rounding_of(wanted)
        self.size = self.rounding(self.exact) if self.rounding else self.exact
        self.direction = wanted.direction if self.size else ""
        # No one needs asking what an angle, a price or nothing at all is measured in.
        evident = not self.size or wanted.unit_named or units.dimension(wanted.unit) in _EVIDENT
        self.free = {piece for piece, free in (("unit", evident), ("direction", not self.direction)) if free}
        choices = (set(some) for count in (1, 2) for some in combinations(_PIECES, count) if lines)
        self.known = self.free.union(*(some for some in choices if self.written(some) in lines))

    def written(self, pieces: set[str]) -> str:
        pieces = pieces | self.free
        size = self._size_written if "size" in pieces else ""
        amount = with_unit(size, self.wanted.unit) if "unit" in pieces and (size or "unit" not in self.free) else size
        return f"{amount} {in_words(self.direction) if 'direction' in pieces else ''}".strip()

    @cached_property
    def _size_written(self) -> str:
        if self.rounding and not is_money(self.wanted.unit):
            return show(self.rounding.written(self.size or self.exact))
        return styles.written(self.size, style_of(self.wanted))

    @property
    def answer(self) -> str:
        return self.written(set(_PIECES))

    def is_same_amount(self, size: Real, unit: str) -> bool:
        """500 cm for 5 m."""
        scale = units.factor(unit, self.wanted.unit)
        return scale not in (None, 1) and size * (scale or 0) == self.exact

    def is_other_unit(self, unit: str) -> bool:
        """Whether a number in this unit cannot be meant as the answer."""
        return bool(unit and self.unit["measures"]) and units.factor(unit, self.wanted.unit) != 1

    def way_of(self, direction: str) -> str:
        """ "Backwards" is left or right only where the lesson says which way is forwards."""
        ways = {"forwards": self.wanted.forwards, "backwards": _OPPOSITE.get(self.wanted.forwards, "")}
        return ways.get(direction, direction)

    def judge(self, sized: bool, unit: str, direction: str, working: str = "") -> Check:
        """`sized` says that the message held the right size."""
        direction = self.way_of(direction)
        given = {
            "unit": not self.is_other_unit(unit) if unit and self.unit["measures"] else None,
            "direction": direction == self.direction if direction and self.direction else None,
        }
        wrong = next((piece for piece, right in given.items() if right is False), None)
        known = self.known | {piece for piece, right in given.items() if right} | ({"size"} if sized else set())
        if known == set(_PIECES) and not wrong:
            return Check(Verdict.SOLVED, accepted=(Written(self.answer, working),))
        new = known != self.known and self.written(known) != self.answer
        accepted = (Written(self.written(known), working),) if new else ()
        if wrong:
            return self._wrong(wrong, "size" in known, accepted)
        missing = next(piece for piece in ("size", "direction", "unit") if piece not in known)
        seen = next((said(f"right_{piece}") for piece in _PIECES if piece in known - self.known), "")
        verdict = Verdict.PROGRESS if new else Verdict.UNCHANGED
        return Check(verdict, accepted=accepted, observation=seen, ask=said(f"ask_{missing}"))

    def step_left(self) -> Stepping | None:
        """Once the size is found, help is about what is still missing."""
        if "size" not in self.known:
            return None
        if "direction" not in self.known:
            which_way = self.wanted.which_way or said("which_way")
            return Stepping(said("explain_direction"), which_way, notice=said("notice_direction"))
        return None if "unit" in self.known else Stepping(self._about_unit(), notice=said("notice_unit"))

    def _wrong(self, piece: str, sized: bool, accepted: tuple[Written, ...]) -> Check:
        ask = self._about_unit() if piece == "unit" else self.wanted.which_way or said("which_way")
        seen = said(f"wrong_{piece}_only" if sized else f"wrong_{piece}")
        note, mistake = said(f"note_{piece}"), f"wrong-{piece}"
        return Check(Verdict.WRONG, note, mistake=mistake, observation=seen, ask=ask, accepted=accepted)

    def _about_unit(self) -> str:
        measures = words("maths/unit_words")["measure_names"].get(self.unit["measures"], self.unit["measures"])
        return said("which_money" if is_money(self.wanted.unit) else "which_unit", measures=measures)
