"""Questions about a shape and its enlargement."""

from collections.abc import Mapping
from typing import ClassVar

from tutoros_tui.maths.derivations import sizes
from tutoros_tui.maths.derivations.formulas import Formula
from tutoros_tui.maths.derivations.shapes import Shape, ShapeQuestion, slots_for
from tutoros_tui.maths.derivations.sizes import AREA, COUNT, LENGTH, VOLUME, Size
from tutoros_tui.maths.questions import slots
from tutoros_tui.maths.questions.kind import Declined, Kind
from tutoros_tui.maths.syntax.amounts import read_with_units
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
    Formula("area_factor", "factor²", "area_factor", length_factor_used="factor"),
    Formula("new_area", "area × area_factor", "scale_size"),
    Formula("volume_factor", "factor³", "volume_factor", length_factor_used="factor"),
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
    slots: ClassVar = slots_for(measures) | _LETTERED | {"factor": slots.maths(lambda node: sizes.fits(node, COUNT))}

    def as_measures(self, facts: Mapping[str, str]) -> Mapping[str, str]:
        return {"shape": "similar", **(_without_letters(facts) if "asked_side" in facts else facts)}

    @property
    def asked(self) -> str:
        wordings = words("topics/similarity/questions")[self.key]["asked"]
        wanted = self.facts["wanted"]
        wording = wordings["matching" if wanted == "new_length" and "image" in self.sizes else wanted]
        return " ".join((wording.format(**self.sizes), *self._instructions()))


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


KINDS: dict[str, type[Kind]] = {"enlargement": Enlargement}
