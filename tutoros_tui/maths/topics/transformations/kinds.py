"""Where a point goes when it is reflected, translated, rotated or enlarged."""

from abc import abstractmethod
from fractions import Fraction
from typing import ClassVar

from tutoros_tui.maths.derivations.formulas import filled
from tutoros_tui.maths.derivations.twins import FromExamples
from tutoros_tui.maths.goals.specs import Figure, Quantity
from tutoros_tui.maths.questions import slots
from tutoros_tui.maths.questions.items import Item
from tutoros_tui.maths.questions.kind import Calculation, Declined, Kind
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.values import styles
from tutoros_tui.maths.values.arithmetic import evaluate
from tutoros_tui.words import words

Rule = tuple[str, str]
"""The new x and y, from the old ones and the centre (a, b)."""
_DIAGONALS = {"y = x": ("y", "x"), "y = −x": ("−y", "−x")}
TURNS = {90: ("a − (y − b)", "b + (x − a)"), 180: ("a − (x − a)", "b − (y − b)"), 270: ("a + (y − b)", "b − (x − a)")}
_ABOUT_THE_ORIGIN = {90: ("−y", "x"), 180: ("−x", "−y"), 270: ("y", "−x")}


def _mirror(item: Item) -> str:
    match item.node:
        case tree.Relation(tree.Letter("x" | "y"), "=", place) if slots.is_plain_number(place):
            return show(item.node)
    return show(item.node) if item.node and show(item.node) in _DIAGONALS else ""


class Transformation(FromExamples, Calculation):
    obeys = ()
    shared_slots: ClassVar = {
        "point": slots.POINT,
        "label": slots.Slot(lambda item: item.typed if len(item.typed) == 1 and item.typed.isupper() else ""),
    }

    @property
    @abstractmethod
    def rule(self) -> Rule:
        """What is done to the point."""

    @property
    @abstractmethod
    def how(self) -> str:
        """Its table in steps.toml, for the first coordinate."""

    def pair(self, name: str) -> list[str]:
        parts = tree.children(self.node(name)) if name in self.facts else (tree.number(0),) * 2
        if len(parts) != 2:
            raise Declined
        return list(map(show, parts))

    def calculations(self, rule: Rule) -> list[str]:
        values = dict(zip("xyab", (*self.pair("point"), *self.pair("centre")), strict=True))
        return [filled(part, values) for part in rule]

    def image(self, rule: Rule) -> str:
        return f"({', '.join(styles.written(evaluate(read(each))) for each in self.calculations(rule))})"

    def solution(self) -> Quantity:
        if "point" not in self.facts:
            raise Declined
        across, up = self.calculations(self.rule)
        steps = self.step(self.how, across), self.step("second_coordinate", up), self.step("write_the_point")
        return Quantity(self.image(self.rule), steps=steps[::2] if across == up else steps, type="point")

    @property
    def figure(self) -> Figure | None:
        point = self.pair("point")
        is_small = all(part.lstrip("−").isdigit() and len(part.lstrip("−")) == 1 for part in point)
        # The grid reaches as far as the image on both sides, so that it holds it and does not point to it.
        image = [evaluate(read(each)) for each in self.calculations(self.rule)]
        holds = [[styles.written(sign * part) for part in image] for sign in (1, -1)]
        return {"kind": "grid", "points": [point], "holds": holds} if is_small else None


class Reflection(Transformation):
    slots: ClassVar = Transformation.shared_slots | {"mirror": slots.Slot(_mirror)}

    @property
    def line_of_reflection(self) -> str:
        return self.facts.get("mirror") or {"x": "y = 0", "y": "x = 0"}[self.facts["axis"]]

    @property
    def rule(self) -> Rule:
        return _DIAGONALS.get(self.line_of_reflection) or self.across(self.line_of_reflection[0])

    def across(self, letter: str) -> Rule:
        place = self.line_of_reflection.partition(" = ")[2]
        moved = f"−{letter}" if place == "0" else f"({place}) + (({place}) − {letter})"
        return (moved, "y") if letter == "x" else ("x", moved)

    @property
    def how(self) -> str:
        return (
            "reflect_diagonally" if self.line_of_reflection in _DIAGONALS else f"reflect_{self.line_of_reflection[0]}"
        )


class Translation(Transformation):
    slots: ClassVar = (
        Transformation.shared_slots
        | {"vector": slots.POINT}
        | dict.fromkeys(("right", "left", "up", "down"), slots.NUMBER)
    )
    how = "translate"

    @property
    def vector(self) -> list[str]:
        if "vector" in self.facts:
            return self.pair("vector")
        ways = (("right", "left"), ("up", "down"))
        return [styles.written(self._steps(forwards) - self._steps(back)) for forwards, back in ways]

    def _steps(self, way: str) -> Fraction:
        return evaluate(self.node(way)) if way in self.facts else Fraction(0)

    @property
    def rule(self) -> Rule:
        across, up = (f"− {step[1:]}" if step.startswith("−") else f"+ {step}" for step in self.vector)
        return f"x {across}", f"y {up}"

    @property
    def asked(self) -> str:
        wording = words("topics/transformations/questions")[self.key]["asked"]
        return str(wording.format(point=self.facts["point"], vector=f"({', '.join(self.vector)})"))


class Rotation(Transformation):
    slots: ClassVar = Transformation.shared_slots | {"centre": slots.POINT, "degrees": slots.amount("angle", bare=True)}
    kept = ("degrees",)
    how = "rotate"

    @property
    def turn(self) -> int:
        """Anticlockwise. Books differ on which way a turn goes when they do not say."""
        degrees = self.facts.get("degrees", "").removesuffix("°")
        if degrees not in map(str, TURNS) or (degrees != "180" and "way" not in self.facts):
            raise Declined
        return 360 - int(degrees) if self.facts.get("way") == "clockwise" else int(degrees)

    @property
    def rule(self) -> Rule:
        return self.turned(self.turn)

    def turned(self, turn: int) -> Rule:
        return (TURNS if "centre" in self.facts else _ABOUT_THE_ORIGIN)[turn]

    @property
    def asked(self) -> str:
        wording = words("topics/transformations/questions")[self.key]["asked"]
        clockwise = self.facts.get("way") == "clockwise"
        degrees, centre = 360 - self.turn if clockwise else self.turn, self.facts.get("centre", "(0, 0)")
        return str(wording[clockwise].format(point=self.facts["point"], degrees=degrees, centre=centre))


class Dilation(Transformation):
    slots: ClassVar = Transformation.shared_slots | {"centre": slots.POINT, "factor": slots.NUMBER}
    how = "enlarge"

    @property
    def rule(self) -> Rule:
        factor = f"({self.facts['factor']})"
        if "centre" in self.facts:
            return f"a + {factor} × (x − a)", f"b + {factor} × (y − b)"
        return f"{factor} × x", f"{factor} × y"


KINDS: dict[str, type[Kind]] = {
    "reflect": Reflection,
    "translate": Translation,
    "rotate": Rotation,
    "enlarge": Dilation,
}
