"""Questions that lead to a linear equation without being one: a gap to fill, or a value to find afterwards."""

import re
from collections.abc import Iterator, Mapping
from functools import partial
from random import Random
from typing import ClassVar

from tutoros_tui.maths.goals.cases import said, step_to
from tutoros_tui.maths.goals.follow_on import FollowOnGoal
from tutoros_tui.maths.goals.goal import Goal
from tutoros_tui.maths.goals.lead_in import LeadInGoal, as_they_named_it
from tutoros_tui.maths.goals.lines import LineGoal
from tutoros_tui.maths.goals.specs import Solve
from tutoros_tui.maths.questions import slots
from tutoros_tui.maths.questions.kind import Declined, Kind
from tutoros_tui.maths.questions.prose import BLANK
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.cases import is_equality
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.values.reals import Real, exact
from tutoros_tui.maths.values.roots import coefficients, gap, is_solved_by, over_one_line
from tutoros_tui.words import words

_NAME = tree.Letter("n")
_GAP = re.compile(r"_+|[□▢☐⬜]|\?(?=.*=)|(?<==) *\?(?=.*[0-9])|(?<=[-+−×*/÷]) *\?")


def only_solution(line: Node) -> Real:
    if not is_equality(line) or len(tree.letters(line)) != 1 or len(sizes := coefficients(gap(line))) != 2:
        raise Declined
    if not is_solved_by(line, value := -sizes[1] / sizes[0]):
        raise Declined
    return value


def in_letter(text: str, letter: str) -> str:
    """The learner may call the number what they like."""
    if len(theirs := tree.letters(line := read(text))) == 1 and theirs != {letter}:
        return show(tree.renamed(line, dict.fromkeys(theirs, letter))) if "=" in text else text
    return text


def _has_one_gap(node: Node) -> bool:
    if not isinstance(node, tree.Relation) or tree.letters(node) != {BLANK}:
        return False
    # In 3□ + 4 = 41, the gap is a digit.
    products = (piece for piece in tree.pieces(node) if isinstance(piece, tree.Product) and not piece.signed)
    is_a_digit = any(tree.Letter(BLANK) in product.factors for product in products)
    is_plain = slots.is_plain(tree.renamed(node, {BLANK: _NAME.name})) and not any(
        isinstance(piece, tree.Percent) for piece in tree.pieces(node)
    )
    return (
        show(node).count(BLANK) == 1 and is_plain and not is_a_digit and tree.Letter(BLANK) not in tree.children(node)
    )


class MissingNumber(Kind):
    slots: ClassVar = {"line": slots.maths(_has_one_gap), "start": slots.NUMBER, "result": slots.NUMBER}
    manner = "solve"

    def __init__(self, name: str, facts: Mapping[str, str]) -> None:
        """`What must be added to 4 to make 9?` is 4 + □ = 9."""
        if "start" in facts:
            start = f"({facts['start']})" if "/" in facts["start"] and facts["sign"] == "×" else facts["start"]
            facts = {"line": f"{start} {facts['sign']} {BLANK} = {facts['result']}"}
        super().__init__(name, facts)

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        size, missing = chance.sample(range(3, 13), 2)
        shapes = (f"□ + {size} = {size + missing}", f"{size} × □ = {size * missing}", f"□ − {size} = {missing}")
        return {"line": chance.choice(shapes)}

    @property
    def equation(self) -> Node:
        return read(self.facts["line"].replace(BLANK, _NAME.name))

    def goal(self, lines: tuple[str, ...] = ()) -> Goal:
        only_solution(self.equation)
        sides = words("topics/linear/steps")["sides"][:: 1 if tree.letters(tree.children(self.equation)[0]) else -1]
        first = step_to(self.equation, "linear.name_the_gap", letter=_NAME, side=sides[0], other=sides[1])
        rest = LineGoal(Solve(show(as_they_named_it(self.equation, lines))), lines)
        return LeadInGoal(
            first, rest, lines, partial(self._plain, min(rest.letters)), self.known_mistakes, said("put_it_back")
        )

    def _plain(self, letter: str, text: str) -> str:
        text = in_letter(_GAP.sub(f" {letter} ", text), letter)
        return next((show(number) for number in self._fillings(read(text))), text)

    def _fillings(self, line: Node) -> Iterator[Node]:
        """The question copied out with a number in its gap."""
        for path, piece in tree.walk(self.equation):
            for place, theirs in tree.walk(line) if piece == _NAME and not tree.letters(line) else ():
                if place == path and show(tree.replace_at(self.equation, path, theirs)) == show(line):
                    yield theirs


class ValueAfterSolving(Kind):
    """`If 2x + 3 = 11, find 3x`."""

    slots: ClassVar = {
        "line": slots.RELATION,
        "wanted": slots.maths(lambda node: slots.is_expression(node) and tree.children(node)),
    }
    manner = "solve"

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        times, added, answer, other = chance.sample(range(2, 10), 4)
        return {"line": f"{times}x + {added} = {times * answer + added}", "wanted": f"{other}x − 1"}

    @property
    def line(self) -> str:
        return self.facts["line"]

    def goal(self, lines: tuple[str, ...] = ()) -> Goal:
        line, wanted = self.node("line"), self.node("wanted")
        if tree.letters(wanted) != tree.letters(line):
            raise Declined
        value = exact(wanted, dict.fromkeys(tree.letters(line), only_solution(line)))
        last = step_to(over_one_line(value, tree.has_decimals(line)), "linear.value_of", wanted=wanted)
        return FollowOnGoal(LineGoal(Solve(self.line), lines), last, wanted)
