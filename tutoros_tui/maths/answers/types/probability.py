"""A probability. Any equal fraction, decimal or percent is right."""

import re
from contextlib import suppress
from dataclasses import replace

from tutoros_tui.maths.answers.answer import solved
from tutoros_tui.maths.answers.numerals import false_link, is_a_number, sides_of
from tutoros_tui.maths.answers.roughly import is_a_rounding
from tutoros_tui.maths.answers.types.measurement import Measurement, said
from tutoros_tui.maths.goals.goal import Offer
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.amounts import PLAIN_ARITHMETIC
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.values.reals import exact
from tutoros_tui.maths.verdict import Check, Refusal, Verdict

_NAME = re.compile(r"^\s*[Pp]\([^=]*\)\s*=")


class Probability(Measurement):
    def reads(self, text: str) -> bool:
        plain = _in_signs(text)
        return (plain != text and not tree.letters(read(plain))) or super().reads(text)

    def judge(self, offer: Offer) -> Check:
        maths = _in_signs(offer.maths) + "%" * (offer.unit == "%" and "%" not in offer.maths)
        with suppress(Refusal):
            if isinstance(line := read(maths.lstrip("= ")), tree.Ratio):
                return Check(Verdict.UNREADABLE, said("not_a_ratio"))
            sides = [side for side in sides_of(line) if not isinstance(side, tree.Letter)]
            is_sound = sides and is_a_number(sides[-1]) and not false_link(sides) and not set(maths) & set("<>≤≥")
            if is_sound and (exact(sides[-1]) == self.measure.exact or self._is_rounded_to(sides[-1])):
                return solved(show(sides[-1]))
        is_as_offered = maths == offer.maths and not offer.unit
        return super().judge(offer if is_as_offered else replace(offer, maths=maths, unit=""))

    def _is_rounded_to(self, number: tree.Node) -> bool:
        is_close = not isinstance(number, tree.Quotient) and is_a_rounding(exact(number), self.measure.exact)
        return is_close and not self.route.mistake(exact(number))


def _in_signs(text: str) -> str:
    """`P(red) = 3 out of 10` as `3/10`."""
    return text if PLAIN_ARITHMETIC.fullmatch(text) else re.sub(said("out_of"), "/", _NAME.sub("", text))


TYPE = Probability
