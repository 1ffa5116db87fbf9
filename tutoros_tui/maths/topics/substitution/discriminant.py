"""The value of b² − 4ac for a quadratic."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import ClassVar

from tutoros_tui.maths.derivations.formulas import Formula
from tutoros_tui.maths.derivations.kind import Derivation
from tutoros_tui.maths.goals.specs import Quantity
from tutoros_tui.maths.questions import slots
from tutoros_tui.maths.questions.kind import Declined, Kind
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.values.roots import rational_coefficients
from tutoros_tui.maths.values.styles import written

_FORMULAS = (
    Formula("square", "b²", "square_of_b", ["a", "b", "c"]),
    Formula("product", "4 × a × c", "four_a_c", ["−4 × a × c", "a × c", "4 × a"]),
    Formula("discriminant", "square − product", "discriminant"),
)


def _quadratic_in(node: Node) -> Node:
    is_set_to_zero = isinstance(node, tree.Relation) and (node.sign, node.right) == ("=", tree.number(0))
    return tree.children(node)[0] if is_set_to_zero else node


class Discriminant(Derivation):
    slots: ClassVar = {
        "line": slots.maths(lambda node: slots.is_expression(_quadratic_in(node)) and len(tree.letters(node)) == 1)
    }
    obeys = ()
    wanted = "discriminant"
    answer_type = "statistic"

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        return {"line": f"{chance.randint(2, 3)}x² + {chance.choice((7, 9, 11))}x − {chance.randint(4, 5)} = 0"}

    def twin(self, chance: Random) -> Kind:
        return Kind.twin(self, chance)

    @property
    def givens(self) -> dict[str, str]:
        if len(sizes := rational_coefficients(_quadratic_in(self.node("line")))) != 3:
            raise Declined
        return dict(zip("abc", map(written, sizes), strict=True))

    @property
    def formulas(self) -> Sequence[Formula]:
        return _FORMULAS

    def is_possible(self, working: object) -> bool:
        return True

    def solution(self) -> Quantity:
        return replace(super().solution(), signed=True, letters=tuple(self.givens.items()))
