"""Replies about a statement by itself, for when there is no problem to judge it against."""

from contextlib import suppress

from tutoros_tui.evaluation.server.wording import cue, said
from tutoros_tui.kernel.answers import same_value
from tutoros_tui.language.maths_in_prose import lifted, pieces_in
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.values.arithmetic import evaluate, holds, links
from tutoros_tui.maths.verdict import Refusal


def on_the_arithmetic(text: str) -> str:
    """Whether the sums in the text hold. Empty if it has none that can be judged."""
    if cue("remainder").search(text):
        return ""
    judged: list[tuple[tree.Relation, bool]] = []
    for link in _links_in(text):
        with suppress(Refusal):
            if not tree.letters(link) and (holds(link) or not _may_be_meant_loosely(link)):
                judged.append((link, holds(link)))
    if false := [link for link, is_true in judged if not is_true]:
        return said("does_not_hold", claim=show(false[0]))
    return said("holds", claim=show(judged[-1][0])) if judged else ""


def on_the_identity(text: str) -> str:
    """ "Is 3(x + 2) = 3x + 2?" asks whether the sides are the same, not for x."""
    found = _links_in(text)
    if len(found) != 1 or found[0].sign != "=" or not cue("is_it_so").search(lifted(text).words):
        return ""
    left, right = found[0].left, found[0].right
    if not tree.letters(left) or tree.letters(left) != tree.letters(right):
        return ""
    same = same_value(show(left), show(right))
    return "" if same is None else said("same" if same else "not_same", left=show(left), right=show(right))


def _links_in(text: str) -> list[tree.Relation]:
    found: list[tree.Relation] = []
    for piece in pieces_in(text):
        with suppress(Refusal):
            if isinstance(claim := read(piece.maths), tree.Relation | tree.Chain):
                found += links(claim)
    return found


def _may_be_meant_loosely(link: tree.Relation) -> bool:
    """A rounded result, or `40 − 25%` for a quarter off, is not called wrong."""
    if "%" in show(link.left) and isinstance(link.left, tree.Sum):
        return True
    exact, given = evaluate(link.left), evaluate(link.right)
    places = len(show(link.right).partition(".")[2])
    return link.sign == "=" and isinstance(link.right, tree.Number) and abs(exact - given) * 10**places < 1
