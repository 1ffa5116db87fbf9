"""What a completed square shows: where a parabola turns, and its least or greatest value."""

import re
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from random import Random
from typing import ClassVar

from tutoros_tui.maths.answers.numerals import sides_of
from tutoros_tui.maths.goals.cases import ending_in, said, step_to
from tutoros_tui.maths.goals.follow_on import FollowOnGoal
from tutoros_tui.maths.goals.goal import Goal, Offer
from tutoros_tui.maths.goals.rewriting import RewritingGoal
from tutoros_tui.maths.questions import slots
from tutoros_tui.maths.questions.items import Item
from tutoros_tui.maths.questions.kind import Declined, Kind
from tutoros_tui.maths.step import Step
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.topics.polynomials.methods import CompletingTheSquare, coefficients
from tutoros_tui.maths.values.reals import Real, exact
from tutoros_tui.maths.verdict import ACCEPTED, Check, Refusal, Verdict, Written
from tutoros_tui.words import words

_NAME = re.compile(r"(?m)^ *(?:y|f\(?x\)?) *=")
_X_ALONE = re.compile(r" *x *=")
_PAIR = re.compile(r"[^,=]*\(([^,()]+),([^,()]+)\)[ .]*| *(?:x *=)?([^,=()]+), +(?:y *=)?([^,=()]+)")


def _curve_in(item: Item) -> str:
    """What follows the `y =`, if there is one."""
    match item.node:
        case tree.Relation(name, "=", rule) if _NAME.match(f"{show(name)} =") and tree.letters(rule) == {"x"}:
            return show(rule) if slots.is_expression(rule) else ""
    return slots.EXPRESSION.takes(item)


CURVE = slots.Slot(_curve_in)


class CurveGoal(RewritingGoal):
    """Each line may keep the `y =` of the question."""

    def judge(self, offer: Offer) -> Check:
        if "y" not in self.letters:
            offer = replace(offer, maths=_NAME.sub(lambda found: " " * len(found[0]), offer.maths))
        return super().judge(offer)


class _TurningGoal(Goal):
    """The square is completed first, but working that is true at the turning point is never marked wrong."""

    def __init__(self, completing: CurveGoal, x: str, y: str, wants_the_point: bool) -> None:
        self.completing, self.letters, self.wants_the_point = completing, completing.letters, wants_the_point
        self.place = {"y": exact(read(y)), min(self.letters): exact(read(x))}
        self.point = [exact(read(x)), exact(read(y))]
        self.last = (
            step_to(f"({x}, {y})", "polynomials.turning")
            if wants_the_point
            else step_to(y, "polynomials.extreme_value")
        )

    def judge(self, offer: Offer) -> Check:
        hints = words("topics/polynomials/steps")["turning"]
        wrong = Check(Verdict.WRONG, said("not_wanted_note"), ask=hints["check"])
        if given := _coordinates(offer.maths):
            if given != self.point:
                return wrong
            solved = Check(Verdict.SOLVED, accepted=(Written(self.last.line),))
            return (
                solved if self.wants_the_point else Check(Verdict.ASIDE, observation=hints["holds"], ask=hints["which"])
            )
        check = self._judge_working(offer)
        if check.verdict in (*ACCEPTED, Verdict.UNCHANGED):
            return check
        if self._holds_there(offer.maths):
            return Check(
                Verdict.ASIDE, observation=hints["holds"], ask=hints["both" if self.wants_the_point else "height"]
            )
        return wrong if _X_ALONE.match(offer.maths) and check.verdict is Verdict.WRONG else check

    def plan(self) -> list[Step]:
        return ending_in((*(step for step in self.completing.steps if step.line != self.completing.line), self.last))

    def reads(self, text: str) -> bool:
        return bool(_coordinates(text)) or self.completing.reads(text)

    def is_answer(self, offer: Offer) -> bool:
        return bool(_coordinates(offer.maths)) or not (self.wants_the_point or self.letters & set(offer.maths))

    def _judge_working(self, offer: Offer) -> Check:
        if not self.wants_the_point:
            return FollowOnGoal(self.completing, self.last, tree.Letter("y")).judge(offer)
        check = self.completing.judge(offer)
        is_done = check.verdict is Verdict.SOLVED
        return replace(check, verdict=Verdict.PROGRESS, ask=said("follow_on")) if is_done else check

    def _holds_there(self, text: str) -> bool:
        """`x = 6/2`, `x − 3 = 0`, or one coordinate by itself."""
        with suppress(Refusal):
            line = read(text)
            if not tree.letters(line) and len(sides_of(line)) == 1:
                return self.wants_the_point and exact(line) in self.point
            # A wrongly completed square can be right at this one point.
            is_a_rewriting = any(isinstance(piece, tree.Power) and tree.letters(piece) for piece in tree.pieces(line))
            if "=" in text and tree.letters(line) <= self.place.keys() and not is_a_rewriting:
                return len({exact(side, self.place) for side in sides_of(line)}) == 1
        return False


def _coordinates(text: str) -> list[Real]:
    with suppress(Refusal):
        if found := _PAIR.fullmatch(text):
            parts = [read(part) for part in found.groups() if part]
            return [] if any(map(tree.letters, parts)) else list(map(exact, parts))
    return []


class TurningPoint(Kind):
    """The point, or with `value` only its height. An `end` says whether that is to be a minimum or a maximum."""

    slots: ClassVar = {"line": CURVE}

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        return {"line": f"x² {chance.choice('+−')} {2 * chance.randint(2, 6)}x + {chance.choice((1, 3, 7, 11, 13))}"}

    def twin(self, chance: Random) -> Kind:
        asks = {"value": "", "end": "minimum"} if "value" in self.facts else {}
        return type(self)(self.name, self.sample(chance) | asks)

    @property
    def line(self) -> str:
        return self.facts["line"]

    def goal(self, lines: tuple[str, ...] = ()) -> Goal:
        start = self.node("line")
        a, b, c = coefficients(start) or (Fraction(0),) * 3
        is_a_curve = "value" in self.facts or tree.letters(start) == {"x"}
        if not (b and is_a_curve) or self.facts.get("end") == ("maximum" if a > 0 else "minimum"):
            raise Declined
        x, y = (show(tree.number(size, tree.has_decimals(start))) for size in (-b / (2 * a), c - b * b / (4 * a)))
        return _TurningGoal(CurveGoal(CompletingTheSquare(start), lines), x, y, "value" not in self.facts)
