"""A question, a doubt or an idea in place of a page's answer. The page stays, so it can still be answered."""

import re

from tutoros_tui.kernel.doubts import is_, keywords, reply_to
from tutoros_tui.kernel.key_ideas import is_stated_in
from tutoros_tui.kernel.labels import Move
from tutoros_tui.kernel.show_me.examples import (
    idea_on_an_example,
    is_the_method,
)
from tutoros_tui.kernel.show_me.frames import idea_on_a_frame
from tutoros_tui.kernel.show_me.pages import introduced, key_idea_of, said
from tutoros_tui.kernel.show_me.questions import another_way, answer_to, reason_for_the_last_frame, sure_answer_to
from tutoros_tui.kernel.show_me.showing import Showing
from tutoros_tui.kernel.show_me.working import is_about_the_page
from tutoros_tui.kernel.situation import Draft
from tutoros_tui.kernel.voice import sentences
from tutoros_tui.kernel.wording import as_one_clause, hearing
from tutoros_tui.language.accents import unaccented
from tutoros_tui.language.meaning import Intent, Meaning
from tutoros_tui.maths.syntax.numbers import numbers_in

_THINKING = (Intent.WHY, Intent.HELP, Intent.CONFUSED, Intent.MOVE, Intent.LINE, Intent.UNCLEAR, Intent.DISPUTE)


def to_a_thought(showing: Showing, message: str, meaning: Meaning) -> Draft | None:
    """A right idea gets its yes before any doubt that it resembles. None if it is only a request."""
    page = showing.page
    if page.slip and meaning.topic == "slip" and page.slip not in showing.last_reply:
        return showing.asking_again(Move.EXPLAIN, page.slip)
    if meaning.intent is Intent.WANTS_ANSWER and is_about_the_page(page, showing.work, meaning):
        return _explained(showing, reply_to(message, showing.lesson)) or showing.staying(Move.RECAP, introduced(page))
    is_thinking = meaning.intent in _THINKING or bool(as_one_clause(meaning.words).actions)
    is_weighed = is_thinking and meaning.intent is not Intent.WHY
    weighed = _weighed(showing, message, meaning) if is_weighed else None
    if weighed and weighed.text.startswith(said("right_idea")):
        return weighed
    if meaning.intent not in (Intent.SKIP, Intent.HARDER, Intent.WAIT) or is_("only_asks", message):
        weighed = _explained(showing, sure_answer_to(showing, message, meaning)) or weighed
    if weighed or not is_thinking:
        return weighed
    if _is_a_question(showing, message, meaning):
        return _explained(showing, answer_to(showing, message, meaning))
    return _to_an_idea_unplaced(showing, message, meaning)


def _weighed(showing: Showing, message: str, meaning: Meaning) -> Draft | None:
    page, idea = showing.page, key_idea_of(showing.lesson)
    if page.is_open and page.kind == "frame":
        return idea_on_a_frame(showing, message, meaning)
    if page.part and (draft := idea_on_an_example(showing, message)):
        return draft
    theirs = as_one_clause(meaning.words or message)
    if page.is_open or theirs.denies or is_("only_asks", message):
        return None
    says_it_back = (idea and is_stated_in(idea, theirs)) or is_the_method(showing, message)
    return showing.asking_again(Move.VERIFY, said("right_idea")) if says_it_back else None


def _is_a_question(showing: Showing, message: str, meaning: Meaning) -> bool:
    """As opposed to a plea for help with the page's own question, which its hint answers."""
    page, asked = showing.page, keywords(message)
    objects = meaning.intent is Intent.DISPUTE or re.search(hearing()["objects"], unaccented(message.lower()))
    if meaning.intent is Intent.WHY or is_("asks_why", message) or (objects and asked):
        return True
    if asked and is_("only_asks", message) and is_("asks_a_meaning", message):
        return True
    if not page.is_open:
        return bool(asked) and (meaning.intent in (Intent.HELP, Intent.CONFUSED) or is_("only_asks", message))
    is_a_plea = meaning.intent in (Intent.HELP, Intent.CONFUSED) and not (asked and is_("only_asks", message))
    is_a_question = is_("only_asks", message) or is_("opens_as_a_question", message)
    return page.missed and bool(asked) and not is_a_plea and (is_a_question or not is_("has_seen_something", message))


def _to_an_idea_unplaced(showing: Showing, message: str, meaning: Meaning) -> Draft | None:
    is_talk = meaning.intent in (Intent.MOVE, Intent.LINE) or meaning.topic in ("idea", "on_topic", "leftover")
    is_talk |= showing.page.missed and meaning.intent is Intent.CONFUSED and bool(meaning.about)
    if not (is_talk or (meaning.intent is Intent.UNCLEAR and len(message.split()) > 2)):
        return None
    if draft := _explained(showing, reason_for_the_last_frame(showing)):
        return draft
    if showing.page.missed and said("see_where_it_leads") not in showing.last_reply:
        return showing.asking_again(Move.ASK, said("see_where_it_leads"))
    if showing.page.is_open:
        return showing.looking_closer(said("look_closer"))
    # It only says back the line that has just been written.
    if meaning.about and numbers_in(message) <= numbers_in("".join(line.text for line in showing.page.lines[-1:])):
        return showing.onward()
    idea = key_idea_of(showing.lesson)
    rule = said("key_idea", says=idea.says) if idea and showing.page.kind != "key_idea" else another_way(showing)
    return _explained(showing, sentences(said("from_words_alone"), rule))


def _explained(showing: Showing, reason: str) -> Draft | None:
    return showing.asking_again(Move.EXPLAIN, reason) if reason else None
