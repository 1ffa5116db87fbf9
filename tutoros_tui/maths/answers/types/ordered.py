"""A list whose order matters: numbers put in order, the terms of a sequence."""

from collections import Counter

from tutoros_tui.maths.answers.answer import Answer, on_the_way, solved
from tutoros_tui.maths.answers.stepping import mistaken, said
from tutoros_tui.maths.answers.worth import worth_of
from tutoros_tui.maths.goals.goal import Offer
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.lists import items_in
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.tokens import Commas
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.verdict import Check, Verdict


class Ordered(Answer):
    """Its `answer` is written as it is to be shown."""

    is_a_list = True

    def reads(self, text: str) -> bool:
        return len(self.items(text)) > 1

    def judge(self, offer: Offer) -> Check:
        items, wanted = self.items(offer.maths), list(map(worth_of, items_in(self.route.wanted.answer)))
        values, line = list(map(worth_of, items)), ", ".join(map(show, items))
        if values == wanted:
            return solved(self.written)
        if len(items) == 1:
            return on_the_way(self.route, offer.maths, "as_list")
        if known := self.route.mistake(self.worth(line)):
            return mistaken(known)
        if self.worth(line) in self.route.stops:
            return self.route.progress(line)
        if values == wanted[: len(values)]:
            return self.route.progress(line, said("any_more"), said("some_found"))
        if Counter(values) == Counter(wanted):
            return Check(Verdict.WRONG, observation=said("out_of_order"), ask=said("check_neighbours"))
        return mistaken(None)

    def items(self, text: str) -> tuple[Node, ...]:
        """`100,200,300` is a list if one of that length is wanted. `2 < 3 < 5` is one too."""
        items = items_in(text)
        if len(items) == 1 and isinstance(items[0], tree.Chain) and set(items[0].signs) in ({"<"}, {">"}):
            return items[0].sides
        is_short = len(items) < len(items_in(self.route.wanted.answer)) and ", " not in text
        return items_in(text, Commas.LIST) if is_short else items


TYPE = Ordered
