"""Children often leave accents out, so messages and word lists are both compared without them."""

from typing import Any

from tutoros_tui.words import unaccented as unaccented


def all_unaccented(data: Any) -> Any:
    """Every text in a word file's table, keys included."""
    if isinstance(data, dict):
        return {unaccented(key): all_unaccented(value) for key, value in data.items()}
    if isinstance(data, list):
        return [all_unaccented(item) for item in data]
    return unaccented(data) if isinstance(data, str) else data
