"""A child who types what a lesson asks for must never get the reply to an emergency."""

import pytest

from tutoros_tui.language.concern import is_worrying
from tutoros_tui.language.training.taught import expected_replies, set_questions
from tutoros_tui.locales import speaking


@pytest.mark.parametrize("language", ["en", "es"])
def test_no_expected_reply_option_or_question_is_a_worry(language):
    with speaking(language):
        texts = [*expected_replies(), *set_questions()]
        assert len(texts) > 1000
        assert list(filter(is_worrying, texts)) == []


@pytest.mark.parametrize("text", ["el interior", "el corto", "el tercer ángulo interior", "creo que las marcas"])
def test_nor_is_one_in_a_few_words_more(text):
    with speaking("es"):
        assert not is_worrying(text)
