"""A question that gives some of a shape's measures and asks for another."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property
from random import Random
from typing import ClassVar

from tutoros_tui.maths.derivations import sizes
from tutoros_tui.maths.derivations.formulas import Formula, Working, chain
from tutoros_tui.maths.derivations.kind import Derivation
from tutoros_tui.maths.derivations.sizes import COUNT, LENGTH, POWERS, Size
from tutoros_tui.maths.derivations.twins import NUMBER
from tutoros_tui.maths.goals.specs import Figure
from tutoros_tui.maths.questions import slots
from tutoros_tui.maths.questions.kind import Declined
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.values import styles, units
from tutoros_tui.maths.values.reals import Real, exact, near
from tutoros_tui.words import words

_IN_A_ROW = ("first", "second", "third", "fourth")
_ANSWER = "converted"
_LETTERS = {"r": ("radius",), "d": ("diameter",), "h": ("height",)}


@dataclass(frozen=True)
class Shape:
    formulas: tuple[Formula, ...]
    """They write `pi` for π, since a question may give it a value."""
    listed: tuple[str, ...] = ()
    """What its lengths are, when they are given in a row: 6 cm by 4 cm."""
    other_names: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """What another word means here: the first of these that the question does not name itself."""

    def in_its_own_terms(self, facts: Mapping[str, str]) -> dict[str, str]:
        found = dict(facts)
        for other, names in (*_LETTERS.items(), *self.other_names.items()):
            own = next((name for name in names if name not in (*found, found["wanted"])), other)
            found = {own if name == other else name: fact for name, fact in found.items()}
            found["wanted"] = own if found["wanted"] == other else found["wanted"]
        return found


def slots_for(measures: Mapping[str, str], topic: str = "area") -> dict[str, slots.Slot]:
    """One for each measure, and those that every shape has. A `usual` thing, such as a wheel, has an evident shape."""
    return {
        **{name: slots.WHOLE if each == COUNT else sizes.size_of(each) for name, each in measures.items()},
        **dict.fromkeys(_IN_A_ROW, sizes.size_of(LENGTH)),
        **dict.fromkeys(("thing", "again"), slots.NOUN),
        **{letter: sizes.called(letter, LENGTH) for letter in _LETTERS},
        "usual": slots.Slot(
            lambda item: item.word * (item.word in words(f"topics/{topic}/questions")["usual"].split())
        ),
        "dimensions": sizes.DIMENSIONS,
        "unit": slots.UNIT,
        "owner": sizes.OWNER,
        "whose": sizes.WHOSE,
        "corners": sizes.capitals(3, 4),
        "pi": sizes.PI_GIVEN,
        "pi_sign": sizes.PI_ALONE,
    }


class ShapeQuestion(Derivation):
    shapes: ClassVar[dict[str, Shape]]
    measures: ClassVar[dict[str, str]]
    """The dimension of each that can be given or wanted."""
    obeys: ClassVar[tuple[str, ...]] = ("form", "rounding", "unit")
    kept: ClassVar[tuple[str, ...]] = ("pi", "sides")

    def __init__(self, name: str, facts: Mapping[str, str]) -> None:
        super().__init__(name, {"shape": "", "wanted": ""})
        # A question that makes no sense is left with no shape, and is declined when its goal is asked for.
        with suppress(Declined):
            if shape := self.shapes.get((facts := self.as_measures(facts)).get("shape", "")):
                self.facts = shape.in_its_own_terms(facts)

    def as_measures(self, facts: Mapping[str, str]) -> Mapping[str, str]:
        """For a question that names its sides by their letters."""
        return facts

    @property
    def shape(self) -> Shape:
        # "Again" is the thing that is asked about, which must be the one that was described.
        is_about_it = len({self.facts[name] for name in ("thing", "usual", "again") if name in self.facts}) == bool(
            self.facts.keys() & {"thing", "usual"}
        )
        if self.facts.get("shape") not in self.shapes or not is_about_it or self.facts.keys() & _LETTERS:
            raise Declined
        return self.shapes[self.facts["shape"]]

    @property
    def answer_type(self) -> str:  # type: ignore[override]
        if "exact" in self.facts and self.facts.keys() & {"rounding", "pi"}:
            raise Declined
        return "exact_measurement" if "exact" in self.facts else "measurement"

    @cached_property
    def sizes(self) -> dict[str, Size]:
        """As the question gives them."""
        named = {name: Size.of(self.facts[name]) for name in self.measures if name in self.facts}
        if not (row := self._row()):
            return named
        if len(row) > len(self.shape.listed) or named.keys() & self.shape.listed[: len(row)]:
            raise Declined
        return dict(zip(self.shape.listed, row, strict=False)) | named

    def _row(self) -> list[Size]:
        """In `6 by 4 cm` the unit is shared."""
        texts = [self.facts[name] for name in _IN_A_ROW if name in self.facts]
        texts += map(show, tree.children(self.node("dimensions"))) if "dimensions" in self.facts else ()
        row = list(map(Size.of, texts))
        return row if any(size.unit for size in row[:-1]) else [Size(size.number, row[-1].unit) for size in row]

    @cached_property
    def length_unit(self) -> str:
        """The one to work in: that of the answer if the question uses it, or else the smallest."""
        given = [size.unit for name, size in self.sizes.items() if self.measures[name] in POWERS]
        if not any(given):
            return ""
        lengths, named = set(map(sizes.length_behind, given)) - {""}, sizes.length_behind(self.facts.get("unit", ""))
        if not all(given) or not lengths:
            raise Declined
        return named if named in lengths else min(lengths, key=lambda unit: units.factor(unit, "m") or 0)

    def _working_unit(self, name: str) -> str:
        if name not in self.measures or (unit := sizes.unit_of(self.measures[name], self.length_unit)) is None:
            raise Declined
        return unit

    @property
    def unit(self) -> str:
        return self.facts.get("unit") or self._working_unit(self.facts["wanted"])

    @property
    def wanted(self) -> str:
        return _ANSWER if self._scale(self._working_unit(self.facts["wanted"]), self.unit) else self.facts["wanted"]

    @property
    def givens(self) -> dict[str, str]:
        if not self._agree() or self.facts["wanted"] in self.sizes:
            raise Declined
        numbers = {f"given_{name}" if self._change(name) else name: size.number for name, size in self.sizes.items()}
        return numbers | self._constants

    @property
    def formulas(self) -> Sequence[Formula]:
        wanted = self.facts["wanted"]
        before = [
            Formula(name, f"given_{name} {self._change(name)}", "area.same_units", units_mixed=f"given_{name}")
            for name in filter(self._change, self.sizes)
        ]
        scale = self._scale(self._working_unit(wanted), self.unit)
        after = (
            [Formula(_ANSWER, f"{wanted} {scale}", "area.wanted_unit", left_in_working_unit=wanted)] if scale else []
        )
        return (*before, *(each for each in self.shape.formulas if each.finds not in self.sizes), *after)

    @property
    def named(self) -> dict[str, str]:
        return {
            key: units.unit_named(unit)["spoken"]
            for key, unit in (("working", self.length_unit), ("asked_for", self.unit))
        }

    def on_other_routes(self) -> Iterator[str]:
        """With π itself where it is given a value, and in each other unit that the question uses."""
        yield from super().on_other_routes()
        workings = [Working(self.working.route, self.givens | {"pi": tree.PI})] if "pi" in self.facts else []
        yield from (each for working in workings for each in working.calculations.values())
        lengths = {sizes.length_behind(unit) for unit in (self.unit, *(size.unit for size in self.sizes.values()))}
        for length in lengths - {"", self.length_unit}:
            for name in self.working.shown.keys() & self.measures.keys():
                if scale := self._scale(self._working_unit(name), sizes.unit_of(self.measures[name], length) or ""):
                    yield f"({self.working.shown[name]}) {scale}"

    def variations(self, chance: Random) -> Iterator[dict[str, str]]:
        """Other numbers seldom keep a root whole, but an enlargement does."""
        yield from super().variations(chance)
        powers = {name: POWERS.get(each, 0) for name, each in self.measures.items()}
        powers |= dict.fromkeys((*_IN_A_ROW, "dimensions"), 1)
        scale = chance.choice((2, 3))
        yield {name: _times(fact, scale ** powers.get(name, 0)) for name, fact in self.facts.items()}

    @property
    def asked(self) -> str:
        said, shared = words(f"topics/{self.topic}/questions")[self.key], words("topics/area/questions")["wording"]
        names = said["measures"]
        *givens, last = (names[name][0].format(size=size) for name, size in self.sizes.items())
        listed = shared["listed"].format(others=", ".join(givens), last=last) if givens else last
        shape = said["shapes"][self.facts["shape"]]
        question = said["asked"].format(shape=shape, givens=listed, wanted=names[self.facts["wanted"]][1])
        pi = [shared["pi"].format(pi=self._constants["pi"])] if "pi" in self.facts else []
        exactly = [shared["exact"]] if "exact" in self.facts else []
        return " ".join((question, *pi, *exactly, *self._instructions()))

    def drawing(self, kind: str, **fields: str) -> Figure | None:
        """A figure whose fields are these measures. Each is labelled if it is given or wanted."""
        values = {field: self.size_of(name) for field, name in fields.items()}
        if None in values.values():
            return None
        return {"kind": kind, "labels": {field: self.label(name) for field, name in fields.items()}} | {
            field: str(near(value or 0).limit_denominator(1000)) for field, value in values.items() if field != "slant"
        }

    def sketch(self, kind: str, *names: str) -> Figure | None:
        """A figure that is not to scale, if any of these measures is given."""
        labels = {name: label for name in names if (label := self.label(name))}
        return {"kind": kind, "labels": labels} if self.sizes.keys() & names else None

    def label(self, name: str) -> str:
        return str(self.sizes[name]) if name in self.sizes else "?" * (name == self.facts["wanted"])

    def size_of(self, name: str, without: str = "") -> Real | None:
        """In the working unit. None if it does not follow from what is given, less one measure."""
        known = {each: f"({size.number}) {self._change(each)}" for each, size in self.sizes.items() if each != without}
        known |= self._constants
        if (route := chain(self.shape.formulas, frozenset(known), name)) is None:
            return None
        return Working(route, known).values[name] if route else exact(read(known[name]))

    @property
    def _constants(self) -> dict[str, str]:
        return {"pi": self.facts.get("pi", tree.PI).rpartition("= ")[2]}

    def _agree(self) -> bool:
        """Whether each measure that is given fits the shape, and the other measures."""
        usable = {name for formula in self.shape.formulas for name in formula.names}
        return self.sizes.keys() <= usable and all(
            self.size_of(name, without=name) in (None, self.size_of(name)) for name in self.sizes
        )

    def _change(self, name: str) -> str:
        return self._scale(self.sizes[name].unit, self._working_unit(name))

    @staticmethod
    def _scale(old: str, new: str) -> str:
        """`× 100`, or nothing if the number stays as it is."""
        if not old or not new or (factor := units.factor(old, new)) == 1:
            return ""
        if not factor:
            raise Declined
        return f"× ({styles.written(factor)})" if factor > 1 else f"÷ ({styles.written(1 / factor)})"


def _times(fact: str, scale: int) -> str:
    return NUMBER.sub(lambda found: f"{Decimal(found[0]) * scale:f}", fact)
