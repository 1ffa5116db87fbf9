"""A line with nothing round it needs none of the word lists, which take long to build and to search."""

import re

_SIDE = r"[-−( ]*(?:(?:[0-9.]|[a-z](?! *[a-z]))[-−+×/÷^() ]*)+"
_RELATION = re.compile(f"{_SIDE}[=<>≤≥]{_SIDE}")


def is_bare_relation(text: str) -> bool:
    return bool(_RELATION.fullmatch(text))
