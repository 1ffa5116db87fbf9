"""A remark made during the opening guess or Show Me gets its own reply, and then the question is put again."""

from tutoros_tui.kernel.expecting import is_right
from tutoros_tui.kernel.labels import Move
from tutoros_tui.kernel.show_me.pages import page_at, said
from tutoros_tui.kernel.show_me.replies import Showing
from tutoros_tui.kernel.show_me.thoughts import thought_on_a_page
from tutoros_tui.kernel.situation import Draft
from tutoros_tui.kernel.state import State
from tutoros_tui.kernel.voice import phrase, sentences
from tutoros_tui.language.meaning import Intent, Meaning
from tutoros_tui.words import words


def to_small_talk(state: State, meaning: Meaning) -> str:
    """Empty for any other message."""
    if meaning.topic == "sorry":
        return phrase("no_need_for_sorry", state)
    if meaning.intent is not Intent.CHAT or meaning.topic in ("hearsay", "undo"):
        return ""
    key = "may_have_missed" if meaning.personal else f"chat_{meaning.topic}"
    return phrase(key if key in words("kernel/voice") else "chat", state, left=len(state.waiting) + 1)


def aside_on_a_page(showing: Showing, message: str, meaning: Meaning) -> Draft | None:
    """None where the page has a better reply of its own."""
    state, page = showing.state, showing.page
    if not message.strip() or said.command(message) or is_right(message, page.expects):
        return None
    if meaning.topic == "bored" and any(phrase("show_me_bored", state) in each.text for each in state.chat):
        return showing.left(said("straight_on"))
    if not (aside := _to_the_page_before(showing, message, meaning) or _to_a_remark(showing, message, meaning)):
        return thought_on_a_page(showing, message, meaning)
    return Draft(Move.ASK, page.ask if page.is_open else said("go_on"), showing.state, aside)


def _to_the_page_before(showing: Showing, message: str, meaning: Meaning) -> str:
    """The page turns as soon as its question is settled, and the learner may still be thinking about that one."""
    state, page = showing.state, showing.page
    ours = next((each.text for each in reversed(state.chat) if each.from_tutor), "")
    if not page.place or page.missed or page.kind != "frame":
        return ""
    if meaning.topic == "verdict" and ours.startswith((said("right"), said("right_to_deny"))):
        return phrase("show_me_was_right", state)
    was_told = ours.startswith((said("missed"), said("shown")))
    before = page_at(page.place - 1, state, showing.work, showing.context) if was_told else None
    return phrase("show_me_caught_up", state) if before and is_right(message, before.expects) else ""


def _to_a_remark(showing: Showing, message: str, meaning: Meaning) -> str:
    state, page = showing.state, showing.page
    if is_right(message, page.expects) is False:
        return ""
    if meaning.topic in ("bored", "how_long"):
        lesson = showing.context.lesson_named(showing.work.problem.lesson)
        count = len(lesson.frames) if lesson and page.kind == "frame" else 0
        how_far = phrase("show_me_how_far", state, number=page.place + 1, count=count) if count else ""
        return sentences(how_far, to_small_talk(state, meaning) or phrase("show_me_bored", state))
    return phrase("show_me_not_marked", state) if meaning.topic == "marked" else to_small_talk(state, meaning)
