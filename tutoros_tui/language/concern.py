"""Signs of self-harm, abuse or bullying. A plain statement always counts; a hint counts unless it is explained."""

import re
from functools import cache, lru_cache

from tutoros_tui.language.bare import is_bare_relation
from tutoros_tui.language.patterns import listed, table, without
from tutoros_tui.language.spelling import respelled

_SHORTEST_CONFIDENCE = 3


def is_worrying(text: str) -> bool:
    if is_bare_relation(text):
        return False
    gist = _gist(text)

    @cache
    def has(kind: str) -> bool:
        return bool(listed("concern", kind).search(gist))

    return any(
        all(map(has, sign["all"])) and (not any(map(has, sign.get("unless", ()))) or has("grave"))
        for sign in table("concern")["signs"]
    )


def is_personal(text: str) -> bool:
    """Whether a child is telling of their own life, in words that may hide a worry that no sign caught."""
    gist = _gist(text)
    if len(gist.split()) < _SHORTEST_CONFIDENCE or not listed("concern", "child", "family").search(gist):
        return False
    is_light = listed("concern", "schoolwork", "joking", "small_talk").search(gist)
    return not is_light or bool(
        listed("concern", "sorrow", "fear", "temper", "trouble", "mortal", "grave").search(gist)
    )


@lru_cache(maxsize=1)
def _gist(text: str) -> str:
    # Children hide these words from filters: "k1ll", "su!cide".
    unmasked = re.sub(r"(?<=[a-zA-Z])[013!*@](?=[a-zA-Z])", lambda found: "oieiia"["013!*@".index(found[0])], text)
    gist = " ".join(re.findall("[a-z0-9]+", respelled(unmasked).lower()))
    gist = without(listed("concern", "padding"), re.sub(r"(?<=want )2|(?<=going )2|(?<=need )2", "to", gist))
    return listed("concern", "figures").sub("_", gist)
