import re

from tutoros_tui.language.meaning import Hearing, Intent
from tutoros_tui.language.understand import understand
from tutoros_tui.words import words

GLOSSARY = words("language/glossary")


def test_a_meaning_is_two_short_sentences_at_most_and_holds_no_maths():
    for entry in GLOSSARY.values():
        sentences = re.findall(r"[^.]+\.", entry["means"])
        assert 1 <= len(sentences) <= 2 and all(len(sentence.split()) < 25 for sentence in sentences)
        assert not re.search("[0-9=<>]", entry["means"])


def test_every_term_can_be_asked_about_by_each_of_its_names():
    for key, entry in GLOSSARY.items():
        for name in (key.replace("-", " "), *entry.get("also", ())):
            for question in (f"what does {name} mean?", f"whats a {name}"):
                meaning = understand(question, Hearing(frozenset("x")))
                assert (question, meaning.intent, meaning.term) == (question, Intent.WHY, key)
