"""A turn taken while a page of Show Me is on the board: an answer, a command, a question or a remark."""

from tutoros_tui.kernel.asides import to_small_talk
from tutoros_tui.kernel.buttons import pressed
from tutoros_tui.kernel.doubts import is_, keywords, reply_to
from tutoros_tui.kernel.labels import Move
from tutoros_tui.kernel.show_me.examples import (
    answer_while_sharing,
    answer_while_watching,
)
from tutoros_tui.kernel.show_me.frames import answer_on_a_frame, to_the_page_before
from tutoros_tui.kernel.show_me.pages import hinted, in_words, introduced, key_idea_of, said
from tutoros_tui.kernel.show_me.questions import another_way
from tutoros_tui.kernel.show_me.showing import Showing
from tutoros_tui.kernel.show_me.thoughts import to_a_thought
from tutoros_tui.kernel.show_me.working import (
    ASKS_ABOUT_THE_PROBLEM,
    is_about_the_page,
    is_right_for_their_own,
    is_working_on_their_own,
)
from tutoros_tui.kernel.situation import Draft
from tutoros_tui.kernel.voice import phrase, sentences
from tutoros_tui.language.meaning import Intent, Meaning

_BY_BUTTON = {"next": "next", "clue": "clue", "stuck": "clue"}
_STUCK = (Intent.HELP, Intent.CONFUSED, Intent.WHY, Intent.TEACH, Intent.EXAMPLE, Intent.WANTS_ANSWER)
_ANSWERED = {"frame": answer_on_a_frame, "worked": answer_while_watching, "half": answer_while_sharing}


def reply_on_a_page(showing: Showing, message: str, meaning: Meaning) -> Draft | None:
    """None if the message is about the learner's own problem."""
    page, command = showing.page, _BY_BUTTON.get(pressed(message) or "") or said.command(message)
    if not message.strip() or command == "next":
        return showing.onward()
    if (page.is_open or page.part) and (draft := _ANSWERED[page.kind](showing, message, meaning)):
        return draft
    if page.kind == "key_idea" and (draft := to_the_page_before(showing, message)):
        return draft
    if command == "back":
        return showing.turned(max(0, page.place - 1))
    if command == "clue" or (meaning.intent is Intent.SKIP and page.begun and is_("gives_up", message)):
        return _to_a_plea(showing, meaning)
    if _is_about_their_own(showing, message, meaning):
        return None
    if draft := _about_show_me(showing, message):
        return draft
    return (
        _to_small_talk(showing, meaning) or to_a_thought(showing, message, meaning) or _to_a_request(showing, meaning)
    )


def _is_about_their_own(showing: Showing, message: str, meaning: Meaning) -> bool:
    page, work = showing.page, showing.work
    if meaning.intent in (*ASKS_ABOUT_THE_PROBLEM, Intent.SKIP) and not page.begun:
        return not (is_about_the_page(page, work, meaning) or reply_to(message, showing.lesson))
    if page.kind == "half" and "=" not in meaning.maths:
        return is_right_for_their_own(work, meaning)
    return is_working_on_their_own(page, work, meaning)


def _about_show_me(showing: Showing, message: str) -> Draft | None:
    if showing.page.kind == "key_idea" and is_("asks_to_remember", message):
        return showing.asking_again(Move.ENCOURAGE, said("kept"))
    if is_("asks_what_follows", message):
        return showing.asking_again(Move.ENCOURAGE, said("your_own_comes_later"))
    return showing.asking_again(Move.ASK, said("may_skip")) if is_("asks_to_be_let_off", message) else None


def _to_small_talk(showing: Showing, meaning: Meaning) -> Draft | None:
    state, page, lesson = showing.state, showing.page, showing.lesson
    if meaning.topic == "bored" and any(phrase("show_me_bored", state) in each.text for each in state.chat):
        return showing.left(said("straight_on"))
    reply = to_small_talk(state, meaning)
    if meaning.topic in ("bored", "how_long"):
        count = len(lesson.frames) if lesson and page.kind == "frame" else 0
        how_far = phrase("show_me_how_far", state, number=page.place + 1, count=count) if count else ""
        reply = sentences(how_far, reply or phrase("show_me_bored", state))
    elif meaning.topic == "marked":
        reply = phrase("show_me_not_marked", state)
    elif meaning.topic == "verdict" and showing.last_reply.startswith((said("right"), said("right_to_deny"))):
        reply = phrase("show_me_was_right", state) * (not keywords(meaning.words) - keywords(said("verdict_words")))
    elif meaning.topic in ("other", "") and reply and not meaning.personal:
        reply = reply_to(meaning.words, lesson) or reply
    return showing.asking_again(Move.ASK, reply) if reply else None


def _to_a_request(showing: Showing, meaning: Meaning) -> Draft:
    page, intent = showing.page, meaning.intent
    if intent is Intent.TEACH and meaning.topic == "formula" and (idea := key_idea_of(showing.lesson)):
        return showing.asking_again(Move.EXPLAIN, said("kept") if page.kind == "key_idea" else in_words(idea))
    if intent is Intent.HARDER or (intent is Intent.SKIP and meaning.topic != "easier"):
        return showing.left(said("straight_on") * (not showing.was_started))
    if intent is Intent.NO_SPOILERS:
        return showing.asking_again(Move.ASK, said("yours_then")) if page.is_open else showing.left(said("yours_then"))
    if intent is Intent.WAIT:
        return showing.staying(Move.WAIT, said("wait"))
    if intent is Intent.SLOWER:
        return showing.asking_again(
            Move.RECAP, sentences(said("slowly"), page.says if page.is_open else another_way(showing))
        )
    if intent is Intent.REPEAT or (intent is Intent.TEACH and not page.begun):
        return showing.staying(Move.RECAP, introduced(page))
    if intent is Intent.TEACH and page.place:
        return showing.turned(0, said("from_the_start"))
    if intent in (*_STUCK, Intent.FRUSTRATED, Intent.SKIP):
        return _to_a_plea(showing, meaning)
    if intent is Intent.ACKNOWLEDGE:
        return showing.asking_again(Move.ASK, "") if page.is_open else showing.onward()
    if page.is_open:
        return showing.asking_again(Move.CLARIFY, said("unheard"))
    return showing.staying(Move.CLARIFY, sentences(said("not_followed"), said("go_on")))


def _to_a_plea(showing: Showing, meaning: Meaning) -> Draft:
    page, kindness = showing.page, said("kindness") * (meaning.intent is Intent.FRUSTRATED)
    if not page.is_open:
        is_lost = meaning.intent in (Intent.CONFUSED, Intent.FRUSTRATED) and (page.lines or page.kind == "key_idea")
        way = another_way(showing) if is_lost else ""
        return showing.asking_again(Move.EXPLAIN, sentences(kindness, way)) if way else showing.onward(kindness)
    if kindness and page.missed and kindness not in showing.last_reply:
        return showing.staying(Move.ENCOURAGE, sentences(kindness, hinted(page)))
    return showing.helped(kindness)
