"""Three quantities of which one is the product of the other two, with any one of them to find."""

from abc import abstractmethod
from collections.abc import Mapping
from fractions import Fraction
from functools import cached_property
from typing import Any, ClassVar

from tutoros_tui.maths.goals.specs import Figure, Quantity, Stepping
from tutoros_tui.maths.questions import slots
from tutoros_tui.maths.questions.kind import Declined
from tutoros_tui.maths.topics.measures.amount import Amount, is_short, spoken, value_of
from tutoros_tui.maths.topics.measures.judging import Leeway
from tutoros_tui.maths.topics.measures.measuring import Measuring, double_line, measure
from tutoros_tui.maths.values import units
from tutoros_tui.words import Phrasebook

_said = Phrasebook("topics/rates/replies")


class Formula(Measuring):
    roles: ClassVar[tuple[str, str, str]]
    """The names of the product, the rate and what the rate is per: distance, speed and time."""

    @abstractmethod
    def units_for(self, known: dict[str, str]) -> tuple[str, ...]:
        """Units for the three roles that fit together, and that suit those which the question names."""

    @property
    def missing(self) -> str:
        return next(role for role in self.roles if role not in self.facts)

    @property
    def asked(self) -> str:
        return " ".join((_said(f"{self.roles[1]}.{self.missing}", **self.facts), *self._instructions()))

    @cached_property
    def working_units(self) -> dict[str, str]:
        known = {role: self.amount(role).unit for role in self.roles if role in self.facts}
        if "unit" in self.facts:
            known[self.missing] = self.facts["unit"]
        return dict(zip(self.roles, self.units_for(known), strict=True))

    def size(self, role: str) -> str:
        return self.amount(role).to(self.working_units[role]).number

    def calculation(self, sizes: Mapping[str, str]) -> str:
        product, rate, per = self.roles
        if self.missing == product:
            return f"{sizes[rate]} × {sizes[per]}"
        return f"{sizes[product]} ÷ {sizes[per if self.missing == rate else rate]}"

    def given_size(self, role: str, steps: list[Stepping]) -> str:
        return self.changed(role, self.working_units[role], steps).number

    def solution(self) -> Quantity:
        steps, unit = list[Stepping](), self.working_units[self.missing]
        sizes = {role: self.given_size(role, steps) for role in self.roles if role != self.missing}
        named = {role: spoken(name) for role, name in self.working_units.items()}
        ones: dict[str, Any] = {f"one_{role}": Amount(Fraction(1), name) for role, name in self.working_units.items()}
        steps.append(
            self.step(f"{self.roles[1]}_{self.missing}", units=named, rate_size=sizes.get(self.roles[1]), **ones)
        )
        # The units may also be changed last.
        as_given = self.calculation({role: self.amount(role).number for role in sizes})
        return self.quantity(self.calculation(sizes), unit, steps, on_the_way=(as_given,))


class Rate(Formula):
    """The rate's unit is made of the other two."""

    def units_for(self, known: dict[str, str]) -> tuple[str, ...]:
        product, rate, per = self.roles
        unit = known.get(rate) or self.usual_unit(known[product], known[per])
        if len(parts := units.parts_of(unit)) != 2:
            raise Declined
        return parts[0], unit, parts[1]

    @abstractmethod
    def usual_unit(self, top: str, bottom: str) -> str: ...

    @property
    def figure(self) -> Figure | None:
        product, rate, per = self.roles
        one = Amount(Fraction(1), self.working_units[per])
        each = "?" if self.missing == rate else str(Amount(self.amount(rate).size, self.working_units[product]))
        if self.missing == per:
            return double_line(
                (self.amount(rate)._replace(unit=self.working_units[product]), self.amount(product)), (str(one), "?")
            )
        return double_line((one, self.amount(per)), (each, self.facts.get(product, "?")))


class Speed(Rate):
    slots: ClassVar = {
        "distance": measure("length"),
        "speed": measure("speed"),
        "time": measure("time"),
        "unit": slots.UNIT,
    }
    roles = varied = ("distance", "speed", "time")
    models = (
        {"distance": "120 km", "time": "4 h"},
        {"speed": "6 m/s", "time": "12 s"},
        {"distance": "180 miles", "speed": "60 mph"},
        {"distance": "12 km", "time": "20 min", "unit": "km/h"},
    )

    def usual_unit(self, top: str, bottom: str) -> str:
        hourly = units.rate_of(top, "h") if top in ("km", "miles") and bottom != "s" else ""
        return hourly or units.rate_of(top, bottom)

    @property
    def leeway(self) -> Leeway:
        if "split" in self.facts:
            if self.working_units["time"] != "h" or not is_short(value_of(self.solution().answer) * 60, 0):
                raise Declined
            return Leeway(split=("h", "min"), must_split=True)
        if self.missing != "time" or self.facts.keys() & self.obeys or self.working_units["time"] != "h":
            return Leeway()
        hours = value_of(self.solution().answer)
        return Leeway(split=("h", "min") if is_short(hours * 60, 0) and not is_short(hours) else ())


class Density(Rate):
    slots: ClassVar = {
        "mass": measure("mass"),
        "density": measure("density"),
        "volume": measure("volume"),
        "unit": slots.UNIT,
    }
    roles = varied = ("mass", "density", "volume")
    models = (
        {"mass": "240 g", "volume": "30 cm³"},
        {"density": "8 g/cm³", "volume": "12 cm³"},
        {"mass": "72 g", "density": "6 g/cm³"},
    )

    def usual_unit(self, top: str, bottom: str) -> str:
        return "kg/m³" if bottom == "m³" else "g/cm³"


class Pressure(Formula):
    slots: ClassVar = {"force": measure("force"), "pressure": measure("pressure"), "area": measure("area")}
    roles = varied = ("force", "pressure", "area")
    models = (
        {"force": "240 N", "area": "6 m²"},
        {"pressure": "40 Pa", "area": "3 m²"},
        {"force": "120 N", "pressure": "20 N/cm²"},
    )

    def units_for(self, known: dict[str, str]) -> tuple[str, ...]:
        unit = known.get("pressure") or ("N/cm²" if known["area"] == "cm²" else "Pa")
        return ("N", unit, "cm²") if unit == "N/cm²" else ("N", unit if unit == "N/m²" else "Pa", "m²")
