"""A sample of what a learner might say, from which a recogniser learns what to expect.

Numbers appear in it only as classes, so every number is as likely as any other of its kind.
"""

import random
import re
from collections.abc import Iterator, Set

from tutoros_tui.language.examples import examples
from tutoros_tui.language.heard_words import listed, number_words
from tutoros_tui.language.meaning import Intent
from tutoros_tui.language.notation import as_typed
from tutoros_tui.language.patterns import table
from tutoros_tui.language.remarks import REQUESTS
from tutoros_tui.language.spelling import respelled
from tutoros_tui.locales import per_language
from tutoros_tui.speech.phrases import instance
from tutoros_tui.words import words

Classes = dict[str, dict[str, float]]
"""For each class, such as `[digit]`, the chance of each of its words."""

_MATHS_SAMPLES, _TALK_SAMPLES, _LESSON_REPEATS = 16_000, 8_000, 4
_PLAIN_EXAMPLES, _PLAINEST_EXAMPLES = 40, 6
_WORKING, _TALK_REPEATS = (Intent.LINE, Intent.MOVE, Intent.HELP, Intent.WHY), 2
_HAS_MATHS = re.compile("[0-9=]")
_SHAPE = re.compile(r"<(\w+)>")


def classes(letters: list[str]) -> Classes:
    fractions = table("spoken")["fractions"].values()
    one, several = ({names[place] for names in fractions} for place in (0, 1))
    named = words("maths/numbers")["fraction_words"] | listed("parts")
    weights = {
        "[digit]": dict.fromkeys(listed("digits")[1:], 1),
        "[teen]": dict.fromkeys(listed("teens"), 1),
        "[ten]": dict.fromkeys(listed("tens"), 1),
        "[part]": dict.fromkeys(sorted(one | named.keys() - several), 1),
        "[parts]": dict.fromkeys(sorted(several | {name + "s" for name in named}), 1),
        "[letter]": {letter.lower(): 1 for letter in letters if letter.isascii()} or usual_letters(),
    }
    return {name: {word: n / sum(group.values()) for word, n in group.items()} for name, group in weights.items()}


def usual_letters() -> dict[str, int]:
    return dict(words("speech/vocabulary")["usual_letters"])


def sample(lesson_texts: list[str]) -> list[str]:
    return [*_everyday_sample(), *[said for text in lesson_texts for said in _wordy_runs(text)] * _LESSON_REPEATS]


@per_language()
def maths_words() -> frozenset[str]:
    """What a misheard word may be taken for. Letters are left to the problem."""
    said = {word for sentence in {*_drawn("maths", _MATHS_SAMPLES)} for word in sentence.split()}
    members = (word for name, group in classes([]).items() if name != "[letter]" for word in group)
    return frozenset(word for word in (*said, *members) if word.isalpha() and len(word) > 1)


@per_language()
def _everyday_sample() -> list[str]:
    every_term = (frame.format(term) for term in _terms() for frame in words("speech/vocabulary")["term_questions"])
    return [
        *_drawn("maths", _MATHS_SAMPLES),
        *_drawn("talk", _TALK_SAMPLES),
        *every_term,
        *_working_talk() * _TALK_REPEATS,
    ]


def _working_talk() -> list[str]:
    """The reader's examples of lines, moves and ideas, which are freer than shapes. Their maths becomes a number."""
    texts = (text for label, group in examples().items() if label.split()[0] in _WORKING for text in group)
    return [
        " ".join("[digit]" if _HAS_MATHS.search(word) else word for word in re.findall(r"[\w'=./]*\w", text.lower()))
        for text in texts
    ]


@per_language()
def _drawn(shape: str, count: int) -> list[str]:
    chance, patterns, shapes = random.Random(0), _patterns(), _shapes()

    def filled(name: str) -> str:
        if name in patterns:
            phrase = instance(chance.choice(chance.choice(patterns[name])), chance)
            shape = phrase.replace("#", "<amount>").replace("@", "<term_of_art>")
        else:
            shape = chance.choice(shapes[name])
        return _SHAPE.sub(lambda found: filled(found[1]), shape)

    return [*filter(None, map(filled, [shape] * count))]


def _shapes() -> dict[str, list[str]]:
    """Every phrase that dictation knows is a shape too, under the name of its table: `<any_between>`."""
    dictated = {
        f"any_{name}": [phrase for said in table.values() for phrase in said] if isinstance(table, dict) else table
        for name, table in words("language/dictation").items()
    }
    units = [unit["spoken"].lower() for unit in words("maths/units").values()]
    return {**words("speech/vocabulary")["shapes"], **dictated, "term_of_art": [*_terms()], "unit": units}


@per_language()
def _patterns() -> dict[str, list[list[str]]]:
    """In groups that mean the same, so that a long list does not drown a short one."""
    return {
        "request": _examples(REQUESTS - {Intent.CONCERN}, _PLAIN_EXAMPLES),
        "remark": _examples({Intent.ACKNOWLEDGE, Intent.CHAT}, _PLAIN_EXAMPLES),
        "common": _examples(REQUESTS - {Intent.CONCERN}, _PLAINEST_EXAMPLES),
        "definition": [table("phrases")["definitions"]],
        "offer": [table("attempts")["offers"]],
        "worry": [table("concern")[kind] for kind in ("self_harm", "abuse", "bullying", "hints")],
        "command": [said for path in ("interface", "speech") for said in words(path)["commands"].values()],
    }


def _examples(intents: Set[Intent], count: int) -> list[list[str]]:
    """The reader's own, whose lists begin with the most usual wordings."""
    lists = (texts[:count] for label, texts in examples().items() if label.split()[0] in intents)
    return [[as_typed(respelled(text), frozenset()).gist for text in texts] for texts in lists]


def _terms() -> Iterator[str]:
    for term, entry in table("glossary").items():
        yield from (said for name in (term, *entry.get("also", ())) for said in _wordy_runs(name))


def _wordy_runs(text: str) -> Iterator[str]:
    """Numbers are left out, so that a problem's own are never favoured."""
    pieces = re.findall(r"[^\W\d_](?:[^\W\d_]|')*|[0-9.?]", text.lower().replace("’", "'"))
    kept = (piece if piece[0].isalpha() and piece not in number_words() else "|" for piece in pieces)
    yield from filter(None, map(str.strip, " ".join(kept).split("|")))
