"""Calculations that call for a written method, and those that only move digits from place to place."""

from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from random import Random
from typing import ClassVar

from tutoros_tui.maths.answers.stepping import as_step
from tutoros_tui.maths.goals.goal import Goal
from tutoros_tui.maths.goals.specs import Figure, Simplify
from tutoros_tui.maths.questions import slots
from tutoros_tui.maths.questions.kind import Declined, Kind
from tutoros_tui.maths.step import Step
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.topics.place_value.digits import chart_of, with_other_digits
from tutoros_tui.maths.topics.written_methods import methods
from tutoros_tui.maths.topics.written_methods.goal import WrittenGoal
from tutoros_tui.maths.topics.written_methods.methods import Method, Stage
from tutoros_tui.maths.values.arithmetic import evaluate
from tutoros_tui.maths.values.rounding import magnitude
from tutoros_tui.maths.values.styles import written

_MOST_DIGITS = 7
_MOST_ROWS = 4
_TIMES_TABLES = 12


def _sum_in(node: Node) -> tuple[str, list[tree.Number]] | None:
    """The sign and the numbers of a calculation that can be set out in columns."""
    parts: tuple[Node, ...]
    match node:
        case tree.Sum((tree.Number() as first, tree.Minus(tree.Number() as second))) if first.value > second.value:
            sign, parts = "−", (first, second)
        case tree.Sum(terms) if len(terms) <= _MOST_ROWS:
            sign, parts = "+", terms
        case tree.Product((_, _), signed=True) | tree.Quotient(signed=True):
            sign, parts = "×" if isinstance(node, tree.Product) else "÷", tree.children(node)
        case _:
            return None
    numbers = [part for part in parts if isinstance(part, tree.Number) and part.value and fits(part.value)]
    return (sign, numbers) if len(numbers) == len(parts) else None


def fits(value: Fraction) -> bool:
    return len(written(value).replace(".", "")) <= _MOST_DIGITS and "/" not in written(value)


def _figures(number: tree.Number) -> int:
    """Its digits from the first to the last that is not zero, as a whole number."""
    return int(show(number).replace(".", "").strip("0"))


def step_of(question: Kind, stage: Stage, line: str, final: bool = False) -> Step:
    return as_step(question.step(stage.key, stage.digit or stage.sum, "", **stage.facts), line, final)


class Written(Kind):
    """With `method`, the question asks for a written method, however small its numbers are."""

    slots: ClassVar = {"line": slots.maths(_sum_in), "first": slots.NUMBER, "second": slots.NUMBER}
    manner = "simplify"

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        big, small = (int("".join(chance.sample("23456789", count))) for count in (3, 2))
        lines = (f"{big} × {small}", f"{big / 10} + {small / 100}", f"{big}1 − {small}8", f"{big * 7} ÷ 7")
        return {"line": chance.choice(lines)}

    def twin(self, chance: Random) -> Kind:
        sign, numbers = self.sum
        others = [with_other_digits(show(each), chance) for each in numbers]
        if sign == "÷":
            shape = written(evaluate(self.start))
            quotient = with_other_digits(shape, chance)
            others[0] = written(Fraction(quotient) * Fraction(others[1]))
        return type(self)(self.name, {"line": f" {sign} ".join(others), "method": ""})

    @cached_property
    def start(self) -> Node:
        if "line" in self.facts:
            return self.node("line")
        return read(f"({self.facts['first']}) {self.facts['sign']} ({self.facts['second']})")

    @cached_property
    def sum(self) -> tuple[str, list[tree.Number]]:
        if not (found := _sum_in(self.start)) or self.facts.get("sign", found[0]) != found[0]:
            raise Declined
        return found

    @property
    def line(self) -> str:
        return show(self.start)

    @cached_property
    def method(self) -> Method:
        sign, numbers = self.sum
        small, *_, big = sorted(map(_figures, numbers))
        if sign == "×":
            method, is_hard = (
                methods.long_multiplication(numbers),
                small > 1 and big > (_TIMES_TABLES if small > 9 else 99),
            )
            is_hard &= len(str(big if small < 10 else small)) <= _MOST_ROWS
        elif sign == "÷" and fits(evaluate(self.start)):
            method = methods.long_division(numbers, evaluate(self.start))
            is_hard = _figures(numbers[0]) > 99 and _figures(numbers[1]) > 1 and evaluate(self.start) > _TIMES_TABLES
        elif sign in "+−":
            method, is_hard = methods.column_sum(numbers, sign), big > 99
        else:
            raise Declined
        if len(method.stages) < 2 - ("method" in self.facts) or not (is_hard or "method" in self.facts):
            raise Declined
        return method

    def goal(self, lines: tuple[str, ...] = ()) -> Goal:
        *earlier, last = self.method.stages
        final = step_of(self, last, written(evaluate(self.start)), final=True)
        if last.key not in ("add_rows", "place_point"):
            # The last column or digit is only a part of the answer, so the whole of it is asked for.
            whole = replace(self.step(last.key, "", "", **last.facts), ask=self.step("finish", sum=last.sum).ask)
            final = as_step(replace(whole, move=self.step("finish", sum=last.sum).move), final.line, True)
        route = [*(step_of(self, stage, stage.line) for stage in earlier), final]
        return WrittenGoal(Simplify(self.line), self.method, route, lines)

    @property
    def figure(self) -> Figure:
        return self.method.layout(0)


class PowerOfTen(Written):
    """`3.4 × 100`, `56 ÷ 1000`, `7 × 0.1`."""

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        number = written(Fraction(10 * chance.randint(11, 99) + chance.randint(1, 9), 100))
        return {"line": f"{number} {chance.choice('×÷')} {chance.choice((10, 100))}"}

    def twin(self, chance: Random) -> Kind:
        (sign, _), (number, power) = self.sum, map(show, self._operands)
        other = with_other_digits(number, chance)
        return type(self)(self.name, {"line": f"{other} {sign} {power}"})

    @property
    def _operands(self) -> list[tree.Number]:
        sign, numbers = self.sum
        return numbers[::-1] if sign == "×" and _figures(numbers[-1]) != 1 else numbers

    @cached_property
    def method(self) -> Method:
        number, power = self._operands[0], self._operands[-1]
        answer, moves = evaluate(self.start), magnitude(power.value)
        if self.sum[0] not in "×÷" or _figures(power) != 1 or not moves or not fits(answer):
            raise Declined
        if not tree.has_decimals(self.start) and answer.denominator == 1 and max(answer, number.value) <= 100:
            raise Declined
        facts: dict[str, object] = {"number": show(number), "power": show(power), "count": abs(moves)}
        stage = Stage("shift_left" if answer > number.value else "shift_right", self.line, written(answer), facts)
        return Method([stage], lambda done: chart_of(show(number), *[written(answer)][:done]))

    def goal(self, lines: tuple[str, ...] = ()) -> Goal:
        (stage,) = self.method.stages
        step = as_step(self.step(stage.key, "", "", **stage.facts), stage.result, True)
        return WrittenGoal(Simplify(self.line), self.method, [step], lines)
