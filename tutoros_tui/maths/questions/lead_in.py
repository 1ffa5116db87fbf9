"""A first sentence that only gives the number: `A lake is 4,862 m wide. Round this to the nearest hundred.`"""

import re
from itertools import takewhile

from tutoros_tui.maths.questions import slots
from tutoros_tui.maths.questions.items import Item, readings_of, respelt
from tutoros_tui.maths.questions.vocabulary import ASKS, STOP, listed
from tutoros_tui.words import words

_NUMBERS = (slots.amount(bare=True), slots.PERCENT)


def without_lead_in(question: str) -> str:
    """The rest of the question, with the number in place of "this". Empty if the first sentence says any more."""
    said = words("maths/questions")["lead_in"]
    text = respelt(question)
    pronouns = list(re.finditer(said["pronoun"], text, re.IGNORECASE))
    if len(pronouns) != 1:
        return ""
    for items in readings_of(question):
        stop = next((item.span[1] for item in items if item.word == STOP), len(text))
        if pronouns[0].start() < stop or re.search(said["hides_it"], text[:stop], re.IGNORECASE):
            break
        if number := _only_number(items):
            return text[stop : pronouns[0].start()] + number + text[pronouns[0].end() :]
    return ""


def _only_number(items: tuple[Item, ...]) -> str:
    first = (item for item in takewhile(lambda item: item.word != STOP, items) if item.typed or item.word != ASKS)
    telling = [item for item in first if not _is_scenery(item)]
    return telling[0].typed if len(telling) == 1 and any(slot.takes(telling[0]) for slot in _NUMBERS) else ""


def _is_scenery(item: Item) -> bool:
    is_ordinary = bool(slots.NOUN.takes(item)) and item.word not in listed("telling")
    return item.word != ASKS and (item.is_spare or is_ordinary or item.word in listed("gives_a_number"))
