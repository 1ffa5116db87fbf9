"""A place in a line. It stands apart from the tree, which the first frame does not load."""

import re

Span = tuple[int, int]
"""The first character, and the one after the last."""


def spans_between(breaks: re.Pattern[str], text: str, blank: str | None = None) -> list[Span]:
    """The stretches of a text that these breaks part, less any made only of spaces or of the `blank` characters."""
    spans, start = [], 0
    for found in breaks.finditer(text):
        if text[start : found.start()].strip(blank):
            spans.append((start, found.start()))
        start = found.end()
    return [*spans, (start, len(text))] if text[start:].strip(blank) else spans
