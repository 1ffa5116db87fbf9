"""The solutions of an equation, in any order: `x = 2 or x = 3`, `x = ±3`, `2, 3`, or one at a time."""

from collections.abc import Hashable
from contextlib import suppress

from tutoros_tui.maths.answers.answer import Answer, on_the_way, solved
from tutoros_tui.maths.answers.stepping import mistaken
from tutoros_tui.maths.answers.worth import last_side
from tutoros_tui.maths.goals.cases import said, value_given
from tutoros_tui.maths.goals.goal import Offer
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.cases import cases_in, either, equations_in, is_equality
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.values.reals import Real, exact
from tutoros_tui.maths.values.roots import roots_of
from tutoros_tui.maths.verdict import Check, Refusal, Unreadable, Verdict


class Solutions(Answer):
    """Its `answer` is written as it is to be shown."""

    is_a_list = True

    @staticmethod
    def worth(text: str) -> Hashable:
        return _values(_ways(text))

    @property
    def letters(self) -> frozenset[str]:
        return frozenset().union(*map(tree.letters, _ways(self.route.wanted.answer)))

    def reads(self, text: str) -> bool:
        return len(ways := _ways(text)) > 1 and all(len(tree.letters(way)) <= 1 for way in ways)

    def judge(self, offer: Offer) -> Check:
        ways, wanted = _ways(offer.maths), _values(_ways(self.route.wanted.answer))
        values, line = _values(ways), either(*cases_in(offer.maths))
        if len(ways) == 1 and not tree.letters(ways[0]) and not values <= wanted:
            return on_the_way(self.route, offer.maths, "")
        if not values or not values <= wanted:
            known = self.route.mistake(values)
            return mistaken(known) if known else Check(Verdict.WRONG, observation=said("does_not_fit"))
        if wanted <= self._found((*self.route.lines, line)):
            return solved(self.written)
        is_one = bool(self._found((line,))) and values < wanted
        return self.route.progress(line, *((said("any_other"), said("one_found")) if is_one else ()))

    @staticmethod
    def _found(lines: tuple[str, ...]) -> set[Real]:
        found = set()
        for line in lines:
            with suppress(Refusal):
                named = (way if tree.letters(way) else tree.Relation(tree.Letter("x"), "=", way) for way in _ways(line))
                found |= {exact(given[1]) for given in map(value_given, named) if given}
        return found


def _ways(text: str) -> list[Node]:
    return [way for case in cases_in(text) for way in case.ways]


def _values(ways: list[Node]) -> frozenset[Real]:
    values: set[Real] = set()
    for way in ways:
        if not tree.letters(way):
            values.add(exact(last_side(way)))
        elif not is_equality(way) or len(tree.letters(way)) > 1:
            raise Unreadable("half_a_line", way.span, sign="=")
        else:
            values.update(*(roots_of(equation) or () for equation in equations_in(way)))
    return frozenset(values)


TYPE = Solutions
