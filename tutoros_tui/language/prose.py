"""What the words round a problem say about it."""

import re

from tutoros_tui.language.bare import is_bare_relation
from tutoros_tui.language.patterns import listed
from tutoros_tui.language.spelling import respelled

_LONGEST = 5000


def is_graded(text: str) -> bool:
    """Whether the work is called homework, a test or marked."""
    if is_bare_relation(text):
        return False
    gist = " ".join(re.findall("[a-z]+", respelled(text[:_LONGEST]).lower()))
    return bool(listed("phrases", "graded").search(listed("phrases", "not_graded").sub("_", gist)))
