"""Simplify, add, subtract, multiply or divide fractions with letters in them."""

from random import Random
from typing import ClassVar

from tutoros_tui.maths.lines.method import Method
from tutoros_tui.maths.lines.simplest import has_a_letter_below
from tutoros_tui.maths.questions.kind import Declined, Kind
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.topics.algebraic_fractions.method import OneFraction
from tutoros_tui.maths.topics.expressions.rewriting import Rewriting


class Simplifying(Rewriting):
    obeys: ClassVar[tuple[str, ...]] = ("form",)

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        a, b = chance.sample(range(2, 8), 2)
        shapes = (f"(x^2 + {a + b}x + {a * b})/(x + {a})", f"{a}/x + {b}/(x + 1)", f"({a * b}x^2 + {a}x)/({a}x)")
        return {"line": chance.choice(shapes)}

    def method(self) -> Method:
        start, form = self.start, self.facts.get("form")
        pieces = tree.pieces(start)
        fractions = sum(isinstance(piece, tree.Quotient) for piece in pieces)
        is_ours = has_a_letter_below(start) or (form == "fraction" and tree.letters(start) and fractions > 1)
        if not is_ours or form not in (None, "fraction") or tree.has_decimals(start):
            raise Declined
        is_one_term = fractions < 2 and tree.Sum not in map(type, pieces)
        if is_one_term or any(isinstance(piece, tree.Power) and not tree.whole(piece.exponent) for piece in pieces):
            raise Declined
        return OneFraction(start, single=bool(form))


KINDS: dict[str, type[Kind]] = {"simplify": Simplifying}
