"""Reads a message against a problem already set: is it more of that one, or another?"""

import re

from tutoros_tui.evaluation.server.task import Task, task_in_message
from tutoros_tui.evaluation.server.wording import cue, said
from tutoros_tui.kernel.answers import same_value, tidied
from tutoros_tui.kernel.coaching.session import HOME, is_coached
from tutoros_tui.kernel.goals import goal_of
from tutoros_tui.kernel.situation import Situation
from tutoros_tui.kernel.state import Work
from tutoros_tui.language.meaning import Intent, Meaning
from tutoros_tui.language.notation import RELATION
from tutoros_tui.maths.goals.goal import Offer
from tutoros_tui.maths.syntax.numbers import numbers_in
from tutoros_tui.maths.verdict import Verdict
from tutoros_tui.regional import in_local_notation

_MOST_WORDS_IN_AN_ANSWER = 7
_WANTS_THE_REASON = (Intent.WHY, Intent.CONFUSED, Intent.EXAMPLE, Intent.WANTS_ANSWER, Intent.HELP, Intent.REPEAT)


def leaves(work: Work, message: str, task: Task, is_over: bool) -> bool:
    """Whether the message brings another problem. Working, right or wrong, stays close to the numbers of this one."""
    if not task.question or cue("another_problem").search(message):
        return bool(task.question)
    goal, problem = goal_of(work.part), work.problem.parts[HOME].text
    known = (problem, *(step.line for step in goal.steps), *(line.text for line in work.lines))
    seen = numbers_in(" ".join(known))
    unseen = numbers_in(task.question) - seen
    if not (task.known and task.known.line):
        is_told = task.known or cue("asks").search(task.question) or not cue("first_person").search(task.question)
        is_long = len(task.question.split()) > _MOST_WORDS_IN_AN_ANSWER or task.attempt
        return bool(is_told and is_long and unseen and len(numbers_in(message) - seen) + is_over > 1)
    if not (is_over or cue("brings_maths").search(message)):
        return False
    if is_coached(work):
        return len(unseen) > 1
    maths = task.known.line
    if tidied(maths) in map(tidied, known) or goal.judge(Offer(maths)).mistake:
        return False
    as_long = len(re.findall("[0-9.]+", maths)) >= len(re.findall("[0-9.]+", problem))
    return (as_long and bool(task.known.goal().letters) == bool(goal.letters)) or len(unseen) > 1


def as_a_whole_line(question: str, meaning: Meaning) -> str:
    """ "91", said to "What is 95 − 4?", is `95 − 4 = 91`. Empty if the question is not a calculation."""
    known = task_in_message(question).known
    if not (known and known.line) or same_value(asked := known.line, meaning.maths) is None:
        return ""
    return in_local_notation(f"{asked} = {meaning.maths.strip(' ?.=')}")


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
    if meaning.intent in _WANTS_THE_REASON and is_coached(work):
        return said("why_in_a_story")
    if meaning.intent in _WANTS_THE_REASON:
        route = said("route").join(filter(None, (work.part.maths, *(step.line for step in steps))))
        why = steps[0].why or (steps[0].idea if work.part.maths else steps[0].reason.rstrip(".") + ".")
        return said("why_it_works", why=why, route=route)
    return said("what_now", problem=problem)
