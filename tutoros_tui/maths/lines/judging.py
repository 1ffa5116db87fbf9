"""Judges one line that has been read. Truth is decided first; only a line known to be wrong is diagnosed."""

from tutoros_tui.maths.lines.changes import joined_by
from tutoros_tui.maths.lines.diagnose import diagnose, diagnose_link
from tutoros_tui.maths.lines.forms import answer_in, is_finished, still_needed
from tutoros_tui.maths.lines.locate import probe
from tutoros_tui.maths.lines.progress import is_closer
from tutoros_tui.maths.lines.shorthand import counts_the_parts, is_share_of_the_whole, only_the_top
from tutoros_tui.maths.lines.solutions import EVERY_NUMBER, boundary
from tutoros_tui.maths.lines.task import Task
from tutoros_tui.maths.lines.tidiness import is_tidy
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.reader import written_out
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.values import reals
from tutoros_tui.maths.values.algebra import Value, algebra_of, as_number, gap_of, is_ratio, over, value_of
from tutoros_tui.maths.values.arithmetic import holds, links
from tutoros_tui.maths.values.rounding import is_rounded
from tutoros_tui.maths.verdict import ACCEPTED, Check, Unreadable, Verdict, Written, note
from tutoros_tui.words import words


def judge_tree(task: Task, before: Node, after: Node) -> Check:
    check = _judge_as_written(task, before, after)
    if check.verdict is Verdict.CLOSE and (exact := _before_rounding(task, after)):
        return max(check, _judge_as_written(task, before, exact), key=lambda each: each.verdict is Verdict.SOLVED)
    return check


def is_true(task: Task, line: Node) -> bool:
    """Whether a line agrees with the problem, or with itself, however it was reached."""
    if not isinstance(line, tree.Relation | tree.Chain):
        line = tree.Relation(tree.Letter(task.unknown) if task.unknown else task.start, "=", line)
    return all(
        task.solutions_of(link) in (task.solutions, EVERY_NUMBER) if task.unknown else _is_identity(task, link)
        for link in links(line)
    )


def _before_rounding(task: Task, line: Node) -> Node | None:
    """In `x = 3/7 = 0.43` the exact answer has been given, and the decimal only says how big it is."""
    if isinstance(line, tree.Chain) and _is_rounding(task, links(line)[-1]):
        return links(line)[0] if len(line.signs) == 2 else tree.Chain(line.sides[:-1], line.signs[:-1])
    return line.left if isinstance(line, tree.Relation) and not task.unknown and _is_rounding(task, line) else None


def _judge_as_written(task: Task, before: Node, after: Node) -> Check:
    if task.unknown is None:
        return _judge_expression(task, before, after)
    assert isinstance(before, tree.Relation)
    if isinstance(after, tree.Relation | tree.Chain):
        if not tree.letters(after):
            return _judge_arithmetic(task, before, after)
        if isinstance(after, tree.Relation):
            return _judge_relation(task, before, after)
        return _judge_chain(task, before, after)
    if task.unknown in tree.letters(after):
        raise Unreadable("half_a_line", after.span, sign=before.sign)
    if before.sign != "=":
        raise Unreadable("number_for_a_range", after.span, letter=task.unknown)
    unknown = tree.Letter(task.unknown, span=after.span)
    check = _judge_relation(task, before, tree.Relation(unknown, "=", after, span=after.span))
    if check.verdict is Verdict.WRONG and isinstance(after, tree.Ratio):
        raise Unreadable("half_a_line", after.span, sign=before.sign)
    return check


def _judge_relation(task: Task, before: tree.Relation, after: tree.Relation) -> Check:
    found = task.solutions_of(after)
    if found == task.solutions and (found.factors or _follows(before, after)):
        return _accept(task, before, after)
    if found.sign == task.solutions.sign and (given := answer_in(task, after)):
        exact = boundary(task.solutions, task.unknown or "")
        if exact is not None and _is_rounded(given, exact):
            return _close(task)
    if found == EVERY_NUMBER and _rewrites_a_piece(before, after):
        return Check(Verdict.ASIDE)
    if _misworks_a_piece(task, before, after):
        return diagnose_link(task, after)
    if found.factors and found.factors < task.solutions.factors and found.sign == "=":
        return Check(Verdict.WRONG, note("solution_lost_note"), after.span, observation=note("solution_lost"))
    return diagnose(task, before, after)


def _rewrites_a_piece(before: tree.Relation, identity: tree.Relation) -> bool:
    """`3(x + 2) = 3x + 6` is true side working. `3x = 3x`, `0x = 0` and `x = 1x` have only lost the equation."""
    left, right = identity.left, identity.right
    if identity.sign != "=" or left == right or isinstance(left, tree.Letter):
        return False
    if isinstance(right, tree.Letter):
        above = {tree.unsigned(piece)[1] for piece in tree.pieces(before)}
        return all(tree.letters(term) and tree.unsigned(term)[1] in above for term in tree.terms(left))
    return bool(tree.letters(right)) or isinstance(left, tree.Sum)


def _misworks_a_piece(task: Task, before: tree.Relation, after: tree.Relation) -> bool:
    """`3(x + 2) = 3x + 2` under `3(x + 2) + 4 = 19` is a try at that bracket, since no letter stood on the right."""
    is_copied = after.left == before.left or after.left in tree.terms(before.left)
    gains_a_letter = task.unknown in tree.letters(after.right) and not tree.letters(before.right)
    return after.sign == "=" and gains_a_letter and is_copied and not is_tidy(after.left)


def _follows(before: tree.Relation, after: tree.Relation) -> bool:
    """With no solution or every number, the solution set proves nothing: the step itself must be one we know."""
    old, new = gap_of(before), gap_of(after)
    if not old or not new or old in (new, -new):
        return True
    scaled = value_of(before.left) * over(new, old)
    return any(value_of(side) in (scaled, -scaled) for side in tree.children(after))


def _judge_arithmetic(task: Task, before: tree.Relation, after: tree.Relation | tree.Chain) -> Check:
    """A line with no letter is side arithmetic, unless the letter really does vanish."""
    if isinstance(after, tree.Relation) and not task.solutions.factors:
        check = _judge_relation(task, before, after)
        if check.verdict is not Verdict.WRONG:
            return check
    if not (false := next((link for link in links(after) if not holds(link)), None)):
        return Check(Verdict.ASIDE)
    if not isinstance(after, tree.Relation) or not _keeps_a_side(before, after) or _is_rounding(task, false):
        return _false_link(task, false)
    as_step = diagnose(task, before, after)
    as_sum = as_step if as_step.mistake else diagnose_link(task, false)
    return as_sum if as_sum.mistake and as_sum.span == as_step.span else as_step


def _keeps_a_side(before: tree.Relation, after: tree.Relation) -> bool:
    return probe(before.left) == probe(after.left) or probe(before.right) == probe(after.right)


def _false_link(task: Task, link: tree.Relation) -> Check:
    return _close(task) if _is_rounding(task, link) else diagnose_link(task, link)


def _is_rounding(task: Task, link: tree.Relation) -> bool:
    comparable = link.sign == "=" and not isinstance(link.left, tree.Ratio)
    return comparable and _is_rounded(link.right, task.algebra.value(link.left))


def _judge_chain(task: Task, before: tree.Relation, after: tree.Chain) -> Check:
    """Every link is either the relation itself or a rewriting of one side."""
    value = task.algebra.value
    claims = [link for link in links(after) if link.sign != "=" or value(link.left) != value(link.right)]
    for link in claims:
        if not tree.letters(link) and not holds(link):
            return _false_link(task, link)
        if (check := _judge_relation(task, before, link)).verdict not in (*ACCEPTED, Verdict.UNCHANGED):
            return check
    if not claims:
        return Check(Verdict.ASIDE)
    left = min(after.sides[: links(after).index(claims[0]) + 1], key=lambda side: len(tree.pieces(side)))
    whole = tree.Relation(left, claims[0].sign, after.sides[-1], span=after.span)
    return _judge_relation(task, before, whole if len(claims) == 1 else claims[-1])


def _judge_expression(task: Task, before: Node, after: Node) -> Check:
    worth, wanted = task.algebra.worth, task.algebra.worth(task.start)
    if isinstance(after, tree.Relation | tree.Chain):
        sides = tree.children(after)
        if false := next((link for link in links(after) if not _is_identity(task, link)), None):
            return _judge_false_link(task, before, after, false)
        if worth(sides[0]) != wanted or any(link.sign != "=" for link in links(after)):
            return Check(Verdict.ASIDE)
        # In `5x = 2x + 3x` the new line comes first.
        after = sides[0] if sides[-1] == before else sides[-1]
    if worth(after) == wanted:
        return _accept(task, before, after)
    if _is_rounded(after, wanted):
        return _close(task)
    if task.form == "percent" and isinstance(after, tree.Number) and _is_rounded(tree.Percent(after), wanted):
        return _close(task)
    return only_the_top(task, after) or diagnose(task, before, after)


def _judge_false_link(task: Task, before: Node, after: Node, link: tree.Relation) -> Check:
    if is_share_of_the_whole(task, link):
        return Check(Verdict.ASIDE)
    # 3/20 × 100 = 15% is how textbooks write it.
    converts = isinstance(link.right, tree.Percent) and link.right is tree.children(after)[-1]
    if link.sign == "=" and (link.left == before or (converts and counts_the_parts(task, link.left))):
        return _judge_expression(task, before, link.right)
    return _false_link(task, link)


def _is_identity(task: Task, link: tree.Relation) -> bool:
    return task.algebra.worth(link.left) == task.algebra.worth(link.right) if link.sign == "=" else holds(link)


def _close(task: Task) -> Check:
    advice = words("maths/notes")["give_exactly_as"].get(task.form) or note("give_exactly")
    return Check(Verdict.CLOSE, note("rounded"), ask=advice)


def _accept(task: Task, before: Node, after: Node) -> Check:
    text = written_out(after)
    if after == before and text == show(before):
        return Check(Verdict.UNCHANGED, ask=still_needed(task, after) if task.form != "simplest" else "")
    if is_finished(task, after):
        verdict = Verdict.SOLVED
    elif is_closer(task, before, after):
        verdict = Verdict.PROGRESS
    else:
        verdict = Verdict.UNCHANGED if after == before else Verdict.DETOUR
    done = joined_by(task, before, after)
    accepted = (Written(text, done),) if verdict in ACCEPTED else ()
    ask = "" if verdict is Verdict.SOLVED else still_needed(task, after)
    return Check(verdict, done, ask=ask, accepted=accepted)


def _is_rounded(given: Node, exact: Value | tuple[Value, ...]) -> bool:
    if isinstance(exact, tuple):
        return False
    if (size := as_number(exact)) is not None:
        return is_rounded(given, size)
    if is_ratio(exact) or exact.letters != {tree.PI}:
        return False
    return is_rounded(given, reals.exact(algebra_of(exact.letters).written(exact)))
