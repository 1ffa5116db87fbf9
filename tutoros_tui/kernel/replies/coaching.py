"""Replies while a story is being coached. `kernel/coaching` has chosen their words."""

from dataclasses import replace

from tutoros_tui.kernel.coaching.session import Story, is_coached
from tutoros_tui.kernel.labels import Move, Outcome, Revealed
from tutoros_tui.kernel.ladder import Level
from tutoros_tui.kernel.replies.moving_on import onward
from tutoros_tui.kernel.sitting import finish
from tutoros_tui.kernel.situation import Draft, Situation


def coach(now: Situation) -> Draft:
    told = now.found.told
    assert told
    if told.ends:
        return onward(now, finish(now.state, now.work, told.ends)).after(told.seen, told.seen)
    return now.reply(Move.VERIFY if now.found.verdict else Move.ASK, told.question, None, told.question).after(
        told.seen, told.seen
    )


def reveal_the_key(now: Situation) -> Draft | None:
    """A set-up is the learner's own, so it has no answer to reveal."""
    story = Story(now.work)
    if not (is_coached(now.work) and story.is_home and now.goal.knows_answer):
        return None
    said = story.say("reveal", answer=now.step.line)
    state = finish(now.state, replace(now.work, most_help=int(Level.ANSWER)), Outcome.REVEALED)
    return replace(
        onward(now, state).after(said, said), move=Move.EXPLAIN, level=Level.ANSWER, revealed=Revealed.ANSWER
    )
