"""Whether one translated entry can stand in the place of the English one."""

import re
from collections.abc import Iterator, Mapping
from fnmatch import fnmatchcase
from typing import Any

from tutoros_tui.evaluation.prose import sentences, word_count
from tutoros_tui.evaluation.translations.files import rules
from tutoros_tui.locales.fitting import has_the_shape_of, texts_in

Misfit = tuple[str, Mapping[str, object]]
"""The key of what to say about it, and the facts to say it with."""

_BRACES = re.compile(r"\{([^{}]*)\}")
_WORD = re.compile(r"[^\W\d_²³ⁿ]{2,}")
_MATHS = re.compile(r"[0-9]+(?:[.,][0-9]+)*|[=<>≤≥≠±×÷√∛π²³]")
_LIKE_A_PATTERN = re.compile(r"\\[bwsd]|\(\?|\[0-9|[a-z]\|[a-z]")
_A_SENTENCE = 4


def has_words(value: Any) -> bool:
    """`3x + 5 = 20`, `2ab` and `5 cm` have none."""
    said, no_words = rules()["short_words"].split(), rules()["no_words"].split()
    found = (word.lower() for text in texts_in(value) for word in _WORD.findall(_BRACES.sub(" ", text)))
    return any(word in said or (len(word) > 2 and word not in no_words) for word in found)


def is_a_pattern(value: Any) -> bool:
    return any(_LIKE_A_PATTERN.search(_BRACES.sub("", text)) for text in texts_in(value))


def in_shape(english: Any, own: Any) -> Iterator[Misfit]:
    if not has_the_shape_of(english, own):
        yield "shape", {"english": repr(english)[:60]}


def as_a_pattern(english: Any, own: Any) -> Iterator[Misfit]:
    """In a list of pairs, the second of each is a replacement."""
    for pattern in _patterns(own) if all(_fault_in(each) is None for each in _patterns(english)) else ():
        if fault := _fault_in(pattern):
            yield "bad_pattern", {"pattern": pattern[:40], "why": fault}
    theirs, ours = (set(re.findall(r"\(\?P<(\w+)>", " ".join(texts_in(each)))) for each in (english, own))
    if isinstance(english, str) and theirs - ours:
        yield "lost_group", {"names": ", ".join(sorted(theirs - ours))}


def as_said(place: str, english: Any, own: Any, offered: set[str]) -> Iterator[Misfit]:
    """`offered` are placeholders that the translation itself defines, such as a picked noun's article."""
    theirs, ours = " ".join(texts_in(english)), " ".join(texts_in(own))
    if not _has_paired_braces(ours) and _has_paired_braces(theirs):
        yield "open_brace", {}
    yield from _differences("placeholder", _placeholders(theirs), _placeholders(ours), offered)
    yield from _differences("maths", _maths(theirs), _maths(ours), set())
    if theirs.endswith("?") and isinstance(english, str) and not ours.rstrip().endswith(("?", "؟", "？")):
        yield "no_question", {}
    if english == own and any(len(_WORD.findall(_BRACES.sub("", text))) >= _A_SENTENCE for text in texts_in(own)):
        yield "left_in_english", {}
    if isinstance(own, list) and len(own) != len(english) and _rule_for("same_count", place):
        yield "count", {"count": len(english)}
    yield from _too_long(place, texts_in(english), texts_in(own))


def _differences(kind: str, theirs: set[str], ours: set[str], offered: set[str]) -> Iterator[Misfit]:
    if lost := theirs - ours:
        yield f"lost_{kind}", {"names": " ".join(sorted(lost))}
    if new := ours - theirs - offered:
        yield f"new_{kind}", {"names": " ".join(sorted(new))}


def _too_long(place: str, theirs: list[str], ours: list[str]) -> Iterator[Misfit]:
    """Whatever the English has room for is allowed too."""
    if pattern := _rule_for("columns", place):
        room = max([rules()["columns"][pattern], *map(_width, theirs)])
        yield from (("too_wide", {"text": text, "limit": room}) for text in ours if _width(text) > room)
    for kind, cut in (("long_reply", lambda text: [text]), ("long_sentence", sentences)):
        was, now = (
            max((word_count(part) for text in each for part in cut(text)), default=0) for each in (theirs, ours)
        )
        if was <= rules()[kind] < now:
            yield kind, {"limit": rules()[kind]}


def _rule_for(rule: str, place: str) -> str:
    return next((pattern for pattern in rules()[rule] if fnmatchcase(place, pattern)), "")


def _width(text: str) -> int:
    return max(map(len, _BRACES.sub("00", text).split("\n")))


def _placeholders(text: str) -> set[str]:
    """A lesson's `{Name}` is its `{name}` at the start of a sentence."""
    inside = (name.replace(" ", "") for name in _BRACES.findall(text))
    return {f"{{{name[0].lower() + name[1:] if len(name) > 1 and name.isidentifier() else name}}}" for name in inside}


def _maths(text: str) -> set[str]:
    return set(_MATHS.findall(_BRACES.sub(" ", text)))


def _has_paired_braces(text: str) -> bool:
    return not re.search("[{}]", _BRACES.sub("", text))


def _patterns(value: Any) -> list[str]:
    if isinstance(value, list):
        return [text for item in value for text in texts_in(item[:1] if isinstance(item, list) else item)]
    return texts_in(value)


def _fault_in(pattern: str) -> str | None:
    try:
        re.compile(pattern)
    except re.error as error:
        return error.msg
    return None
