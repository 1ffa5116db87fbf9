"""How a message is being read, shown while it is typed."""

from tutoros_tui.kernel.proposal import hearing
from tutoros_tui.kernel.state import State
from tutoros_tui.language.meaning import Intent
from tutoros_tui.language.understand import understand
from tutoros_tui.maths.answers.measure import in_words
from tutoros_tui.maths.limits import MAX_CHARACTERS
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.verdict import Refusal


def preview(state: State, text: str) -> str:
    if len(text) > MAX_CHARACTERS:
        return ""
    heard = hearing(state)
    meaning = understand(text, heard)
    if meaning.intent is not Intent.LINE:
        return ""
    if meaning.option is not None:
        return heard.options[meaning.option]
    try:
        return " ".join(
            filter(None, (show(read(meaning.maths.lstrip("= "))), meaning.unit, in_words(meaning.direction)))
        )
    except Refusal:
        return ""
