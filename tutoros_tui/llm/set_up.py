"""The model sets a story up as sums or equations. Exact code works them, and a second try must agree."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from typing import Any

from tutoros_tui.kernel.coaching.session import HOME, Story
from tutoros_tui.kernel.goals import goal_of
from tutoros_tui.llm.briefing import anonymous
from tutoros_tui.llm.caller import Caller
from tutoros_tui.llm.request import LINES, Rejected, Request
from tutoros_tui.llm.wording import said
from tutoros_tui.maths.goals.coached import values_in
from tutoros_tui.maths.questions.reading import read_question
from tutoros_tui.maths.stories import doubts
from tutoros_tui.maths.stories.givens import givens_of
from tutoros_tui.maths.stories.set_up import unknowns_in
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.numbers import numbers_in
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.values.arithmetic import evaluate
from tutoros_tui.maths.verdict import Refusal
from tutoros_tui.words import Phrasebook

_reason = Phrasebook("llm/reasons")
_MOST_LINES, _LONGEST_LINE = 10, 80


@dataclass(frozen=True)
class SetUp:
    lines: tuple[Node, ...]
    """Sums without their results, or else one or two equations."""
    answer: frozenset[Fraction]


def agreed_set_up(story: Story, caller: Caller, names: Sequence[str]) -> SetUp | None:
    """Neither try is shown the other, or the learner's working, or a known answer."""
    facts, check = {"story": anonymous(story.text, names)}, partial(_checked, story.text)
    first = caller.ask(Request(said("set_up.first"), {"lines": LINES}, facts), check)
    second = first and caller.ask(Request(said("set_up.second"), {"lines": LINES}, facts), check)
    if not (first and second and first.answer == second.answer):
        return None
    key = goal_of(story.work.problem.parts[HOME]).secrets
    return None if key and first.answer.isdisjoint(values_in(key.answer, any_words=True)) else first


def _checked(story: str, answer: dict[str, Any]) -> SetUp:
    if not 0 < len(typed := answer["lines"]) <= _MOST_LINES or max(map(len, typed)) > _LONGEST_LINE:
        raise Rejected(_reason("too_long" if typed else "does_not_solve"))
    try:
        lines = [read(line) for line in typed]
        set_up = _solved(lines) if any(map(unknowns_in, lines)) else _worked(lines)
    except Refusal:
        raise Rejected(_reason("does_not_solve")) from None
    results: list[str] = []
    for line in set_up.lines:
        if not numbers_in(show(line)) <= doubts.known_numbers(story, results):
            raise Rejected(_reason("not_the_storys"))
        results += [] if unknowns_in(line) else [show(tree.number(evaluate(line)))]
    givens = [given for given in givens_of(story) if not given.is_implied]
    # A story may hold a number that is not needed, but not mostly such numbers.
    if 2 * len(doubts.unused(story, list(map(show, set_up.lines)))) > len(givens):
        raise Rejected(_reason("leaves_numbers_out"))
    return set_up


def _worked(lines: list[Node]) -> SetUp:
    sums = []
    for line in lines:
        first, *others = tree.children(line) if isinstance(line, tree.Relation) else (line,)
        if not tree.children(first) or any(evaluate(other) != evaluate(first) for other in others):
            raise Rejected(_reason("false_sum"))
        sums.append(first)
    return SetUp(tuple(sums), frozenset([evaluate(sums[-1])]))


def _solved(lines: list[Node]) -> SetUp:
    question = read_question(", ".join(map(show, lines))) if all(isinstance(x, tree.Relation) for x in lines) else None
    if not (values := values_in(question.goal().steps[-1].line) if question else []):
        raise Rejected(_reason("does_not_solve"))
    # `x = 12` solves, and is no set-up.
    if any(values_in(show(line)) for line in lines):
        raise Rejected(_reason("does_not_solve"))
    return SetUp(tuple(lines), frozenset(values))
