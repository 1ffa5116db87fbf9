"""An equation. Any equivalent one is right, and a letter alone on our left must be alone in theirs."""

import re

from tutoros_tui.maths.answers.answer import Answer, on_the_way, solved
from tutoros_tui.maths.answers.givens import POINT
from tutoros_tui.maths.answers.numerals import is_a_number, sides_of
from tutoros_tui.maths.answers.route import Route
from tutoros_tui.maths.answers.stepping import mistaken, said
from tutoros_tui.maths.answers.worth import last_side, worth_of
from tutoros_tui.maths.goals.goal import Offer
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.reader import read, readings
from tutoros_tui.maths.values.arithmetic import evaluate, holds
from tutoros_tui.maths.verdict import Check, Verdict


class Equation(Answer):
    @property
    def letters(self) -> frozenset[str]:
        return tree.letters(read(self.route.wanted.answer)).union(dict(self.route.wanted.letters))

    def judge(self, offer: Offer) -> Check:
        route, text = self.route, offer.maths
        wanted = read(route.wanted.answer)
        if (
            (point := POINT.fullmatch(text))
            and tree.letters(wanted) == {"x", "y"}
            and isinstance(wanted, tree.Relation)
        ):
            return _judge_point(route, wanted, read(point[1]), read(point[2]))
        if isinstance(wanted, tree.Relation) and text.lstrip()[:1] == "=" and "=" not in "".join(route.lines[-1:]):
            # Asked what their expression is equal to, they finish the equation.
            text = "".join(route.lines[-1:]) + text
        if "x" not in tree.letters(wanted):
            text = re.sub(r"(?<=[\w)]) x (?=[\w(])", " × ", text)
        checks = [
            _judge_with_letters(route, wanted, line) or _judge_symbols(route, wanted, _renamed(line, wanted))
            for line in readings(text.lstrip(" ="))
        ]
        return min(checks, key=lambda check: check.verdict is not Verdict.SOLVED)


def _judge_point(route: Route, wanted: tree.Relation, x: tree.Node, y: tree.Node) -> Check:
    if not holds(wanted, {"x": evaluate(x), "y": evaluate(y)}):
        return Check(Verdict.WRONG, observation=said("off_the_line"))
    return route.progress(f"({show(x)}, {show(y)})", observation=said("on_the_line"))


def _judge_with_letters(route: Route, wanted: tree.Node, line: tree.Node) -> Check | None:
    """Working such as `y = 3x + c` or `16 = 3 × 5 + c`, which is true if it holds for the letters' own values."""
    unknown = [name for name in sorted(tree.letters(line)) if tree.Letter(name) in route.letters]
    filled = tree.substituted(line, route.letters)
    if not unknown or not tree.letters(filled) <= tree.letters(wanted):
        return None
    if not isinstance(filled, tree.Relation | tree.Chain):
        return Check(Verdict.UNREADABLE, said("as_equation"))
    if not (worth_of(filled) == route.worth if tree.letters(filled) else holds(filled)):
        return Check(Verdict.WRONG, span=line.span, observation=said("false_equation"))
    if isinstance(sides_of(line)[0], tree.Letter) and is_a_number(last_side(line)):
        return route.progress(show(line))
    return route.progress(show(line), said("find_letter", letter=unknown[-1]), said("true_equation"))


def _judge_symbols(route: Route, wanted: tree.Node, line: tree.Node) -> Check:
    equation = isinstance(wanted, tree.Relation)
    if (
        isinstance(line, tree.Relation)
        and _is_a_label(line.left, wanted)
        and not (equation and tree.letters(line.right))
    ):
        line = line.right
    if not tree.letters(line):
        return on_the_way(route, show(line), "as_equation" if equation else "as_expression")
    if strangers := tree.letters(line) - tree.letters(wanted):
        return Check(
            Verdict.UNREADABLE,
            said("other_letter", letter=min(strangers), letters=", ".join(sorted(tree.letters(wanted)))),
        )
    if (value := worth_of(line)) == route.worth:
        return (
            _judge_true_equation(route, wanted, line)
            if isinstance(wanted, tree.Relation)
            else solved(show(last_side(line)))
        )
    if isinstance(wanted, tree.Relation) and value in (worth_of(wanted.left), worth_of(wanted.right)):
        return route.progress(show(last_side(line)), said("whole_equation"), said("one_side"))
    if value in route.stops and (
        not route.mistake(value) or len(set(map(worth_of, sides_of(line)))) < len(sides_of(line))
    ):
        return route.progress(show(last_side(line)))
    if not equation and isinstance(line, tree.Relation) and route.worth in map(worth_of, sides_of(line)):
        return Check(Verdict.UNREADABLE, said("as_expression"))
    return mistaken(route.mistake(value), line.span)


def _judge_true_equation(route: Route, wanted: tree.Relation, line: tree.Node) -> Check:
    subject = wanted.left if isinstance(wanted.left, tree.Letter) else None
    sides = sides_of(line)
    if subject and not any(
        side == subject and subject.name not in tree.letters(other) for side, other in (sides, sides[::-1])
    ):
        return route.progress(show(line), said("make_subject", letter=subject.name), said("true_equation"))
    if not subject and any(
        isinstance(side, tree.Letter) and is_a_number(other) for side, other in (sides, sides[::-1])
    ):
        return route.progress(show(line), said("tell_the_story"), said("true_equation"))
    return solved(show(line))


def _renamed(line: tree.Node, wanted: tree.Node) -> tree.Node:
    """A capital is the same letter. Where the answer has one letter, so is any other that the learner chose."""
    ours, theirs = tree.letters(wanted), tree.letters(line)
    names = {name: name.swapcase() for name in theirs - ours if name.swapcase() in ours}
    if len(ours) == len(theirs) == 1:
        names = {min(theirs): min(ours)}
    return tree.renamed(line, names)


def _is_a_label(side: tree.Node, wanted: tree.Node) -> bool:
    """The C of `C = 3n + 5`, or the m of `m = 2`."""
    return isinstance(side, tree.Letter) and side.name not in tree.letters(wanted)


TYPE = Equation
