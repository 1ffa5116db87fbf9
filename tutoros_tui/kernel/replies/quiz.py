"""Replies in a quiz, which give no help and no marks."""

from dataclasses import replace

from tutoros_tui.kernel.goals import posed
from tutoros_tui.kernel.labels import Move, Outcome
from tutoros_tui.kernel.replies.moving_on import next_part, onward
from tutoros_tui.kernel.sitting import finish
from tutoros_tui.kernel.situation import Draft, Situation


def take_answer(now: Situation) -> Draft:
    work = replace(now.work, unmarked=())
    outcome = Outcome.MISSED if work.slips else Outcome.SOLVED
    return (next_part(now, work) or onward(now, finish(now.state, work, outcome))).after(now.say("quiz_noted"))


def take_working(now: Situation) -> Draft:
    return now.reply(Move.WAIT, now.say("quiz_working" if now.work.part.maths else "quiz_working_quantity"))


def too_late_to_change(now: Situation) -> Draft:
    return replace(now.reply(Move.RECAP, now.say("quiz_too_late")), poses=posed(now.work.part))


def no_help(now: Situation) -> Draft:
    return now.reply(Move.ENCOURAGE, now.say("quiz_held_no_help" if now.state.held else "quiz_no_help"))
