"""What a recogniser is told of the lesson. No number is favoured by it."""

import re

from tutoros_tui.language.heard_words import number_words, parts
from tutoros_tui.speech import vocabulary
from tutoros_tui.speech.child import Note
from tutoros_tui.words import unaccented, words

_WORD = re.compile(r"[^\W\d_]+(?:'[^\W\d_]+)?")
_MOST_LESSON_WORDS, _SHORTEST_LESSON_WORD = 16, 4


def words_in(text: str) -> list[str]:
    return [
        words("speech/vocabulary")["spelt"].get(word, word) for word in _WORD.findall(text.lower().replace("’", "'"))
    ]


def prompt(topic: Note) -> str:
    between = f" {words('language/spoken')['operators']['plus']} "
    facts = {"lesson": " ".join(lesson_words(topic)[:_MOST_LESSON_WORDS]), "letters": between.join(letters(topic))}
    return " ".join(words("speech/vocabulary")["prompt"].format(**facts).split())


def letters(topic: Note) -> list[str]:
    return [letter.lower() for letter in topic["letters"] or list(vocabulary.usual_letters())[:2]]


def lesson_words(topic: Note) -> list[str]:
    """In alphabetical order, so that no option comes first. Numbers are left out, and so are fractions."""
    shown = {word for text in topic["phrases"] for word in words_in(text) if len(word) >= _SHORTEST_LESSON_WORD}
    return sorted(word for word in shown if word not in number_words() and unaccented(word) not in parts())
