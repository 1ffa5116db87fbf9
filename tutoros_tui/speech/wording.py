"""Reads speech.toml."""

from tutoros_tui.errors import TutorError
from tutoros_tui.extras import how_to_add
from tutoros_tui.words import Phrasebook

_said = Phrasebook("speech")
voice_command = _said.command


def wording(table: str, key: str, **facts: object) -> str:
    return _said(f"{table}.{key}", **facts)


def speech_error(key: str, **facts: object) -> TutorError:
    return TutorError(wording("problems", key, **facts))


def missing_extra() -> TutorError:
    return speech_error("extra", advice=how_to_add("speech"))


def install_error(key: str, **facts: object) -> TutorError:
    return TutorError(wording("install", key, **facts))
