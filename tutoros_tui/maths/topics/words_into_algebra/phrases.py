"""Write words as an expression or an equation, and solve it if that is asked."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import ClassVar

from tutoros_tui.maths.goals.cases import step_to
from tutoros_tui.maths.goals.goal import Goal
from tutoros_tui.maths.goals.lead_in import LeadInGoal, as_they_named_it
from tutoros_tui.maths.goals.lines import LineGoal
from tutoros_tui.maths.goals.specs import Quantity, Solve
from tutoros_tui.maths.questions import slots
from tutoros_tui.maths.questions.items import Item
from tutoros_tui.maths.questions.kind import Calculation, Declined, Kind
from tutoros_tui.maths.questions.slots import Slot
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.topics.linear.missing import in_letter, only_solution
from tutoros_tui.maths.topics.words_into_algebra.grammar import in_words, is_in_the_grammar, meaning_of, unknown
from tutoros_tui.words import words


def _any_of(*sorts: str) -> Slot:
    def takes(items: Sequence[Item]) -> str:
        return next(filter(None, (meaning_of(items, sort) for sort in sorts)), "")

    return slots.run(takes, is_in_the_grammar)


class InWords(Kind):
    slots: ClassVar = {
        "phrase": _any_of("phrase", "steps"),
        "sentence": _any_of("sentence", "puzzle"),
        "letter": slots.LETTER,
    }

    @property
    def maths(self) -> Node:
        node = self.node("phrase" if "phrase" in self.facts else "sentence")
        if (named := self.facts.get("letter")) and named not in tree.letters(node):
            if tree.letters(node) != {unknown().name}:
                raise Declined
            return tree.renamed(node, {unknown().name: named})
        return node

    @property
    def asked(self) -> str:
        key = "phrase" if "phrase" in self.facts else "sentence"
        wordings = words(f"topics/{self.topic}/questions")[self.key]["asked"]
        return str(wordings[key]).format(words=in_words(self.maths))

    @property
    def innermost(self) -> Node:
        """The first thing that is done to the letter."""
        built = [piece for piece in tree.pieces(self.maths) if tree.letters(piece) and len(tree.children(piece)) > 1]
        return built[-1] if built else self.maths


class Writing(InWords, Calculation):
    obeys: ClassVar[tuple[str, ...]] = ()

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        a, b = chance.sample(range(2, 10), 2)
        return {"phrase": chance.choice((f"{a}n + {b}", f"{a}n − {b}", f"{a}(n + {b})", f"n − {b}"))}

    def twin(self, chance: Random) -> Kind:
        numbers = {piece for piece in tree.pieces(self.maths) if isinstance(piece, tree.Number)}
        numbers -= {piece.exponent for piece in tree.pieces(self.maths) if isinstance(piece, tree.Power)}
        fresh = tree.substituted(
            self.maths, {old: tree.number(chance.randint(3, 12)) for old in sorted(numbers, key=show)}
        )
        return Writing(self.name, {"phrase" if "phrase" in self.facts else "sentence": show(fresh).replace(" × ", "")})

    def solution(self) -> Quantity:
        maths, first = self.maths, self.innermost
        is_a_sentence = isinstance(maths, tree.Relation)
        last = self.step("sentence" if is_a_sentence else "phrase", letter=min(tree.letters(maths)))
        start = [self.step("first", show(first), letter=min(tree.letters(first)))] if first != maths else []
        parts = tuple(show(piece) for piece in tree.pieces(maths)[1:] if tree.letters(piece) and tree.children(piece))
        parts = tuple(part for part in parts if not part.startswith("− "))
        kind = "equation" if is_a_sentence else "expression"
        return Quantity(show(maths), steps=(*start, last), type=kind, on_the_way=parts)


class Solving(InWords):
    manner = "solve"

    @classmethod
    def sample(cls, chance: Random) -> dict[str, str]:
        a, b, number = chance.sample(range(2, 12), 3)
        return {"sentence": chance.choice((f"{a}n + {b} = {a * number + b}", f"{a}(n + {b}) = {a * (number + b)}"))}

    def goal(self, lines: tuple[str, ...] = ()) -> Goal:
        line = as_they_named_it(self.maths, lines) if len(tree.letters(self.maths)) == 1 else self.maths
        if not isinstance(line, tree.Relation) or len(tree.letters(line)) != 1:
            raise Declined
        only_solution(replace(line, sign="="))
        letter = min(tree.letters(line))
        first = step_to(line, "words_into_algebra.set_up", letter=letter)
        ask = words("topics/words_into_algebra/steps")["says"]["test_it"]
        rest = LineGoal(Solve(show(line)), lines)
        return LeadInGoal(first, rest, lines, lambda text: in_letter(text, letter), self.known_mistakes, ask)
