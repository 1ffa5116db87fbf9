"""The goal of every question that starts by putting numbers in place of letters."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from tutoros_tui.maths.answers.numerals import sides_of
from tutoros_tui.maths.goals.goal import Goal
from tutoros_tui.maths.goals.lines import LineGoal
from tutoros_tui.maths.goals.rounded import RoundedGoal
from tutoros_tui.maths.goals.specs import Simplify, Solve
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.cases import is_equality
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.values.reals import exact
from tutoros_tui.maths.values.rounding import Rounding
from tutoros_tui.maths.verdict import Unsupported

Values = Mapping[Node, Node]


@dataclass(frozen=True)
class Givens:
    values: Values
    repeated: tuple[Node, ...] = ()
    """The question's own expressions and formulas, which say nothing new when they are copied out."""
    names: tuple[Node, ...] = ()
    """What the answer may be called: `y`, `f(3)`."""

    def plain(self, text: str) -> str:
        """A line with the numbers in, and without the name in front."""
        line = read(re.sub(r"^\s*=", "", text))
        known = frozenset().union(*map(tree.letters, (*self.values, *self.names, *self.repeated)))
        if not tree.letters(line) <= known or not tree.letters(line) & frozenset().union(
            *map(tree.letters, (*self.values, *self.names))
        ):
            return text
        sides = sides_of(line)
        if line in self.repeated or (len(sides) == 2 and self._is_given(*sides)):
            return ""
        if is_equality(line):
            is_named = sides[0] in (*self.names, *self.values) and bool(self.names or not self._is_solving)
            sides = [side for side in sides[is_named:] if side not in self.repeated or self._is_solving]
            return " = ".join(show(tree.substituted(side, self.values)) for side in sides)
        return show(tree.substituted(line, self.values))

    @property
    def _is_solving(self) -> bool:
        return not self.names and any(isinstance(each, tree.Relation) for each in self.repeated)

    def _is_given(self, letter: Node, value: Node) -> bool:
        return letter in self.values and not tree.letters(value) and exact(value) == exact(self.values[letter])


def working_from(
    start: Node, lines: tuple[str, ...], rounding: Rounding | None = None, form: str | None = None
) -> Goal:
    """Solves a relation, or works out anything else."""
    spec = Solve(show(start), form=form) if isinstance(start, tree.Relation) else Simplify(show(start), form)
    if not rounding:
        return LineGoal(spec, lines)
    answer = read(LineGoal(spec).steps[-1].line) if isinstance(spec, Solve) and LineGoal(spec).steps else start
    if isinstance(answer, tree.Relation) and answer.sign != "=":
        raise Unsupported("not_taken")
    return RoundedGoal(LineGoal(spec, lines), answer, rounding)
