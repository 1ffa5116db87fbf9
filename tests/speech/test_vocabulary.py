from collections import Counter
from itertools import permutations
from random import Random

import pytest

from tutoros_tui import Tutor
from tutoros_tui.language.heard_words import listed, number_words
from tutoros_tui.language.patterns import whole_words
from tutoros_tui.speech import expectations, vocabulary
from tutoros_tui.speech.phrases import instance
from tutoros_tui.speech.topic import Topic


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


def test_whispers_prompt_names_every_number_once_and_the_lessons_words_and_letters():
    topic = {"letters": ["P"], "phrases": ["Angles of 50° and sixty degrees", "A. two thirds", "B. obtuse"]}
    said = Counter(expectations.prompt(topic).split())
    assert {said[word] for word in number_words()} == {1}
    assert all(said[word] for word in ("p", "angles", "obtuse"))
    assert said["thirds"] == said["quarters"]
    assert not any(map(str.isdigit, expectations.prompt(topic)))


def test_the_order_of_the_options_is_not_passed_on():
    prompts = {expectations.prompt({"letters": [], "phrases": order}) for order in permutations(["acute", "obtuse"])}
    assert len(prompts) == 1
