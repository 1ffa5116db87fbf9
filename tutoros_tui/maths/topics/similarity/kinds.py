"""Questions about a shape and its enlargement."""

import re
from collections.abc import Mapping
from fractions import Fraction
from functools import cached_property
from typing import ClassVar

from tutoros_tui.maths.derivations import sizes
from tutoros_tui.maths.derivations.formulas import Formula, Working
from tutoros_tui.maths.derivations.shapes import Shape, ShapeQuestion, slots_for
from tutoros_tui.maths.derivations.sizes import AREA, COUNT, LENGTH, VOLUME, Size
from tutoros_tui.maths.derivations.twins import FromExamples
from tutoros_tui.maths.goals.specs import Quantity
from tutoros_tui.maths.questions import slots
from tutoros_tui.maths.questions.kind import Calculation, Declined, Kind
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.amounts import read_with_units
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.values import styles
from tutoros_tui.maths.values.arithmetic import evaluate
from tutoros_tui.words import words

_FORMULAS = (
    Formula(
        "factor",
        "image ÷ original",
        "find_factor",
        ["original ÷ image"],
        scale_factor_upside_down="original ÷ image",
        difference_as_scale_factor="image − original",
    ),
    Formula(
        "new_length",
        "length × factor",
        "scale_length",
        ["length ÷ original"],
        same_amount_added="length + image − original",
        scale_factor_added="length + factor",
        divided_by_scale_factor="length ÷ factor",
    ),
    Formula(
        "area_factor", "factor²", "area_factor", length_factor_used="factor", area_and_volume_factors_swapped="factor³"
    ),
    Formula("new_area", "area × area_factor", "scale_size"),
    Formula(
        "volume_factor",
        "factor³",
        "volume_factor",
        length_factor_used="factor",
        area_and_volume_factors_swapped="factor²",
    ),
    Formula("new_volume", "volume × volume_factor", "scale_size"),
)
_SIDES = ("side_1", "side_2", "side_3")
_LETTERED = dict.fromkeys(_SIDES, sizes.labelled(LENGTH, 2)) | {
    "asked_side": sizes.capitals(2),
    **dict.fromkeys(("one_shape", "other_shape"), sizes.capitals(3, 4)),
}


class Enlargement(ShapeQuestion):
    shapes: ClassVar = {"similar": Shape(_FORMULAS)}
    measures: ClassVar = {
        "factor": COUNT,
        **dict.fromkeys(("original", "image", "length", "new_length"), LENGTH),
        **dict.fromkeys(("area", "new_area"), AREA),
        **dict.fromkeys(("volume", "new_volume"), VOLUME),
    }
    slots: ClassVar = (
        slots_for(measures)
        | _LETTERED
        | {"factor": slots.maths(lambda node: sizes.fits(node, COUNT)), "ratio": slots.RATIO, "other": slots.NOUN}
        | dict.fromkeys(("old_name", "new_name"), sizes.capitals(1))
    )

    def as_measures(self, facts: Mapping[str, str]) -> Mapping[str, str]:
        readers = {
            "asked_side": _without_letters,
            "towards": _by_size,
            "given": _by_longer_side,
            "pick": _one_side,
            "other": _by_shadows,
        }
        return {"shape": "similar", **next((read(facts) for name, read in readers.items() if name in facts), facts)}

    def is_possible(self, working: Working) -> bool:
        return super().is_possible(working) and ("grows" not in self.facts or self.value("factor") > 1)

    @cached_property
    def length_unit(self) -> str:
        return "" if self._capacity_unit else super().length_unit

    def _working_unit(self, name: str) -> str:
        is_a_capacity = self._capacity_unit and self.measures.get(name) == VOLUME
        return self._capacity_unit if is_a_capacity else super()._working_unit(name)

    @property
    def _capacity_unit(self) -> str:
        """Litres are scaled as they stand, since no length goes with them."""
        unit = self.sizes["volume"].unit if "volume" in self.sizes else ""
        return "" if sizes.length_behind(unit) else unit

    @property
    def asked(self) -> str:
        wordings = words("topics/similarity/questions")[self.key]["asked"]
        wanted = self.facts["wanted"]
        wording = wordings["matching" if wanted == "new_length" and "image" in self.sizes else wanted]
        return " ".join((wording.format(**self.sizes), *self._instructions()))


def _by_size(facts: Mapping[str, str]) -> dict[str, str]:
    """From the smaller shape to the larger, or the other way, in whichever order they were given."""
    rest = {name: fact for name, fact in facts.items() if name not in ("towards", "ratio", "surface", "thing")}
    if "ratio" in facts:
        small, large = _in_order(*map(show, tree.children(read_with_units(facts["ratio"]))))
        return rest | {"factor": styles.written(_number(large) / _number(small))}
    pair = _in_order(facts["original"], facts["image"])
    return rest | dict(zip(("original", "image"), pair[:: 1 if facts["towards"] == "larger" else -1], strict=True))


def _by_longer_side(facts: Mapping[str, str]) -> dict[str, str]:
    """The new length of one side of a rectangle is given, and that of the other is wanted."""
    pair = _in_order(facts["first"], facts["second"])
    rest = {name: fact for name, fact in facts.items() if name not in ("given", "first", "second")}
    return rest | dict(zip(("length", "original"), pair[:: 1 if facts["given"] == "longer" else -1], strict=True))


def _one_side(facts: Mapping[str, str]) -> dict[str, str]:
    rest = {name: fact for name, fact in facts.items() if name not in ("pick", "first", "second")}
    return rest | {"length": _in_order(facts["first"], facts["second"])[facts["pick"] == "longer"]}


def _by_shadows(facts: Mapping[str, str]) -> dict[str, str]:
    if facts["thing"] == facts["other"]:
        raise Declined
    return {name: fact for name, fact in facts.items() if name not in ("thing", "other")}


def _in_order(*pair: str) -> list[str]:
    """Two different sizes in one unit, the smaller first."""
    if len(pair) != 2 or not all(sizes.fits(read_with_units(size), LENGTH) for size in pair):
        raise Declined
    if Size.of(pair[0]).unit != Size.of(pair[1]).unit or _number(pair[0]) == _number(pair[1]):
        raise Declined
    return sorted(pair, key=_number)


def _number(size: str) -> Fraction:
    return evaluate(read_with_units(Size.of(size).number))


def _without_letters(facts: Mapping[str, str]) -> dict[str, str]:
    """The corners match in the order that they are named."""
    asked = frozenset(facts["asked_side"])
    new, old = sorted((facts["one_shape"], facts["other_shape"]), key=lambda corners: not asked <= set(corners))
    if len(old) != len(new) or not asked <= set(new) or asked <= set(old):
        raise Declined
    lengths = {frozenset(sizes.name_in(read_with_units(facts[key]))): str(Size.of(facts[key])) for key in _SIDES}
    matches = {
        side: frozenset(old[new.index(corner)] for corner in side) for side in (*lengths, asked) if side <= set(new)
    }
    known = next((side for side in lengths if side in matches), asked)
    if known == asked or lengths.keys() != {known, matches[known], matches[asked]} or len(lengths) < len(_SIDES):
        raise Declined
    rest = {name: fact for name, fact in facts.items() if name not in _LETTERED}
    return rest | {
        "original": lengths[matches[known]],
        "image": lengths[known],
        "length": lengths[matches[asked]],
        "wanted": "new_length",
    }


class RatioOfSizes(FromExamples, Calculation):
    """From the ratio of lengths to that of areas or volumes, whose `power` is 2 or 3."""

    slots: ClassVar = {
        "ratio": slots.maths(lambda node: re.fullmatch("[1-9][0-9]?:[1-9][0-9]?", show(node))),
        "thing": slots.NOUN,
    }
    kept = ("power",)

    def raised(self, power: str) -> str:
        return ":".join(str(int(part) ** int(power)) for part in self.facts["ratio"].split(":"))

    def solution(self) -> Quantity:
        step = self.step(f"ratio_to_power_{self.facts['power']}")
        return Quantity(self.raised(self.facts["power"]), steps=(step,), type="ratio")

    @property
    def asked(self) -> str:
        return str(words("topics/similarity/questions")[self.key]["asked"][self.facts["power"]].format(**self.facts))


KINDS: dict[str, type[Kind]] = {"enlargement": Enlargement, "ratio": RatioOfSizes}
