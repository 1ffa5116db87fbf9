"""Replies to messages that offer no maths and ask for no hint."""

from dataclasses import replace

from tutoros_tui.kernel.answers import units_named
from tutoros_tui.kernel.asides import how_many_left, to_small_talk
from tutoros_tui.kernel.goals import posed
from tutoros_tui.kernel.labels import Move, Outcome
from tutoros_tui.kernel.ladder import Level
from tutoros_tui.kernel.replies.helping import another_twin
from tutoros_tui.kernel.replies.moving_on import easier_problem, leave_it, skip
from tutoros_tui.kernel.situation import Draft, Situation
from tutoros_tui.kernel.voice import sentences, split_sentences
from tutoros_tui.language.meaning import Intent
from tutoros_tui.language.patterns import joined


def back_to_work(now: Situation) -> Draft:
    question = now.open_question
    return now.reply(Move.ASK, question, None, question)


def invite_a_start(now: Situation) -> Draft | None:
    return now.reply(Move.ASK, now.say("first_step")) if now.work.part.maths else None


def wait(now: Situation) -> Draft:
    if not (now.meaning.if_right and units_named(now.message)):
        return now.reply(Move.WAIT, now.say("wait"))
    return replace(now.reply(Move.WAIT, now.say("plea_or_answer")), asks="plea_or_answer")


def say_again(now: Situation) -> Draft:
    """The verdict on the last problem would sound like a claim about this one, so it is left out."""
    if now.state.finished and not now.work.replies:
        return restate(now)
    return _repeating(now, _last_reply(now))


def restate(now: Situation) -> Draft:
    if now.meaning.intent is Intent.CONFUSED and now.goal.aim:
        return back_to_work(now).after(now.goal.aim)
    key = "restate_the_new_one" if now.found.finding == "the_last_answer" else "restate"
    return replace(now.reply(Move.RECAP, now.say(key)), poses=posed(now.work.part))


def one_part(now: Situation) -> Draft:
    """Only the last sentence, which is the one that asks for something."""
    if now.state.finished and not now.work.replies:
        return restate(now).after(now.say("slower"))
    last = split_sentences(_last_reply(now))
    if now.work.replies and "?" not in sentences(*last) and not now.work.asked:
        return back_to_work(now).after(now.say("slower"))
    asks = last[-1] if len(last[-1].split()) > 5 or len(last) == 1 else sentences(*last[-2:])
    return _repeating(now, asks).after(now.say("slower"))


def no_spoilers(now: Situation) -> Draft:
    draft = now.reply(Move.WAIT, now.say("no_spoilers"))
    return replace(draft, state=replace(draft.state, policies=tuple(dict.fromkeys((*now.state.policies, "locked")))))


def give_verdict(now: Situation) -> Draft:
    if line := now.wrong_line:
        return now.reply(Move.VERIFY, now.say("look_again")).after(now.say("last_was_wrong", line=line.text.strip()))
    if accepted := now.work.accepted:
        return back_to_work(now).after(now.say("last_was_right", line=accepted[-1]))
    if now.work.help.missed_last or now.work.hedged:
        return back_to_work(now).after(now.say("not_there_yet"))
    if now.state.finished and now.state.finished[-1].outcome is Outcome.SOLVED:
        return back_to_work(now).after(now.say("last_was_solved"))
    return now.reply(Move.ASK, now.say("nothing_to_check"))


def show_arithmetic(now: Situation) -> Draft:
    if now.work.help.missed_last:
        return _offering_flag(now, now.say("disputed_check"))
    line = now.wrong_line
    if not line:
        return _offering_flag(now, now.say("nothing_disputed"))
    if tested := now.goal.try_out(line.text):
        return _offering_flag(now, sentences(now.say("lets_test"), tested))
    return _offering_flag(now, now.say("disputed_line", line=line.text.strip()))


def own_up_to_missing_it(now: Situation) -> Draft | None:
    """They say that they have written it already."""
    if now.wrong_line or now.work.help.missed_last:
        return None
    had = now.say("last_was_right", line=now.work.accepted[-1]) if now.work.accepted else ""
    had = now.say("last_was_solved") if now.state.just_solved and not now.work.replies else had
    return now.reply(Move.CLARIFY, now.say("may_have_misread")).after(had)


def show_the_reason(now: Situation) -> Draft | None:
    """Where there is no sum to test a disputed answer with, the idea behind the mistake is the evidence."""
    line, teaching = now.wrong_line, now.work.help.slip_teaching
    if not line or not teaching or now.work.help.missed_last or now.goal.try_out(line.text):
        return None
    if not (draft := now.helping(Move.VERIFY, teaching, max(now.same_rung, Level.NOTICE), "why")):
        return None
    checked = now.say("disputed_line", line=line.text.strip())
    return replace(draft, wording=sentences(draft.wording, now.say("offer_flag")), offer="flag").after(checked, checked)


def take_offer(now: Situation) -> Draft | None:
    if now.state.offer == "easier":
        return easier_problem(now) or leave_it(now)
    return {"example": another_twin, "skip": skip}.get(now.state.offer, flag_it)(now)


def flag_it(now: Situation) -> Draft:
    disputed = None if now.work.help.missed_last else now.wrong_line
    lines = tuple(replace(line, disputed=True) if line is disputed else line for line in now.work.lines)
    question = now.open_question
    return now.reply(Move.ASK, question, replace(now.work, lines=lines, flagged=True), question).after(
        now.say("flagged")
    )


def small_talk(now: Situation) -> Draft:
    said = to_small_talk(now.state, now.meaning) or now.say("chat")
    return now.reply(Move.WAIT, said) if now.meaning.topic == "goodbye" else back_to_work(now).after(said, said)


def offer_a_change(now: Situation) -> Draft:
    said = now.say("bored_with_a_lesson" if now.state.lesson else "bored", left=how_many_left(now.state))
    return back_to_work(now).after(said, said)


def side_working(now: Situation) -> Draft:
    return replace(now.reply(Move.ENCOURAGE, now.say("side_working")), asks="side_working")


def offer_to_skip(now: Situation) -> Draft:
    return replace(now.reply(Move.CLARIFY, now.say("offer_to_skip")), offer="skip")


def offer_hint(now: Situation) -> Draft:
    return replace(now.reply(Move.ASK, now.say("offer_hint")), offer="hint")


def ask_for_it_alone(now: Situation) -> Draft | None:
    return None if now.signs & {"quiz", "leftover"} else now.reply(Move.CLARIFY, now.say("timid_answer"))


def pick_one(now: Situation) -> Draft:
    return now.reply(Move.CLARIFY, now.say("pick_one"))


def ask_for_maths(now: Situation) -> Draft:
    return back_to_work(now).after(now.say("thinking_aloud"))


def clarify(now: Situation) -> Draft:
    cases = {
        "which": "unclear_option",
        "quiz": "unclear_in_quiz",
        "leftover": "unclear_leftover",
        "blank": "blank",
        "repeated": "unclear_again",
    }
    if len(now.meaning.about) > 1 and now.meaning.words == joined(now.meaning.about) and "quiz" not in now.signs:
        return now.reply(Move.CLARIFY, now.say("unclear_list"))
    if key := next((key for sign, key in cases.items() if sign in now.signs), None):
        return now.reply(Move.CLARIFY, now.say(key))
    if needed := now.work.help.still_needed or (now.work.open_question and now.work.open_question.text):
        return now.reply(Move.CLARIFY, needed, None, needed).after(now.say("unclear_with_a_question"))
    key = "unclear_again" if "offered_hint" in now.signs else "unclear"
    return replace(now.reply(Move.CLARIFY, now.say(key)), offer="hint" if key == "unclear" else "")


def _offering_flag(now: Situation, shown: str) -> Draft:
    work = replace(now.work, said=tuple(dict.fromkeys((*now.work.said, *split_sentences(shown)))))
    draft = now.reply(Move.VERIFY, now.say("offer_flag"), work).after(shown, shown)
    return replace(draft, offer="flag")


def _last_reply(now: Situation) -> str:
    replies = (
        message.text.removeprefix(now.say("slower")).strip()
        for message in reversed(now.state.chat)
        if message.from_tutor
    )
    return next((text for text in replies if len(text.split()) > 4), now.open_question)


def _repeating(now: Situation, text: str) -> Draft:
    # It has been past the guard once, at the level that it needed then.
    level = Level(min(now.work.help.level, Level.FRAME))
    return replace(now.reply(Move.RECAP, "", None, text).after(text), level=level)
