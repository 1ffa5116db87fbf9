"""What is asked or remarked when no attempt is made."""

import re

from rapidfuzz import fuzz, process

from tutoros_tui.language.meaning import Intent, Meaning
from tutoros_tui.language.notation import as_typed
from tutoros_tui.language.patterns import any_of, listed, literally, table, whole_words, without
from tutoros_tui.language.spelling import respelled
from tutoros_tui.locales import per_language

_CLOSE_ENOUGH = 86


def request_in(gist: str, of_a_letter: bool = False) -> Meaning | None:
    """The first entry of requests.toml or remarks.toml that fits, with and without the fillers.

    `of_a_letter` says that the maths is one letter, which parts "give me x" from "give me 5".
    """
    core = without(listed("phrases", "padding"), gist)
    if term := _term_asked_about(core):
        return Meaning(Intent.WHY, topic=term)
    bare = without(listed("phrases", "openers"), core)
    wordings = dict.fromkeys(filter(None, (gist, core, bare)))
    if of_a_letter and any(map(listed("phrases", "value_of_a_letter").search, wordings)):
        return Meaning(Intent.WANTS_ANSWER)
    return next((meaning for pattern, meaning in _requests() if any(map(pattern.search, wordings))), None)


def nearest_request(gist: str) -> Meaning | None:
    """For spelling too far gone to mend word by word, such as `idontgetit`, and for a term said by itself."""
    found = process.extractOne(gist.replace(" ", ""), _common().keys(), scorer=fuzz.ratio, score_cutoff=_CLOSE_ENOUGH)
    if found:
        return request_in(_common()[found[0]])
    return (
        Meaning(Intent.WHY, topic=_terms()[gist])
        if gist in _terms() and not listed("attempts", "both").search(gist)
        else None
    )


def _term_asked_about(core: str) -> str | None:
    # A pattern for every term would take longer to build than all the others together.
    present = tuple(term for term in _terms() if term in core)
    found = _glossary_question(present).search(core) if present else None
    return _terms()[next(filter(None, found.groups()))] if found else None


@per_language()
def _requests() -> list[tuple[re.Pattern[str], Meaning]]:
    return [
        (
            whole_words(entry["say"]),
            Meaning(Intent(entry["intent"]), topic=entry.get("topic", ""), yes=entry.get("yes")),
        )
        for entry in (*table("requests")["entries"], *table("remarks")["entries"])
    ]


@per_language()
def _common() -> dict[str, str]:
    return {typed.replace(" ", ""): respelled(typed) for typed in table("phrases")["common"]}


@per_language()
def _terms() -> dict[str, str]:
    return {
        as_typed(respelled(name), frozenset()).gist + ending: key
        for key, entry in table("glossary").items()
        for name in (key.replace("-", " "), *entry.get("also", ()))
        for ending in ("s", "")
    }


def _glossary_question(terms: tuple[str, ...]) -> re.Pattern[str]:
    frames = re.sub(r"\((?!\?)", "(?:", any_of(table("phrases")["definitions"]))
    return re.compile(rf"(?<![^ ]){frames.replace('@', f'({literally(terms)})')}(?![^ ])")
