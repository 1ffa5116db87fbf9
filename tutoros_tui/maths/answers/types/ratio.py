"""A ratio. Any equal one is progress, and the simplest finishes."""

import math
import re
from fractions import Fraction

from tutoros_tui.maths.answers.answer import Answer, on_the_way, solved
from tutoros_tui.maths.answers.stepping import mistaken, said
from tutoros_tui.maths.answers.worth import sizes_in, worth
from tutoros_tui.maths.goals.goal import Offer
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.values import styles
from tutoros_tui.maths.values.reals import near
from tutoros_tui.maths.verdict import Check, Verdict
from tutoros_tui.words import words


class Ratio(Answer):
    @property
    def written(self) -> str:
        return ":".join(map(styles.written, _simplest(list(map(near, sizes_in(self.route.wanted.answer))))))

    def judge(self, offer: Offer) -> Check:
        route, text = self.route, offer.maths
        *_, last = ratios = re.sub(rf"\b{words('maths/numbers')['ratio_link']}\b|∶", ":", text).split("=")
        if ":" not in last:
            return on_the_way(route, text, "as_ratio")
        value, line = worth(last), ":".join(show(read(part)) for part in last.split(":"))
        if any(":" in other and worth(other) != value for other in ratios):
            return Check(Verdict.WRONG, said("note_sum"), observation=said("false_ratio"), ask=said("recheck"))
        if value == route.worth:
            return (
                solved(line)
                if line == self.written
                else route.progress(line, said("simplify_ratio"), said("right_so_far"))
            )
        if not (known := route.mistake(value)) and value == worth(":".join(reversed(route.wanted.answer.split(":")))):
            return Check(
                Verdict.WRONG, mistake="ratio-turned-round", observation=said("turned"), ask=said("which_first")
            )
        return mistaken(known)


def _simplest(sizes: list[Fraction]) -> list[Fraction]:
    wholes = [size * math.lcm(*(size.denominator for size in sizes)) for size in sizes]
    return [size / (math.gcd(*map(int, wholes)) or 1) for size in wholes]


TYPE = Ratio
