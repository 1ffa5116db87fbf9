"""A size, with a unit and a direction if it has them. It may be wanted in a form, or rounded."""

import re
from dataclasses import replace
from fractions import Fraction
from functools import cached_property

from tutoros_tui.maths.answers.answer import Answer
from tutoros_tui.maths.answers.givens import with_givens
from tutoros_tui.maths.answers.measure import Measure
from tutoros_tui.maths.answers.numerals import is_a_number, sides_of
from tutoros_tui.maths.answers.sizes import judge_size
from tutoros_tui.maths.goals.goal import Offer
from tutoros_tui.maths.goals.specs import Stepping
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.amounts import PLAIN_ARITHMETIC, read_with_units
from tutoros_tui.maths.syntax.numbers import numbers_in
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.values import units
from tutoros_tui.maths.values.arithmetic import evaluate
from tutoros_tui.maths.verdict import Check, Refusal


class Size(Answer):
    @cached_property
    def measure(self) -> Measure:
        return Measure(self.route.wanted, self.route.lines)

    @property
    def written(self) -> str:
        return self.measure.answer

    def judge(self, offer: Offer) -> Check:
        if PLAIN_ARITHMETIC.fullmatch(offer.maths):
            return judge_size(self.route, self.measure, offer)
        if self.route.wanted.unit == "degrees" and "⁰" in offer.maths:
            # A raised zero is the nearest thing to a degree sign on many keyboards.
            offer = replace(offer, maths=re.sub("(?<=[0-9])⁰(?![⁰¹²³⁴-⁹])", " ", offer.maths))
        plain = self._with_its_unit_apart(offer) or offer
        maths = with_givens(plain.maths, self.route.prompt)
        check = judge_size(self.route, self.measure, replace(plain, maths=maths))
        return check if maths == offer.maths else replace(check, span=None)

    def reads(self, text: str) -> bool:
        """An amount in two units, or in small change."""
        plain = self._with_its_unit_apart(Offer(text))
        return plain is not None and "=" not in text and numbers_in(plain.maths) != numbers_in(text)

    def step_left(self) -> Stepping | None:
        return self.measure.step_left()

    def _with_its_unit_apart(self, offer: Offer) -> Offer | None:
        """None unless the line ends in a number and its unit, and has no other."""
        wanted = self.route.wanted.unit
        try:
            *working, result = sides_of(read_with_units(offer.maths, glued=bool(wanted) and "=" not in offer.maths))
        except Refusal:
            return None
        terms = [tree.unsigned(term) for term in tree.terms(result)]
        if offer.unit or not isinstance(terms[0][1], tree.Measured):
            return None
        amounts = [
            (sign, body) for sign, body in terms if isinstance(body, tree.Measured) and is_a_number(body.operand)
        ]
        has_others = any(isinstance(piece, tree.Measured) for side in working for piece in tree.pieces(side))
        if has_others or len(amounts) < len(terms):
            return None
        (sign, first), *others = amounts
        size, unit = first.operand if sign > 0 else tree.Negative(first.operand), first.unit
        # 2 hours 30 minutes and 80p are how those amounts are usually said.
        if (others and "+" not in offer.maths) or (
            units.is_money(wanted) and not units.is_money(unit) and evaluate(size) < 100
        ):
            scales = [units.factor(amount.unit, wanted) for _, amount in amounts]
            if not all(scales):
                return None
            parts = (
                evaluate(amount.operand) * (scale or 0) for (_, amount), scale in zip(amounts, scales, strict=True)
            )
            size, unit = tree.number(sum(parts, Fraction()) * sign, decimal=True), wanted
        elif others:
            return None
        return replace(offer, maths=" = ".join(map(show, (*working, size))), unit=unit)


TYPE = Size
