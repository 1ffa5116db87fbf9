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
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.values.reals import exact
from tutoros_tui.maths.verdict import Check, Refusal, Verdict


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
            if sides and is_a_number(sides[-1]) and not false_link(sides) and not set(maths) & set("<>≤≥"):
                value = exact(sides[-1])
                is_a_decimal = not isinstance(sides[-1], tree.Quotient) and not self.route.mistake(value)
                if value == self.measure.exact or (is_a_decimal and is_a_rounding(value, self.measure.exact)):
                    return solved(show(sides[-1]))
        return super().judge(replace(offer, maths=maths, unit=""))


def _in_signs(text: str) -> str:
    """`P(red) = 3 out of 10` as `3/10`."""
    return re.sub(said("out_of"), "/", re.sub(r"^\s*[Pp]\([^=]*\)\s*=", "", text))


TYPE = Probability
