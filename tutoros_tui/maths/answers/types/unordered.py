"""A set of values, such as a number's factors. They may come in any order, together or a few at a time."""

from collections.abc import Hashable
from contextlib import suppress

from tutoros_tui.maths.answers.answer import on_the_way, solved
from tutoros_tui.maths.answers.numerals import is_a_number
from tutoros_tui.maths.answers.stepping import mistaken, said
from tutoros_tui.maths.answers.types.ordered import Ordered
from tutoros_tui.maths.answers.worth import worth_of
from tutoros_tui.maths.goals.goal import Offer
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.lists import items_in
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.verdict import Check, Refusal, Verdict


class Unordered(Ordered):
    @staticmethod
    def worth(text: str) -> Hashable:
        return frozenset(map(worth_of, items_in(text)))

    def judge(self, offer: Offer) -> Check:
        items, wanted = self.items(offer.maths), set(map(worth_of, items_in(self.route.wanted.answer)))
        line = ", ".join(map(show, items))
        if len(items) == 1 and not (is_a_number(items[0]) or isinstance(items[0], tree.Point)):
            return on_the_way(self.route, offer.maths, "as_list")
        known = self.route.mistake(self.worth(line))
        if stray := next((item for item in items if worth_of(item) not in wanted), None):
            seen = said("does_not_belong", item=show(stray))
            return mistaken(known) if known else Check(Verdict.WRONG, span=stray.span, observation=seen)
        if wanted <= {*map(worth_of, items), *self._found()}:
            return solved(self.written)
        return self.route.progress(line, known.ask if known else said("any_more"), said("some_found"))

    def _found(self) -> set[Hashable]:
        found: set[Hashable] = set()
        for line in self.route.lines:
            with suppress(Refusal):
                found |= {worth_of(item) for item in items_in(line) if not isinstance(item, tree.Relation | tree.Chain)}
        return found


TYPE = Unordered
