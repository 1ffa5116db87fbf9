"""Reads a message against a problem already set: is it more of that one, or another?"""

import re

from tutoros_tui.evaluation.server.posed import posed_in
from tutoros_tui.evaluation.server.wording import cue, said
from tutoros_tui.kernel.answers import tidied
from tutoros_tui.kernel.goals import goal_of
from tutoros_tui.kernel.situation import Situation
from tutoros_tui.kernel.state import Work
from tutoros_tui.language.maths_in_prose import has_letters, pieces_in, sets_another_task
from tutoros_tui.language.meaning import Intent, Meaning
from tutoros_tui.language.notation import RELATION
from tutoros_tui.maths.goals.goal import Offer
from tutoros_tui.maths.syntax.numbers import numbers_in
from tutoros_tui.maths.verdict import Verdict

_WANTS_THE_REASON = (Intent.WHY, Intent.CONFUSED, Intent.EXAMPLE, Intent.WANTS_ANSWER, Intent.HELP, Intent.REPEAT)


def leaves(work: Work, message: str, is_over: bool) -> bool:
    """Whether the message brings another problem. Working, right or wrong, stays close to the numbers of this one."""
    if cue("another_problem").search(message):
        return True
    goal, problem, posed, pieces = goal_of(work.part), work.part.text, posed_in(message), pieces_in(message)
    known = (problem, *(step.line for step in goal.steps), *(line.text for line in work.lines))
    seen = numbers_in(" ".join(known))
    if posed.in_story:
        unseen = numbers_in(" ".join(piece.maths for piece in pieces if piece.is_a_given)) - seen
        if len(unseen) + bool(sets_another_task(message)) > 1:
            return True
    is_their_line = len(pieces) == 1 and pieces[0].follows("answer_before")
    if not (maths := posed.problem) or is_their_line or not (is_over or cue("brings_maths").search(message)):
        return False
    if tidied(maths) in map(tidied, known) or goal.judge(Offer(maths)).mistake:
        return False
    as_long = len(re.findall("[0-9.]+", maths)) >= len(re.findall("[0-9.]+", problem))
    return (as_long and has_letters(maths) == has_letters(problem)) or len(numbers_in(maths) - seen) > 1


def may_answer(question: str, now: Situation) -> bool:
    """A number that is wrong as the answer may be right for some other question."""
    bare = now.meaning.intent is Intent.LINE and not RELATION.search(now.meaning.maths)
    smaller = question and not cue("asks_for_the_answer").search(question)
    return bool(smaller and bare and now.found.verdict is Verdict.WRONG)


def after_solving(work: Work, meaning: Meaning) -> str:
    """The student has the answer, so the method gives nothing away. Empty for a message that the tutor should take."""
    problem, steps = work.part.maths or said("in_words"), goal_of(work.part).steps
    if meaning.intent in (Intent.LINE, Intent.MOVE) or (meaning.intent is Intent.WHY and meaning.term):
        return ""
    if meaning.intent is Intent.HELP and meaning.topic == "verdict":
        return said("still_right", problem=problem)
    if meaning.intent in _WANTS_THE_REASON:
        route = said("route").join(filter(None, (work.part.maths, *(step.line for step in steps))))
        why = steps[0].why or (steps[0].idea if work.part.maths else steps[0].reason.rstrip(".") + ".")
        return said("why_it_works", why=why, route=route)
    return said("what_now", problem=problem)
