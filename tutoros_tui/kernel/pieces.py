"""Maths that belongs to the step in hand without being a whole line of it."""

import re
from collections import Counter
from dataclasses import replace

from tutoros_tui.kernel.answers import same_value
from tutoros_tui.kernel.state import Work
from tutoros_tui.language.meaning import Meaning
from tutoros_tui.maths.goals.goal import Goal
from tutoros_tui.maths.goals.lines import LineGoal
from tutoros_tui.maths.lines.forms import is_single_number
from tutoros_tui.maths.lines.locate import NOTHING, probe
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.verdict import ACCEPTED, Check, Refusal, Verdict
from tutoros_tui.words import words

# Any piece of a line looks like the whole line with something left out.
_LEFT_OUT = (None, "term_dropped", "factor_dropped", "divisor_dropped")
# In these steps a bare whole number is far more likely to be the number to work with than a try at the answer.
_WORKED_WITH = ("common_denominator", "flip", "scale_up", "scale_down", "ratio_down", "factor", "reduce")
# In these it is the number in front, or the pieces in the wholes.
_BUILT_ON = ("to_improper", "standard_form.large", "standard_form.small")


def shows_a_mistake(check: Check) -> bool:
    return check.mistake not in _LEFT_OUT


def fills_the_frame(goal: Goal, meaning: Meaning) -> bool:
    """Asked to collect 3x + 4x, `7x` is the piece that was asked about and not a whole line."""
    frame = goal.steps[0].frame
    if frame.count("□") != 1 or not goal.letters or any(sign in meaning.maths for sign in "=<>≤≥"):
        return False
    # The blank may stand for a whole term, or only for the number in front of its letters.
    filled = {re.sub(blank, lambda _: f"({meaning.maths})", frame) for blank in ("□", "□[a-zA-Z²³]*")}
    return any(goal.judge(replace(meaning.offer, maths=line)).verdict in ACCEPTED for line in filled)


def is_in_the_step(work: Work, goal: Goal, maths: str) -> bool:
    """The −12 of −12 + 8, the 3/9 that 1/3 is about to become, or the 2x and 14 of 2(x + 7)."""
    if work.part.manner != "simplify" or not isinstance(goal, LineGoal):
        return False
    try:
        offered = [read(piece) for piece in re.split(rf", |,(?=\D)|\b{words('maths/numbers')['joiner']}\b", maths)]
    except Refusal:
        return False
    # With letters, a copied term is as likely to be a line that has lost the rest.
    lines = (_next_line(goal), _next_line(goal, -1) if goal.letters else read(_line_above(work)))
    pieces = [piece for line in lines for piece in tree.pieces(line)[1:]]
    return goal.is_number_to_work_with(maths) or all(piece in pieces for piece in offered)


def is_the_steps_own_number(work: Work, goal: Goal, maths: str, check: Check) -> bool:
    """The common bottom, or how many eighths make a whole, offered before anyone has asked for it."""
    question = goal.steps[0].question
    if work.part.manner != "simplify" or not question or check.verdict is not Verdict.WRONG or shows_a_mistake(check):
        return False
    if goal.steps[0].kind in _BUILT_ON:
        return bool(same_value(question.answer, maths))
    is_a_count = maths.strip(" ?").isdecimal() and goal.steps[0].kind in _WORKED_WITH
    return is_a_count and bool(goal.is_number_to_work_with(maths) or same_value(question.answer, maths))


def calculation_begun(work: Work, goal: Goal, maths: str) -> tree.Node | None:
    """`7 × 9` from 15 + 7 × 9, or `28 ÷ 4` from 3/4 × 28: a sound place to start, still to be worked out."""
    offered = _arithmetic(maths)
    if not isinstance(goal, LineGoal) or not offered or (is_single_number(offered) and not _goes_exactly(offered)):
        return None
    above, following = read(_line_above(work)), _next_line(goal)
    leads_on = _numbers(offered) <= _numbers(above) and probe(offered) in map(probe, tree.children(following))
    if not (leads_on or (not tree.letters(above) and _is_part_of(above, offered))):
        return None
    return replace(offered, signed=True) if isinstance(offered, tree.Quotient) else offered


def _is_part_of(line: tree.Node, offered: tree.Node) -> bool:
    """Terms of one sum, each with its sign, or numbers of one term. The 15 + 7 of 15 + 7 × 9 is neither."""
    if not _numbers(offered) < _numbers(line):
        return False
    if not isinstance(offered, tree.Sum):
        return any(_numbers(offered) <= _numbers(term) for term in tree.terms(line))
    sums = (set(map(tree.unsigned, tree.terms(piece))) for piece in tree.pieces(line))
    return any(set(map(tree.unsigned, offered.terms)) <= terms for terms in sums)


def _goes_exactly(node: tree.Node) -> bool:
    """Any other fraction is a try at the answer."""
    if not isinstance(node, tree.Quotient):
        return False
    top, bottom = tree.whole(node.top), tree.whole(node.bottom)
    return bool(top and bottom and top > bottom > 1 and top % bottom == 0)


def _arithmetic(maths: str) -> tree.Node | None:
    try:
        node = read(maths)
    except Refusal:
        return None
    return None if tree.letters(node) or isinstance(node, tree.Relation | tree.Chain | tree.Ratio) else node


def _next_line(goal: Goal, place: int = 0) -> tree.Node:
    try:
        return read(goal.steps[place].line)
    except Refusal:
        # An answer in words.
        return NOTHING


def _line_above(work: Work) -> str:
    return next(reversed(work.accepted), work.part.maths)


def _numbers(node: tree.Node) -> Counter[object]:
    found = Counter[object](piece.value for piece in tree.pieces(node) if isinstance(piece, tree.Number))
    mixed = (piece for piece in tree.pieces(node) if isinstance(piece, tree.Mixed))
    return found + Counter(number for piece in mixed for number in (piece.whole, piece.top, piece.bottom))
