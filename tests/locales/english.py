"""Finds English in what is shown in Spanish."""

import re
from functools import cache
from pathlib import Path

from tutoros_tui import locales
from tutoros_tui.language.training.taught import texts_in

LOCALES = Path(locales.__file__).parent
NEVER_SPANISH = re.compile(r"\b(?:the|and|your?|yes|with|what|this|that|are|not|from|which|how|of|is|it)\b")
"""These count even if a Spanish file has them."""


def words_in(text):
    return set(re.findall(r"[^\W\d_²³π]{2,}", re.sub(r"\{[^{}]*\}", " ", text).lower()))


@cache
def vocabulary(language):
    tables = map(locales.read, (LOCALES / language).rglob("*.toml"))
    return set().union(*(words_in(text) for table in tables for _, text in texts_in(table)))


def english_in(text):
    """Words that the English files have and the Spanish ones lack. A short one may be algebra, or a word cut off."""
    only_english = words_in(text) & vocabulary("en") - vocabulary("es")
    return {word for word in only_english if len(word) > 3} | set(NEVER_SPANISH.findall(text.lower()))


def rows_of(app):
    """As they are drawn."""
    return [strip.text.rstrip() for strip in app.screen._compositor.render_strips()]
