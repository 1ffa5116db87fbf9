"""Hints towards a model's set-up. The words are ours, and every number in them is the story's or the learner's."""

from collections.abc import Iterator
from dataclasses import replace

from tutoros_tui.kernel.coaching.session import Story, is_coached
from tutoros_tui.kernel.labels import Move
from tutoros_tui.kernel.ladder import Level
from tutoros_tui.kernel.proposal import Proposal
from tutoros_tui.kernel.situation import Draft
from tutoros_tui.kernel.turn import objection_to
from tutoros_tui.kernel.view import BLANK
from tutoros_tui.language.meaning import Intent
from tutoros_tui.llm.set_up import SetUp
from tutoros_tui.llm.wording import said
from tutoros_tui.maths.goals.coached import values_in
from tutoros_tui.maths.stories import doubts
from tutoros_tui.maths.stories.givens import givens_of
from tutoros_tui.maths.stories.set_up import unknowns_in
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.numbers import numbers_in
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.values.arithmetic import evaluate
from tutoros_tui.words import words

_STUCK = (Intent.HELP, Intent.CONFUSED)
_BETWEEN_STEPS = ("kind", "next", "doubt")


def story_to_set_up(proposal: Proposal) -> Story | None:
    """When the learner knows what is asked and is stuck, or has just put an answer forward."""
    before, now = proposal.before.work, proposal.now
    if not (before and now and is_coached(before) and Story(before).is_home):
        return None
    if proposal.meaning.intent in _STUCK and before.coaching.stage in _BETWEEN_STEPS:
        return Story(before)
    return Story(now.work) if before.coaching.stage != now.work.coaching.stage == "test" else None


def reply(proposal: Proposal, story: Story, set_up: SetUp) -> Draft | None:
    """None leaves the turn as the kernel has it."""
    if story.now.stage == "test":
        differs = set_up.answer.isdisjoint(values_in(story.now.result))
        drafts = [replace(next(proposal.drafts()), wording=said("set_up.differs"))] if differs else []
    else:
        drafts = [_hinting(proposal, story, *hint) for hint in _hints(story, set_up) if hint[1] not in story.now.raised]
    return next((draft for draft in drafts if not objection_to(proposal, draft)), None)


def _hinting(proposal: Proposal, story: Story, level: Level, hint: str) -> Draft:
    work = story.helped().new_doubt([hint])[0].at("next", offered=(), tested=0).work
    work = replace(work, most_help=max(work.most_help, level))
    return Draft(Move.ASK, hint, replace(proposal.before, work=work), level=level, declared=(hint,), name="set_up")


def _hints(story: Story, set_up: SetUp) -> Iterator[tuple[Level, str]]:
    if not (line := _next_line(story, set_up)):
        return
    numbers = [(path, piece) for path, piece in tree.walk(line) if isinstance(piece, tree.Number) and piece.value]
    *others, last = dict.fromkeys(_label(story, piece) for _, piece in numbers) or [""]
    named = said("set_up.and", others=", ".join(others), last=last) if others else last
    yield Level.NOTICE, said("set_up.notice", numbers=named)
    if move := words("llm")["set_up"]["moves"].get(type(line).__name__):
        yield Level.MOVE, move.format(numbers=named)
    if numbers:
        blank = tree.replace_at(line, numbers[-1][0], tree.Letter(BLANK))
        yield Level.FRAME, said("set_up.frame", line=show(blank))


def _next_line(story: Story, set_up: SetUp) -> Node | None:
    """The first that the learner has not written, and has the numbers for."""
    known = doubts.known_numbers(story.text, story.results)
    reached = {value for line in story.results for value in values_in(line.rpartition("=")[2])}
    if set_up.answer <= reached:
        return None
    lines = set_up.lines[bool(story.now.pending) :] if unknowns_in(set_up.lines[0]) else set_up.lines
    to_do = (line for line in lines if unknowns_in(line) or evaluate(line) not in reached)
    return next((line for line in to_do if numbers_in(show(line)) <= known), None)


def _label(story: Story, number: tree.Number) -> str:
    labels = [given.label for given in givens_of(story.text) if given.value == number.value]
    return labels[0] if len(labels) == 1 else show(number)
