"""Where a wrong line went wrong, and which known mistake reproduces it. Nothing said here holds the right line."""

from dataclasses import replace

from tutoros_tui.maths.lines.changes import intended, side_changes, told
from tutoros_tui.maths.lines.expected import expected
from tutoros_tui.maths.lines.like_terms import faulty_terms
from tutoros_tui.maths.lines.locate import NOTHING, Change, facing, narrowed, probe
from tutoros_tui.maths.lines.nearest import slipped_piece
from tutoros_tui.maths.lines.task import Task
from tutoros_tui.maths.mistakes import match
from tutoros_tui.maths.mistakes.match import Match
from tutoros_tui.maths.mistakes.rules import said_of
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.printer import quoted, show
from tutoros_tui.maths.syntax.span import Span
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.values.algebra import as_number, gap_of
from tutoros_tui.maths.verdict import Check, Verdict, note

_LONGEST_NOTE = 60


def diagnose(task: Task, before: Node, after: Node) -> Check:
    """Called only for a line that is already known to be wrong."""
    if not (isinstance(before, tree.Relation) and isinstance(after, tree.Relation)):
        return _inside(task, Change(before, after), task.form)
    if tree.letters(after) and not tree.letters(before):
        said = note("letter_has_gone", letter=task.unknown)
        return Check(Verdict.WRONG, note("does_not_follow"), after.right.span, observation=said)
    above = facing(before, after)
    sides = [Change(*pair) for pair in zip(tree.children(above), tree.children(after), strict=True)]
    changed = [side for side in sides if probe(side.old) != probe(side.new)]
    arithmetic = len(changed) == 1 and above.sign == after.sign and not tree.letters(changed[0].old)
    if not arithmetic and (found := match.on_line(before, after)):
        if found.id == "sign_turned_for_no_reason" and above is not before:
            # It only seems turned because the sides changed places.
            found = Match("sides_swapped_sign_kept", before)
        return _named(task, _across(task, before, after, changed), found)
    if len(changed) == 1:
        check, other = _inside(task, changed[0]), sides[changed[0] is sides[0]].old
        copied = None if check.mistake else match.by_confusion("sides", other, changed[0].new, changed[0].old)
        return _named(task, check, copied)
    return _after_a_move(task, before, after, changed)


def diagnose_link(task: Task, link: tree.Relation) -> Check:
    """For a false sum, or a false link in a chain."""
    facts = {"old": show(link.left), "new": show(link.right)}
    if link.sign != "=":
        return Check(Verdict.WRONG, note("false_line"), _sign_of(link), observation=note("false_comparison", **facts))
    found = match.by_confusion("link", link.right, link.left, link.left)
    if found or not (tree.children(link.left) or tree.children(link.right)):
        check = Check(Verdict.WRONG, note("is_not", **facts), link.right.span, observation=note("differs", **facts))
        return _named(task, check, found)
    return _inside(task, Change(link.left, link.right))


def _inside(task: Task, side: Change, form: str = "") -> Check:
    """One piece was worked wrongly, and the rest carried over."""
    changes = narrowed(*side)
    found = match.in_piece(changes, form)
    old, new = found.change if found and found.change else changes[-1]
    key = "missing" if new == NOTHING else "appeared" if old == NOTHING else "miscopied"
    key = "misworked" if key == "miscopied" and _is_calculation(Change(old, new)) else key
    facts = {"old": quoted(old), "new": quoted(new)}
    check = Check(Verdict.WRONG, note(f"{key}_note", **facts), faulty_terms(changes), observation=note(key, **facts))
    if len(check.note) > _LONGEST_NOTE:
        check = replace(check, note=note("does_not_follow"), observation=note("long_piece"))
    return _named(task, check, found)


def _is_calculation(change: Change) -> bool:
    numbers = sum(isinstance(piece, tree.Number) for piece in tree.pieces(change.old))
    return numbers > 1 and not any(map(tree.letters, change)) and not change.is_copy


def _after_a_move(task: Task, before: tree.Relation, after: tree.Relation, changed: list[Change]) -> Check:
    """Both sides changed. Either each has a slip of its own, or a sound move was worked wrongly on one of them."""
    check = _across(task, before, after, changed)
    if not changed:
        return check
    if all(tree.brackets(side.old) for side in changed):
        first, second = (_inside(task, side) for side in changed)
        if first.mistake and first.mistake == second.mistake:
            return first
    for side in intended(task, facing(before, after), after):
        if found := match.in_piece([side]):
            return _named(task, replace(check, span=side.new.span), found)
    return check


def _across(task: Task, before: tree.Relation, after: tree.Relation, changed: list[Change]) -> Check:
    """What happened to each side."""
    if not changed or _only_the_sign(task, before, after):
        key = "sign_kept" if after.sign == before.sign else "sign_changed"
        facts = {"old": before.sign, "new": after.sign}
        return Check(Verdict.WRONG, note(f"{key}_note", **facts), _sign_of(after), observation=note(key, **facts))
    if after.sign == "=" != before.sign:
        changed_sign = note("sign_changed_note", old=before.sign, new=after.sign)
        return Check(Verdict.WRONG, changed_sign, _sign_of(after), observation=note("one_for_many"))
    # The side that holds the letter usually shows what was meant, so suspicion falls on the other.
    side = min(reversed(changed), key=lambda side: task.unknown in tree.letters(side.new))
    above = facing(before, after)
    span = slipped_piece(task, above, after, side.new) if len(changed) > 1 else side.new.span
    noted, said = told(above, *side_changes(task, above, after))
    return Check(Verdict.WRONG, noted, span, observation=said)


def _only_the_sign(task: Task, before: tree.Relation, after: tree.Relation) -> bool:
    if before.sign == after.sign == "=":
        return False
    old, new = gap_of(before), gap_of(after)
    return bool(old and new and as_number(task.algebra.over(old, new)) is not None)


def _sign_of(line: tree.Relation) -> Span:
    start, end = line.left.span[1], line.right.span[0]
    return (start, end) if start < end else line.span


def _named(task: Task, check: Check, found: Match | None) -> Check:
    if not found:
        return check
    said = said_of(found.id)
    piece, letter = found.piece, min(tree.letters(found.piece), default=task.unknown or "")
    facts = {"piece": quoted(piece), "term": quoted(piece, with_sign=True), "letter": letter}
    ask, expects = said["ask"].format(**facts), expected(said.get("expects"), facts, piece, piece)
    ask = f"{note('and_sign')} {ask}" if found.and_sign else ask
    return replace(check, mistake=found.id, ask=ask, teach=said["teach"], expects=expects)
