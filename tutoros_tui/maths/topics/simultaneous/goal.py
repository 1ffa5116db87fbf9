"""Solves two linear equations together. Any line that holds at their solution follows from them."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction

from tutoros_tui.maths.answers.numerals import false_link, sides_of
from tutoros_tui.maths.answers.stepping import mistaken
from tutoros_tui.maths.goals.cases import CasesGoal, carried_on, ending_in, slip_from, value_given
from tutoros_tui.maths.lines.splitting import answer_in_words
from tutoros_tui.maths.step import Step
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.cases import cases_in, equations_in, is_equality
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.topics.simultaneous import planner
from tutoros_tui.maths.topics.simultaneous.mistakes import mistakes_on
from tutoros_tui.maths.topics.simultaneous.pair import Pair, said, without_labels
from tutoros_tui.maths.values.arithmetic import evaluate, holds
from tutoros_tui.maths.values.rounding import is_rounded
from tutoros_tui.maths.verdict import Check, Refusal, Verdict, Written, note


class PairGoal(CasesGoal):
    def __init__(self, first: Node, second: Node, lines: tuple[str, ...] = (), method: str = "") -> None:
        """Raises Unsupported unless they are linear in the same two letters, and have one solution."""
        self.pair, self.lines, self.method = Pair(first, second), lines, method
        self.letters, self._solution = frozenset(self.pair.letters), self.pair.solution

    @property
    def aim(self) -> str:
        return said("aim")

    @property
    def proof(self) -> str:
        return said("proof")

    def reads(self, text: str) -> bool:
        bare = without_labels(text)
        return super().reads(bare) or (bare != text and "=" in bare and super().reads(f"{bare}, {bare}"))

    def judge_line(self, text: str, lines: tuple[str, ...]) -> Check:
        if answer_in_words(text):
            return Check(Verdict.WRONG, said("note"), ask=said("how_got"))
        ways = self._ways(text)
        if len(ways) == 1 and len(sides_of(ways[0])) == 1:
            return self._number_alone(ways[0], lines)
        if not all(map(is_equality, ways)):
            return Check(Verdict.UNREADABLE, said("needs_equation"))
        if not any(map(tree.letters, ways)):
            return next(filter(None, (false_link(sides_of(way)) for way in ways)), Check(Verdict.ASIDE))
        if false := [claim for way in ways for claim in equations_in(way) if not holds(claim, self._solution)]:
            return self._wrong(false, lines)
        line = ", ".join(map(show, ways))
        found = self._found((*lines, line))
        if len(found) == 2:
            return Check(Verdict.SOLVED, accepted=(Written(self.pair.answer),))
        ask = said("other", letter=min(self.letters - found)) if self._found((line,)) else ""
        return carried_on(line, (*map(show, self.pair.equations), *lines), ask)

    def plan(self) -> list[Step]:
        if len(found := self._found(self.lines)) == 2:
            return []
        return ending_in(planner.steps(self.pair, self._claims(self.lines), found, self.method))

    def _ways(self, text: str) -> list[Node]:
        """A pair of numbers gives the letters in the order of the alphabet."""
        ways = [self.in_our_letters(way) for case in cases_in(without_labels(text)) for way in case.ways]
        if len(ways) == 1 and isinstance(last := sides_of(ways[0])[-1], tree.Point):
            names = sides_of(ways[0])[0]
            is_named = names is not last and len(tree.children(names)) == len(last.parts)
            if is_named:
                return [tree.Relation(a, "=", b) for a, b in zip(tree.children(names), last.parts, strict=True)]
            ways = list(last.parts)
        if len(ways) == 2 and not any(tree.letters(way) or is_equality(way) for way in ways):
            named = zip(map(tree.Letter, self.pair.letters), ways, strict=True)
            return [tree.Relation(letter, "=", way, span=way.span) for letter, way in named]
        return ways

    def _number_alone(self, number: Node, lines: tuple[str, ...]) -> Check:
        """It is the value of the letter that is being found, if only one is."""
        left = self.letters - self._found(lines)
        sought = left if len(left) == 1 else next(map(tree.letters, reversed(self._claims(lines))), left)
        if tree.letters(number) or len(sought) != 1:
            return Check(Verdict.UNREADABLE, said("needs_equation" if tree.letters(number) else "which_letter"))
        # A place in the line that is made here is no place in what was typed.
        try:
            check = self.judge_line(f"{min(sought)} = {show(number)}", lines)
        except Refusal as refusal:
            return Check(refusal.verdict, str(refusal), number.span)
        return replace(check, span=check.span and number.span)

    def _wrong(self, false: list[tree.Relation], lines: tuple[str, ...]) -> Check:
        claim, earlier = false[0], self._claims(lines)
        given = value_given(claim)
        if given and is_rounded(given[1], self._solution[given[0]]):
            return Check(Verdict.CLOSE, note("rounded"), ask=note("give_exactly"))
        befores = [before for before in earlier[-1:] if len(tree.letters(before)) == 1 and not value_given(before)]
        if slip := slip_from(befores, claim):
            return slip
        if known := next(mistakes_on(self.pair, earlier, false), None):
            return mistaken(known, claim.span)
        alike = [
            before for before in (*earlier[::-1], *self.pair.equations) if tree.letters(before) == tree.letters(claim)
        ]
        ask = said("put_back" if given else "how_got")
        return slip_from(alike[:3], claim) or Check(
            Verdict.WRONG, said("note"), claim.span, observation=said("no_fit"), ask=ask
        )

    def _claims(self, lines: Iterable[str]) -> list[tree.Relation]:
        claims: list[tree.Relation] = []
        for line in lines:
            with suppress(Refusal):
                claims += [claim for way in self._ways(line) if is_equality(way) for claim in equations_in(way)]
        return claims

    def _found(self, lines: Iterable[str]) -> frozenset[str]:
        givens = filter(None, map(value_given, self._claims((*map(show, self.pair.equations), *lines))))
        values: dict[str, Fraction] = {letter: evaluate(size) for letter, size in givens}
        return frozenset(letter for letter, value in values.items() if value == self._solution[letter])
