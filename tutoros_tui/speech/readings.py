"""Chooses what was said, from a recogniser's best readings and the words of maths that sound like theirs.

A choice is weighed by the recogniser's own belief, by how a lesson's sentences go, and by how far its sounds were bent.
It knows the letters and words on the board, and never a number or an answer.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from math import exp, log
from typing import NamedTuple

from tutoros_tui.language.heard_words import listed, number_words
from tutoros_tui.language.spelling import is_known
from tutoros_tui.locales import per_language
from tutoros_tui.speech import expectations, likelihood, vocabulary
from tutoros_tui.speech.child import Note
from tutoros_tui.speech.likelihood import EDGE, LETTER, History, kind_of
from tutoros_tui.speech.sounds import distance, sound_of
from tutoros_tui.words import singular, words

# In log probability
_LESSON_WEIGHT, _FOR_EACH_WORD = 0.75, 3.0
_FOR_A_CHANGE, _FOR_EACH_SOUND = 1.0, 2.6

_A_STRANGE_WORD, _ANY_WORD, _A_WORD_ON_THE_BOARD, _ANOTHER_LETTER = 3e-5, 4e-4, 1e-2, 0.01
_MOST_BENT, _MOST_BENT_A_SOUND = 1.7, 0.31
_A_USUAL_SLIP = 0.3
_WHEN_IT_IS_MATHS_ALREADY = 1.6
_PATHS_KEPT = 8


class Reading(NamedTuple):
    words: tuple[str, ...]
    score: float
    """A log probability."""
    is_usual: bool = True
    """Each word can follow the one before it in a lesson."""


class _Word(NamedTuple):
    text: str
    kind: str
    share: float
    """Its chance among the words of its kind."""
    cost: float = 0


class _Path(NamedTuple):
    reading: Reading
    history: History
    must_fit: bool = False
    """The last word was changed, which is allowed only if it fits the next."""


class Chooser:
    def __init__(self, topic: Note) -> None:
        self._letters = expectations.letters(topic)
        self._on_the_board = set(expectations.lesson_words(topic))

    def mended(self, reading: Reading) -> Reading:
        """The likeliest words that sound like these."""
        said = [word for word in reading.words if word not in listed("noises")]
        paths: list[list[_Path]] = [[_Path(Reading((), reading.score), likelihood.START)], *([] for _ in said)]
        for place in range(len(said)):
            best = _best(paths[place])
            for length, meant in self._meanings(said[place : place + 2]):
                paths[place + length] += filter(None, (self._extended(path, meant) for path in best))
        ended = (self._extended(path, [_Word("", EDGE, 1)]) for path in paths[-1])
        return _best(filter(None, ended))[0].reading

    def _meanings(self, ahead: Sequence[str]) -> Iterator[tuple[int, list[_Word]]]:
        """What the next word or two may have been, and how many of them that takes."""
        word = ahead[0]
        yield from ((1, [each]) for each in self._as_kinds(word, 0))
        if 1 < len(word) == len(set(word)) and set(word) <= set(self._letters):
            yield 1, [self._as_kinds(letter, _FOR_A_CHANGE / len(word))[0] for letter in word]
        for cut in range(1, len(word) if word not in vocabulary.maths_words() else 0):
            if all(part in vocabulary.maths_words() or part in self._letters for part in (word[:cut], word[cut:])):
                yield 1, [self._as_kinds(part, _FOR_A_CHANGE)[0] for part in (word[:cut], word[cut:])]
        for length in range(1, len(ahead) + 1):
            for other, cost in _sound_alikes(tuple(ahead[:length]), tuple(self._letters)):
                yield length, [self._as_kinds(other, cost)[0]]

    def _as_kinds(self, word: str, cost: float) -> list[_Word]:
        """A word of one letter may be a letter, or a word such as "a"."""
        plain = _Word(word, kind_of(word), likelihood.share_of_its_kind(word), cost)
        if len(word) > 1:
            return [plain]
        letter = _Word(word, LETTER, 1 / len(self._letters) if word in self._letters else _ANOTHER_LETTER, cost)
        return [letter, plain] if word in self._letters else [plain, letter]

    def _extended(self, path: _Path, meant: list[_Word]) -> _Path | None:
        (said, score, is_usual), history, must_fit = path
        for word in meant:
            fits = likelihood.can_follow(history[-1], word.kind)
            if not fits and (must_fit or word.cost):
                return None
            is_shown = word.text in self._on_the_board
            least = _A_WORD_ON_THE_BOARD if is_shown else _ANY_WORD if is_known(word.text) else _A_STRANGE_WORD
            chance = likelihood.chance(history, word.kind, least) * likelihood.allowance(said[-1:], word.text)
            score += _LESSON_WEIGHT * log(chance * word.share) + _FOR_EACH_WORD - word.cost
            is_usual &= fits or is_shown or not self._on_the_board.isdisjoint(said[-1:])
            said += (word.text,) if word.text else ()
            history, must_fit = likelihood.after(history, word.kind), bool(word.cost)
        return _Path(Reading(said, score, is_usual), history, must_fit)


def likeliest(readings: Iterable[Reading]) -> list[str]:
    """Readings that come to the same words pool their chances."""
    chances = defaultdict[tuple[str, ...], float](float)
    for reading in readings:
        chances[reading.words] += exp(reading.score)
    return list(max(chances, key=chances.__getitem__, default=()))


def _best(paths: Iterable[_Path]) -> list[_Path]:
    """One whose last word stands as it was heard is always kept, since it can go on to any word."""
    ranked = sorted(paths, key=lambda path: -path.reading.score)
    return [*ranked[:_PATHS_KEPT], *[path for path in ranked[_PATHS_KEPT:] if not path.must_fit][:1]]


@per_language(2048)
def _sound_alikes(heard: tuple[str, ...], letters: tuple[str, ...]) -> list[tuple[str, float]]:
    """Words of maths and the problem's letters, each with what it costs to take these words for it."""
    sound, known = "".join(map(sound_of, heard)), {*vocabulary.maths_words(), *letters}
    if len(heard) > 1 and known.issuperset(heard):
        return []
    most = 0 if heard[0] in letters else min(_MOST_BENT, _MOST_BENT_A_SOUND * len(sound))
    apart = {word: distance(sound, sound_of(word), most) for word in sorted(known) if _may_replace(word, heard)}
    near = {word: sounds for word, sounds in apart.items() if sounds <= most}
    slips = words("speech/sounds")["heard_for"]
    near |= {
        letter: _A_USUAL_SLIP
        for letter in letters
        if heard[0] not in letters and " ".join(heard) in slips.get(letter, ())
    }
    weight = _FOR_EACH_SOUND * (_WHEN_IT_IS_MATHS_ALREADY if heard[0] in known or is_known(heard[0]) else 1)
    return [(word, _FOR_A_CHANGE + weight * sounds) for word, sounds in near.items()]


def _may_replace(word: str, heard: tuple[str, ...]) -> bool:
    """A number is never changed into another, or into a letter. Only the recogniser can tell fifteen from fifty."""
    is_a_number = word in number_words() or any(word.startswith(scale) for scale in listed("scales"))
    is_the_same_word = len(word) > 1 and singular(word) == singular(" ".join(heard))
    return not (
        is_the_same_word
        or (word,) == heard
        or ((is_a_number or len(word) == 1) and not number_words().isdisjoint(heard))
    )
