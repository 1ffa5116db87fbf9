"""Questions that are asked of a straight line's equation, or that ask for one."""

import re
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from random import Random
from typing import ClassVar

from tutoros_tui.maths.answers.stepping import with_lesson_mistake
from tutoros_tui.maths.goals.cases import ending_in, step_to
from tutoros_tui.maths.goals.follow_on import FollowOnGoal
from tutoros_tui.maths.goals.goal import Goal
from tutoros_tui.maths.goals.lines import LineGoal
from tutoros_tui.maths.goals.specs import Quantity, Solve, Stepping
from tutoros_tui.maths.questions import slots
from tutoros_tui.maths.questions.kind import Calculation, Declined, Kind
from tutoros_tui.maths.step import Step
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.cases import is_equality
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.topics.graphs.points import NAMES, POINT, OnAGrid, bracketed, plain
from tutoros_tui.maths.topics.simultaneous.goal import PairGoal
from tutoros_tui.maths.topics.simultaneous.pair import row_of
from tutoros_tui.maths.values.arithmetic import evaluate
from tutoros_tui.maths.values.roots import polynomial
from tutoros_tui.maths.verdict import Check, Verdict, Written

LINE = slots.maths(
    lambda node: isinstance(node, tree.Relation) and is_equality(node) and "y" in tree.letters(node) <= {"x", "y"}
)
SLOPE_INTERCEPT = slots.maths(lambda node: show(node) in ("y = mx + c", "y = mx + b", "y = ax + b"))
_ZERO = Fraction(0)


def slope_and_intercept(line: Node) -> tuple[Fraction, Fraction]:
    if not (row := row_of(line, "xy")) or not row[1]:
        raise Declined
    return -row[0] / row[1], row[2] / row[1]


def equation_of(slope: Fraction, intercept: Fraction) -> str:
    return f"y = {show(polynomial('x', slope, intercept))}"


def related(slope: Fraction, relation: str) -> Fraction:
    """The gradient of a line that is parallel or perpendicular to one with this gradient."""
    if relation == "perpendicular" and not slope:
        raise Declined
    return -1 / slope if relation == "perpendicular" else slope


def _way_to_related(slope: Fraction, relation: str) -> str:
    """A calculation, since a hint may show it."""
    gradient = related(slope, relation)
    return f"−1 ÷ {bracketed(slope)}" if relation == "perpendicular" else plain(gradient)


class OfALine(Kind):
    slots: ClassVar = {"line": LINE, "slope": slots.NUMBER, **NAMES}
    manner = "solve"

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        a, b = chance.sample((2, 3, 4, 5), 2)
        return {"line": chance.choice((f"y = {a}x − {a * b}", f"{a * b}x + {b}y = {a * b * 3}"))}

    @property
    def line(self) -> str:
        return self.facts.get("line", "")

    @property
    def sizes(self) -> tuple[Fraction, Fraction]:
        return slope_and_intercept(self.node("line"))


class GradientOfALine(OfALine):
    """Or of one that is parallel or perpendicular to it."""

    def twin(self, chance: Random) -> Kind:
        return type(self)(self.name, self.facts | self.sample(chance))

    def goal(self, lines: tuple[str, ...] = ()) -> Goal:
        relation, slope = self.facts.get("relation", "gradient"), self.sizes[0]
        answer = tree.number(related(slope, relation), tree.has_decimals(self.node("line")))
        last = step_to(answer, f"graphs.read_{relation}", slope=plain(slope))
        rearranging = LineGoal(Solve(self.line, "y"), lines)
        return FollowOnGoal(rearranging, last, tree.Letter("m"), self.known_mistakes)


class Intercept(OfALine):
    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        return super().sample(chance) | {"axis": chance.choice("xy")}

    def twin(self, chance: Random) -> Kind:
        return type(self)(self.name, self.sample(chance) | {"axis": self.facts["axis"]})

    def goal(self, lines: tuple[str, ...] = ()) -> Goal:
        return _CrossingGoal(self, lines)


class _CrossingGoal(PairGoal):
    """Where a line meets an axis is where two equations hold."""

    def __init__(self, question: Intercept, lines: tuple[str, ...]) -> None:
        self._question, self._axis = question, question.facts["axis"]
        self._zero = "x" if self._axis == "y" else "y"
        super().__init__(question.node("line"), read(f"{self._zero} = 0"), lines)
        self._answer = f"({', '.join(show(self.pair.value(letter)) for letter in 'xy')})"

    aim = proof = ""

    def reads(self, text: str) -> bool:
        return super().reads(text) or self._unnamed(text) != text

    def judge_line(self, text: str, lines: tuple[str, ...]) -> Check:
        text = self._unnamed(text)
        check = super().judge_line(text, lines)
        if check.verdict is Verdict.WRONG and not lines:
            return with_lesson_mistake(check, text, tuple(self._question.known_mistakes()))
        return replace(check, accepted=(Written(self._answer),)) if check.verdict is Verdict.SOLVED else check

    def plan(self) -> list[Step]:
        if self._answer in self.lines or not (steps := super().plan()):
            return []
        if steps[0].kind == "put_back":
            steps[0] = step_to(steps[0].line, "graphs.on_the_axis", axis=self._axis, zero=self._zero)
        return ending_in((*steps[:-1], replace(steps[-1], line=self._answer)))

    def _unnamed(self, text: str) -> str:
        """The c or b of y = mx + c."""
        return re.sub(r"^(\s*)[cb](?= *=)", r"\1y", text) if self._axis == "y" else text


class RelatedGradient(Calculation):
    """From a gradient that is given as a number."""

    slots: ClassVar = {"slope": slots.NUMBER, **NAMES}

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        return {"slope": chance.choice(("3", "−4", "2/3", "−5/2")), "relation": "perpendicular"}

    def solution(self) -> Quantity:
        answer = _way_to_related(evaluate(self.node("slope")), self.facts["relation"])
        return Quantity(answer, steps=(self.step(self.facts["relation"]),), type="quantity", signed=True)


class EquationOfALine(OnAGrid, Calculation):
    slots: ClassVar = {
        **dict.fromkeys(("first", "second"), POINT),
        **dict.fromkeys(("slope", "intercept"), slots.NUMBER),
        "line": LINE,
        "shape": SLOPE_INTERCEPT,
        **NAMES,
    }
    obeys = ()

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        x, slope, intercept = chance.randint(1, 3), chance.choice((2, 3, -2)), chance.choice((-4, -1, 1, 3))
        first, second = (f"({each}, {slope * each + intercept})" for each in (x - 3, x))
        return {"first": first, "second": second}

    def twin(self, chance: Random) -> Kind:
        slope, intercept = Fraction(chance.choice((2, 3, -2, 4))), Fraction(chance.choice((-5, -3, 6, 7)))
        fresh = self.sample(chance) | {"slope": plain(slope), "intercept": plain(intercept)}
        fresh["line"] = equation_of(slope, intercept)
        return type(self)(self.name, {key: fresh.get(key, fact) for key, fact in self.facts.items()})

    @property
    def slope(self) -> Fraction:
        if "line" in self.facts:
            return related(slope_and_intercept(self.node("line"))[0], self.facts["relation"])
        if "slope" in self.facts:
            return evaluate(self.node("slope"))
        run, rise = self.changes
        if not run:
            raise Declined
        return rise / run

    @property
    def point(self) -> tuple[Fraction, ...]:
        """One that the line goes through: on the y-axis, if that is given."""
        if "intercept" in self.facts:
            return _ZERO, evaluate(self.node("intercept"))
        return min((self.place(name) for name in ("first", "second") if name in self.facts), key=lambda at: abs(at[0]))

    @property
    def intercept(self) -> Fraction:
        return self.point[1] - self.slope * self.point[0]

    def solution(self) -> Quantity:
        named = (("m", plain(self.slope)), ("c", plain(self.intercept)), ("b", plain(self.intercept)))
        changes = self.changes if "second" in self.facts else ()
        met = [self.slope, self.intercept, self.slope * self.point[0], *changes, *(-each for each in changes)]
        met += slope_and_intercept(self.node("line"))[:1] if "line" in self.facts else ()
        answer, steps = equation_of(self.slope, self.intercept), tuple(self._steps())
        return Quantity(answer, steps=steps, type="equation", letters=named, on_the_way=tuple(map(plain, met)))

    def _steps(self) -> Iterator[Stepping]:
        if "second" in self.facts:
            run, rise = self.changes
            yield self.step("gradient_first", f"{plain(rise)} ÷ {bracketed(run)}", run=plain(run))
        elif "line" in self.facts:
            theirs, relation = slope_and_intercept(self.node("line"))[0], self.facts["relation"]
            yield self.step(relation, _way_to_related(theirs, relation), slope=plain(theirs))
        x, y = self.point
        if x:
            calculation = f"{plain(y)} − {bracketed(self.slope)} × {bracketed(x)}"
            yield self.step("intercept", calculation, point=f"({plain(x)}, {plain(y)})", x=plain(x))
        yield self.step("equation")


class Rearranged(OfALine):
    """Into the form y = mx + c."""

    slots: ClassVar = OfALine.slots | {"shape": SLOPE_INTERCEPT}

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        a, b = chance.sample((2, 3, 4, 5), 2)
        return {"line": f"{a * b}x + {b}y = {a * b * 3}"}

    def goal(self, lines: tuple[str, ...] = ()) -> Goal:
        if self.line == equation_of(*self.sizes):
            raise Declined
        return LineGoal(Solve(self.line, "y"), lines)
