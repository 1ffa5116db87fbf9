"""The gradient, the midpoint and the distance between two points."""

from fractions import Fraction
from random import Random
from typing import ClassVar

from tutoros_tui.maths.goals.specs import Figure, Quantity, Stepping
from tutoros_tui.maths.questions import slots
from tutoros_tui.maths.questions.items import Item
from tutoros_tui.maths.questions.kind import Calculation, Declined, Kind
from tutoros_tui.maths.questions.slots import Slot
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.values.arithmetic import evaluate

Place = tuple[Fraction, ...]
_WIDEST_GRID = 12


def _point_in(item: Item) -> str:
    """`(3, 4)`, or `B = (3, 4)`."""
    is_named = isinstance(item.node, tree.Relation) and isinstance(item.node.left, tree.Letter)
    node = tree.children(item.node)[1] if item.node and is_named else item.node
    is_a_pair = isinstance(node, tree.Point) and len(node.parts) == 2 and all(map(slots.is_plain_number, node.parts))
    return show(node) if node and is_a_pair else ""


POINT = Slot(_point_in)
NAME = Slot(lambda item: item.typed if item.typed.isupper() and item.typed.isalpha() and len(item.typed) <= 2 else "")
"""Of a point or a line: A, AB."""
_POINT_NAME = Slot(lambda item: NAME.takes(item) if len(item.typed) == 1 else "")
NAMES = dict.fromkeys(("first_name", "second_name", "middle_name"), _POINT_NAME) | {
    "line_name": NAME,
    "other_name": NAME,
}


def plain(value: Fraction) -> str:
    return show(tree.number(value, decimal=value.denominator in (2, 5, 10)))


def bracketed(value: Fraction) -> str:
    """As it is written after a sign."""
    return f"({plain(value)})" if value < 0 or "/" in plain(value) else plain(value)


class OnAGrid(Kind):
    def place(self, name: str) -> Place:
        return tuple(map(evaluate, tree.children(self.node(name))))

    @property
    def figure(self) -> Figure | None:
        places = [self.place(name) for name in ("first", "second") if name in self.facts]
        fits = all(size.denominator == 1 and abs(size) <= _WIDEST_GRID for place in places for size in place)
        points = [list(map(int, place)) for place in places]
        return {"kind": "grid", "points": points, "line": len(points) == 2} if points and fits else None

    @property
    def changes(self) -> tuple[Fraction, Fraction]:
        """Across and up, from the point on the left."""
        (x, y), (far_x, far_y) = self.ends
        return far_x - x, far_y - y

    @property
    def ends(self) -> list[Place]:
        ends = sorted(map(self.place, ("first", "second")))
        names = {self.facts.get("first_name", ""), self.facts.get("second_name", "")}
        is_another_line = len(line := self.facts.get("line_name", "")) == 2 and not names <= {"", *line}
        if ends[0] == ends[1] or is_another_line:
            raise Declined
        return ends

    def changing(self) -> tuple[Stepping, Stepping]:
        (x, y), (far_x, far_y) = self.ends
        facts = {"x": plain(x), "y": plain(y), "left": f"({plain(x)}, {plain(y)})"}
        rise, run = f"{plain(far_y)} − {bracketed(y)}", f"{plain(far_x)} − {bracketed(x)}"
        return self.step("rise", rise, **facts), self.step("run", run, **facts)


class TwoPoints(OnAGrid, Calculation):
    slots: ClassVar = {"first": POINT, "second": POINT, **NAMES}

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        x, y, (across, up) = chance.randint(-3, 3), chance.randint(-3, 2), chance.choice(((2, 6), (4, 8), (2, 8)))
        return {"first": f"({x}, {y})", "second": f"({x + across}, {y + up})"}


class Gradient(TwoPoints):
    def solution(self) -> Quantity:
        run, rise = self.changes
        if not run:
            raise Declined
        answer, steps = f"{plain(rise)} ÷ {bracketed(run)}", (*self.changing(), self.step("gradient"))
        backwards, named = (plain(-rise), plain(-run)), (("m", answer),)
        return Quantity(answer, steps=steps, type="quantity", signed=True, on_the_way=backwards, letters=named)


class Midpoint(TwoPoints):
    obeys = ()

    def solution(self) -> Quantity:
        pairs = list(zip(*self.ends, strict=True))
        x, y = (f"({plain(one)} + {bracketed(other)}) ÷ 2" for one, other in pairs)
        steps = self.step("middle", x, axis="x", place=1), self.step("middle", y, axis="y", place=2)
        sizes = (size for a, b in pairs for size in (a + b, b - a, a - b, (b - a) / 2, (a - b) / 2))
        answer = f"({', '.join(plain((a + b) / 2) for a, b in pairs)})"
        return Quantity(
            answer, steps=(*steps, self.step("midpoint")), type="point", on_the_way=tuple(map(plain, sizes))
        )


class Distance(TwoPoints):
    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        x, y, (across, up) = chance.randint(-3, 3), chance.randint(-3, 2), chance.choice(((3, 4), (6, 8), (4, 3)))
        return {"first": f"({x}, {y})", "second": f"({x + across}, {y + up})"}

    def solution(self) -> Quantity:
        run, rise = self.changes
        if not (run and rise):
            low, high = sorted(end[0 if run else 1] for end in self.ends)
            step = self.step("in_line", axis="x" if run else "y")
            return Quantity(f"{plain(high)} − {bracketed(low)}", steps=(step,), type="quantity")
        squares = f"{bracketed(run)}² + {bracketed(abs(rise))}²"
        steps = (*self.changing(), self.step("squares", squares), self.step("distance"))
        met = tuple(map(plain, (-run, -rise, run * run, rise * rise)))
        return Quantity(f"√({plain(run * run + rise * rise)})", steps=steps, type="quantity", on_the_way=met)


class OtherEnd(OnAGrid, Calculation):
    """The `first` point is one end of a line, and the `second` is its midpoint."""

    slots: ClassVar = {"first": POINT, "second": POINT, "far_name": _POINT_NAME, **NAMES}
    obeys = ()

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        x, y = chance.randint(1, 3), chance.randint(-3, -1)
        return {"first": f"({x}, {y})", "second": f"({x + chance.randint(1, 3)}, {y + chance.randint(5, 7)})"}

    def solution(self) -> Quantity:
        if "second" not in self.facts:
            raise Declined
        pairs = list(zip(self.place("first"), self.place("second"), strict=True))
        names = [self.facts.get(f"{end}_name") for end in ("first", "far")]
        if "line_name" in self.facts and set(names) != set(self.facts["line_name"]):
            raise Declined
        x, y = (f"{plain(middle)} + ({plain(middle)} − {bracketed(end)})" for end, middle in pairs)
        steps = self.step("same_again", x, axis="x"), self.step("same_again", y, axis="y"), self.step("other_end")
        met = (plain(size) for end, middle in pairs for size in (middle - end, end - middle, 2 * middle))
        answer = f"({', '.join(plain(2 * middle - end) for end, middle in pairs)})"
        return Quantity(answer, steps=steps, type="point", on_the_way=tuple(met))
