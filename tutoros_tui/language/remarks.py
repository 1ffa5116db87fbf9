"""What is asked or remarked, as the learned reader takes it. Nothing found here can be marked."""

import re
from collections import Counter

from tutoros_tui.language.accents import unaccented
from tutoros_tui.language.classifier import trained
from tutoros_tui.language.features import features_of, words_of
from tutoros_tui.language.meaning import METHOD, Hearing, Intent, Meaning, SaidMove
from tutoros_tui.language.patterns import table
from tutoros_tui.language.rewording import as_written
from tutoros_tui.language.spelling import undecorated
from tutoros_tui.language.terms import term_asked_about, term_by_itself, term_in

REPLY = "unclear on_topic"
"""The label for words about the problem that ask for nothing, such as a reply to the tutor's question."""
LEFTOVER = Meaning(Intent.UNCLEAR, topic="leftover")
REQUESTS = frozenset(Intent) - {Intent.LINE, Intent.MOVE, Intent.ACKNOWLEDGE, Intent.CHAT, Intent.UNCLEAR}

# In thousandths. It must be surer of what is hard to take back.
_SURE = 280
_SURER = {Intent.SKIP: 500, Intent.NO_SPOILERS: 400, Intent.WANTS_ANSWER: 450, Intent.MOVE: 450, Intent.CHAT: 380}
_IDEA, _SURE_OF_AN_IDEA = "help idea", 520
_YES_OR_NO = {"yes": True, "please": True, "no": False}


def remark_in(text: str, hearing: Hearing) -> Meaning:
    """Unclear when the reader is unsure. Words that seem to offer maths come back as a line with none in it."""
    plain = unaccented(undecorated(text))
    text = as_written(plain, hearing) if re.search(r"\w", plain) else _in_words(text)
    said = words_of(text, hearing.letters)
    if term := term_asked_about(said):
        return Meaning(Intent.WHY, topic="word", term=term)
    if " ".join(said) in table("phrases")["plain_yes"]:
        return Meaning(Intent.ACKNOWLEDGE, yes=True)
    if not text:
        return Meaning(Intent.UNCLEAR)
    intent, narrower = _likeliest(trained("intents").chances(features_of(text, hearing.letters, hearing.asked)))
    topic, _, term = narrower.partition(" ")
    if intent is Intent.UNCLEAR and text.endswith("?") and not hearing.asked and (term := term_by_itself(said)):
        return Meaning(Intent.WHY, topic="word", term=term)
    if topic == Intent.NO_SPOILERS:
        return Meaning(intent, also=Intent.NO_SPOILERS)
    if intent is Intent.MOVE:
        return Meaning(intent, move=SaidMove(METHOD))
    term = term or (term_in(text, hearing.letters) if topic == "word" else "")
    return Meaning(intent, topic="" if topic in ("yes", "no") else topic, term=term, yes=_YES_OR_NO.get(topic))


def _likeliest(chances: dict[str, int]) -> tuple[Intent, str]:
    """The intent is chosen first, so that doubt between two of its topics is no doubt about it."""
    intents = Counter[Intent]()
    for label, chance in chances.items():
        intents[Intent(label.partition(" ")[0])] += chance
    [(intent, chance)] = intents.most_common(1)
    if chance < _SURER.get(intent, _SURE):
        return Intent.UNCLEAR, ""
    label = max((label for label in chances if label.partition(" ")[0] == intent), key=chances.__getitem__)
    # Almost any sentence about maths looks a little like an idea.
    return (
        (Intent.UNCLEAR, "on_topic")
        if label == _IDEA and chance < _SURE_OF_AN_IDEA
        else (intent, label.partition(" ")[2])
    )


def _in_words(signs: str) -> str:
    """What a message of emoji or question marks amounts to."""
    return next((said for said, pattern in table("phrases")["wordless"].items() if re.search(pattern, signs)), "")
