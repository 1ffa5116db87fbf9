"""What Whisper is told to expect, and which of its readings a learner would say. No number is favoured by either."""

import re
from itertools import pairwise

from tutoros_tui.language.heard_words import listed, number_words
from tutoros_tui.locales import per_language
from tutoros_tui.speech import vocabulary
from tutoros_tui.speech.child import Note
from tutoros_tui.words import unaccented, words

_WORD = re.compile(r"[^\W\d_]+(?:'[^\W\d_]+)?")
_MOST_LESSON_WORDS, _SHORTEST_LESSON_WORD = 16, 4
_EDGE = ""


def words_in(text: str) -> list[str]:
    return [
        words("speech/vocabulary")["spelt"].get(word, word) for word in _WORD.findall(text.lower().replace("’", "'"))
    ]


def prompt(topic: Note) -> str:
    telling = [word for word in _lesson_words(topic) if len(word) >= _SHORTEST_LESSON_WORD][:_MOST_LESSON_WORDS]
    said = words("speech/vocabulary")["prompt"].format(lesson=" ".join(telling), letters=" ".join(_letters(topic)))
    return " ".join(said.split())


def is_expected(said: list[str], topic: Note) -> bool:
    """Whether each word follows the one before as it does somewhere in the sample, or is one of the lesson's."""
    if number_words().issuperset(said):
        return bool(said)  # A list may hold any numbers.
    letters, on_the_board = _letters(topic), set(_lesson_words(topic))
    kinds = [{_kind(word), "[letter]" if word in letters else word} for word in said]
    return all(
        any((one, other) in _pairs() or _is_new(one, other, on_the_board) for one in first for other in second)
        for first, second in pairwise([{_EDGE}, *kinds, {_EDGE}])
    )


def _is_new(one: str, other: str, on_the_board: set[str]) -> bool:
    return any(word in on_the_board and len(word) >= _SHORTEST_LESSON_WORD for word in (one, other))


def _letters(topic: Note) -> list[str]:
    return [letter.lower() for letter in topic["letters"] or list(vocabulary.usual_letters())[:2]]


def _lesson_words(topic: Note) -> list[str]:
    """In alphabetical order, so that no option comes first. Numbers are left out, and so are fractions."""
    return sorted({word for text in topic["phrases"] for word in words_in(text) if word not in _kinds()})


def _kind(word: str) -> str:
    """Much of the sample is written without accents."""
    return _kinds().get(word, unaccented(word))


@per_language()
def _kinds() -> dict[str, str]:
    """Each number word's class, such as `[teen]`."""
    classes = {name: members for name, members in vocabulary.classes([]).items() if name != "[letter]"}
    own = {word: word for word in number_words()} | {listed("digits")[0]: "[digit]"}
    return own | {word: name for name, members in classes.items() for word in members}


@per_language()
def _pairs() -> frozenset[tuple[str, str]]:
    sentences = ([_EDGE, *map(_kind, sentence.split()), _EDGE] for sentence in vocabulary.sample([]))
    return frozenset(pair for sentence in sentences for pair in pairwise(sentence))
