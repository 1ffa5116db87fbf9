"""Explains a page's picture, or a sign on it, to a learner who has no name for what they see."""

from tutoros_tui.kernel.doubts import is_, keywords
from tutoros_tui.kernel.show_me.pages import said
from tutoros_tui.kernel.state import Page
from tutoros_tui.kernel.voice import sentences, split_sentences
from tutoros_tui.language.meaning import Meaning
from tutoros_tui.words import words

_STRANGE_SIGNS = "√π±≈≤≥^"
_MOST_SIGNS = 2
# Figures that share the key of another
_READ_ALIKE = {
    "balance": ("tipped-balance",),
    "graph": ("shape-on-grid",),
    "polygon": (
        "triangle",
        "right-triangle",
        "trig-triangle",
        "triangle-area",
        "rectangle",
        "parallelogram",
        "trapezium",
    ),
    "angles-at-point": ("angles-on-line", "parallel-lines"),
    "cuboid": ("prism", "pyramid", "cone", "cylinder", "cubes"),
}


def key_asked_for(page: Page, message: str, meaning: Meaning) -> str:
    key = key_to(page)
    is_lost = is_("asks_a_meaning", message) or is_("cannot_make_out", message)
    names_a_part = is_lost and is_("names_a_mark", message) and keywords(message) & keywords(key)
    if names_a_part:
        about_it = [text for text in split_sentences(key)[1:] if keywords(message) & keywords(text)]
        return sentences(*about_it) or key
    return key if meaning.topic == "picture" or is_("names_the_picture", message) else ""


def key_to(page: Page) -> str:
    kind = (page.figure or {}).get("kind")
    kind = next((usual for usual, others in _READ_ALIKE.items() if kind in others), kind)
    return str(words("kernel/show_me")["pictures"].get(kind, ""))


def sign_asked_about(page: Page, message: str, meaning: Meaning) -> str:
    """The one that they typed, or else whichever on the page could be "the squiggly thing"."""
    typed = [sign for sign in _STRANGE_SIGNS if sign in message]
    asks = is_("asks_a_meaning", message) or is_("cannot_make_out", message)
    if not (is_("names_a_sign", message) and (typed or (asks and not meaning.term))):
        return ""
    shown = sentences(page.says, page.ask, str(page.figure or ""), *(line.text for line in page.lines))
    signs = typed or [sign for sign in _STRANGE_SIGNS if sign in shown]
    means = {sign: entry["means"] for entry in words("language/glossary").values() for sign in entry.get("signs", ())}
    return sentences(*(said("the_sign", sign=sign, means=means[sign]) for sign in signs[:_MOST_SIGNS] if sign in means))
