"""What a line of a sheet looks like, by its words alone."""

import re

from tutoros_tui.curriculum.sheets.sheet import pattern
from tutoros_tui.maths.questions.headings import instructs, is_a_whole_question, is_an_instruction

_SIGN = re.compile(r"[=<>≤≥+×*÷^²³√%]|\b(?:[0-9]*[a-z]|[0-9]+) *[-−–/:] *[0-9(]|[0-9] *[x(] *[0-9a-z]", re.IGNORECASE)
_DATE = re.compile(r"[0-9]{1,4}([-/.])[0-9]{1,2}\1[0-9]{1,4}")
# `x = ____ cm`, a bare equals sign, or a line after the question
_BLANK = re.compile(
    r"""(?: (?:\b[a-z]\ *)? = \s* [_.…]{2,} [^\d=]{0,8}
          | \s* = \s* [?_.…]*
          | (?<=[.?\d)]) \s+ [£$]? [_.…]{4,} [^\d=]{0,8}
        )$""",
    re.VERBOSE,
)
_LONGEST_HEADING, _FULL_LINE = 8, 55


def is_heading(text: str) -> bool:
    """A few words with no maths in them. Anything else is taken as a problem, so that none is dropped unseen."""
    if text.endswith(":"):
        return True
    if text.endswith("?") or not has_words(text) or _SIGN.search(_DATE.sub("", text)):
        return False
    has_a_number = bool(re.search("[0-9]", text))
    if has_a_number and text.endswith(".") and not asks(text):
        return False
    is_short = len(text.split()) <= _LONGEST_HEADING or not has_a_number
    return (is_short or instructs(text)) and not is_a_whole_question(text)


def order_in(heading: str) -> str:
    """`Directions: Factorise each one` gives its instruction after a name."""
    *_, last = re.split(r": +| [-–—] ", heading)
    return last if instructs(last) and not is_an_instruction(heading.removesuffix(last).rstrip(" :")) else heading


def has_words(text: str) -> bool:
    return bool(pattern("word").search(text)) or bool(re.search(r"\b[^\W\d_]{2,} [^\W\d_]{2,}\b", text))


def asks(text: str) -> bool:
    return "?" in text or any(map(instructs, re.split(r"[.,:] ", text)))


def is_a_story_so_far(text: str) -> bool:
    return has_words(text) and not asks(text)


def is_wrapped(line: str) -> bool:
    """A long line of prose that stops in the middle of a sentence."""
    return len(line) >= _FULL_LINE and bool(re.search(r"(?:\b[a-z]{2,}|,| a)$", line)) and line.count(" ") > 7


def is_an_opening(text: str, label: str) -> bool:
    """A heading, after a question that has no full stop."""
    return not label and text[:1].isupper() and text[-1] not in ".?" and len(text) < _FULL_LINE / 2 and is_heading(text)


def is_cut_off(text: str, below: str) -> bool:
    """Whether a sentence was wrapped between the two."""
    if not has_words(text) or text.endswith((".", "?", "!", ":")):
        return False
    return bool(re.match("[a-z]{2,}|[a] [a-z]", below)) and not instructs(below)


def are_a_pair(first: str, second: str) -> bool:
    """Two equations in the same two letters."""
    letters = [set(re.findall("[a-z]", text)) for text in (first, second)]
    is_plain = all(text.count("=") == 1 and not has_words(text) for text in (first, second))
    return is_plain and len(letters[0] | letters[1]) == len(letters[0]) == 2


def without_marks(text: str) -> tuple[str, int]:
    found = [int(next(filter(None, groups))) for groups in pattern("marks").findall(text)]
    return pattern("marks").sub("", text).strip(), found[-1] if found else 0


def without_blank(text: str) -> str:
    """Takes off the place where a pupil writes the answer. `2 + x = ___` keeps its x."""
    if not (found := _BLANK.search(text)):
        return text
    before = text[: found.start()]
    if found[0][0].isalpha() and before and not re.search(r"[.?\t]\s*$|[\w)] +$", before):
        return text[: text.rindex("=")].strip()
    return before.strip()
