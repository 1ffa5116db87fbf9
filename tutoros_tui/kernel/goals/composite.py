"""Judges the answers that are more than one number: a ratio, shares, an expression or an equation."""

import math
import re
from collections import Counter
from dataclasses import replace
from fractions import Fraction

from tutoros_tui.curriculum.answers import last_side, shape_of, sizes_in, worth, worth_of
from tutoros_tui.curriculum.templates import STYLES
from tutoros_tui.kernel.goals.givens import POINT
from tutoros_tui.kernel.goals.measure import style_of, with_unit
from tutoros_tui.kernel.goals.numerals import false_link, is_a_number, sides_of
from tutoros_tui.kernel.goals.route import Route
from tutoros_tui.kernel.goals.stepping import mistaken, said
from tutoros_tui.maths import tree
from tutoros_tui.maths.arithmetic import evaluate, holds
from tutoros_tui.maths.printer import show
from tutoros_tui.maths.reader import read, readings
from tutoros_tui.maths.verdict import Check, Verdict, Written


def written(route: Route) -> str:
    """The answer as the tutor writes it."""
    answer = route.wanted.answer
    if shape_of(answer) == "ratio":
        return ":".join(STYLES["decimal"](size) for size in _simplest(sizes_in(answer)))
    if shape_of(answer) == "shares":
        return said("and").join(_share(route, size) for size in sizes_in(answer))
    return answer


def judge_ratio(route: Route, text: str) -> Check:
    *_, last = ratios = re.sub(r"\bto\b|∶", ":", text).split("=")
    if ":" not in last:
        return _single(route, text, "as_ratio")
    value, line = worth(last), ":".join(show(read(part)) for part in last.split(":"))
    if any(":" in other and worth(other) != value for other in ratios):
        return Check(Verdict.WRONG, said("note_sum"), observation=said("false_ratio"), ask=said("recheck"))
    if value == route.worth:
        return (
            _solved(line)
            if line == written(route)
            else route.progress(line, said("simplify_ratio"), said("right_so_far"))
        )
    if not (known := route.mistake(value)) and value == worth(":".join(reversed(route.wanted.answer.split(":")))):
        return Check(Verdict.WRONG, mistake="ratio-turned-round", observation=said("turned"), ask=said("which_first"))
    return mistaken(known)


def judge_shares(route: Route, text: str) -> Check:
    """The shares may come in any order, together or one at a time."""
    if re.fullmatch(r" *[0-9.]+(?: +[0-9.]+)+ *", text) and len(text.split()) == len(sizes_in(route.wanted.answer)):
        text = ", ".join(text.split())
    pieces = [piece for piece in re.split(r"[:;&]|,(?![0-9]{3}\b)|\band\b", text) if piece.strip()]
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
        return _single(route, text, "") if len(pieces) == 1 else mistaken(route.mistake(worth(", ".join(pieces))))
    if not all(is_a_number(last_side(read(piece))) for piece in pieces):
        return route.progress(", ".join(show(read(piece)) for piece in pieces), said("work_it_out"))
    if found == wanted:
        return _solved(written(route))
    accepted = tuple(Written(line) for size in given if (line := _share(route, size)) not in route.lines)
    verdict = Verdict.PROGRESS if accepted else Verdict.UNCHANGED
    return Check(verdict, accepted=accepted, observation=said("one_share"), ask=said("other_share"))


def judge_symbols(route: Route, text: str) -> Check:
    wanted = read(route.wanted.answer)
    if (point := POINT.fullmatch(text)) and tree.letters(wanted) == {"x", "y"} and isinstance(wanted, tree.Relation):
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
        return _single(route, show(line), "as_equation" if equation else "as_expression")
    if strangers := tree.letters(line) - tree.letters(wanted):
        return Check(
            Verdict.UNREADABLE,
            said("other_letter", letter=min(strangers), letters=", ".join(sorted(tree.letters(wanted)))),
        )
    if (value := worth_of(line)) == route.worth:
        return (
            _judge_true_equation(route, wanted, line)
            if isinstance(wanted, tree.Relation)
            else _solved(show(last_side(line)))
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
    return _solved(show(line))


def _single(route: Route, text: str, otherwise: str) -> Check:
    """One number or calculation, where more is wanted. It may be a value on the way."""
    line = read(text)
    sides = [side for side in sides_of(line) if not isinstance(side, tree.Letter)]
    if not sides or any(map(tree.letters, sides)):
        return Check(Verdict.UNREADABLE, said(otherwise or "needs_numbers"))
    if false := false_link(sides):
        return false
    if (value := worth_of(sides[-1])) in route.stops:
        return route.progress(" = ".join(map(show, sides)))
    if len(sides) > 1:
        return Check(Verdict.ASIDE, ask=said("what_for"))
    known = route.mistake(value)
    return Check(Verdict.UNREADABLE, said(otherwise)) if otherwise and not known else mistaken(known, line.span)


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


def _share(route: Route, size: Fraction) -> str:
    return with_unit(STYLES[style_of(route.wanted)](size), route.wanted.unit)


def _simplest(sizes: list[Fraction]) -> list[Fraction]:
    wholes = [size * math.lcm(*(size.denominator for size in sizes)) for size in sizes]
    return [size / (math.gcd(*map(int, wholes)) or 1) for size in wholes]


def _solved(line: str) -> Check:
    return Check(Verdict.SOLVED, accepted=(Written(line),))
