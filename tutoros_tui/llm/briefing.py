"""Everything that a model is told about a turn: the board as the learner sees it, and one message without names."""

import re
import unicodedata
from collections.abc import Iterable
from typing import Any

from tutoros_tui.kernel.goals import prompt_of
from tutoros_tui.kernel.situation import Situation
from tutoros_tui.kernel.voice import sentences, split_sentences
from tutoros_tui.llm.wording import any_of, said, vouched
from tutoros_tui.words import singular

_WORD = r"[^\W\d_]{2,}"
_CONTACT = r"\S+@\S+|(?:https?://|www\.)\S+|(?<!\S)@\w+|\d(?: ?\d){8,}|\d{3}[-. )]+\d{3}[-. ]\d{4}"


def briefing(now: Situation, names: Iterable[str]) -> dict[str, Any]:
    """What the model is told. Earlier messages are left out, since they may hold an answer or something private."""
    work, chat = now.work, now.state.chat
    last_said = split_sentences(chat[-1].text)[-1] if chat and chat[-1].text else ""
    return {
        "problem": sentences(prompt_of(work.part), work.part.maths),
        "working": work.accepted,
        "tutor_asked": last_said if last_said.endswith("?") else "",
        "message": anonymous(now.message, names),
    }


def anonymous(message: str, names: Iterable[str]) -> str:
    known = {_folded(word) for name in names for word in re.findall(_WORD, unicodedata.normalize("NFC", name))}
    introduced = rf"({any_of(vouched('private')['introductions'])}\.? +)(?i:{_WORD})(?-i: [A-Z]{_WORD})?"
    text = re.sub(_CONTACT, said("private"), unicodedata.normalize("NFC", message))
    text = re.sub(introduced, rf"\1{said('someone')}", text, flags=re.IGNORECASE)
    return re.sub(_WORD, lambda word: said("someone") if _is_among(word[0], known) else word[0], text)


def _is_among(word: str, names: set[str]) -> bool:
    return bool({_folded(word), singular(_folded(word))} & names)


def _folded(word: str) -> str:
    return "".join(mark for mark in unicodedata.normalize("NFKD", word) if not unicodedata.combining(mark)).casefold()
