"""A number found from data. Books may differ on it, as they do on quartiles."""

from dataclasses import replace

from tutoros_tui.maths.answers.types.measurement import Measurement, said
from tutoros_tui.maths.goals.goal import Offer
from tutoros_tui.maths.verdict import Check, Verdict


class Statistic(Measurement):
    def judge(self, offer: Offer) -> Check:
        check, route = super().judge(offer), self.route
        for answer in route.wanted.also_right if check.verdict is not Verdict.SOLVED else ():
            other = Measurement(replace(route.wanted, answer=answer), route.lines, route.prompt).judge(offer)
            if other.verdict is Verdict.SOLVED:
                return replace(other, observation=said("other_convention"))
        return check


TYPE = Statistic
