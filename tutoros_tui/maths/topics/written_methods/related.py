"""A calculation that follows from a known product by place value: 34 × 56 = 1904, so what is 3.4 × 0.56?"""

from collections.abc import Sequence
from fractions import Fraction
from itertools import permutations
from random import Random
from typing import ClassVar

from tutoros_tui.maths.derivations.formulas import Formula
from tutoros_tui.maths.derivations.kind import Derivation
from tutoros_tui.maths.questions import slots
from tutoros_tui.maths.questions.kind import Declined, Kind
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.values.reals import exact
from tutoros_tui.maths.values.rounding import magnitude
from tutoros_tui.maths.values.styles import written


def _numbers(node: Node) -> list[Fraction]:
    """The two that are multiplied or divided."""
    parts = tree.children(node) if isinstance(node, tree.Product | tree.Quotient) else ()
    found = [part.value for part in parts if isinstance(part, tree.Number) and part.value]
    return found if len(found) == len(parts) == 2 else []


def _is_a_fact(node: Node) -> bool:
    match node:
        case tree.Relation(left, "=", tree.Number(size)):
            return bool(_numbers(left)) and exact(left) == size
    return False


def _is_a_power_of_ten(size: Fraction) -> bool:
    return size == Fraction(10) ** magnitude(size)


class Related(Derivation):
    slots: ClassVar = {"fact": slots.maths(_is_a_fact), "line": slots.maths(_numbers)}
    obeys = ()
    wanted = "result"
    answer_type = "quantity"
    givens: ClassVar = {}

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        one, other = (10 * chance.randint(2, 8) + chance.choice((3, 7, 9)) for _ in range(2))
        return {"fact": f"{one} × {other} = {one * other}", "line": f"{one / 10} × {other / 100}"}

    def twin(self, chance: Random) -> Kind:
        return Kind.twin(self, chance)

    @property
    def formulas(self) -> Sequence[Formula]:
        (known, result), new = tree.children(self.node("fact")), self.node("line")
        sign, (first, second) = "×" if isinstance(new, tree.Product) else "÷", _numbers(new)
        for one, other, third in permutations((*_numbers(known), Fraction(str(exact(result))))):
            holds = third == (one * other if sign == "×" else one / other)
            if holds and _is_a_power_of_ten(first / one) and _is_a_power_of_ten(second / other):
                return self._scaling(sign, written(third), {"first": (one, first), "second": (other, second)})
        raise Declined

    @staticmethod
    def _scaling(sign: str, known: str, changes: dict[str, tuple[Fraction, Fraction]]) -> list[Formula]:
        steps = [
            Formula(name, f"{written(new)} ÷ {written(old)}", f"scale_of_{name}" * (new != old), [written(old / new)])
            for name, (old, new) in changes.items()
        ]
        return [*steps, Formula("result", f"{known} × first {sign} second", "scale_the_result", [known])]


class GoesInto(Derivation):
    """`How many times does 0.25 go into 6?`, and `How many tens are there in 4300?`"""

    slots: ClassVar = dict.fromkeys(
        ("size", "whole"), slots.maths(lambda node: slots.is_plain_number(node) and exact(node) > 0)
    )
    obeys = ()
    kept = ("size",)
    wanted = "times"
    answer_type = "quantity"

    @property
    def givens(self) -> dict[str, str]:
        # Where it does not go exactly, whole times or a digit may be what is wanted.
        if not isinstance(times := self.value("whole") / self.value("size"), Fraction) or times % 1:
            raise Declined
        return {name: self.facts[name] for name in self.slots}

    @property
    def formulas(self) -> Sequence[Formula]:
        return [Formula("times", "whole ÷ size", "goes_into")]
