"""What is missing, stale or ill-fitting in one translated file."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from graphlib import CycleError
from typing import Any

from tutoros_tui.errors import TutorError
from tutoros_tui.evaluation.translations import fit, hearing
from tutoros_tui.evaluation.translations.files import Translation, rules
from tutoros_tui.words import words

_EXPECTS = re.compile(r"(.*expects)\.(?:right|wrong)")
_ALWAYS_FAULTS = ("shape", "open_brace", "bad_pattern", "not_taken", "not_solved")
"""These would break the tutor, so they cannot be on purpose."""
STALE = ("stale", "unrecorded")


@dataclass(frozen=True)
class Finding:
    name: str
    key: str
    kind: str
    facts: Mapping[str, object] = field(default_factory=dict)

    def __str__(self) -> str:
        place = ", ".join(filter(None, (f"{self.name}.toml", self.key)))
        return f"{place}: {words('evaluation/translations')['findings'][self.kind].format(**self.facts)}"


def findings(translation: Translation, listening: bool = True) -> list[Finding]:
    """`listening` also tries the expected replies and the example questions, which takes longer."""
    try:
        found = list(_compared(translation))
        if listening and translation.paths and not any(kind in _ALWAYS_FAULTS for _, (kind, _) in found):
            found += _tried(translation)
    except TutorError as error:
        return [Finding(translation.name, "", "broken", {"error": error})]
    return [
        Finding(translation.name, key, kind, facts)
        for key, (kind, facts) in found
        if kind in (*_ALWAYS_FAULTS, *STALE) or not translation.is_on_purpose(key)
    ]


def _compared(translation: Translation) -> Iterator[tuple[str, fit.Misfit]]:
    english, own = translation.english, translation.own
    needed = [key for key in english if key not in own and _needs_translating(translation, key)]
    if not translation.paths:
        yield from [("", ("no_file", {}))] if needed else []
        return
    yield from ((key, ("missing", {"english": repr(english[key])[:70]})) for key in needed)
    offered = _picked_names(own)
    for key, value in own.items():
        if key in english:
            yield from ((key, misfit) for misfit in _misfits(translation, key, value, offered))
            yield from [(key, ("stale", {"english": repr(english[key])[:200]}))] * translation.is_stale(key)
        elif not translation.is_("may_be_added", key):
            yield key, ("unknown", {})
    if translation.recorded is None and own.keys() & english.keys():
        yield "", ("unrecorded", {})


def _needs_translating(translation: Translation, key: str) -> bool:
    value = translation.english[key]
    if _EXPECTS.fullmatch(key):
        value = [reply for reply in value if reply not in rules()["heard_in_any_language"]]
    if key.rpartition(".")[2] == "unit" and isinstance(value, str) and value in words("maths/units"):
        return False
    is_optional = translation.is_("optional", key) or translation.is_("structure", key)
    return not is_optional and fit.has_words(value)


def _misfits(translation: Translation, key: str, value: Any, offered: set[str]) -> Iterator[fit.Misfit]:
    english = translation.english[key]
    if misshapen := list(fit.in_shape(english, value)):
        yield from misshapen
    elif translation.is_("structure", key):
        yield from [("structure", {})] if value != english else []
    elif _EXPECTS.fullmatch(key):
        lost = [reply for reply in english if re.search("[0-9{]", reply) and not fit.has_words(reply)]
        yield from (("lost_maths", {"names": reply}) for reply in lost if reply not in value)
    elif translation.is_("phrasings", key):
        return
    elif fit.is_a_pattern(english):
        yield from fit.as_a_pattern(english, value)
    elif not translation.is_("listened_for", key):
        yield from fit.as_said(f"{translation.name}:{key}", english, value, offered)


def _picked_names(own: dict[str, Any]) -> set[str]:
    """A lesson's picks, and the columns of their rows."""
    picks = {key: value for key, value in own.items() if "pick" in key.split(".")}
    rows = (row for value in picks.values() if isinstance(value, list) for row in value if isinstance(row, dict))
    return {
        f"{{{name}}}" for name in (*(key.rpartition(".")[2] for key in picks), *(key for row in rows for key in row))
    }


def _tried(translation: Translation) -> Iterator[tuple[str, fit.Misfit]]:
    entries = translation.english | translation.own
    for key in dict.fromkeys(found[1] for key in translation.own if (found := _EXPECTS.fullmatch(key))):
        misfits = hearing.unheard(entries.get(f"{key}.right", []), entries.get(f"{key}.wrong", []))
        yield from ((key, misfit) for misfit in misfits)
    if topic := re.fullmatch(r"topics/(\w+)/questions", translation.name):
        for kind in (key.removesuffix(".phrasings") for key in entries if key.endswith(".phrasings")):
            yield from ((f"{kind}.examples", misfit) for misfit in _examples_tried(translation, topic[1], kind))


def _examples_tried(translation: Translation, topic: str, kind: str) -> Iterator[fit.Misfit]:
    try:
        yield from hearing.untaken(f"{topic}.{kind}", translation.own.get(f"{kind}.examples", []))
    except (KeyError, RuntimeError, CycleError) as error:
        yield "bad_pattern", {"pattern": kind, "why": repr(error)}
