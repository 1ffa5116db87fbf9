"""A point, or any other pair whose order matters."""

import re

from tutoros_tui.maths.answers.answer import Answer, on_the_way, solved
from tutoros_tui.maths.answers.numerals import is_a_number
from tutoros_tui.maths.answers.stepping import mistaken, said
from tutoros_tui.maths.answers.worth import last_side, worth_of
from tutoros_tui.maths.goals.goal import Offer
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.lists import items_in
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.tokens import Commas
from tutoros_tui.maths.values import styles
from tutoros_tui.maths.values.reals import exact
from tutoros_tui.maths.verdict import Check, Verdict

_NAME = re.compile(r"^ *[a-zA-Z]['′’]* *[=:]? *(?=\([^()]*,)")


class Point(Answer):
    is_a_list = True

    @property
    def written(self) -> str:
        parts = tree.children(items_in(self.route.wanted.answer)[0])
        return f"({', '.join(styles.written(exact(part), self.route.wanted.form or 'decimal') for part in parts)})"

    def reads(self, text: str) -> bool:
        return _point_in(text) is not None

    def judge(self, offer: Offer) -> Check:
        if not (point := _point_in(offer.maths)):
            return on_the_way(self.route, offer.maths, "as_point")
        if (value := worth_of(point)) == self.route.worth:
            is_finished = all(map(is_a_number, point.parts))
            return solved(self.written) if is_finished else self.route.progress(show(point), said("work_it_out"))
        if value in self.route.stops:
            return self.route.progress(show(point))
        if not (known := self.route.mistake(value)) and worth_of(tree.Point(point.parts[::-1])) == self.route.worth:
            seen, ask = said("swapped_pair"), said("which_comes_first")
            return Check(Verdict.WRONG, mistake="pair-turned-round", observation=seen, ask=ask)
        return mistaken(known)


def _point_in(text: str) -> tree.Point | None:
    """`(2, 5)`, `2, 5`, `M = (2, 5)`, `M(2, 5)`, or `y = 5, x = 2`, whose letters give the order."""
    items = items_in(_NAME.sub("", text), Commas.LIST)
    if len(items) == 1:
        return point if isinstance(point := last_side(items[0]), tree.Point) else None
    if all(isinstance(item, tree.Relation) and isinstance(item.left, tree.Letter) for item in items):
        items = tuple(map(last_side, sorted(items, key=lambda item: show(item).lower())))
    return (
        None if any(isinstance(item, tree.Relation | tree.Chain | tree.Point) for item in items) else tree.Point(items)
    )


TYPE = Point
