"""The shares of a total. They may come in any order, together or one at a time."""

import re
from collections import Counter
from collections.abc import Hashable
from dataclasses import replace

from tutoros_tui.maths.answers.answer import Answer, on_the_way, solved
from tutoros_tui.maths.answers.measure import style_of
from tutoros_tui.maths.answers.numerals import false_link, is_a_number, sides_of
from tutoros_tui.maths.answers.route import Route
from tutoros_tui.maths.answers.stepping import mistaken, said
from tutoros_tui.maths.answers.worth import last_side, sizes_in, worth_of
from tutoros_tui.maths.goals.goal import Offer
from tutoros_tui.maths.syntax.operators import Role
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.syntax.tokens import Commas, tokens_in
from tutoros_tui.maths.values import styles
from tutoros_tui.maths.values.reals import Real
from tutoros_tui.maths.values.units import with_unit
from tutoros_tui.maths.verdict import Check, Verdict, Written
from tutoros_tui.words import words


class Shares(Answer):
    is_a_list = True

    @staticmethod
    def worth(text: str) -> Hashable:
        sizes = sizes_in(text)
        return ("shares", tuple(sorted(sizes))) if len(sizes) > 1 else sizes[0]

    @property
    def written(self) -> str:
        return said("and").join(_share(self.route, size) for size in sizes_in(self.route.wanted.answer))

    def judge(self, offer: Offer) -> Check:
        route, text = self.route, offer.maths
        if [token.role for token in tokens_in(text, Commas.LIST)] == [Role.NUMBER] * len(sizes_in(route.wanted.answer)):
            text = ", ".join(text.split())
        between = rf"[:;&]|,(?![0-9]{{3}}\b)|\b{words('maths/numbers')['joiner']}\b"
        pieces = [piece for piece in re.split(between, text) if piece.strip()]
        for piece in pieces:
            if false := false_link(sides_of(read(piece))):
                return replace(false, span=None)
        # `90 ÷ 9 = 10` before the shares is the working for them.
        working = [piece for piece in pieces[:-1] if "=" in piece and worth_of(last_side(read(piece))) in route.stops]
        shares = set(sizes_in(route.wanted.answer))
        pieces = [piece for piece in pieces if piece not in working or set(sizes_in(piece)) <= shares]
        text = pieces[0] if len(pieces) == 1 else text
        wanted, given = Counter(sizes_in(route.wanted.answer)), Counter(sizes_in(", ".join(pieces)))
        found = given | Counter(size for size in wanted if _share(route, size) in route.lines)
        if not given <= wanted:
            return (
                on_the_way(route, text, "")
                if len(pieces) == 1
                else mistaken(route.mistake(self.worth(", ".join(pieces))))
            )
        if not all(is_a_number(last_side(read(piece))) for piece in pieces):
            return route.progress(", ".join(show(read(piece)) for piece in pieces), said("work_it_out"))
        if found == wanted:
            return solved(self.written)
        accepted = tuple(Written(line) for size in given if (line := _share(route, size)) not in route.lines)
        verdict = Verdict.PROGRESS if accepted else Verdict.UNCHANGED
        return Check(verdict, accepted=accepted, observation=said("one_share"), ask=said("other_share"))


def _share(route: Route, size: Real) -> str:
    return with_unit(styles.written(size, style_of(route.wanted)), route.wanted.unit)


TYPE = Shares
