"""Hears an answer or an idea that is offered for a frame's question. Nothing here is marked."""

import re
from collections.abc import Collection
from dataclasses import replace

from tutoros_tui.kernel.answers import same_value
from tutoros_tui.kernel.doubts import cue, is_, likeliest
from tutoros_tui.kernel.expecting import is_listed, is_right, wants_maths
from tutoros_tui.kernel.ideas import is_said_in
from tutoros_tui.kernel.labels import Move
from tutoros_tui.kernel.show_me.offers import as_lessons_put_it, is_a_wrong_try, parted, verdict_on
from tutoros_tui.kernel.show_me.pages import page_at, said, the_first_that_fits
from tutoros_tui.kernel.show_me.questions import answer_to, sure_answer_to
from tutoros_tui.kernel.show_me.showing import Showing, agreed
from tutoros_tui.kernel.show_me.working import is_right_for_their_own, is_working_on_their_own
from tutoros_tui.kernel.situation import Draft
from tutoros_tui.kernel.voice import phrase, sentences
from tutoros_tui.kernel.wording import as_one_clause, hearing
from tutoros_tui.language.accents import unaccented
from tutoros_tui.language.meaning import Intent, Meaning
from tutoros_tui.maths.step import Expects
from tutoros_tui.maths.syntax.number_words import in_digits
from tutoros_tui.maths.syntax.numbers import numbers_in, numbers_in_order

_SURE_OF_THEIR_REASON = 0.68
_MAY_HIDE_AN_ANSWER = (Intent.WHY, Intent.WANTS_ANSWER, Intent.FRUSTRATED, Intent.WAIT, Intent.REPEAT)


def answer_on_a_frame(showing: Showing, message: str, meaning: Meaning) -> Draft | None:
    """None if the message is no answer, or is working on the learner's own problem."""
    page = showing.page
    # The "no" of "no me digas" answers nothing.
    if is_("only_asks", message) or meaning.intent is Intent.NO_SPOILERS:
        return None
    if is_("asks_about_a_number", message):
        reason = (answer_to if page.missed else sure_answer_to)(showing, message, meaning)
        return showing.asking_again(Move.EXPLAIN, reason) if reason else showing.looking_closer(said("look_closer"))
    offered, question = parted(message, meaning)
    right = verdict_on(offered, page)
    if draft := _to_the_hint(showing, offered, right) or (None if right else to_the_page_before(showing, offered)):
        return draft
    if not right and is_("offers_a_choice", message) and (draft := _to_a_choice_of_two(showing, message, meaning)):
        return draft
    if right is None:
        return None
    ways = (offered, meaning.maths, as_lessons_put_it(offered, page))
    is_foreseen = any(is_listed(text, page.expects) for text in ways if text)
    is_foreseen |= not right and meaning.intent is not Intent.LINE and is_a_wrong_try(offered, page)
    if not is_foreseen and _is_for_their_own(showing, message, meaning, right):
        return None
    if not right:
        return _to_a_wrong_answer(showing, message, meaning, is_foreseen)
    if reason := answer_to(showing, question, meaning) if question else "":
        settled = replace(page, ask=said("when_ready"), expects=Expects(), hint="", then="")
        texts = (sentences(said("thats_right"), then, reason, settled.ask) for then in (page.then, ""))
        return showing.on(settled).staying(Move.EXPLAIN, the_first_that_fits(*texts))
    return showing.turned(page.place + 1, sentences(agreed(page.expects), page.then))


def _is_for_their_own(showing: Showing, message: str, meaning: Meaning, right: bool) -> bool:
    """A number alone, from a learner who has been answering the frames, is for this one too."""
    if right:
        return "=" in message and is_right_for_their_own(showing.work, meaning)
    is_taking_part = showing.page.missed or showing.last_reply.startswith((said("right")[:-1], said("missed")))
    if is_taking_part and len(numbers_in_order(meaning.maths)) == 1 and "=" not in meaning.maths:
        return False
    return is_working_on_their_own(showing.page, showing.work, meaning)


def _to_the_hint(showing: Showing, message: str, right_for_the_frame: bool | None) -> Draft | None:
    """None where the reply does as well for the frame's own question."""
    expects, right = showing.page.hint_expects, showing.reply_to_the_hint(message)
    is_a_yes_or_no = is_right(said("no"), expects) is not None
    if right in (None, right_for_the_frame) or (right_for_the_frame and not is_a_yes_or_no):
        return None
    return showing.asking_again(Move.VERIFY, agreed(expects)) if right else showing.corrected()


def to_the_page_before(showing: Showing, message: str) -> Draft | None:
    """The page turns as soon as its answer is told, and the learner may only then catch up."""
    state, page = showing.state, showing.page
    was_told = page.place and showing.was_just_told
    before = page_at(page.place - 1, state, showing.work, showing.context) if was_told else None
    if not (before and is_right(message, before.expects)):
        return None
    return showing.asking_again(Move.ASK, phrase("show_me_caught_up", state))


def _to_a_choice_of_two(showing: Showing, message: str, meaning: Meaning) -> Draft | None:
    options = re.split(cue("offers_a_choice"), message)
    verdicts = ({is_right(option, showing.page.expects) for option in each} for each in (meaning.about, options))
    has_one_of_each = any(found == {True, False} for found in verdicts)
    return showing.looking_closer(said("one_of_those")) if has_one_of_each else None


def _to_a_wrong_answer(showing: Showing, message: str, meaning: Meaning, is_foreseen: bool) -> Draft | None:
    page = showing.page
    shown = numbers_in(f"{page.says} {page.ask} {page.figure}")
    objects = page.missed and re.search(hearing()["objects"], unaccented(message.lower())) and len(message.split()) > 3
    if objects and (reason := answer_to(showing, message, meaning)):
        return showing.asking_again(Move.EXPLAIN, reason)
    if draft := _to_a_true_sum(showing, meaning):
        return draft
    if numbers_in(message) and not page.missed and is_right(message, page.hint_expects):
        return showing.asking_again(Move.VERIFY, said("part_of_it"))
    is_a_try = is_foreseen or is_("only_a_hedge", re.split(cue("between_clauses"), message)[-1])
    if meaning.intent is Intent.FRUSTRATED and is_a_try and not page.missed:
        return showing.on(replace(page, tried=True)).helped(sentences(said("missed"), said("kindness")))
    if not is_foreseen:
        if meaning.maths and any(same_value(value, meaning.maths) for value in _values_in(page.hint, shown)):
            return showing.asking_again(Move.VERIFY, said("part_of_it"))
        # Talk about the page's own numbers is no answer.
        is_talk = wants_maths(page.expects) and not is_("only_a_hedge", message) and len(message.split()) > 2
        is_talk &= numbers_in(message) <= shown | numbers_in(page.hint)
        if (
            is_talk
            or (not meaning.maths and meaning.about and numbers_in(message) <= shown)
            or meaning.intent in _MAY_HIDE_AN_ANSWER
        ):
            return None
    likeness, foreseen = likeliest(message, showing.lesson) if showing.lesson and len(message.split()) > 2 else (0, "")
    return showing.corrected(foreseen * (likeness >= _SURE_OF_THEIR_REASON))


def _to_a_true_sum(showing: Showing, meaning: Meaning) -> Draft | None:
    left, _, right = meaning.maths.rpartition("=")
    is_true = left and wants_maths(showing.page.expects) and same_value(left, right)
    return showing.looking_closer(said("true_sum")) if is_true else None


def _values_in(hint: str, shown: Collection[object]) -> list[str]:
    """Those that the page does not give, so that a learner who has one has worked it out."""
    values = re.findall(r"[0-9]+(?:[./][0-9]+)?", in_digits(hint))
    return [value for value in values if not all(number in shown for number in numbers_in(value))]


def idea_on_a_frame(showing: Showing, message: str, meaning: Meaning) -> Draft | None:
    """A way to the answer that the frame itself gives, or a choice between it and another."""
    page, theirs = showing.page, as_one_clause(meaning.words or message)
    if draft := _to_a_true_sum(showing, meaning):
        return draft
    arithmetic = set(hearing()["arithmetic"])
    named, used = theirs.actions & arithmetic, as_one_clause(f"{page.hint} {page.then}").actions & arithmetic
    if len(used) == 1 and used < named and is_("offers_a_choice", message):
        return showing.asking_again(Move.HINT, said(f"operations.{min(used)}"))
    # What the page says to do may be only a step towards its answer.
    ours = (page.hint, page.then, "" if theirs.actions else page.says)
    if not is_("only_asks", message) and is_said_in(meaning.words or message, ours):
        return showing.asking_again(Move.VERIFY, said("right_idea"))
    return None
