"""Replies to a learner's own thinking: an answer to the tutor's question, or an idea put in words."""

import re
from dataclasses import replace

from tutoros_tui.kernel.answers import same_value
from tutoros_tui.kernel.expecting import is_a_denial
from tutoros_tui.kernel.labels import Move
from tutoros_tui.kernel.ladder import Level
from tutoros_tui.kernel.replies.helping import next_rung, notice, question_instead
from tutoros_tui.kernel.situation import Draft, Situation
from tutoros_tui.kernel.state import OpenQuestion
from tutoros_tui.kernel.voice import label, sentences
from tutoros_tui.kernel.wording import as_one_clause, hearing
from tutoros_tui.language.accents import unaccented
from tutoros_tui.maths.step import Question


def agree(now: Situation) -> Draft:
    """A yes, and then the next small step."""
    question, offered = _question(now), now.meaning.maths.strip(" ?.=")
    if offered and not now.meaning.unit and not is_a_denial(now.message):
        agreed = now.say("check_right", answer=offered)
    else:
        agreed = now.say("agreed_with_a_no" if is_a_denial(now.message) else "agreed")
    if question.kind == "mistake" and not now.found.step_reached:
        fix = now.say("now_fix_it" if now.work.part.maths else "now_try_again")
        return replace(now.reply(Move.VERIFY, fix), asks="plan").after(agreed)
    small = now.step.question
    if (
        small
        and not now.step.final
        and (given := [each for each in now.meaning.about if same_value(small.answer, each)])
    ):
        # "Yes, by 2" has answered the next question too.
        return _use_it(now).after(
            sentences(agreed, now.say("piece", piece=given[0])) if not offered else agreed, given[0]
        )
    is_early = (question.kind == "notice" or now.found.step_reached) and now.work.help.level < Level.IDEA
    onward = next_rung(now) if is_early else None
    return (onward or _use_it(now)).after(agreed)


def teach_the_slip(now: Situation) -> Draft | None:
    """They hold to the idea behind their mistake, so it is taught."""
    asked = now.work.open_question
    if not (asked.kind == "mistake" if asked else now.wrong_line):
        return None
    return _teaching(
        now, now.work.help.slip_teaching, now.say("try_line_again" if now.work.part.maths else "now_try_again")
    )


def fix_it_then(now: Situation) -> Draft:
    """They say that they see their slip, and their next line will show if they do."""
    if now.work.help.missed_last:
        return now.reply(Move.ASK, now.open_question, None, now.open_question)
    return replace(now.reply(Move.ASK, now.say("now_fix_it" if now.work.part.maths else "now_try_again")), asks="plan")


def smaller_after_the_idea(now: Situation) -> Draft | None:
    return question_instead(now) if _question(now).kind == "idea" else None


def agree_with_the_idea(now: Situation) -> Draft:
    if first := now.found.idea and now.found.idea.first_sum:
        asked = Question(label("comes_to").format(sum=first), first, label("once_more"))
        work = now.work.helped(question=asked, misses=0)
        return now.reply(Move.VERIFY, asked.ask, work, asked.ask).after(now.say("idea_right"))
    if re.search(hearing()["is_still_stuck"], unaccented(now.message.lower())) and (hint := next_rung(now)):
        return hint.after(now.say("right_so_far"))
    if now.wrong_line:
        fix = now.say("now_fix_it" if now.work.part.maths else "now_try_again")
        return now.reply(Move.VERIFY, fix).after(now.say("idea_fixes_it"))
    question = now.say("write_it" if now.work.part.maths else "work_it_out")
    is_a_start = now.found.idea and now.found.idea.is_a_start
    # The value that comes back is this step's, even where stopping at it would be a known mistake.
    work = now.work.helped(question=now.step.question) if is_a_start and not now.work.part.maths else now.work
    agreed = now.say("idea_starts_it" if is_a_start else "idea_right")
    return replace(now.reply(Move.VERIFY, question, work), asks="plan").after(agreed)


def question_the_idea(now: Situation) -> Draft | None:
    """By the known mistake's own question, or else by what it overlooks."""
    if not (known := now.found.idea and now.found.idea.mistake):
        return None
    if known.ask and known.expects.right and not now.work.part.maths and not _is_about_an_answer(known.ask):
        work = now.work.helped(about_the_slip=known.ask, slip_expects=known.expects, slip_teaching=known.teach)
        return now.helping(Move.ASK, known.ask, now.same_rung, "mistake", work)
    return _teaching(now, known.teach, now.say("what_instead"))


def ask_it_again(now: Situation) -> Draft | None:
    """Once, when what came back was no answer to it."""
    question, asked = now.open_question, now.work.open_question
    return now.reply(Move.CLARIFY, question, None, question) if asked and question.endswith(asked.text) else None


def try_the_idea(now: Situation) -> Draft:
    if now.goal.options and now.meaning.topic != "idea":
        return now.reply(Move.ASK, now.say("try_the_idea_as_an_option"))
    # There is nothing to try in "is it like an equation".
    is_a_question = not as_one_clause(now.meaning.words).actions and now.meaning.topic == "idea"
    if is_a_question and (hint := hint_for_a_guess(now)):
        return hint
    if is_a_question:
        return now.reply(Move.ASK, now.open_question, None, now.open_question).after(now.say("beyond_words_idea"))
    return now.reply(Move.ASK, now.say("try_the_idea" if now.work.part.maths else "try_the_idea_as_a_sum"))


def hint_for_a_guess(now: Situation) -> Draft | None:
    """A method that is only asked about is not sent off to be tried, since it may be wrong."""
    hint = look_first(now) or next_rung(now)
    return hint and hint.after(now.say("unsure_of_it"))


def look_first(now: Situation) -> Draft | None:
    return notice(now) or question_instead(now)


def _is_about_an_answer(question: str) -> bool:
    return bool(re.search(hearing()["about_an_answer"], question, re.IGNORECASE))


def _use_it(now: Situation) -> Draft:
    return replace(
        now.reply(Move.VERIFY, now.say("after_check" if now.work.part.maths else "work_it_out")), asks="plan"
    )


def _teaching(now: Situation, teaching: str, question: str) -> Draft | None:
    draft = now.helping(Move.EXPLAIN, teaching, max(now.same_rung, Level.NOTICE), "why")
    return replace(draft, wording=sentences(draft.wording, question)) if draft else None


def _question(now: Situation) -> OpenQuestion:
    assert now.work.open_question
    return now.work.open_question
