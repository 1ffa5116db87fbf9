"""Picks the tutor's words from voice.toml."""

import re
from typing import Any

from tutoros_tui.kernel.state import Context, State
from tutoros_tui.words import words


def phrase(key: str, state: State, tone: str = "curious", **facts: object) -> str:
    """The variant that was heard longest ago, so that the tutor does not sound like a form letter."""
    entry = words("kernel/voice")[key]
    if isinstance(entry, dict):
        entry = entry.get(tone, entry["curious"])
    variants = [entry] if isinstance(entry, str) else entry
    said = [message.text for message in state.chat if message.from_tutor]

    def last_heard(variant: str) -> int:
        telltale = max(variant.replace("}", "{").split("{")[::2], key=len)
        return max((index for index, text in enumerate(said) if telltale in text), default=-1)

    start = state.seed % len(variants)
    return str(min(variants[start:] + variants[:start], key=last_heard)).format(**facts)


def for_the_class(key: str, context: Context) -> str:
    """Outside a class there is no teacher to tell, and an entry named KEY_no_class says so."""
    return f"{key}_no_class" if not context.in_a_class and f"{key}_no_class" in words("kernel/voice") else key


def label(key: str) -> Any:
    return words("kernel/voice")["labels"][key]


def sentences(*parts: str) -> str:
    return " ".join(part for part in parts if part)


def split_sentences(text: str) -> list[str]:
    return re.split(r"(?<=[.?!]) +", text) if text else []
