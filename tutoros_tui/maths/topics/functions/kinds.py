"""Find what a function gives, or what it was given."""

import re
from dataclasses import replace
from functools import cached_property
from random import Random
from typing import ClassVar

from tutoros_tui.maths.answers.numerals import sides_of
from tutoros_tui.maths.goals.cases import ending_in, said, step_to
from tutoros_tui.maths.goals.goal import Goal, Offer
from tutoros_tui.maths.goals.lead_in import LeadInGoal, as_they_named_it
from tutoros_tui.maths.questions import slots
from tutoros_tui.maths.questions.items import Item
from tutoros_tui.maths.questions.kind import Declined, Kind
from tutoros_tui.maths.questions.slots import Slot
from tutoros_tui.maths.step import Step
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.cases import is_equality
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.topics.functions.inverses import Inverse, Undefined
from tutoros_tui.maths.topics.functions.notation import Functions, applied, definition_in, functions_in, read_calls
from tutoros_tui.maths.topics.linear.missing import in_letter, only_solution
from tutoros_tui.maths.topics.quadratic.goal import RootsGoal
from tutoros_tui.maths.topics.quadratic.kinds import is_quadratic
from tutoros_tui.maths.topics.substitution.putting_in import Givens, working_from
from tutoros_tui.maths.topics.words_into_algebra.grammar import machine_in, unknown
from tutoros_tui.maths.verdict import Check, Verdict
from tutoros_tui.words import words


def _use_in(item: Item) -> str:
    """As it was typed, since `f(x)` would be printed as a product."""
    is_a_call = re.search(r"[a-zA-Z]\(", item.typed) and not re.search(r"[a-zA-Z] *[\^²⁻]\S*\(", item.typed)
    return item.typed if item.node and is_a_call and slots.is_plain(item.node) else ""


def _is_a_squared_bracket(node: Node) -> bool:
    return isinstance(node, tree.Power) and isinstance(node.base, tree.Sum) and bool(tree.letters(node.base))


class _Composing(LeadInGoal):
    """`(x − 1)²` is an answer as it stands, and so is what it multiplies out to."""

    def judge(self, offer: Offer) -> Check:
        check = super().judge(offer)
        is_done = check.verdict is Verdict.PROGRESS and check.accepted[-1].line == self.first.line
        return replace(check, verdict=Verdict.SOLVED, ask="") if is_done else check

    def plan(self) -> list[Step]:
        return super().plan() if self.lines else ending_in((self.first,))


class Applying(Kind):
    """`f(3)`, `fg(2)`, `f(2a)`, or `f(x) = 11`."""

    slots: ClassVar = {
        **dict.fromkeys(("first", "second", "third"), Slot(definition_in)),
        **dict.fromkeys(("letter", "name", "other_name"), slots.LETTER),
        "line": Slot(_use_in),
    }
    obeys: ClassVar[tuple[str, ...]] = ("rounding",)

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        a, b, size = chance.sample(range(2, 10), 3)
        return {"first": f"f(x) = {a}x + {b}", "line": f"f({size})"}

    def twin(self, chance: Random) -> Kind:
        def renumbered(fact: str) -> str:
            return re.sub(r"(?<![\^0-9.])[0-9.]+", lambda _: str(chance.randint(2, 9)), fact)

        return type(self)(
            self.name, {key: fact if key == "rounding" else renumbered(fact) for key, fact in self.facts.items()}
        )

    @cached_property
    def functions(self) -> Functions:
        definitions = [self.facts[key] for key in ("first", "second", "third") if key in self.facts]
        functions = functions_in(definitions)
        if len(functions) < len(definitions) or not tree.letters(self.node("line")) & functions.keys():
            raise Declined
        return functions

    @property
    def use(self) -> Node:
        return read_calls(self.facts["line"], self.functions)

    def goal(self, lines: tuple[str, ...] = ()) -> Goal:
        start = read(show(applied(self.use, self.functions)))
        strangers = tree.letters(self.use) - self.functions.keys()
        is_another_call = any(re.search(rf"{name}\(", self.facts["line"]) for name in strangers)
        if (
            isinstance(start, tree.Relation | tree.Chain) != (self.manner == "solve")
            or is_another_call
            or len(strangers) > 1
        ):
            raise Declined
        if "letter" in self.facts and strangers != {self.facts["letter"]}:
            raise Declined
        rest = (
            RootsGoal(start, lines, rounding=self.rounding)
            if is_quadratic(start)
            else working_from(start, lines, self.rounding)
        )
        names = [letter for letter in re.findall("[a-zA-Z]", self.facts["line"]) if letter in self.functions]
        is_composite = re.search(rf"[{''.join(names)}]\(?[{''.join(names)}]", self.facts["line"])
        key = "set_equal" if self.manner == "solve" else "inside_first" if is_composite else "put_in"
        first = step_to(start, f"functions.{key}", name=names[-1], letter=self.functions[names[-1]][0])
        may_stand = self.manner != "solve" and tree.letters(start) and "told" not in self.facts
        goal = (
            _Composing
            if may_stand and any(_is_a_squared_bracket(piece) for piece in tree.pieces(start))
            else LeadInGoal
        )
        return goal(first, rest, lines, self._plain, self.known_mistakes)

    def _plain(self, text: str) -> str:
        line = read_calls(text, self.functions)
        if not tree.letters(line) & self.functions.keys():
            return text
        if line == self.use or any(
            line == read_calls(self.facts[key], self.functions)
            for key in self.facts.keys() & {"first", "second", "third"}
        ):
            return ""
        if not is_equality(line):
            return show(applied(line, self.functions))
        return " = ".join(show(applied(side, self.functions)) for side in sides_of(line) if side != self.use)


class Undoing(Applying):
    manner = "solve"

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        a, b, size = chance.sample(range(2, 10), 3)
        return {"first": f"f(x) = {a}x + {b}", "line": f"f(x) = {a * size + b}"}

    def twin(self, chance: Random) -> Kind:
        return Kind.twin(self, chance)


class Machine(Kind):
    slots: ClassVar = {"rule": slots.run(machine_in), "input": slots.NUMBER, "output": slots.NUMBER}

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        a, b, size = chance.sample(range(2, 10), 3)
        return {"rule": f"{a}n + {b}"} | chance.choice(({"input": str(size)}, {"output": str(a * size + b)}))

    def twin(self, chance: Random) -> Kind:
        while (facts := self.sample(chance)).keys() != self.facts.keys():
            continue
        return Machine(self.name, facts)

    @property
    def asked(self) -> str:
        given = "input" if "input" in self.facts else "output"
        wording = words("topics/functions/questions")[self.key]["asked"][given]
        return str(wording).format(steps=" → ".join(_steps_in(self.node("rule"))), size=self.facts[given])

    def goal(self, lines: tuple[str, ...] = ()) -> Goal:
        rule, letter = self.node("rule"), unknown()
        if "input" in self.facts:
            values: dict[Node, Node] = {letter: self.node("input")}
            start = tree.substituted(rule, values)
            first = step_to(start, "functions.forwards", size=self.facts["input"])
            return LeadInGoal(first, working_from(start, lines), lines, Givens(values).plain, self.known_mistakes)
        only_solution(line := as_they_named_it(tree.Relation(rule, "=", self.node("output")), lines))
        first, rest = step_to(line, "functions.backwards", letter=letter), working_from(line, lines)
        return LeadInGoal(
            first, rest, lines, lambda text: in_letter(text, min(rest.letters)), self.known_mistakes, said("how_got")
        )


def _steps_in(rule: Node) -> list[str]:
    """`3n + 2` as `× 3` and `+ 2`."""
    inner = next((child for child in tree.children(rule) if tree.letters(child)), None)
    sign = {tree.Product: "×", tree.Quotient: "÷", tree.Power: "^"}.get(type(rule), "+")
    others = [child for child in tree.children(rule) if child is not inner]
    steps = [show(each) if isinstance(each, tree.Minus) else f"{sign} {show(each)}" for each in others]
    return [*_steps_in(inner), *steps] if inner else []


KINDS: dict[str, type[Kind]] = {
    "apply": Applying,
    "undo": Undoing,
    "machine": Machine,
    "inverse": Inverse,
    "undefined": Undefined,
}
