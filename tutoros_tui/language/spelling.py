"""Respells a message, so that the rules and the learned reader need each word in one spelling only."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import product

from tutoros_tui.language.accents import unaccented
from tutoros_tui.language.patterns import grammar, literally, table
from tutoros_tui.locales import per_language
from tutoros_tui.maths.syntax.span import Span
from tutoros_tui.words import words

_WORD = re.compile(r"[a-zA-Z]{2,}")
_ARGUMENT = re.compile(r"\(| ?[0-9.]+°? *(?:$|[=)])")
_LONGEST_PRODUCT = 3
_SHORTEST_GUESS = 4
_SHORT_WORD = 4
_LONG_WORD = 6
_MOST_STRETCHES = 5


def undecorated(text: str) -> str:
    """Without emoji, smileys, emphasis, quotation marks, or the keys that are hit on the way to Enter."""
    text = re.sub(table("spelling")["emphasis"], "", _smileys().sub(" ", unicodedata.normalize("NFC", text)))
    text = "".join(" " if _decorates(character) else character for character in text)
    return re.sub(r"\\{2,}", r"\\", text).strip().strip("\"'`“”‘’").rstrip("\\#~ ")


# Each reader of a message respells it.
@per_language(8)
def respelled(text: str, letters: frozenset[str] = frozenset()) -> str:
    """Words come back in lower case. Single letters, and products of the problem's letters, are left alone."""
    text, (letter, numbered, in_full) = unaccented(text), table("grammar")["question_number"]
    text = text if letter in letters else re.sub(numbered, in_full, text)
    text = _shorthand().sub(lambda found: _spellings()[found[0].lower()], grammar("apostrophe").sub("", text))
    return _WORD.sub(
        lambda found: found[0] if is_product(text, found.span(), letters) else _word(found[0].lower()), text
    )


def is_product(text: str, span: Span, letters: frozenset[str]) -> bool:
    """Whether these letters are multiplied together, as in `3xy` or `u + at`, or name a function, as in `cos 30`."""
    before, word, after = text[: span[0]], text[slice(*span)], text[span[1] :]
    if word in words("maths/numbers")["functions"].split() and _ARGUMENT.match(after):
        return True
    if len(word) > max(len(letters), _LONGEST_PRODUCT) and word != "sqrt":
        return False
    attached = re.search(r"([0-9)]|[-−+*×/÷=^(] *)$", before[-4:]) or re.match(r"[(²³]| *[-−+*×/÷=^)]", after)
    if len(word) == 2 and re.search(r"\w ?[+*×] ?$", before[-4:]):
        return True
    if len(word) == 2 and re.search(r"= ?([0-9]/[0-9]|½) $", before) and not is_known(word.lower()):
        return True
    if len(set(word)) == len(word) and set(word.lower()) <= {letter.lower() for letter in letters}:
        return bool(attached) or not is_known(word.lower())
    is_short = len(word) <= _LONGEST_PRODUCT and not is_known(word.lower())
    return bool(attached) and (word == "sqrt" or is_short)


def is_known(word: str) -> bool:
    word = unaccented(word)
    return word in _vocabulary() or word in _spellings()


def _decorates(character: str) -> bool:
    """A dot or a bar over a digit makes it recur, and a cross denies it, so those stay."""
    kind = unicodedata.category(character)
    return (
        kind in ("So", "Sk", "Cf", "Cs", "Mn") and character not in "°^˚✕👎❌✗✘🚫\u0304\u0305\u0307"
    ) or character in "«»¿¡"


@per_language(4096)
def _word(word: str) -> str:
    shapes = list(_unstretched(word))
    known = next(filter(is_known, shapes), None) or _sounding_like(shapes[0]) or _nearest(shapes[0]) or word
    return _spellings().get(known, known)


def _unstretched(word: str) -> Iterator[str]:
    """Each repeated letter as a pair and as a single: `sooorry` is somewhere among them."""
    runs = [found[0] for found in re.finditer(r"(.)\1*", word)]
    choices = [(run[:2], run[0]) if len(run) > 1 else (run,) for run in runs]
    if sum(len(choice) > 1 for choice in choices) > _MOST_STRETCHES:
        return iter([word])
    return map("".join, product(*choices))


def _sounding_like(word: str) -> str | None:
    """Where spelling follows sound, as in Spanish, most misspellings are read aloud just as the word is."""
    return _by_sound().get(_sound_of(word)) if len(word) > 2 and table("grammar")["same_sound"] else None


def _sound_of(text: str) -> str:
    for written, sound in table("grammar")["same_sound"]:
        text = re.sub(written, sound, text)
    return text


@per_language()
def _by_sound() -> dict[str, str]:
    known = sorted(_vocabulary(), key=lambda word: (word in _usual_words(), word))
    return dict(zip(_sound_of(" ".join(known)).split(" "), known, strict=True))


def _is_inflected(word: str) -> bool:
    """Another form of a known word is no slip, though it is one letter away."""
    stem = grammar("inflection").sub("", word)
    return stem != word and stem in _stems()


@per_language()
def _stems() -> frozenset[str]:
    return frozenset(grammar("inflection").sub("", word) for word in _vocabulary())


def _nearest(word: str) -> str | None:
    if len(word) < _SHORTEST_GUESS or _is_inflected(word):
        return None
    slips = 2 if len(word) > _LONG_WORD else 1
    letters = set(word)
    alike = (other for other in _guessable().get(word[0], []) if abs(len(other) - len(word)) <= slips)
    near = [(other, _slips_between(word, other, slips)) for other in alike if len(letters - set(other)) <= slips]
    likely = [
        (distance, -len(letters & set(other)), other)
        for other, distance in near
        if distance <= slips
        if _sounds(other) == _sounds(word) or (distance == 1 and (len(word) > _SHORT_WORD or len(other) > len(word)))
    ]
    return min(likely)[2] if likely else None


def _slips_between(one: str, other: str, most: int) -> int:
    """Letters dropped, added, changed or swapped, counted up to one more than `most`.

    RapidFuzz counts these too, but importing it takes more memory than the whole reader.
    """
    while one and one[:1] == other[:1]:
        one, other = one[1:], other[1:]
    if not (one and other and most):
        return min(max(len(one), len(other)), most + 1)
    rests = [(one[1:], other), (one, other[1:]), (one[1:], other[1:])]
    rests += [(one[2:], other[2:])] * (one[:2] == other[1::-1])
    return 1 + min(_slips_between(*rest, most - 1) for rest in rests)


def _sounds(word: str) -> set[str]:
    """Other consonants more often mean another word than a slip: `hent` is `hint`, but `skin` is not `skip`."""
    return set(word.translate(str.maketrans(*table("grammar")["sounds"])))


@per_language()
def _spellings() -> dict[str, str]:
    return {typed: meant for meant, listed in table("spelling")["meant"].items() for typed in listed.split()}


@per_language()
def _shorthand() -> re.Pattern[str]:
    return re.compile(rf"\b{literally(typed for typed in _spellings() if not typed.isalpha())}\b", re.IGNORECASE)


@per_language()
def _smileys() -> re.Pattern[str]:
    return re.compile(rf"(?<![^\s]){literally(table('spelling')['smileys'])}[()]*\s*$")


@per_language()
def _vocabulary() -> frozenset[str]:
    return frozenset(
        _words_in([table("concern"), table("vocabulary")["rarer"], table("learning")["kinds"], *_usual_words()])
    )


@per_language()
def _usual_words() -> set[str]:
    names = [(key, entry.get("also")) for key, entry in table("glossary").items()]
    units = [unit["spellings"] for unit in words("maths/units").values()]
    lists = [table(name) for name in ("phrases", "attempts", "notation")]
    lists.append({key: table("story")[key] for key in ("describing", "amounts")})
    numbers = words("maths/numbers")
    parts = [(name, name + table("phrases")["plural"]) for name in numbers["fraction_words"]]
    plain = [table("vocabulary")["common"], table("spelling")["everyday"], list(table("spelling")["meant"])]
    return set(_words_in([names, units, lists, plain, numbers["number_words"], parts]))


@per_language()
def _guessable() -> dict[str, list[str]]:
    """By first letter. A guess never makes a short number or an operation, nor "starving" out of "starting"."""
    risky, worrying = (set(table("spelling")[key].split()) for key in ("never_guessed", "worrying"))
    by_letter: dict[str, list[str]] = {}
    for word in sorted(_usual_words() - risky | worrying):
        if len(word) >= _SHORTEST_GUESS:
            by_letter.setdefault(word[0], []).append(word)
    return by_letter


def _words_in(data: object) -> Iterator[str]:
    if isinstance(data, str):
        yield from _WORD.findall(re.sub(r"<[a-z_]+>|\\.|\[.*?\]", " ", unaccented(data)))
    elif isinstance(data, list | tuple | dict):
        for item in data.values() if isinstance(data, dict) else data:
            yield from _words_in(item)
