"""Replies once the last problem is over. Nothing is secret any more, unless it was left unsolved."""

import re

from tutoros_tui.kernel.asides import to_small_talk
from tutoros_tui.kernel.course import answers_to
from tutoros_tui.kernel.explaining import how_to_check, meaning_asked_for, nearest_to, said
from tutoros_tui.kernel.goals import goal_in, goal_of
from tutoros_tui.kernel.labels import Outcome
from tutoros_tui.kernel.state import Context, State, Work
from tutoros_tui.kernel.voice import sentences
from tutoros_tui.language.meaning import Intent, Meaning
from tutoros_tui.words import words

_ASKS_WHY = (Intent.WHY, Intent.TEACH, Intent.CONFUSED)
_MAY_ASK = (*_ASKS_WHY, Intent.HELP, Intent.UNCLEAR, Intent.MOVE, Intent.DISPUTE)


def reply_afterwards(state: State, message: str, meaning: Meaning, context: Context) -> str:
    solved = state.done if state.finished and state.finished[-1].outcome is Outcome.SOLVED else None
    if meaning.intent is Intent.WHY and (meant := meaning_asked_for(message, meaning, state.done)):
        return meant
    told = sentences(*(each.text for each in state.chat if each.from_tutor))
    if solved and (about_it := _about(solved, message, meaning, context, told)):
        return about_it
    if meaning.intent is Intent.HARDER:
        return said("afterwards.harder")
    if meaning.intent in (Intent.SKIP, Intent.EXAMPLE) or _asks("what_next", meaning.words):
        return said("afterwards.next_after_a_lesson" if state.lesson else "afterwards.next")
    if meaning.topic in ("thanks", "goodbye", "stop", "how_long"):
        return said(f"afterwards.{meaning.topic}")
    if meaning.topic not in ("other", "laughter", "typo") and (aside := to_small_talk(state, meaning)):
        return aside
    if meaning.intent is Intent.FRUSTRATED:
        return said("afterwards.kindness")
    return said("afterwards.other" if solved else "afterwards.other_unsolved")


def _about(work: Work, message: str, meaning: Meaning, context: Context, told: str) -> str:
    if meaning.topic == "check" or _asks("how_to_check", meaning.words):
        return sentences(how_to_check(work), goal_in(work).proof)
    if meaning.topic == "verdict" and work.accepted:
        return said("afterwards.was_right", answer=work.accepted[-1])
    found = (each.text for each in answers_to(message, meaning, work, context, is_over=True) if each.text not in told)
    is_about_it = meaning.intent in _MAY_ASK and (meaning.topic or not _asks("what_next", meaning.words))
    if is_about_it and (answer := next(found, "")):
        return answer
    if meaning.intent not in _ASKS_WHY:
        return ""
    lesson = context.lesson_named(work.problem.lesson)
    steps = (sentences(f"{step.reason.rstrip('.')}.", step.why) for step in reversed(goal_of(work.part).steps))
    reasons = nearest_to(message, (*(lesson.why if lesson else ()), *steps))
    return next((reason for reason in reasons if reason not in told), next(iter(reasons), ""))


def _asks(what: str, text: str) -> bool:
    return bool(re.search(words("kernel/explaining")["afterwards"][f"asks_{what}"], text))
