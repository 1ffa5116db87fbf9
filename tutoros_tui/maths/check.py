"""Judges a line. Truth is decided first; only a line known to be wrong is diagnosed."""

import re
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from functools import cache

from tutoros_tui.maths import tree
from tutoros_tui.maths.algebra import Value, as_number
from tutoros_tui.maths.arithmetic import holds, links
from tutoros_tui.maths.changes import joined_by
from tutoros_tui.maths.diagnose import diagnose
from tutoros_tui.maths.forms import distance, is_finished, still_needed
from tutoros_tui.maths.limits import MAX_CHARACTERS
from tutoros_tui.maths.plan import next_line
from tutoros_tui.maths.printer import show
from tutoros_tui.maths.reader import read, readings
from tutoros_tui.maths.solutions import EVERY_NUMBER, NO_NUMBER, boundary, solutions
from tutoros_tui.maths.task import Task, read_task
from tutoros_tui.maths.tree import Node, Span
from tutoros_tui.maths.verdict import ACCEPTED, Check, Refusal, Unreadable, Verdict, Written, note
from tutoros_tui.words import words


def check_step(before: str, after: str, *, unknown: str | None = None, form: str | None = None) -> Check:
    """Judges `after` as the line that follows `before`. It never raises: see `Check.verdict`."""
    try:
        task = read_task(before, unknown=unknown, form=form)
    except Refusal as refusal:
        return Check(refusal.verdict, str(refusal))
    return judge(task, task.start, after)


def judge(task: Task, before: Node, text: str) -> Check:
    """Judges a message of one or more lines, up to the first that is not true."""
    if len(text) > MAX_CHARACTERS:
        return Check(Verdict.UNREADABLE, note("too_long", limit=MAX_CHARACTERS))
    check, accepted = Check(Verdict.UNREADABLE, note("empty")), tuple[Written, ...]()
    for start, end in _lines_in(text):
        latest = _judge_line(task, before, " " * start + text[start:end])
        if latest.verdict in (Verdict.ASIDE, Verdict.UNCHANGED) and accepted:
            continue
        accepted += latest.accepted
        check = replace(latest, accepted=accepted, faulty=(start, end) if latest.verdict is Verdict.WRONG else None)
        if latest.verdict in (Verdict.PROGRESS, Verdict.DETOUR):
            before = read(accepted[-1].line)
        elif latest.verdict not in (Verdict.ASIDE, Verdict.UNCHANGED):
            break
    return check


@cache
def _line_break() -> re.Pattern[str]:
    joiners = "|".join(words("maths/notes")["joiners"])
    return re.compile(rf"[\n;→⇒∴]|->|,(?![0-9])|\b(?:{joiners})\b", re.IGNORECASE)


def _lines_in(text: str) -> Iterator[Span]:
    edges = [0, *(edge for found in _line_break().finditer(text) for edge in found.span()), len(text)]
    return ((start, end) for start, end in zip(edges[::2], edges[1::2], strict=True) if text[start:end].strip())


def _judge_line(task: Task, before: Node, text: str) -> Check:
    try:
        if task.unknown and (check := _judge_words(task, text)):
            return check
        checks = []
        for reading in readings(re.sub(r"^( *)=(?![<>])", r"\1 ", text)):
            checks.append(_judge_tree(task, before, _in_letters_of(task, reading)))
            if checks[-1].verdict is not Verdict.WRONG:
                return checks[-1]
        return checks[0]
    except Refusal as refusal:
        return Check(refusal.verdict, str(refusal), refusal.span)


def _judge_words(task: Task, text: str) -> Check | None:
    said = text.strip(" .!?").lower()
    for key, claimed in (("no_solution", NO_NUMBER), ("every_number", EVERY_NUMBER)):
        if said in (phrases := words("maths/notes")[key]):
            if task.solutions == claimed:
                return Check(Verdict.SOLVED, accepted=(Written(phrases[0]),))
            return Check(Verdict.WRONG, note("does_not_follow"), (len(text) - len(text.lstrip()), len(text)))
    return None


def _in_letters_of(task: Task, node: Node) -> Node:
    """A capital is the same letter, unless the problem uses both."""
    strangers = tree.letters(node) - task.letters
    for piece in tree.pieces(node) if strangers else ():
        if isinstance(piece, tree.Letter) and not {piece.name, piece.name.swapcase()} & task.letters:
            key = "other_letter" if task.letters else "no_letters"
            raise Unreadable(key, piece.span, letter=piece.name, letters=", ".join(sorted(task.letters)))
    return tree.renamed(node, {name: name.swapcase() for name in strangers}) if strangers else node


def _judge_tree(task: Task, before: Node, after: Node) -> Check:
    if task.unknown is None:
        return _judge_expression(task, before, after)
    assert isinstance(before, tree.Relation)
    if isinstance(after, tree.Relation | tree.Chain):
        if not tree.letters(after):
            return _judge_arithmetic(task, before, after)
        if isinstance(after, tree.Relation):
            return _judge_relation(task, before, after)
        return _judge_chain(task, before, after)
    if task.unknown in tree.letters(after) or before.sign != "=":
        raise Unreadable("half_a_line", after.span, sign=before.sign)
    return _judge_relation(task, before, tree.Relation(tree.Letter(task.unknown), "=", after, span=after.span))


def _judge_relation(task: Task, before: tree.Relation, after: tree.Relation) -> Check:
    if after == before and not is_finished(task, after):
        return Check(Verdict.UNCHANGED)
    found = solutions(after, task.unknown or "", task.algebra)
    if found == task.solutions and (found.factors or _follows(task, before, after)):
        return _accept(task, before, after)
    exact = boundary(task.solutions, task.unknown or "", task.algebra)
    if found.sign == task.solutions.sign and exact is not None and is_finished(task, after):
        given = after.left if tree.letters(after.right) else after.right
        if _is_rounded(task, given, exact):
            return Check(Verdict.CLOSE, note("rounded"), ask=note("give_exactly"))
    return diagnose(task, before, after)


def _follows(task: Task, before: tree.Relation, after: tree.Relation) -> bool:
    """With no solution or every number, the solution set proves nothing: the step itself must be one we know."""
    algebra = task.algebra
    old, new = ([algebra.value(side) for side in tree.children(line)] for line in (before, after))
    old_gap, new_gap = algebra.minus(*old), algebra.minus(*new)
    if not old_gap or not new_gap or algebra.minus(old_gap, new_gap) == 0 or algebra.minus(old_gap, -new_gap) == 0:
        return True
    factor = algebra.over(new_gap, old_gap)
    return any(algebra.times(old[0], factor) == side or algebra.times(old[0], -factor) == side for side in new)


def _judge_arithmetic(task: Task, before: tree.Relation, after: tree.Relation | tree.Chain) -> Check:
    """A line with no letter is side arithmetic, unless the letter really does vanish."""
    if isinstance(after, tree.Relation) and not task.solutions.factors:
        check = _judge_relation(task, before, after)
        if check.verdict is not Verdict.WRONG:
            return check
    false = next((link for link in links(after) if not holds(link)), None)
    return _false_link(false) if false else Check(Verdict.ASIDE)


def _false_link(link: tree.Relation) -> Check:
    sides = {"left": show(link.left), "right": show(link.right)}
    said = note("false_arithmetic_said", **sides)
    return Check(Verdict.WRONG, note("false_arithmetic", **sides), link.right.span, observation=said)


def _judge_chain(task: Task, before: tree.Relation, after: tree.Chain) -> Check:
    """Every link is either the relation itself or a rewriting of one side."""
    value = task.algebra.value
    claims = [link for link in links(after) if link.sign != "=" or value(link.left) != value(link.right)]
    for link in claims:
        if not tree.letters(link) and not holds(link):
            return _false_link(link)
        if (check := _judge_relation(task, before, link)).verdict not in (*ACCEPTED, Verdict.UNCHANGED):
            return check
    if not claims:
        return Check(Verdict.ASIDE)
    whole = tree.Relation(after.sides[0], claims[0].sign, after.sides[-1], span=after.span)
    return _judge_relation(task, before, whole if len(claims) == 1 else claims[-1])


def _judge_expression(task: Task, before: Node, after: Node) -> Check:
    value, wanted = task.algebra.worth, task.algebra.worth(task.start)
    if isinstance(after, tree.Relation | tree.Chain):
        if value(tree.children(after)[0]) != wanted:
            false = next((link for link in links(after) if value(link.left) != value(link.right)), None)
            return _false_link(false) if false else Check(Verdict.ASIDE)
        sides = tree.children(after)
        after = next((side for side in sides if value(side) != wanted), sides[-1])
    if value(after) == wanted:
        unchanged = after == before and not is_finished(task, after)
        return Check(Verdict.UNCHANGED) if unchanged else _accept(task, before, after)
    if not isinstance(wanted, tuple) and _is_rounded(task, after, wanted):
        return Check(Verdict.CLOSE, note("rounded"), ask=note("give_exactly"))
    return diagnose(task, before, after)


def _is_rounded(task: Task, given: Node, exact: Value) -> bool:
    sign, body = tree.unsigned(given)
    if not isinstance(body, tree.Number) or not body.places or (size := as_number(exact)) is None:
        return False
    unit, size = Fraction(1, 10**body.places), size * sign
    return size > 0 and (0 < size - body.value < unit or 0 < body.value - size <= unit / 2)


def _accept(task: Task, before: Node, after: Node) -> Check:
    if is_finished(task, after):
        verdict = Verdict.SOLVED
    elif distance(task, after) < distance(task, before) or after == next_line(task, before):
        verdict = Verdict.PROGRESS
    else:
        verdict = Verdict.DETOUR
    done = joined_by(task, before, after)
    return Check(verdict, done, ask=still_needed(task, after), accepted=(Written(show(after), done),))
