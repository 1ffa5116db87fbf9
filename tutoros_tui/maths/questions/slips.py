"""Tells a slip in typing plain maths from a question that is only not understood."""

from contextlib import suppress

from tutoros_tui.maths.limits import MAX_CHARACTERS, MAX_QUESTION
from tutoros_tui.maths.lines.plan import steps_from
from tutoros_tui.maths.lines.task import task_for
from tutoros_tui.maths.questions.items import Item, readings_of
from tutoros_tui.maths.questions.reading import read_question
from tutoros_tui.maths.verdict import Refusal, Unreadable, Unsupported

_SOUND = ("2x + 1 = 7", "2x + 4x")


def slip_in(text: str) -> Refusal | None:
    """None for anything that could be a question as it stands."""
    items = next(readings_of(text[:MAX_QUESTION]))
    maths = maths_among(items)
    others = [item for item in items if item not in maths and not item.is_spare]
    if len(maths) != 1 or len(others) > 1 or not all(item.word.isalpha() for item in others):
        return None
    if len(maths[0].typed) > MAX_CHARACTERS:
        return Unreadable("too_long", limit=MAX_CHARACTERS)
    if not (line := maths[0].node):
        # Beside a word that is not understood, the notation may be a new one and no slip.
        return maths[0].fault if any(read_question(text.replace(maths[0].typed, sound)) for sound in _SOUND) else None
    try:
        with suppress(Unsupported):
            task = task_for(line)
            steps_from(task, task.start)
    except Unreadable as refusal:
        return refusal if is_bare(items) else None
    return None


def maths_among(items: tuple[Item, ...]) -> list[Item]:
    return [item for item in items if item.fault or (item.node and not item.is_spare)]


def is_bare(items: tuple[Item, ...]) -> bool:
    return not any(item.typed.isalpha() and not item.node for item in items)
