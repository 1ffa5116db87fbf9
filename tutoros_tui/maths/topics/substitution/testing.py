"""Works out each side of a relation at given numbers. That the two sides differ is a finding, and no mistake."""

from tutoros_tui.maths.answers.numerals import false_link, sides_of
from tutoros_tui.maths.goals.cases import CasesGoal, carried_on, step_to
from tutoros_tui.maths.step import Step
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.cases import cases_in, is_equality
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.topics.substitution.putting_in import Values
from tutoros_tui.maths.values.arithmetic import evaluate, holds
from tutoros_tui.maths.verdict import Check, Verdict
from tutoros_tui.words import Phrasebook

_said = Phrasebook("topics/substitution/steps")


class TestingGoal(CasesGoal):
    def __init__(self, relation: tree.Relation, values: Values, lines: tuple[str, ...]) -> None:
        self.relation, self.values, self.lines = relation, values, lines
        self.letters = frozenset().union(*map(tree.letters, values))
        numbers = {show(letter): evaluate(value) for letter, value in values.items()}
        self.holds, self.sides = holds(relation, numbers), [evaluate(side, numbers) for side in tree.children(relation)]

    def judge_line(self, text: str, lines: tuple[str, ...]) -> Check:
        first, *others = (self.in_our_letters(case.ways[0]) for case in cases_in(text.replace("≠", "=")))
        line = tree.substituted(first, self.values)
        sizes = [evaluate(side) for side in sides_of(line)]
        if others or first == self.relation or "≠" in text:
            return Check(Verdict.UNREADABLE, _said("says.decide"))
        is_the_test = len(set(sizes)) > 1 and set(sizes) == set(self.sides)
        if is_the_test or (tree.letters(first) and len(set(sizes)) > 1):
            # They may be solving the equation instead, and what is true of its solution need not hold here.
            return Check(Verdict.UNREADABLE, _said("says.decide" if is_the_test else "says.try_it"))
        if is_equality(line) and (false := false_link(sides_of(line))):
            return false
        if sizes[-1] in self.sides and (is_equality(line) or len(sizes) == 1):
            return carried_on(show(line), lines, _said("says.so") if len(sizes) > 1 else "")
        return Check(Verdict.UNREADABLE, _said("says.try_it"))

    def plan(self) -> list[Step]:
        done = {evaluate(sides_of(case.ways[0])[-1]) for line in self.lines for case in cases_in(line)}
        to_do = (side for side in tree.children(self.relation) if tree.letters(side) and tree.children(side))
        return [self._working_out(side) for side in to_do if evaluate(tree.substituted(side, self.values)) not in done]

    def _working_out(self, side: Node) -> Step:
        filled = tree.substituted(side, self.values)
        letter = next(piece for piece in tree.pieces(side) if piece in self.values)
        line = f"{show(filled)} = {show(tree.number(evaluate(filled), tree.has_decimals(filled)))}"
        facts = {"letter": letter, "value": self.values[letter], "side": side}
        return step_to(line, "substitution.one_side", f"{show(filled)} = □", **facts)
