"""Replies once the last problem is over. Nothing is secret any more, unless it was left unsolved."""

import re

from tutoros_tui.kernel.explaining import how_to_check, meaning_asked_for, nearest_to, said
from tutoros_tui.kernel.goals import goal_in, goal_of
from tutoros_tui.kernel.labels import Outcome
from tutoros_tui.kernel.state import Context, State, Work
from tutoros_tui.kernel.voice import sentences
from tutoros_tui.language.meaning import Intent, Meaning
from tutoros_tui.words import words

_ASKS_WHY = (Intent.WHY, Intent.TEACH, Intent.CONFUSED)


def reply_afterwards(state: State, message: str, meaning: Meaning, context: Context) -> str:
    solved = state.done if state.finished and state.finished[-1].outcome is Outcome.SOLVED else None
    if meaning.intent is Intent.WHY and (meant := meaning_asked_for(message, meaning, state.done)):
        return meant
    if solved and (about_it := _about(solved, message, meaning, context)):
        return about_it
    if meaning.intent is Intent.HARDER:
        return said("afterwards.harder")
    if meaning.intent in (Intent.SKIP, Intent.EXAMPLE) or _asks("what_next", meaning.words):
        return said("afterwards.next_after_a_lesson" if state.lesson else "afterwards.next")
    if meaning.topic in ("thanks", "goodbye"):
        return said(f"afterwards.{meaning.topic}")
    if meaning.intent is Intent.FRUSTRATED:
        return said("afterwards.kindness")
    return said("afterwards.other" if solved else "afterwards.other_unsolved")


def _about(work: Work, message: str, meaning: Meaning, context: Context) -> str:
    if meaning.topic == "check" or _asks("how_to_check", meaning.words):
        return sentences(how_to_check(work), goal_in(work).proof)
    if meaning.topic == "verdict" and work.accepted:
        return said("afterwards.was_right", answer=work.accepted[-1])
    if meaning.intent not in _ASKS_WHY:
        return ""
    lesson = context.lesson_named(work.problem.lesson)
    steps = (sentences(f"{step.reason.rstrip('.')}.", step.why) for step in reversed(goal_of(work.part).steps))
    return next(iter(nearest_to(message, (*(lesson.why if lesson else ()), *steps))), "")


def _asks(what: str, text: str) -> bool:
    return bool(re.search(words("kernel/explaining")["afterwards"][f"asks_{what}"], text))
