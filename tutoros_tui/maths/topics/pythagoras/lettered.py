"""Triangles that are described by the letters at their corners."""

from collections.abc import Mapping

from tutoros_tui.maths.derivations import sizes
from tutoros_tui.maths.questions.kind import Declined
from tutoros_tui.maths.syntax.amounts import read_with_units

SLOTS = {
    **dict.fromkeys(("side_1", "side_2"), sizes.labelled(sizes.LENGTH, 2)),
    "right_corner": sizes.capitals(1, 3),
    "asked_side": sizes.capitals(2),
}


def corner_of(angle: str) -> str:
    """B, whether the angle is called B or ABC."""
    return angle[len(angle) // 2]


def sides_by_corner(facts: Mapping[str, str], *angles: str) -> dict[str, str]:
    """The length of each side that is named, by the corner that it faces. The one that is asked for has none."""
    named = [
        (sizes.name_in(read_with_units(facts[key])), str(sizes.Size.of(facts[key])))
        for key in ("side_1", "side_2", "side_3")
        if key in facts
    ]
    named += [(facts["asked_side"], "")] if "asked_side" in facts else []
    corners = set("".join((facts.get("corners", ""), *angles, *(name for name, _ in named))))
    facing = {"".join(corners - set(name)): length for name, length in named}
    if len(corners) != 3 or len(facing) < len(named) or not facing.keys() <= corners:
        raise Declined
    return facing
