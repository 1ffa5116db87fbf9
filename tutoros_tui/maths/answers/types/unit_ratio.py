"""A ratio in the form 1:n or n:1. Any equal one is progress."""

import re
from dataclasses import replace

from tutoros_tui.maths.answers.answer import solved
from tutoros_tui.maths.answers.numerals import is_a_number
from tutoros_tui.maths.answers.types.ratio import Ratio
from tutoros_tui.maths.answers.worth import last_side, sizes_in
from tutoros_tui.maths.goals.goal import Offer
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.values import styles
from tutoros_tui.maths.verdict import Check, Verdict
from tutoros_tui.words import Phrasebook

_said = Phrasebook("topics/ratio/replies")


class UnitRatio(Ratio):
    @property
    def written(self) -> str:
        return ":".join(map(styles.written, sizes_in(self.route.wanted.answer)))

    def judge(self, offer: Offer) -> Check:
        if found := re.fullmatch(r" *n *=([^=:]+)", offer.maths):
            offer = replace(offer, maths=f"1:{found[1]}" if self.written.startswith("1:") else f"{found[1]}:1")
        check = super().judge(offer)
        if check.verdict is not Verdict.PROGRESS or ":" not in (line := check.accepted[0].line):
            return check
        sizes = sizes_in(self.written)
        if sizes_in(line) == sizes and all(map(is_a_number, tree.children(last_side(read(line))))):
            return solved(line)
        return self.route.progress(line, _said("one_first" if sizes[0] == 1 else "one_last"), check.observation)


TYPE = UnitRatio
