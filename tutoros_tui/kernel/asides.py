"""A remark made during the opening guess or Show Me gets its own reply, and then the question is put again."""

from tutoros_tui.kernel.state import State
from tutoros_tui.kernel.voice import phrase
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
