"""Goals that hear more than lines: the pair of numbers for a quadratic, and the number that completes a square."""

import re
from dataclasses import replace

from tutoros_tui.maths.goals.goal import Offer
from tutoros_tui.maths.goals.lines import LineGoal
from tutoros_tui.maths.goals.rewriting import RewritingGoal
from tutoros_tui.maths.lines.plan import worded
from tutoros_tui.maths.lines.rewrite import Rewrite, last_blanked
from tutoros_tui.maths.step import Step
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.topics.polynomials.factorising import into_brackets, quadratic_in
from tutoros_tui.maths.topics.polynomials.methods import AsASquare, half_facts
from tutoros_tui.maths.values.radicals import radical
from tutoros_tui.maths.verdict import Check, Refusal, Verdict, Written
from tutoros_tui.words import Phrasebook, words

_BY_A_PAIR = ("polynomials.pair", "polynomials.two_squares")
_BY_GROUPING = ("polynomials.group", "polynomials.common_bracket")
_said = Phrasebook("topics/polynomials/methods")


class FactorisingGoal(LineGoal):
    def judge(self, offer: Offer) -> Check:
        if not (pair := _pair_in(offer.maths)) or not (wanted := self._product_and_sum()):
            return self._with_splits_as_progress(super().judge(offer))
        first, second = pair
        shown = {"first": show(tree.number(first)), "second": show(tree.number(second))}
        # A pair that is being tried costs nothing.
        key = (
            "both"
            if wanted == (first * second, first + second)
            else "sum"
            if wanted[0] == first * second
            else "product"
        )
        return Check(Verdict.ASIDE, observation=_said(f"pair.{key}", **shown), ask=_said(f"pair.ask_{key}"))

    def reads(self, text: str) -> bool:
        return bool(_pair_in(text) and self._product_and_sum())

    def is_answer(self, offer: Offer) -> bool:
        return not self.reads(offer.maths) and super().is_answer(offer)

    @property
    def instruction(self) -> str:
        return _said("pair.instruction")

    @property
    def aim(self) -> str:
        return _said("pair.aim")

    def _with_splits_as_progress(self, check: Check) -> Check:
        """Splitting the middle term makes a line longer, whichever way round it is done."""
        if check.verdict is not Verdict.DETOUR:
            return check
        rewrite = into_brackets(self.task, read(check.accepted[-1].line))
        is_on_the_way = rewrite and rewrite.kind in _BY_GROUPING
        return replace(check, verdict=Verdict.PROGRESS) if is_on_the_way else check

    def _product_and_sum(self) -> tuple[int, int] | None:
        if not self.steps or self.steps[0].kind not in _BY_A_PAIR:
            return None
        sums = (piece for piece in tree.pieces(read(self.line)) if isinstance(piece, tree.Sum))
        found = next(
            (each for piece in sums if (each := quadratic_in(self.task.algebra.value(piece))) and each.pair), None
        )
        return (found.a * found.c, found.b) if found else None


class PerfectSquareGoal(RewritingGoal):
    """The first step changes the value, by adding the number that makes a square."""

    def __init__(self, given: tree.Node, missing: tree.Node, lines: tuple[str, ...]) -> None:
        super().__init__(AsASquare(tree.add((*tree.terms(given), missing))), lines)
        self._given, self._is_fresh = given, not lines

    def judge(self, offer: Offer) -> Check:
        if not self._is_fresh:
            return super().judge(offer)
        try:
            line = read(offer.maths.lstrip("=+ "))
            if radical(line) == radical(self._given):
                return Check(Verdict.UNCHANGED, ask=_said("square.add"))
            line = line if tree.letters(line) else tree.add((*tree.terms(self._given), line))
        except Refusal:
            return super().judge(offer)
        check = super().judge(Offer(show(line)))
        if check.verdict is Verdict.UNCHANGED:
            return Check(Verdict.PROGRESS, accepted=(Written(self.line, _said("square.added")),))
        if check.verdict is Verdict.WRONG:
            return Check(
                Verdict.WRONG,
                _said("square.note"),
                (0, len(offer.maths)),
                observation=_said("square.wrong"),
                ask=_said("square.check"),
            )
        return check

    def plan(self) -> list[Step]:
        if not self._is_fresh:
            return super().plan()
        given, whole = read(show(self._given)), self.method.start
        first = Rewrite("polynomials.add_square", given, whole, last_blanked(whole), half_facts(whole))
        return [worded(self.task, given, first, self.line, final=False), *super().plan()]


def _pair_in(text: str) -> tuple[int, int] | None:
    found = re.fullmatch(
        words("topics/polynomials/methods")["pair"]["typed"], text.replace("−", "-").strip(" .?!"), re.IGNORECASE
    )
    return (int(found[1]), int(found[2])) if found else None
