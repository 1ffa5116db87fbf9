"""Finds the maths in a sentence, whether it is in signs or in words."""

import re
from fractions import Fraction

from tutoros_tui.evaluation.formula import Formula, formula
from tutoros_tui.evaluation.truth import worth
from tutoros_tui.locales import per_language
from tutoros_tui.words import WordFile

_WORDS = WordFile("evaluation/prose")
_BEFORE, _AFTER = r"(?:(?<=[\d)%²³□])|(?<=\b[b-z])|(?<=\d[a-z]))", r"(?=[−-]?(?:[\d(√□]|[b-z]\b))"
_OPERAND = r"[−-]?(?:\d+ \d+/\d+|\d+\.\d+|[\w()%√□]|(?<=\()[−-])+"
_RUN = re.compile(rf"{_OPERAND}(?:(?: (?:[-+−×*÷/=<>≤≥≠:]|[<>]=) |[-+−×*÷/^=<>≤≥:]){_OPERAND})*")


def sentences(text: str) -> list[str]:
    return [part for part in re.split(r"(?<=[.?!])[”\"]?\s+|\n", text) if part.strip()]


def word_count(text: str) -> int:
    """A piece of maths is read as one thing, so it counts as one word."""
    return len(_RUN.sub("w", text).split())


def mixes_units(sentence: str) -> bool:
    """`1 m = 100 cm` is not a claim about bare numbers."""
    return len(set(_unit().findall(sentence))) > 1


@per_language(8192)
def in_signs(text: str) -> str:
    """`x is minus twenty-one` becomes `x = −21`."""
    text = _in_words().sub(lambda found: str(_number(found[0])), text)
    text = _parts().sub(lambda found: f"{found[1] if found[1].isdigit() else 1}/{_WORDS['parts'][found[2]]}", text)
    text = re.sub(
        rf"(?<=\d) {_WORDS['joiner']} (?=\d+/\d)", " ", re.sub(r"(?<=\d),(?=\d{3}\b)|[£$€]", "", _unit().sub("", text))
    )
    for sign, spoken in _WORDS["signs"].items():
        text = re.sub(rf"{_BEFORE} (?:{spoken}) (?:{_AFTER}|(?=(?:{_WORDS['negative']}) \d))", f" {sign} ", text)
    return re.sub(rf"\b(?:{_WORDS['negative']}) (?=\d)", "−", text)


@per_language(8192)
def maths_in(text: str, letters: frozenset[str] = frozenset()) -> tuple[Formula, ...]:
    """Every piece of maths. Two letters together are a word, unless both are among `letters`."""

    def blanked(word: re.Match[str]) -> str:
        if len(word[2]) < 4 and set(word[2]) <= letters:
            return word[0]
        # The 4 of `4ac` is no number by itself, but that of `4cm` is.
        return f"{word[1]}¦" if word[2] in _WORDS["units"] else "¦"

    runs = _RUN.findall(re.sub(r"([0-9]*)([A-Za-z]+(?:['’][a-z]+|[A-Za-z]))", blanked, in_signs(text)))
    found = (formula(run) or formula(run.lstrip("(")) or formula(run.rstrip(")")) for run in runs if not run.isalpha())
    return tuple(filter(None, found))


@per_language(8192)
def sizes_in(text: str) -> frozenset[Fraction]:
    """The size of every number, with a fraction counted both whole and in its parts."""
    text = in_signs(text)
    numerals = (*re.findall(r"\d*\.?\d+", text), *re.findall(r"(?:\d+ )?\d+/\d+|\d*\.?\d+%", text))
    return frozenset(
        size for each in numerals if (line := formula(each)) and (size := worth(line.sides[0])) is not None
    )


def _number(spoken: str) -> int:
    total = 0
    for word in re.findall(_number_word(), spoken.lower()):
        total = max(total, 1) * 100 if word == _WORDS["hundred"] else total + _WORDS["numbers"][word]
    return total


def _number_word() -> str:
    return rf"(?:{'|'.join(_WORDS['numbers'])})\b"


@per_language()
def _in_words() -> re.Pattern[str]:
    between = f"(?:[ -]|(?<={_WORDS['joins_after']}) {_WORDS['joiner']} )"
    return re.compile(rf"\b{_number_word()}(?:{between}{_number_word()})*", re.IGNORECASE)


@per_language()
def _parts() -> re.Pattern[str]:
    return re.compile(rf"\b(\d+|{_WORDS['one']})[ -]({'|'.join(_WORDS['parts'])})s?\b")


@per_language()
def _unit() -> re.Pattern[str]:
    return re.compile(rf"(?<=[\d□])(°C?| (?:{'|'.join(_WORDS['units'])})[²³]?(?![\w/]))")
