"""Rewrites maths that is typed in a hurry, or half in words, as it would be written in a book."""

import re
from unicodedata import normalize

from tutoros_tui.language.meaning import Hearing
from tutoros_tui.language.patterns import grammar, table
from tutoros_tui.language.spelling import is_known
from tutoros_tui.words import words

_SMALL_FRACTION = re.compile("[⁰¹²³⁴-⁹]+[⁄/][₀-₉]+")


def as_written(text: str, hearing: Hearing) -> str:
    rules = table("rewording")
    text = _SMALL_FRACTION.sub(lambda found: " " + normalize("NFKC", found[0]).replace("⁄", "/"), text).strip()
    for pattern, plain in rules["always"] + (
        rules["beside_a_ratio"] if grammar("about_a_ratio").search(hearing.story) else []
    ):
        text = re.sub(pattern, plain, text, flags=re.IGNORECASE)
    if (letter := table("grammar")["letter_for_and"]) not in hearing.letters and hearing.unit != letter.upper():
        text = re.sub(rules["n_for_and"], f" {words('maths/numbers')['joiner']} ", text)
    text = re.sub(rules["repeated"], lambda found: " × ".join([found[1]] * int(found[2])), text, flags=re.IGNORECASE)
    if not hearing.letters and not re.search(rules["k_may_be_a_unit"], f"{hearing.story} {hearing.unit}"):
        text = re.sub(rules["k_for_thousand"], r"\g<1>000", text, flags=re.IGNORECASE)
    if len(hearing.letters) > 1:
        letter = f"[{''.join(sorted(hearing.letters))}]"
        text = re.sub(rules["two_statements"].replace("@", letter), r"\1, ", text)
    if hearing.letters and not hearing.letters & {"x", "X"}:
        text = re.sub("[0-9a-zA-Z()]+", lambda found: _with_times(found[0], hearing.letters), text)
    return text


def _with_times(piece: str, letters: frozenset[str]) -> str:
    """`nx2` is n × 2, but the x of `2x` stands for a letter, and `next` is a word."""
    if is_known(piece.lower()) or not set(filter(str.isalpha, piece)) <= letters | {"x", "X"}:
        return piece
    return re.sub(r"(?<=[^(])[xX](?=[^)])", "×", piece)
