"""Angles that share a known total in a ratio."""

import re
from collections.abc import Sequence
from typing import ClassVar

from tutoros_tui.maths.derivations.formulas import Formula
from tutoros_tui.maths.derivations.kind import Derivation
from tutoros_tui.maths.derivations.sizes import capitals
from tutoros_tui.maths.questions import slots
from tutoros_tui.maths.questions.kind import Declined
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.topics.angles.missing import CORNERS, total_of
from tutoros_tui.words import words


class InARatio(Derivation):
    """Its fact `end` is largest or smallest."""

    slots: ClassVar = {
        "ratio": slots.maths(lambda node: re.fullmatch("[1-9][0-9]*(:[1-9][0-9]*)+", show(node))),
        "count": slots.WHOLE,
        "corners": capitals(3, 4),
    }
    kept = ("count",)
    wanted = "angle"
    unit = "degrees"
    givens: ClassVar = {}

    @property
    def formulas(self) -> Sequence[Formula]:
        place, parts = self.facts["place"], sorted(map(int, self.facts["ratio"].split(":")))
        if {CORNERS.get(place, len(parts)), int(self.facts.get("count", len(parts)))} != {len(parts)}:
            raise Declined
        total, part = total_of(place), parts[-1 if self.facts["end"] == "largest" else 0]
        slips = {f"total_taken_as_{other}": f"{other} ÷ parts" for other in (90, 180, 360) if other != total}
        return (
            Formula("parts", " + ".join(map(str, parts)), "count_ratio_parts"),
            Formula("one", f"{total} ÷ parts", "one_ratio_part", [str(total)], **slips),
            Formula("angle", f"one × {part}", "angle_from_parts", [f"one × {each}" for each in parts]),
        )

    @property
    def named(self) -> dict[str, str]:
        return {"angles": str(self.facts["ratio"].count(":") + 1), "total": str(total_of(self.facts["place"]))}

    @property
    def asked(self) -> str:
        said = words("topics/angles/questions")[self.key]
        if self.facts["place"] not in said["places"]:
            raise Declined
        wording = said["asked"].format(
            where=said["places"][self.facts["place"]], size=said[self.facts["end"]], **self.facts
        )
        return " ".join((wording, *self._instructions()))
