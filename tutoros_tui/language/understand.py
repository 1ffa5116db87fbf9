"""Reads a message against the board: maths first, then a move in words, then the phrase lists."""

import re

from text_to_num import alpha2digit

from tutoros_tui.language.meaning import Hearing, Intent, Meaning, SaidMove
from tutoros_tui.words import words

_MATHS_RUN = re.compile(r"(?:(?<![a-zA-Z'])[a-zA-Z](?![a-zA-Z'])|[^a-zA-Z'])+")


def understand(text: str, hearing: Hearing) -> Meaning:
    phrases = words("language/phrases")
    plain = alpha2digit(text.strip().lower(), "en", 0)
    if plain in (options := [option.lower() for option in hearing.options]):
        return Meaning(Intent.LINE, option=options.index(plain))
    if move := _move(plain):
        return Meaning(Intent.MOVE, move=move)
    bare = re.sub(r"[^a-z ]", "", plain)
    for intent, listed in phrases["intents"].items():
        if any(re.search(rf"\b{phrase}\b", bare) for phrase in listed):
            return Meaning(Intent(intent))
    notes = words("maths/notes")
    if bare in notes["no_solution"] + notes["every_number"]:
        return Meaning(Intent.LINE, bare)
    if not re.search(r"[a-zA-Z]{2}", text) and re.search(r"[0-9=/]", text):
        return Meaning(Intent.LINE, text)
    maths = max(_MATHS_RUN.findall(plain), key=len, default="").strip()
    return Meaning(Intent.LINE, maths) if "=" in maths else Meaning(Intent.UNCLEAR)


def _move(plain: str) -> SaidMove | None:
    amount = re.search(r"[-−]?[0-9][0-9./]*[a-z]?\b", plain)
    for action, verbs in words("language/phrases")["moves"].items():
        if amount and not plain.startswith("why") and any(verb in plain for verb in verbs):
            return SaidMove(action, amount[0], "both" if "both" in plain else "")
    return None
