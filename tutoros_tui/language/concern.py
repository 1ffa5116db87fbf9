"""Signs of self-harm, abuse or bullying. A plain statement always counts; a hint counts unless it is explained."""

import re

from tutoros_tui.language.bare import is_bare_relation
from tutoros_tui.language.patterns import listed, table, without
from tutoros_tui.language.spelling import respelled

_SHORTEST_CONFIDENCE = 3


def is_worrying(text: str) -> bool:
    if is_bare_relation(text):
        return False
    gist = _gist(text)
    # Figures of speech are looked for last, since most messages show no sign even with them in.
    return any(
        _shows(gist, sign["all"]) and _shows(_literal(gist), sign["all"]) and not _excused(gist, sign.get("unless", []))
        for sign in table("concern")["signs"]
    )


def is_personal(text: str) -> bool:
    """Whether a child is telling of their own life, in words that may hide a worry that no sign caught."""
    gist = _literal(_gist(text))
    if len(gist.split()) < _SHORTEST_CONFIDENCE or not _has(gist, "child", "family"):
        return False
    is_dark = _has(gist, "sorrow", "fear", "temper", "trouble", "mortal", "grave")
    return is_dark or (_has(gist, "confiding") and not _has(gist, "schoolwork", "joking", "small_talk"))


def _shows(gist: str, kinds: list[str]) -> bool:
    return all(_has(gist, kind) for kind in kinds)


def _excused(gist: str, kinds: list[str]) -> bool:
    return _has(gist, *kinds) and not _has(gist, "grave")


def _literal(gist: str) -> str:
    return listed("concern", "figures").sub("_", gist)


def _has(gist: str, *kinds: str) -> bool:
    return any(listed("concern", kind).search(gist) for kind in kinds)


def _gist(text: str) -> str:
    # Children hide these words from filters: "k1ll", "su!cide".
    unmasked = re.sub(r"(?<=[a-zA-Z])[013!*@](?=[a-zA-Z])", lambda found: "oieiia"["013!*@".index(found[0])], text)
    gist = " ".join(re.findall("[a-z0-9]+", respelled(unmasked).lower()))
    return without(listed("concern", "padding"), re.sub(r"(?<=want )2|(?<=going )2|(?<=need )2", "to", gist))
