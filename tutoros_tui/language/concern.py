"""Signs of self-harm, abuse or bullying. A false alarm costs one turn, so the lists lean towards raising it."""

import re

from tutoros_tui.language.bare import is_bare_relation
from tutoros_tui.language.patterns import listed, table, without
from tutoros_tui.language.spelling import respelled


def is_worrying(text: str) -> bool:
    if is_bare_relation(text):
        return False
    # Children hide these words from filters: "k1ll", "su!cide".
    unmasked = re.sub(r"(?<=[a-zA-Z])[013!*@](?=[a-zA-Z])", lambda found: "oieiia"["013!*@".index(found[0])], text)
    gist = " ".join(re.findall("[a-z0-9]+", respelled(unmasked).lower()))
    gist = without(listed("concern", "padding"), re.sub(r"(?<=want )2|(?<=going )2|(?<=need )2", "to", gist))
    gist = listed("concern", "harmless").sub("_", gist)
    groups = (["signs"], *table("concern")["together"])
    return any(all(listed("concern", name).search(gist) for name in group) for group in groups)
