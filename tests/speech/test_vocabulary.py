from collections import Counter
from random import Random

import pytest

from tutoros_tui import Tutor
from tutoros_tui.language.heard_words import listed
from tutoros_tui.language.patterns import whole_words
from tutoros_tui.speech import vocabulary
from tutoros_tui.speech.phrases import instance
from tutoros_tui.speech.topic import Topic
from tutoros_tui.speech.trigrams import arpa


def test_problems_with_different_answers_are_listened_to_alike():
    first, second = (Topic.of(Tutor.for_problem(problem)) for problem in ("3x + 5 = 20", "2x - 1 = 27"))
    assert first == second
    assert vocabulary.sample(["Angles of 50° and sixty degrees"]) == vocabulary.sample(["Angles of 7° and two degrees"])


def test_every_number_of_a_kind_is_equally_likely():
    classes = vocabulary.classes(["x"])
    assert set(classes["[teen]"]) == set(listed("teens"))
    assert all(len(set(classes[kind].values())) == 1 for kind in ("[digit]", "[teen]", "[ten]"))


def test_the_sample_draws_on_the_lesson_the_glossary_and_the_phrase_files():
    said = Counter(word for sentence in vocabulary.sample(["A sled slides on ice."]) for word in sentence.split())
    assert all(said[word] for word in ("sled", "coefficient", "hint", "don't", "replay", "[digit]"))
    assert not any("<" in word or "|" in word for word in said)


@pytest.mark.parametrize("pattern", ["^(tell|give) me (the |an? )?<answer>(?! is)$", "(?<!no )hints?( (now|please))?"])
def test_what_is_drawn_from_a_pattern_fits_it(pattern):
    drawn = {instance(pattern, Random(seed)) for seed in range(20)}
    assert len(drawn) > 3
    assert all(map(whole_words([pattern]).fullmatch, drawn))


def test_the_chances_after_a_word_add_up_to_one():
    model = arpa([["a", "b"], ["a", "c"], ["b"]], {"d": 1}).splitlines()
    entries = {
        tuple(row[1:-1]): (10 ** float(row[0]), 10 ** float(row[-1]))
        for row in map(str.split, model[: model.index("\\3-grams:")])
        if row and row[0].startswith("-")
    }
    singles = [gram for gram in entries if len(gram) == 1]
    after_a = (
        entries["a", *word][0] if ("a", *word) in entries else entries["a",][1] * entries[word][0] for word in singles
    )
    assert sum(after_a) == pytest.approx(1, abs=0.001)
    assert ("d",) in singles
