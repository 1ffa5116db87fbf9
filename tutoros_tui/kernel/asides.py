"""One fitting sentence for a remark that is beside the maths, whether it comes alone or with an answer."""

import re

from tutoros_tui.kernel.course import answers_to, foreseen
from tutoros_tui.kernel.explaining import meaning_asked_for
from tutoros_tui.kernel.goals import goal_in
from tutoros_tui.kernel.labels import Outcome, Stage
from tutoros_tui.kernel.ladder import Level
from tutoros_tui.kernel.state import Context, State, Work
from tutoros_tui.kernel.voice import phrase, sentences
from tutoros_tui.kernel.wording import hearing
from tutoros_tui.language.accents import unaccented
from tutoros_tui.language.meaning import Intent, Meaning
from tutoros_tui.maths.verdict import Verdict
from tutoros_tui.words import words

_REASSURED = ("afraid", "cross", "behind", "test", "tired")
_NEED_NO_WORD = ("other", "laughter", "greeting", "hearsay", "undo", "typo", "goodbye", "joking", "")


def to_small_talk(state: State, meaning: Meaning) -> str:
    """Empty for any other message."""
    topic = meaning.topic
    if meaning.personal:
        return phrase("may_have_missed", state)
    if topic in _REASSURED:
        return phrase(f"kindness_{topic}", state)
    if topic in ("sorry", "pleased"):
        return phrase("no_need_for_sorry" if topic == "sorry" else "pleased", state)
    if meaning.intent is not Intent.CHAT or topic in ("hearsay", "undo"):
        return ""
    if topic == "purpose" and state.used_for:
        return state.used_for
    if topic == "doing":
        return _how_it_is_going(state)
    if topic in ("how_long", "stop"):
        return sentences(phrase("chat_stop", state) * (topic == "stop"), how_many_left(state))
    return phrase(f"chat_{topic}" if f"chat_{topic}" in words("kernel/voice") else "chat", state)


def how_many_left(state: State) -> str:
    is_yet_to_start = state.page or (state.guess and state.guess.made is None)
    left = len(state.waiting) + bool(is_yet_to_start)
    return phrase("chat_how_long" if left else "chat_last_one", state, left=left)


def _how_it_is_going(state: State) -> str:
    solved = [each for each in state.finished if each.outcome is Outcome.SOLVED and each.stage is not Stage.QUIZ]
    alone = sum(each.alone for each in solved)
    key = "chat_doing_alone" if alone else "chat_doing" if solved else "chat_doing_too_soon"
    return phrase(key, state, solved=len(solved), alone=alone)


def to_the_other_half(state: State, remark: Meaning, context: Context, verdict: Verdict | None) -> str:
    """`state` is as it was before the answer. Empty where the verdict says enough."""
    topic, work = remark.topic, state.work
    if remark.personal:
        return phrase("may_have_missed", state)
    if not work or work.stage is Stage.QUIZ:
        return ""
    if state.page and (remark.intent is Intent.HARDER or topic == "bored"):
        return phrase("show_me_bored", state)
    if topic in ("stop", "how_long") and verdict is Verdict.SOLVED:
        left = len(state.waiting)
        return sentences(phrase("chat_stop", state) * (topic == "stop"), phrase("left", state, left=left) * bool(left))
    if topic == "bored" and verdict is Verdict.WRONG:
        return phrase("beside_frustrated", state)
    if remark.intent is Intent.CONFUSED and re.search(hearing()["only_unsure"], unaccented(remark.words)):
        return ""
    if f"beside_{topic or remark.intent}" in words("kernel/voice"):
        return phrase(f"beside_{topic or remark.intent}", state)
    if topic in ("form", "unit") and verdict is Verdict.SOLVED:
        return phrase("fine_as_it_is", state)
    if topic == "idea" and not remark.about:
        return foreseen(remark.words, remark, context.lesson_named(work.problem.lesson)) * (verdict is Verdict.SOLVED)
    if remark.intent in (Intent.WHY, Intent.CONFUSED):
        return _to_a_question(work, remark, context, verdict) if verdict in (Verdict.SOLVED, Verdict.PROGRESS) else ""
    return to_small_talk(state, remark) if topic not in _NEED_NO_WORD else ""


def _to_a_question(work: Work, remark: Meaning, context: Context, verdict: Verdict | None) -> str:
    """Asked beside a right line, it is about the step that has just been taken."""
    is_over = verdict is Verdict.SOLVED
    found = (
        each.text
        for each in answers_to(remark.words, remark, work, context, is_over)
        if is_over or each.level <= Level.IDEA
    )
    meant = meaning_asked_for(remark.words, remark, work) if remark.intent is Intent.WHY else ""
    reason = goal_in(work).steps[-1 if is_over else 0].why
    return meant or next(found, reason)
